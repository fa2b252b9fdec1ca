//! The outputs of the Keeper.

use serde::{Deserialize, Serialize};

use super::format::ScenarioError;
use crate::games::mansions::rules::Event;

/// One thing that happened while an action was applied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum KeeperEvent {
    Table(Event),
    /// The text `key` of the quest at `quest_path` was shown. `monster` is a species name, or empty.
    Narrated {
        quest_path: String,
        key: String,
        random_seat: Option<u8>,
        monster: String,
    },
    /// The stock encounter `id` was shown.
    Drawn {
        id: String,
        monster: String,
    },
    /// The stock encounter `id` took effect on `seat`.
    Resolved {
        id: String,
        seat: u8,
        is_passed: bool,
    },
    /// The event plays the sound at `path`, relative to the current quest.
    Sound {
        path: String,
    },
    Failed(ScenarioError),
}
