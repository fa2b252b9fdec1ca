//! The report of the last step, on pages that fit the smallest screen.

use super::sentence;
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{Game, TownId},
    games::tiny_epic_cthulhu::ui::names,
    ui::prelude::*,
};

// All lengths are in pixels, on a screen of 360 by 560 at the normal text size.
/// The height that the report shares with the controls above the main button.
const SHARED_HEIGHT: usize = 262;
const REPORT_WIDTH: usize = 350;
const TOTALS_WIDTH: usize = 100;
const MIN_ROW_HEIGHT: usize = 44;
const CHARACTER_WIDTH: usize = 8;
/// The number of characters beyond which a town's name takes a second line on the board.
const SHORT_NAME_LENGTH: usize = 15;

/// Renders the report above controls of `controls_height` pixels. In mid-turn it is empty unless Undo has left moves.
pub(super) fn render_report(session: SessionHandle<Game>, game: &Game, controls_height: usize) -> Element {
    let rows = session.build_move_rows();
    if rows.is_empty() && !game.is_settled() && session.format_rewind_intro().is_none() {
        return VNode::empty();
    }
    let text = sentence::format_step(game, &session.get_new_events());
    let has_long_name =
        TownId::ALL.iter().any(|town| names::format_town(game, *town).chars().count() > SHORT_NAME_LENGTH);
    let header_height = estimate_header_height(session.format_rewind_intro().as_ref(), &text);
    let height =
        SHARED_HEIGHT.saturating_sub(controls_height + header_height + if has_long_name { 42 } else { 0 });
    let row_heights: Vec<_> = rows.iter().map(estimate_row_height).collect();
    let is_fitting =
        |size: &usize| row_heights.chunks(*size).all(|page| page.iter().sum::<usize>() <= height);
    let page_size = (1..=rows.len()).rev().find(is_fitting).unwrap_or(1);
    session.render_paged_report(text, rows, page_size)
}

/// Leaves room for "Why?" and the pager, and after Undo for "Put back".
fn estimate_header_height(rewind_intro: Option<&String>, text: &str) -> usize {
    let (text, width) = rewind_intro.map_or((text, REPORT_WIDTH - 70), |intro| (intro, REPORT_WIDTH - 160));
    (20 * (estimate_width(text) + 90).div_ceil(width) + 4).max(MIN_ROW_HEIGHT)
}

fn estimate_row_height(row: &MoveRow) -> usize {
    let count_verbs = |sign| usize::from(row.chips.iter().any(|chip| chip.quantity.starts_with(sign)));
    let totals_width = (25 * row.totals.len()).min(TOTALS_WIDTH) + 10;
    let width = 30
        + estimate_width(&row.place)
        + 60 * (count_verbs('+') + count_verbs('−'))
        + row
            .chips
            .iter()
            .map(|chip| 29 + estimate_width(chip.quantity.trim_start_matches(['+', '−'])))
            .sum::<usize>()
        + estimate_width(&row.note);
    let line_count =
        width.div_ceil(REPORT_WIDTH - 50 - totals_width).max((25 * row.totals.len()).div_ceil(TOTALS_WIDTH));
    (24 * line_count + 2).max(MIN_ROW_HEIGHT)
}

fn estimate_width(text: &str) -> usize {
    CHARACTER_WIDTH * text.chars().count()
}
