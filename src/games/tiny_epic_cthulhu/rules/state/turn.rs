//! Progress through the current turn.

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{Spin, TownId};

/// The state of the current turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// The number of turns started, which is 0 during set-up.
    pub number: u16,
    /// The index into `Seating::get_turn_order`.
    #[serde(rename = "place")]
    pub round_index: u8,
    pub spin: Option<Spin>,
    #[serde(rename = "actions")]
    pub actions_left: u8,
    /// Whether the player has taken an action.
    #[serde(rename = "acted")]
    pub has_acted: bool,
    /// How many more tentacles the preceding collect action may take.
    #[serde(rename = "picks")]
    pub collects_left: u8,
    /// A bit set, by town index, of the towns whose action has been used.
    pub used_towns: u8,
    /// The town to which the steps of a town's action apply.
    #[serde(rename = "aim")]
    pub target_town: TownId,
    /// The sum of the last roll of a town's action.
    #[serde(rename = "rolled")]
    pub roll_sum: u8,
}

impl Turn {
    /// The number of actions that a player has at the start of a turn.
    pub const ACTION_COUNT: u8 = 3;

    /// Returns whether the action of `town` has been used in this turn.
    pub fn has_used_town(&self, town: TownId) -> bool {
        self.used_towns & (1 << town.index()) != 0
    }
}

/// A point in the round from which play can resume.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnPosition {
    /// As [`Turn::round_index`].
    #[serde(rename = "place")]
    pub round_index: u8,
    /// The player's remaining actions, or `None` before the spin.
    #[serde(rename = "actions")]
    pub actions_left: Option<u8>,
}
