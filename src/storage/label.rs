//! The part of a save that the user edits.

use serde::{Deserialize, Serialize};

/// A save's name and deletion flag.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveLabel {
    /// Empty if the save has not been renamed.
    pub name: String,
    /// A deleted save is kept until it is erased, so that the deletion can be undone.
    #[serde(rename = "deleted")]
    pub is_deleted: bool,
}
