//! The screens of "Just the wheel".

mod bare;
mod board;
mod chance_entry;
mod controls;
mod game_ui;
mod labels;
mod phrases;
mod questions;
mod sheet_address;
mod sheets;
mod steps;
mod turn;
mod value_prompts;
mod view;
mod wheel_form;
