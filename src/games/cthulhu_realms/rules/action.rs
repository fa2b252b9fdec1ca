//! The inputs of a game.

use serde::{Deserialize, Serialize};

use super::{Location, Mark, Seat, Table};
use crate::engine::stored_tuple;

/// A player's decision, a chance outcome, an entered value or a correction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Gives the first turn to `seat`.
    #[serde(rename = "First", with = "stored_tuple::one")]
    ChooseFirstPlayer { seat: Seat },
    /// Confirms that the cards are laid out, at set-up or after an elimination.
    #[serde(rename = "Ready")]
    ConfirmLayout,
    /// Plays the practice hand at `index`.
    #[serde(rename = "Hand", with = "stored_tuple::one")]
    PlayPracticeHand { index: u8 },
    /// Adds `amount` to the incoming loss of each neighbour.
    #[serde(rename = "Gather", with = "stored_tuple::one")]
    GatherLoss { amount: u8 },
    /// Adds `amount` to the conjuring power.
    #[serde(rename = "Gain", with = "stored_tuple::one")]
    GainPower { amount: u8 },
    /// Subtracts `amount` from the conjuring power.
    #[serde(rename = "Spend", with = "stored_tuple::one")]
    SpendPower { amount: u8 },
    /// Adds `delta` to the sanity of `seat`. A negative `delta` also reduces that player's incoming loss.
    #[serde(rename = "Sanity", with = "stored_tuple::two")]
    ChangeSanity { seat: Seat, delta: i32 },
    /// Puts `location` into play for `seat`.
    #[serde(rename = "Build", with = "stored_tuple::two")]
    AddLocation { seat: Seat, location: Location },
    /// Deals incoming loss to the Location of `seat` at `index`, up to the amount that destroys it.
    #[serde(rename = "Hit", with = "stored_tuple::two")]
    DamageLocation { seat: Seat, index: u8 },
    /// Destroys the Location of `seat` at `index` by an ability, which no Nexus prevents.
    #[serde(rename = "Destroy", with = "stored_tuple::two")]
    DestroyLocation { seat: Seat, index: u8 },
    /// Increments the count of a mark, which wraps to 0 after [`Mark::get_max_count`].
    #[serde(rename = "Mark")]
    CycleMark(Mark),
    /// Deals each neighbour's incoming loss by the best split.
    #[serde(rename = "Deal")]
    DealLoss,
    /// [`Self::DealLoss`], then [`Self::PassTurn`].
    EndTurn,
    /// Ends the turn without dealing the incoming loss.
    #[serde(rename = "Pass")]
    PassTurn,
    /// Ends the game because the main deck is empty.
    #[serde(rename = "DeckOut")]
    DeclareEmptyDeck,
    /// Breaks a tie in sanity. `counts` has the number of cards that each tied player owns, in seat order.
    #[serde(rename = "Cards", with = "stored_tuple::one")]
    EnterCardCounts { counts: Vec<u8> },
    /// Inverts [`Game::is_facing_fixed`](super::Game::is_facing_fixed).
    ToggleFacing,
    /// Replaces the table, regardless of shields and neighbours.
    #[serde(rename = "Fix")]
    CorrectTable(Table),
}

impl Action {
    /// The amounts that the legal actions list. Any number up to 30 is one of them or the sum of two.
    pub const LISTED_AMOUNTS: [u8; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20];
}
