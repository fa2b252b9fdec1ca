//! The mats of players and assistants.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{engine::named_enum, games::tiny_epic_cthulhu::rules::Phase};

named_enum! {
    /// Identifies a mat, its figure and its ability.
    Investigator { Detective, Officer, Historian, Scientist, Doctor, Priest }
}

impl Investigator {
    /// Returns whether this investigator's ability can apply in `phase`. Pages matter in phase 1 only.
    pub fn has_ability_in(self, phase: Phase) -> bool {
        phase == Phase::Translating || !matches!(self, Self::Detective | Self::Historian)
    }
}

named_enum! {
    /// The face-up side of a character's mat.
    MatSide { Player, Assistant }
}

/// The values printed on one side of a character's mat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mat {
    pub investigator: Investigator,
    pub side: MatSide,
    /// The capacity of the chaos track.
    pub chaos_track: u8,
    /// The reroll count of each space of the delirium track from the bottom, excluding the top space.
    /// Empty until a roll or a delirium step first depends on it.
    pub rerolls: Vec<u8>,
    /// The investigator whose reported ability the mat describes, or `None` if the rules apply no ability.
    pub ability: Option<Investigator>,
}

impl Mat {
    /// The capacity of a fear, rage or greed track.
    pub const TEMPERAMENT_CAPACITY: u8 = 2;
    /// The valid values of `chaos_track`.
    pub const CHAOS_CAPACITIES: RangeInclusive<u8> = 2..=5;
    /// The maximum length of `rerolls`.
    pub const MAX_SPACES: usize = 8;

    /// Creates a mat with the reported values and an empty delirium track.
    pub fn from_reported_values(investigator: Investigator, side: MatSide) -> Self {
        let ability = (side == MatSide::Player).then_some(investigator);
        Self { investigator, side, chaos_track: 2, rerolls: Vec::new(), ability }
    }

    /// Returns whether every value is in range, and only a player's side has an ability.
    pub fn is_valid(&self) -> bool {
        Self::CHAOS_CAPACITIES.contains(&self.chaos_track)
            && self.rerolls.len() <= Self::MAX_SPACES
            && self.rerolls.iter().all(|count| *count <= 3)
            && (self.side == MatSide::Player || self.ability.is_none())
    }
}
