//! Moving round the ring, and revealing pages (p. 13).

use std::rc::Rc;

use crate::games::tiny_epic_cthulhu::rules::{
    Action, Colour, Direction, EventKind, Game, Investigator, Location, Page, PageSlot, Phase, Piece, Rule,
    RuleError, Seat, Task, TownId,
};

/// Returns how many steps `seat` can move in one action.
pub fn get_max_distance(game: &Game, seat: Seat) -> u8 {
    1 + game.table[seat].tentacles[Colour::Fear]
}

/// Checks that `destination` is another town within the range of `seat`, ignoring the Great Old One.
pub fn validate_distance(game: &Game, seat: Seat, destination: TownId) -> Result<(), RuleError> {
    let (origin, max_distance) = (game.table[seat].town, get_max_distance(game, seat));
    (origin != destination).ok_or(RuleError::AlreadyThere)?;
    (origin.get_distance(destination) <= max_distance).ok_or(RuleError::TooFar { max_distance })
}

/// Checks that the active player can move to `destination`.
pub fn validate_move(game: &Game, destination: TownId) -> Result<(), RuleError> {
    validate_distance(game, game.get_active_seat(), destination)?;
    Direction::ALL
        .into_iter()
        .any(|direction| is_route_open(game, destination, direction))
        .ok_or(RuleError::BlockedByOldOne)
}

/// Returns whether the active player may enter `town`. In phase 1 the Great Old One blocks its town.
pub fn can_enter_town(game: &Game, town: TownId) -> bool {
    town != game.get_active_town() && (game.table.phase == Phase::Sealing || town != game.table.old_one)
}

/// Returns the directions to `destination` that reveal different pages: the one that reveals more first, or else the
/// shorter.
pub fn list_route_options(game: &Game, destination: TownId) -> Vec<Action> {
    let mut directions: Vec<_> =
        Direction::ALL.into_iter().filter(|direction| is_route_open(game, destination, *direction)).collect();
    if game.get_active_town().get_shorter_direction(destination) == Direction::Anticlockwise {
        directions.reverse();
    }
    let list_pages = |direction| list_pages_passed(game, destination, direction);
    directions.dedup_by_key(|direction| list_pages(*direction));
    if let [shorter, longer] = directions[..]
        && list_pages(longer).len() > list_pages(shorter).len()
    {
        directions.reverse();
    }
    directions.into_iter().map(Action::Direction).collect()
}

/// Moves the active player to `destination` in `direction`. The pages passed are revealed first.
pub fn follow_route(game: &mut Game, destination: TownId, direction: Direction) {
    let towns_to_reveal = list_pages_passed(game, destination, direction);
    enter_town(game, destination, Rule::Move);
    game.push_tasks(towns_to_reveal.into_iter().map(Task::Reveal));
}

/// Moves the active player to `town`, then pushes its reveal and its shambler draw.
pub fn enter_town(game: &mut Game, town: TownId, rule: Rule) {
    let seat = game.get_active_seat();
    move_figure(game, seat, town, rule);
    game.push_tasks([Task::Reveal(town), Task::FaceShamblers(seat)]);
}

/// Moves the figure of `seat` to `town`, with no further effect.
pub fn move_figure(game: &mut Game, seat: Seat, town: TownId, rule: Rule) {
    let origin = std::mem::replace(&mut game.table[seat].town, town);
    game.emit_move(rule, Piece::Figure(seat), Location::Town(origin), Location::Town(town));
}

/// Turns the page of `town` face up as `page`.
pub fn reveal_page(game: &mut Game, town: TownId, page: Page) {
    game.table[town].page = PageSlot::Open(page);
    Rc::make_mut(&mut game.revealed_pages).push(page);
    game.emit_event(Rule::Reveal, EventKind::Revealed(town));
}

fn is_route_open(game: &Game, destination: TownId, direction: Direction) -> bool {
    let origin = game.get_active_town();
    origin.count_steps_to(destination, direction) <= get_max_distance(game, game.get_active_seat())
        && origin
            .iter_between(destination, direction)
            .chain([destination])
            .all(|town| can_enter_town(game, town))
}

/// Returns the towns whose pages the active player reveals in passing, which only the Detective does.
fn list_pages_passed(game: &Game, destination: TownId, direction: Direction) -> Vec<TownId> {
    let is_detective = game.can_use_ability(game.get_active_seat(), Investigator::Detective);
    let towns_passed = game.get_active_town().iter_between(destination, direction);
    towns_passed.filter(|town| is_detective && game.can_reveal_page(*town)).collect()
}
