//! The form for the edge of the wheel that touches the first town.

use std::rc::Rc;

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Game, Symbol, Wheel, profile},
        ui::{names, values},
    },
    ui::prelude::*,
};

/// Renders a button for each edge of the printed wheel, or nothing for any other wheel.
pub fn render_facing_form(game: &Game, on_submit: Rc<dyn Fn(Action)>) -> Element {
    let Some(Wheel::Printed(edges)) = game.components.find_wheel() else { return VNode::empty() };
    let last_facing = profile::find_last_facing(&get_box_profile::<Game>());
    let bind_edge = |edge_index| {
        let on_submit = on_submit.clone();
        move || on_submit(Action::SetFacing(edge_index))
    };
    let render_edge = |(edge_index, symbols): (u8, &Vec<Symbol>)| {
        Button::new(names::format_list(symbols.iter().map(|symbol| t!("tec-symbol" / symbol))))
            .content(values::render_wheel_edge(symbols))
            .class("large")
            .pressed(last_facing == Some(edge_index))
            .on_tap(bind_edge(edge_index))
    };
    rsx! {
        {(0..).zip(edges).map(render_edge)}
        if let Some(edge_index) = last_facing { {render_primary_button(t!("tec-same-as-last-time"), true, bind_edge(edge_index))} }
    }
}
