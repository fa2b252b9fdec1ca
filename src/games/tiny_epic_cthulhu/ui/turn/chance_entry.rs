//! Entering the result of the physical wheel, bag or dice, from the outcomes of the prompt.

use super::choices::format_question;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Game, Spin, SpinField, Task},
        ui::{names, pictures},
    },
    ui::prelude::*,
};

pub(super) fn render_chance_entry(
    session: SessionHandle<Game>,
    game: &Game,
    outcomes: Vec<(Action, u32)>,
) -> Element {
    let (mut modelled_spins, mut buttons) = (Vec::new(), Vec::new());
    for (action, _) in outcomes {
        match action {
            Action::Spin(spin) => modelled_spins.push(spin),
            Action::Draw(tentacle) => {
                buttons.push(pictures::create_tentacle_button(tentacle).on_tap(session.bind_action(action)))
            }
            Action::Die(value) => {
                buttons.push(pictures::create_die_button(&value).on_tap(session.bind_action(action)))
            }
            _ => {}
        }
    }
    let entered_dice =
        if let Task::Roll(roll) = game.get_current_task() { roll.list_values() } else { Vec::new() };
    rsx! {
        div { class: "question real",
            h2 { tabindex: -1, {pictures::render_dice(&entered_dice)} span { {format_question(game)} } }
            if modelled_spins.is_empty() {
                div { class: "choices", {buttons.into_iter()} }
            } else {
                {render_keyed(session.get_revision(), rsx! { SpinEntry { session, modelled_spins } })}
            }
        }
    }
}

/// Asks for one field at a time until one spin is left. Options outside `modelled_spins` are muted, but accepted.
#[component]
fn SpinEntry(session: SessionHandle<Game>, modelled_spins: Vec<Spin>) -> Element {
    let mut narrowed_spins = use_signal(|| None::<Vec<Spin>>);
    let (game, candidates) = (session.get_game(), narrowed_spins().unwrap_or_else(SpinField::list_all_spins));
    let task = game.get_current_task();
    let Some(field) = SpinField::find_next(task, &candidates) else { return VNode::empty() };
    let render_option = |group: Vec<Spin>| {
        let spin = group[0];
        let button = match field {
            SpinField::Front => Button::new(names::format_town(&game, spin.front)),
            SpinField::Symbol => pictures::create_symbol_button(&spin.symbol),
            SpinField::Tail => {
                let town = names::format_town(&game, spin.tail);
                let content =
                    rsx! { {render_icon(&pictures::get_sprite("mark", spin.colour))} span { "{town}" } };
                Button::new(format!("{town}, {}", names::format_colour(spin.colour))).content(content)
            }
            SpinField::Colour => pictures::create_colour_button(&spin.colour),
        };
        let is_modelled = group.iter().any(|spin| modelled_spins.contains(spin));
        button.class(if is_modelled { "" } else { "unexpected" }).on_tap(move || {
            match SpinField::find_next(task, &group) {
                Some(_) => narrowed_spins.set(Some(group.clone())),
                None => _ = session.dispatch_action(Action::Spin(spin)),
            }
        })
    };
    rsx! {
        div { class: "step",
            p { role: "status", {t!("tec-read" / field)} }
            if narrowed_spins.read().is_some() { {Button::new(t!("tec-start-over")).class("small").on_tap(move || narrowed_spins.set(None))} }
        }
        div { class: "choices {<&str>::from(field)}", {field.group_spins(&candidates).into_iter().map(render_option)} }
    }
}
