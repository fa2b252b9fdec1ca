//! Validation errors.

/// The reason why an action or a state is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleError {
    /// The current stage does not accept this kind of action.
    WrongStage,
    /// The seat or the Location does not exist, or the player is eliminated.
    NoSuchTarget,
    /// The target is neither the active player nor a neighbour.
    NotNeighbour,
    /// An opponent's Sanctum prevents the sanity loss.
    ShieldedBySanctum,
    /// A Nexus prevents damage to this Location.
    ShieldedByNexus,
    /// There is no incoming loss to deal.
    NoIncomingLoss,
    /// The amount exceeds the unspent conjuring power.
    InsufficientPower,
    /// The player would exceed the maximum number of Locations.
    TooManyLocations,
    /// A name is too long, or two players have the same name.
    InvalidNames,
    /// Every player has 0 sanity.
    NobodySane,
    /// A value is out of range, or contradicts the rest of the state.
    InvalidValue,
}
