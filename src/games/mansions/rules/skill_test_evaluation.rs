//! The pool size, the probability and the result of a skill test. Nothing here changes the state.

use super::{Dice, Event, EventKind, Goal, Roll, RollAdvice, SkillTest, Table, dice};

/// The successes that move a Barricade from its far side, or break it.
const BARRICADE_DIFFICULTY: u8 = 2;

/// The probability of passing a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PassProbability {
    pub without_clues: f64,
    /// With every Clue that the investigator may spend.
    pub with_clues: f64,
}

impl Table {
    /// Returns the number of dice that `seat` rolls for `test`, which is at least 1.
    pub fn compute_pool_size(&self, seat: u8, test: SkillTest) -> u8 {
        let base_size = match test.goal {
            Goal::BreakBarricade { index } => self.get_brawn(index),
            _ => self[seat].get_skill(test.skill),
        };
        base_size.saturating_add_signed(test.modifier).clamp(1, dice::MAX_POOL_SIZE)
    }

    fn get_brawn(&self, index: u8) -> u8 {
        self.get_monster(index).map_or(0, |monster| monster.species.brawn)
    }

    /// Returns `None` for a tally, and for an opposed `goal` with no `opponent_result`.
    fn compute_required_successes(&self, goal: Goal, opponent_result: Option<u8>) -> Option<u8> {
        Some(match goal {
            Goal::Difficulty { count } | Goal::Negates { count, .. } => count,
            Goal::PushMonster { index } => self.get_brawn(index),
            Goal::PushInvestigator { .. } | Goal::Steal { .. } => opponent_result? + 1,
            Goal::MoveBarricade | Goal::BreakBarricade { .. } => BARRICADE_DIFFICULTY,
            Goal::Extinguish => 1,
            Goal::Tally => return None,
        })
    }

    /// Returns the exact probability that `seat` passes `test`, assuming that an opponent spends no Clue.
    pub fn compute_pass_probability(&self, seat: u8, test: SkillTest) -> PassProbability {
        let pool_size = self.compute_pool_size(seat, test);
        let opponent_pool_size = test
            .goal
            .get_opponent()
            .map_or(0, |opponent| self.compute_pool_size(opponent, test.to_opponent_test()));
        let opponent_outcomes = dice::list_outcomes(opponent_pool_size);
        let compute_with_clues = |clue_count| {
            let weigh_outcome = |(opponent_dice, weight): &(Dice, u32)| {
                let required = self.compute_required_successes(test.goal, Some(opponent_dice.successes));
                f64::from(*weight) * dice::compute_probability(pool_size, required.unwrap_or(0), clue_count)
            };
            let total_weight = dice::compute_total_weight(opponent_pool_size);
            opponent_outcomes.iter().map(weigh_outcome).sum::<f64>() / f64::from(total_weight)
        };
        let clue_count = if test.goal.is_for_monster() { 0 } else { self[seat].count_usable_clues() };
        PassProbability { without_clues: compute_with_clues(0), with_clues: compute_with_clues(clue_count) }
    }

    /// Returns the maximum number of Clues that may be spent on `roll`.
    pub fn count_spendable_clues(&self, roll: &Roll) -> u8 {
        if roll.is_by_monster() {
            0
        } else {
            self[roll.get_roller()].count_usable_clues().min(roll.dice.investigations)
        }
    }

    /// Returns the minimum number of Clues that makes `roll` pass, or `None` if no number does.
    pub(super) fn find_min_clues(&self, roll: &Roll) -> Option<u8> {
        let required_successes = self.compute_required_successes(roll.test.goal, roll.opponent_result)?;
        roll.dice.find_min_clues(required_successes, self.count_spendable_clues(roll))
    }

    /// Returns whether an investigator in Darkness makes `roll`.
    pub(super) fn is_roller_in_darkness(&self, roll: &Roll) -> bool {
        !roll.is_by_monster() && self[roll.get_roller()].is_in_darkness()
    }

    /// Returns whether Clues can make `roll` pass.
    pub fn compute_roll_advice(&self, roll: &Roll) -> RollAdvice {
        let Some(required_successes) = self.compute_required_successes(roll.test.goal, roll.opponent_result)
        else {
            return RollAdvice::NoTarget;
        };
        match roll.dice.compute_advice(required_successes, self.count_spendable_clues(roll)) {
            RollAdvice::Fails { .. } if self.is_roller_in_darkness(roll) => RollAdvice::FailsInDarkness,
            advice => advice,
        }
    }

    /// Returns the event that accepting `roll` with `clue_count` Clues emits for its result.
    pub fn evaluate_roll(&self, roll: &Roll, clue_count: u8) -> Event {
        let result = roll.dice.successes.saturating_add(clue_count);
        let Some(required) = self.compute_required_successes(roll.test.goal, roll.opponent_result) else {
            let kind = if roll.test.goal == Goal::Tally { EventKind::Tallied } else { EventKind::Resisted };
            return self[roll.get_roller()].create_event(kind, [result]);
        };
        let select_kind = |on_pass, on_failure| if result >= required { on_pass } else { on_failure };
        let (kind, second_argument) = match roll.test.goal {
            Goal::Difficulty { .. } | Goal::Tally => {
                (select_kind(EventKind::Passed, EventKind::Failed), required)
            }
            Goal::Negates { .. } => (EventKind::Negated, required.saturating_sub(result)),
            Goal::PushMonster { .. } | Goal::PushInvestigator { .. } => {
                (select_kind(EventKind::Pushed, EventKind::NotPushed), required)
            }
            Goal::Steal { .. } => (EventKind::Stole, result.saturating_sub(required - 1)),
            Goal::MoveBarricade => {
                (select_kind(EventKind::BarricadeMoved, EventKind::BarricadeHeld), required)
            }
            Goal::BreakBarricade { .. } => {
                (select_kind(EventKind::BarricadeBroken, EventKind::BarricadeHeld), required)
            }
            Goal::Extinguish => (EventKind::ExtinguishTested, result),
        };
        self[roll.seat].create_event(kind, [result, second_argument])
    }
}
