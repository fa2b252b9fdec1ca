//! The queries that the screens use.

use pnakotic::engine::BoxProfile;
use pnakotic_testing::apply_actions;

use crate::fixtures::{puzzle::PuzzleKind, *};

fn get_roll(game: &Game) -> Roll {
    let Task::Roll(roll) = game.task else { panic!("expected a roll, got {:?}", game.task) };
    roll
}

#[test]
fn dice_are_completed_with_blanks_and_selected_by_index() {
    assert_eq!(Dice::from_pool(4, 1, 2), Some([1, 2, 1].into()));
    assert_eq!(Dice::from_pool(4, 3, 2), None);
    let dice = Dice::from([1, 2, 1]);
    assert_eq!(
        dice.iter_faces().collect::<Vec<_>>(),
        [DieFace::Success, DieFace::Investigation, DieFace::Investigation, DieFace::Blank]
    );
    assert_eq!(dice.select_dice(&[3, 1, 9]), [0, 1, 1].into());
}

#[test]
fn roll_advice_gives_the_clues_that_pass_or_the_reason_for_failure() {
    let compute_advice = |setup_action, goal| {
        let mut game = create_game(2);
        apply_actions(&mut game, [setup_action, create_test_action(Skill::Agility, goal)]);
        assert!(!get_roll(&game).can_change_dice());
        apply_actions(&mut game, [RecordRoll([1, 1, 1].into())]);
        assert!(get_roll(&game).can_change_dice());
        game.table.compute_roll_advice(&get_roll(&game))
    };
    let gain_clues = || AdjustClues { delta: 2 };
    assert_eq!(
        compute_advice(gain_clues(), Goal::Difficulty { count: 2 }),
        RollAdvice::Passes { clue_count: 1, required_successes: 2 }
    );
    assert_eq!(
        compute_advice(gain_clues(), Goal::Difficulty { count: 3 }),
        RollAdvice::Fails { required_successes: 3 }
    );
    assert_eq!(compute_advice(gain_clues(), Goal::Steal { opponent: 1 }), RollAdvice::NoTarget);
    assert_eq!(
        compute_advice(ToggleFlag(StatusFlag::InDarkness), Goal::Difficulty { count: 2 }),
        RollAdvice::FailsInDarkness
    );
}

#[test]
fn alternatives_depend_on_fire_and_the_phase() {
    let mut game = create_game(2);
    let run_queries = |game: &Game| {
        let action_count = game.table.count_available_actions(0);
        (game.suggest_turn_alternative(), game.can_end_phase_early(), game.will_fire_spread(), action_count)
    };
    assert_eq!(run_queries(&game), (Some(EndTurn), true, false, 2));
    apply_actions(&mut game, [SpendAction(TurnAction::SetFireHere)]);
    assert_eq!(run_queries(&game), (Some(SpendAction(TurnAction::Move)), true, true, 1));
    let mut mythos = game.clone();
    apply_actions(&mut mythos, [AdvancePhase]);
    assert_eq!(run_queries(&mythos), (None, false, false, 0));
    apply_actions(&mut game, [EndTurn, EndTurn]);
    assert_eq!(run_queries(&game), (None, false, true, 0));
    assert!(!practice::create_game().can_end_phase_early());
}

#[test]
fn only_a_real_attempt_with_moves_left_forfeits_moves() {
    let mut game = create_game(2);
    apply_actions(&mut game, [StartPuzzle { kind: PuzzleKind::Picture, size: 3, skill: Skill::Lore }]);
    apply_actions(&mut game, [0; 4].map(|byte| AddSeedByte { byte }));
    assert!(game.would_forfeit_puzzle_moves());
    assert!(!Game { script_index: Some(0), ..game.clone() }.would_forfeit_puzzle_moves());
    apply_actions(&mut game, [MakePuzzleMove(vec![0, 1]), MakePuzzleMove(vec![0, 1])]);
    assert!(!game.would_forfeit_puzzle_moves());
}

#[test]
fn the_table_is_correctable_from_the_last_card_until_the_end() {
    let mut game = Game::new(vec![create_card("Ann"), Card::new_blank("Ben")], false);
    assert!(!game.can_correct_table());
    apply_actions(&mut game, [SetComponentValue(ComponentValue::Card(create_card("Ben")))]);
    assert!(game.can_correct_table());
    apply_actions(&mut game, [EndGame { is_won: true }]);
    assert!(!game.can_correct_table());
}

#[test]
fn totals_include_eliminated_investigators_but_recipients_do_not() {
    let mut game = create_game(3);
    apply_actions(&mut game, [Suffer { harm: Horror, is_face_up: true, count: 2 }]);
    game.table.set_eliminated(0, true);
    let table = &game.table;
    assert_eq!(table[0].elimination_round, Some(1));
    assert_eq!((table.sum_harm(Horror), table.sum_harm(Damage), table.sum_limits(Horror)), (2, 0, 15));
    assert_eq!(table.compute_max_damage(&Species::new("Thing", [2, 1, 1, 1, 1])), 4);
    assert_eq!(table.iter_other_seats(Some(1)).map(|(seat, _)| seat).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_practice_game_spawns_only_its_own_species() {
    let profile = BoxProfile::default();
    let species = practice::create_game().list_spawnable_species(&profile);
    let entries: Vec<_> =
        species.iter().map(|(species, is_confirmed)| (&*species.name, *is_confirmed)).collect();
    assert_eq!(entries, [("lurker", true), ("moth", true)]);
    assert_eq!(create_game(2).list_spawnable_species(&profile), list_known_species(&profile));
}
