//! The parameters and the progress of a skill test.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Dice, Harm, Skill};
use crate::engine::stored_tuple;

/// What the result of a test determines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// The test passes with `count` successes.
    #[serde(with = "stored_tuple::one")]
    Difficulty { count: u8 },
    /// Each success negates one of `count` cards.
    #[serde(with = "stored_tuple::three")]
    Negates { harm: Harm, is_face_up: bool, count: u8 },
    /// Pushes the monster at `index`.
    #[serde(rename = "Push", with = "stored_tuple::one")]
    PushMonster { index: u8 },
    /// Pushes the investigator at the seat `opponent`, who resists.
    #[serde(rename = "Shove", with = "stored_tuple::one")]
    PushInvestigator { opponent: u8 },
    /// Steals from the investigator at the seat `opponent`.
    #[serde(with = "stored_tuple::one")]
    Steal { opponent: u8 },
    /// Moves a Barricade from its far side.
    #[serde(rename = "Unblock")]
    MoveBarricade,
    /// Each success extinguishes one Fire this round.
    #[serde(rename = "Douse")]
    Extinguish,
    /// The monster at `index` rolls its brawn against a Barricade.
    #[serde(rename = "Smash", with = "stored_tuple::one")]
    BreakBarricade { index: u8 },
    /// The result is counted against a difficulty that the players do not know.
    Tally,
}

impl Goal {
    /// The valid values of a difficulty, and of the number of cards in one effect.
    pub const COUNT_RANGE: RangeInclusive<u8> = 1..=9;

    /// Returns whether the test spends one of the investigator's actions.
    pub(super) fn costs_action(self) -> bool {
        !self.is_set_by_effect() && !self.is_for_monster()
    }

    /// Returns whether an effect's text defines this goal, rather than the rulebook.
    pub(super) fn is_set_by_effect(self) -> bool {
        matches!(self, Self::Difficulty { .. } | Self::Negates { .. } | Self::Tally)
    }

    /// Returns whether a monster makes the roll.
    pub fn is_for_monster(self) -> bool {
        matches!(self, Self::BreakBarricade { .. })
    }

    /// Returns the opponent's seat in an opposed test.
    pub fn get_opponent(self) -> Option<u8> {
        match self {
            Self::PushInvestigator { opponent } | Self::Steal { opponent } => Some(opponent),
            _ => None,
        }
    }

    pub(super) fn accepts_skill(self, skill: Skill) -> bool {
        match self {
            Self::Difficulty { .. } | Self::Negates { .. } | Self::Tally => true,
            Self::Steal { .. } => Skill::STEAL_OPTIONS.contains(&skill),
            Self::Extinguish => skill == Skill::Agility,
            _ => skill == Skill::Strength,
        }
    }
}

/// The parameters of a skill test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillTest {
    pub skill: Skill,
    /// The dice added by the effect, cards and conditions together.
    pub modifier: i8,
    /// The dice added to the opponent's pool in an opposed test.
    #[serde(rename = "their_modifier")]
    pub opponent_modifier: i8,
    pub goal: Goal,
}

impl SkillTest {
    /// The valid values of either modifier.
    pub const MODIFIER_RANGE: RangeInclusive<i8> = -4..=4;

    /// Creates a test with no modifiers.
    pub fn new(skill: Skill, goal: Goal) -> Self {
        Self { skill, modifier: 0, opponent_modifier: 0, goal }
    }

    /// Returns the test that the opponent makes.
    pub(super) fn to_opponent_test(self) -> Self {
        Self { modifier: self.opponent_modifier, ..self }
    }
}

/// A skill test in progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    /// The seat that started the test.
    pub seat: u8,
    pub test: SkillTest,
    /// The dice rolled so far.
    pub dice: Dice,
    /// The number of dice still to roll.
    #[serde(rename = "rolling")]
    pub pending_count: u8,
    /// The result of the opponent, who rolls first.
    #[serde(rename = "against")]
    pub opponent_result: Option<u8>,
}

impl Roll {
    /// Returns whether the opponent is rolling.
    pub(super) fn is_by_opponent(&self) -> bool {
        self.test.goal.get_opponent().is_some() && self.opponent_result.is_none()
    }

    /// Returns the seat that rolls these dice and may spend Clues on them.
    pub fn get_roller(&self) -> u8 {
        self.test.goal.get_opponent().filter(|_| self.is_by_opponent()).unwrap_or(self.seat)
    }

    /// Returns whether a monster is rolling.
    pub fn is_by_monster(&self) -> bool {
        self.test.goal.is_for_monster()
    }

    /// Returns whether some dice have no result yet.
    pub fn is_pending(&self) -> bool {
        self.pending_count > 0
    }

    /// Returns whether dice may be rerolled or converted now. A monster's never may.
    pub fn can_change_dice(&self) -> bool {
        !self.is_pending() && !self.is_by_monster()
    }
}
