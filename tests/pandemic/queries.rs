//! The prompts, and the queries and limits that the screens use.

use pnakotic_testing::expect_rule_error;

use crate::scenario::*;

#[test]
fn choice_prompt_names_the_deciding_player() {
    let scenario = create_default_scenario();
    assert_eq!(scenario.game.current_prompt(), Prompt::Choice { player: Some(0) });
    let scenario = scenario.awaken_old_one(OldOne::AtlachNacha).apply_action(Action::Continue);
    assert_eq!(scenario.game.current_prompt(), Prompt::Choice { player: Some(1) });
    let scenario = scenario.apply_action(Action::Continue).apply_action(Action::DrawAndPause);
    assert_eq!(scenario.game.current_prompt(), Prompt::Choice { player: None });
    let scenario = scenario.apply_action(Action::Continue).select_location(Park).select_location(Cafe);
    assert_eq!(scenario.game.current_prompt(), Prompt::Choice { player: Some(1) });
}

#[test]
fn box_entry_is_rejected_unless_it_is_valid_and_used_by_the_game() {
    let game = create_default_scenario().game;
    for entry in [
        BoxEntry::Clues { difficulty: Difficulty::Introductory, count_per_town: 12 },
        BoxEntry::Clues { difficulty: Difficulty::Expert, count_per_town: 9 },
        BoxEntry::Tsathoggua { discard_count: 0 },
        BoxEntry::LastSetup(Setup::default()),
    ] {
        assert_eq!(expect_rule_error(&game, Action::SetBoxEntry(entry)), RuleError::UnexpectedAction);
    }
}

#[test]
fn travel_is_implied_only_if_it_needs_no_card_and_no_choice() {
    let game = create_default_scenario().game;
    assert_eq!(game.find_implied_travel(Cafe), Some(Walk(Cafe)));
    assert_eq!(
        (game.find_implied_travel(Church), game.list_travel_options(Church)),
        (None, vec![Walk(Church), TakeBus(Church)])
    );
    assert_eq!(
        (game.find_implied_travel(Wharf), game.list_travel_options(Wharf)),
        (None, vec![TakeBus(Wharf)])
    );
    assert_eq!(
        create_scenario(&[Reporter, Doctor]).game.find_implied_travel(Market),
        Some(TakeFreeBus(Market))
    );
}

#[test]
fn implied_travel_to_an_unreachable_location_is_a_rejected_walk() {
    let scenario = create_default_scenario().with_player(Doctor, Cafe, 4);
    assert_eq!(scenario.game.find_implied_travel(PawnShop), Some(Walk(PawnShop)));
    assert_eq!(scenario.compute_cost(Walk(PawnShop)), Err(RuleError::InsufficientActions));
}

#[test]
fn turn_phase_advances_from_setup_to_summoning() {
    assert_eq!(Game::new(Setup::default(), &[], [true; 3]).get_turn_phase(), TurnPhase::Setup);
    let scenario = create_default_scenario();
    assert_eq!(scenario.game.get_turn_phase(), TurnPhase::Actions { remaining_count: 5 });
    let scenario = scenario.perform_action(Walk(Junkyard));
    assert_eq!(
        (scenario.game.get_turn_phase(), scenario.game.can_draw_and_pause()),
        (TurnPhase::BeforeDraw, true)
    );
    let scenario = scenario.apply_action(Action::DrawAndPause);
    assert_eq!(
        (scenario.game.get_turn_phase(), scenario.game.can_draw_and_pause()),
        (TurnPhase::AfterDraw, false)
    );
    assert_eq!(scenario.apply_action(Action::SummonOneCard).game.get_turn_phase(), TurnPhase::Summoning);
}

#[test]
fn second_evil_stirs_is_pending_until_its_resolution_starts() {
    let mut scenario = create_default_scenario();
    scenario.player_deck = build_player_deck(&[(1, true), (11, true)]);
    let scenario = scenario.apply_action(Action::DrawCards { evil_stirs_count: 2 });
    let scenario = scenario.roll_die(Blank).select_old_one(OldOne::Yig).select_location(Woods);
    assert!(scenario.game.has_pending_evil_stirs());
    assert!(!scenario.apply_action(Action::Continue).game.has_pending_evil_stirs());
}

#[test]
fn correction_limits_equal_the_maximum_values_in_play() {
    let scenario = create_default_scenario()
        .play_relic(Relic::AlienCarving)
        .roll_die(Blank)
        .play_relic(Relic::WardedBox);
    assert_eq!(scenario.count_remaining_actions(), MAX_ACTION_COUNT);
    assert_eq!(scenario.warded_turn_count, scenario.get_max_warded_turn_count());
    assert_eq!(scenario.count_total_sanity(), scenario.get_max_total_sanity());
    assert_eq!(scenario.player_deck.get_max_evil_stirs_count(), 4);
    let deck = scenario.game.rebuild_player_deck(2, 4);
    assert_eq!(deck, build_player_deck(&[(1, true), (1, true)]));
    assert_eq!(deck.get_max_evil_stirs_count(), 2);
}

#[test]
fn table_lists_unplayed_relics_ongoing_old_ones_and_sealed_gates() {
    let scenario = create_default_scenario()
        .with_old_ones(&[OldOne::Dagon, OldOne::Yig])
        .with_sealed_gates(&[Town::Arkham]);
    let scenario = scenario.play_relic(Relic::ElderSign).roll_die(Blank).with_sealed_gates(&[Town::Dunwich]);
    let relics: Vec<_> = scenario.iter_unplayed_relics().collect();
    assert_eq!((relics.len(), relics.contains(&Relic::ElderSign)), (11, false));
    assert_eq!(scenario.iter_ongoing_old_ones().collect::<Vec<_>>(), [OldOne::Yig]);
    assert_eq!(scenario.count_sealed_gates(), 2);
}

#[test]
fn setup_reports_a_full_team_and_the_magicians_relic() {
    assert_eq!(
        [3, 4].map(|player_count| create_setup(&Investigator::ALL[..player_count]).is_team_full()),
        [false, true]
    );
    assert_eq!(
        [Hunter, Magician].map(|investigator| create_setup(&[Doctor, investigator]).has_starting_relic()),
        [false, true]
    );
}

#[test]
fn blank_entry_lists_the_valid_entries_of_its_component() {
    let difficulty = Difficulty::Expert;
    assert_eq!(
        ComponentKey::Clues(difficulty).to_blank_entry().list_valid_entries(),
        [11, 10, 9, 8, 7, 6].map(|count_per_town| BoxEntry::Clues { difficulty, count_per_town })
    );
    assert_eq!(
        ComponentKey::Tsathoggua.to_blank_entry().list_valid_entries(),
        [2, 3].map(|discard_count| BoxEntry::Tsathoggua { discard_count })
    );
    assert_eq!(count_total_clues(11), 44);
}

#[test]
fn evil_stirs_mask_has_the_top_card_in_its_lowest_bit() {
    assert_eq!(list_evil_stirs_indices(0b1001), [0, 3]);
    assert_eq!(list_evil_stirs_indices(0b0010), [1]);
}
