//! Games and players for the tests.

use pnakotic::games::cthulhu_realms::rules::{Action, Game, Location, LocationKind, Player, Seat};
use pnakotic_testing::{RandomPlayer, TestRng, apply_actions};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// Creates a real game whose first player is not yet chosen.
pub fn create_game(player_count: usize) -> Game {
    Game::new(NAMES[..player_count].iter().map(|name| Player::new(name, 0)).collect(), false)
}

/// Returns a game in Ann's first turn, with a player for each of `sanities`.
pub fn start_game(sanities: &[u32]) -> Game {
    let mut game = create_game(sanities.len());
    apply_actions(&mut game, [Action::ChooseFirstPlayer { seat: 0 }, Action::ConfirmLayout]);
    game.table.players.iter_mut().zip(sanities).for_each(|(player, sanity)| player.sanity = *sanity);
    game
}

/// Puts `locations`, each a kind and a sanity, into play for `seat`.
pub fn add_locations(game: &mut Game, seat: Seat, locations: &[(LocationKind, u8)]) {
    for &(kind, sanity) in locations {
        apply_actions(game, [Action::AddLocation { seat, location: Location::new(kind, sanity) }]);
    }
}

/// Returns each player's sanity, in seat order.
pub fn list_sanities(game: &Game) -> Vec<u32> {
    game.table.players.iter().map(|player| player.sanity).collect()
}

/// Creates a random player who enters 10 or 11 as each card count.
pub fn create_random_player(suggestion_percent: u32, max_steps: usize) -> RandomPlayer<'static, Game> {
    RandomPlayer { suggestion_percent, supply_value: &pick_card_counts, max_steps }
}

fn pick_card_counts(game: &Game, rng: &mut TestRng) -> Action {
    Action::EnterCardCounts {
        counts: game.table.list_leaders().iter().map(|_| rng.pick_item(&[10, 11])).collect(),
    }
}
