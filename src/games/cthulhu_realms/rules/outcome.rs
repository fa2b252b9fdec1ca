//! The result of a game.

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::engine::stored_tuple;

/// How a game ended. Its kebab-case name is stored in summaries, as the ending's cause.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// Every other player is eliminated.
    #[serde(with = "stored_tuple::one")]
    LastSane { winner: Seat },
    /// The main deck is empty, and `winner` alone has the most sanity.
    #[serde(with = "stored_tuple::one")]
    MostSanity { winner: Seat },
    /// The main deck is empty, and `winner` owns the most cards of those tied for the most sanity.
    #[serde(with = "stored_tuple::one")]
    MostCards { winner: Seat },
    /// The main deck is empty, with a tie in both sanity and cards.
    AllMad,
}

impl Outcome {
    /// Returns the winner's seat, or `None` if nobody won.
    pub fn get_winner(self) -> Option<Seat> {
        match self {
            Self::LastSane { winner } | Self::MostSanity { winner } | Self::MostCards { winner } => {
                Some(winner)
            }
            Self::AllMad => None,
        }
    }
}
