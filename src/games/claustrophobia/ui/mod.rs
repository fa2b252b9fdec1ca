//! The screens of Claustrophobia. They get every legal action from the rules and hold no rule.

mod descriptions;
mod forms;
mod game_sheet;
mod game_ui;
mod labels;
mod layout;
mod moves;
mod new_game;
mod pictures;
mod sheets;
mod story;
mod table;
mod turn;
