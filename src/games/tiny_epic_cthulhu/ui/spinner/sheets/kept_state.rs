//! Showing and correcting the Great Old One, the bag, the phase and the turn order.

use super::own_turn::render_slots;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Action, Game, Phase, Stream, Tentacle,
            spinner::{Guide, GuideAction, Job, SpinnerAction},
        },
        ui::{
            names, pictures, reminder_card,
            spinner::{
                board::Gauge,
                controls::render_town_picker,
                phrases::format_power_range,
                view::{View, build_correction},
            },
        },
    },
    ui::prelude::*,
};

/// Renders the power and its range, above a correction of the Great Old One's town.
pub(super) fn render_old_one(view: View) -> Element {
    let (guide, town) = (view.guide, view.guide.state().old_one);
    rsx! {
        {reminder_card::render_power_card(guide.old_one)}
        p { b { {t!("jtw-range-now", towns = format_power_range(view, town))} } }
        {render_old_one_town(view)}
    }
}

fn render_old_one_town(view: View) -> Element {
    let (session, guide) = (view.session, view.guide.clone());
    let (town, emblem) =
        (guide.state().old_one, render_icon(&pictures::get_sprite("old-one", guide.old_one)));
    let move_to =
        move |town| _ = session.dispatch_action(build_correction(&guide, |state| state.old_one = town));
    render_town_picker(view.game, t!("jtw-correct-town"), Some(town), emblem, move_to)
}

pub(super) fn render_bag(view: View) -> Element {
    let is_physical = view.guide.is_physical(Stream::Bag);
    let render_count = |tentacle: Tentacle| {
        let count = view.spinner.bag[tentacle];
        let build_step = |delta| {
            let count = count.checked_add_signed(delta).filter(|count| *count <= tentacle.count_in_box())?;
            Some(build_correction(view.guide, |state| state.bag[tentacle] = count))
        };
        let icon = render_icon(&pictures::get_tentacle_sprite(tentacle));
        view.session.render_count_stepper(
            &names::format_tentacle(tentacle),
            Some(icon),
            count.into(),
            [-1, 1].map(build_step),
        )
    };
    let switch = SpinnerAction::Input(Action::SetPhysical { stream: Stream::Bag, is_physical: !is_physical });
    rsx! {
        if !is_physical {
            {Tentacle::ALL.into_iter().map(render_count)}
            {view.render_closing_action(Button::new(t!("jtw-count-bag")), Job::CountBag)}
        }
        {view.session.render_switch(t!("tec-real-bag"), is_physical, switch)}
        {render_hint(t!("jtw-hint-bag"))}
    }
}

pub(super) fn render_fix(view: View) -> Element {
    let (session, guide, state) = (view.session, view.guide, view.guide.state());
    let render_phase = |phase: Phase| {
        let button = Button::new(t!("jtw-phase", number = phase.to_number())).pressed(state.phase == phase);
        view.render_action(button, build_correction(guide, |state| state.set_phase(phase)))
    };
    let render_gauge = |gauge: Gauge| {
        let corrections = [-1, 1].map(|delta| gauge.build_correction(view.spinner, delta));
        session.render_count_stepper(
            &gauge.format_name(),
            Some(render_icon(gauge.get_sprite())),
            gauge.get_value(state).into(),
            corrections,
        )
    };
    let render_slot = |button: Button, colour, slot: u8| {
        let is_sealed = state.portals[colour][usize::from(slot)];
        let correction =
            build_correction(guide, |state| state.portals[colour][usize::from(slot)] = !is_sealed);
        view.render_action(button.pressed(is_sealed), correction)
    };
    let next_index = guide.get_next_round_index();
    let render_turn = |(round_index, seat): (u8, &_)| {
        let name =
            if guide.find_assistant(*seat).is_some() { view.format_seat(*seat) } else { t!("jtw-player") };
        let button = Button::new(format!("{}. {name}", round_index + 1)).pressed(round_index == next_index);
        view.render_action(button, SpinnerAction::Guide(GuideAction::SetNextTurn(round_index)))
    };
    rsx! {
        {render_choices(&t!("tec-phase"), Phase::ALL.map(render_phase))}
        if state.phase == Phase::Sealing { {render_fieldset(&t!("jtw-sealed-slots"), "", render_slots(view, &render_slot))} }
        {[Gauge::Strength, Gauge::Energy].into_iter().map(render_gauge)}
        if !state.assistants.is_empty() { {render_choices(&t!("jtw-next-spin"), (0..).zip(guide.seating.get_turn_order()).map(render_turn))} }
        {render_old_one_town(view)}
    }
}

/// Renders what `guide` keeps, with no controls. `game` supplies the names.
pub fn render_kept_state(guide: &Guide, game: &Game) -> Element {
    let state = guide.state();
    let render_line = |label: String, value: String| render_labeled_value(label, render_text(value));
    let old_one = render_all([
        render_line(t!("tec-town"), names::format_town(game, state.old_one)),
        render_line(t!("tec-phase"), state.phase.to_number().to_string()),
        render_line(t!("tec-strength"), state.strength.to_string()),
        render_line(t!("tec-energy"), state.energy.to_string()),
        render_line(t!("jtw-sealed-slots"), state.count_seals().to_string()),
    ]);
    rsx! {
        div { class: "cards",
            {render_card(t!("tec-old-one" / guide.old_one), old_one)}
            for (seat, assistant) in guide.iter_assistants() {
                {render_card(names::format_character(game, seat), render_all([
                    render_line(t!("tec-town"), names::format_town(game, assistant.character.town)),
                    render_labeled_value(t!("tec-tentacles"), pictures::render_pile_counts(assistant.character.tentacles)),
                    render_line(t!("tec-runes"), names::format_list(assistant.character.runes.iter_colours().map(names::format_colour))),
                    render_line(t!("tec-delirium"), assistant.character.delirium.to_string()),
                ]))}
            }
            if !guide.is_physical(Stream::Bag) { {render_card(t!("tec-location-bag"), rsx! { p { {pictures::render_pile_counts(state.bag)} } })} }
        }
    }
}
