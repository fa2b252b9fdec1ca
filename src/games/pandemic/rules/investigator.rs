//! The investigators, and the state of each player.

use serde::{Deserialize, Serialize};

use super::Location;
use crate::engine::named_enum;

/// The initial and maximum sanity of an investigator.
pub const MAX_SANITY: u8 = 4;

named_enum! {
    /// An investigator card. It also identifies the player who has it.
    Investigator { Detective, Doctor, Driver, Hunter, Magician, Occultist, Reporter }
}

/// One player's investigator, with the figure's location and the sanity tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    #[serde(rename = "who")]
    pub investigator: Investigator,
    #[serde(rename = "at")]
    pub location: Location,
    pub sanity: u8,
}

impl Player {
    /// Returns whether the sane side of the investigator card is up.
    pub fn is_sane(self) -> bool {
        self.sanity > 0
    }

    pub(super) fn has_sane_ability(self, investigator: Investigator) -> bool {
        self.investigator == investigator && self.is_sane()
    }

    pub(super) fn has_insane_ability(self, investigator: Investigator) -> bool {
        self.investigator == investigator && !self.is_sane()
    }

    /// Returns the number of actions in a turn at the current sanity, without relics.
    pub fn count_base_actions(self) -> u8 {
        3 + u8::from(self.is_sane()) + u8::from(self.investigator == Investigator::Doctor)
    }

    /// Returns the maximum number of cards in this player's hand.
    pub fn get_hand_limit(self) -> u8 {
        7 + u8::from(self.has_sane_ability(Investigator::Magician))
    }
}
