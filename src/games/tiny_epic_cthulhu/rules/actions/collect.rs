//! Collecting madness from a town (p. 13).

use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, Colour, Game, Location, Mat, PlayerAction, Rule, RuleError, Seat,
};

impl Game {
    /// Returns the action that takes one tentacle of `colour`: it continues the current collect action if it can.
    pub fn build_collect_action(&self, colour: Colour) -> PlayerAction {
        if self.turn.collects_left > 0 {
            PlayerAction::CollectMore(colour)
        } else {
            PlayerAction::Collect([colour].into_iter().collect())
        }
    }
}

/// Returns how many tentacles `seat` can take in one collect action.
pub fn get_max_count(game: &Game, seat: Seat) -> u8 {
    1 + game.table[seat].tentacles[Colour::Greed]
}

/// Yields every non-empty set of tentacles that fits on empty temperament tracks.
pub fn iter_tentacle_sets() -> impl Iterator<Item = ByColour<u8>> {
    const BASE: u8 = Mat::TEMPERAMENT_CAPACITY + 1;
    (1..BASE.pow(3)).map(|digits| ByColour([digits % BASE, digits / BASE % BASE, digits / BASE / BASE]))
}

/// Checks that the active player can collect `tentacles` in one action.
pub fn validate_collect(game: &Game, tentacles: ByColour<u8>) -> Result<(), RuleError> {
    let seat = game.get_active_seat();
    let max_count = get_max_count(game, seat);
    (1..=max_count.into()).contains(&tentacles.count_all()).ok_or(RuleError::TooMany { max_count })?;
    Colour::ALL.into_iter().try_for_each(|colour| validate_take(game, seat, colour, tentacles[colour]))
}

/// Checks that `seat` can take `count` tentacles of `colour` from its town. Collecting never causes a curse.
pub fn validate_take(game: &Game, seat: Seat, colour: Colour, count: u8) -> Result<(), RuleError> {
    let character = game.table[seat];
    for taken_count in 0..count {
        (taken_count < game.table[character.town].tentacles[colour]).ok_or(RuleError::NotInTown)?;
        (character.tentacles[colour] + taken_count < Mat::TEMPERAMENT_CAPACITY)
            .ok_or(RuleError::TrackFull)?;
    }
    Ok(())
}

/// Collects `tentacles` for the active player, and records how many more the action may take.
pub fn start_collect(game: &mut Game, tentacles: ByColour<u8>) {
    let seat = game.get_active_seat();
    game.turn.collects_left = get_max_count(game, seat) - tentacles.count_all() as u8;
    for colour in tentacles.iter_colours() {
        take_tentacle(game, seat, colour, Rule::Collect);
    }
}

/// Moves one tentacle of `colour` from the town of `seat` to its mat.
pub fn take_tentacle(game: &mut Game, seat: Seat, colour: Colour, rule: Rule) {
    game.move_tentacles(colour, 1, Location::Town(game.table[seat].town), Location::Character(seat), rule);
}
