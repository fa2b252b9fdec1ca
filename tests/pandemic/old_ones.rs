//! The effect of each Old One. The tests of Cthulhu are in `endings`.

use crate::scenario::*;

#[test]
fn atlach_nacha_never_removes_the_last_sanity() {
    let scenario = create_scenario(&[Doctor, Driver, Hunter])
        .with_player(Driver, Cafe, 1)
        .awaken_old_one(OldOne::AtlachNacha)
        .apply_action(Action::SelectInvestigator(Doctor));
    assert_eq!(
        (scenario.get_player(Doctor).sanity, scenario.count_cultists_at(Cafe), scenario.get_task()),
        (3, 1, Task::ResolveAtlachNacha(Hunter))
    );
    assert_eq!(scenario.apply_action(Action::Continue).count_cultists_at(TrainStation), 1);
}

#[test]
fn azathoth_removes_three_cultists_or_ends_the_game() {
    let awaken_azathoth = |cafe_count| {
        create_default_scenario()
            .with_cultists(&Location::ALL[..7], 3)
            .with_cultists(&[Cafe], cafe_count)
            .awaken_old_one(OldOne::Azathoth)
    };
    assert_eq!((awaken_azathoth(2).count_cultists_in_supply(), awaken_azathoth(2).game.outcome), (0, None));
    assert_eq!(awaken_azathoth(3).game.outcome, Some(Outcome::NoCultists));
}

#[test]
fn dagon_adds_a_cultist_at_every_gate() {
    let scenario = create_default_scenario()
        .with_sealed_gates(&[Town::Arkham])
        .with_cultists(&[OldMill], 3)
        .awaken_old_one(OldOne::Dagon);
    assert_eq!(Town::ALL.map(|town| scenario.count_cultists_at(town.get_gate_location())), [1, 1, 1, 3]);
    assert_eq!(scenario.get_task(), Task::AwakenOldOne);
}

#[test]
fn hastur_adds_a_shoggoth_and_moves_every_shoggoth() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Wharf])
        .awaken_old_one(OldOne::Hastur)
        .select_location(Cafe);
    assert_eq!(
        (&scenario.shoggoths[..], &scenario.summoning_deck.discards[..]),
        (&[Graveyard, Church][..], &[Cafe][..])
    );
}

#[test]
fn hastur_awakened_by_a_shoggoth_moves_the_others_a_second_time() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Theater, Park])
        .draw_cards()
        .select_location(Swamp)
        .select_old_one(OldOne::Hastur)
        .select_location(Cafe);
    assert_eq!(scenario.shoggoths, [Wharf, Church]);
}

#[test]
fn ithaqua_blocks_walking_until_a_cultist_is_defeated() {
    let scenario =
        create_default_scenario().with_cultists(&[TrainStation, Cafe], 3).awaken_old_one(OldOne::Ithaqua);
    assert_eq!(
        (scenario.compute_cost(Walk(Cafe)), scenario.compute_cost(TakeBus(Cafe))),
        (Err(RuleError::BlockedByIthaqua), Ok(1))
    );
    assert_eq!(scenario.game.list_reminders()[0], Reminder::OldOneEffect(OldOne::Ithaqua));
    let scenario = scenario.perform_action(DefeatCultist).perform_action(Walk(Cafe));
    assert_eq!(scenario.compute_cost(Walk(Church)), Err(RuleError::BlockedByIthaqua));
}

#[test]
fn nyarlathotep_blocks_using_gates_but_not_sealing() {
    let scenario =
        create_default_scenario().with_player(Doctor, Park, 4).awaken_old_one(OldOne::Nyarlathotep);
    assert_eq!(
        (scenario.compute_cost(UseGate(OldMill)), scenario.compute_cost(SealGate)),
        (Err(RuleError::BlockedByNyarlathotep), Ok(1))
    );
}

#[test]
fn shub_niggurath_draws_four_from_the_bottom_and_ignores_icons() {
    let mut scenario = create_default_scenario().with_shoggoths(&[Wharf]);
    scenario.summoning_deck.layers = vec![Location::ALL[1..].to_vec(), vec![TrainStation]];
    let scenario = scenario.awaken_old_one(OldOne::ShubNiggurath);
    assert!(!scenario.list_options().contains(&Action::SelectLocation(TrainStation)));
    let scenario =
        scenario.select_location(Woods).select_location(Swamp).select_location(Docks).select_location(Park);
    assert_eq!(
        (scenario.count_cultists_on_board(), &scenario.shoggoths[..], scenario.get_task()),
        (4, &[Wharf][..], Task::TakeActions)
    );
}

#[test]
fn shudde_mell_removes_one_more_sanity_than_the_player_count() {
    for player_count in 2..=4 {
        let mut scenario =
            create_scenario(&Investigator::ALL[..player_count]).awaken_old_one(OldOne::ShuddeMell);
        while scenario.get_task() != Task::TakeActions {
            let first_option = scenario.list_options().remove(0);
            scenario = scenario.apply_action(first_option);
        }
        assert_eq!(usize::from(scenario.count_total_sanity()), 4 * player_count - (player_count + 1));
    }
}

#[test]
fn tsathoggua_prompts_for_its_printed_value() {
    let scenario = create_scenario(&[Doctor, Driver, Hunter]).awaken_old_one(OldOne::Tsathoggua);
    assert_eq!(scenario.game.current_prompt(), Prompt::ComponentValue(ComponentKey::Tsathoggua));
    assert_eq!(
        scenario.apply_action(Action::SetBoxEntry(BoxEntry::Tsathoggua { discard_count: 2 })).events.last(),
        Some(&Event::DiscardRequired { card_count: 3 })
    );
}

#[test]
fn yig_adds_a_clue_to_the_seal_cost_even_for_the_detective() {
    let scenario = create_scenario(&[Detective, Doctor]).awaken_old_one(OldOne::Yig);
    assert_eq!(
        scenario.game.compute_seal_cost(),
        SealCost { clue_count: 4, has_yig_clue: true, has_mi_go_eye_discount: false }
    );
}

#[test]
fn yog_sothoth_restricts_relics_to_the_active_player() {
    assert_eq!(create_default_scenario().game.validate_relic(Detective, Relic::MiGoEye), Ok(()));
    let game = create_default_scenario().awaken_old_one(OldOne::YogSothoth).game;
    assert_eq!(game.validate_relic(Detective, Relic::MiGoEye), Err(RuleError::BlockedByYogSothoth));
    assert_eq!(game.validate_relic(Doctor, Relic::MiGoEye), Ok(()));
}

#[test]
fn removing_an_awakened_old_one_clears_its_seal_of_leng() {
    let mut scenario =
        create_default_scenario().with_old_ones(&[OldOne::Yig]).play_relic(Relic::SealOfLeng).roll_die(Blank);
    assert_eq!(scenario.cancelled_old_one, Some(OldOne::Yig));
    scenario.toggle_awakened(OldOne::Yig);
    assert_eq!(
        (scenario.awakened_old_ones.len(), scenario.cancelled_old_one, scenario.game.validate_state()),
        (0, None, Ok(()))
    );
}
