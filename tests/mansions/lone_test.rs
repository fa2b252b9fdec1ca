//! A skill test with no game.

use pnakotic::{
    engine::{Seed, Session},
    games::mansions::rules::lone_test::{LoneAction, LoneParameters, LoneTest},
};
use pnakotic_testing::{RandomPlayer, TestRng, apply_actions};

use crate::fixtures::*;

fn create_rolled_test(dice: [u8; 3], difficulty: u8, clue_count: u8) -> LoneTest {
    let parameters = LoneParameters { pool_size: dice.iter().sum(), difficulty, clue_count };
    let mut test = LoneTest::default();
    apply_actions(
        &mut test,
        [LoneAction::SetParameters(parameters), LoneAction::Roll, LoneAction::RecordRoll(dice.into())],
    );
    test
}

#[test]
fn probabilities_equal_an_enumeration_of_every_side_of_every_die() {
    for (pool_size, difficulty, clue_count) in [(1, 1, 0), (3, 2, 1), (4, 2, 9), (5, 4, 3), (2, 3, 2)] {
        let roll_count = 8_u32.pow(pool_size.into());
        let compute_expected = |max_clues: usize| {
            let is_pass = |roll: &u32| {
                let sides = (0..pool_size).map(|index| roll >> (3 * index) & 7);
                let count_sides =
                    |range: std::ops::Range<u32>| sides.clone().filter(|side| range.contains(side)).count();
                count_sides(0..3) + count_sides(3..5).min(max_clues) >= usize::from(difficulty)
            };
            (0..roll_count).filter(is_pass).count() as f64 / f64::from(roll_count)
        };
        let mut expected: Vec<_> = (0..=clue_count.into()).map(compute_expected).collect();
        expected.dedup();
        assert_eq!(LoneParameters { pool_size, difficulty, clue_count }.list_probabilities(), expected);
    }
}

#[test]
fn the_suggestion_spends_the_fewest_clues_that_pass_and_none_otherwise() {
    for (difficulty, clue_count, expected) in [
        (1, 3, LoneAction::Roll),
        (2, 3, LoneAction::SpendClues { clue_count: 1 }),
        (3, 3, LoneAction::SpendClues { clue_count: 2 }),
        (3, 1, LoneAction::Roll),
        (4, 3, LoneAction::Roll),
    ] {
        let test = create_rolled_test([1, 2, 1], difficulty, clue_count);
        assert_eq!(test.suggest_action(), Some(expected), "difficulty {difficulty}, clue_count {clue_count}");
    }
}

#[test]
fn spent_clues_convert_investigation_results_and_are_gone_for_the_next_test() {
    let mut test = create_rolled_test([1, 2, 1], 2, 3);
    assert_eq!(expect_rule_error(&test, LoneAction::SpendClues { clue_count: 3 }), RuleError::NoClues);
    apply_actions(&mut test, [LoneAction::SpendClues { clue_count: 1 }]);
    assert_eq!(test.dice, [2, 1, 1].into());
    apply_actions(&mut test, [LoneAction::Roll]);
    assert_eq!((test.parameters.clue_count, test.pending_count, test.compute_advice()), (2, 4, None));
}

#[test]
fn a_reroll_keeps_the_other_dice_and_only_another_pool_size_discards_the_roll() {
    let mut test = create_rolled_test([1, 1, 2], 2, 0);
    apply_actions(&mut test, [LoneAction::Reroll([0, 0, 2].into())]);
    assert_eq!(expect_rule_error(&test, LoneAction::RecordRoll([1, 1, 1].into())), RuleError::InvalidValue);
    let parameters = LoneParameters { difficulty: 3, ..test.parameters };
    apply_actions(
        &mut test,
        [
            LoneAction::RecordRoll([1, 0, 1].into()),
            LoneAction::ConvertDice([0, 0, 1].into()),
            LoneAction::SetParameters(parameters),
        ],
    );
    assert_eq!(test.compute_advice(), Some(RollAdvice::Passes { clue_count: 0, required_successes: 3 }));
    apply_actions(&mut test, [LoneAction::SetParameters(LoneParameters { pool_size: 5, ..parameters })]);
    assert_eq!(test.compute_advice(), None);
    let empty_pool = LoneAction::SetParameters(LoneParameters { pool_size: 0, ..parameters });
    assert_eq!(expect_rule_error(&test, empty_pool), RuleError::InvalidValue);
}

#[test]
fn random_play_stays_valid_and_undo_never_rolls_again() {
    let player = RandomPlayer { suggestion_percent: 40, supply_value: &|_, _| unreachable!(), max_steps: 0 };
    let (mut rng, test) = (TestRng::new(1), create_rolled_test([2, 2, 2], 3, 99));
    let mut session = Session::new(test, Seed::from_bits(1), false).unwrap();
    for _ in 0..300 {
        let action = player.choose_action(session.game(), &mut rng).unwrap();
        let events = session.apply_action(&action).unwrap();
        assert_eq!(session.game().validate_state(), Ok(()));
        session.undo_step().unwrap();
        assert_eq!(session.apply_action(&action), Ok(events));
    }
}
