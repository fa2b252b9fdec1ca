//! The effect of each relic.

use crate::scenario::*;

#[test]
fn alhazreds_flame_removes_four_cultists_or_a_shoggoth() {
    let create_base_scenario = || {
        create_default_scenario()
            .with_cultists(&[Park, Cafe], 3)
            .with_shoggoths(&[Wharf])
            .play_relic(Relic::AlhazredsFlame)
    };
    let scenario = create_base_scenario().select_location(Park);
    assert!(!scenario.list_options().contains(&Action::SelectShoggoth(Wharf)));
    let scenario = scenario.select_location(Park).select_location(Cafe).select_location(Cafe);
    assert_eq!((scenario.count_cultists_on_board(), scenario.get_task()), (2, Task::RollSanity(Doctor)));
    let scenario = create_base_scenario().apply_action(Action::SelectShoggoth(Wharf));
    assert!(scenario.shoggoths.is_empty() && !scenario.events.contains(&Event::RelicEarned));
}

#[test]
fn alien_carving_adds_actions_until_cards_are_drawn() {
    assert_eq!(
        create_default_scenario()
            .apply_action(Action::PlayRelic { investigator: Detective, relic: Relic::AlienCarving })
            .roll_die(Blank)
            .count_remaining_actions(),
        8
    );
    let scenario = create_default_scenario()
        .apply_action(Action::DrawAndPause)
        .play_relic(Relic::AlienCarving)
        .roll_die(Blank);
    assert_eq!(
        (
            scenario.bonus_action_count,
            scenario.get_task(),
            scenario.events.contains(&Event::BonusActionsForfeited)
        ),
        (0, Task::PauseForRelics, true)
    );
}

#[test]
fn bizarre_statue_skips_one_summoning_even_when_just_drawn() {
    let scenario = create_default_scenario()
        .apply_action(Action::DrawAndPause)
        .play_relic(Relic::BizarreStatue)
        .roll_die(Blank)
        .apply_action(Action::Continue);
    assert_eq!(
        (scenario.get_active_player().investigator, scenario.count_cultists_on_board()),
        (Detective, 0)
    );
    assert_eq!(scenario.draw_cards().get_task(), Task::RevealCard(CardPurpose::Summoning));
}

#[test]
fn book_of_shadow_fixes_the_order_of_four_cards() {
    let scenario = create_default_scenario().play_relic(Relic::BookOfShadow);
    assert_eq!(
        scenario.list_options(),
        [0, 8, 4, 2, 1].map(|evil_stirs_mask| Action::ReorderCards { evil_stirs_mask })
    );
    let scenario = scenario.apply_action(Action::ReorderCards { evil_stirs_mask: 4 }).roll_die(Blank);
    assert_eq!(
        (
            scenario.game.compute_evil_stirs_probability(),
            scenario.player_deck.count_cards(),
            scenario.player_deck.count_evil_stirs()
        ),
        (0.0, 44, 4)
    );
    assert_eq!(scenario.draw_cards().game.compute_evil_stirs_probability(), 1.0);
}

#[test]
fn elder_sign_prevents_placement_in_a_sealed_town() {
    assert_eq!(
        create_default_scenario().game.validate_relic(Doctor, Relic::ElderSign),
        Err(RuleError::RelicHasNoTarget)
    );
    let scenario = create_default_scenario()
        .with_sealed_gates(&[Town::Dunwich])
        .with_cultists(&[Cafe], 3)
        .play_relic(Relic::ElderSign)
        .roll_die(Blank);
    let scenario = scenario
        .awaken_old_one(OldOne::Hastur)
        .select_location(Church)
        .draw_cards()
        .select_location(Cafe)
        .select_location(Park);
    assert_eq!(
        (scenario.shoggoths.len(), scenario.count_cultists_on_board(), scenario.awakened_old_ones.len()),
        (0, 4, 1)
    );
}

#[test]
fn last_hourglass_and_xaos_mirror_require_a_roll_and_are_single_use() {
    for relic in [Relic::LastHourglass, Relic::XaosMirror] {
        let scenario = create_default_scenario()
            .apply_action(Action::PlayRelic { investigator: Detective, relic })
            .roll_die(Psychosis);
        assert_eq!((scenario.get_player(Detective).sanity, scenario.count_remaining_actions()), (2, 5));
        assert_eq!(scenario.game.validate_relic(Doctor, relic), Err(RuleError::RelicAlreadyPlayed));
    }
}

#[test]
fn mi_go_eye_reduces_one_seal_cost() {
    let scenario =
        create_default_scenario().with_player(Doctor, Park, 4).play_relic(Relic::MiGoEye).roll_die(Blank);
    assert_eq!(scenario.game.compute_seal_cost().clue_count, 4);
    let scenario = scenario.with_old_ones(&[OldOne::Yig]);
    assert_eq!(
        scenario.game.compute_seal_cost(),
        SealCost { clue_count: 5, has_yig_clue: true, has_mi_go_eye_discount: true }
    );
    assert!(!scenario.perform_action(SealGate).game.compute_seal_cost().has_mi_go_eye_discount);
}

#[test]
fn seal_of_leng_returns_azathoths_cultists_to_the_supply() {
    let scenario = create_default_scenario()
        .with_old_ones(&[OldOne::Dagon, OldOne::Azathoth, OldOne::Yig])
        .play_relic(Relic::SealOfLeng);
    assert_eq!(scenario.list_options(), [OldOne::Azathoth, OldOne::Yig].map(Action::SelectOldOne));
    assert_eq!(scenario.select_old_one(OldOne::Azathoth).count_cultists_in_supply(), 26);
}

#[test]
fn silver_key_moves_the_active_player() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Wharf])
        .apply_action(Action::PlayRelic { investigator: Detective, relic: Relic::SilverKey })
        .select_location(Wharf);
    assert_eq!(
        (scenario.get_player(Doctor).location, scenario.get_task()),
        (Wharf, Task::RollSanity(Doctor))
    );
    assert_eq!(scenario.roll_die(Blank).get_task(), Task::RollSanity(Detective));
}

#[test]
fn song_of_kadath_restores_sanity_and_the_action_without_moving() {
    let create_base_scenario = || {
        create_default_scenario()
            .with_player(Doctor, TrainStation, 0)
            .with_player(Detective, Cafe, 2)
            .perform_action(Walk(Diner))
            .play_relic(Relic::SongOfKadath)
    };
    let scenario = create_base_scenario().apply_action(Action::SelectInvestigator(Doctor));
    assert_eq!(
        (
            scenario.get_active_player().location,
            scenario.count_total_sanity(),
            scenario.count_remaining_actions(),
            scenario.get_task()
        ),
        (Diner, 6, 1, Task::TakeActions)
    );
    assert_eq!(create_base_scenario().apply_action(Action::Continue).count_total_sanity(), 4);
}

#[test]
fn insanity_with_no_remaining_action_does_not_reduce_later_bonus_actions() {
    let create_base_scenario = || {
        create_default_scenario()
            .with_player(Doctor, TrainStation, 1)
            .with_shoggoths(&[Junkyard])
            .perform_action(Walk(Junkyard))
            .roll_die(Delusions)
    };
    assert_eq!(create_base_scenario().count_remaining_actions(), 0);
    assert_eq!(
        create_base_scenario().play_relic(Relic::AlienCarving).roll_die(Blank).count_remaining_actions(),
        3
    );
    assert_eq!(
        create_base_scenario()
            .play_relic(Relic::SongOfKadath)
            .apply_action(Action::SelectInvestigator(Doctor))
            .count_remaining_actions(),
        1
    );
}

#[test]
fn warded_box_lasts_to_the_end_of_its_players_next_turn() {
    assert_eq!(create_default_scenario().play_relic(Relic::WardedBox).warded_turn_count, 3);
    let scenario = create_default_scenario()
        .with_shoggoths(&[Cafe])
        .apply_action(Action::PlayRelic { investigator: Detective, relic: Relic::WardedBox })
        .draw_cards()
        .select_location(Park)
        .select_location(Diner);
    let scenario = scenario.perform_action(Walk(Cafe));
    assert_eq!(scenario.get_task(), Task::TakeActions);
    assert_eq!(
        scenario
            .draw_cards()
            .select_location(Wharf)
            .select_location(Market)
            .perform_action(Walk(Cafe))
            .get_task(),
        Task::RollSanity(Doctor)
    );
}

#[test]
fn relic_between_two_summoning_cards_can_prevent_a_ritual() {
    let scenario = create_default_scenario()
        .with_cultists(&[Cafe], 3)
        .apply_action(Action::DrawAndPause)
        .apply_action(Action::SummonOneCard)
        .select_location(Park);
    assert_eq!(
        (scenario.get_task(), scenario.game.count_cards_to_summon(), scenario.count_cultists_at(Park)),
        (Task::PauseForRelics, 1, 1)
    );
    assert!(!scenario.list_options().contains(&Action::SummonOneCard));
    let scenario = scenario
        .play_relic(Relic::AlhazredsFlame)
        .select_location(Cafe)
        .apply_action(Action::Continue)
        .roll_die(Blank)
        .apply_action(Action::Continue)
        .select_location(Cafe);
    assert_eq!(
        (
            scenario.awakened_old_ones.len(),
            scenario.count_cultists_at(Cafe),
            scenario.get_active_player().investigator
        ),
        (0, 3, Detective)
    );
}

#[test]
fn bizarre_statue_played_during_summoning_applies_to_the_next_step() {
    let scenario = create_default_scenario()
        .apply_action(Action::DrawAndPause)
        .apply_action(Action::SummonOneCard)
        .select_location(Park)
        .play_relic(Relic::BizarreStatue)
        .roll_die(Blank);
    let scenario = scenario.apply_action(Action::Continue).select_location(Cafe);
    assert_eq!((scenario.count_cultists_on_board(), scenario.game.count_cards_to_summon()), (2, 0));
}
