//! The fields of each kind of component value.

use super::{town_action::render_step_editor, towns::render_side_fields};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            AssistantStep, ByColour, Colour, ComponentValue, DieFaces, Investigator, Mat, MatSide,
            OldOneSide, Portals, Symbol, TownId, TownSide, Wheel,
        },
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// Renders the fields of `binding`. With `is_action_only`, a town side shows only its action.
pub(super) fn render_fields(binding: &Binding<ComponentValue>, is_action_only: bool) -> Element {
    macro_rules! project_variant {
        ($variant:ident, $content:expr) => {
            binding.project_value($content, |value, content| *value = ComponentValue::$variant(content))
        };
    }
    match binding.value.clone() {
        ComponentValue::Wheel(wheel) => render_wheel_fields(&project_variant!(Wheel, wheel)),
        ComponentValue::Mat(mat) => render_mat_fields(&project_variant!(Mat, mat)),
        ComponentValue::OldOne(side) => render_old_one_fields(&project_variant!(OldOne, side)),
        ComponentValue::Portals(portals) => render_portal_fields(&project_variant!(Portals, portals)),
        ComponentValue::Shamblers(counts) => render_shambler_fields(&project_variant!(Shamblers, counts)),
        ComponentValue::Town(side) => render_town_fields(&project_variant!(Town, side), is_action_only),
        ComponentValue::CollectIndex(index) => {
            render_collect_index_field(project_variant!(CollectIndex, index))
        }
        ComponentValue::Die(faces) => {
            let faces = binding.project_value(faces.to_values(), |value, faces| {
                *value = ComponentValue::Die(DieFaces::from_values(&faces))
            });
            rsx! { {render_hint(t!("tec-hint-die"))} {render_sequence_editor(&t!("tec-field-faces"), faces, &[0, 1, 2], 6, &pictures::create_die_button)} }
        }
        ComponentValue::Page(_)
        | ComponentValue::LastSetup(_)
        | ComponentValue::LastTowns(_)
        | ComponentValue::LastFacing(_)
        | ComponentValue::NewPages(_) => VNode::empty(),
    }
}

fn render_shambler_fields(counts: &Binding<ByColour<u8>>) -> Element {
    let render_count = |colour| {
        let icon = render_icon(&pictures::get_sprite("shambler", colour));
        render_stepper(
            &names::format_colour(colour),
            Some(icon),
            counts.project_field(move |counts| &mut counts[colour]),
            1..=13,
        )
    };
    rsx! { {render_hint(t!("tec-hint-shamblers"))} {Colour::ALL.into_iter().map(render_count)} }
}

fn render_town_fields(side: &Binding<TownSide>, is_action_only: bool) -> Element {
    let has_action = side.project_value(side.value.action.is_some(), |side, has_action| {
        side.action = has_action.then(Vec::new)
    });
    let steps = side
        .value
        .action
        .clone()
        .map(|steps| side.project_value(steps, |side, steps| side.action = Some(steps)));
    rsx! {
        if !is_action_only { {render_side_fields(side)} {render_switch(t!("tec-field-action"), has_action)} }
        {steps.map(render_step_editor)}
    }
}

fn render_collect_index_field(index: Binding<u8>) -> Element {
    let options: Vec<_> = (0..=AssistantStep::NUMBERED.len() as u8).collect();
    let create_button = |index: &u8| {
        let label = match usize::from(*index).checked_sub(1) {
            Some(previous_index) => t!(
                "tec-after-step",
                step = t!("tec-assistant-step" / AssistantStep::NUMBERED[previous_index])
            ),
            None => t!("tec-first-of-all"),
        };
        Button::new(label).class("half")
    };
    rsx! { {render_hint(t!("tec-hint-aid"))} {render_picker(&t!("tec-field-aid"), index, &options, &create_button)} }
}

fn render_wheel_fields(wheel: &Binding<Wheel>) -> Element {
    let is_even = wheel.project_value(wheel.value == Wheel::Even, |wheel, is_even| {
        *wheel = if is_even { Wheel::Even } else { Wheel::new_blank() }
    });
    let even_switch = render_switch(t!("tec-even-wheel"), is_even);
    let Wheel::Printed(edges) = wheel.value.clone() else {
        return rsx! { {even_switch} {render_hint(t!("tec-hint-even"))} };
    };
    let edges = wheel.project_value(edges, |wheel, edges| *wheel = Wheel::Printed(edges));
    let render_edge = |index: usize| {
        let symbols = edges.project_field(move |edges| &mut edges[index]);
        render_sequence_editor(
            &t!("tec-field-edge", number = index + 1),
            symbols,
            &Symbol::ALL,
            Wheel::MAX_EDGE_LENGTH,
            &pictures::create_symbol_button,
        )
    };
    rsx! {
        {even_switch}
        {render_hint(t!("tec-hint-wheel"))}
        p { class: "key", for symbol in Symbol::ALL { span { {render_icon(&pictures::get_sprite("symbol", symbol))} {t!("tec-symbol-does" / symbol)} } } }
        {(0..TownId::COUNT).map(render_edge)}
    }
}

fn render_mat_fields(mat: &Binding<Mat>) -> Element {
    let reported_ability = Some(mat.value.investigator);
    // The other abilities appear only after the player rejects the reported one.
    let abilities: Vec<_> = if mat.value.ability == reported_ability {
        vec![reported_ability, None]
    } else {
        Investigator::ALL.map(Some).into_iter().chain([None]).collect()
    };
    let create_button = |ability: &Option<Investigator>| {
        Button::new(ability.map_or_else(|| t!("tec-ability-other"), |ability| t!("tec-ability" / ability)))
            .class("wide")
    };
    rsx! {
        {render_hint(t!("tec-hint-mat"))}
        {render_sequence_editor(&t!("tec-field-rerolls"), mat.project_field(|mat| &mut mat.rerolls), &[0, 1, 2, 3], Mat::MAX_SPACES, &pictures::create_number_button)}
        {render_stepper(&t!("tec-field-chaos"), None, mat.project_field(|mat| &mut mat.chaos_track), Mat::CHAOS_CAPACITIES)}
        if mat.value.side == MatSide::Player { {render_picker(&t!("tec-field-ability"), mat.project_field(|mat| &mut mat.ability), &abilities, &create_button)} }
    }
}

fn render_old_one_fields(side: &Binding<OldOneSide>) -> Element {
    let draws = side.project_field(|side| &mut side.draws);
    rsx! {
        {render_hint(t!("tec-hint-reported"))}
        {render_sequence_editor(&t!("tec-field-draws"), draws, &[2, 3, 4, 5, 6, 7, 8], OldOneSide::MAX_SPACES, &pictures::create_number_button)}
        {render_hint(t!("tec-hint-draws", count = side.value.draws.len()))}
        {render_stepper(&t!("tec-field-energy"), None, side.project_field(|side| &mut side.energy_track), OldOneSide::ENERGY_CAPACITIES)}
    }
}

fn render_portal_fields(portals: &Binding<Portals>) -> Element {
    let unused_colours: Vec<_> =
        Colour::ALL.into_iter().filter(|colour| !portals.value.order.contains(colour)).collect();
    let render_number = |(colour, slot): (Colour, usize)| {
        render_stepper(
            &t!("tec-field-location", colour = names::format_colour(colour), location = slot),
            Some(render_icon(&pictures::get_sprite("mark", colour))),
            portals.project_field(move |portals| &mut portals.numbers[colour][slot]),
            Portals::SEAL_NUMBERS,
        )
    };
    rsx! {
        {render_sequence_editor(&t!("tec-field-order"), portals.project_field(|portals| &mut portals.order), &unused_colours, Colour::ALL.len(), &pictures::create_colour_button)}
        {render_hint(t!("tec-hint-reported"))}
        {Colour::ALL.into_iter().flat_map(|colour| [(colour, 0), (colour, 1)]).map(render_number)}
    }
}
