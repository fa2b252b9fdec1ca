//! The sentence that tells the last step.

use super::text;
use crate::{
    games::cthulhu_realms::rules::{Event, Game},
    ui::prelude::*,
};

/// Tells the new events of `session`, and then the hand of a practice turn that they start.
pub(super) fn format_sentence(session: SessionHandle<Game>) -> String {
    let (game, events) = (session.get_game(), session.get_new_events());
    let hand_index = events.iter().position(|event| *event == Event::PracticeHandPlayed);
    let (step_events, hand_events) = events.split_at(hand_index.unwrap_or(events.len()));
    let sentence = format_eliminations(&game, step_events)
        .or_else(|| format_sanity_changes(&game, step_events))
        .or_else(|| step_events.iter().find_map(|event| format_other_event(&game, *event)))
        .unwrap_or_else(|| text::format_event(&game, Event::TurnStarted { seat: game.table.active_seat }));
    if hand_events.is_empty() { sentence } else { format!("{sentence} {}", format_hand(&game, hand_events)) }
}

fn format_eliminations(game: &Game, events: &[Event]) -> Option<String> {
    let find_seat =
        |event: &Event| if let Event::PlayerEliminated { seat } = event { Some(*seat) } else { None };
    let seats: Vec<_> = events.iter().filter_map(find_seat).collect();
    (!seats.is_empty())
        .then(|| t!("cr-eliminated", name = text::format_players(game, &seats), count = seats.len()))
}

/// Returns one clause for each player whose sanity changed, or whom a Sanctum shielded.
fn format_sanity_changes(game: &Game, events: &[Event]) -> Option<String> {
    let format_clause = |event: &Event| match *event {
        Event::SanityChanged { seat, before, after } => {
            let (name, count) = (text::format_player(game, seat), before.abs_diff(after));
            Some(if after < before {
                t!("cr-loses", name = name, count = count)
            } else {
                t!("cr-gains", name = name, count = count)
            })
        }
        Event::PlayerShielded { seat } => {
            Some(t!("cr-stays-shielded", name = text::format_player(game, seat)))
        }
        _ => None,
    };
    let clauses = join_with_commas(events.iter().filter_map(format_clause));
    (!clauses.is_empty()).then(|| clauses + ".")
}

fn format_other_event(game: &Game, event: Event) -> Option<String> {
    let name = text::format_player(game, game.table.active_seat);
    match event {
        Event::LossGathered { .. } => {
            Some(t!("cr-has-loss", name = name, count = game.table.get_max_incoming_loss()))
        }
        Event::PowerGained { .. } | Event::PowerSpent { .. } => {
            Some(t!("cr-has-power", name = name, count = game.table.power))
        }
        Event::LocationDestroyed { location, .. } => {
            Some(t!("cr-falls", location = text::format_location(location)))
        }
        Event::LocationAdded { .. } | Event::LocationDamaged { .. } | Event::TableCorrected => {
            Some(text::format_event(game, event))
        }
        _ => None,
    }
}

fn format_hand(game: &Game, events: &[Event]) -> String {
    let find_gain = |event: &Event| match event {
        Event::SanityChanged { before, after, .. } => after.checked_sub(*before),
        _ => None,
    };
    t!(
        "cr-hand-gives",
        loss = game.table.get_max_incoming_loss(),
        power = game.table.power,
        sanity = events.iter().find_map(find_gain).unwrap_or(0)
    )
}
