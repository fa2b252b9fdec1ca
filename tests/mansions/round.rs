//! Turns, phases and Fire.

use crate::fixtures::*;

#[test]
fn turns_are_in_any_order_and_do_not_interleave() {
    let mut game = create_game(3);
    apply_and_list_kinds(
        &mut game,
        &[Select { seat: 2 }, SpendAction(TurnAction::Move), Select { seat: 1 }, AdjustClues { delta: 1 }],
    );
    assert_eq!(game.table[2].actions_left, 1);
    apply_and_list_kinds(&mut game, &[SpendAction(TurnAction::Other), SpendAction(TurnAction::Other)]);
    assert_eq!([0, 1, 2].map(|seat| game.table[seat].actions_left), [2, 0, 0]);
    apply_and_list_kinds(&mut game, &[Select { seat: 0 }, EndTurn]);
    assert_eq!(
        (expect_rule_error(&game, SpendAction(TurnAction::Move)), game.suggest_action().unwrap()),
        (RuleError::NoActions, AdvancePhase)
    );
}

#[test]
fn the_mythos_phase_spreads_fire_and_then_takes_three_steps() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[SpendAction(TurnAction::SetFire), create_spawn_action("Thing", 1, 1)]);
    assert_eq!(
        apply_and_list_kinds(&mut game, &[AdvancePhase]),
        [EventKind::FireSpread, EventKind::EventStep]
    );
    assert_eq!(expect_rule_error(&game, SpendAction(TurnAction::Move)), RuleError::UnexpectedAction);
    assert_eq!(
        apply_and_list_kinds(&mut game, &[AdvancePhase, AdvancePhase, AdvancePhase]),
        [EventKind::MonsterStep, EventKind::HorrorStep, EventKind::RoundStarted]
    );
    assert_eq!((game.table.fire_count, game.table.round, game.table[0].actions_left), (2, 2, 2));
}

#[test]
fn with_no_fire_or_monster_only_the_event_step_is_left() {
    assert_eq!(
        apply_and_list_kinds(&mut create_game(2), &[AdvancePhase, AdvancePhase]),
        [EventKind::EventStep, EventKind::NoMonsters, EventKind::RoundStarted]
    );
}

#[test]
fn fire_burns_on_entering_and_after_any_action_but_a_move() {
    let mut game = create_game(2);
    assert_eq!(expect_rule_error(&game, EnterFire), RuleError::NoFire);
    apply_and_list_kinds(
        &mut game,
        &[AddFire, EnterFire, SpendAction(TurnAction::Other), SpendAction(TurnAction::Move)],
    );
    assert_eq!(
        (game.table[0].get_track(Damage).face_down, game.table[0].has_flag(StatusFlag::InFire)),
        (2, false)
    );
}

#[test]
fn successes_extinguish_fire_in_the_current_and_entered_spaces_until_the_round_ends() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            AddFire,
            AddFire,
            AddFire,
            ToggleFlag(StatusFlag::InFire),
            create_test_action(Skill::Agility, Goal::Extinguish),
        ],
    );
    let mut failed = game.clone();
    apply_and_list_kinds(&mut failed, &[RecordRoll([0, 0, 3].into()), AcceptRoll { clue_count: 0 }]);
    assert_eq!((failed.table.fire_count, failed.table[0].get_track(Damage).face_down), (3, 1));
    apply_and_list_kinds(&mut game, &[RecordRoll([3, 0, 0].into()), AcceptRoll { clue_count: 0 }, EnterFire]);
    assert_eq!((game.table.fire_count, game.table[0].get_track(Damage).face_down), (1, 0));
    apply_and_list_kinds(&mut game, &[AdvancePhase, AdvancePhase, EnterFire]);
    assert_eq!((game.table.fire_count, game.table[0].get_track(Damage).face_down), (2, 1));
}

#[test]
fn selections_merge_with_each_other_but_not_with_a_suggested_selection() {
    let mut game = create_game(3);
    apply_and_list_kinds(&mut game, &[EndTurn, Select { seat: 0 }]);
    let suggestion = game.suggest_action().unwrap();
    apply_and_list_kinds(&mut game, std::slice::from_ref(&suggestion));
    assert_eq!(game.selected_seat, 1);
    assert_eq!(Game::merge_actions(&suggestion, &Select { seat: 2 }), None);
    assert_eq!(Game::merge_actions(&Select { seat: 1 }, &Select { seat: 2 }), Some(Select { seat: 2 }));
}

#[test]
fn a_move_that_ends_in_fire_leaves_the_investigator_in_it() {
    let mut game = create_game(2);
    assert_eq!(expect_rule_error(&game, SpendAction(TurnAction::MoveIntoFire)), RuleError::NoFire);
    apply_and_list_kinds(&mut game, &[AddFire, SpendAction(TurnAction::MoveIntoFire)]);
    let get_state = |game: &Game| {
        (
            game.table[0].has_flag(StatusFlag::InFire),
            game.table[0].get_track(Damage).face_down,
            game.table[0].actions_left,
        )
    };
    assert_eq!(get_state(&game), (true, 1, 1));
    for (action, expected) in [
        (TurnAction::Other, (true, 2, 0)),
        (TurnAction::MoveIntoFire, (true, 2, 0)),
        (TurnAction::Move, (false, 1, 0)),
    ] {
        let mut game = game.clone();
        apply_and_list_kinds(&mut game, &[SpendAction(action)]);
        assert_eq!(get_state(&game), expected, "{action:?}");
    }
}

#[test]
fn fire_set_in_ones_own_space_burns_immediately_and_cannot_be_set_twice() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[SpendAction(TurnAction::SetFireHere)]);
    assert_eq!(
        (
            game.table.fire_count,
            game.table[0].has_flag(StatusFlag::InFire),
            game.table[0].get_track(Damage).face_down
        ),
        (1, true, 1)
    );
    assert_eq!(expect_rule_error(&game, SpendAction(TurnAction::SetFireHere)), RuleError::AlreadyOnFire);
}

#[test]
fn the_selection_stays_after_the_second_action_until_the_next_seat_is_selected() {
    let force_barricade = [
        create_test_action(Skill::Strength, Goal::MoveBarricade),
        RecordRoll([2, 0, 2].into()),
        AcceptRoll { clue_count: 0 },
    ];
    for second_action in [&[SpendAction(TurnAction::Other)][..], &force_barricade] {
        let mut game = create_game(2);
        apply_and_list_kinds(
            &mut game,
            &[&[SpendAction(TurnAction::Other)], second_action, &[AdjustClues { delta: 1 }]].concat(),
        );
        assert_eq!([0, 1].map(|seat| game.table[seat].clue_count), [1, 0]);
        assert_eq!(game.suggest_action(), Some(SelectNext { seat: 1 }));
    }
}

#[test]
fn the_practice_script_keeps_the_selection_until_a_step_needs_another() {
    let mut game = Game { script_index: Some(7), ..practice::create_game() };
    apply_and_list_kinds(&mut game, &[AdvanceScript]);
    assert_eq!((game.selected_seat, game.find_next_script_step().unwrap().action), (1, AdvancePhase));
}

#[test]
fn only_the_investigator_phase_after_an_elimination_is_the_last() {
    let mut game = create_game(2);
    game.table.set_eliminated(1, true);
    for expected in [false, false, true] {
        assert_eq!(game.is_last_phase(), expected);
        apply_and_list_kinds(&mut game, &[AdvancePhase]);
    }
    assert_eq!(game.task, Task::GameOver(Outcome::OutOfTime));
}
