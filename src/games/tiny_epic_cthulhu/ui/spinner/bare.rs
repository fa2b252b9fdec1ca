//! The turn screen with no Great Old One chosen: the wheel, bag and dice alone.

use super::{board, sheet_address::SheetKind, view::create_naming_game};
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{
            OldOne, Tentacle,
            spinner::{Spinner, SpinnerAction},
        },
        ui::{names, pictures},
    },
    ui::prelude::*,
};

#[component]
pub fn BareScreen(session: SessionHandle<Spinner>) -> Element {
    let mut is_removing = use_signal(|| false);
    let (spinner, is_spinning) = (session.get_game(), session.input_lock.is_spinning());
    let Some(suggestion) = spinner.suggest_action() else { return VNode::empty() };
    let game = create_naming_game(&spinner);
    let render_action = |action: SpinnerAction, finish: &dyn Fn(Button) -> Button| {
        let button =
            Button::new(spinner.format_action(&action)).dimmed(spinner.validate_action(&action).is_err());
        finish(button).on_tap(session.bind_action(action))
    };
    // Each count lies over its button, because the documented name of that omits it.
    let render_bag_count = |tentacle: Tentacle| {
        let action =
            if is_removing() { SpinnerAction::Remove(tentacle) } else { SpinnerAction::Return(tentacle) };
        let button = render_action(action, &|button| button.content(VNode::empty()));
        rsx! { span { class: "site", {button} {render_icon(&pictures::get_tentacle_sprite(tentacle))} b { "{spinner.bag[tentacle]}" } } }
    };
    let render_roll = |dice_count: u8| {
        let dice = render_all((0..dice_count).map(|_| render_icon("tec-die-2")));
        render_action(SpinnerAction::Roll { dice_count }, &|button| button.content(dice.clone()))
    };
    let render_old_one = |old_one: OldOne| {
        let button = Button::new(t!("tec-old-one" / old_one)).icon(&pictures::get_sprite("old-one", old_one));
        button.on_tap(session.bind_sheet(SheetKind::Opening.with_index(old_one as usize)))
    };
    let (other_spin, other_spin_label) = if spinner.is_even_wheel {
        (SpinnerAction::Spin, t!("tec-own-wheel"))
    } else {
        (SpinnerAction::SpinEven, t!("tec-even-short"))
    };
    rsx! {
        div { class: if is_spinning { "guide bare spinning" } else { "guide bare" },
            {render_fieldset(&t!("jtw-choose-old-one"), "old-ones", render_all(OldOne::ALL.map(render_old_one)))}
            {board::render_ring(&spinner, spinner.last_spin, &|town| rsx! { b { {names::format_town(&game, town)} } })}
            div { class: "guide-panel",
                p { class: "reading",
                    if let Some(spin) = spinner.last_spin.filter(|_| !is_spinning) {
                        span { {render_icon(&pictures::get_sprite("symbol", spin.symbol))} {t!("tec-front-reads", symbol = t!("tec-symbol" / spin.symbol), town = names::format_town(&game, spin.front))} }
                        span { {render_icon(&pictures::get_sprite("shambler", spin.colour))} {t!("tec-tail-reads", colour = names::format_colour(spin.colour), town = names::format_town(&game, spin.tail))} }
                    }
                }
                div { class: "outcomes", tabindex: 0, role: "group", aria_label: t!("jtw-outcomes"),
                    p {
                        for tentacle in spinner.drawn.iter() { {render_picture(&pictures::get_tentacle_sprite(*tentacle), &names::format_tentacle(*tentacle))} }
                        {pictures::render_dice(&spinner.dice)}
                    }
                }
                div { class: "tray",
                    {render_action(SpinnerAction::Draw, &|button| button.icon("tec-location-bag"))}
                    {Spinner::DICE_COUNTS.map(render_roll)}
                }
                p { class: "muted small", {if is_removing() { t!("tec-tap-to-remove") } else { t!("tec-tap-to-return") }} }
                div { class: "tray",
                    {Tentacle::ALL.into_iter().map(render_bag_count)}
                    {Button::new(t!("tec-tap-to-remove")).content(render_icon("minus")).pressed(is_removing()).on_tap(move || is_removing.toggle())}
                }
                div { class: "footer", {Button::new(other_spin_label).on_tap(session.bind_action(other_spin))} {session.render_primary(suggestion)} }
            }
        }
    }
}
