//! A roll in progress.

use serde::{Deserialize, Serialize};

use crate::{
    engine::stored_tuple,
    games::tiny_epic_cthulhu::rules::{Colour, DieFaces, Seat, TownSide},
};

/// What a roll decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RollPurpose {
    /// A banish, with the colour that the player or assistant chose.
    Banish(Colour),
    #[serde(with = "stored_tuple::two")]
    Seal { colour: Colour, slot: u8 },
    /// A town's action, which continues if the sum is at least `target`.
    #[serde(with = "stored_tuple::one")]
    Town { target: u8 },
}

/// A roll in progress. Dice are rolled one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Roll {
    pub seat: Seat,
    pub purpose: RollPurpose,
    /// How many of the rolled dice show 0, 1 and 2.
    #[serde(rename = "showing")]
    pub value_counts: [u8; 3],
    /// The number of dice still to roll.
    #[serde(rename = "rolling")]
    pub dice_left: u8,
    /// The number of rerolls used.
    #[serde(rename = "rerolled")]
    pub reroll_count: u8,
}

impl Roll {
    /// Creates a roll of `dice_count` dice, none of them rolled yet.
    pub fn new(seat: Seat, purpose: RollPurpose, dice_count: u8) -> Self {
        Self { seat, purpose, value_counts: [0; 3], dice_left: dice_count, reroll_count: 0 }
    }

    /// Returns whether any die is still to roll.
    pub fn is_rolling(self) -> bool {
        self.dice_left > 0
    }

    /// Returns the values of the rolled dice in ascending order.
    pub fn list_values(self) -> Vec<u8> {
        DieFaces(self.value_counts).to_values()
    }

    /// Returns the sum of the rolled dice.
    pub fn sum_values(self) -> u8 {
        self.value_counts[1] + 2 * self.value_counts[2]
    }

    /// Returns the highest rolled value, or 0 if no die is rolled.
    pub fn get_highest_value(self) -> u8 {
        self.value_counts.iter().rposition(|count| *count > 0).unwrap_or(0) as u8
    }

    pub(super) fn is_valid(self) -> bool {
        let dice_count: u32 = self.value_counts.into_iter().chain([self.dice_left]).map(u32::from).sum();
        dice_count <= TownSide::MAX_CAPACITY.into()
            && !matches!(self.purpose, RollPurpose::Seal { slot: 2.., .. })
    }
}
