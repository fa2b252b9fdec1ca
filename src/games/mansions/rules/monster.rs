//! A monster on the board.

use serde::{Deserialize, Serialize};

use super::{Event, EventKind, Species};

/// A monster on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    /// Unique among the monsters on the board, and stable when another is removed.
    #[serde(rename = "serial")]
    pub id: u16,
    pub species: Species,
    /// The number of its ID token, or 0 for none.
    pub token: u8,
    pub damage: u8,
    /// Whether its space has Fire.
    #[serde(rename = "burning")]
    pub is_in_fire: bool,
    /// Where the figure stood when the game was packed.
    #[serde(rename = "place")]
    pub location: String,
}

impl Monster {
    /// The maximum number of monsters on the board, which is also the highest ID token.
    pub const MAX_COUNT: u8 = 24;

    /// Creates an event about this monster, with its ID token as the third argument.
    pub(super) fn create_event(&self, kind: EventKind, [first, second]: [u8; 2]) -> Event {
        Event::new(kind, &self.species.name, [first, second, self.token])
    }
}
