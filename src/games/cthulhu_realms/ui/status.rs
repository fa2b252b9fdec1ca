//! The text of the top bar, and the announcement for screen readers.

use super::{moves, sentence::format_sentence, text};
use crate::{
    games::cthulhu_realms::rules::{Event, Game, Stage},
    ui::prelude::*,
};

/// Returns the title and the subtitle of the top bar.
pub(super) fn format_status(game: &Game) -> (String, String) {
    let title = match game.stage {
        Stage::ChoosingFirstPlayer | Stage::SettingUp => t!("cr-rule-set-up"),
        Stage::DrawingHand | Stage::Playing => text::format_player(game, game.table.active_seat),
        Stage::CountingCards | Stage::Over(_) => t!("game-over"),
    };
    let subtitle = match (game.turn_count, game.is_practice) {
        (0, true) => t!("practice"),
        (0, false) => t!("cr-player-count", count = game.table.players.len()),
        (turn_number, true) => t!("cr-turn-practice", number = turn_number),
        (turn_number, false) => t!("cr-turn", number = turn_number),
    };
    (title, subtitle)
}

/// Tells the last step with each sanity that it changed, or after a rewind every count, and then the cards to move.
pub(super) fn format_announcement(session: SessionHandle<Game>) -> String {
    let (before, game) = session.get_table_states();
    let (table, is_rewound) = (&game.table, session.format_rewind_intro().is_some());
    let mut sentences =
        Vec::from_iter((!is_rewound && game.turn_count > 0).then(|| format_sentence(session)));
    let seats =
        table.iter_seats().filter(|seat| is_rewound || table.compute_sanity_delta(&before.table, *seat) != 0);
    sentences.extend(
        seats.map(|seat| {
            t!("cr-change", name = text::format_player(&game, seat), by = table[seat].sanity) + "."
        }),
    );
    sentences.push(format_moves(&moves::list_move_rows(session)).trim_end().to_owned());
    if is_rewound && game.is_in_turn() {
        sentences.push(t!("cr-pools", loss = table.get_max_incoming_loss(), power = table.power));
    }
    for event in session.get_new_events() {
        let sentence = text::format_event(&game, event);
        let is_transition = matches!(
            event,
            Event::FirstPlayerChosen { .. } | Event::TurnStarted { .. } | Event::GameEnded(_)
        );
        if is_transition && !sentences.iter().any(|other| other.starts_with(&sentence)) {
            sentences.push(sentence);
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}
