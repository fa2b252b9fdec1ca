//! The text of the top bar and of the screen reader's announcement.

use super::{choices::format_question, sentence::format_step};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{EventKind, Game, Location, Task},
        ui::names,
    },
    ui::prelude::*,
};

/// Returns the top bar's title and subtitle.
pub fn format_status(game: &Game) -> (String, String) {
    if game.is_setting_up() {
        let title = if game.setup.is_practice { t!("practice") } else { t!("tec-rule-set-up") };
        return (title, names::format_location(game, Location::OldOne));
    }
    let mut seat = game.get_active_seat();
    let step = match game.get_current_task() {
        _ if game.is_in_wheel_phase() => t!("tec-status-wheel"),
        Task::BetweenTurns { .. } if game.turn.spin.is_none() => {
            seat = game.get_next_seat();
            t!("tec-before-spin")
        }
        Task::BetweenTurns { .. } => t!("tec-status-done"),
        _ if game.is_player(seat) => t!("tec-status-actions", count = game.turn.actions_left),
        _ => t!("tec-status-assistant"),
    };
    (names::format_character(game, seat), t!("tec-status", phase = game.table.phase.to_number(), step = step))
}

/// Returns the last step's spin and sentence, its moves and the next prompt. It is empty during set-up.
pub fn format_announcement(session: SessionHandle<Game>) -> String {
    let game = session.get_game();
    if game.is_setting_up() {
        return String::new();
    }
    let events = session.get_new_events();
    let spins = events.iter().filter(|event| matches!(event.kind, EventKind::Spun(_)));
    let spin: String = spins.map(|event| game.format_event(event) + " ").collect();
    let report =
        format!("{spin}{} {}", format_step(&game, &events), format_moves(&session.build_move_rows()));
    if game.get_outcome().is_some() {
        return report;
    }
    let (character, step) = format_status(&game);
    format!("{report}{character}, {step}. {}", format_question(&game))
}
