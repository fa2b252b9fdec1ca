//! The reasons why an action or a state is invalid.

use crate::engine::named_enum;

named_enum! {
    /// The reason why an action or a state is invalid.
    RuleError {
        /// The pending task or the phase does not accept the action.
        UnexpectedAction,
        /// An index, a count or a text is out of range.
        InvalidValue,
        Eliminated,
        NoActions,
        NoClues,
        /// Darkness forbids spending Clues.
        Darkness,
        /// There is no Damage or Horror card with the required side up.
        NoCard,
        NoFire,
        AlreadyOnFire,
        /// The puzzle attempt has no move left.
        NoMoves,
        /// The state holds the maximum number of Clues, possessions, monsters or puzzles.
        CapacityExceeded,
        /// Damage or Horror reaches its limit with no condition pending, or the reverse.
        HarmLimitMismatch,
        /// Two monsters have the same ID token.
        DuplicateToken,
    }
}
