//! The reasons for rejecting an action, a set-up or a state.

use crate::engine::named_enum;

named_enum! {
    /// The violated rule. Its name completes the message id `cla-error-`.
    RuleError {
        /// The current prompt does not accept the action.
        ActionUnavailable,
        /// A value is out of range, or the state is inconsistent.
        InvalidState,
        /// The warband is empty, or has the wrong number of one kind of warrior.
        InvalidWarband,
        /// Too few figures remain for the Possessed.
        NoSpareFigure,
        /// The Gifts are too many, are repeated, or have no Redeemer.
        InvalidGifts,
        /// The items are too many, are repeated, or have a forbidden bearer.
        InvalidItems,
        /// The warband has more copies of an item than the box can hold.
        TooManyCopies,
        /// The deck has fewer advantage cards than requested.
        TooManyAdvantages,
        /// The cost of the warband differs from the bid.
        BidMismatch,
        /// Each of the attacker's figures has attacked in this phase.
        AlreadyAttacked,
        /// The attacker's CBT is 0.
        ZeroCombat,
        /// No enemy is in play.
        NoTarget,
        /// The dice do not meet the requirement of the space.
        DiceMismatch,
        /// The red space already holds dice.
        RedSpaceFilled,
        /// The scenario forbids the space.
        SpaceClosed,
        /// The purchase costs more threat points than the demons have.
        InsufficientThreat,
        /// The box has fewer troglodyte figures than requested.
        TooManyTroglodytes,
        /// Another demon is in play.
        DemonInPlay,
        /// The scenario allows no further demon.
        TooManyDemons,
    }
}
