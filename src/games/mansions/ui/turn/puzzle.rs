//! The screen of a puzzle attempt.

use super::boards;
use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{Action, puzzle::Puzzle},
        ui::{
            controls::render_action_button, layout::render_stage, selection::use_selection,
            table_session::TableSession,
        },
    },
    ui::prelude::*,
};

/// The board, the moves left, and the buttons that add a move or end the attempt.
#[component]
pub(super) fn PuzzleScreen(session: TableSession) -> Element {
    let (game, selection) = (session.get_game(), use_selection(session.get_revision()));
    let (Some((attempt, puzzle)), Some(suggestion)) = (game.get_current_attempt(), session.suggest_action())
    else {
        return VNode::empty();
    };
    let is_solved = puzzle.is_solved();
    let legal_moves = if is_solved { Vec::new() } else { puzzle.list_moves() };
    let (board, guess_editor) = match puzzle {
        Puzzle::Code(code) => (
            boards::render_guesses(code),
            (!is_solved).then(|| boards::render_guess_editor(code, &selection)),
        ),
        Puzzle::Picture(picture) => {
            (boards::render_picture_board(session, picture, &legal_moves, &selection), None)
        }
        Puzzle::Tower(tower) => (boards::render_tower_board(session, tower, &legal_moves, &selection), None),
        Puzzle::Lock(lock) => (boards::render_lock_board(session, lock, &legal_moves, &selection), None),
    };
    let guess = Action::MakePuzzleMove(selection.value.clone());
    let (primary_button, shows_end_button) = if guess_editor.is_some() && game.validate_action(&guess).is_ok()
    {
        (session.render_primary(guess), true)
    } else if game.would_forfeit_puzzle_moves() && !session.is_practice() {
        // The primary button is disabled so that an accidental tap cannot end the attempt.
        (render_primary_button(t!("mom-your-move"), false, || ()), true)
    } else {
        (session.render_primary(suggestion.clone()), suggestion != Action::EndAttempt)
    };

    let investigator = &game.table[attempt.seat];
    let min_move_count = match puzzle {
        Puzzle::Lock(lock) => lock.min_move_count,
        Puzzle::Tower(tower) => tower.min_move_count,
        _ => 0,
    };
    let title = if is_solved {
        t!("mom-solved")
    } else {
        t!("mom-moves-left", name = game.table.get_short_name(attempt.seat), count = attempt.moves_left)
    };
    // The report takes the room of the instructions and the tip.
    let report = session.render_pending_report();
    let has_report = report.is_some();
    let scene = rsx! {
        div { class: "attempt",
            h2 { tabindex: -1, {title} }
            if !has_report && !is_solved { p { {t!("mom-how" / puzzle.get_kind(), count = min_move_count)} } }
        }
        div { class: if is_solved { "puzzle solved" } else { "puzzle" }, {board} }
    };
    let extra_move_buttons = [
        (Button::new(t!("mom-buy-move", count = investigator.clue_count)).icon("mom-clue"), true),
        (Button::new(t!("mom-action-gain-puzzle-move", flag = 0)), false),
    ]
    .map(|(button, costs_clue)| render_action_button(session, button, Action::GainPuzzleMove { costs_clue }));
    let end_button = shows_end_button.then(|| {
        render_action_button(session, Button::new(t!("mom-action-end-attempt", flag = 0)), Action::EndAttempt)
    });
    let controls = rsx! {
        if has_report { {report} } else { {session.render_reminders(Vec::new())} }
        {guess_editor}
        if !is_solved { div { class: "choices extra-moves", {extra_move_buttons.into_iter()} } }
        div { class: "footer", {end_button} {primary_button} }
    };
    render_stage(scene, controls)
}
