//! The one-screen reminder card for a phase and a Great Old One. Its text and style are those of "Just the wheel".

use super::pictures;
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{
        AssistantStep, Colour, Components, Game, OldOne, Phase, profile, spinner::Spinner,
    },
    ui::{game_assets::render_with_assets, prelude::*},
};

/// Returns what the power of `old_one` does in the towns that it reaches, for `colour` or else for any colour.
pub fn format_power(old_one: OldOne, colour: Option<Colour>) -> String {
    let colour = colour.map_or_else(|| t!("tec-of-any-colour"), |colour| t!("tec-of" / colour));
    t!("tec-effect" / old_one, colour = colour)
}

/// Returns the range and the effect of the power of `old_one`.
pub fn format_power_summary(old_one: OldOne) -> String {
    format!("{} {}", t!("tec-effect-range"), format_power(old_one, None))
}

/// Renders the emblem of `old_one`, its power, and when that fires.
pub fn render_power_card(old_one: OldOne) -> Element {
    render_with_assets(Spinner::ID, &|| {
        rsx! {
            div { class: "power-card",
                {render_icon(&pictures::get_sprite("old-one", old_one))}
                h3 { {t!("tec-old-one" / old_one)} }
                p { {format_power_summary(old_one)} }
                p { class: "muted", {t!("jtw-card-power-trigger")} }
            }
        }
    })
}

/// Renders the card. `components` gives the order of an assistant's steps.
pub fn render_reminder_card(old_one: OldOne, phase: Phase, components: &Components) -> Element {
    render_with_assets(Spinner::ID, &|| render_card_body(old_one, phase, components.get_collect_index()))
}

/// Renders the card as a page, with a choice of the Great Old One and the phase.
pub fn render_reminder_page() -> Element {
    let profile = get_box_profile::<Game>();
    let setup = profile::get_initial_setup(&profile);
    let components = Components::from_profile(&profile, &setup);
    let body = render_with_draft("card", (setup.old_one, Phase::Translating), move |binding| {
        let (old_one, phase) = binding.value;
        let render_old_one = |option: OldOne| {
            let button = pictures::create_icon_button(
                t!("tec-old-one" / option),
                &pictures::get_sprite("old-one", option),
            );
            button.pressed(option == old_one).on_tap(binding.bind_edit(move |(old_one, _)| *old_one = option))
        };
        let render_phase = |option: Phase| {
            let button = Button::new(t!("jtw-phase", number = option.to_number())).pressed(option == phase);
            button.on_tap(binding.bind_edit(move |(_, phase)| *phase = option))
        };
        rsx! {
            div { class: "choices card-choices", {OldOne::ALL.into_iter().map(render_old_one)} {Phase::ALL.into_iter().map(render_phase)} }
            {render_reminder_card(old_one, phase, &components)}
        }
    });
    render_page(t!("reminders"), body)
}

fn render_card_body(old_one: OldOne, phase: Phase, collect_index: u8) -> Element {
    let number = phase.to_number();
    let format_entry = |id: &str| {
        let text = format_message(&format!("{id}.text"), &[("phase", number.into())]);
        (format_message(id, &[]), text)
    };
    let (goal_action, skipped_steps) = match phase {
        Phase::Translating => ("jtw-card-translate", &[AssistantStep::Seal][..]),
        Phase::Sealing => ("jtw-card-seal", &[AssistantStep::Reveal, AssistantStep::Translate][..]),
    };
    let actions = ["jtw-card-move", "jtw-card-collect", "jtw-card-banish", goal_action, "jtw-card-town"];
    let curses = [
        "jtw-card-madness",
        "jtw-card-shamblers",
        "jtw-card-energy",
        "jtw-card-temperament",
        "jtw-card-chaos",
    ];
    let steps =
        AssistantStep::list_in_order(collect_index).into_iter().filter(|step| !skipped_steps.contains(step));
    let steps: Vec<_> = steps.map(|step| t!("jtw-card-step" / step, phase = number)).collect();
    rsx! {
        div { class: "reminder-card",
            {render_part(t!("jtw-card-turn", phase = number), t!("jtw-card-turn.text"), Vec::new())}
            {render_part(t!("tec-old-one" / old_one), format_power_summary(old_one), Vec::new())}
            {render_part(t!("jtw-card-actions"), t!("jtw-card-actions.text"), actions.map(format_entry).into())}
            {render_part(t!("jtw-card-curses"), t!("jtw-card-curses.text"), curses.map(format_entry).into())}
            {render_part(t!("jtw-card-assistant"), steps.join("; ") + ".", Vec::new())}
        }
    }
}

/// Renders `title` and `text` on one line, above `entries`, each a name and its text.
fn render_part(title: String, text: String, entries: Vec<(String, String)>) -> Element {
    rsx! {
        div {
            h2 { {title} }
            " "
            {text}
            if !entries.is_empty() { ul { for (name, text) in entries { li { b { {name} } " " {text} } } } }
        }
    }
}
