//! The instructions that the guide gives.

use serde::{Deserialize, Serialize};

use crate::{
    engine::named_enum,
    games::tiny_epic_cthulhu::rules::{Colour, Location, Seat, Symbol, Tentacle, TownId, Track},
};

/// Identifies one placement on a track that the guide cannot see, and that the players may report as full.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Site {
    /// The tentacle of the draw at `index`, counted from the start of the report.
    Draw { index: u8, tentacle: Tentacle },
    /// A shambler of Nyarlathotep's power, which the draw at `draw_index` or else the symbol caused.
    PowerSpawn { draw_index: Option<u8>, town: TownId },
    /// The shambler of step C.
    WheelSpawn,
}

named_enum! {
    /// The part of a turn that a [`Step`] covers.
    StepKind {
        SetUp, Symbol, WheelDraw, Spawn, OldOneMove, Move, Draw, Collect, Seal, Translate, Banish, Roll, Curse,
        PhaseTwo, Payment,
    }
}

impl StepKind {
    /// Returns the rulebook's letter for a step of the wheel.
    pub fn to_letter(self) -> Option<char> {
        match self {
            Self::Symbol => Some('A'),
            Self::WheelDraw => Some('B'),
            Self::Spawn => Some('C'),
            Self::OldOneMove => Some('D'),
            _ => None,
        }
    }
}

/// One instruction or result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    Symbol(Symbol),
    /// The power of `colour` fires from `town`.
    Power {
        colour: Colour,
        town: TownId,
    },
    PowerBlocked(Colour),
    /// A draw of this many tentacles starts.
    DrawCount(u8),
    /// `site` is `None` if the guide keeps the track at `to`.
    Drawn {
        tentacle: Tentacle,
        to: Location,
        site: Option<Site>,
    },
    BagEmpty,
    Spawn {
        town: TownId,
        colour: Colour,
        site: Option<Site>,
    },
    OldOneMoves(TownId),
    Cursed(Track),
    /// The strength after a curse.
    Strength(u8),
    /// An assistant's delirium after a curse.
    Delirium(u8),
    LosesTentacles {
        seat: Seat,
        colour: Colour,
        count: u8,
    },
    LosesRune {
        seat: Seat,
        colour: Colour,
    },
    /// An assistant takes tentacles of Cthulhu's power.
    Takes {
        seat: Seat,
        colour: Colour,
        count: u8,
    },

    Moves {
        seat: Seat,
        town: TownId,
    },
    Stays {
        seat: Seat,
        town: TownId,
    },
    Reveal,
    Collected(Colour),
    Paid {
        seat: Seat,
        tentacle: Tentacle,
    },
    /// An assistant takes a page with this rune.
    Translated(Colour),
    /// An assistant tries to banish the topmost shambler of this colour.
    PicksShambler(Colour),
    PicksPortal {
        colour: Colour,
        slot: u8,
    },
    Die(u8),
    Reroll,
    Banished(Colour),
    /// Up to `count` tentacles go from the shambler mat to the discard mat.
    Discards {
        colour: Colour,
        count: u8,
    },
    Sealed {
        colour: Colour,
        slot: u8,
        tentacle: Tentacle,
    },
    PortalClosed(Colour),
    /// An assistant's action has no effect.
    Fails,
    PhaseTwo,
}

/// The notes of one part of a turn, in the order in which the players carry them out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub kind: StepKind,
    pub notes: Vec<Note>,
}

impl Note {
    /// Returns this note with no placement to report.
    pub fn without_site(mut self) -> Self {
        if let Self::Drawn { site, .. } | Self::Spawn { site, .. } = &mut self {
            *site = None;
        }
        self
    }

    /// Returns the placement that the players may report as full.
    pub fn get_site(self) -> Option<Site> {
        match self {
            Self::Drawn { site, .. } | Self::Spawn { site, .. } => site,
            _ => None,
        }
    }
}

/// Removes the first occurrence of `item` from `items`, and returns whether there was one.
pub(super) fn remove_first<T: PartialEq>(items: &mut Vec<T>, item: &T) -> bool {
    items.iter().position(|other| other == item).map(|index| items.remove(index)).is_some()
}
