//! The sanity die.

use crate::engine::named_enum;

named_enum! {
    /// A result of the sanity die.
    DieFace { Blank, Delusions, Psychosis, Paranoia }
}

impl DieFace {
    /// Returns the sanity that this result takes.
    pub(super) fn get_sanity_loss(self) -> u8 {
        match self {
            Self::Blank | Self::Paranoia => 0,
            Self::Delusions => 1,
            Self::Psychosis => 2,
        }
    }

    /// Returns how many of the die's six sides have this result.
    pub(super) fn count_sides(self) -> u32 {
        match self {
            Self::Blank | Self::Delusions => 2,
            Self::Psychosis | Self::Paranoia => 1,
        }
    }
}
