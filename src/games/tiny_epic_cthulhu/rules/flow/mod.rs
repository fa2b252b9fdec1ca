//! The state machine: the `GameRules` implementation, and the dispatch of actions and tasks to the rules.

mod box_edits;
mod chance;
mod corrections;
mod game_rules;
mod player_turn;
mod suggestion;
mod tasks;

pub use self::{
    corrections::update_components,
    game_rules::{build_result, format_tag},
    tasks::{list_options, run_task},
};
