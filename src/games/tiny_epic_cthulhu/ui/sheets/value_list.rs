//! The component values of this game. Editing one is an undoable step.

use std::rc::Rc;

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, ComponentValue, Game, TownId, Wheel},
        ui::{forms, names, sheet_address::GameSheet, values},
    },
    ui::prelude::*,
};

pub(super) fn render_list(session: SessionHandle<Game>, game: &Game) -> Element {
    let town_names = TownId::ALL.map(|town| names::format_town(game, town));
    let render_row = |(index, value): (usize, ComponentValue)| {
        let name = if let ComponentValue::Town(_) = value {
            town_names[index].clone()
        } else {
            values::format_name(&value)
        };
        session.render_value_row(GameSheet::ValueForm { index }, name, values::render_value(&value))
    };
    let offers = game.components.list_offered_values(&session.get_offered_profile());
    let list = session.render_value_list(rsx! {
        {session.render_value_row(GameSheet::TownsForm, t!("tec-ask-towns"), render_text(names::format_list(town_names.clone())))}
        if let (Wheel::Printed(edges), facing) = game.components.get_oriented_wheel() {
            {session.render_value_row(GameSheet::FacingForm, t!("tec-ask-facing", town = town_names[0].clone()), values::render_wheel_edge(&edges[usize::from(facing)]))}
        }
        {game.components.list_editable_values().into_iter().enumerate().map(render_row)}
    });
    render_all([session.render_value_offers(offers, Action::EnterValue), list])
}

/// Renders the form for item `index` of the list, or the list itself if `index` is out of range.
pub(super) fn render_editor(session: SessionHandle<Game>, game: &Game, index: usize) -> Element {
    let Some(value) = game.components.list_editable_values().into_iter().nth(index) else {
        return render_list(session, game);
    };
    let on_submit = Rc::new(move |value| session.bind_action_and_close(Action::EnterValue(value))());
    rsx! { h3 { {values::format_name(&value)} } {forms::render_component_form(value.clone(), t!("box-save"), on_submit, VNode::empty())} }
}
