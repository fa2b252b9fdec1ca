//! The form that replaces the board while the game waits for a component value.

use std::rc::Rc;

use super::set_up::render_placements;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, ComponentKey, Game, Stream, profile},
        ui::forms,
    },
    ui::prelude::*,
};

/// Renders the form for `key`, below any moves that Undo has left to move back.
pub(super) fn render_prompt(session: SessionHandle<Game>, game: &Game, key: ComponentKey) -> Element {
    let physical_button = Stream::from_component_key(key).map_or_else(VNode::empty, |stream| {
        Button::new(t!("tec-real" / stream))
            .on_tap(session.bind_action(Action::SetPhysical { stream, is_physical: true }))
    });
    let extra_button = match key {
        ComponentKey::TownAction(_) => Button::new(t!("cancel")).on_tap(move || session.cancel_prompt()),
        _ => physical_button,
    };
    let submit_action = move |action| _ = session.dispatch_action(action);
    if profile::needs_box_check(game, key, &get_box_profile::<Game>()) {
        return rsx! { forms::BoxCheck { game: game.clone(), on_submit: submit_action } };
    }
    rsx! {
        if game.is_setting_up() {
            div { class: "put-back",
                {render_placements(session, game)}
                if matches!(key, ComponentKey::Page(_)) { {render_hint(t!("tec-lay-out-pages"))} }
            }
        } else if !session.build_move_rows().is_empty() {
            div { class: "put-back", {session.render_paged_report(String::new(), session.build_move_rows(), 2)} }
        }
        {forms::render_component_prompt(game, key, Rc::new(submit_action), extra_button)}
    }
}
