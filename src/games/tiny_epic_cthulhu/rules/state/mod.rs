//! The state of a game, its actions, events and errors, and the queries and invariants over it.

pub mod action;
pub mod choice_kind;
pub mod error;
pub mod event;
pub mod game;
pub mod location;
mod preferences;
mod queries;
pub mod roll;
pub mod stream;
pub mod table;
pub mod task;
pub mod turn;
mod validation;
