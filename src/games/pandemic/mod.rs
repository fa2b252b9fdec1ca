//! Pandemic: Reign of Cthulhu.

pub mod rules;
#[cfg(has_ui)]
mod ui;
