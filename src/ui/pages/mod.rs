//! The screens outside a game.

pub mod backup;
pub mod box_profile;
mod chart;
pub mod game;
mod history;
pub mod home;
mod import_preview;
mod links;
mod merge_preview;
pub mod new_game;
pub mod open_error;
pub mod reference;
pub mod review;
pub mod save;
mod save_entry;
pub mod saves;
pub mod settings;
mod storage_advice;
