//! Placing a piece on a track, and the curse when that track is full (p. 9).

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, EventKind, Game, Location, Piece, Rule, Task, Tentacle, TownId, Track,
};

/// Moves one `tentacle`. If its track was full, the track is emptied and then its curse applies.
pub fn place_tentacle(game: &mut Game, tentacle: Tentacle, from: Location, to: Location, rule: Rule) {
    let full_track =
        Track::from_location(to, tentacle).filter(|track| from != to && game.is_track_full(*track));
    let moved_count = game.move_tentacles(tentacle, 1, from, to, rule);
    let Some(track) = full_track.filter(|_| moved_count > 0) else { return };
    let rule = Rule::from_curse(track);
    game.emit_event(rule, EventKind::Cursed(track));
    let destination = match track {
        Track::Energy => Location::Bag,
        Track::Chaos(_) => Location::Supply,
        _ => Location::ShamblerMat,
    };
    game.move_tentacles(tentacle, u8::MAX, to, destination, rule);
    match track {
        Track::Madness { colour, .. } => game.push_tasks([Task::Power(colour)]),
        Track::Temperament { seat, .. } => {
            game.table[seat].delirium += 1;
            game.emit_event(rule, EventKind::MarkerMoved { piece: Piece::Delirium, location: to, delta: 1 });
        }
        Track::Energy => {
            game.move_all_tentacles(Location::Discard, Location::Bag, rule);
            game.table.strength += 1;
            game.emit_event(rule, EventKind::MarkerMoved { piece: Piece::Strength, location: to, delta: 1 });
        }
        Track::Chaos(_) | Track::Shamblers(_) => {}
    }
}

/// Places a shambler in `town`, of `preferred_colour` or else the next colour that the shambler mat has.
pub fn spawn_shambler(game: &mut Game, town: TownId, preferred_colour: Colour, rule: Rule) {
    let available = game.count_shamblers_on_mat();
    let colour = preferred_colour
        .list_in_cyclic_order()
        .into_iter()
        .find(|colour| available[*colour] > 0)
        .expect("the game ends when the last shambler leaves the mat");
    let location = Location::Town(town);
    game.emit_move(rule, Piece::Shambler(colour), Location::ShamblerMat, location);
    let capacity = usize::from(game.get_town_side(town).shambler_track);
    if let Some(space) = game.table[town].shamblers[..capacity].iter_mut().find(|space| space.is_none()) {
        *space = Some(colour);
        return;
    }
    let rule = Rule::ShamblerCurse;
    game.emit_event(rule, EventKind::Cursed(Track::Shamblers(town)));
    for colour in std::mem::take(&mut game.table[town].shamblers).into_iter().flatten().chain([colour]) {
        game.emit_move(rule, Piece::Shambler(colour), location, Location::ShamblerMat);
    }
    let discarded_count = game.move_tentacles(Tentacle::Eldritch, 1, location, Location::Discard, rule);
    game.move_tentacles(Tentacle::Eldritch, discarded_count, Location::Supply, location, rule);
}
