//! The data types of the rules. None of them depends on the game state as a whole.

pub(super) mod ability;
pub(super) mod action;
pub(super) mod attack;
pub(super) mod card;
pub(super) mod checklist;
pub(super) mod component;
pub(super) mod destiny_board;
pub(super) mod effect;
pub(super) mod error;
pub(super) mod event;
pub(super) mod fighter;
pub(super) mod modifier;
pub(super) mod scenario;
pub(super) mod setup;
pub(super) mod solo;
pub(super) mod stage;
pub(super) mod table;
pub(super) mod task;
pub(super) mod tile;
mod tuple_serde;
pub(super) mod warrior;
