//! The game's own sheets.

mod chance;
mod correction;
mod counts;
mod mat;
mod odds;
mod preferences;
mod seal;
mod value_list;

use std::rc::Rc;

pub use self::{chance::render_fairness, odds::render_bag};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Game, Location},
        ui::{coach, forms, reminder_card, sheet_address::GameSheet, table_view},
    },
    ui::prelude::*,
};

/// Renders the body of `sheet`, or returns `None` if it names a seat that is not in play.
pub fn render_sheet(session: SessionHandle<Game>, sheet: GameSheet) -> Option<Element> {
    let game = session.get_game();
    let on_submit = Rc::new(move |action| session.bind_action_and_close(action)());
    Some(match sheet {
        GameSheet::Correction => correction::render_correction(session, game),
        GameSheet::Counts(location) => counts::render_counts(session, &game, location)?,
        GameSheet::Check => counts::render_check(session, &game),
        GameSheet::Reminders => {
            reminder_card::render_reminder_card(game.setup.old_one, game.table.phase, &game.components)
        }
        GameSheet::OldOne => rsx! {
            {reminder_card::render_power_card(game.setup.old_one)}
            {session.render_pending_moves()}
            {counts::render_steppers(session, &game, Location::OldOne)}
            {table_view::render_old_one(&game)}
        },
        GameSheet::Preferences => preferences::render_preferences(session, &game),
        GameSheet::Goal => rsx! {
            {session.render_pending_moves()}
            {counts::render_steppers(session, &game, Location::Necronomicon)}
            {table_view::render_goal(&game)}
        },
        GameSheet::Coach => coach::render_coach_sheet(session, &game),
        GameSheet::Odds => odds::render_odds(session, &game),
        GameSheet::Chance => chance::render_chance(session, &game),
        GameSheet::Seal => seal::render_portal_slots(session, &game),
        GameSheet::Mat { seat_index } => {
            mat::render_mat(session, &game, game.setup.iter_seats().nth(seat_index)?)
        }
        GameSheet::Values => value_list::render_list(session, &game),
        GameSheet::TownsForm => forms::render_towns_form(&game, on_submit),
        GameSheet::FacingForm => forms::render_facing_form(&game, on_submit),
        GameSheet::ValueForm { index } => value_list::render_editor(session, &game, index),
    })
}
