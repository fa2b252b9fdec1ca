//! Claustrophobia (2009).

pub mod rules;
#[cfg(has_ui)]
mod ui;
