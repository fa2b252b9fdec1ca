//! Component values as text and pictures.

use super::{names, pictures};
use crate::{
    games::tiny_epic_cthulhu::rules::{
        AssistantStep, Colour, ComponentValue, StepCount, Symbol, TentacleFilter, TownStep, Wheel,
    },
    ui::prelude::*,
};

/// The maximum length, in characters, of a town's action in a reminder.
const MAX_SUMMARY_LENGTH: usize = 66;

/// Returns the name of the component that prints `value`.
pub fn format_name(value: &ComponentValue) -> String {
    match value {
        ComponentValue::Wheel(_) => t!("tec-value-wheel"),
        ComponentValue::Die(_) => t!("tec-value-die"),
        ComponentValue::Shamblers(_) => t!("tec-shamblers"),
        ComponentValue::Mat(mat) => {
            t!("tec-value-mat" / mat.side, name = t!("tec-investigator" / mat.investigator))
        }
        ComponentValue::OldOne(side) => {
            t!("tec-value-old-one", name = t!("tec-old-one" / side.old_one), phase = side.phase.to_number())
        }
        ComponentValue::Portals(portals) => {
            t!("tec-value-portals", name = t!("tec-old-one" / portals.old_one))
        }
        ComponentValue::Town(side) if side.get_label_key().is_empty() => t!("tec-value-town"),
        ComponentValue::Town(side) => names::format_town_side(side),
        ComponentValue::Page(_) => t!("tec-value-page"),
        ComponentValue::CollectIndex(_) => t!("tec-value-aid"),
        ComponentValue::LastSetup(_)
        | ComponentValue::LastTowns(_)
        | ComponentValue::LastFacing(_)
        | ComponentValue::NewPages(_) => {
            t!("tec-same-as-last-time")
        }
    }
}

/// Renders the mark of each of `colours`.
pub fn render_colour_marks(colours: &[Colour]) -> Element {
    rsx! { for colour in colours { {render_picture(&pictures::get_sprite("mark", colour), &names::format_colour(*colour))} } }
}

/// Renders the symbols on one edge of the wheel.
pub fn render_wheel_edge(symbols: &[Symbol]) -> Element {
    rsx! { span { class: "edge", for symbol in symbols { {render_picture(&pictures::get_sprite("symbol", symbol), &t!("tec-symbol" / symbol))} } } }
}

/// Renders the content of `value`.
pub fn render_value(value: &ComponentValue) -> Element {
    match value {
        ComponentValue::Wheel(Wheel::Printed(edges)) => {
            rsx! { for edge in edges { {render_wheel_edge(edge)} } }
        }
        ComponentValue::Wheel(Wheel::Even) => render_text(t!("tec-even-wheel")),
        ComponentValue::Die(faces) => pictures::render_dice(&faces.to_values()),
        ComponentValue::Page(page) => pictures::render_page_card(*page),
        ComponentValue::Portals(portals) => rsx! {
            for colour in &portals.order { span { class: "edge", {render_colour_marks(&[*colour])} {format_numbers(&portals.numbers[*colour])} } }
        },
        ComponentValue::Town(side) => {
            let action = side.action.as_deref().map_or_else(|| t!("tec-action-unknown"), format_town_action);
            let text = t!(
                "tec-says-town",
                madness = side.madness_track,
                shamblers = side.shambler_track,
                action = action
            );
            rsx! { {render_colour_marks(&side.edge)} " " {text} }
        }
        ComponentValue::Shamblers(counts) => render_text(names::format_list(
            Colour::ALL.map(|colour| format!("{} {}", names::format_colour(colour), counts[colour])),
        )),
        ComponentValue::Mat(mat) => {
            let ability = mat.ability.map_or(String::new(), |ability| t!("tec-ability" / ability));
            let rerolls = (!mat.rerolls.is_empty())
                .then(|| t!("tec-says-rerolls", rerolls = format_numbers(&mat.rerolls)));
            rsx! { {rerolls} " " {t!("tec-says-mat", chaos = mat.chaos_track, ability = ability)} }
        }
        ComponentValue::OldOne(side) => render_text(t!(
            "tec-says-old-one",
            draws = format_numbers(&side.draws),
            energy = side.energy_track
        )),
        ComponentValue::CollectIndex(index) => {
            let steps = AssistantStep::list_in_order(*index);
            render_text(names::format_list(steps.into_iter().map(|step| t!("tec-assistant-step" / step))))
        }
        ComponentValue::LastSetup(_)
        | ComponentValue::LastTowns(_)
        | ComponentValue::LastFacing(_)
        | ComponentValue::NewPages(_) => render_text(String::new()),
    }
}

/// Returns the name of the tentacles that match `filter`.
pub fn format_filter(filter: TentacleFilter) -> String {
    match filter {
        TentacleFilter::Only(tentacle) => names::format_tentacle(tentacle),
        TentacleFilter::AnyMadness => t!("tec-any-madness"),
    }
}

/// Returns the text of the count of a town step.
pub fn format_step_count(count: StepCount) -> String {
    match count {
        StepCount::Fixed(count) => count.to_string(),
        StepCount::Rolled => t!("tec-as-rolled"),
    }
}

/// Describes `step` with its parameters.
pub fn format_step(step: TownStep) -> String {
    match step {
        TownStep::Spend { filter, count } => {
            t!("tec-does-spend", what = format_filter(filter), count = count)
        }
        TownStep::Transfer { filter, count, from, to } => t!(
            "tec-does-transfer",
            what = format_filter(filter),
            count = format_step_count(count),
            from = t!("tec-step-location" / from),
            to = t!("tec-step-location" / to)
        ),
        TownStep::Draw { count, to } => {
            t!("tec-does-draw", count = format_step_count(count), to = t!("tec-step-location" / to))
        }
        TownStep::Roll { dice_count, target } => t!("tec-does-roll", dice = dice_count, target = target),
        _ => t!("tec-step" / step),
    }
}

/// Describes all `steps` of a town's action.
pub fn format_town_action(steps: &[TownStep]) -> String {
    if steps.is_empty() {
        t!("tec-action-by-hand")
    } else {
        steps.iter().copied().map(format_step).collect::<Vec<_>>().join("; ")
    }
}

/// Describes `steps` for a reminder. A long action is reduced to the kinds of its first three steps.
pub fn format_town_action_summary(steps: &[TownStep]) -> String {
    let text = format_town_action(steps);
    if text.chars().count() <= MAX_SUMMARY_LENGTH {
        text
    } else {
        names::format_list(steps.iter().take(3).map(|step| t!("tec-step" / step)))
    }
}

fn format_numbers(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
