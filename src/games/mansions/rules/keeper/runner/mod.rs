//! Applies an action and runs the scenario up to its next prompt.

mod board;
mod context;
mod dispatch;
mod effects;
mod encounters;
mod items;
mod monsters;
mod phases;
mod puzzles;
mod scripts;

pub use self::context::TraceEntry;
