//! The Great Old Ones and their mats.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    engine::named_enum,
    games::tiny_epic_cthulhu::rules::{ByColour, Colour, Tentacle},
};

named_enum! {
    /// A Great Old One, in ascending order of difficulty.
    OldOne { Nyarlathotep, YogSothoth, Yig, Cthulhu }
}

named_enum! {
    /// The phase of the game, and the face-up side of the Great Old One's mat.
    #[derive(Default)]
    Phase {
        #[default]
        Translating,
        Sealing,
    }
}

impl Phase {
    /// Returns the rulebook's number for this phase, 1 or 2.
    pub fn to_number(self) -> u8 {
        self as u8 + 1
    }
}

/// The tracks on one side of a Great Old One's mat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldOneSide {
    pub old_one: OldOne,
    pub phase: Phase,
    /// The capacity of the energy track.
    pub energy_track: u8,
    /// The draw count at each strength. The game is lost when strength reaches the length of this list.
    pub draws: Vec<u8>,
}

impl OldOneSide {
    /// The valid values of `energy_track`.
    pub const ENERGY_CAPACITIES: RangeInclusive<u8> = 1..=6;
    /// The maximum length of `draws`.
    pub const MAX_SPACES: usize = 12;

    /// Creates a side with the reported values.
    pub fn from_reported_values(old_one: OldOne, phase: Phase) -> Self {
        let draws = match phase {
            Phase::Translating => vec![3, 3, 3, 4, 4, 4, 5, 5],
            Phase::Sealing => vec![4, 4, 4, 4, 5, 5, 6, 6],
        };
        Self { old_one, phase, energy_track: 2, draws }
    }

    /// Returns whether every value is in range.
    pub fn is_valid(&self) -> bool {
        Self::ENERGY_CAPACITIES.contains(&self.energy_track)
            && (1..=Self::MAX_SPACES).contains(&self.draws.len())
            && self.draws.iter().all(|count| (1..=9).contains(count))
    }
}

/// The portals on the phase 2 side of a Great Old One's mat.
///
/// Each portal has two slots (the rulebook's "portal locations"): 0 on the left and 1 on the right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portals {
    pub old_one: OldOne,
    /// The colours from left to right.
    pub order: Vec<Colour>,
    /// The roll that seals each slot.
    pub numbers: ByColour<[u8; 2]>,
}

impl Portals {
    /// The valid values in `numbers`.
    pub const SEAL_NUMBERS: RangeInclusive<u8> = 1..=6;

    /// Creates portals with the reported numbers and an empty `order`.
    pub fn from_reported_values(old_one: OldOne) -> Self {
        Self { old_one, order: Vec::new(), numbers: ByColour([[3, 4]; 3]) }
    }

    /// Returns the tentacles that can seal a slot of the portal of `colour`.
    pub fn list_valid_seals(colour: Colour) -> [Tentacle; 2] {
        [colour.into(), Tentacle::Chaos]
    }

    /// Returns whether `order` has each colour once and every number is in range.
    pub fn is_valid(&self) -> bool {
        self.order.iter().copied().collect::<ByColour<u8>>() == ByColour([1; 3])
            && self.numbers.0.as_flattened().iter().all(|number| Self::SEAL_NUMBERS.contains(number))
    }
}
