//! Drawing from the bag, one tentacle at a time (pp. 11 and 13).

use super::curses::place_tentacle;
use crate::games::tiny_epic_cthulhu::rules::{
    Action, BagDraw, DrawTarget, EventKind, Game, Investigator, Location, Rule, Seat, Task, Tentacle,
};

/// Pushes a draw of `count` tentacles by `seat`.
pub fn start_draw(game: &mut Game, seat: Seat, target: DrawTarget, count: u8, rule: Rule) {
    let can_swap = game.can_use_ability(seat, Investigator::Doctor);
    game.push_tasks([Task::Draw(BagDraw { target, remaining: count, rule, can_swap, held: None })]);
}

/// Pushes a draw of one tentacle for each shambler in the town of `seat`, if there is any.
pub fn start_shambler_draw(game: &mut Game, seat: Seat) {
    let count = game.table[game.table[seat].town].count_shamblers();
    if count > 0 {
        game.emit_event(Rule::ShamblerDraw, EventKind::DrawStarted { count });
        start_draw(game, seat, DrawTarget::Character(seat), count, Rule::ShamblerDraw);
    }
}

/// Returns the Doctor's options, with the suggestion first, or none if she holds no tentacle.
pub fn list_doctor_options(draw: BagDraw) -> Vec<Action> {
    match draw {
        BagDraw { held: None, .. } => Vec::new(),
        BagDraw { remaining: 2.., .. } => vec![Action::KeepAll, Action::Keep, Action::Swap],
        _ => vec![Action::Keep, Action::Swap],
    }
}

/// Advances `draw` by `input`: a drawn tentacle, the Doctor's decision, or `None` if nothing can be drawn.
pub fn resolve_draw(game: &mut Game, draw: BagDraw, input: Option<&Action>) {
    match (draw.held, input) {
        (None, Some(&Action::Draw(tentacle))) => {
            game.emit_event(draw.rule, EventKind::Drew { tentacle, bag: game.table.bag });
            if draw.can_swap {
                game.push_tasks([Task::Draw(BagDraw { held: Some(tentacle), ..draw })]);
            } else {
                keep_tentacle(game, draw, tentacle);
            }
        }
        (None, None) if draw.remaining > 0 => game.emit_event(draw.rule, EventKind::BagEmpty),
        // A town's action draws a rolled count of zero.
        (None, None) => {}
        (Some(tentacle), Some(Action::Swap)) => {
            game.emit_event(Rule::Abilities, EventKind::Returned(tentacle));
            game.push_tasks([Task::Draw(BagDraw { can_swap: false, held: None, ..draw })]);
        }
        (Some(tentacle), Some(action @ (Action::Keep | Action::KeepAll))) => {
            keep_tentacle(game, BagDraw { can_swap: *action == Action::Keep, ..draw }, tentacle);
        }
        _ => unreachable!("a draw received an input that it does not offer"),
    }
}

/// Pushes the rest of `draw`, then places `tentacle`, so that its curse resolves first.
fn keep_tentacle(game: &mut Game, draw: BagDraw, tentacle: Tentacle) {
    if draw.remaining > 1 {
        game.push_tasks([Task::Draw(BagDraw { remaining: draw.remaining - 1, held: None, ..draw })]);
    }
    place_tentacle(game, tentacle, Location::Bag, get_destination(game, draw.target, tentacle), draw.rule);
}

/// Returns where `tentacle` goes when it is drawn for `target`.
pub fn get_destination(game: &Game, target: DrawTarget, tentacle: Tentacle) -> Location {
    match (tentacle, target) {
        (Tentacle::Eldritch, _) => Location::OldOne,
        (_, DrawTarget::Character(seat)) => Location::Character(seat),
        (Tentacle::Chaos, DrawTarget::Town(_)) => Location::Character(game.get_active_seat()),
        (_, DrawTarget::Town(town)) => Location::Town(town),
    }
}
