//! Our own scenario under the suggestions, under random choices and with tampered states.

use std::collections::BTreeSet;

use pnakotic::{
    engine::{GameRules, Seed, Session},
    games::mansions::rules::keeper::{Keeper, KeeperAction, KeeperError, create_practice_game},
};
use pnakotic_testing::{RandomPlayer, TableModel};

fn create_player(suggestion_percent: u32) -> RandomPlayer<'static, Keeper> {
    RandomPlayer {
        suggestion_percent,
        supply_value: &|_, _| unreachable!("every card has its values"),
        max_steps: 3000,
    }
}

#[test]
fn the_suggestions_alone_end_the_practice_game_and_often_win() {
    let play_game = |seed| {
        let mut session = Session::new(create_practice_game(), Seed::from_bits(seed), false).unwrap();
        while let Some(action) = session.game().suggest_action() {
            session.apply_action(&action).unwrap();
            assert!(session.journal().current_index() < 500, "seed {seed} does not end");
        }
        assert_eq!(session.game().variables.get("$end"), 1.0, "seed {seed}");
        (
            session.game().build_metadata().result.unwrap().winner.is_some(),
            session.journal().current_index(),
            session.game().game.table.round,
        )
    };
    let results: Vec<_> = (0..10).map(play_game).collect();
    assert!(results.iter().filter(|(is_won, ..)| *is_won).count() >= 4, "{results:?}");
}

#[test]
fn random_choices_keep_the_contract() {
    for seed in 0..3 {
        assert_eq!(create_player(50).play_game(create_practice_game(), seed).game().error, None);
    }
}

#[test]
fn tampered_states_never_panic() {
    assert!(create_player(70).play_tampered_games(create_practice_game(), 1, 4, &|_| ()) > 0);
}

#[test]
fn the_moves_never_lose_the_board() {
    let read_table = |keeper: &Keeper| BTreeSet::from_iter(keeper.quest.board.clone());
    let apply_moves = |board: &mut BTreeSet<String>, before: &Keeper, after: &Keeper| {
        before.list_pieces_absent_from(after).into_iter().for_each(|name| assert!(board.remove(name)));
        after
            .list_pieces_absent_from(before)
            .into_iter()
            .for_each(|name| assert!(board.insert(name.clone())));
    };
    TableModel { read_table: &read_table, apply_moves: &apply_moves, create_correction: &|_, _| None }
        .play_game(&create_player(80), create_practice_game(), 1, 200);
}

#[test]
fn a_game_without_its_package_is_valid_and_waits() {
    let keeper = Keeper { package_id: "absent".to_owned(), ..create_practice_game() };
    let session = Session::new(keeper, Seed::from_bits(1), false).unwrap();
    assert_eq!(session.game().validate_action(&KeeperAction::Begin), Err(KeeperError::MissingPackage));
}
