//! The state of a game.

use serde::{Deserialize, Serialize};

use super::{Outcome, Seat, Table};

/// The kind of input that a game accepts next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// The first player is not yet known.
    #[serde(rename = "Seating")]
    ChoosingFirstPlayer,
    /// The players lay out the cards.
    #[serde(rename = "Laying")]
    SettingUp,
    /// A practice turn needs its hand.
    #[serde(rename = "Drawing")]
    DrawingHand,
    /// The active player takes their turn, once any eliminated player's cards are removed.
    Playing,
    /// The main deck is empty, with a tie for the most sanity.
    #[serde(rename = "Counting")]
    CountingCards,
    /// The game has ended.
    Over(Outcome),
}

/// A game of Cthulhu Realms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Whether each turn starts with a practice hand in place of real cards.
    #[serde(rename = "practice")]
    pub is_practice: bool,
    /// Whether the players choose who starts. Otherwise the seed does.
    #[serde(rename = "choose_first")]
    pub is_first_player_manual: bool,
    /// Whether the screen always faces the near end. Otherwise each part faces the player who uses it.
    #[serde(rename = "fixed_facing", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_facing_fixed: bool,
    /// The kind of input that the game accepts next.
    pub stage: Stage,
    /// The number of turns started.
    #[serde(rename = "turns")]
    pub turn_count: u32,
    /// The eliminated players whose removal is not yet confirmed, or whose elimination ended the game.
    #[serde(rename = "fallen")]
    pub newly_eliminated: Vec<Seat>,
    /// The players, and the counters of the current turn.
    pub table: Table,
}

impl Game {
    /// Returns whether the active player may act, with no cards to lay out or remove first.
    pub fn is_in_turn(&self) -> bool {
        self.stage == Stage::Playing && self.newly_eliminated.is_empty()
    }

    /// Returns how the game ended, or `None` if it is in progress.
    pub fn get_outcome(&self) -> Option<Outcome> {
        if let Stage::Over(outcome) = self.stage { Some(outcome) } else { None }
    }

    /// Returns the winner's seat, or `None` if the game is in progress or nobody won.
    pub fn get_winner(&self) -> Option<Seat> {
        self.get_outcome()?.get_winner()
    }
}
