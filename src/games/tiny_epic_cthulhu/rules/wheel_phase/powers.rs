//! The Great Old Ones' powers (p. 23).

use crate::games::tiny_epic_cthulhu::rules::{
    Action, Colour, EventKind, Game, Location, OldOne, Piece, Rule, Seat, Task, effects,
};

/// Applies the Great Old One's power for `colour`, unless that portal is closed.
pub fn resolve_power(game: &mut Game, colour: Colour) {
    if game.table.is_portal_closed(colour) {
        return game.emit_event(Rule::ClosedPortal, EventKind::PowerBlocked(colour));
    }
    let rule = Rule::from_power(game.setup.old_one);
    game.emit_event(rule, EventKind::Power(colour));
    let lengths_before = (game.events.len(), game.tasks.len());
    match game.setup.old_one {
        OldOne::Nyarlathotep => {
            for town in game.table.old_one.list_with_neighbours().into_iter().rev() {
                if !game.table[town].has_shambler(colour) {
                    game.push_tasks([Task::Spawn { town, colour, rule }]);
                }
            }
        }
        OldOne::YogSothoth => {
            for seat in game.list_seats_in_power_range() {
                if game.table[seat].runes[colour] > 0 {
                    game.table[seat].runes[colour] -= 1;
                    game.emit_move(rule, Piece::Rune(colour), Location::Character(seat), Location::OutOfPlay);
                }
            }
        }
        OldOne::Yig => {
            for seat in game.list_seats_in_power_range() {
                game.move_tentacles(colour, u8::MAX, Location::Character(seat), Location::ShamblerMat, rule);
            }
        }
        OldOne::Cthulhu => {
            // Counted once: tentacles that a curse returns to the mat are not shared again.
            let remaining = game.table.shambler_mat[colour];
            if remaining > 0 && !game.list_seats_in_power_range().is_empty() {
                game.push_tasks([Task::Share { colour, remaining }]);
            }
        }
    }
    if lengths_before == (game.events.len(), game.tasks.len()) {
        game.emit_event(rule, EventKind::NoEffect);
    }
}

/// Returns the ways to share the `remaining` tentacles of Cthulhu's power, with the suggestion first.
pub fn list_share_options(game: &Game, colour: Colour, remaining: u8) -> Vec<Action> {
    let recipients = list_recipients(game, colour);
    let give_all = (remaining > 1 && recipients.len() > 1).then_some(Action::GiveAll);
    give_all.into_iter().chain(recipients.into_iter().map(Action::Give)).collect()
}

/// Gives one of the `remaining` tentacles to `seat`, and pushes the rest.
pub fn share_one_tentacle(game: &mut Game, colour: Colour, mut remaining: u8, seat: Seat) {
    if remaining > 0 {
        give_tentacle(game, colour, seat);
        remaining -= 1;
    }
    push_remainder(game, colour, remaining);
}

/// Gives each of the `remaining` tentacles to the suggested character, stopping if the game ends.
pub fn share_all_tentacles(game: &mut Game, colour: Colour, mut remaining: u8) {
    while remaining > 0 && game.get_outcome().is_none() {
        give_tentacle(game, colour, list_recipients(game, colour)[0]);
        remaining -= 1;
    }
    push_remainder(game, colour, remaining);
}

/// Returns the characters in range, by ascending count of `colour` and then by ascending delirium.
fn list_recipients(game: &Game, colour: Colour) -> Vec<Seat> {
    let mut seats = game.list_seats_in_power_range();
    seats.sort_by_key(|seat| (game.table[*seat].tentacles[colour], game.table[*seat].delirium));
    seats
}

fn give_tentacle(game: &mut Game, colour: Colour, seat: Seat) {
    effects::place_tentacle(
        game,
        colour.into(),
        Location::ShamblerMat,
        Location::Character(seat),
        Rule::Cthulhu,
    );
}

fn push_remainder(game: &mut Game, colour: Colour, remaining: u8) {
    if remaining > 0 {
        game.push_tasks([Task::Share { colour, remaining }]);
    }
}
