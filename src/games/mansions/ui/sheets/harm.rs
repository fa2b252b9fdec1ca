//! The Damage and Horror sheets.

use crate::{
    games::mansions::{
        rules::{Action, Game, Harm},
        ui::{
            controls::{render_action_button, render_closing_button},
            table::render_track,
            table_session::TableSession,
        },
    },
    ui::prelude::*,
};

/// The largest card count that has a button.
const MAX_BUTTON_COUNT: u8 = 7;

/// Renders the selected investigator's cards of `harm`, with buttons to suffer, flip and discard them.
pub(super) fn render_harm_sheet(session: TableSession, game: &Game, harm: Harm) -> Element {
    let investigator = game.get_selected_investigator();
    let render_suffer_row = |is_face_up: bool| {
        let buttons = (1..=MAX_BUTTON_COUNT).map(|count| {
            render_closing_button(
                session,
                Button::new(count.to_string()),
                Action::Suffer { harm, is_face_up, count },
            )
        });
        render_choices(&t!("mom-suffer", face_up = u8::from(is_face_up)), buttons)
    };
    let render_button =
        |label, action| render_action_button(session, Button::new(label).class("half"), action);
    let render_flip = |is_face_up: bool| {
        render_button(t!("mom-flip", face_up = u8::from(is_face_up)), Action::Flip { harm, is_face_up })
    };
    let render_heal = |is_face_up: bool| {
        render_button(t!("mom-heal", face_up = u8::from(is_face_up)), Action::Heal { harm, is_face_up })
    };
    rsx! {
        {render_card(investigator.card.name.clone(), render_track(investigator, harm))}
        {render_suffer_row(true)}
        {render_suffer_row(false)}
        {render_choices(&t!("mom-one-card"), [render_flip(false), render_flip(true), render_heal(true), render_heal(false)])}
    }
}
