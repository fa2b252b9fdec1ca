//! Which players and Locations the active player may affect.

use super::{Location, RuleError, Seat, Table};

impl Table {
    /// Checks that `seat` is sane, and is the active player or a neighbour.
    pub fn validate_target(&self, seat: Seat) -> Result<(), RuleError> {
        self.is_sane_seat(seat).ok_or(RuleError::NoSuchTarget)?;
        (seat == self.active_seat || self.is_neighbour(seat)).ok_or(RuleError::NotNeighbour)
    }

    /// Checks that the sanity of `seat` may change by `delta`. A Sanctum prevents only loss from an opponent.
    pub fn validate_sanity_change(&self, seat: Seat, delta: i32) -> Result<(), RuleError> {
        self.validate_target(seat)?;
        (delta >= 0 || seat == self.active_seat || !self[seat].is_shielded())
            .ok_or(RuleError::ShieldedBySanctum)
    }

    /// Returns the incoming loss that the Location of `seat` at `index` would take, if it may be damaged.
    pub fn compute_location_damage(&self, seat: Seat, index: u8) -> Result<u32, RuleError> {
        let location = self.get_target_location(seat, index)?;
        (!self[seat].is_location_shielded(&location)).ok_or(RuleError::ShieldedByNexus)?;
        (self[seat].incoming_loss > 0).ok_or(RuleError::NoIncomingLoss)?;
        Ok(self[seat].incoming_loss.min(location.get_remaining_sanity()))
    }

    /// Returns the Location of `seat` at `index`, if `seat` is a valid target.
    pub(super) fn get_target_location(&self, seat: Seat, index: u8) -> Result<Location, RuleError> {
        self.validate_target(seat)?;
        self[seat].locations.get(usize::from(index)).copied().ok_or(RuleError::NoSuchTarget)
    }

    /// Accepts any sane `seat`, because players often enter a Location only once it affects a later turn.
    pub(super) fn validate_new_location(&self, seat: Seat, location: Location) -> Result<(), RuleError> {
        self.is_sane_seat(seat).ok_or(RuleError::NoSuchTarget)?;
        location.is_valid().ok_or(RuleError::InvalidValue)?;
        self[seat].can_add_location().ok_or(RuleError::TooManyLocations)
    }
}
