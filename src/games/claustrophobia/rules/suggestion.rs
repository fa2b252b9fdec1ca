//! The heuristic behind the main button's suggestion.

use super::{Action, Attack, Fighter, Game, Scenario, Space, Stage, Task, Tile};

impl Game {
    /// Returns the first of `actions` that has the highest priority, or `None` if there is none.
    pub(super) fn select_best_action(&self, actions: Vec<Action>) -> Option<Action> {
        // `max_by_key` returns the last maximum, so reversing makes the first listed action win a tie.
        let get_score =
            |action: &Action| self.score_solo_action(action).unwrap_or_else(|| self.score_action(action));
        actions.into_iter().rev().max_by_key(get_score)
    }

    /// Returns the priority of the legal `action`. The highest is suggested.
    ///
    /// Only a practice game scores actions that depend on the positions of figures.
    fn score_action(&self, action: &Action) -> i32 {
        let table = &self.table;
        match (action, self.get_current_task()) {
            (
                &Action::ChooseLine { warrior_index, line },
                Some(&Task::CancelLines { warrior_index: target_index, .. }),
            ) => {
                if warrior_index == target_index {
                    100 - self.score_line(warrior_index, line)
                } else {
                    0
                }
            }
            (&Action::ChooseLine { warrior_index, line }, _) => {
                2 + i32::from(
                    table.get_warrior(warrior_index).is_some_and(|warrior| warrior.die == Some(line)),
                )
            }
            (&Action::KillTroglodytes { count }, _) => count.into(),
            (&Action::ChooseFighter(fighter), _) => 1 + i32::from(self.get_health(fighter)),
            (Action::PlaceDice { space: Space::Deep, dice }, _) if table.threat < 8 => {
                1 + 4 * dice.len() as i32
            }
            (Action::PlaceDice { dice, .. }, _) => 3 * dice.len() as i32,
            (Action::Continue, _) => 1,
            (_, None) if self.setup.is_practice => self.score_practice_action(action),
            _ => 0,
        }
    }

    /// Scores the actions that drive a practice game to its end.
    fn score_practice_action(&self, action: &Action) -> i32 {
        let (table, round) = (&self.table, i32::from(self.round));
        match *action {
            Action::UseGift(_) => 60,
            Action::Attack(Attack { target, figure_count, .. }) if figure_count <= 3 => {
                let target_score = match target {
                    Fighter::Demon(_) => 7,
                    _ => 6 - i32::from(self.compute_stats(target).defence),
                };
                20 + 7 * i32::from(figure_count) + target_score
            }
            Action::BuyDemon => 10,
            Action::BuyTroglodytes { count }
                if self.stage == Stage::Reinforcements && table.troglodyte_count + count <= 3 =>
            {
                1 + i32::from(count)
            }
            Action::FollowTrack if i32::from(table.track) <= 3 * round => 5,
            Action::LayTile(Tile::Stash) if round > 2 && self.is_stash_needed() => 5,
            Action::ReachGoal { .. } if !table.is_shaft_occupied() => 5,
            Action::EnterPentacleRoom { takes_seal: true }
                if round % 3 == 0 && i32::from(table.seal_count) < round / 3 =>
            {
                5
            }
            _ => 0,
        }
    }

    fn is_stash_needed(&self) -> bool {
        match self.setup.scenario {
            Scenario::Invasion | Scenario::Dares => !self.table.is_goal_tile_found,
            Scenario::Possessed => self.table.demon_wounds.len() == self.count_killed_demons(),
            _ => false,
        }
    }

    /// Returns the value of `line` to a warrior, which is 0 if it is cancelled.
    pub(super) fn score_line(&self, warrior_index: u8, line: u8) -> i32 {
        let warrior = self.table.get_warrior(warrior_index);
        let Some(warrior) = warrior.filter(|warrior| !warrior.cancelled_lines.contains(&line)) else {
            return 0;
        };
        let stat_sum = self
            .get_line_stats(warrior_index, line)
            .map_or(0, |stats| stats.movement + stats.combat + stats.defence);
        let gift_count = self.list_activated_gifts(warrior_index, line).len() as i32;
        20 + i32::from(stat_sum) + 2 * gift_count + 40 * i32::from(warrior.is_at_shaft)
    }

    /// Returns a `(warrior_index, die)` pair for each warrior that has no die, while the pool lasts.
    ///
    /// The assignment minimizes the number of exhausted warriors, then maximizes their statistics.
    pub fn suggest_assignments(&self) -> Vec<(u8, u8)> {
        const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];
        let warrior_scores: Vec<_> = self
            .list_unassigned_warriors()
            .into_iter()
            .map(|index| (index, FACES.map(|face| self.score_line(index, face))))
            .collect();
        let face_counts = FACES.map(|face| self.table.dice_pool.iter().filter(|die| **die == face).count());
        find_best_assignments(&warrior_scores, face_counts).1
    }
}

/// Returns the highest total score and its assignments, by exhaustive search.
///
/// `warrior_scores` holds each warrior's index and score for each face. `face_counts` is the pool's histogram.
fn find_best_assignments(warrior_scores: &[(u8, [i32; 6])], face_counts: [usize; 6]) -> (i32, Vec<(u8, u8)>) {
    let (mut best_score, mut best_assignments) = (0, Vec::new());
    if let Some(((warrior_index, scores), other_warriors)) = warrior_scores.split_first() {
        for face_index in (0..6).filter(|face_index| face_counts[*face_index] > 0) {
            let mut remaining_counts = face_counts;
            remaining_counts[face_index] -= 1;
            let (other_score, mut assignments) = find_best_assignments(other_warriors, remaining_counts);
            let score = other_score + scores[face_index];
            if best_assignments.is_empty() || score > best_score {
                assignments.insert(0, (*warrior_index, face_index as u8 + 1));
                (best_score, best_assignments) = (score, assignments);
            }
        }
    }
    (best_score, best_assignments)
}
