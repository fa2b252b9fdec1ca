//! The screens of Tiny Epic Cthulhu. They get every legal action from the rules and hold no rule.

mod coach;
mod deal_layout;
mod dial;
mod forms;
mod game_ui;
mod labels;
mod messages;
mod move_rows;
mod names;
mod new_game;
mod pictures;
mod reminder_card;
mod sheet_address;
mod sheets;
mod spinner;
mod table_view;
mod turn;
mod values;
