//! The sheet of probabilities by pool size and difficulty.

use std::ops::RangeInclusive;

use crate::{games::mansions::rules::dice::compute_probability, ui::prelude::*};

const POOL_SIZES: RangeInclusive<u8> = 1..=8;
const DIFFICULTIES: RangeInclusive<u8> = 1..=4;

fn render_cell(pool_size: u8, difficulty: u8) -> Element {
    let format_with_clues =
        |clue_count| format_percent(compute_probability(pool_size, difficulty, clue_count));
    rsx! { b { {format_with_clues(0)} } br {} {format_with_clues(pool_size)} }
}

/// Renders the probability of passing with no Clue, and with a Clue for every die.
pub fn render_odds_table() -> Element {
    let headers = [t!("mom-dice")].into_iter().chain(DIFFICULTIES.map(|difficulty| format!("{difficulty}+")));
    let rows = POOL_SIZES.map(|pool_size| {
        (render_text(pool_size), DIFFICULTIES.map(|difficulty| render_cell(pool_size, difficulty)).collect())
    });
    render_all([
        render_hint(t!("mom-odds-about")),
        render_data_table(headers.collect(), rows.collect()),
        render_probability_note(true),
    ])
}
