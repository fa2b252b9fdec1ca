//! The skill of each unsolved puzzle, and the values that distinguish it from the others.

use serde::{Deserialize, Serialize};

use super::Skill;

/// The skill of a puzzle, and its first attempt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleOrigin {
    /// Starts at 1. It is unique among the unsolved puzzles, and stable when another is removed.
    pub number: u8,
    /// The skill that gives the moves of each attempt.
    pub skill: Skill,
    pub seat: u8,
    pub round: u16,
}
