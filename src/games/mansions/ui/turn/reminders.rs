//! The reminders, as links to the reference.

use crate::{
    games::mansions::{
        rules::{Game, Reminder},
        ui::table_session::TableSession,
    },
    ui::prelude::*,
};

/// Renders the reminders that apply to `game`.
pub(super) fn render_game_reminders(session: TableSession, game: &Game) -> Element {
    let last_round = game.table.get_last_round().unwrap_or(0);
    let create_link = |reminder: Reminder| ReminderLink {
        text: t!("mom-reminder" / reminder, round = last_round),
        topic: reminder.into(),
        is_urgent: reminder == Reminder::Eliminated,
    };
    session.render_reminders(game.list_reminders().into_iter().map(create_link).collect())
}
