//! Asking for a component value when a result first depends on it.

use std::rc::Rc;

use super::{controls::render_ask, sheet_address::SheetKind, view::create_naming_game, wheel_form};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Action, ComponentKey, ComponentValue, DieFaces, Game, OldOneSide,
            spinner::{Spinner, SpinnerAction, list_possible_dice},
        },
        ui::{forms, pictures},
    },
    ui::prelude::*,
};

/// Returns the action that enters `value`.
pub fn build_value_action(value: ComponentValue) -> SpinnerAction {
    SpinnerAction::Input(Action::EnterValue(value))
}

/// Renders the form for `key` in place of the turn screen.
pub fn render_value_form(session: SessionHandle<Spinner>, spinner: &Spinner, key: ComponentKey) -> Element {
    let form = match key {
        ComponentKey::Towns | ComponentKey::Wheel | ComponentKey::Facing => {
            render_prompt_form(t!("tec-value-wheel"), wheel_form::render_wheel_form(session, spinner))
        }
        ComponentKey::Die => render_prompt_form(t!("jtw-ask-die-faces"), render_dice_options(session)),
        _ => {
            let on_submit = Rc::new(move |input| _ = session.dispatch_action(SpinnerAction::Input(input)));
            forms::render_component_prompt(&create_naming_game(spinner), key, on_submit, VNode::empty())
        }
    };
    render_keyed(session.get_revision(), form)
}

/// Renders one button for each possible die, so that entering it takes one tap.
fn render_dice_options(session: SessionHandle<Spinner>) -> Element {
    let render_die = |faces: DieFaces| {
        let values = faces.to_values();
        let button = Button::new(join_with_commas(values.iter().map(u8::to_string)))
            .content(pictures::render_dice(&values));
        button.on_tap(session.bind_action(build_value_action(ComponentValue::Die(faces))))
    };
    rsx! {
        {render_hint(t!("jtw-hint-die-faces"))}
        {render_group("dice-options", list_possible_dice().into_iter().map(render_die))}
    }
}

/// Returns the values to confirm for the face-up side of the Great Old One's mat, or `None` once it is entered.
pub fn find_unconfirmed_side(spinner: &Spinner) -> Option<OldOneSide> {
    let guide = spinner.guide.as_ref()?;
    let (old_one, phase) = (guide.old_one, guide.state().phase);
    match ComponentKey::OldOne(old_one, phase).prefill_value(&get_box_profile::<Game>())? {
        ComponentValue::OldOne(side) if spinner.components.find_old_one_side(old_one, phase).is_none() => {
            Some(side)
        }
        _ => None,
    }
}

/// Renders the values of `side` to compare with the mat, and a button that opens their form.
pub fn render_side_check(session: SessionHandle<Spinner>, side: &OldOneSide) -> Element {
    let draws = side.draws.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let body = rsx! {
        div { class: "step",
            p {
                {t!("jtw-strength-track")} " " b { {draws} } br {}
                {t!("jtw-energy-spaces")} " " b { "{side.energy_track}" }
            }
            {Button::new(t!("jtw-different")).on_tap(session.bind_sheet(SheetKind::OldOneMat.to_sheet()))}
        }
    };
    render_ask(render_text(t!("jtw-ask-mat")), body)
}
