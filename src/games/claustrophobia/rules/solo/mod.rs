//! The solo demon player, a house rule. It reads only the public state and the players' answers.
//!
//! `turn` makes its decisions. `plans` lists the ways to place the dice, `forecast` scores a state from the odds of
//! its attacks, `survey` selects the questions that matter, and `priorities` ranks targets and directs movement.

mod forecast;
mod plans;
mod priorities;
mod survey;
mod turn;

pub use self::priorities::MovePriority;
