//! The text of events, errors and reminders.

use super::{names, values};
use crate::{
    games::tiny_epic_cthulhu::rules::{EventKind, Game, Location, OldOne, Piece, Reminder, RuleError},
    ui::prelude::*,
};

/// Returns the text of an event, which is empty for a draw.
pub fn format_event(game: &Game, kind: EventKind) -> String {
    match kind {
        EventKind::Moved { piece, count, from, to } => {
            let name = names::format_piece(game, piece, count.into());
            let subject = if matches!(piece, Piece::OldOne | Piece::Figure(_)) {
                name
            } else {
                format!("{count} {name}")
            };
            match (from, names::format_location(game, to)) {
                (Location::OutOfPlay, to) => format!("{subject} → {to}"),
                (from, to) => format!("{subject}: {} → {to}", names::format_location(game, from)),
            }
        }
        EventKind::MarkerMoved { piece: Piece::Flipped, .. } => t!("tec-event-flipped"),
        EventKind::MarkerMoved { piece, location, delta } => {
            format!(
                "{}: {} {delta:+}",
                names::format_location(game, location),
                names::format_piece(game, piece, 1)
            )
        }
        EventKind::Spun(spin) => t!(
            "tec-event-spun",
            symbol = t!("tec-symbol" / spin.symbol),
            front = names::format_town(game, spin.front),
            tail = names::format_town(game, spin.tail),
            colour = names::format_colour(spin.colour)
        ),
        // The `Moved` event that follows names the tentacle.
        EventKind::Drew { .. } => String::new(),
        EventKind::Returned(tentacle) => {
            t!("tec-event-returned", tentacle = names::format_tentacle(tentacle))
        }
        EventKind::Rolled { value } => t!("tec-die", value = value),
        EventKind::Cursed(track) => t!("tec-event-cursed", track = names::format_track(game, track)),
        EventKind::Revealed(town) | EventKind::MovesTowards(town) => {
            t!("tec-event" / kind, town = names::format_town(game, town))
        }
        EventKind::TurnStarted(seat) => {
            t!("tec-event-turn-started", name = names::format_character(game, seat))
        }
        EventKind::DrawStarted { count }
        | EventKind::Rerolled { count }
        | EventKind::BanishCost { cost: count } => {
            t!("tec-event" / kind, count = count)
        }
        EventKind::Power(colour) | EventKind::PowerBlocked(colour) | EventKind::PicksShambler(colour) => {
            t!("tec-event" / kind, colour = names::format_colour(colour))
        }
        EventKind::RollSum { sum, target } => t!("tec-event-roll-sum", sum = sum, target = target),
        EventKind::PicksPortal { colour, slot } => {
            t!("tec-event-picks-portal", portal = names::format_portal_slot(game, colour, slot))
        }
        EventKind::Ended(outcome) => {
            format_message(&format!("tec-outcome-{}.why", <&str>::from(outcome)), &[])
        }
        _ => t!("tec-event" / kind),
    }
}

/// Returns the text that explains `error` to a player.
pub fn format_error(game: &Game, error: RuleError) -> String {
    match error {
        RuleError::TooFar { max_distance: count } | RuleError::TooMany { max_count: count } => {
            t!("tec-error" / error, count = count)
        }
        RuleError::TentacleCount(tentacle) => {
            t!(
                "tec-error" / error,
                tentacle = names::format_tentacle(tentacle),
                count = tentacle.count_in_box()
            )
        }
        RuleError::ShamblerCount(colour) => t!("tec-error" / error, colour = names::format_colour(colour)),
        RuleError::OverCapacity(location) => {
            t!("tec-error" / error, place = names::format_location(game, location))
        }
        _ => t!("tec-error" / error),
    }
}

/// Returns the text of `reminder` and its reference entry.
pub fn build_reminder_link(game: &Game, reminder: Reminder) -> ReminderLink {
    let text = match reminder {
        Reminder::LastShamblers { count } => t!("tec-reminder" / reminder, count = count),
        Reminder::LastDelirium(seat) => t!("tec-reminder" / reminder, name = names::format_seat(game, seat)),
        Reminder::Full(track) => t!("tec-reminder" / reminder, track = names::format_track(game, track)),
        Reminder::Ability(investigator) => t!("tec-ability" / investigator),
        Reminder::TownAction(town) => {
            let steps = game.components.towns[town.index()].action.as_deref().unwrap_or_default();
            t!("tec-reminder" / reminder, action = values::format_town_action_summary(steps))
        }
        Reminder::Power => t!("tec-power" / game.setup.old_one, reached = format_power_targets(game)),
        Reminder::ForcedMove | Reminder::LastStrength => t!("tec-reminder" / reminder),
    };
    ReminderLink {
        text,
        topic: reminder.get_rule(game.setup.old_one).into(),
        is_urgent: reminder.is_urgent(),
    }
}

fn format_power_targets(game: &Game) -> String {
    if game.setup.old_one == OldOne::Nyarlathotep {
        return t!("tec-reach-towns", town = names::format_town(game, game.table.old_one));
    }
    let seats = game.list_seats_in_power_range();
    match seats.len() {
        0 => t!("tec-reach-nobody"),
        count @ 3.. if count == game.setup.iter_seats().count() => t!("tec-reach-all"),
        _ => names::format_list(seats.into_iter().map(|seat| names::format_seat(game, seat))),
    }
}
