//! The entries of the rules reference, and the entry that explains each event.

use super::EventKind;

/// The ids of the reference entries, in reading order.
#[rustfmt::skip]
pub const TOPICS: &[&str] = &[
    "companion", "set-up", "golden-rules", "round", "investigator-phase", "action", "move", "explore",
    "search", "interact", "attack", "trade", "push", "steal", "special-action", "forfeit", "mythos-phase",
    "event-step", "monster-step", "horror-check", "investigator", "skills", "test", "negates", "clue", "harm",
    "wounded", "insane", "eliminated", "condition", "possession", "item", "spell", "cards", "monster",
    "evade", "puzzle", "code", "picture", "lock", "feature", "fire", "darkness", "barricade",
    "secret-passage", "board", "edges", "range", "movement", "tokens", "app", "winning", "packing",
];

impl EventKind {
    /// Returns the one of [`TOPICS`] that explains this event, or `None` for a correction.
    pub fn get_topic(self) -> Option<&'static str> {
        Some(match self {
            Self::ActionSpent | Self::TurnEnded => "investigator-phase",
            Self::RoundStarted => "round",
            Self::EventStep => "event-step",
            Self::MonsterStep => "monster-step",
            Self::HorrorStep | Self::NoMonsters => "horror-check",
            Self::Suffered | Self::Flipped | Self::Healed => "harm",
            Self::ConditionChanged => "condition",
            Self::DarknessChanged => "darkness",
            Self::Gained | Self::Transferred | Self::Discarded => "possession",
            Self::Wounded => "wounded",
            Self::Insane => "insane",
            Self::Eliminated | Self::LastPhase => "eliminated",
            Self::GameEnded => "winning",
            Self::Rolled
            | Self::MonsterRolled
            | Self::Rerolled
            | Self::Converted
            | Self::Passed
            | Self::Failed
            | Self::Resisted
            | Self::Tallied => "test",
            Self::CluesChanged | Self::SpentClues => "clue",
            Self::Negated => "negates",
            Self::Pushed | Self::NotPushed => "push",
            Self::Stole => "steal",
            Self::BarricadeMoved | Self::BarricadeBroken | Self::BarricadeHeld => "barricade",
            Self::InFireChanged
            | Self::ExtinguishTested
            | Self::FireExtinguished
            | Self::FirePlaced
            | Self::FireSpread
            | Self::Burned
            | Self::MonsterBurned => "fire",
            Self::Spawned | Self::MonsterDamaged | Self::Defeated => "monster",
            Self::AttemptStarted | Self::Stacked | Self::Solved | Self::PuzzleSuspended => "puzzle",
            Self::Guessed => "code",
            Self::Swapped => "picture",
            Self::Slid => "lock",
            Self::Packed => "packing",
            Self::Corrected => return None,
        })
    }
}
