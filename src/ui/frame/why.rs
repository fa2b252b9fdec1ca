//! "Why?" and the log: events as sentences, grouped under their rules.

use dioxus::prelude::*;

use super::{CommonSheet, SessionHandle, format_step_name};
use crate::{
    engine::LastOperation,
    ui::{
        GameUi,
        localization::format_message,
        widgets::{Button, render_icon, render_link},
    },
};

const LOG_PAGE_SIZE: usize = 15;

fn render_events<G: GameUi>(handle: SessionHandle<G>, events: &[G::Event]) -> Element {
    let game = handle.get_game();
    let sentences = events.iter().map(|event| (G::get_topic(event), game.format_event(event))).collect();
    render_by_topic(&handle.get_save_id(), G::PREFIX, sentences)
}

fn render_by_topic(save_id: &str, prefix: &str, mut sentences: Vec<(Option<&str>, String)>) -> Element {
    sentences.retain(|(_, sentence)| !sentence.is_empty());
    let render_heading = |topic: &str| {
        let name = format_message(&format!("{prefix}-rule-{topic}"), &[]);
        render_link(
            "rule",
            CommonSheet::Rules.to_address(save_id).join_path(topic),
            rsx! { span { {name} } {render_icon("rules")} },
        )
    };
    rsx! {
        if sentences.is_empty() { p { class: "muted", {t!("why-nothing")} } }
        ol { class: "why",
            for group in sentences.chunk_by(|left, right| left.0 == right.0) {
                li { {group[0].0.map(render_heading)} for (_, sentence) in group { p { "{sentence}" } } }
            }
        }
    }
}

/// Renders the events behind the current moves. After Undo, those are the events of the undone steps.
pub(super) fn render_why<G: GameUi>(handle: SessionHandle<G>) -> Element {
    let events = handle.with_session(|session| {
        match (session.journal().last_operation(), session.journal().current_index()) {
            (LastOperation::Undo(count), current) => (current + 1..=current + count)
                .flat_map(|index| session.get_step(index))
                .flat_map(|step| step.events)
                .collect(),
            _ => session.get_recent_events(),
        }
    });
    render_events(handle, &events)
}

/// Every step with its events, most recent first.
#[component]
pub(super) fn Log<G: GameUi>(handle: SessionHandle<G>) -> Element {
    let mut visible_count = use_signal(|| LOG_PAGE_SIZE);
    let current_index = handle.with_session(|session| session.journal().current_index());
    let render_step = |index| {
        let (name, step) =
            handle.with_session(|session| (format_step_name(session, index), session.get_step(index)));
        rsx! { h3 { "{index}. {name}" } {render_events(handle, &step.map(|step| step.events).unwrap_or_default())} }
    };
    rsx! {
        {(0..=current_index).rev().take(visible_count()).map(render_step)}
        if current_index >= visible_count() { {Button::new(t!("show-more")).on_tap(move || visible_count += LOG_PAGE_SIZE)} }
    }
}
