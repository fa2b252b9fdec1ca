//! The values that the box profile stores for this game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Setup, Town};
use crate::engine::{BoxProfile, BoxValue, ChecklistItem, stored_tuple};

const CLUE_COUNTS: RangeInclusive<u8> = 6..=11;
const TSATHOGGUA_DISCARD_COUNTS: RangeInclusive<u8> = 2..=3;

/// Identifies a printed value that the game may have to ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ComponentKey {
    /// The rulebook's number of clue cards at this difficulty.
    Clues(Difficulty),
    /// The number of discards on Tsathoggua's card.
    Tsathoggua,
}

impl ComponentKey {
    /// Returns this component's entry with no value, which is the initial state of its form.
    pub fn to_blank_entry(self) -> BoxEntry {
        match self {
            Self::Clues(difficulty) => BoxEntry::Clues { difficulty, count_per_town: 0 },
            Self::Tsathoggua => BoxEntry::Tsathoggua { discard_count: 0 },
        }
    }
}

/// One value in the box profile. A count of 0 means that the value has not been entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoxEntry {
    /// The number of clue cards of each town that `difficulty` uses.
    #[serde(with = "stored_tuple::two")]
    Clues { difficulty: Difficulty, count_per_town: u8 },
    /// The number of cards that two players discard for Tsathoggua, which differs between editions.
    #[serde(with = "stored_tuple::one")]
    Tsathoggua { discard_count: u8 },
    /// The options of the previous game, which are the defaults of the next.
    LastSetup(Setup),
}

impl BoxEntry {
    /// Returns whether the value has not been entered.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Clues { count_per_town: 0, .. } | Self::Tsathoggua { discard_count: 0 })
    }

    /// Returns every valid entry for the same component, or none if the value is not printed.
    pub fn list_valid_entries(&self) -> Vec<Self> {
        match *self {
            Self::Clues { difficulty, .. } => {
                CLUE_COUNTS.rev().map(|count_per_town| Self::Clues { difficulty, count_per_town }).collect()
            }
            Self::Tsathoggua { .. } => {
                TSATHOGGUA_DISCARD_COUNTS.map(|discard_count| Self::Tsathoggua { discard_count }).collect()
            }
            Self::LastSetup(_) => Vec::new(),
        }
    }
}

impl BoxValue for BoxEntry {
    fn is_same_component(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Clues { difficulty, .. }, Self::Clues { difficulty: other_difficulty, .. }) => {
                difficulty == other_difficulty
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Clues { count_per_town, .. } => CLUE_COUNTS.contains(count_per_town),
            Self::Tsathoggua { discard_count } => TSATHOGGUA_DISCARD_COUNTS.contains(discard_count),
            Self::LastSetup(setup) => setup.is_valid(),
        }
    }

    fn is_printed(&self) -> bool {
        !matches!(self, Self::LastSetup(_))
    }
}

/// Returns the number of clue cards of all towns, given `count_per_town`.
pub fn count_total_clues(count_per_town: u8) -> u8 {
    count_per_town.saturating_mul(Town::ALL.len() as u8)
}

/// Returns an item for each printed value, with its entry in `profile` if there is one.
pub fn build_checklist(profile: &BoxProfile<BoxEntry>) -> Vec<ChecklistItem<BoxEntry>> {
    let build_item = |group, key: ComponentKey| profile.build_checklist_item(group, key.to_blank_entry());
    let mut items =
        Difficulty::ALL.map(|difficulty| build_item("clues", ComponentKey::Clues(difficulty))).to_vec();
    items.push(build_item("old-ones", ComponentKey::Tsathoggua));
    items
}
