//! The events that "Why?" and the log show.

use serde::{Deserialize, Serialize};

use super::{Location, Outcome, Seat};
use crate::engine::stored_tuple;

/// The ids of the reference's entries, in reading order.
pub const TOPICS: [&str; 14] = [
    "set-up",
    "turn",
    "sanity",
    "loss",
    "power",
    "locations",
    "shields",
    "prerequisites",
    "abilities",
    "abjure",
    "neighbours",
    "elimination",
    "ending",
    "practice",
];

/// One effect of an action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// `seat` will take the first turn.
    #[serde(rename = "First", with = "stored_tuple::one")]
    FirstPlayerChosen { seat: Seat },
    /// `seat` became the active player.
    #[serde(rename = "Turn", with = "stored_tuple::one")]
    TurnStarted { seat: Seat },
    /// The events that follow are the effects of a practice hand.
    #[serde(rename = "Hand")]
    PracticeHandPlayed,
    /// Each neighbour's incoming loss rose by `amount`.
    #[serde(rename = "Gathered", with = "stored_tuple::one")]
    LossGathered { amount: u8 },
    /// The conjuring power rose by `amount`.
    #[serde(rename = "Gained", with = "stored_tuple::one")]
    PowerGained { amount: u8 },
    /// The conjuring power fell by `amount`.
    #[serde(rename = "Spent", with = "stored_tuple::one")]
    PowerSpent { amount: u8 },
    /// The sanity of `seat` changed. `before` and `after` differ.
    #[serde(rename = "Sanity", with = "stored_tuple::three")]
    SanityChanged { seat: Seat, before: u32, after: u32 },
    /// `location` entered play.
    #[serde(rename = "Built", with = "stored_tuple::two")]
    LocationAdded { seat: Seat, location: Location },
    /// `location`, which includes the new damage, stayed in play.
    #[serde(rename = "Damaged", with = "stored_tuple::two")]
    LocationDamaged { seat: Seat, location: Location },
    /// `location` went to its owner's discard pile.
    #[serde(rename = "Destroyed", with = "stored_tuple::two")]
    LocationDestroyed { seat: Seat, location: Location },
    /// `seat` lost no sanity, because a Sanctum stayed in play.
    #[serde(rename = "Shielded", with = "stored_tuple::one")]
    PlayerShielded { seat: Seat },
    /// The turn ended with `amount` of incoming loss not dealt to `seat`.
    #[serde(rename = "LossLapsed", with = "stored_tuple::two")]
    LossExpired { seat: Seat, amount: u32 },
    /// The turn ended with `amount` of conjuring power unspent.
    #[serde(rename = "PowerLapsed", with = "stored_tuple::one")]
    PowerExpired { amount: u32 },
    /// The damage of `location` was reset at the end of the turn.
    #[serde(rename = "Healed", with = "stored_tuple::two")]
    LocationRestored { seat: Seat, location: Location },
    /// The sanity of `seat` reached 0.
    #[serde(rename = "Eliminated", with = "stored_tuple::one")]
    PlayerEliminated { seat: Seat },
    /// The game ended with this outcome.
    #[serde(rename = "Ended")]
    GameEnded(Outcome),
    /// A correction replaced the table.
    #[serde(rename = "Fixed")]
    TableCorrected,
}

impl Event {
    /// Returns the one of [`TOPICS`] that explains this event, or `None` for a correction.
    pub(super) fn get_topic(self) -> Option<&'static str> {
        Some(match self {
            Self::FirstPlayerChosen { .. } => "set-up",
            Self::TurnStarted { .. } => "turn",
            Self::PracticeHandPlayed => "practice",
            Self::LossGathered { .. } | Self::LossExpired { .. } => "loss",
            Self::PowerGained { .. } | Self::PowerSpent { .. } | Self::PowerExpired { .. } => "power",
            Self::SanityChanged { .. } => "sanity",
            Self::LocationAdded { .. }
            | Self::LocationDamaged { .. }
            | Self::LocationDestroyed { .. }
            | Self::LocationRestored { .. } => "locations",
            Self::PlayerShielded { .. } => "shields",
            Self::PlayerEliminated { .. } => "elimination",
            Self::GameEnded(_) => "ending",
            Self::TableCorrected => return None,
        })
    }
}
