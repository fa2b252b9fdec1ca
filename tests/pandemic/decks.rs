//! The two decks, Evil Stirs, and the odds.

use crate::scenario::*;

fn create_scenario_with_discards(cards: &[Location]) -> Scenario {
    let mut scenario = create_default_scenario();
    cards.iter().for_each(|location| scenario.summoning_deck.move_card(*location, true));
    scenario
}

#[test]
fn summoning_rate_is_fixed_at_the_start_of_the_step() {
    let scenario = create_default_scenario()
        .with_old_ones(&[OldOne::Dagon, OldOne::Hastur, OldOne::Ithaqua])
        .with_cultists(&[Cafe], 3);
    let scenario =
        scenario.draw_cards().select_location(Cafe).select_old_one(OldOne::Yig).select_location(Park);
    assert_eq!(
        (
            scenario.get_active_player().investigator,
            scenario.count_cultists_at(Cafe),
            scenario.get_summoning_rate()
        ),
        (Detective, 3, 3)
    );
    let scenario = scenario.draw_cards().select_location(Diner).select_location(Church);
    assert_eq!(scenario.get_task(), Task::RevealCard(CardPurpose::Summoning));
    assert_eq!(scenario.select_location(Wharf).get_active_player().investigator, Doctor);
}

#[test]
fn reshuffle_excludes_the_cards_of_the_current_step() {
    let scenario =
        create_scenario_with_discards(&Location::ALL[1..]).draw_cards().select_location(TrainStation);
    assert_eq!(scenario.list_options().len(), 23);
    assert_eq!(scenario.select_location(Park).summoning_deck.discards, [TrainStation, Park]);
}

#[test]
fn evil_stirs_resolves_its_four_steps_in_order() {
    let scenario =
        create_scenario_with_discards(&[Park, Cafe]).apply_action(Action::DrawCards { evil_stirs_count: 1 });
    assert_eq!(scenario.game.validate_relic(Doctor, Relic::WardedBox), Err(RuleError::UnexpectedAction));
    let scenario = scenario.roll_die(Delusions).select_old_one(OldOne::Yig);
    assert!(!scenario.list_options().contains(&Action::SelectLocation(Park)));
    let scenario = scenario.select_location(Woods);
    assert_eq!(
        (&scenario.shoggoths[..], scenario.count_cultists_at(Woods), scenario.get_task()),
        (&[Woods][..], 0, Task::PauseForRelics)
    );
    assert_eq!(
        scenario.apply_action(Action::Continue).list_options(),
        [Park, Woods, Cafe].map(Action::SelectLocation)
    );
}

#[test]
fn second_evil_stirs_of_a_draw_shuffles_one_card() {
    let mut scenario = create_scenario_with_discards(&[Park, Cafe]);
    assert!(!scenario.list_options().contains(&Action::DrawCards { evil_stirs_count: 2 }));
    scenario.player_deck = build_player_deck(&[(1, true), (11, true)]);
    assert!(!scenario.list_options().contains(&Action::DrawCards { evil_stirs_count: 0 }));
    let scenario = scenario
        .apply_action(Action::DrawCards { evil_stirs_count: 2 })
        .roll_die(Blank)
        .select_old_one(OldOne::Yig)
        .select_location(Woods);
    let scenario = scenario
        .play_relic(Relic::WardedBox)
        .apply_action(Action::Continue)
        .select_old_one(OldOne::Ithaqua)
        .select_location(Docks);
    assert_eq!(scenario.player_deck, build_player_deck(&[(10, false)]));
    assert_eq!(scenario.apply_action(Action::Continue).list_options(), [Action::SelectLocation(Docks)]);
}

#[test]
fn odds_depend_on_the_revealed_cards() {
    let scenario = create_scenario_with_discards(&[Park, Cafe]);
    assert_eq!(scenario.game.compute_evil_stirs_probability(), 2.0 / 11.0);
    let probabilities = scenario.game.compute_summoning_probabilities();
    assert_eq!((probabilities[Park as usize], probabilities[Woods as usize]), (0.0, 2.0 / 22.0));
    let scenario = scenario
        .apply_action(Action::DrawCards { evil_stirs_count: 1 })
        .roll_die(Blank)
        .select_old_one(OldOne::Yig)
        .select_location(Woods)
        .with_cultists(&[Park], 3);
    assert_eq!(scenario.game.compute_evil_stirs_probability(), 0.0);
    assert_eq!(scenario.game.compute_summoning_probabilities()[Park as usize], 2.0 / 3.0);
    let odds = scenario.game.compute_turn_odds().unwrap();
    assert!((odds.awakening - 2.0 / 3.0).abs() < if odds.is_exact { 1e-9 } else { 0.05 }, "{odds:?}");
}

#[test]
fn only_evil_stirs_awakens_an_old_one_on_an_empty_board() {
    let odds = create_default_scenario().game.compute_turn_odds().unwrap();
    assert!((odds.awakening - 2.0 / 11.0).abs() < 0.04, "{odds:?}");
}

#[test]
fn rebuilt_player_deck_keeps_the_initial_piles_if_the_counts_match() {
    let game = create_default_scenario().game;
    assert_eq!(game.rebuild_player_deck(25, 3), build_player_deck(&[(3, true), (11, true), (11, true)]));
    assert_eq!(game.rebuild_player_deck(25, 2), build_player_deck(&[(3, false), (11, true), (11, true)]));
    assert_eq!(game.rebuild_player_deck(9, 2), build_player_deck(&[(5, true), (4, true)]));
    let corrected =
        create_default_scenario().draw_cards().apply_action(Action::SetBoxEntry(BoxEntry::Clues {
            difficulty: Difficulty::Introductory,
            count_per_town: 10,
        }));
    assert_eq!(corrected.player_deck, build_player_deck(&[(8, true), (10, true), (10, true), (10, true)]));
}
