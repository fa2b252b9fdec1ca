//! The sheets of "Just the wheel".

mod assistant;
mod components;
mod kept_state;
mod own_turn;
mod start;

pub use self::{kept_state::render_kept_state, start::render_new_evening_page};
use super::{
    sheet_address::{SheetKind, SpinnerSheet},
    view::with_view,
};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{OldOne, Seat, spinner::Spinner},
        ui::reminder_card,
    },
    ui::prelude::*,
};

/// Renders the body of `sheet`, or returns `None` if the state has nothing for it to show.
pub fn render_sheet(
    session: SessionHandle<Spinner>,
    SpinnerSheet { kind, index }: SpinnerSheet,
) -> Option<Element> {
    let spinner = session.get_game();
    let guided = with_view(session, &spinner, |view| {
        Some(match kind {
            SheetKind::Reminders => reminder_card::render_reminder_card(
                view.guide.old_one,
                view.guide.state().phase,
                &spinner.components,
            ),
            SheetKind::OldOne => kept_state::render_old_one(view),
            SheetKind::Bag => kept_state::render_bag(view),
            SheetKind::Fix => kept_state::render_fix(view),
            SheetKind::Assistant => assistant::render_assistant(view, *Seat::ALL.get(index?)?)?,
            SheetKind::NewAssistant => assistant::render_new_assistant(view)?,
            SheetKind::Roll => own_turn::render_roll(view),
            SheetKind::Curses => own_turn::render_curses(view),
            SheetKind::Portals => own_turn::render_portals(view),
            SheetKind::Ending => own_turn::render_ending(view),
            SheetKind::OldOneMat => components::render_old_one_mat(view)?,
            SheetKind::Towns => components::render_town_names(view),
            SheetKind::Opening | SheetKind::Chance | SheetKind::Values | SheetKind::NewEvening => {
                return None;
            }
        })
    });
    guided.flatten().or_else(|| {
        Some(match kind {
            SheetKind::Chance => components::render_chance(session, &spinner),
            SheetKind::Values => components::render_values(session, &spinner, index),
            SheetKind::NewEvening => start::render_new_evening(),
            SheetKind::Opening if spinner.guide.is_none() => {
                start::render_opening(session, *OldOne::ALL.get(index?)?)
            }
            _ if spinner.guide.is_none() => render_hint(t!("jtw-needs-old-one")),
            _ => return None,
        })
    })
}
