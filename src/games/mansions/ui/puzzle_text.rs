//! Localized descriptions of puzzles.

use crate::games::mansions::rules::{
    Game,
    puzzle::{Puzzle, PuzzleParameters},
};

/// Returns the label of the size that has `parameters`.
pub(super) fn format_size(parameters: PuzzleParameters) -> String {
    match parameters {
        PuzzleParameters::Code { length, symbol_count } => {
            t!("mom-size-code", first = length, second = symbol_count)
        }
        PuzzleParameters::Picture { column_count, row_count } => {
            t!("mom-size-picture", first = column_count, second = row_count)
        }
        PuzzleParameters::Lock { min_move_count } | PuzzleParameters::Tower { min_move_count } => {
            t!("mom-size-lock", second = min_move_count)
        }
    }
}

/// Returns the title and the details of `puzzle`, which is at `index`.
pub(super) fn describe_puzzle(game: &Game, index: u8, puzzle: &Puzzle) -> (String, String) {
    let (kind, origin) = (t!("mom-kind" / puzzle.get_kind()), game.get_puzzle_origin(index));
    let title = t!("mom-unsolved", kind = kind, number = origin.map_or(0, |origin| origin.number));
    let mut details = vec![format_size(puzzle.get_parameters())];
    if let Some(origin) = origin {
        details.push(t!("mom-skill" / origin.skill));
        details.push(t!("mom-begun", name = game.table.get_short_name(origin.seat), round = origin.round));
    }
    if let Puzzle::Code(code) = puzzle {
        details.push(t!("mom-guess-count", count = code.guesses.len()));
    }
    (title, details.join(" · "))
}
