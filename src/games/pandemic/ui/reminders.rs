//! The text of reminders.

use super::names::{format_ability, format_investigator, format_old_one, format_seal_cost};
use crate::{
    games::pandemic::rules::{Game, Reminder},
    ui::prelude::*,
};

/// Returns the text of `reminder` in the state `game`, with the reference entry that it links to.
pub(super) fn build_reminder_link(game: &Game, reminder: Reminder) -> ReminderLink {
    let format_reminder = |count: u8| t!("pan-reminder" / reminder, count = count);
    let (text, topic) = match reminder {
        Reminder::OldOneEffect(old_one) => {
            (format!("{}: {}", format_old_one(old_one), t!("pan-effect" / old_one)), "old-ones")
        }
        Reminder::RelicEffect(relic) => {
            (format!("{}: {}", t!("pan-relic" / relic), t!("pan-use" / relic)), "relics")
        }
        Reminder::Ability(player) => (
            format!("{}: {}", format_investigator(player.investigator), format_ability(player)),
            "investigators",
        ),
        Reminder::SealCost => {
            let town = game.table.get_active_player().location.get_town();
            (t!("pan-to-seal", price = format_seal_cost(town, game.compute_seal_cost())), "seal")
        }
        Reminder::HandLimit { card_count } => (format_reminder(card_count), "draw"),
        Reminder::FewCultists { supply_count } => (format_reminder(supply_count), "ending"),
        Reminder::DeckExhausted | Reminder::CthulhuIsNext | Reminder::NoShoggoths => {
            (format_reminder(0), "ending")
        }
        Reminder::MustPlayRelic
        | Reminder::SecondCultist
        | Reminder::ReportOccultist
        | Reminder::InsaneMagician => (format_reminder(0), "investigators"),
        Reminder::ShoggothAtGate => (format_reminder(0), "shoggoths"),
        Reminder::ReportBoard => (format_reminder(0), "summoning-only"),
        Reminder::PracticeHand => (format_reminder(0), "box"),
    };
    ReminderLink { text, topic, is_urgent: reminder.is_urgent() }
}
