//! The Old One cards.

use crate::engine::named_enum;

/// The number of Old Ones that awaken before Cthulhu.
pub(super) const CTHULHU_INDEX: usize = 6;
/// The number of Old One cards on the board, Cthulhu included.
pub const MAX_AWAKENED_COUNT: u8 = CTHULHU_INDEX as u8 + 1;

named_enum! {
    /// An Old One card.
    OldOne {
        AtlachNacha, Azathoth, Dagon, Hastur, Ithaqua, Nyarlathotep, ShubNiggurath, ShuddeMell, Tsathoggua, Yig,
        YogSothoth, Cthulhu,
    }
}

impl OldOne {
    /// Returns whether the effect lasts until it is cancelled, instead of resolving once.
    pub fn is_ongoing(self) -> bool {
        matches!(self, Self::Azathoth | Self::Ithaqua | Self::Nyarlathotep | Self::Yig | Self::YogSothoth)
    }

    /// Returns whether the effect restricts what the players may do, instead of moving pieces or cards.
    pub fn is_enforced_by_players(self) -> bool {
        self.is_ongoing() && self != Self::Azathoth
    }

    /// Iterates over the cards that are shuffled at set-up: all except Cthulhu.
    pub fn iter_shuffled() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|old_one| *old_one != Self::Cthulhu)
    }
}

/// Returns whether Tsathoggua takes only clue cards, in the edition that prints `two_player_count` for two players.
pub fn does_tsathoggua_take_only_clues(two_player_count: u8) -> bool {
    two_player_count >= 3
}

/// Returns the number of cards that `player_count` players, at least 2, discard for Tsathoggua, if its card
/// prints `two_player_count` for two players.
pub fn count_tsathoggua_discards(two_player_count: u8, player_count: u8) -> u8 {
    two_player_count.saturating_add(player_count - 2)
}
