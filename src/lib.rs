//! Pnakotic: a phone companion for physical board games.
//!
//! Imports point one way: `app`, `games`, `ui`, `storage`, `device`, `engine`, `search`.
//! Data flows one way: tap → action → rules → events → journal → storage and screen.

// It is first because its macros are in scope only after it.
#[cfg(has_ui)]
#[macro_use]
pub mod ui;

#[cfg(has_ui)]
pub mod app;
pub mod device;
pub mod engine;
pub mod games;
pub mod search;
pub mod storage;
