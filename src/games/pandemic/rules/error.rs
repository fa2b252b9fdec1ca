//! The reasons for rejecting an action or a state.

/// The reason why an action or a state is invalid. Its kebab-case name completes a message id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleError {
    /// The current prompt does not accept the action.
    UnexpectedAction,
    /// The cost exceeds the remaining actions.
    InsufficientActions,
    /// This kind of movement does not reach the destination.
    NoRoute,
    AlreadyAtDestination,
    BlockedByIthaqua,
    BlockedByNyarlathotep,
    BlockedByYogSothoth,
    /// The active player's location has no figure of the kind to defeat.
    NoTarget,
    /// The active player's location has no open gate.
    NoOpenGate,
    /// The simulated hand of a practice game cannot seal a gate.
    InsufficientClues,
    /// The other investigator of a trade is not in the active player's location.
    NoTradePartner,
    AbilityUnavailable,
    RelicAlreadyPlayed,
    RelicHasNoTarget,
    /// The Warded Box is in effect.
    RollPrevented,
    /// The summoning card was already revealed in this set-up or summoning step.
    CardAlreadyRevealed,
    /// The player deck has fewer Evil Stirs cards than the reported draw.
    TooFewEvilStirs,
    GameOver,
    /// The board has more cultists or shoggoths than the game does.
    TooManyFigures,
    /// The state violates any other invariant.
    InvalidState,
}
