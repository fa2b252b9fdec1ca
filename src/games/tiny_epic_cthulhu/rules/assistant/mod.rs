//! Assistants: their automatic turn, and the actions that a player buys for them (pp. 19-20).

mod orders;
mod targets;
mod turn;

pub use self::{
    orders::{apply_order, validate_order},
    turn::resolve_step,
};
