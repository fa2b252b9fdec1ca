//! Mansions of Madness, second edition.

pub mod rules;
#[cfg(has_ui)]
mod ui;
