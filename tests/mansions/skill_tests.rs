//! Skill tests: probabilities, Clues and results.

use crate::fixtures::{Skill::*, *};

fn get_pending_count(game: &Game) -> Option<u8> {
    if let Task::Roll(roll) = game.task { Some(roll.pending_count) } else { None }
}

/// Returns the result of each of the 8ⁿ side combinations of `pool_size` dice.
fn enumerate_rolls(pool_size: u8) -> impl Iterator<Item = Dice> {
    const FACE_BY_SIDE: [usize; 8] = [0, 0, 0, 1, 1, 2, 2, 2];
    (0..8_usize.pow(pool_size.into())).map(move |sides| {
        let mut counts = [0; 3];
        (0..pool_size).for_each(|die| counts[FACE_BY_SIDE[sides >> (3 * die) & 7]] += 1);
        counts.into()
    })
}

fn compute_best_result(dice: Dice, clue_count: u8) -> u8 {
    dice.successes + dice.investigations.min(clue_count)
}

#[test]
fn weights_and_probabilities_match_exhaustive_enumeration() {
    for pool_size in 1..=6 {
        let rolls: Vec<_> = enumerate_rolls(pool_size).collect();
        for (dice, weight) in dice::list_outcomes(pool_size) {
            assert_eq!(rolls.iter().filter(|roll| **roll == dice).count(), weight as usize);
        }
        for difficulty in 0..=7 {
            for clue_count in [0, 1, 2, 6] {
                let pass_count =
                    rolls.iter().filter(|roll| compute_best_result(**roll, clue_count) >= difficulty).count();
                let expected = pass_count as f64 / rolls.len() as f64;
                assert_eq!(dice::compute_probability(pool_size, difficulty, clue_count), expected);
            }
        }
    }
    assert_eq!(
        dice::list_outcomes(dice::MAX_POOL_SIZE).iter().map(|(_, weight)| weight).sum::<u32>(),
        1 << 30
    );
}

#[test]
fn opposed_probabilities_match_exhaustive_enumeration() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[AdjustClues { delta: 1 }]);
    let compute_expected = |clue_count| {
        let count_wins = |roll| {
            enumerate_rolls(3)
                .filter(|opposing| compute_best_result(roll, clue_count) > opposing.successes)
                .count()
        };
        enumerate_rolls(3).map(count_wins).sum::<usize>() as f64 / f64::from(1 << 18)
    };
    assert_eq!(
        game.table.compute_pass_probability(0, SkillTest::new(Agility, Goal::Steal { opponent: 1 })),
        PassProbability { without_clues: compute_expected(0), with_clues: compute_expected(1) }
    );
}

#[test]
fn modifiers_change_the_pool_but_one_die_remains() {
    let compute_pool_size = |modifier| {
        create_game(2).table.compute_pool_size(
            0,
            SkillTest { modifier, ..SkillTest::new(Lore, Goal::Difficulty { count: 1 }) },
        )
    };
    assert_eq!([-4, -2, -1, 0, 3].map(compute_pool_size), [1, 1, 1, 2, 5]);
}

#[test]
fn the_minimum_clue_count_that_passes_is_suggested_and_spent() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[AdjustClues { delta: 2 }, create_test_action(Observation, Goal::Difficulty { count: 2 })],
    );
    assert_eq!(expect_rule_error(&game, RecordRoll([1, 1, 1].into())), RuleError::InvalidValue);
    apply_and_list_kinds(&mut game, &[RecordRoll([1, 3, 1].into())]);
    assert_eq!(game.suggest_action().unwrap(), AcceptRoll { clue_count: 1 });
    assert_eq!(expect_rule_error(&game, AcceptRoll { clue_count: 3 }), RuleError::NoClues);
    apply_and_list_kinds(&mut game, &[SetGoal(Goal::Difficulty { count: 4 })]);
    assert_eq!(game.suggest_action().unwrap(), AcceptRoll { clue_count: 0 });
    assert_eq!(apply_and_list_kinds(&mut game.clone(), &[AcceptRoll { clue_count: 0 }]), [EventKind::Failed]);
    assert_eq!(
        apply_and_list_kinds(
            &mut game,
            &[SetGoal(Goal::Difficulty { count: 3 }), AcceptRoll { clue_count: 2 }]
        ),
        [EventKind::SpentClues, EventKind::Passed]
    );
    assert_eq!((game.table[0].clue_count, game.table[0].actions_left), (0, 2));
}

#[test]
fn darkness_forbids_clues_unless_there_is_fire() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[AdjustClues { delta: 2 }, ToggleFlag(StatusFlag::InDarkness)]);
    let probability =
        game.table.compute_pass_probability(0, SkillTest::new(Lore, Goal::Difficulty { count: 1 }));
    assert_eq!(probability.without_clues, probability.with_clues);
    let (mut game_with_fire, test_actions) = (
        game.clone(),
        [create_test_action(Lore, Goal::Difficulty { count: 1 }), RecordRoll([0, 2, 0].into())],
    );
    apply_and_list_kinds(&mut game, &test_actions);
    assert_eq!(
        (expect_rule_error(&game, AcceptRoll { clue_count: 1 }), game.suggest_action().unwrap()),
        (RuleError::Darkness, AcceptRoll { clue_count: 0 })
    );
    apply_and_list_kinds(&mut game_with_fire, &[&[AddFire, EnterFire][..], &test_actions].concat());
    assert_eq!(game_with_fire.suggest_action().unwrap(), AcceptRoll { clue_count: 1 });
}

#[test]
fn rerolls_and_conversions_affect_only_the_selected_dice() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[create_test_action(Strength, Goal::Difficulty { count: 3 }), RecordRoll([1, 1, 2].into())],
    );
    assert_eq!(expect_rule_error(&game, Reroll([0, 2, 0].into())), RuleError::InvalidValue);
    apply_and_list_kinds(
        &mut game,
        &[Reroll([0, 0, 2].into()), RecordRoll([1, 0, 1].into()), ConvertDice([0, 1, 0].into())],
    );
    assert!(matches!(
        game.task,
        Task::Roll(Roll { dice: Dice { successes: 3, investigations: 0, blanks: 1 }, .. })
    ));
}

#[test]
fn each_success_negates_a_card() {
    for (dice, expected_count) in [([0, 0, 3], 2), ([1, 0, 2], 1), ([3, 0, 0], 0)] {
        let mut game = create_game(2);
        apply_and_list_kinds(
            &mut game,
            &[
                create_test_action(Will, Goal::Negates { harm: Horror, is_face_up: false, count: 2 }),
                RecordRoll(dice.into()),
                AcceptRoll { clue_count: 0 },
            ],
        );
        assert_eq!(
            game.table[0].get_track(Horror),
            Track { face_up: 0, face_down: expected_count, has_condition: false }
        );
    }
}

#[test]
fn a_push_needs_the_brawn_or_one_more_than_the_resistance_and_costs_an_action() {
    for (successes, expected_kind) in [(2, EventKind::NotPushed), (3, EventKind::Pushed)] {
        let own_roll = [RecordRoll([successes, 0, 4 - successes].into()), AcceptRoll { clue_count: 0 }];
        let push_monster = [
            create_spawn_action("Thing", 1, 1),
            create_test_action(Strength, Goal::PushMonster { index: 0 }),
        ];
        let push_investigator = [
            create_test_action(Strength, Goal::PushInvestigator { opponent: 1 }),
            RecordRoll([2, 0, 2].into()),
            AcceptRoll { clue_count: 0 },
        ];
        for setup_actions in [&push_monster[..], &push_investigator] {
            let mut game = create_game(2);
            assert!(
                apply_and_list_kinds(&mut game, &[setup_actions, &own_roll].concat())
                    .contains(&expected_kind)
            );
            assert_eq!((game.table[0].actions_left, game.table[1].actions_left), (1, 2));
        }
    }
}

#[test]
fn a_thief_takes_the_margin_and_the_victim_spends_their_own_clues() {
    let mut game = create_game(2);
    assert_eq!(
        expect_rule_error(&game, create_test_action(Lore, Goal::Steal { opponent: 1 })),
        RuleError::InvalidValue
    );
    assert_eq!(
        expect_rule_error(&game, create_test_action(Agility, Goal::Steal { opponent: 0 })),
        RuleError::InvalidValue
    );
    apply_and_list_kinds(
        &mut game,
        &[
            Select { seat: 1 },
            AdjustClues { delta: 1 },
            Select { seat: 0 },
            create_test_action(Agility, Goal::Steal { opponent: 1 }),
            RecordRoll([0, 1, 2].into()),
            AcceptRoll { clue_count: 1 },
        ],
    );
    assert_eq!(game.table[1].clue_count, 0);
    for (successes, stolen_count) in [(0, 0), (1, 0), (3, 2)] {
        let (mut game, mut events) = (game.clone(), Vec::new());
        apply_and_list_kinds(&mut game, &[RecordRoll([successes, 0, 3 - successes].into())]);
        game.apply_action(&AcceptRoll { clue_count: 0 }, &mut events).unwrap();
        assert_eq!(
            events[0],
            Event { kind: EventKind::Stole, subject: "Ann".into(), arguments: [successes, stolen_count, 0] }
        );
    }
}

#[test]
fn a_barricade_takes_two_successes_and_a_monsters_dice_cannot_be_changed() {
    let mut game = create_game(2);
    assert!(
        apply_and_list_kinds(
            &mut game,
            &[
                create_test_action(Strength, Goal::MoveBarricade),
                RecordRoll([1, 0, 3].into()),
                AcceptRoll { clue_count: 0 }
            ]
        )
        .contains(&EventKind::BarricadeHeld)
    );
    assert!(
        apply_and_list_kinds(
            &mut game,
            &[
                create_test_action(Strength, Goal::MoveBarricade),
                RecordRoll([2, 0, 2].into()),
                AcceptRoll { clue_count: 0 }
            ]
        )
        .contains(&EventKind::BarricadeMoved)
    );
    apply_and_list_kinds(
        &mut game,
        &[
            AdjustClues { delta: 3 },
            create_spawn_action("Thing", 1, 1),
            create_test_action(Strength, Goal::BreakBarricade { index: 0 }),
        ],
    );
    assert_eq!(
        apply_and_list_kinds(
            &mut game.clone(),
            &[RecordRoll([2, 1, 0].into()), AcceptRoll { clue_count: 0 }]
        ),
        [EventKind::MonsterRolled, EventKind::BarricadeBroken]
    );
    apply_and_list_kinds(&mut game, &[RecordRoll([1, 2, 0].into())]);
    assert_eq!(expect_rule_error(&game, AcceptRoll { clue_count: 1 }), RuleError::NoClues);
    assert_eq!(expect_rule_error(&game, Reroll([0, 1, 0].into())), RuleError::UnexpectedAction);
    assert_eq!(apply_and_list_kinds(&mut game, &[AcceptRoll { clue_count: 0 }]), [EventKind::BarricadeHeld]);
}

#[test]
fn the_darkness_reminder_applies_to_the_roller() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            ToggleFlag(StatusFlag::InDarkness),
            create_test_action(Skill::Strength, Goal::Steal { opponent: 1 }),
            RecordRoll([1, 1, 2].into()),
        ],
    );
    assert!(!game.list_reminders().contains(&Reminder::Darkness));
    apply_and_list_kinds(&mut game, &[AcceptRoll { clue_count: 0 }]);
    assert!(game.list_reminders().contains(&Reminder::Darkness));
}

#[test]
fn a_resisting_investigator_has_extra_dice_of_their_own() {
    let (mut game, unmodified) =
        (create_game(2), SkillTest::new(Strength, Goal::PushInvestigator { opponent: 1 }));
    assert!(
        game.table
            .compute_pass_probability(0, SkillTest { opponent_modifier: 2, ..unmodified })
            .without_clues
            < game.table.compute_pass_probability(0, unmodified).without_clues
    );
    assert_eq!(
        expect_rule_error(&game, StartTest(SkillTest { opponent_modifier: 5, ..unmodified })),
        RuleError::InvalidValue
    );
    apply_and_list_kinds(
        &mut game,
        &[StartTest(SkillTest { modifier: -1, opponent_modifier: 2, ..unmodified })],
    );
    assert_eq!(get_pending_count(&game), Some(6));
    apply_and_list_kinds(&mut game, &[RecordRoll([0, 0, 6].into()), AcceptRoll { clue_count: 0 }]);
    assert_eq!(get_pending_count(&game), Some(3));
}

#[test]
fn a_monster_at_a_barricade_rolls_its_brawn_and_its_extra_dice() {
    let (mut game, barricade_test) =
        (create_game(2), SkillTest::new(Strength, Goal::BreakBarricade { index: 0 }));
    apply_and_list_kinds(&mut game, &[create_spawn_action("Thing", 1, 1)]);
    assert!(game.list_rulebook_tests().contains(&barricade_test));
    apply_and_list_kinds(&mut game, &[StartTest(SkillTest { modifier: 2, ..barricade_test })]);
    assert_eq!(get_pending_count(&game), Some(5));
}
