//! The form for one component value.

use std::rc::Rc;

use super::{fields::render_fields, page::PageForm};
use crate::{
    engine::BoxValue,
    games::tiny_epic_cthulhu::rules::{ComponentValue, Game, Page, TownSide, Wheel, profile},
    ui::prelude::*,
};

/// Renders the form for `value`, with `extra_buttons` above a main button labelled `label`.
pub fn render_component_form(
    value: ComponentValue,
    label: String,
    on_submit: Rc<dyn Fn(ComponentValue)>,
    extra_buttons: Element,
) -> Element {
    match value {
        ComponentValue::Page(page) => rsx! {
            PageForm {
                draft_name: "page",
                initial_page: Some(page).filter(Page::is_valid),
                known_pages: Vec::new(),
                label,
                on_submit: move |page| on_submit(ComponentValue::Page(page)),
                extra_buttons,
            }
        },
        value => {
            rsx! { ValueForm { value, label, on_submit: move |value| on_submit(value), extra_buttons, is_action_only: false } }
        }
    }
}

/// The form for any value but a page. With `is_action_only`, a town side shows only its action.
#[component]
pub(super) fn ValueForm(
    value: ComponentValue,
    label: String,
    on_submit: EventHandler<ComponentValue>,
    extra_buttons: Element,
    is_action_only: bool,
) -> Element {
    let draft = Binding::from_signal(use_draft("value", || (value.to_migrated(), None)));
    let binding = draft.project_value(draft.value.0.clone(), |(current, hidden), edited| {
        *current = preserve_hidden_fields(current, hidden, edited);
    });
    let (entered_value, is_name_taken) = match (&value, binding.value.clone()) {
        (ComponentValue::Town(previous), ComponentValue::Town(side)) => {
            let (side, is_name_taken) =
                profile::resolve_town_side(side, previous, &get_box_profile::<Game>(), &[]);
            (ComponentValue::Town(side), is_name_taken)
        }
        (_, entered_value) => (entered_value, false),
    };
    let is_enabled = entered_value.is_complete() && !is_name_taken;
    rsx! {
        {render_fields(&binding, is_action_only)}
        if is_name_taken { {render_error(t!("tec-name-taken"))} }
        {extra_buttons}
        {render_primary_button(label, is_enabled, move || on_submit(entered_value.clone()))}
    }
}

/// Returns `edited`, the successor of `current`. When a switch hides the steps of a town or the symbols of the wheel,
/// `hidden` keeps them, and they are restored when it is switched back.
fn preserve_hidden_fields(
    current: &ComponentValue,
    hidden: &mut Option<ComponentValue>,
    edited: ComponentValue,
) -> ComponentValue {
    let is_hiding = |value: &ComponentValue| {
        matches!(
            value,
            ComponentValue::Wheel(Wheel::Even) | ComponentValue::Town(TownSide { action: None, .. })
        )
    };
    if is_hiding(&edited) {
        if !is_hiding(current) {
            *hidden = Some(current.clone());
        }
        return edited;
    }
    match (edited, hidden.take()) {
        (ComponentValue::Town(side), Some(ComponentValue::Town(TownSide { action, .. }))) => {
            ComponentValue::Town(TownSide { action, ..side })
        }
        (edited, restored) => restored.unwrap_or(edited),
    }
}
