//! Cthulhu Realms: sanity, the turn's pools and Locations, for two to four players.

pub mod rules;
#[cfg(has_ui)]
mod ui;
