//! Pending work. It is a stack of data, so a game can be saved at any prompt.

use serde::{Deserialize, Serialize};

use crate::{
    engine::stored_tuple,
    games::tiny_epic_cthulhu::rules::{AssistantStep, Colour, Roll, Rule, Seat, Tentacle, TownId, TownStep},
};

/// The destination of drawn madness tentacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrawTarget {
    Town(TownId),
    Character(Seat),
}

/// A draw in progress. Tentacles are drawn one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BagDraw {
    #[serde(rename = "to")]
    pub target: DrawTarget,
    /// The number of tentacles still to place, including `held`.
    #[serde(rename = "left")]
    pub remaining: u8,
    pub rule: Rule,
    /// Whether the Doctor may still swap a tentacle.
    #[serde(rename = "swap")]
    pub can_swap: bool,
    /// The tentacle that the Doctor may keep or swap. It counts as in the bag until she keeps it.
    pub held: Option<Tentacle>,
}

/// One unit of pending work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Set-up: spins for the Great Old One's town.
    PlaceOldOne,
    /// Set-up: spins for one shambler.
    PlaceShambler,
    /// Set-up: spins for this character's town.
    PlaceCharacter(Seat),
    /// Set-up: draws one madness tentacle for this town.
    #[serde(rename = "stock")]
    StockTown(TownId),
    /// Waits for the table of a game that is joined in progress.
    Join,

    /// Waits to start the turn at `round_index`.
    #[serde(rename = "pass", with = "stored_tuple::one")]
    BetweenTurns {
        round_index: u8,
    },
    /// Spins the wheel for the current turn.
    Spin,
    /// Resolves the recover symbol.
    Recover,
    /// Resolves the Great Old One's power.
    Power(Colour),
    /// Distributes the `remaining` tentacles of Cthulhu's power.
    #[serde(with = "stored_tuple::two")]
    Share {
        colour: Colour,
        remaining: u8,
    },
    /// Starts step B, with `extra_count` draws more than the strength track shows.
    #[serde(rename = "count-draws", with = "stored_tuple::two")]
    StartWheelDraw {
        town: TownId,
        extra_count: u8,
    },
    Draw(BagDraw),
    #[serde(with = "stored_tuple::three")]
    Spawn {
        town: TownId,
        colour: Colour,
        rule: Rule,
    },
    MoveOldOne(TownId),

    /// Waits for the active player's actions.
    Act,
    /// Moves the active player to this town, in a direction that the Detective may choose.
    Route(TownId),
    /// Reveals this town's page if it is face down.
    Reveal(TownId),
    /// Starts one draw for each shambler in this character's town.
    #[serde(rename = "face")]
    FaceShamblers(Seat),
    Roll(Roll),
    /// Discards `count` tentacles from the shambler mat after a banish. The Priest may change `colour`.
    #[serde(rename = "purge", with = "stored_tuple::three")]
    DiscardAfterBanish {
        seat: Seat,
        colour: Colour,
        count: u8,
    },
    /// Pays for and translates the page of `town`.
    #[serde(with = "stored_tuple::two")]
    Translate {
        seat: Seat,
        town: TownId,
    },
    /// Waits for this town's action to be entered, and then uses it.
    #[serde(rename = "read-action")]
    ReadTownAction(TownId),
    #[serde(rename = "town")]
    TownStep(TownStep),
    #[serde(with = "stored_tuple::two")]
    Assistant {
        seat: Seat,
        step: AssistantStep,
    },
}

impl Task {
    /// Returns whether this task belongs at the bottom of the stack, and nowhere else.
    pub(super) fn is_base(self) -> bool {
        matches!(self, Self::Act | Self::BetweenTurns { .. } | Self::Join)
    }

    /// Returns the seat that this task refers to, if any.
    pub(super) fn get_seat(self) -> Option<Seat> {
        match self {
            Self::PlaceCharacter(seat)
            | Self::Draw(BagDraw { target: DrawTarget::Character(seat), .. })
            | Self::FaceShamblers(seat)
            | Self::Roll(Roll { seat, .. })
            | Self::DiscardAfterBanish { seat, .. }
            | Self::Translate { seat, .. }
            | Self::Assistant { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// Returns whether this task takes a spin as its input.
    pub(in super::super) fn needs_spin(self) -> bool {
        matches!(self, Self::PlaceOldOne | Self::PlaceShambler | Self::PlaceCharacter(_) | Self::Spin)
    }
}
