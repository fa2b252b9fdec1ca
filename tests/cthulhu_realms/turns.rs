//! Pools, marks, sanity changes and corrections within a turn.

use pnakotic::{
    engine::{GameRules, Prompt, Seed, Session},
    games::cthulhu_realms::rules::{Action, Event, Location, LocationKind, Mark, Reminder, RuleError},
};
use pnakotic_testing::{apply_actions, expect_rule_error};

use crate::support::{add_locations, create_game, list_sanities, start_game};

#[test]
fn power_accumulates_and_cannot_be_overspent() {
    let mut game = start_game(&[50, 50]);
    apply_actions(
        &mut game,
        [Action::GainPower { amount: 3 }, Action::GainPower { amount: 2 }, Action::SpendPower { amount: 4 }],
    );
    assert_eq!(game.list_reminders(), [Reminder::UnspentPower { amount: 1 }]);
    assert_eq!(expect_rule_error(&game, Action::SpendPower { amount: 2 }), RuleError::InsufficientPower);
}

#[test]
fn pools_marks_and_damage_are_reset_with_the_turn() {
    let mut game = start_game(&[50, 50]);
    add_locations(&mut game, 1, &[(LocationKind::Sanctum, 6)]);
    let mut expected = game.table.clone();
    expected.active_seat = 1;
    apply_actions(
        &mut game,
        [
            Action::GainPower { amount: 3 },
            Action::CycleMark(Mark::Abjured),
            Action::GatherLoss { amount: 3 },
            Action::DamageLocation { seat: 1, index: 0 },
        ],
    );
    let events = apply_actions(&mut game, [Action::GatherLoss { amount: 2 }, Action::EndTurn]);
    assert_eq!(game.table, expected);
    assert!(
        events.contains(&Event::LossExpired { seat: 1, amount: 2 })
            && events.contains(&Event::PowerExpired { amount: 3 })
    );
}

#[test]
fn passing_the_turn_deals_no_loss() {
    let mut game = start_game(&[50, 50]);
    apply_actions(
        &mut game,
        [
            Action::GatherLoss { amount: 9 },
            Action::PassTurn,
            Action::GatherLoss { amount: 4 },
            Action::EndTurn,
        ],
    );
    assert_eq!((list_sanities(&game), game.turn_count), (vec![46, 50], 3));
}

#[test]
fn sanity_has_no_upper_limit() {
    let mut game = start_game(&[50, 50]);
    apply_actions(&mut game, [Action::ChangeSanity { seat: 0, delta: 1000 }]);
    assert_eq!(list_sanities(&game), [1050, 50]);
}

#[test]
fn consecutive_sanity_changes_of_one_seat_merge_into_one_step() {
    let mut session = Session::new(start_game(&[50, 50]), Seed::from_bits(1), false).unwrap();
    for (seat, delta) in [(1, -1), (1, -1), (1, -1), (1, 1), (0, 1), (0, 1)] {
        session.amend_last_step(&Action::ChangeSanity { seat, delta }).unwrap();
    }
    assert_eq!((list_sanities(session.game()), session.journal().current_index()), (vec![52, 48], 2));
    session.undo_step().unwrap();
    assert_eq!(list_sanities(session.game()), [50, 48]);
}

#[test]
fn mark_counts_wrap_and_include_the_locations_in_play() {
    let mut game = start_game(&[50, 50]);
    add_locations(&mut game, 0, &[(LocationKind::Plain, 3)]);
    let mut cycle_three_times = |mark| {
        [(); 3].map(|()| {
            apply_actions(&mut game, [Action::CycleMark(mark)]);
            game.table.get_mark_count(mark)
        })
    };
    assert_eq!(cycle_three_times(Mark::Green), [1, 2, 0]);
    assert_eq!(cycle_three_times(Mark::Discarded), [1, 0, 1]);
    assert_eq!(cycle_three_times(Mark::Location), [2, 1, 2]);
}

#[test]
fn a_correction_ignores_shields_but_must_be_valid() {
    let mut game = start_game(&[50, 50]);
    add_locations(&mut game, 1, &[(LocationKind::Sanctum, 6)]);
    let mut table = game.table.clone();
    table[1].sanity = 7;
    apply_actions(&mut game, [Action::CorrectTable(table.clone())]);
    assert_eq!(list_sanities(&game), [50, 7]);
    table.active_seat = 2;
    assert_eq!(expect_rule_error(&game, Action::CorrectTable(table.clone())), RuleError::InvalidValue);
    (table.active_seat, table[0].sanity, table[1].sanity) = (0, 0, 0);
    assert_eq!(expect_rule_error(&game, Action::CorrectTable(table)), RuleError::NobodySane);
    assert_eq!(expect_rule_error(&game, Action::CorrectTable(create_game(3).table)), RuleError::InvalidValue);
}

#[test]
fn a_seat_or_location_that_does_not_exist_is_rejected() {
    let game = start_game(&[50, 50]);
    let invalid_addition = Action::AddLocation { seat: 9, location: Location::new(LocationKind::Plain, 1) };
    for action in [
        Action::ChangeSanity { seat: 9, delta: 1 },
        Action::DamageLocation { seat: 9, index: 0 },
        Action::DamageLocation { seat: 1, index: 0 },
        Action::DestroyLocation { seat: 0, index: 9 },
        invalid_addition,
    ] {
        assert_eq!(expect_rule_error(&game, action), RuleError::NoSuchTarget);
    }
}

#[test]
fn the_active_player_decides_in_a_turn_and_the_group_confirms_layouts() {
    let mut game = create_game(3);
    apply_actions(&mut game, [Action::ChooseFirstPlayer { seat: 2 }]);
    assert_eq!(game.current_prompt(), Prompt::Choice { player: None });
    apply_actions(&mut game, [Action::ConfirmLayout]);
    assert_eq!(game.current_prompt(), Prompt::Choice { player: Some(2) });
    apply_actions(&mut game, [Action::ChangeSanity { seat: 0, delta: -50 }]);
    assert_eq!(game.current_prompt(), Prompt::Choice { player: None });
}

#[test]
fn only_losing_the_last_sanity_eliminates() {
    let table = start_game(&[2, 1]).table;
    assert!(table[0].is_sane_after(-1) && table[1].is_sane_after(1));
    assert!(!table[1].is_sane_after(-1));
}

#[test]
fn the_sanity_delta_is_relative_to_the_earlier_table() {
    let (before, after) = (start_game(&[50, 50]).table, start_game(&[53, 41, 7]).table);
    assert_eq!([0, 1, 2].map(|seat| after.compute_sanity_delta(&before, seat)), [3, -9, 0]);
}
