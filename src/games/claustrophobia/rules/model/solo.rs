//! The state of the solo demon player, which is a house rule.

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

named_enum! {
    /// A fact about positions, which the state does not hold. Its name completes the message id `cla-question-`.
    Question {
        /// The number of steps from the nearest tile where fighters normally enter to a warrior.
        EntryDistance,
        /// 1 if a warrior is on a tile with an unexplored opening, and otherwise 0.
        WarriorAtOpening,
        /// The number of troglodytes on or next to a warrior's tile.
        NearTroglodytes,
        /// The number of troglodytes that the newly explored tile can take.
        TileCapacity,
    }
}

impl Question {
    /// The answer to [`Self::EntryDistance`] that stands for this distance or more.
    pub const MAX_DISTANCE: u8 = 3;
    /// The answer to [`Self::EntryDistance`] if there is no such tile.
    pub const NO_ENTRY: u8 = 0;
    /// The answer to [`Self::NearTroglodytes`] that stands for this count or more.
    pub const MAX_NEAR_COUNT: u8 = 5;
}

/// What the solo demon player keeps between steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solo {
    /// The answers since the figures last moved.
    pub answers: Vec<(Question, u8)>,
    /// Whether it has yet to decide on the purchase that the rules now allow.
    #[serde(rename = "buying")]
    pub is_purchase_pending: bool,
}
