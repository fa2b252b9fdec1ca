//! The interface that the puzzles share.

use serde::{Deserialize, Serialize};

use super::{Code, Lock, LockLayouts, Picture, Tower, rng::PuzzleRng};
use crate::engine::named_enum;

named_enum! {
    /// A type of puzzle.
    PuzzleKind { Code, Picture, Lock, Tower }
}

/// The parameters of one size of puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleParameters {
    Code { length: u8, symbol_count: u8 },
    Picture { column_count: u8, row_count: u8 },
    Lock { min_move_count: u8 },
    Tower { min_move_count: u8 },
}

impl PuzzleParameters {
    /// Returns the nearest parameters that can be generated.
    pub fn clamp_to_limits(self) -> Self {
        match self {
            Self::Code { length, symbol_count } => Self::Code {
                length: length.clamp(1, Code::MAX_LENGTH),
                symbol_count: symbol_count.clamp(1, Code::MAX_SYMBOL_COUNT),
            },
            Self::Picture { column_count, row_count } => {
                let row_count = row_count.clamp(1, Picture::MAX_SIDE_LENGTH);
                let min_column_count = if row_count == 1 { 2 } else { 1 };
                Self::Picture {
                    column_count: column_count.clamp(min_column_count, Picture::MAX_SIDE_LENGTH),
                    row_count,
                }
            }
            Self::Lock { min_move_count } => Self::Lock { min_move_count: min_move_count.clamp(2, 12) },
            Self::Tower { min_move_count } => {
                Self::Tower { min_move_count: min_move_count.clamp(1, Tower::MAX_MOVE_COUNT) }
            }
        }
    }
}

impl PuzzleKind {
    /// Returns the parameters of the zero-based `size`, which is capped at the largest size.
    pub fn get_parameters(self, size: u8) -> PuzzleParameters {
        let index = usize::from(size.min(Puzzle::SIZE_COUNT - 1));
        match self {
            Self::Code => {
                let (length, symbol_count) = [(3, 4), (4, 5), (4, 6), (5, 6)][index];
                PuzzleParameters::Code { length, symbol_count }
            }
            Self::Picture => {
                let (column_count, row_count) = [(3, 2), (3, 3), (4, 3), (4, 4)][index];
                PuzzleParameters::Picture { column_count, row_count }
            }
            Self::Lock => PuzzleParameters::Lock { min_move_count: [3, 5, 8, 12][index] },
            Self::Tower => PuzzleParameters::Tower { min_move_count: [3, 5, 7, 10][index] },
        }
    }
}

/// A puzzle with its progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Puzzle {
    Code(Code),
    Picture(Picture),
    Lock(Lock),
    Tower(Tower),
}

impl Puzzle {
    /// The number of sizes of each kind.
    pub const SIZE_COUNT: u8 = 4;

    /// Generates an unsolved puzzle. The same arguments give the same puzzle on every platform.
    pub fn generate(kind: PuzzleKind, size: u8, seed: u32, lock_layouts: LockLayouts) -> Self {
        Self::from_parameters(kind.get_parameters(size), seed, lock_layouts)
    }

    /// Like [`Self::generate`], for any `parameters` that [`PuzzleParameters::clamp_to_limits`] returns.
    pub fn from_parameters(parameters: PuzzleParameters, seed: u32, lock_layouts: LockLayouts) -> Self {
        let rng = &mut PuzzleRng::new(seed);
        match parameters {
            PuzzleParameters::Tower { min_move_count } => Self::Tower(Tower::generate(min_move_count, rng)),
            PuzzleParameters::Code { length, symbol_count } => {
                Self::Code(Code::generate(length, symbol_count, rng))
            }
            PuzzleParameters::Picture { column_count, row_count } => {
                Self::Picture(Picture::generate(column_count, row_count, rng))
            }
            PuzzleParameters::Lock { min_move_count } => {
                Self::Lock(Lock::generate(min_move_count, lock_layouts, rng))
            }
        }
    }

    /// Returns the type of this puzzle.
    pub fn get_kind(&self) -> PuzzleKind {
        match self {
            Self::Code(_) => PuzzleKind::Code,
            Self::Picture(_) => PuzzleKind::Picture,
            Self::Lock(_) => PuzzleKind::Lock,
            Self::Tower(_) => PuzzleKind::Tower,
        }
    }

    /// Returns the parameters of this puzzle's size.
    pub fn get_parameters(&self) -> PuzzleParameters {
        match self {
            Self::Code(code) => {
                PuzzleParameters::Code { length: code.secret.len() as u8, symbol_count: code.symbol_count }
            }
            Self::Picture(picture) => PuzzleParameters::Picture {
                column_count: picture.column_count,
                row_count: picture.count_rows(),
            },
            Self::Lock(lock) => PuzzleParameters::Lock { min_move_count: lock.min_move_count },
            Self::Tower(tower) => PuzzleParameters::Tower { min_move_count: tower.min_move_count },
        }
    }

    /// Returns whether the puzzle is in its solved state.
    pub fn is_solved(&self) -> bool {
        match self {
            Self::Code(code) => code.is_solved(),
            Self::Picture(picture) => picture.is_solved(),
            Self::Lock(lock) => lock.is_solved(),
            Self::Tower(tower) => tower.is_solved(),
        }
    }

    /// Returns whether the puzzle is well formed. Other methods may panic if it is not.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Code(code) => code.is_valid(),
            Self::Picture(picture) => picture.is_valid(),
            Self::Lock(lock) => lock.is_valid(),
            Self::Tower(tower) => tower.is_valid(),
        }
    }

    /// Returns every legal move, except that a code lists only the guesses that repeat one symbol.
    pub fn list_moves(&self) -> Vec<Vec<u8>> {
        match self {
            Self::Code(code) => code.list_uniform_guesses(),
            Self::Picture(picture) => picture.list_swaps(),
            Self::Lock(lock) => lock.list_slides(),
            Self::Tower(tower) => tower.list_moves(),
        }
    }

    /// Returns whether [`Self::apply_move`] accepts `puzzle_move`.
    pub fn is_legal_move(&self, puzzle_move: &[u8]) -> bool {
        match self {
            Self::Code(code) => code.is_valid_guess(puzzle_move),
            _ => self.list_moves().iter().any(|legal_move| legal_move == puzzle_move),
        }
    }

    /// Applies a legal move: a code's guess, a picture's `[cell, adjacent_cell]`, a lock's
    /// `[bolt_index, offset]`, or a tower's `[source_peg, target_peg]`.
    pub fn apply_move(&mut self, puzzle_move: &[u8]) {
        match (self, puzzle_move) {
            (Self::Code(code), _) => code.add_guess(puzzle_move),
            (Self::Picture(picture), &[source, target]) => picture.tiles.swap(source.into(), target.into()),
            (Self::Lock(lock), &[bolt_index, offset]) => lock.bolts[usize::from(bolt_index)].offset = offset,
            (Self::Tower(tower), &[source, target]) => tower.apply_move(source, target),
            _ => unreachable!("puzzle_move {puzzle_move:?} must have 2 elements"),
        }
    }

    /// Returns a move towards the solution, using only information that the player can see.
    pub fn suggest_move(&self) -> Option<Vec<u8>> {
        match self {
            Self::Code(code) => code.suggest_guess(),
            Self::Picture(picture) => picture.suggest_swap(),
            Self::Lock(lock) => lock.suggest_slide().map(Vec::from),
            Self::Tower(tower) => tower.suggest_move(),
        }
    }
}
