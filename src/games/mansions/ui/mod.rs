//! The screens of Mansions of Madness. They query the rules and contain none.

mod action_text;
mod box_sync;
mod controls;
mod dice;
mod forms;
mod game_sheet;
mod game_ui;
mod keeper;
mod layout;
mod lone_test;
mod moves;
mod new_game;
mod puzzle_text;
mod selection;
mod sheets;
mod story;
mod table;
mod table_session;
mod test_fields;
mod text;
mod text_field;
mod turn;
