//! The Keeper, which runs a scenario package on the table of [`Game`](super::Game).

mod action;
mod action_validation;
mod choices;
mod dialog;
mod event;
pub mod format;
mod game_rules;
pub mod geometry;
pub mod library;
mod monster_type;
mod queries;
mod runner;
mod setup;
mod state;
mod state_validation;
pub mod stock;
mod test_detection;
mod text;
mod variables;

pub use self::{
    action::{KeeperAction, KeeperError, Weapon},
    dialog::{Dialog, DialogButton, EncounterDialog, EventDialog, TestResult},
    event::KeeperEvent,
    monster_type::MonsterType,
    runner::TraceEntry,
    setup::{create_practice_game, get_party_size_range, list_required_packs},
    state::{Keeper, QuestState, TrackedMonster},
    test_detection::detect_tests,
    text::TextContext,
    variables::Variables,
};
