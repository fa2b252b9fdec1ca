//! The game's own sheets and their addresses.

use std::str::FromStr;

use crate::games::cthulhu_realms::rules::{Seat, set_up};

/// A sheet of Cthulhu Realms. It displays as the end of its address.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum GameSheet {
    /// The Locations of `seat`, which the current game may not have.
    #[strum(to_string = "locations/{seat}")]
    Locations { seat: Seat },
    /// The marks for prerequisites.
    Marks,
    /// The confirmation that the main deck is empty.
    EmptyDeck,
    /// The choice of whether the screen turns to the active player.
    Facing,
    /// "Fix the table".
    #[strum(to_string = "fix")]
    Correction,
}

impl FromStr for GameSheet {
    type Err = strum::ParseError;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        (0..set_up::MAX_PLAYERS)
            .map(|seat| Self::Locations { seat })
            .chain([Self::Marks, Self::EmptyDeck, Self::Facing, Self::Correction])
            .find(|sheet| sheet.to_string() == address)
            .ok_or(strum::ParseError::VariantNotFound)
    }
}
