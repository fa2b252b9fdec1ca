//! The screen of a game in progress, around whatever the game renders.

mod common_sheet;
mod controls;
mod count_editor;
mod dispatch;
mod dyn_session;
mod end_screen;
mod erased_handle;
mod handle;
mod input_lock;
mod layout;
mod loader;
mod reminders;
mod report;
mod rewind;
mod sheets;
mod values;
mod why;

pub use self::{
    common_sheet::CommonSheet,
    dyn_session::DynSession,
    end_screen::render_end_screen,
    handle::{SessionHandle, provide_session},
    input_lock::InputLock,
    layout::render_save_warning,
    loader::SessionScreen,
    reminders::{ReminderLink, render_reminders},
    rewind::format_step_name,
    sheets::render_sheet,
};
