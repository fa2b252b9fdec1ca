//! The part of the table that the guide keeps.

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{ByColour, Character, Investigator, Phase, Pile, TownId};

/// An assistant's figure and mat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assistant {
    pub investigator: Investigator,
    pub character: Character,
    /// The reroll count at delirium 0, if the players have given it in place of the whole mat.
    pub initial_rerolls: Option<u8>,
}

/// Everything that the guide knows about the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptState {
    pub phase: Phase,
    /// The number of advances of the strength marker in this phase.
    pub strength: u8,
    /// The number of eldritch tentacles on the energy track.
    pub energy: u8,
    /// The Great Old One's town.
    pub old_one: TownId,
    /// Whether each slot of each portal is sealed.
    pub portals: ByColour<[bool; 2]>,
    /// Not updated while the players use the physical bag.
    pub bag: Pile,
    /// In seat order.
    pub assistants: Vec<Assistant>,
}

impl KeptState {
    /// Sets `phase`, and opens every portal slot in phase 1.
    pub fn set_phase(&mut self, phase: Phase) {
        self.phase = phase;
        if phase == Phase::Translating {
            self.portals = ByColour::default();
        }
    }

    /// Returns the number of sealed portal slots.
    pub fn count_seals(&self) -> usize {
        self.portals.0.as_flattened().iter().filter(|is_sealed| **is_sealed).count()
    }
}
