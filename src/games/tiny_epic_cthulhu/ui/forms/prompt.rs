//! The titled form for each component key.

use std::rc::Rc;

use super::{
    correction::CorrectionForm,
    facing::render_facing_form,
    page::PageForm,
    towns::render_towns_form,
    value::{ValueForm, render_component_form},
};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, ComponentKey, ComponentValue, Game, TownId, profile},
        ui::{names, values},
    },
    ui::prelude::*,
};

/// Renders the form that asks for `key`. `on_submit` receives the action that supplies it.
pub fn render_component_prompt(
    game: &Game,
    key: ComponentKey,
    on_submit: Rc<dyn Fn(Action)>,
    extra_buttons: Element,
) -> Element {
    let label = t!("box-confirm");
    let (title, form) = match key {
        ComponentKey::Towns => (t!("tec-ask-towns"), render_towns_form(game, on_submit)),
        ComponentKey::Facing => (
            t!("tec-ask-facing", town = names::format_town(game, TownId::ALL[0])),
            render_facing_form(game, on_submit),
        ),
        ComponentKey::TownAction(town) => {
            let mut side = game.components.towns[town.index()].clone();
            side.action =
                Some(profile::find_town_action(&get_box_profile::<Game>(), &side).unwrap_or_default());
            let on_submit = move |value| on_submit(Action::EnterValue(value));
            let form = rsx! { ValueForm { value: ComponentValue::Town(side), label, on_submit, extra_buttons, is_action_only: true } };
            (t!("tec-town-action", town = names::format_town(game, town)), form)
        }
        ComponentKey::Page(town) => {
            let known_pages = profile::list_unrevealed_pages(&get_box_profile::<Game>(), game);
            let form = rsx! {
                div { class: "map", aria_hidden: true,
                    for town_id in TownId::ALL { i { class: if town_id == town { "here" }, style: "--town-angle:{72 * town_id.index()}deg" } }
                }
                PageForm { draft_name: format!("page-{}", town.index()), initial_page: None, known_pages, label, on_submit: move |page| on_submit(Action::Page(page)), extra_buttons }
            };
            (t!("tec-ask-page", town = names::format_town(game, town)), form)
        }
        ComponentKey::Table => (
            t!("tec-ask-table"),
            rsx! { CorrectionForm { game: game.clone(), on_submit: move |action| on_submit(action) } },
        ),
        _ => {
            let Some(value) = key.prefill_value(&get_box_profile::<Game>()) else { return VNode::empty() };
            let extra_buttons = rsx! { if matches!(key, ComponentKey::Mat(..)) { {render_hint(t!("tec-hint-delirium-track"))} } {extra_buttons} };
            let on_submit = Rc::new(move |value| on_submit(Action::EnterValue(value)));
            (values::format_name(&value), render_component_form(value, label, on_submit, extra_buttons))
        }
    };
    render_prompt_form(title, form)
}
