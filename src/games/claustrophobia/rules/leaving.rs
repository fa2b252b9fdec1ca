//! The blocking and capacity rules, which decide whether a figure may leave its tile.

use super::{Fighter, Game, Talent, Tile};
use crate::engine::named_enum;

/// A proposed move, with the positions that the game state does not hold.
#[derive(Clone, Debug, PartialEq)]
pub struct LeaveQuery {
    /// The fighter whose figure moves.
    pub mover: Fighter,
    /// One entry for each other figure on the tile, of either side.
    pub other_figures: Vec<Fighter>,
    /// The number of one side's figures that the destination can hold.
    pub destination_capacity: u8,
    /// The number of figures of the mover's side on the destination.
    pub destination_ally_count: u8,
    /// Whether the move is from one hole to another.
    pub is_through_hole: bool,
    /// Whether the destination is the scenario's Exit or Pentacle Room.
    pub is_into_room: bool,
}

impl LeaveQuery {
    /// Creates a query in which `mover` is alone and moves to an empty ordinary tunnel.
    pub fn new(mover: Fighter) -> Self {
        Self {
            mover,
            other_figures: Vec::new(),
            destination_capacity: Tile::CAPACITIES[1],
            destination_ally_count: 0,
            is_through_hole: false,
            is_into_room: false,
        }
    }

    /// Sets `mover` and removes its figures from `other_figures`.
    pub fn set_mover(&mut self, mover: Fighter) {
        self.set_figure_count(mover, 0);
        self.mover = mover;
    }

    /// Returns the number of entries of `fighter` in `other_figures`.
    pub fn count_figures(&self, fighter: Fighter) -> usize {
        self.other_figures.iter().filter(|other| **other == fighter).count()
    }

    /// Sets the number of entries of `fighter` in `other_figures` to `count`.
    pub fn set_figure_count(&mut self, fighter: Fighter, count: usize) {
        self.other_figures.retain(|other| *other != fighter);
        self.other_figures.extend(std::iter::repeat_n(fighter, count));
    }

    /// Returns whether the mover may use holes.
    pub fn can_use_hole(&self) -> bool {
        self.mover.is_troglodyte()
    }
}

named_enum! {
    /// The result of a [`LeaveQuery`]. Its name completes the message id `cla-verdict-`.
    LeaveVerdict {
        /// Allowed: the mover's side is not outnumbered.
        Unblocked,
        /// Allowed: Elusive ignores blocking.
        Elusive,
        /// Allowed: nothing blocks a hole.
        ThroughHole,
        /// Forbidden: MVT is 0.
        ZeroMovement,
        /// Forbidden: the scenario or its demon closes the destination to the mover.
        Barred,
        /// Forbidden: the destination is at capacity.
        DestinationFull,
        /// Forbidden: the mover's side is outnumbered.
        Blocked,
        /// Forbidden by an Impressive enemy.
        ImpressiveEnemy,
        /// Forbidden: Impressive cancels Elusive, and the mover's side is outnumbered.
        ElusiveCancelled,
    }
}

impl LeaveVerdict {
    /// Returns whether the figure may leave.
    pub fn is_allowed(self) -> bool {
        matches!(self, Self::Unblocked | Self::Elusive | Self::ThroughHole)
    }
}

impl Game {
    /// Returns the maximum number of other figures of `fighter` that can share a tile with `mover`.
    pub fn count_max_figures_beside(&self, mover: Fighter, fighter: Fighter) -> u8 {
        self.count_figures(fighter).min(Tile::MAX_CAPACITY).saturating_sub((fighter == mover).into())
    }

    /// Returns whether the move in `query` is allowed, with the deciding rule.
    pub fn evaluate_leave_query(&self, query: &LeaveQuery) -> LeaveVerdict {
        let enemies: Vec<_> =
            query.other_figures.iter().filter(|other| other.is_enemy_of(query.mover)).collect();
        let is_outnumbered = enemies.len() > 1 + query.other_figures.len() - enemies.len();
        let has_impressive_enemy = enemies.iter().any(|enemy| self.has_talent(**enemy, Talent::Impressive));
        match (self.has_talent(query.mover, Talent::Elusive), has_impressive_enemy) {
            _ if self.compute_stats(query.mover).movement == 0 => LeaveVerdict::ZeroMovement,
            _ if query.is_into_room && self.is_barred_from_room(query.mover) => LeaveVerdict::Barred,
            _ if query.destination_ally_count >= query.destination_capacity => LeaveVerdict::DestinationFull,
            _ if query.is_through_hole && query.can_use_hole() => LeaveVerdict::ThroughHole,
            (false, true) => LeaveVerdict::ImpressiveEnemy,
            _ if !is_outnumbered => LeaveVerdict::Unblocked,
            (true, false) => LeaveVerdict::Elusive,
            (true, true) => LeaveVerdict::ElusiveCancelled,
            (false, false) => LeaveVerdict::Blocked,
        }
    }
}
