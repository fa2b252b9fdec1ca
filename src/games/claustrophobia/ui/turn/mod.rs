//! The turn screen: a view of the current stage, above the report of the last step and the controls.

mod boards;
mod context;
mod controls;
mod counters;
mod destiny;
mod fight;
mod priorities;
mod reinforcements;
mod report;
mod screen;
mod tray;

pub(super) use self::{report::format_turn_announcement, screen::render_turn_screen};
