//! The pending work of a game.

use serde::{Deserialize, Serialize};

use super::{Harm, Roll, puzzle::PuzzleKind};
use crate::engine::{named_enum, stored_tuple};

named_enum! {
    /// The reason why a game ended. Its name is stored in the ending cause.
    Outcome {
        Completed,
        Failed,
        /// The investigator phase after an elimination has ended.
        OutOfTime,
        #[serde(rename = "all-fell")]
        #[strum(serialize = "all-fell")]
        AllEliminated,
    }
}

/// One investigator's attempt at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    #[serde(rename = "puzzle")]
    pub puzzle_index: u8,
    pub seat: u8,
    #[serde(rename = "moves")]
    pub moves_left: u8,
}

/// The work in progress, which determines the valid actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Nothing is pending.
    Idle,
    /// A skill test is in progress.
    Roll(Roll),
    /// The investigator at `seat` gains Wounded or Insane once the face-up cards are counted.
    #[serde(rename = "FaceUp", with = "stored_tuple::two")]
    GainCondition { seat: u8, harm: Harm },
    /// A puzzle's seed is being drawn. `attempt` starts once it is complete.
    #[serde(rename = "Deal", with = "stored_tuple::four")]
    GeneratePuzzle { kind: PuzzleKind, size: u8, attempt: Attempt, seed_bytes: Vec<u8> },
    /// A puzzle attempt is in progress.
    #[serde(rename = "Solve")]
    SolvePuzzle(Attempt),
    /// The game is suspended until the physical table is set up again.
    Packed,
    /// The game has ended.
    #[serde(rename = "Over")]
    GameOver(Outcome),
}
