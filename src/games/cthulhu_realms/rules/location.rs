//! A Location in play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

named_enum! {
    /// The shields that a Location card prints.
    LocationKind {
        /// Shields nothing.
        Plain,
        /// Shields its owner.
        Sanctum,
        /// Shields its owner's Locations that are not a Nexus.
        Nexus,
        /// Both a Sanctum and a Nexus.
        Both,
    }
}

/// A Location card in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// Its shields.
    pub kind: LocationKind,
    /// The printed sanity, at most 20.
    pub sanity: u8,
    /// The loss dealt to it this turn. Always less than `sanity`.
    pub damage: u8,
}

impl Location {
    const MAX_SANITY: u8 = 20;

    /// Creates a Location with no damage.
    pub const fn new(kind: LocationKind, sanity: u8) -> Self {
        Self { kind, sanity, damage: 0 }
    }

    /// Returns the loss that would destroy it now.
    pub fn get_remaining_sanity(&self) -> u32 {
        self.sanity.saturating_sub(self.damage).into()
    }

    /// Returns the values of `sanity` that are valid with the current `damage`.
    pub fn get_sanity_range(&self) -> RangeInclusive<u8> {
        self.damage.saturating_add(1)..=Self::MAX_SANITY
    }

    /// Returns the values of `damage` that are valid with the current `sanity`, which must be valid.
    pub fn get_damage_range(&self) -> RangeInclusive<u8> {
        0..=self.sanity - 1
    }

    /// Returns whether it is a Sanctum or a Nexus.
    pub fn is_shield(&self) -> bool {
        self.kind != LocationKind::Plain
    }

    pub(super) fn is_sanctum(&self) -> bool {
        matches!(self.kind, LocationKind::Sanctum | LocationKind::Both)
    }

    pub(super) fn is_nexus(&self) -> bool {
        matches!(self.kind, LocationKind::Nexus | LocationKind::Both)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.get_sanity_range().contains(&self.sanity)
    }
}
