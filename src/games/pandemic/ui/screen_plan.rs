//! The division of the smallest screen between the map and the moves. The style sheet shows more on a larger one.

use super::report::Report;
use crate::games::pandemic::rules::{Action, Game};

/// The number of lines of moves that fit beside the map, and in its place.
const LINE_COUNT_WITH_MAP: usize = 2;
const LINE_COUNT_WITHOUT_MAP: usize = 4;
/// The lines that fit in place of the map, the tray and the team of a tracked game.
const LINE_COUNT_AT_PAUSE: usize = 6;
/// With more buttons than this, a question that is not answered on the map takes its place.
const MAX_BUTTON_COUNT_WITH_MAP: usize = 2;

pub(super) struct ScreenPlan {
    pub(super) needs_map: bool,
    /// The number of lines on one page of moves.
    pub(super) line_count: usize,
}

impl ScreenPlan {
    /// Plans the screen while no effect is in progress.
    pub(super) fn for_turn(game: &Game, report: &Report) -> Self {
        // The tray, which is as high as one line, is absent after the actions.
        let paused_line_count = LINE_COUNT_WITH_MAP + 1;
        let (needs_map, line_count) = if game.setup.is_summoning_only {
            (false, LINE_COUNT_WITHOUT_MAP)
        } else if game.is_taking_actions() {
            (true, LINE_COUNT_WITH_MAP)
        } else if report.is_paged(paused_line_count) {
            (false, LINE_COUNT_AT_PAUSE)
        } else {
            (true, paused_line_count)
        };
        Self { needs_map, line_count }
    }

    /// Plans the screen for a question that has a button for each of `buttons`.
    pub(super) fn for_question(game: &Game, asks_for_location: bool, buttons: &[Action]) -> Self {
        let is_roll = matches!(buttons.first(), Some(Action::RollDie(_)));
        let fits_one_line = is_roll || buttons.len() <= MAX_BUTTON_COUNT_WITH_MAP;
        let needs_map = asks_for_location || (fits_one_line && !game.setup.is_summoning_only);
        // A choice has a primary button, so its other buttons take one line.
        let has_extra_line = !buttons.is_empty() && !is_roll;
        let line_count = if needs_map {
            LINE_COUNT_WITH_MAP - usize::from(has_extra_line)
        } else {
            LINE_COUNT_WITHOUT_MAP
        };
        Self { needs_map, line_count }
    }
}
