//! Damage, Horror, conditions and elimination.

use crate::fixtures::*;

#[test]
fn all_cards_of_an_effect_are_added_before_the_condition() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: false, count: 5 }]);
    assert!(!game.table[0].get_track(Damage).has_condition);
    assert_eq!(
        apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: false, count: 4 }]),
        [EventKind::Suffered, EventKind::Wounded]
    );
    assert_eq!(
        game.table[0].tracks,
        [Track { face_up: 0, face_down: 0, has_condition: true }, Track::default()]
    );
    assert_eq!(game.table[0].get_limit(Damage), 6);
}

#[test]
fn going_insane_keeps_the_face_up_cards_and_blocks_other_actions() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            Suffer { harm: Horror, is_face_up: false, count: 2 },
            Suffer { harm: Horror, is_face_up: true, count: 3 },
        ],
    );
    assert_eq!(expect_rule_error(&game, KeepFaceUp { count: 4 }), RuleError::NoCard);
    assert_eq!(expect_rule_error(&game, AdvancePhase), RuleError::UnexpectedAction);
    assert_eq!(apply_and_list_kinds(&mut game, &[KeepFaceUp { count: 1 }]), [EventKind::Insane]);
    assert_eq!(
        (game.table[0].get_track(Horror), game.task),
        (Track { face_up: 1, face_down: 0, has_condition: true }, Task::Idle)
    );
}

#[test]
fn face_up_cards_that_still_reach_the_limit_eliminate() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &[Suffer { harm: Damage, is_face_up: true, count: 6 }]);
    assert_eq!(game.suggest_action().unwrap(), KeepFaceUp { count: 5 });
    assert_eq!(
        apply_and_list_kinds(&mut game, &[KeepFaceUp { count: 6 }]),
        [EventKind::Wounded, EventKind::Eliminated]
    );
}

#[test]
fn wounded_and_insane_together_do_not_eliminate() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            Suffer { harm: Damage, is_face_up: false, count: 6 },
            Suffer { harm: Horror, is_face_up: false, count: 5 },
            Suffer { harm: Damage, is_face_up: false, count: 5 },
        ],
    );
    assert!(game.table[0].is_in_play());
}

#[test]
fn an_eliminated_investigator_drops_possessions_and_takes_no_turn() {
    let mut game = create_game(3);
    apply_and_list_kinds(
        &mut game,
        &[
            GainPossession { name: "Lamp".into() },
            Suffer { harm: Horror, is_face_up: false, count: 5 },
            Suffer { harm: Horror, is_face_up: true, count: 5 },
        ],
    );
    assert_eq!((game.table.possessions[0].holder, game.selected_seat), (None, 1));
    assert_eq!(expect_rule_error(&game, Select { seat: 0 }), RuleError::Eliminated);
    assert_eq!(
        expect_rule_error(&game, TransferPossession { index: 0, holder: Some(0) }),
        RuleError::Eliminated
    );
    apply_and_list_kinds(&mut game, &[AdvancePhase, AdvancePhase]);
    assert_eq!(game.find_next_seat(), Some(1));
}

#[test]
fn one_more_investigator_phase_follows_an_elimination_in_either_phase() {
    let lethal_damage = [
        Suffer { harm: Damage, is_face_up: false, count: 6 },
        Suffer { harm: Damage, is_face_up: false, count: 6 },
    ];
    for (before, after) in [(&[][..], &[AdvancePhase, AdvancePhase][..]), (&[AdvancePhase], &[AdvancePhase])]
    {
        let mut game = create_game(2);
        apply_and_list_kinds(&mut game, &[before, &lethal_damage].concat());
        assert!(apply_and_list_kinds(&mut game, after).contains(&EventKind::LastPhase));
        let mut won = game.clone();
        apply_and_list_kinds(&mut won, &[EndGame { is_won: true }]);
        assert_eq!(won.build_metadata().result.unwrap().winner, Some(0));
        apply_and_list_kinds(&mut game, &[AdvancePhase]);
        assert_eq!((game.table.round, game.task), (2, Task::GameOver(Outcome::OutOfTime)));
    }
}

#[test]
fn the_game_is_lost_immediately_when_all_are_eliminated() {
    let mut game = create_game(2);
    apply_and_list_kinds(&mut game, &vec![Suffer { harm: Damage, is_face_up: false, count: 6 }; 4]);
    assert_eq!(game.task, Task::GameOver(Outcome::AllEliminated));
}

#[test]
fn only_an_existing_card_can_be_flipped_or_healed() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            Suffer { harm: Damage, is_face_up: true, count: 2 },
            Flip { harm: Damage, is_face_up: false },
            Heal { harm: Damage, is_face_up: true },
        ],
    );
    assert_eq!(game.table[0].get_track(Damage), Track { face_up: 0, face_down: 1, has_condition: false });
    assert_eq!(expect_rule_error(&game, Heal { harm: Damage, is_face_up: true }), RuleError::NoCard);
    assert_eq!(expect_rule_error(&game, Flip { harm: Horror, is_face_up: true }), RuleError::NoCard);
}
