//! `#moves`: one line for each step of the guide's report.

use super::{
    phrases::{Phrase, Picture, build_phrases},
    view::View,
};
use crate::{
    engine::LastOperation,
    games::tiny_epic_cthulhu::rules::spinner::{GuideAction, Note, SpinnerAction, Step, StepKind},
    ui::prelude::*,
};

/// Renders the current steps, or after Undo the steps to take back until the players confirm that.
pub fn render_report(view: View) -> Element {
    let undone_steps = list_undone_steps(view);
    let steps = if undone_steps.is_empty() { view.guide.split_steps().0 } else { &undone_steps };
    let has_sites = steps.iter().flat_map(|step| &step.notes).any(|note| note.get_site().is_some());
    // A player's draws and rolls accumulate, so the list is anchored at the latest.
    let is_growing = steps.iter().all(|step| matches!(step.kind, StepKind::Draw | StepKind::Roll));
    let label = if undone_steps.is_empty() { t!("jtw-steps") } else { t!("jtw-undone") };
    let report = rsx! {
        if !undone_steps.is_empty() {
            div { class: "take-back", p { {format_undo_heading(view, steps)} } {view.session.render_confirm_button()} }
        }
        div { class: if is_growing { "steps growing" } else { "steps" }, tabindex: 0, role: "group", aria_label: label,
            ul { id: "moves", for (index, step) in steps.iter().enumerate() { li { {render_badge(step.kind)} {render_step(view, &steps[..index], step)} } } }
        }
        if has_sites { p { class: "full-hint", {t!("jtw-full-hint")} } }
    };
    render_keyed(view.spinner.spin_count, report)
}

/// Returns the instruction to reverse `undone_steps`, with the Great Old One's restored town if they moved it.
fn format_undo_heading(view: View, undone_steps: &[Step]) -> String {
    let heading = t!("jtw-undone");
    if !undone_steps.iter().flat_map(|step| &step.notes).any(|note| matches!(note, Note::OldOneMoves(_))) {
        return heading;
    }
    let name = t!("tec-old-one" / view.guide.old_one);
    let town = view.format_town(view.guide.state().old_one);
    format!("{heading} {}", t!("jtw-old-one-returns", name = name, town = town))
}

fn list_undone_steps(view: View) -> Vec<Step> {
    view.session.with_session(|session| {
        let LastOperation::Undo(count) = session.journal().last_operation() else { return Vec::new() };
        let first_index = session.journal().current_index();
        let states: Vec<_> =
            (first_index..=first_index + count).flat_map(|index| session.get_game_at(index)).collect();
        states.array_windows().flat_map(|[previous, next]| next.list_new_steps(previous)).collect()
    })
}

fn render_badge(kind: StepKind) -> Element {
    if let Some(letter) = kind.to_letter() {
        return rsx! { b { class: "badge", "{letter}" } };
    }
    let sprite = match kind {
        StepKind::SetUp | StepKind::Draw => "tec-location-bag",
        StepKind::Move => "jtw-move",
        StepKind::Collect | StepKind::Payment => "tec-tentacle-any",
        StepKind::Seal => "tec-portal",
        StepKind::Translate => "tec-page-open",
        StepKind::Banish => "tec-shambler-any",
        StepKind::Roll => "jtw-dice",
        StepKind::PhaseTwo => "tec-flip",
        _ => "jtw-curse",
    };
    rsx! { span { class: "badge", {render_icon(sprite)} } }
}

/// Renders the phrases of `step`, which is listed after `previous_steps`.
pub fn render_step(view: View, previous_steps: &[Step], step: &Step) -> Element {
    rsx! {
        div { class: "phrases",
            if step.kind == StepKind::SetUp { p { class: "wide", {t!("jtw-set-up")} } }
            if step.kind == StepKind::Draw { p { {t!("jtw-drawn")} } }
            for phrase in build_phrases(view, previous_steps, step) { {render_phrase(view, phrase)} }
        }
    }
}

fn render_phrase(view: View, phrase: Phrase) -> Element {
    let class = match &phrase {
        Phrase { is_curse: true, .. } => "curse",
        Phrase { text, .. } if text.is_empty() => "pieces",
        _ => "",
    };
    let destination = if phrase.short_destination.is_empty() {
        rsx! { if !phrase.destination.is_empty() { span { class: "to", {render_icon("jtw-arrow")} b { "{phrase.destination}" } } } }
    } else {
        rsx! { b { role: "img", aria_label: phrase.destination, "{phrase.short_destination}" } }
    };
    rsx! {
        if phrase.starts_line { div { class: "line-break" } }
        p { class,
            {phrase.icon.as_deref().map(render_icon)}
            if !phrase.heading.is_empty() { em { "{phrase.heading} " } }
            for picture in phrase.pictures { {render_piece(view, picture)} }
            "{phrase.text}"
            {destination}
        }
    }
}

fn render_piece(view: View, Picture { sprite, name, site }: Picture) -> Element {
    let picture = render_picture(&sprite, &name);
    let Some(site) = site else { return picture };
    let button = Button::new(t!("jtw-full")).content(VNode::empty()).pressed(view.guide.is_full(site));
    rsx! { span { class: "site", {button.on_tap(view.session.bind_action(SpinnerAction::Guide(GuideAction::ToggleFull(site))))} {picture} } }
}

/// Returns the current steps as sentences.
pub fn format_steps(view: View) -> String {
    let (steps, later_steps) = view.guide.split_steps();
    let mut text = String::new();
    let steps = [steps, later_steps].concat();
    for (index, step) in steps.iter().enumerate() {
        text.extend(step.kind.to_letter().map(|letter| format!("{letter}: ")));
        text.extend(
            build_phrases(view, &steps[..index], step).iter().map(|phrase| phrase.format_sentence() + " "),
        );
    }
    text
}
