//! The text of the reminders.

use super::text;
use crate::{
    games::cthulhu_realms::rules::{Game, Reminder},
    ui::prelude::*,
};

/// Returns the reminder of `game` that has the highest priority.
pub(super) fn create_reminder_link(game: &Game) -> Option<ReminderLink> {
    game.list_reminders().into_iter().next().map(|reminder| create_link(game, reminder))
}

fn create_link(game: &Game, reminder: Reminder) -> ReminderLink {
    let (text, topic) = match reminder {
        Reminder::PendingLoss { seat, split } => {
            let (name, count) = (text::format_player(game, seat), split.destroyed_indices.len());
            match split.sanity_loss {
                0 => (t!("cr-offer-shielded", name = name, count = count), "shields"),
                sanity_loss => (t!("cr-offer", name = name, sanity = sanity_loss, count = count), "loss"),
            }
        }
        Reminder::UnspentPower { amount } => (t!("cr-unspent", count = amount), "power"),
        Reminder::BothNeighbours => (t!("cr-both-neighbours"), "neighbours"),
        Reminder::DrawNewHand => (t!("cr-draw-up"), "turn"),
    };
    ReminderLink { text, topic, is_urgent: false }
}
