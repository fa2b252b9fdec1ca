//! The sentence and the moves since the players last updated the table.

use super::sentence::format_sentence;
use crate::{
    games::pandemic::rules::{Area, Game, Location},
    ui::prelude::*,
};

/// The number of characters that fit two lines of the sentence on the smallest screen, and with a page button.
const TWO_LINE_LENGTH: usize = 60;
const PAGED_TWO_LINE_LENGTH: usize = 46;

/// The text and the moves that the turn screen shows.
pub(super) struct Report {
    /// Empty after Undo or Redo, for which the frame has its own sentence.
    pub(super) sentence: String,
    pub(super) rows: Vec<MoveRow>,
    pub(super) changed_locations: Vec<Location>,
    is_rewinding: bool,
}

impl Report {
    /// Builds the report for `game`, which must be the current state of `session`.
    pub(super) fn new(session: SessionHandle<Game>, game: &Game) -> Self {
        let (before, after) = session.get_table_states();
        let difference = after.compute_difference_from(&before);
        let get_location =
            |(area, _): &(Area, _)| if let Area::Location(location) = area { Some(*location) } else { None };
        Self {
            sentence: format_sentence(game, &session.get_new_events()),
            rows: session.build_move_rows(),
            changed_locations: difference.piece_moves.iter().filter_map(get_location).collect(),
            is_rewinding: session.format_rewind_intro().is_some(),
        }
    }

    /// Returns the number of rows in each of `line_count` lines: two if they need the room and each is narrow.
    fn count_columns(&self, line_count: usize) -> usize {
        let is_narrow = |row: &MoveRow| row.chips.len() == 1 && row.note.is_empty();
        if self.rows.len() > line_count && self.rows.iter().all(is_narrow) { 2 } else { 1 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sentence.is_empty() && self.rows.is_empty() && !self.is_rewinding
    }

    /// Returns whether the rows need more than `line_count` lines.
    pub(super) fn is_paged(&self, line_count: usize) -> bool {
        self.rows.len() > line_count * self.count_columns(line_count)
    }

    /// Returns whether the sentence may take more than two lines, above `line_count` lines of moves.
    pub(super) fn has_long_sentence(&self, line_count: usize) -> bool {
        let max_length = if self.is_paged(line_count) { PAGED_TWO_LINE_LENGTH } else { TWO_LINE_LENGTH };
        self.is_rewinding || self.sentence.chars().count() > max_length
    }

    /// Renders every row, for a screen that scrolls, or nothing if the report is empty.
    pub(super) fn render_unpaged(&self, session: SessionHandle<Game>) -> Element {
        if self.is_empty() { VNode::empty() } else { self.render(session, self.rows.len()) }
    }

    /// Renders the sentence and `#moves`, on pages of `line_count` lines.
    pub(super) fn render(&self, session: SessionHandle<Game>, line_count: usize) -> Element {
        let column_count = self.count_columns(line_count);
        let page_size = line_count * column_count;
        let total_line_count = self.rows.len().div_ceil(column_count);
        rsx! {
            div { class: "contents columns-{column_count} lines-{total_line_count}",
                {session.render_paged_report(self.sentence.clone(), self.rows.clone(), page_size)}
            }
        }
    }
}
