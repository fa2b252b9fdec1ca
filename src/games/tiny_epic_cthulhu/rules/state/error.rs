//! The reasons why an action or a state is invalid.

use crate::games::tiny_epic_cthulhu::rules::{Colour, Location, Tentacle};

/// The reason why an action or a state is invalid.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleError {
    /// The action does not answer the current prompt.
    UnexpectedAction,
    NoActions,
    NoChaos,
    /// The player must first leave the Great Old One's town.
    MustMove,
    AlreadyThere,
    TooFar {
        max_distance: u8,
    },
    BlockedByOldOne,
    NotInTown,
    NotInBag,
    TrackFull,
    /// A collect action must take from 1 to `max_count` tentacles.
    TooMany {
        max_count: u8,
    },
    NoShambler,
    TownUsed,
    NoPage,
    OutOfReach,
    CannotPay,
    PhaseOneOnly,
    PhaseTwoOnly,
    NotWithOldOne,
    Sealed,
    NoRune,
    /// The assistant can attempt no portal slot.
    NoPortal,
    /// A roll of "Just the wheel" must have from 1 to 3 dice.
    DiceCount,

    /// The table's count of this tentacle differs from the box's.
    TentacleCount(Tentacle),
    /// The towns hold more shamblers of this colour than the box.
    ShamblerCount(Colour),
    /// More page cards are in play than the box holds.
    PageCount,
    OverCapacity(Location),
    /// A portal is sealed with neither its own colour nor chaos.
    WrongSeal,
    SealInPhaseOne,
    /// The phase must be 2 if and only if the Necronomicon is complete.
    PhaseMismatch,
    /// A component value or the set-up is out of range.
    InvalidValue,
    /// The state is one that only a corrupted save can hold.
    CorruptState,
}
