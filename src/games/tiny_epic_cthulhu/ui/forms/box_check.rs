//! One screen for everything that a first game needs: the reported values, the towns' edges and the wheel.

use std::rc::Rc;

use super::{
    towns::{render_towns_form, render_track_fields},
    value::render_component_form,
};
use crate::{
    engine::BoxValue,
    games::tiny_epic_cthulhu::{
        rules::{Action, Colour, ComponentValue, Game, Stream, TownId, TownSide, Wheel, profile},
        ui::{pictures, values},
    },
    ui::prelude::*,
};

/// The part of the screen that is open for editing.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
enum Detail {
    /// The index of a reported value.
    Value(usize),
    TownTracks,
    /// The towns one by one, with names and tracks of their own.
    Towns,
}

/// Confirms the reported values of `game`. If it has no towns yet, five new sides are entered too.
#[component]
pub fn BoxCheck(game: Game, on_submit: EventHandler<Action>) -> Element {
    let reported = use_draft("reported", || game.list_unconfirmed_values(&get_box_profile::<Game>()));
    let side_count = if game.components.towns.is_empty() { TownId::COUNT } else { 0 };
    let sides = Binding::from_signal(use_draft("new-towns", || {
        vec![TownSide::from_reported_values(String::new()); side_count]
    }));
    let mut detail = use_draft("detail", || None);
    let cancel_button = Button::new(t!("cancel")).on_tap(move || detail.set(None));
    match detail() {
        Some(Detail::Value(index)) if index < reported.read().len() => {
            let value = reported.read()[index].clone();
            let save_value = move |value| {
                { reported }.write()[index] = value;
                { detail }.set(None);
            };
            return render_prompt_form(
                values::format_name(&value),
                render_component_form(value, t!("box-save"), Rc::new(save_value), cancel_button),
            );
        }
        Some(Detail::Towns) => {
            return render_prompt_form(
                t!("tec-ask-towns"),
                render_towns_form(&game, Rc::new(move |action| on_submit.call(action))),
            );
        }
        Some(Detail::Value(_) | Detail::TownTracks) | None => {}
    }

    let towns = profile::resolve_new_towns(&sides.value, &get_box_profile::<Game>());
    let is_valid = towns.iter().all(TownSide::is_valid) && reported.read().iter().all(BoxValue::is_valid);
    let is_practice = game.setup.is_practice;
    let submit = move |wheel: Option<Wheel>| {
        if !is_practice {
            store_box_values::<Game>(towns.iter().cloned().map(ComponentValue::Town).collect());
        }
        let values = reported().into_iter().chain(wheel.map(ComponentValue::Wheel)).collect();
        on_submit(Action::EnterValues { values, towns: towns.clone() });
    };
    let submit_even = submit.clone();
    let footer = if game.components.find_wheel().is_none() && !game.is_physical(Stream::Wheel) {
        let own_wheel =
            Button::new(t!("tec-check-own-wheel")).disabled(!is_valid).on_tap(move || submit(None));
        render_footer(
            vec![own_wheel],
            render_primary_button(t!("tec-check-even-wheel"), is_valid, move || {
                submit_even(Some(Wheel::Even))
            }),
        )
    } else {
        render_primary_button(t!("tec-action-enter-values"), is_valid, move || submit(None))
    };
    let render_value = |(index, value): (usize, &ComponentValue)| {
        render_value_button(values::format_name(value), values::render_value(value), move || {
            detail.set(Some(Detail::Value(index)))
        })
    };
    let value_buttons = render_all(reported.read().iter().enumerate().map(render_value));
    let body = rsx! {
        {render_hint(t!("tec-check-reported"))}
        div { class: "reported",
            if side_count > 0 { {render_town_tracks(&sides, detail)} }
            {value_buttons}
        }
        if side_count > 0 { {render_edges(&sides, move || detail.set(Some(Detail::Towns)))} }
        {footer}
    };
    render_prompt_form(t!("tec-check-box"), body)
}

fn render_value_button(name: String, value: Element, open_form: impl FnMut() + 'static) -> Element {
    Button::new(String::new())
        .named_content(rsx! { span { b { "{name}: " } {value} } {render_icon("fix")} })
        .on_tap(open_form)
}

fn render_edges(sides: &Binding<Vec<TownSide>>, open_towns_form: impl FnMut() + 'static) -> Element {
    let render_edge = |index: usize| {
        let edge = sides.project_field(move |sides| &mut sides[index].edge);
        let name = t!("tec-town-unnamed", number = index + 1);
        rsx! {
            div { class: "edge-entry",
                {render_icon(&format!("tec-position-{index}"))}
                {render_sequence_editor(&name, edge, &Colour::ALL, TownSide::MAX_EDGE_LENGTH, &pictures::create_colour_button)}
            }
        }
    };
    rsx! {
        {render_hint(t!("tec-check-edges"))}
        div { class: "edges", {(0..TownId::COUNT).map(render_edge)} }
        {Button::new(t!("tec-check-name-towns")).class("small").on_tap(open_towns_form)}
    }
}

/// The five sides share their capacities here.
fn render_town_tracks(sides: &Binding<Vec<TownSide>>, mut detail: Signal<Option<Detail>>) -> Element {
    let first = sides.project_value(sides.value[0].clone(), |sides, edited| {
        for side in sides {
            (side.madness_track, side.shambler_track) = (edited.madness_track, edited.shambler_track);
        }
    });
    if detail() == Some(Detail::TownTracks) {
        return render_track_fields(&first);
    }
    let text =
        t!("tec-check-tracks", madness = first.value.madness_track, shamblers = first.value.shambler_track);
    render_value_button(t!("tec-group-towns"), render_text(text), move || {
        detail.set(Some(Detail::TownTracks))
    })
}
