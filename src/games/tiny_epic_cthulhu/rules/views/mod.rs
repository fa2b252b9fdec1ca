//! Read-only views for the screens. None of them changes a game or sees its seed.

pub mod checklist;
pub mod correction_draft;
mod count_correction;
pub mod fairness;
pub mod move_lines;
mod moves;
pub mod odds;
pub mod page_moves;
pub mod profile;
pub mod progress;
pub mod reminders;
pub mod spin_entry;
pub mod step_summary;
pub mod story;
mod value_list;
