//! The form for the town sides in play.

use std::rc::Rc;

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Colour, ComponentValue, Game, TownId, TownSide, profile},
        ui::{names, pictures, values},
    },
    ui::prelude::*,
};

/// Renders the form that chooses five town sides, clockwise.
pub fn render_towns_form(game: &Game, on_submit: Rc<dyn Fn(Action)>) -> Element {
    rsx! {
        TownsForm {
            current_sides: game.components.towns.clone(),
            is_practice: game.setup.is_practice,
            on_submit: move |sides| on_submit(Action::SetTowns(sides)),
        }
    }
}

/// Renders the fields of `side`, except its action.
pub(super) fn render_side_fields(side: &Binding<TownSide>) -> Element {
    rsx! {
        {render_text_field(&t!("tec-field-name"), side.project_field(|side| &mut side.name), TownSide::MAX_NAME_LENGTH)}
        {render_sequence_editor(&t!("tec-field-town-edge"), side.project_field(|side| &mut side.edge), &Colour::ALL, TownSide::MAX_EDGE_LENGTH, &pictures::create_colour_button)}
        {render_track_fields(side)}
    }
}

/// Renders the capacities of `side`.
pub(super) fn render_track_fields(side: &Binding<TownSide>) -> Element {
    rsx! {
        {render_stepper(&t!("tec-field-madness-track"), None, side.project_field(|side| &mut side.madness_track), TownSide::MADNESS_CAPACITIES)}
        {render_stepper(&t!("tec-field-shambler-track"), None, side.project_field(|side| &mut side.shambler_track), TownSide::SHAMBLER_CAPACITIES)}
    }
}

fn create_blank_side() -> TownSide {
    TownSide::from_reported_values(String::new())
}

#[component]
fn TownsForm(
    current_sides: Vec<TownSide>,
    is_practice: bool,
    on_submit: EventHandler<Vec<TownSide>>,
) -> Element {
    let mut chosen_sides = use_draft("towns", Vec::<TownSide>::new);
    let mut is_adding = use_draft("is-adding-town", || false);
    let mut new_side = use_draft("new-town", create_blank_side);
    let mut available_sides =
        profile::list_available_towns(&get_box_profile::<Game>(), &current_sides, is_practice);
    let last_sides = profile::find_last_towns(&get_box_profile::<Game>(), &available_sides);
    available_sides.retain(|side| chosen_sides.read().iter().all(|chosen| chosen.get_id() != side.get_id()));
    let chosen_count = chosen_sides.read().len();

    // With no side available, the form for a new one opens directly.
    if chosen_count < TownId::COUNT && (is_adding() || available_sides.is_empty()) {
        let (side, is_name_taken) = profile::resolve_town_side(
            new_side(),
            &create_blank_side(),
            &get_box_profile::<Game>(),
            &[chosen_sides(), current_sides].concat(),
        );
        let is_enabled = side.is_valid() && !is_name_taken;
        let add_side = move || {
            if !is_practice {
                store_box_values::<Game>(vec![ComponentValue::Town(side.clone())]);
            }
            if chosen_count + 1 == TownId::COUNT {
                // The step discards the drafts, so they must not change afterwards.
                return on_submit([chosen_sides(), vec![side.clone()]].concat());
            }
            chosen_sides.push(side.clone());
            new_side.set(create_blank_side());
            is_adding.set(false);
        };
        return rsx! {
            p { {t!("tec-hint-new-town", number = chosen_count + 1)} }
            {render_keyed(chosen_count, render_side_fields(&Binding::from_signal(new_side)))}
            if is_name_taken { {render_error(t!("tec-name-taken"))} }
            if !available_sides.is_empty() { {Button::new(t!("cancel")).on_tap(move || is_adding.set(false))} }
            {render_primary_button(t!("tec-add-town", number = chosen_count + 1), is_enabled, add_side)}
        };
    }
    let create_button = |side: &TownSide| {
        Button::new(names::format_town_side(side))
            .class("half")
            .content(rsx! { span { {names::format_town_side(side)} } small { {values::render_colour_marks(&side.edge)} } })
    };
    let (label, sides) = match last_sides.filter(|_| chosen_count == 0) {
        Some(sides) => (t!("tec-same-as-last-time"), sides),
        None => (t!("tec-action-set-towns"), chosen_sides()),
    };
    rsx! {
        {render_hint(t!("tec-hint-towns"))}
        if chosen_count == 0 && !sides.is_empty() { p { {t!("tec-last-towns", towns = join_with_commas(sides.iter().map(names::format_town_side)))} } }
        {render_sequence_editor(&t!("tec-field-towns", count = chosen_count), Binding::from_signal(chosen_sides), &available_sides, TownId::COUNT, &create_button)}
        {Button::new(t!("tec-new-town")).icon("plus").disabled(chosen_count == TownId::COUNT).on_tap(move || is_adding.set(true))}
        {render_primary_button(label, sides.len() == TownId::COUNT, move || on_submit(sides.clone()))}
    }
}
