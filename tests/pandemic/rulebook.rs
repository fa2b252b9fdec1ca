//! The rulebook's example, the set-up, the map, and the rules that apply to every investigator.

use pnakotic::engine::{Seed, Session};

use crate::scenario::*;

#[test]
fn example_turn_matches_the_rulebook() {
    let scenario = create_scenario(&[Detective, Occultist])
        .with_player(Detective, Hospital, 2)
        .with_player(Occultist, Graveyard, 4);
    let scenario = scenario
        .with_sealed_gates(&[Town::Innsmouth])
        .with_shoggoths(&[Factory, Wharf])
        .with_cultists(&[Graveyard], 1);
    assert_eq!(scenario.compute_cost(UseGate(Graveyard)), Err(RuleError::NoRoute));

    let scenario = scenario.perform_action(Walk(Factory)).roll_die(Delusions);
    assert_eq!((scenario.get_active_player().sanity, scenario.count_remaining_actions()), (1, 3));
    let scenario = scenario.perform_action(TakeBus(Graveyard));
    assert!(
        scenario
            .events
            .contains(&Event::BusFarePaid { origin: Town::Innsmouth, destination: Town::Kingsport })
    );
    let scenario = scenario.perform_action(DefeatCultist);
    assert_eq!(scenario.count_cultists_at(Graveyard), 0);
    let scenario = scenario.perform_action(TradeClue(Occultist));
    assert_eq!(scenario.count_remaining_actions(), 0);

    let scenario = scenario.draw_cards().select_location(Woods);
    assert_eq!(scenario.shoggoths, [PawnShop, Graveyard]);
    assert_eq!(scenario.get_task(), Task::RollSanity(Detective));
    let scenario = scenario.roll_die(Delusions).roll_die(Blank).select_location(Hospital);
    assert_eq!(
        (scenario.get_player(Detective).count_base_actions(), scenario.get_player(Occultist).sanity),
        (3, 4)
    );
    assert_eq!((scenario.count_cultists_at(Woods), scenario.count_cultists_at(Hospital)), (1, 1));
    assert_eq!(scenario.summoning_deck.discards, [Woods, Hospital]);
    assert_eq!(scenario.get_active_player().investigator, Occultist);
    assert_eq!(scenario.perform_action(SealGate).get_gate(Town::Kingsport), Gate::Sealed);
}

#[test]
fn setup_matches_the_rulebook_for_each_player_count_and_difficulty() {
    let cases = [(2, 4, 4, [11, 11, 11, 11]), (3, 5, 3, [11, 11, 11, 11]), (4, 6, 2, [12, 12, 11, 11])];
    for (player_count, relic_count, hand_size, pile_sizes) in cases {
        for (removed_count, difficulty) in (0..).zip(Difficulty::ALL) {
            let setup = Setup { difficulty, ..create_setup(&Investigator::ALL[..player_count]) };
            assert_eq!((setup.count_deck_relics(), setup.get_initial_hand_size()), (relic_count, hand_size));
            let game = Game::new(
                setup,
                &[BoxEntry::Clues { difficulty, count_per_town: 11 - removed_count }],
                [false; 3],
            );
            let session = Session::new(game, Seed::from_bits(removed_count.into()), false).unwrap();
            let table = &session.game().table;
            assert_eq!(
                table.player_deck,
                build_player_deck(&pile_sizes.map(|size| (size - removed_count, true)))
            );
            let cultist_counts: Vec<_> = table
                .summoning_deck
                .discards
                .iter()
                .map(|location| table.count_cultists_at(*location))
                .collect();
            assert_eq!(cultist_counts, [3, 3, 2, 2, 1, 1, 0]);
            assert_eq!(table.shoggoths, table.summoning_deck.discards[6..]);
            assert!(table.players.iter().all(|player| (player.location, player.sanity) == (TrainStation, 4)));
        }
    }
}

#[test]
fn real_game_prompts_for_the_clue_count_of_its_difficulty() {
    let game = Game::new(
        Setup::default(),
        &[BoxEntry::Clues { difficulty: Difficulty::Expert, count_per_town: 9 }],
        [false; 3],
    );
    let mut session = Session::new(game, Seed::from_bits(1), false).unwrap();
    assert_eq!(
        session.game().current_prompt(),
        Prompt::ComponentValue(ComponentKey::Clues(Difficulty::Introductory))
    );
    assert!(session.apply_action(&Action::Continue).is_err());
    session
        .apply_action(&Action::SetBoxEntry(BoxEntry::Clues {
            difficulty: Difficulty::Introductory,
            count_per_town: 10,
        }))
        .unwrap();
    assert_eq!(
        (session.game().get_current_task(), session.game().table.player_deck.count_cards()),
        (Task::LayOut, 40)
    );
}

#[test]
fn towns_form_a_ring() {
    for town in Town::ALL {
        let road_destinations = town
            .get_locations()
            .iter()
            .flat_map(|location| location.iter_neighbours())
            .map(Location::get_town);
        let adjacent_towns: Vec<_> = road_destinations.filter(|other| *other != town).collect();
        assert_eq!(adjacent_towns.len(), 2);
        assert!(town.get_neighbours().iter().all(|neighbour| adjacent_towns.contains(neighbour)));
        assert_eq!(town.get_locations().iter().filter(|location| location.has_shoggoth_icon()).count(), 2);
    }
}

#[test]
fn using_a_gate_to_a_shoggoth_requires_two_rolls() {
    let scenario = create_default_scenario()
        .with_player(Doctor, Park, 4)
        .with_shoggoths(&[OldMill])
        .perform_action(UseGate(OldMill))
        .roll_die(Delusions)
        .roll_die(Psychosis);
    assert_eq!(
        (scenario.get_active_player().location, scenario.get_active_player().sanity, scenario.get_task()),
        (OldMill, 1, Task::TakeActions)
    );
}

#[test]
fn route_avoids_shoggoths_and_stops_when_no_action_remains() {
    let scenario =
        create_default_scenario().with_shoggoths(&[PoliceStation]).perform_action(Walk(SecretLodge));
    assert_eq!((scenario.get_active_player().location, scenario.count_remaining_actions()), (SecretLodge, 2));
    let scenario = create_default_scenario()
        .with_player(Doctor, TrainStation, 1)
        .with_shoggoths(&[University])
        .perform_action(Walk(Junkyard))
        .roll_die(Delusions);
    assert_eq!((scenario.get_active_player().location, scenario.count_remaining_actions()), (Diner, 0));
}

#[test]
fn defeating_a_shoggoth_costs_three_actions_and_earns_a_relic() {
    let scenario =
        create_default_scenario().with_shoggoths(&[TrainStation; 2]).perform_action(DefeatShoggoth);
    assert!(scenario.events.contains(&Event::RelicEarned));
    assert_eq!(
        (scenario.shoggoths.len(), scenario.compute_cost(DefeatShoggoth)),
        (1, Err(RuleError::InsufficientActions))
    );
}

#[test]
fn sealing_removes_cultists_in_the_town_and_restores_sanity() {
    let scenario = create_default_scenario()
        .with_player(Doctor, Park, 0)
        .with_cultists(&[Diner, Cafe], 2)
        .with_shoggoths(&[Church])
        .perform_action(SealGate);
    assert_eq!(scenario.list_options(), [Action::SelectLocation(Church), Action::SelectLocation(Hospital)]);
    let scenario = scenario.select_location(Church).roll_die(Blank);
    assert_eq!((scenario.count_cultists_at(Diner), scenario.count_cultists_at(Cafe)), (1, 2));
    assert_eq!(
        (
            scenario.get_active_player().location,
            scenario.get_active_player().sanity,
            scenario.count_remaining_actions()
        ),
        (Church, 4, 4)
    );
}

#[test]
fn paranoia_adds_cultists_sequentially_even_for_an_insane_investigator() {
    let scenario = create_default_scenario()
        .with_player(Doctor, TrainStation, 0)
        .with_cultists(&[Cafe], 2)
        .with_shoggoths(&[Cafe])
        .perform_action(Walk(Cafe))
        .roll_die(Paranoia);
    assert_eq!((scenario.count_cultists_at(Cafe), scenario.get_task()), (3, Task::AwakenOldOne));
}

#[test]
fn shoggoth_prompts_only_on_a_tie_and_enters_an_open_gate() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Park, Diner, Junkyard])
        .draw_cards()
        .select_location(Swamp);
    assert_eq!(
        (&scenario.shoggoths[..], scenario.get_task()),
        (&[SecretLodge, PawnShop][..], Task::AwakenOldOne)
    );
    let scenario = create_default_scenario()
        .with_shoggoths(&[Cafe])
        .with_sealed_gates(&[Town::Dunwich])
        .draw_cards()
        .select_location(Swamp);
    assert_eq!(scenario.get_task(), Task::RollSanity(Doctor));
    let scenario = create_default_scenario().with_shoggoths(&[Woods]).draw_cards().select_location(Swamp);
    assert_eq!(scenario.shoggoths, [Market]);
    let scenario = create_default_scenario()
        .with_shoggoths(&[GreatHall])
        .with_sealed_gates(&[Town::Kingsport])
        .draw_cards()
        .select_location(Swamp);
    assert_eq!(scenario.shoggoths, [Swamp]);
    let scenario = create_default_scenario()
        .with_shoggoths(&[Diner])
        .with_sealed_gates(&[Town::Arkham, Town::Innsmouth, Town::Kingsport])
        .draw_cards()
        .select_location(Swamp);
    assert_eq!(scenario.shoggoths, [SecretLodge]);
    let scenario = create_default_scenario()
        .with_shoggoths(&[SecretLodge])
        .with_sealed_gates(&[Town::Arkham, Town::Innsmouth])
        .draw_cards()
        .select_location(Swamp);
    assert_eq!(
        scenario.list_options(),
        [Action::SelectLocation(PoliceStation), Action::SelectLocation(Park)]
    );
    assert_eq!(scenario.select_location(Park).shoggoths, [Park]);
}

#[test]
fn correction_must_produce_a_valid_state() {
    let mut scenario = create_default_scenario();
    let before = scenario.game.clone();
    let invalid_table = create_default_scenario().with_cultists(&Location::ALL[..9], 3).game.table;
    assert_eq!(
        scenario.game.apply_action(&Action::CorrectTable(Box::new(invalid_table)), &mut scenario.events),
        Err(RuleError::TooManyFigures)
    );
    assert_eq!((&scenario.game, scenario.events.len()), (&before, 0));
    let mut table = create_default_scenario().with_cultists(&[Park], 2).game.table;
    table.set_remaining_actions(7);
    let scenario = scenario.apply_action(Action::CorrectTable(Box::new(table)));
    assert_eq!(scenario.count_remaining_actions(), 7);
    assert_eq!(
        scenario.game.compute_difference_from(&before).piece_moves,
        [(Area::Location(Park), vec![(Piece::Cultist, 2)])]
    );
}
