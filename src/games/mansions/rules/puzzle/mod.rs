//! The four puzzles. Each is generated from a seed, is solvable, and starts unsolved.

mod code;
mod instance;
mod lock;
mod lock_generator;
mod lock_layouts;
mod lock_solver;
mod picture;
mod rng;
mod tower;

pub use self::{
    code::{Code, GuessScore},
    instance::{Puzzle, PuzzleKind, PuzzleParameters},
    lock::{Bolt, Lock},
    lock_layouts::LockLayouts,
    picture::Picture,
    tower::Tower,
};
