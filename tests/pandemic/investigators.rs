//! The sane and insane ability of each investigator.

use crate::scenario::*;

fn create_sane_scenario(investigator: Investigator) -> Scenario {
    create_scenario(&[investigator, if investigator == Doctor { Driver } else { Doctor }])
}

fn create_insane_scenario(investigator: Investigator) -> Scenario {
    create_sane_scenario(investigator).with_player(investigator, TrainStation, 0)
}

#[test]
fn sane_detective_seals_with_four_clues() {
    assert_eq!(
        (
            create_sane_scenario(Detective).game.compute_seal_cost().clue_count,
            create_sane_scenario(Doctor).game.compute_seal_cost().clue_count
        ),
        (4, 5)
    );
    assert_eq!(create_sane_scenario(Detective).compute_cost(TradeClue(Doctor)), Ok(1));
}

#[test]
fn clue_trade_with_the_insane_detective_costs_two_actions_on_any_turn() {
    assert_eq!(
        (
            create_insane_scenario(Detective).game.compute_seal_cost().clue_count,
            create_insane_scenario(Detective).compute_cost(TradeClue(Doctor))
        ),
        (4, Ok(2))
    );
    let scenario = create_default_scenario().with_player(Detective, TrainStation, 0);
    assert_eq!(
        (scenario.compute_cost(TradeClue(Detective)), scenario.compute_cost(TradeRelic(Detective))),
        (Ok(2), Ok(1))
    );
    assert_eq!(
        scenario.perform_action(Walk(Cafe)).compute_cost(TradeClue(Detective)),
        Err(RuleError::NoTradePartner)
    );
}

#[test]
fn doctor_has_an_extra_action_when_sane_or_insane() {
    assert_eq!(
        [
            create_sane_scenario(Doctor),
            create_insane_scenario(Doctor),
            create_sane_scenario(Hunter),
            create_insane_scenario(Hunter)
        ]
        .map(|scenario| scenario.count_remaining_actions()),
        [5, 4, 4, 3]
    );
}

#[test]
fn sane_driver_walks_one_or_two_locations_and_ignores_ithaqua() {
    let scenario =
        create_sane_scenario(Driver).with_old_ones(&[OldOne::Ithaqua]).with_cultists(&[TrainStation], 3);
    assert_eq!(
        [Cafe, Church, OldMill].map(|destination| scenario.compute_cost(Walk(destination))),
        [Ok(1), Ok(1), Ok(2)]
    );
    assert_eq!(
        scenario
            .with_shoggoths(&[Cafe])
            .perform_action(Walk(Church))
            .roll_die(Blank)
            .get_active_player()
            .location,
        Church
    );
}

#[test]
fn insane_driver_must_walk_two_locations() {
    let scenario =
        create_insane_scenario(Driver).with_old_ones(&[OldOne::Ithaqua]).with_cultists(&[TrainStation], 3);
    assert_eq!(
        [Church, University].map(|destination| scenario.compute_cost(Walk(destination))),
        [Ok(1), Ok(2)]
    );
}

#[test]
fn sane_hunter_defeats_all_cultists_and_has_one_shoggoth_discount_per_turn() {
    let scenario = create_sane_scenario(Hunter)
        .with_cultists(&[TrainStation], 3)
        .with_shoggoths(&[TrainStation; 2])
        .perform_action(DefeatShoggoth);
    assert_eq!((scenario.count_remaining_actions(), scenario.compute_cost(DefeatShoggoth)), (3, Ok(3)));
    assert_eq!(scenario.perform_action(DefeatCultist).count_cultists_on_board(), 0);
}

#[test]
fn insane_hunter_rolls_at_her_first_empty_location() {
    for (face, expected_count) in [(Blank, 0), (Delusions, 1), (Psychosis, 1), (Paranoia, 0)] {
        let scenario = create_insane_scenario(Hunter)
            .with_cultists(&[Cafe], 1)
            .perform_action(Walk(OldMill))
            .roll_die(face);
        assert_eq!(
            (scenario.count_cultists_at(Church), scenario.get_active_player().location, scenario.get_task()),
            (expected_count, OldMill, Task::TakeActions)
        );
    }
    let scenario =
        create_insane_scenario(Hunter).with_cultists(&[TrainStation], 3).with_shoggoths(&[TrainStation]);
    assert_eq!(scenario.compute_cost(DefeatShoggoth), Ok(3));
    assert_eq!(scenario.perform_action(DefeatCultist).count_cultists_on_board(), 0);
}

#[test]
fn sane_magician_holds_eight_cards_and_trades_relics_for_no_action() {
    assert_eq!(
        (
            create_sane_scenario(Magician).get_active_player().get_hand_limit(),
            create_sane_scenario(Magician).compute_cost(TradeRelic(Doctor))
        ),
        (8, Ok(0))
    );
    assert_eq!(create_scenario(&[Doctor, Magician]).compute_cost(TradeRelic(Magician)), Ok(0));
}

#[test]
fn insane_magician_must_play_a_relic_and_never_rolls_for_it() {
    let scenario = create_insane_scenario(Magician);
    assert_eq!(
        (scenario.get_active_player().get_hand_limit(), scenario.game.list_reminders()[0]),
        (7, Reminder::MustPlayRelic)
    );
    let scenario = scenario.play_relic(Relic::ElderSign);
    assert_eq!(scenario.get_task(), Task::TakeActions);
    assert!(!scenario.game.list_reminders().contains(&Reminder::MustPlayRelic));
}

#[test]
fn sane_occultist_moves_a_cultist_two_locations_or_a_shoggoth_one() {
    let scenario = create_sane_scenario(Occultist)
        .with_cultists(&[Theater], 1)
        .with_shoggoths(&[Cafe])
        .perform_action(MoveCultist);
    assert_eq!(scenario.list_options(), [Woods, GreatHall, Market, Wharf].map(Action::SelectLocation));
    let scenario = scenario
        .select_location(Wharf)
        .perform_action(MoveShoggoth)
        .select_location(TrainStation)
        .roll_die(Blank)
        .roll_die(Blank);
    assert_eq!(
        (
            scenario.count_cultists_at(Wharf),
            scenario.count_shoggoths_at(TrainStation),
            scenario.count_remaining_actions()
        ),
        (1, 1, 1)
    );
}

#[test]
fn insane_occultist_moves_two_cultists_one_location_each() {
    let scenario =
        create_insane_scenario(Occultist).with_cultists(&[Theater, Graveyard], 1).with_shoggoths(&[Cafe]);
    assert_eq!(scenario.compute_cost(MoveShoggoth), Err(RuleError::AbilityUnavailable));
    let scenario = scenario
        .perform_action(MoveCultist)
        .select_location(Theater)
        .perform_action(MoveCultist)
        .select_location(Graveyard);
    assert_eq!(
        (
            scenario.count_cultists_at(Market),
            scenario.count_cultists_at(Wharf),
            scenario.count_remaining_actions(),
            scenario.compute_cost(MoveCultist)
        ),
        (1, 1, 2, Ok(1))
    );
}

#[test]
fn insane_occultist_spends_another_action_to_move_the_same_cultist() {
    let scenario = create_insane_scenario(Occultist).with_cultists(&[Theater], 1).perform_action(MoveCultist);
    assert_eq!(scenario.compute_cost(MoveCultist), Ok(1));
    let scenario = scenario.perform_action(MoveCultist).select_location(Wharf);
    assert_eq!((scenario.count_cultists_at(Wharf), scenario.count_remaining_actions()), (1, 1));

    let scenario = create_insane_scenario(Occultist)
        .with_cultists(&[Theater, OldMill], 1)
        .perform_action(MoveCultist)
        .select_location(Theater);
    let scenario = scenario.perform_action(MoveCultist).select_location(Market).select_location(Wharf);
    assert_eq!(
        (
            scenario.count_cultists_at(Wharf),
            scenario.count_remaining_actions(),
            scenario.compute_cost(MoveCultist)
        ),
        (1, 1, Ok(0))
    );
    // With no remaining action, only the other cultist can move.
    let scenario = scenario
        .perform_action(MoveCultist)
        .select_location(Wharf)
        .select_location(Graveyard)
        .perform_action(MoveCultist);
    assert_eq!(
        (
            scenario.count_cultists_at(Graveyard),
            scenario.count_cultists_at(Church),
            scenario.count_remaining_actions()
        ),
        (1, 1, 0)
    );
}

#[test]
fn occultist_who_becomes_sane_has_no_free_second_move() {
    let scenario = create_insane_scenario(Occultist)
        .with_cultists(&[Theater, OldMill], 1)
        .perform_action(MoveCultist)
        .select_location(Theater);
    assert_eq!(
        scenario
            .play_relic(Relic::SongOfKadath)
            .apply_action(Action::SelectInvestigator(Occultist))
            .compute_cost(MoveCultist),
        Ok(1)
    );
}

#[test]
fn sane_reporter_takes_a_bus_for_any_clue_or_none() {
    let scenario = create_sane_scenario(Reporter);
    assert_eq!(
        (scenario.game.list_travel_options(Market), scenario.game.create_fare_event(Wharf)),
        (vec![TakeFreeBus(Market)], Event::ReporterFarePaid)
    );
    assert_eq!(
        (
            scenario.compute_cost(TakeFreeBus(Wharf)),
            create_sane_scenario(Doctor).compute_cost(TakeFreeBus(Market))
        ),
        (Err(RuleError::NoRoute), Err(RuleError::NoRoute))
    );
}

#[test]
fn insane_reporter_cannot_take_a_bus_and_takes_one_discarded_clue() {
    let scenario = create_insane_scenario(Reporter).perform_action(TakeDiscardedClue);
    assert_eq!(
        [TakeBus(Wharf), TakeFreeBus(Market)].map(|action| scenario.compute_cost(action)),
        [Err(RuleError::NoRoute); 2]
    );
    assert_eq!(
        (scenario.count_remaining_actions(), scenario.compute_cost(TakeDiscardedClue)),
        (3, Err(RuleError::AbilityUnavailable))
    );
}

#[test]
fn relic_trade_is_restricted_only_for_the_insane_magician() {
    let is_restricted = |sanity| {
        create_scenario(&[Doctor, Magician])
            .with_player(Magician, TrainStation, sanity)
            .game
            .is_relic_trade_restricted(Magician)
    };
    assert_eq!([0, 1].map(is_restricted), [true, false]);
}
