//! Optional counters for the conditions that prerequisites test.

use crate::engine::named_enum;

named_enum! {
    /// A colour or type of card in play, or something done this turn. The order indexes the stored counts.
    Mark { Yellow, Purple, Green, Black, Entity, Artifact, Location, Discarded, Abjured }
}

impl Mark {
    /// Returns `true` if this marks something done this turn, and `false` if it counts cards in play.
    pub fn is_flag(self) -> bool {
        matches!(self, Self::Discarded | Self::Abjured)
    }

    /// Returns 1 for a flag. Cards count up to 2, because a card never meets its own prerequisite.
    pub fn get_max_count(self) -> u8 {
        if self.is_flag() { 1 } else { 2 }
    }
}
