//! The editor for the steps of a town's action.

use std::ops::RangeInclusive;

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{StepCount, StepLocation, Tentacle, TentacleFilter, TownSide, TownStep},
        ui::{pictures, values},
    },
    ui::prelude::*,
};

/// Each kind of step, with its initial parameters.
const DEFAULT_STEPS: [TownStep; 8] = [
    TownStep::Spend { filter: TentacleFilter::AnyMadness, count: 1 },
    TownStep::Transfer {
        filter: TentacleFilter::AnyMadness,
        count: StepCount::Fixed(1),
        from: StepLocation::ShamblerMat,
        to: StepLocation::Discard,
    },
    TownStep::Draw { count: StepCount::Fixed(1), to: StepLocation::MyMat },
    TownStep::Roll { dice_count: 1, target: 0 },
    TownStep::Banish,
    TownStep::ChooseTown,
    TownStep::Travel,
    TownStep::ReduceDelirium,
];

pub(super) fn render_step_editor(steps: Binding<Vec<TownStep>>) -> Element {
    let render_step = |index: usize| {
        let step = steps.project_field(move |steps| &mut steps[index]);
        let remove_button = Button::new(t!("tec-step-remove", number = index + 1))
            .class("plain")
            .content(render_icon("delete"));
        rsx! {
            div { class: "card",
                div { class: "step", b { "{index + 1}. {values::format_step(step.value)}" } {remove_button.on_tap(steps.bind_edit(move |steps| _ = steps.remove(index)))} }
                if !step.value.is_valid() { p { class: "error", {t!("tec-step-impossible")} } }
                {render_parameters(&step)}
            }
        }
    };
    let is_full = steps.value.len() >= TownSide::MAX_STEPS;
    let render_add_button = |step: TownStep| {
        Button::new(t!("tec-step" / step))
            .class("half")
            .disabled(is_full)
            .on_tap(steps.bind_edit(move |steps| steps.push(step)))
    };
    rsx! {
        {render_hint(t!("tec-hint-action"))}
        {(0..steps.value.len()).map(render_step)}
        {render_choices(&t!("tec-step-add"), DEFAULT_STEPS.into_iter().map(render_add_button))}
    }
}

/// Renders a picker for each parameter of `step`. Each `build_step` returns the step with that parameter replaced.
fn render_parameters(step: &Binding<TownStep>) -> Element {
    use TownStep::{Draw, Spend, Transfer};
    let render_filter = |filter, build_step: Box<dyn Fn(TentacleFilter) -> TownStep>| {
        let options: Vec<_> =
            [TentacleFilter::AnyMadness].into_iter().chain(Tentacle::ALL.map(TentacleFilter::Only)).collect();
        render_picker(
            &t!("tec-field-what"),
            project_parameter(step, filter, build_step),
            &options,
            &|filter| {
                let sprite = match filter {
                    TentacleFilter::Only(tentacle) => pictures::get_tentacle_sprite(*tentacle),
                    TentacleFilter::AnyMadness => "tec-tentacle-any".to_owned(),
                };
                pictures::create_icon_button(values::format_filter(*filter), &sprite)
            },
        )
    };
    let render_count = |count, build_step: Box<dyn Fn(StepCount) -> TownStep>| {
        let options: Vec<_> = (1..=4).map(StepCount::Fixed).chain([StepCount::Rolled]).collect();
        render_picker(
            &t!("tec-field-count"),
            project_parameter(step, count, build_step),
            &options,
            &|count| Button::new(values::format_step_count(*count)),
        )
    };
    let render_number =
        |label: String, number, range: RangeInclusive<u8>, build_step: Box<dyn Fn(u8) -> TownStep>| {
            render_picker(
                &label,
                project_parameter(step, number, build_step),
                &range.collect::<Vec<_>>(),
                &pictures::create_number_button,
            )
        };
    let render_location = |label: String,
                           location,
                           options: &[StepLocation],
                           build_step: Box<dyn Fn(StepLocation) -> TownStep>| {
        render_picker(&label, project_parameter(step, location, build_step), options, &|location| {
            Button::new(t!("tec-step-location" / location))
        })
    };
    render_all(match step.value {
        Spend { filter, count } => vec![
            render_filter(filter, Box::new(move |filter| Spend { filter, count })),
            render_number(
                t!("tec-field-count"),
                count,
                TownStep::SPEND_COUNTS,
                Box::new(move |count| Spend { filter, count }),
            ),
        ],
        Transfer { filter, count, from, to } => vec![
            render_filter(filter, Box::new(move |filter| Transfer { filter, count, from, to })),
            render_count(count, Box::new(move |count| Transfer { filter, count, from, to })),
            render_location(
                t!("tec-field-from"),
                from,
                &StepLocation::ALL,
                Box::new(move |from| Transfer { filter, count, from, to }),
            ),
            render_location(
                t!("tec-field-to"),
                to,
                &StepLocation::ALL,
                Box::new(move |to| Transfer { filter, count, from, to }),
            ),
        ],
        Draw { count, to } => vec![
            render_count(count, Box::new(move |count| Draw { count, to })),
            render_location(
                t!("tec-field-to"),
                to,
                &TownStep::DRAW_LOCATIONS,
                Box::new(move |to| Draw { count, to }),
            ),
        ],
        TownStep::Roll { dice_count, target } => vec![
            render_number(
                t!("tec-field-dice"),
                dice_count,
                TownStep::DICE_COUNTS,
                Box::new(move |dice_count| TownStep::Roll { dice_count, target }),
            ),
            render_number(
                t!("tec-field-needed"),
                target,
                TownStep::get_roll_targets(dice_count),
                Box::new(move |target| TownStep::Roll { dice_count, target }),
            ),
        ],
        TownStep::Banish | TownStep::ChooseTown | TownStep::Travel | TownStep::ReduceDelirium => Vec::new(),
    })
}

fn project_parameter<T: Clone + 'static>(
    step: &Binding<TownStep>,
    value: T,
    build_step: Box<dyn Fn(T) -> TownStep>,
) -> Binding<T> {
    step.project_value(value, move |step, value| *step = build_step(value))
}
