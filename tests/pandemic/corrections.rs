//! Corrections, and reports of physical cards that contradict the state.

use pnakotic_testing::expect_rule_error;

use crate::scenario::*;

/// Returns a scenario whose summoning deck has the Park, the Cafe and the Woods on top, before the summoning step.
fn create_regrouped_scenario() -> Scenario {
    let mut scenario = create_default_scenario();
    [Park, Cafe].into_iter().for_each(|card| scenario.summoning_deck.move_card(card, true));
    scenario
        .apply_action(Action::DrawCards { evil_stirs_count: 1 })
        .roll_die(Blank)
        .select_old_one(OldOne::Yig)
        .select_location(Woods)
        .apply_action(Action::Continue)
}

#[test]
fn card_from_a_lower_layer_is_accepted_and_merges_the_layers() {
    let scenario = create_regrouped_scenario();
    assert_eq!(scenario.list_options().len(), 3);
    let scenario = scenario.select_location(Diner);
    assert!(scenario.events.contains(&Event::UnexpectedCard(Diner)));
    assert_eq!((scenario.count_cultists_at(Diner), scenario.list_options().len()), (1, 23));
}

#[test]
fn discarded_card_is_accepted_unless_the_current_step_revealed_it() {
    let scenario = create_default_scenario().draw_cards().select_location(Park).select_location(Cafe);
    let scenario = scenario.draw_cards().select_location(Park);
    assert_eq!(
        (scenario.count_cultists_at(Park), &scenario.summoning_deck.discards[..]),
        (2, &[Cafe, Park][..])
    );
    assert_eq!(
        expect_rule_error(&scenario.game, Action::SelectLocation(Park)),
        RuleError::CardAlreadyRevealed
    );
}

#[test]
fn set_up_rejects_a_repeated_card() {
    let scenario = Scenario { game: Game::new(Setup::default(), &[], [true; 3]), events: Vec::new() };
    let scenario = scenario.select_location(Park).select_location(Cafe);
    assert_eq!(
        expect_rule_error(&scenario.game, Action::SelectLocation(Park)),
        RuleError::CardAlreadyRevealed
    );
}

#[test]
fn unexpected_draw_adjusts_the_piles_and_conserves_evil_stirs() {
    let cases: [(&[_], u8, &[_]); 4] = [
        (&[(5, false), (11, true), (11, true)], 1, &[(3, false), (11, false), (11, true)]),
        (&[(5, true), (11, true), (11, true)], 2, &[(3, false), (11, false), (11, true)]),
        (&[(2, true), (10, true), (10, true)], 0, &[(5, true), (5, true), (10, true)]),
        (&[(1, true), (1, true), (1, false)], 0, &[(1, true)]),
    ];
    for (piles, evil_stirs_count, expected_piles) in cases {
        let mut scenario = create_default_scenario();
        scenario.player_deck = build_player_deck(piles);
        let draw = Action::DrawCards { evil_stirs_count };
        assert!(scenario.game.list_alternative_draws().contains(&draw), "{piles:?}");
        let scenario = scenario.apply_action(draw);
        assert_eq!(scenario.player_deck, build_player_deck(expected_piles));
        assert!(scenario.events.contains(&Event::UnexpectedDraw), "{piles:?}");
    }
}

#[test]
fn fifth_evil_stirs_is_rejected_with_its_reason() {
    let mut scenario = create_default_scenario();
    scenario.player_deck = build_player_deck(&[(6, false)]);
    let error = expect_rule_error(&scenario.game, Action::DrawCards { evil_stirs_count: 1 });
    assert_eq!(error, RuleError::TooFewEvilStirs);
}

#[test]
fn correction_after_a_lack_of_cultists_resumes_the_summoning() {
    let scenario = create_default_scenario().with_cultists(&Location::ALL[..8], 3).with_cultists(&[Wharf], 2);
    let scenario =
        scenario.draw_cards().select_location(Cafe).correct_table(|table| table.players[0].sanity = 3);
    assert_eq!(scenario.game.outcome, Some(Outcome::NoCultists));
    let scenario = scenario.correct_table(|table| table.cultist_counts[Wharf as usize] = 0);
    assert_eq!((scenario.game.outcome, scenario.count_cultists_at(Cafe)), (None, 0));
    let scenario = scenario.apply_action(Action::Continue);
    assert_eq!(
        (scenario.count_cultists_at(Cafe), scenario.get_task()),
        (1, Task::RevealCard(CardPurpose::Summoning))
    );
}

#[test]
fn correction_after_a_lack_of_shoggoths_resumes_the_evil_stirs() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Cafe; 3])
        .apply_action(Action::DrawCards { evil_stirs_count: 1 })
        .roll_die(Blank)
        .select_old_one(OldOne::Yig)
        .select_location(Woods)
        .correct_table(|table| table.set_shoggoths_at(Cafe, 2))
        .apply_action(Action::Continue);
    assert_eq!(
        (&scenario.shoggoths[..], scenario.get_task()),
        (&[Cafe, Cafe, Woods][..], Task::PauseForRelics)
    );
}

#[test]
fn correction_reverses_each_other_outcome_only_by_removing_its_cause() {
    let mut empty_deck = create_default_scenario();
    empty_deck.player_deck = build_player_deck(&[(1, false)]);
    let crowded_board = create_default_scenario().with_cultists(&Location::ALL[..8], 3);
    let last_old_one = create_default_scenario().with_old_ones(&OldOne::ALL[..6]).with_cultists(&[Cafe], 3);
    let last_sanity = create_default_scenario().with_player(Doctor, Park, 1).with_player(Detective, Cafe, 0);
    let last_gate = create_default_scenario().with_sealed_gates(&Town::ALL[1..]).with_player(Doctor, Park, 4);
    let cases: [(_, _, fn(&mut Table)); 5] = [
        (empty_deck.apply_action(Action::Continue), Outcome::NoCards, |table| {
            table.player_deck = build_player_deck(&[(2, false)])
        }),
        (crowded_board.awaken_old_one(OldOne::Azathoth), Outcome::NoCultists, |table| {
            table.cultist_counts[0] = 0
        }),
        (last_old_one.draw_cards().select_location(Cafe), Outcome::Cthulhu, |table| {
            table.toggle_awakened(OldOne::Cthulhu)
        }),
        (last_sanity.perform_action(UseGate(OldMill)).roll_die(Delusions), Outcome::Madness, |table| {
            table.players[1].sanity = 1
        }),
        (last_gate.perform_action(SealGate), Outcome::Won, |table| table.gates[1] = Gate::Open),
    ];
    for (scenario, outcome, remove_cause) in cases {
        let scenario = scenario.correct_table(|table| table.is_mi_go_eye_pending = true);
        assert_eq!(scenario.game.outcome, Some(outcome));
        assert_eq!(scenario.correct_table(remove_cause).game.outcome, None, "{outcome:?}");
    }
}

#[test]
fn finished_game_offers_no_draw_and_no_relic() {
    let scenario = create_default_scenario().with_sealed_gates(&Town::ALL[1..]).with_player(Doctor, Park, 4);
    let game = scenario.perform_action(SealGate).game;
    assert_eq!((game.can_draw_and_pause(), game.list_alternative_draws()), (false, Vec::new()));
    assert_eq!(game.validate_relic(Doctor, Relic::MiGoEye), Err(RuleError::GameOver));
    assert_eq!(
        game.validate_action(&Action::SetPhysical { source: ChanceSource::Die, is_physical: false }),
        Ok(())
    );
}

#[test]
fn correction_during_a_tie_moves_each_remaining_shoggoth_once() {
    // With these two gates sealed, two roads lead from the Secret Lodge to the Old Mill in equal time.
    let scenario = create_default_scenario()
        .with_shoggoths(&[Cafe, SecretLodge, Theater])
        .with_sealed_gates(&[Town::Arkham, Town::Innsmouth])
        .draw_cards()
        .select_location(Woods);
    assert_eq!(scenario.list_options(), [PoliceStation, Park].map(Action::SelectLocation));
    let scenario = scenario.correct_table(|table| table.set_shoggoths_at(Cafe, 0)).select_location(Park);
    assert_eq!(scenario.shoggoths, [Park, Market]);
}

#[test]
fn reassigned_turn_has_the_full_actions_of_its_player() {
    let game = create_default_scenario().perform_action(Walk(Church)).game;
    let mut table = game.table.clone();
    game.reassign_turn(&mut table, 1);
    assert_eq!(table.count_remaining_actions(), 4);
    game.reassign_turn(&mut table, 0);
    assert_eq!(table, game.table);
}

#[test]
fn deck_counts_keep_the_order_from_the_book_of_shadow() {
    let scenario = create_default_scenario()
        .play_relic(Relic::BookOfShadow)
        .apply_action(Action::ReorderCards { evil_stirs_mask: 0b1000 })
        .roll_die(Blank);
    let (game, piles) = (&scenario.game, &scenario.player_deck.piles);
    assert_eq!(game.rebuild_player_deck(44, 4).piles, *piles);
    assert_eq!(game.rebuild_player_deck(43, 4).piles, piles[1..]);
    assert_eq!(game.rebuild_player_deck(45, 4).piles[1..], *piles);
}
