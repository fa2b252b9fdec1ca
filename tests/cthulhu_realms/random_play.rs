//! Whole games with random actions.

use pnakotic::games::cthulhu_realms::rules::{Game, Outcome};
use pnakotic_testing::{apply_actions, list_offered_actions};

use crate::support::{create_game, create_random_player};

#[test]
fn every_player_count_plays_to_both_endings() {
    for player_count in 2..=4 {
        let play_to_outcome = |seed| {
            let mut game = Game { is_first_player_manual: seed % 2 == 0, ..create_game(player_count) };
            // From 50 sanity, a random player nearly always declares an empty deck first.
            game.table.players.iter_mut().for_each(|player| player.sanity = [50, 10, 3][seed as usize % 3]);
            create_random_player(25, 3000).play_game(game, seed).game().get_outcome()
        };
        let outcomes = (0..40).map(play_to_outcome);
        let last_sane_count =
            outcomes.filter(|outcome| matches!(outcome, Some(Outcome::LastSane { .. }))).count();
        assert!((1..40).contains(&last_sane_count), "{player_count} players: {last_sane_count} of 40");
    }
}

#[test]
fn the_suggested_actions_end_a_practice_game() {
    for seed in 0..100 {
        let session = create_random_player(100, 60).play_game(Game::new_practice(), seed);
        assert!(matches!(session.game().get_outcome(), Some(Outcome::LastSane { .. })));
    }
}

#[test]
fn every_offered_action_is_accepted() {
    for seed in 0..12 {
        let initial_state = Game { is_practice: seed % 2 == 0, ..create_game(2 + seed as usize % 3) };
        for game in create_random_player(25, 3000).play_game(initial_state, seed).iter_games() {
            for action in list_offered_actions(&game) {
                apply_actions(&mut game.clone(), [action]);
            }
        }
    }
}
