//! What the lists of games and the history show of a game without loading it.

use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// An index into [`GameMetadata::sides`] or [`GameMetadata::players`], or 0 for a cooperative win.
    /// `None` if nobody won.
    pub winner: Option<u8>,
    /// A message id.
    pub cause: String,
}

impl GameResult {
    /// Creates the result of a game that the players win or lose together.
    pub fn new_cooperative(is_won: bool, cause: String) -> Self {
        Self { winner: is_won.then_some(0), cause }
    }
}

/// The properties of a game's state that do not depend on its title.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameMetadata {
    #[serde(rename = "practice")]
    pub is_practice: bool,
    #[serde(rename = "turns")]
    pub turn_count: u32,
    /// Message ids of the set-up choices, such as the difficulty, in a fixed order.
    pub tags: Vec<String>,
    /// Message ids of the sides, in a game of side against side.
    pub sides: Vec<String>,
    /// The names as typed, by seat, in a game of each against all. They are never message ids.
    pub players: Vec<String>,
    /// `None` while the game is in progress.
    #[serde(rename = "ending")]
    pub result: Option<GameResult>,
}

/// The index entry that is stored beside a game's records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    #[serde(rename = "game")]
    pub game_id: String,
    /// The time of the last record, in milliseconds since the Unix epoch.
    #[serde(rename = "updated")]
    pub updated_ms: u64,
    /// The steps that are played and not undone.
    #[serde(rename = "steps")]
    pub step_count: u32,
    #[serde(rename = "facts")]
    pub metadata: GameMetadata,
}

/// Returns a key for each of `names` that identifies the player: the lower-case name, or else the seat.
pub fn get_player_identities(names: &[String]) -> Vec<String> {
    let get_identity = |(name, seat): (&String, u32)| match name.trim() {
        "" => format!("#{seat}"),
        name => name.to_lowercase(),
    };
    names.iter().zip(1..).map(get_identity).collect()
}
