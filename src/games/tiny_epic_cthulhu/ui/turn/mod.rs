//! The turn screen: the wheel among the five towns, the moves, and the controls.

mod autoplay;
mod board;
mod chance_entry;
mod choices;
mod component_prompt;
mod context;
mod corners;
mod mats;
mod report;
mod screen;
mod sentence;
mod set_up;
mod status;
mod tray;

pub use self::{
    screen::render_turn,
    sentence::{format_step, format_story},
    status::{format_announcement, format_status},
};
