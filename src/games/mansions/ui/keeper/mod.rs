//! The Keeper's screens. They show the table through the screens that it has on its own.

mod audio;
mod dialog_controls;
mod dialog_text;
mod encounter_text;
mod game_ui;
mod labels;
mod loader;
mod map;
mod map_model;
mod new_game;
mod overlay;
mod package_store;
mod pieces;
mod rich_text;
mod scenario;
mod sheet;
mod sheets;
mod table_host;
mod turn;
