//! One module for each game. No game imports another.

pub mod claustrophobia;
pub mod cthulhu_realms;
pub mod mansions;
pub mod pandemic;
pub mod tiny_epic_cthulhu;
