//! Chance prompts: their outcomes and streams, and the recording of rolled dice.

use super::{Action, Game, Stage, Table, Task, Tile};

/// The weights of the practice box's made-up tile stack.
const PRACTICE_TILES: [(Tile, u32); 5] =
    [(Tile::Plain, 6), (Tile::Trapped, 2), (Tile::Mechanism, 1), (Tile::Tight, 1), (Tile::Stash, 1)];
/// The integer weight that represents a probability of 1.
const WEIGHT_SCALE: f64 = 1e6;

impl Game {
    /// Returns the number of dice that the current roll still needs, or 0 if there is no roll.
    pub fn count_pending_dice(&self) -> u8 {
        let pool_size = match (self.get_current_task(), self.stage) {
            (Some(Task::RollAttack { attack, rolled_dice }), _) => {
                return self.get_attack_roll(*attack).count_pending_dice(rolled_dice);
            }
            (Some(Task::RollTrap | Task::RollRedeemerDeath), _) => return 1,
            (None, Stage::ActionRoll) => self.count_action_dice(),
            (None, Stage::DestinyRoll) => self.table.count_destiny_dice(),
            _ => return 0,
        };
        pool_size.min(Table::MAX_DICE).saturating_sub(self.table.dice_pool.len() as u8)
    }

    /// Returns the weighted outcomes of the pending roll or draw, or `None` if there is none.
    pub(super) fn list_chance_outcomes(&self) -> Option<Vec<(Action, u32)>> {
        Some(match self.get_current_task() {
            Some(Task::DrawTile) => {
                PRACTICE_TILES.map(|(tile, weight)| (Action::LayTile(tile), weight)).to_vec()
            }
            Some(Task::RevealTreasure { .. }) if self.setup.is_practice => {
                let other_token_count =
                    self.table.warriors.len().saturating_sub(self.table.count_escaped_warriors() + 1) as u32;
                [(Action::Confirm(true), 1), (Action::Confirm(false), other_token_count)]
                    .into_iter()
                    .filter(|(_, weight)| *weight > 0)
                    .collect()
            }
            Some(Task::RollAttack { attack, .. }) if self.has_real_dice => (0..)
                .zip(self.get_attack_roll(*attack).compute_hit_distribution())
                .map(|(hit_count, probability)| {
                    (Action::ReportHits { hit_count }, ((probability * WEIGHT_SCALE) as u32).max(1))
                })
                .collect(),
            _ if self.count_pending_dice() > 0 => {
                (1..=6).map(|face| (Action::RollDice(vec![face]), 1)).collect()
            }
            _ => return None,
        })
    }

    /// Returns the stream name of the pending roll or draw, and whether the players enter its outcome.
    pub(super) fn get_chance_stream(&self) -> (&'static str, bool) {
        match (self.get_current_task(), self.stage) {
            (Some(Task::DrawTile | Task::RevealTreasure { .. }), _) => ("table", false),
            (Some(_), _) => ("combat", self.has_real_dice),
            (None, Stage::ActionRoll) => ("action", self.has_real_dice),
            (None, _) => ("destiny", self.has_real_dice),
        }
    }

    /// Adds `dice`, which must not be empty, to the current roll.
    pub(super) fn record_dice(&mut self, dice: &[u8]) {
        match self.tasks.last_mut() {
            None => self.table.dice_pool.extend(dice),
            Some(Task::RollAttack { rolled_dice, .. }) => rolled_dice.extend(dice),
            Some(_) => match self.tasks.pop() {
                Some(Task::RollTrap) => self.resolve_trap_roll(dice[0]),
                _ => self.resolve_redeemer_roll(dice[0]),
            },
        }
    }
}
