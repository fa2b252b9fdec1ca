//! The rulebook's examples of blocking and tunnel size.

use crate::support::*;

/// Evaluates a move to an ordinary tunnel that holds `destination_ally_count` figures of the mover's side.
fn evaluate_move(
    game: &Game,
    mover: Fighter,
    other_figures: &[Fighter],
    destination_ally_count: u8,
) -> LeaveVerdict {
    let other_figures = other_figures.to_vec();
    game.evaluate_leave_query(&LeaveQuery { other_figures, destination_ally_count, ..LeaveQuery::new(mover) })
}

#[test]
fn a_troglodyte_leaves_one_blade_but_not_for_a_tile_with_three_of_its_side() {
    let game = create_game_at_human_actions(Scenario::Survivors);
    assert_eq!(evaluate_move(&game, TROGLODYTES, &[BLADE], 2), LeaveVerdict::Unblocked);
    assert_eq!(evaluate_move(&game, TROGLODYTES, &[], 3), LeaveVerdict::DestinationFull);
}

#[test]
fn of_two_brutes_among_two_troglodytes_only_the_first_leaves() {
    let (game, first_brute) = (create_game_at_human_actions(Scenario::Dares), Fighter::Warrior(2));
    assert_eq!(
        evaluate_move(&game, first_brute, &[BRUTE, TROGLODYTES, TROGLODYTES], 0),
        LeaveVerdict::Unblocked
    );
    assert_eq!(evaluate_move(&game, BRUTE, &[TROGLODYTES; 2], 1), LeaveVerdict::Blocked);
}

#[test]
fn an_elusive_blade_leaves_three_troglodytes() {
    let game = create_game_at_human_actions(Scenario::Survivors);
    assert_eq!(evaluate_move(&game, BLADE, &[TROGLODYTES; 3], 0), LeaveVerdict::Elusive);
}

#[test]
fn an_impressive_demon_cancels_elusive_and_blocks_any_other_warrior() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.apply_actions(&[SetValue(ComponentValue::Foe {
        foe: Foe::Demon(Scenario::Survivors),
        health: 4,
        stats: Stats::new(2, 1, 4),
        talents: vec![Talent::Impressive],
    })]);
    assert_eq!(evaluate_move(&game, BLADE, &[DEMON, TROGLODYTES], 0), LeaveVerdict::ElusiveCancelled);
    assert_eq!(evaluate_move(&game, BLADE, &[DEMON], 0), LeaveVerdict::Unblocked);
    assert_eq!(evaluate_move(&game, REDEEMER, &[DEMON, BLADE], 0), LeaveVerdict::ImpressiveEnemy);
}

#[test]
fn a_hole_bypasses_an_impressive_warrior_and_a_tight_tunnel_holds_one() {
    let game = create_game_at_human_actions(Scenario::Survivors);
    let mut query = LeaveQuery {
        mover: TROGLODYTES,
        other_figures: vec![BRUTE, BLADE],
        destination_capacity: 1,
        destination_ally_count: 0,
        is_through_hole: true,
        is_into_room: false,
    };
    assert_eq!(game.evaluate_leave_query(&query), LeaveVerdict::ThroughHole);
    query.destination_ally_count = 1;
    assert_eq!(game.evaluate_leave_query(&query), LeaveVerdict::DestinationFull);
}

#[test]
fn no_tile_holds_more_than_five_of_a_side() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.correct_table(|table| table.troglodyte_count = 9);
    assert_eq!([BRUTE, TROGLODYTES].map(|mover| game.count_max_figures_beside(mover, TROGLODYTES)), [5, 4]);
}

#[test]
fn a_new_mover_is_removed_from_the_other_figures() {
    let mut query = LeaveQuery { other_figures: vec![BLADE, TROGLODYTES], ..LeaveQuery::new(BRUTE) };
    query.set_figure_count(TROGLODYTES, 3);
    query.set_mover(BLADE);
    assert_eq!((query.mover, query.count_figures(BLADE), query.count_figures(TROGLODYTES)), (BLADE, 0, 3));
}
