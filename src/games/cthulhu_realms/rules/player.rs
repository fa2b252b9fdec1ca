//! One player's state.

use serde::{Deserialize, Serialize};

use super::Location;

/// The index of a player, clockwise from 0.
pub type Seat = u8;

/// One player's sanity, Locations and score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Empty for a player who is identified by their seat.
    pub name: String,
    /// The number of earlier games won against the same players.
    #[serde(rename = "wins")]
    pub win_count: u32,
    /// 0 for an eliminated player. It has no upper limit.
    pub sanity: u32,
    /// The Locations in play, in the order in which they were added.
    pub locations: Vec<Location>,
    /// The loss gathered this turn and not yet dealt to this player or their Locations.
    #[serde(rename = "incoming")]
    pub incoming_loss: u32,
}

impl Player {
    /// The sanity of each player at set-up.
    pub const INITIAL_SANITY: u32 = 50;
    /// The maximum length of a name, in characters.
    pub const MAX_NAME_LENGTH: usize = 16;
    pub(super) const MAX_LOCATIONS: usize = 12;

    /// Creates a player at set-up. `name` is trimmed.
    pub fn new(name: &str, win_count: u32) -> Self {
        Self {
            name: name.trim().to_owned(),
            win_count,
            sanity: Self::INITIAL_SANITY,
            locations: Vec::new(),
            incoming_loss: 0,
        }
    }

    /// Returns whether the player is still in the game.
    pub fn is_sane(&self) -> bool {
        self.sanity > 0
    }

    /// Returns whether the player would be in the game after a sanity change of `delta`.
    pub fn is_sane_after(&self, delta: i32) -> bool {
        self.sanity.saturating_add_signed(delta) > 0
    }

    /// Returns whether a Sanctum prevents opponents from reducing the player's sanity.
    pub fn is_shielded(&self) -> bool {
        self.locations.iter().any(Location::is_sanctum)
    }

    /// Returns whether the player has fewer than the maximum of 12 Locations.
    pub fn can_add_location(&self) -> bool {
        self.locations.len() < Self::MAX_LOCATIONS
    }

    /// Returns the sanity change that deals all incoming loss to the player, or `None` if there is no such loss.
    pub fn compute_direct_loss_delta(&self) -> Option<i32> {
        (self.incoming_loss > 0).then(|| -i32::try_from(self.incoming_loss).unwrap_or(i32::MAX))
    }

    /// Returns whether one of the player's Nexuses prevents damage to `location`.
    pub(super) fn is_location_shielded(&self, location: &Location) -> bool {
        !location.is_nexus() && self.locations.iter().any(Location::is_nexus)
    }
}
