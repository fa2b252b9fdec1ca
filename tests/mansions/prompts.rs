//! The deciding player of each prompt, and the validation of free-form arguments.

use crate::fixtures::{puzzle::PuzzleKind, *};

#[track_caller]
fn assert_deciding_player(actions: &[Action], expected: Option<u8>) {
    let mut game = create_game(3);
    apply_and_list_kinds(&mut game, &[&[Select { seat: 1 }], actions].concat());
    assert_eq!(game.current_prompt(), Prompt::Choice { player: expected });
}

#[test]
fn a_choice_names_the_investigator_of_the_pending_task() {
    assert_deciding_player(&[], None);
    assert_deciding_player(&[Suffer { harm: Horror, is_face_up: true, count: 5 }], Some(1));

    let roll = RecordRoll([1, 1, 1].into());
    let theft = [create_test_action(Skill::Agility, Goal::Steal { opponent: 2 }), roll.clone()];
    assert_deciding_player(&theft, Some(2));
    assert_deciding_player(&[&theft[..], &[AcceptRoll { clue_count: 0 }, roll.clone()]].concat(), Some(1));

    let monster_test = create_test_action(Skill::Strength, Goal::BreakBarricade { index: 0 });
    assert_deciding_player(&[create_spawn_action("Thing", 1, 1), monster_test, roll], None);

    let mut attempt = vec![StartPuzzle { kind: PuzzleKind::Code, size: 0, skill: Skill::Lore }];
    attempt.extend((0..4).map(|byte| AddSeedByte { byte }));
    assert_deciding_player(&attempt, Some(1));
}

#[test]
fn validation_rejects_arguments_that_would_leave_an_invalid_state() {
    let mut game = create_game(2);
    let long_text = "x".repeat(MAX_NAME_LENGTH + 1);
    for action in [
        GainPossession { name: " ".into() },
        GainPossession { name: long_text },
        Spawn(Species::new("Thing", [0, 0, 1, 1, 1])),
        Pack { locations: vec![String::new(), "x".repeat(MAX_LOCATION_LENGTH + 1)], notes: String::new() },
    ] {
        assert_eq!(game.validate_action(&action), Err(RuleError::InvalidValue), "{action:?}");
    }

    apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: false, count: 4 }]);
    let lower_health = SetComponentValue(ComponentValue::Card(Card { limits: [4, 5], ..create_card("Ann") }));
    assert_eq!(game.validate_action(&lower_health), Err(RuleError::HarmLimitMismatch));

    let start_test = create_test_action(Skill::Lore, Goal::Difficulty { count: 1 });
    apply_and_list_kinds(&mut game, &[start_test, RecordRoll([1, 1, 0].into())]);
    assert_eq!(game.validate_action(&SetGoal(Goal::Difficulty { count: 0 })), Err(RuleError::InvalidValue));
}
