//! The actions that players and assistants share (pp. 12-17), one module for each.
//!
//! A `validate_` function is pure. The matching `start_` function requires that it succeeded.

pub mod banish;
pub mod collect;
pub mod dice;
pub mod movement;
pub mod payment;
pub mod seal;
pub mod town_action;
pub mod translate;
