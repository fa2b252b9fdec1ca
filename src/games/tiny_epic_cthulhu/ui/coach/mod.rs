//! The coach's screens: the suggestion and its reason, its sheet, and its part of Look back.

mod estimate;
mod reason;
mod review;
mod sheet;
mod suggestion;

pub use self::{
    review::analyze_game,
    sheet::render_coach_sheet,
    suggestion::{Suggestion, use_suggestion},
};
