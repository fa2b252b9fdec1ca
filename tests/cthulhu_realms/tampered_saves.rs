//! States that the rules did not produce, as an edited save or link may hold.

use pnakotic::{
    engine::{GameRules, Journal, Seed, Session},
    games::cthulhu_realms::rules::{Action, Game, Location, LocationKind, Mark, Outcome, RuleError, Stage},
};
use pnakotic_testing::{apply_actions, list_offered_actions};

use crate::support::{create_game, create_random_player, start_game};

/// Runs every query that the screens make, and applies every offered action and a correction.
fn exercise_state(game: &Game) {
    let table = &game.table;
    _ = (game.list_reminders(), game.compute_card_moves(&game.create_initial_state()), game.build_metadata());
    _ = (game.list_opening_hands(), game.get_row_layout(), game.count_spare_initiates());
    _ = (
        Mark::ALL.map(|mark| table.get_mark_count(mark)),
        game.create_initial_state().compute_card_moves(game),
    );
    for player in &table.players {
        assert!(player.find_best_split().sanity_loss <= player.incoming_loss);
        assert!(
            player.locations.iter().all(|location| location.get_damage_range().contains(&location.damage))
        );
    }
    assert_eq!(game.create_rematch().validate_state(), Ok(()));
    for action in list_offered_actions(game).into_iter().chain([Action::CorrectTable(table.clone())]) {
        apply_actions(&mut game.clone(), [action]);
    }
}

#[test]
fn a_tampered_state_is_rejected_or_playable() {
    let mut accepted_count = 0;
    for seed in 0..12 {
        let mut game = Game { is_practice: seed % 2 == 0, ..create_game(2 + seed as usize % 3) };
        // Unequal sanity makes eliminations occur one at a time.
        game.table[1].sanity = 3;
        accepted_count += create_random_player(25, 3000).play_tampered_games(game, seed, 4, &exercise_state);
    }
    assert!(accepted_count > 200, "only {accepted_count} tampered states were accepted");
}

#[test]
fn each_broken_invariant_is_rejected() {
    use RuleError::{InvalidNames, InvalidValue, NobodySane, TooManyLocations};
    const LOCATION: Location = Location::new(LocationKind::Plain, 4);
    type Mutation = fn(&mut Game);
    let cases: [(Mutation, RuleError); 16] = [
        (|game| game.table.players.clear(), InvalidValue),
        (|game| game.table.active_seat = 3, InvalidValue),
        (|game| game.table.active_seat = 2, InvalidValue),
        (|game| game.table[1].sanity = 0, InvalidValue),
        (|game| (game.table[0].sanity, game.table[1].sanity) = (0, 0), NobodySane),
        (|game| game.table.mark_counts[Mark::Abjured as usize] = 2, InvalidValue),
        (|game| game.table[1].name = "ANN".into(), InvalidNames),
        (|game| game.table[1].locations = vec![LOCATION; 13], TooManyLocations),
        (|game| game.table[1].locations = vec![Location { damage: 4, ..LOCATION }], InvalidValue),
        (|game| game.table[1].locations = vec![Location { sanity: 21, ..LOCATION }], InvalidValue),
        (|game| game.newly_eliminated = vec![1], InvalidValue),
        (|game| game.newly_eliminated = vec![3], InvalidValue),
        (|game| game.stage = Stage::SettingUp, InvalidValue),
        (|game| game.stage = Stage::CountingCards, InvalidValue),
        (|game| game.stage = Stage::Over(Outcome::LastSane { winner: 2 }), InvalidValue),
        (|game| game.stage = Stage::Over(Outcome::MostCards { winner: 3 }), InvalidValue),
    ];
    for (index, (mutate_state, expected_error)) in cases.into_iter().enumerate() {
        let mut game = start_game(&[50, 40, 0]);
        assert_eq!(game.validate_state(), Ok(()));
        mutate_state(&mut game);
        assert_eq!(game.validate_state(), Err(expected_error), "case {index}");
    }
}

#[test]
fn a_save_with_a_tampered_state_does_not_load() {
    let session = Session::new(start_game(&[50, 50]), Seed::from_bits(1), false).unwrap();
    let save = session.journal().to_lines(0).join("\n");
    let is_loadable = |save: &str| {
        Session::<Game>::from_untrusted_journal(Journal::from_lines(save.lines()).unwrap()).is_ok()
    };
    assert!(is_loadable(&save));
    assert!(!is_loadable(&save.replace(r#""active":0"#, r#""active":2"#)));
}

#[test]
fn moves_between_states_with_different_player_counts_do_not_panic() {
    let (mut ended, game) = (start_game(&[50, 1]), start_game(&[50; 4]));
    apply_actions(&mut ended, [Action::ChangeSanity { seat: 1, delta: -1 }]);
    ended.newly_eliminated.clear();
    assert_eq!([game.compute_card_moves(&ended), ended.compute_card_moves(&game)], [vec![], vec![]]);
}
