//! Component values, moves and corrections.

use pnakotic::engine::BoxProfile;

use crate::fixtures::*;

#[test]
fn a_party_is_two_to_five_different_investigators() {
    assert_eq!(
        [1, 2, 5, 6].map(|count| create_game(count).validate_state().is_ok()),
        [false, true, true, false]
    );
    assert!(Game::new(vec![create_card("Ann"), create_card("Ann")], false).validate_state().is_err());
}

#[test]
fn a_card_is_requested_once_and_reported_species_need_confirmation() {
    let mut game = Game::new(vec![create_card("Ann"), Card::new_blank("Rita Young")], false);
    assert_eq!(
        (game.current_prompt(), expect_rule_error(&game, AdvancePhase)),
        (Prompt::ComponentValue(ComponentKey::InvestigatorCard { seat: 1 }), RuleError::UnexpectedAction)
    );
    assert_eq!(
        expect_rule_error(&game, SetComponentValue(ComponentValue::Card(Card::new_blank("Rita Young")))),
        RuleError::InvalidValue
    );
    let reported = list_known_species(&BoxProfile::default());
    assert!(reported.len() == 9 && reported.iter().all(|(_, is_confirmed)| !is_confirmed));
    let actions = [
        SetComponentValue(ComponentValue::Card(create_card("Rita Young"))),
        Spawn(reported[0].0.clone()),
        create_spawn_action("Mine", 1, 1),
    ];
    apply_and_list_kinds(&mut game, &actions);
    let profile: BoxProfile<_> = actions.iter().flat_map(Game::extract_box_values).collect();
    assert!(list_known_cards(&profile).contains(&create_card("Rita Young")));
    assert_eq!(list_known_species(&profile).iter().filter(|(_, is_confirmed)| *is_confirmed).count(), 2);
}

#[test]
fn moves_are_net() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: false, count: 4 }]);
    let before = game.table.clone();
    apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: false, count: 3 }]);
    let pieces =
        vec![(Piece::HarmCard { harm: Damage, is_face_up: false }, -4), (Piece::HarmCondition(Damage), 1)];
    assert_eq!(game.table.compute_moves_from(&before), [(Location::Investigator { seat: 0 }, pieces)]);
}

#[test]
fn a_correction_must_leave_a_valid_table_and_can_revert_an_elimination() {
    let mut game = create_game(2);
    let create_correction = |game: &Game, edit: fn(&mut Table)| {
        let mut table = game.table.clone();
        edit(&mut table);
        CorrectTable(Box::new(table))
    };
    assert_eq!(
        expect_rule_error(&game, create_correction(&game, |table| table[0].tracks[0].face_down = 6)),
        RuleError::HarmLimitMismatch
    );
    assert_eq!(
        expect_rule_error(&game, create_correction(&game, |table| table.round = 0)),
        RuleError::InvalidValue
    );
    apply_and_list_kinds(
        &mut game,
        &[
            Suffer { harm: Damage, is_face_up: false, count: 6 },
            Suffer { harm: Damage, is_face_up: false, count: 6 },
        ],
    );
    let revert_elimination = create_correction(&game, |table| {
        (table[0].elimination_round, table[0].tracks[0].face_down) = (None, 2)
    });
    apply_and_list_kinds(&mut game, &[revert_elimination]);
    assert_eq!(game.table.get_last_round(), None);
}

#[test]
fn nobody_burns_once_a_correction_removes_the_last_fire() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            AddFire,
            ToggleFlag(StatusFlag::InFire),
            create_spawn_action("Thing", 1, 1),
            SetMonsterInFire { index: 0, is_in_fire: true },
        ],
    );
    let table = Table { fire_count: 0, ..game.table.clone() };
    apply_and_list_kinds(
        &mut game,
        &[CorrectTable(Box::new(table)), SpendAction(TurnAction::Other), AdvancePhase, AdvancePhase],
    );
    assert_eq!((game.table[0].get_track(Damage).count_all(), game.table.monsters[0].damage), (0, 1));
}

#[test]
fn a_push_keeps_its_monster_through_a_correction() {
    let mut game = create_game(2);
    let spawn_with_brawn = |name, brawn| Spawn(Species::new(name, [2, 1, 1, 1, brawn]));
    apply_and_list_kinds(
        &mut game,
        &[spawn_with_brawn("Rat", 1), spawn_with_brawn("Dog", 2), spawn_with_brawn("Ox", 5)],
    );
    apply_and_list_kinds(
        &mut game,
        &[create_test_action(Skill::Strength, Goal::PushMonster { index: 1 }), RecordRoll([2, 0, 2].into())],
    );
    let [without_rat, without_dog] = [0, 1].map(|index| {
        let mut table = game.table.clone();
        table.monsters.remove(index);
        CorrectTable(Box::new(table))
    });
    assert_eq!(expect_rule_error(&game, without_dog), RuleError::InvalidValue);
    assert!(
        apply_and_list_kinds(&mut game, &[without_rat, AcceptRoll { clue_count: 0 }])
            .contains(&EventKind::Pushed)
    );
}

#[test]
fn adjusting_clues_in_practice_keeps_the_selection() {
    let mut game = practice::create_game();
    apply_and_list_kinds(&mut game, &[AdjustClues { delta: 4 }]);
    assert_eq!((game.script_index, game.selected_seat), (Some(1), 0));
}

#[test]
fn a_count_is_corrected_within_its_range_and_triggers_no_effect() {
    let mut game = create_game(2);
    let cards = Counter::HarmCards { seat: 1, harm: Horror, is_face_up: false };
    apply_and_list_kinds(&mut game, &[create_spawn_action("Thing", 1, 1)]);
    let monster_damage = Counter::MonsterDamage { id: 0 };
    for (counter, delta, expected) in [
        (cards, 4, 4),
        (Counter::Clues { seat: 0 }, 1, 1),
        (Counter::Actions { seat: 1 }, -1, 1),
        (Counter::Fire, 1, 1),
        (monster_damage, 3, 3),
    ] {
        let correction = game.create_count_correction(counter, delta).unwrap();
        assert_eq!(apply_and_list_kinds(&mut game, &[correction]), [EventKind::Corrected]);
        assert_eq!(game.table.get_count(counter), expected, "{counter:?}");
    }
    for (counter, delta) in
        [(Counter::Clues { seat: 1 }, -1), (Counter::Clues { seat: 2 }, 1), (monster_damage, 1)]
    {
        assert_eq!(game.create_count_correction(counter, delta), None, "{counter:?}");
    }
    let at_limit = game.create_count_correction(cards, 1).unwrap();
    assert_eq!(expect_rule_error(&game, at_limit), RuleError::HarmLimitMismatch);
}
