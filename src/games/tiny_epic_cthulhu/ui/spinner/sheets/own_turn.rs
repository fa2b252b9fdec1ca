//! What a player tells the guide in their own turn: a roll, a curse, a seal or the end.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Colour, Outcome, Phase,
            spinner::{CurseKind, GuideAction, Job, Spinner, SpinnerAction},
        },
        ui::{
            pictures,
            spinner::{labels, view::View},
        },
    },
    ui::prelude::*,
};

pub(super) fn render_roll(view: View) -> Element {
    let render_count = |dice_count: u8| {
        let dice = render_all((0..dice_count).map(|_| render_icon("tec-die-2")));
        let button = Button::new(t!("tec-spinner-roll", count = dice_count)).content(dice).class("large");
        view.render_closing_action(button, SpinnerAction::Roll { dice_count })
    };
    rsx! { {render_hint(t!("jtw-hint-roll"))} {render_group("choices tall", Spinner::DICE_COUNTS.map(render_count))} }
}

pub(super) fn render_curses(view: View) -> Element {
    let render_kind = |kind: CurseKind| {
        let (name, sprite) = (labels::format_curse_kind(kind), get_curse_sprite(kind));
        let button = match kind {
            CurseKind::Madness(_) => pictures::create_icon_button(name, &sprite),
            _ => Button::new(name).icon(&sprite).class("wide"),
        };
        view.render_closing_action(button, Job::Curse(kind))
    };
    let [fear, rage, greed, others @ ..] = CurseKind::ALL.map(render_kind);
    rsx! {
        {render_hint(t!("jtw-hint-curses"))}
        div { class: "step", span { {t!("jtw-madness-track")} } div { class: "choices", {fear} {rage} {greed} } }
        {render_group("list", others)}
    }
}

fn get_curse_sprite(kind: CurseKind) -> String {
    match kind {
        CurseKind::Madness(colour) => pictures::get_tentacle_sprite(colour),
        CurseKind::Shamblers => "tec-shambler-any".into(),
        CurseKind::Energy => "tec-tentacle-eldritch".into(),
        CurseKind::Temperament => "tec-delirium".into(),
        CurseKind::Chaos => "tec-tentacle-chaos".into(),
    }
}

/// Renders the two slots of each portal, in the order of the mat if that is known. `finish` completes each button.
pub(super) fn render_slots(view: View, finish: &dyn Fn(Button, Colour, u8) -> Element) -> Element {
    let portals = view.spinner.components.find_portals(view.guide.old_one);
    let colours = portals.map_or(Colour::ALL.to_vec(), |portals| portals.order.clone());
    let render_slot = |(colour, slot): (Colour, u8)| {
        let button =
            Button::new(labels::format_slot(colour, slot)).icon(&pictures::get_sprite("mark", colour));
        finish(button.class("half"), colour, slot)
    };
    render_group(
        "choices",
        colours.into_iter().flat_map(|colour| [(colour, 0), (colour, 1)]).map(render_slot),
    )
}

pub(super) fn render_portals(view: View) -> Element {
    let is_phase_one = view.guide.state().phase == Phase::Translating;
    rsx! {
        p { {if is_phase_one { t!("tec-error-phase-two-only") } else { t!("jtw-ask-seal") }} }
        {render_slots(view, &|button, colour, slot| view.render_closing_action(button, Job::Seal { colour, slot }))}
    }
}

pub(super) fn render_ending(view: View) -> Element {
    let render_outcome = |outcome: Outcome| {
        let reason = format_message(&format!("tec-outcome-{}.why", <&str>::from(outcome)), &[]);
        let content =
            rsx! { span { class: "entry", b { {t!("tec-outcome" / outcome)} } " " small { {reason} } } };
        view.render_closing_action(
            Button::new(String::new()).named_content(content),
            SpinnerAction::Guide(GuideAction::End(outcome)),
        )
    };
    render_group("list", Outcome::ALL.map(render_outcome))
}
