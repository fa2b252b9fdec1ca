//! The turn screen: the players' panels, around the controls, which face the active player.

use super::{
    facing::get_facing_class, keypad::Keypad, moves, player_panel::render_player_panel, reminders,
    sentence::format_sentence, sheet::GameSheet,
};
use crate::{
    games::cthulhu_realms::rules::{Action, CardMove, Game},
    ui::prelude::*,
};

/// The rows of Locations that fit side by side above the keypad.
const LOCATION_PAGE_SIZE: usize = 2;
/// The rows that fit in place of the keypad. One elimination has this many.
const LAYOUT_PAGE_SIZE: usize = 4;
/// The rows that fit in place of the keypad and the panels. Two eliminations at once have this many.
const ELIMINATION_PAGE_SIZE: usize = 8;

/// Renders the turn of `game`. The panels show sanity changes relative to `before`.
pub(super) fn render_turn(session: SessionHandle<Game>, game: &Game, before: &Game) -> Element {
    rsx! {
        div { class: "seats seats-{game.table.players.len()}",
            for seat in game.table.iter_seats() { {render_player_panel(session, game, before, seat)} }
            Controls { session }
        }
    }
}

/// The report, the keypad and the main button. The moves that reverse an elimination replace the keypad.
#[component]
fn Controls(session: SessionHandle<Game>) -> Element {
    let mut keypad_revision = use_signal(|| None);
    let (game, revision) = (session.get_game(), session.get_revision());
    let has_layout_change = moves::list_card_moves(session).iter().any(CardMove::is_layout_change);
    let is_keypad_hidden = has_layout_change && keypad_revision() != Some(revision);
    let rows = moves::list_move_rows(session);
    let (class, page_size) = match (has_layout_change, is_keypad_hidden) {
        (false, _) => ("location-moves", LOCATION_PAGE_SIZE),
        (true, false) => ("", 1),
        // The pager leaves less width for the sentence, which then takes the height of a row.
        (true, true) => ("", LAYOUT_PAGE_SIZE - usize::from(rows.len() > LAYOUT_PAGE_SIZE)),
    };
    // A row of moves takes the position of the reminder, so that no control moves between taps.
    let reminder = reminders::create_reminder_link(&game).filter(|_| rows.is_empty());
    let deal_button = Button::new(t!("cr-deal-now")).dimmed(!game.table.has_incoming_loss());
    rsx! {
        div { class: "controls {class} {get_facing_class(&game, game.table.active_seat)}",
            {render_keyed(page_size, session.render_paged_report(format_sentence(session), rows, page_size))}
            {render_reminders(session, Vec::from_iter(reminder))}
            if !is_keypad_hidden { {render_keyed(game.turn_count, rsx! { Keypad { session } })} }
            div { class: "footer",
                if is_keypad_hidden {
                    {Button::new(t!("cr-show-keypad")).on_tap(move || keypad_revision.set(Some(revision)))}
                } else {
                    {deal_button.on_tap(session.bind_action(Action::DealLoss))}
                }
                {session.render_primary(Action::EndTurn)}
            }
        }
    }
}

/// Renders the cards to return to the box and the rows to lay out, after an elimination that does not end the game.
pub(super) fn render_elimination(session: SessionHandle<Game>, game: &Game) -> Element {
    let report = session.render_paged_report(
        format_sentence(session),
        moves::list_move_rows(session),
        ELIMINATION_PAGE_SIZE,
    );
    rsx! {
        div { class: "controls elimination {get_facing_class(game, game.table.active_seat)}",
            div { class: "elimination-emblem", {render_icon("cr-madness")} }
            {report}
            div { class: "footer",
                {Button::new(t!("cr-sheet-empty-deck")).on_tap(session.bind_sheet(GameSheet::EmptyDeck))}
                {session.render_primary(Action::ConfirmLayout)}
            }
        }
    }
}
