//! The display text of players, Locations, actions and events.
//!
//! An imported save may hold any seat or index, so no function here panics on one that is out of range.

use crate::{
    games::cthulhu_realms::rules::{Action, Event, Game, Location, Seat, Stage},
    ui::prelude::*,
};

/// Returns the name of the player at `seat`, or the seat's number if there is no name.
pub(super) fn format_player(game: &Game, seat: Seat) -> String {
    format_player_name(game.table.players.get(usize::from(seat)).map_or("", |player| &player.name), seat)
}

/// Returns the names of the players at `seats`, joined by "and".
pub(super) fn format_players(game: &Game, seats: &[Seat]) -> String {
    let names = seats.iter().map(|seat| format_player(game, *seat));
    names.reduce(|joined, name| t!("cr-pair", one = joined, other = name)).unwrap_or_default()
}

/// Returns the kind and the printed sanity of `location`.
pub(super) fn format_location(location: Location) -> String {
    format!("{} {}", t!("cr-kind" / location.kind), location.sanity)
}

/// Returns the label of `action`. `game` is the state before it.
pub(super) fn format_action(game: &Game, action: &Action) -> String {
    let format_name = |seat| format_player(game, seat);
    let format_target = |seat: Seat, index: u8| {
        let player = game.table.players.get(usize::from(seat));
        let location = player.and_then(|player| player.locations.get(usize::from(index)));
        location.copied().map(format_location).unwrap_or_default()
    };
    match *action {
        Action::ChooseFirstPlayer { seat } => t!("cr-first", name = format_name(seat)),
        Action::ConfirmLayout if game.stage == Stage::SettingUp => t!("cr-begin"),
        Action::ConfirmLayout => t!("cr-play-on"),
        Action::PlayPracticeHand { .. } => t!("cr-hand"),
        Action::GatherLoss { amount } => t!("cr-key-gather", count = amount),
        Action::GainPower { amount } => t!("cr-key-gain", count = amount),
        Action::SpendPower { amount } => t!("cr-key-spend", count = amount),
        Action::ChangeSanity { seat, delta } => {
            t!("cr-change", name = format_name(seat), by = format_signed(delta.into()))
        }
        Action::AddLocation { location, .. } => t!("cr-add", location = format_location(location)),
        Action::DamageLocation { seat, index } => {
            t!("cr-hit", name = format_name(seat), location = format_target(seat, index))
        }
        Action::DestroyLocation { seat, index } => {
            t!("cr-destroy-one", name = format_name(seat), location = format_target(seat, index))
        }
        Action::CycleMark(mark) => t!("cr-marking", mark = t!("cr-mark" / mark)),
        Action::DealLoss => t!("cr-deal-now"),
        Action::EndTurn => t!("cr-end-turn", count = game.table.get_max_incoming_loss()),
        Action::PassTurn => t!("cr-pass"),
        Action::DeclareEmptyDeck => t!("cr-deck-out"),
        Action::EnterCardCounts { .. } => t!("cr-compare"),
        Action::ToggleFacing => t!("cr-sheet-facing"),
        Action::CorrectTable(_) => t!("sheet-fix"),
    }
}

/// Returns `event` as a sentence, with the players' names from `game`.
pub(super) fn format_event(game: &Game, event: Event) -> String {
    let format_name = |seat| format_player(game, seat);
    match event {
        Event::FirstPlayerChosen { seat } => t!("cr-first", name = format_name(seat)),
        Event::TurnStarted { seat } => t!("cr-turn-begins", name = format_name(seat)),
        Event::PracticeHandPlayed => t!("cr-hand"),
        Event::LossGathered { amount } => t!("cr-gathered", count = amount),
        Event::PowerGained { amount } => t!("cr-gained", count = amount),
        Event::PowerSpent { amount } => t!("cr-spent", count = amount),
        Event::SanityChanged { seat, before, after } => {
            t!("cr-sanity-goes", name = format_name(seat), from = before, to = after)
        }
        Event::LocationAdded { seat, location } => {
            t!("cr-built", name = format_name(seat), location = format_location(location))
        }
        Event::LocationDamaged { seat, location } => t!(
            "cr-damaged",
            name = format_name(seat),
            location = format_location(location),
            count = location.get_remaining_sanity()
        ),
        Event::LocationDestroyed { seat, location } => {
            t!("cr-destroyed", name = format_name(seat), location = format_location(location))
        }
        Event::PlayerShielded { seat } => t!("cr-shielded", name = format_name(seat)),
        Event::LossExpired { seat, amount } => t!("cr-loss-lapsed", name = format_name(seat), count = amount),
        Event::PowerExpired { amount } => t!("cr-power-lapsed", count = amount),
        Event::LocationRestored { seat, location } => {
            t!("cr-healed", name = format_name(seat), location = format_location(location))
        }
        Event::PlayerEliminated { seat } => t!("cr-eliminated", name = format_name(seat), count = 1),
        Event::GameEnded(outcome) => match outcome.get_winner() {
            Some(seat) => t!("winner", name = format_name(seat)) + ".",
            None => t!("cr-nobody-wins"),
        },
        Event::TableCorrected => t!("cr-fixed"),
    }
}
