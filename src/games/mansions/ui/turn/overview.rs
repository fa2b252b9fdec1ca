//! The party, the report of the last step, and the threats on the board.

use std::cmp::Reverse;

use super::{
    counts::{render_investigator_counts, render_threats},
    party::render_party,
};
use crate::{
    games::mansions::{
        rules::{Event, EventKind, Game, Task},
        ui::{
            table_session::get_table_session,
            text::{format_event, format_subject},
        },
    },
    ui::prelude::*,
};

/// The length, in characters, up to which the headline takes further events. It is about two lines on a phone.
const HEADLINE_LENGTH: usize = 72;

/// Renders the party, the report, the practice story and the threats.
pub(super) fn render_overview(session: SessionHandle<Game>, game: &Game) -> Element {
    let table = get_table_session::<Game>();
    let script_step = game.find_next_script_step().filter(|_| game.task == Task::Idle);
    let headline = format_headline(game, &session.get_new_events());
    let has_more_content = script_step.is_some() || !game.list_reminders().is_empty();
    rsx! {
        div { class: "dossier", {render_party(table, game)} {render_investigator_counts(table, game)} }
        div { class: "step-summary",
            {session.render_paged_report(headline, session.build_move_rows(), if has_more_content { 1 } else { 2 })}
            div { class: "backdrop", {render_icon("mom-facade")} {render_threats(table, game)} }
            if let Some(step) = script_step { p { class: "story", {t!("mom-story" / step.story_id)} } }
        }
    }
}

fn get_priority(kind: EventKind) -> u8 {
    match kind {
        EventKind::Eliminated | EventKind::LastPhase => 5,
        EventKind::Wounded | EventKind::Insane | EventKind::FireSpread | EventKind::Defeated => 4,
        EventKind::ActionSpent | EventKind::TurnEnded | EventKind::NoMonsters => 2,
        // `#moves` shows these.
        EventKind::Suffered | EventKind::SpentClues => 1,
        _ => 3,
    }
}

/// Returns the sentence of `event` with an investigator's short name, and without the counts that `#moves` shows.
fn format_short_event(game: &Game, event: &Event) -> String {
    let subject = format_subject(game, event);
    let seat = game.table.iter_seats().find(|(_, investigator)| investigator.card.name == subject);
    let name = seat.map_or(subject.as_str(), |(seat, _)| game.table.get_short_name(seat));
    match event.kind {
        EventKind::Wounded => t!("mom-headline-wounded", name = name),
        EventKind::Insane => t!("mom-headline-insane", name = name),
        _ => format_event(event, name),
    }
}

/// Returns the event with the highest priority and those others that fit, in their order.
pub fn format_headline(game: &Game, events: &[Event]) -> String {
    if events.is_empty() {
        return t!("mom-how-to-test", name = game.table.get_short_name(game.selected_seat));
    }
    let mut sentences: Vec<_> =
        events.iter().map(|event| format_short_event(game, event)).enumerate().collect();
    sentences.sort_by_key(|(index, _)| Reverse((get_priority(events[*index].kind), *index)));
    let mut length = 0;
    sentences.retain(|(_, sentence)| {
        let is_first = length == 0;
        length += sentence.chars().count();
        is_first || length <= HEADLINE_LENGTH
    });
    sentences.sort_by_key(|(index, _)| *index);
    sentences.into_iter().map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
}

/// Returns the last step's events and moves for a screen reader.
pub fn format_announcement(session: SessionHandle<Game>) -> String {
    let game = session.get_game();
    let events: String =
        session.get_new_events().iter().map(|event| game.format_event(event) + " ").collect();
    events + &format_moves(&session.build_move_rows())
}
