//! Locations, pieces and tracks, as events and net moves identify them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::stored_tuple,
    games::tiny_epic_cthulhu::rules::{Colour, Page, Seat, Tentacle, TownId},
};

/// Somewhere that a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Location {
    Town(TownId),
    Character(Seat),
    /// The Great Old One's mat, with its energy and strength tracks.
    OldOne,
    #[serde(with = "stored_tuple::two")]
    Portal {
        colour: Colour,
        slot: u8,
    },
    Necronomicon,
    ShamblerMat,
    Discard,
    Supply,
    Bag,
    Deck,
    OutOfPlay,
}

/// Something that the players move on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Tentacle(Tentacle),
    Shambler(Colour),
    OldOne,
    Figure(Seat),
    /// A face-down page from the deck.
    NewPage,
    OpenPage(Page),
    Rune(Colour),
    /// A page token in the Necronomicon's row `number`, from 1 to 5.
    #[serde(with = "stored_tuple::one")]
    Token {
        number: u8,
    },
    Strength,
    Delirium,
    /// The Great Old One's mat with its phase 2 side up.
    Flipped,
}

/// A track that is cursed when a piece exceeds its capacity (p. 9).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    #[serde(with = "stored_tuple::two")]
    Madness {
        town: TownId,
        colour: Colour,
    },
    Shamblers(TownId),
    Energy,
    #[serde(with = "stored_tuple::two")]
    Temperament {
        seat: Seat,
        colour: Colour,
    },
    Chaos(Seat),
}

impl Track {
    /// Returns the track of `location` that holds `tentacle`, if there is one.
    pub fn from_location(location: Location, tentacle: Tentacle) -> Option<Self> {
        match (location, tentacle.to_colour()) {
            (Location::Town(town), Some(colour)) => Some(Self::Madness { town, colour }),
            (Location::Character(seat), Some(colour)) => Some(Self::Temperament { seat, colour }),
            (Location::Character(seat), None) if tentacle == Tentacle::Chaos => Some(Self::Chaos(seat)),
            (Location::OldOne, None) if tentacle == Tentacle::Eldritch => Some(Self::Energy),
            _ => None,
        }
    }
}
