//! The difference between two physical tables.

use crate::scenario::*;

/// Returns the logged moves that take the table of `before` to that of `after`, and the reverse.
fn list_logged_moves(before: &Game, after: &Game) -> [Vec<(LoggedMove, bool)>; 2] {
    [after.compute_difference_from(before).logged_moves, before.compute_difference_from(after).logged_moves]
}

#[test]
fn each_physical_card_lists_its_own_moves_once() {
    let scenario = create_default_scenario().draw_cards();
    let mut previous_game = scenario.game.clone();
    let mut scenario = scenario;
    for card in [Church, Park] {
        scenario = scenario.select_location(card);
        assert!(scenario.game.is_settled(), "{card:?}");
        let expected_moves = [(Area::Location(card), vec![(Piece::Cultist, 1)])];
        assert_eq!(scenario.game.compute_difference_from(&previous_game).piece_moves, expected_moves);
        previous_game = scenario.game.clone();
    }
}

#[test]
fn clues_of_a_bus_and_a_seal_are_listed_in_both_directions() {
    let scenario = create_default_scenario();
    let before = scenario.game.clone();
    let after = scenario.perform_action(TakeBus(OldMill)).perform_action(SealGate).game;
    let fare = LoggedMove::Fare(Doctor, Town::Arkham, Town::Dunwich);
    let seal = LoggedMove::SealClues(Doctor, Town::Dunwich, before.compute_seal_cost());
    assert_eq!(
        list_logged_moves(&before, &after),
        [[(fare, false), (seal, false)], [(seal, true), (fare, true)]]
    );
}

#[test]
fn undoing_an_evil_stirs_reverses_the_shuffle_the_bottom_card_and_the_draw() {
    let scenario = create_default_scenario().draw_cards().select_location(Park).select_location(Cafe);
    let before = scenario.game.clone();
    let scenario = scenario.apply_action(Action::DrawCards { evil_stirs_count: 1 }).roll_die(Blank);
    let after = scenario.select_old_one(OldOne::Yig).select_location(Woods).game;
    let expected_moves =
        [LoggedMove::Shuffle(3), LoggedMove::BottomCard(Woods), LoggedMove::Draw(Detective, 1)];
    assert_eq!(list_logged_moves(&before, &after)[1], expected_moves.map(|entry| (entry, true)));
}

#[test]
fn simulated_summoning_cards_are_not_listed() {
    let mut scenario = create_default_scenario();
    scenario.game.physical_sources = [false; 3];
    let before = scenario.game.clone();
    let after = scenario.draw_cards().select_location(Park).game;
    assert_eq!(list_logged_moves(&before, &after)[0], [(LoggedMove::Draw(Doctor, 0), false)]);
}

#[test]
fn seal_of_leng_lies_on_its_old_one_and_returns_azathoths_cultists() {
    let scenario = create_default_scenario().with_old_ones(&[OldOne::Azathoth]);
    let before = scenario.game.clone();
    let expected_moves = [
        (Area::OldOneCard(OldOne::Azathoth), vec![(Piece::Relic(Relic::SealOfLeng), 1)]),
        (Area::OutOfGame, vec![(Piece::Cultist, -3)]),
    ];
    assert_eq!(
        scenario.play_relic(Relic::SealOfLeng).game.compute_difference_from(&before).piece_moves,
        expected_moves
    );
}

#[test]
fn only_the_polish_tsathoggua_is_limited_to_clues() {
    assert_eq!([2, 3].map(does_tsathoggua_take_only_clues), [false, true]);
}
