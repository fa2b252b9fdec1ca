//! Neighbours and eliminations in games of three or four players.

use pnakotic::games::cthulhu_realms::rules::{
    Action, CardMove, Game, Location, LocationKind, Outcome, RowTransfer, RuleError, Seat,
};
use pnakotic_testing::{apply_actions, expect_rule_error};

use crate::support::{add_locations, list_sanities, start_game};

type Rows = Vec<(Seat, Seat)>;

/// Returns the rows that have `expected` as their transfer from `before` to `game`.
fn list_rows(game: &Game, before: &Game, expected: RowTransfer) -> Rows {
    let find_row = |card_move| match card_move {
        CardMove::TransferRow { seats, transfer, card_count: 3 } if transfer == expected => {
            Some(seats.into())
        }
        _ => None,
    };
    game.compute_card_moves(before).into_iter().filter_map(find_row).collect()
}

/// Returns the rows that the pending eliminations of `game` remove and add, and checks that Undo reverses both.
fn get_changed_rows(game: &Game) -> (Rows, Rows) {
    let mut before = game.clone();
    game.newly_eliminated.iter().for_each(|seat| before.table[*seat].sanity = 1);
    let rows =
        (list_rows(game, &before, RowTransfer::ToBox), list_rows(game, &before, RowTransfer::FromDeck));
    assert_eq!(
        (list_rows(&before, game, RowTransfer::FromBox), list_rows(&before, game, RowTransfer::ToDeck)),
        rows
    );
    rows
}

#[test]
fn loss_is_split_separately_for_each_neighbour() {
    let mut game = start_game(&[50; 4]);
    add_locations(&mut game, 3, &[(LocationKind::Sanctum, 5)]);
    add_locations(&mut game, 2, &[(LocationKind::Plain, 5)]);
    assert_eq!(
        expect_rule_error(&game, Action::ChangeSanity { seat: 2, delta: -1 }),
        RuleError::NotNeighbour
    );
    assert_eq!(
        expect_rule_error(&game, Action::DestroyLocation { seat: 2, index: 0 }),
        RuleError::NotNeighbour
    );
    apply_actions(&mut game, [Action::GatherLoss { amount: 8 }, Action::EndTurn]);
    assert_eq!(list_sanities(&game), [50, 42, 50, 47]);
}

#[test]
fn the_only_remaining_opponent_takes_loss_once() {
    let mut game = start_game(&[50, 5, 50]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 8 }, Action::EndTurn]);
    assert_eq!(get_changed_rows(&game), (vec![(0, 1), (1, 2)], vec![(0, 2)]));
    assert_eq!(expect_rule_error(&game, Action::GatherLoss { amount: 1 }), RuleError::WrongStage);
    apply_actions(&mut game, [Action::ConfirmLayout, Action::GatherLoss { amount: 4 }, Action::EndTurn]);
    assert_eq!((list_sanities(&game), game.table.active_seat), (vec![46, 0, 42], 0));
}

#[test]
fn a_new_neighbour_takes_only_loss_gathered_later() {
    let mut game = start_game(&[50, 50, 50, 5]);
    add_locations(&mut game, 3, &[(LocationKind::Plain, 9)]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 8 }, Action::DealLoss]);
    assert_eq!(get_changed_rows(&game), (vec![(2, 3), (3, 0)], vec![(2, 0)]));
    assert_eq!((game.table.list_neighbours(), game.table[3].locations.len()), (vec![1, 2], 0));
    apply_actions(&mut game, [Action::ConfirmLayout, Action::GatherLoss { amount: 2 }, Action::EndTurn]);
    assert_eq!(list_sanities(&game), [50, 40, 48, 0]);
}

#[test]
fn eliminating_two_of_four_players_removes_every_row() {
    let mut game = start_game(&[50, 3, 50, 8]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 8 }, Action::EndTurn]);
    assert_eq!(get_changed_rows(&game), (vec![(0, 1), (1, 2), (2, 3), (3, 0)], vec![(0, 2), (2, 0)]));
    assert_eq!((list_sanities(&game), game.table.active_seat), (vec![50, 0, 50, 0], 2));
}

#[test]
fn eliminating_two_of_three_players_ends_the_game() {
    let mut game = start_game(&[1, 3, 8]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 8 }, Action::EndTurn]);
    assert_eq!(
        (game.get_outcome(), game.compute_card_moves(&start_game(&[1, 3, 8]))),
        (Some(Outcome::LastSane { winner: 0 }), vec![])
    );
}

#[test]
fn a_second_elimination_skips_the_eliminated_seat() {
    let mut game = start_game(&[50, 1, 2, 50]);
    apply_actions(
        &mut game,
        [
            Action::ChangeSanity { seat: 1, delta: -1 },
            Action::ConfirmLayout,
            Action::ChangeSanity { seat: 2, delta: -2 },
        ],
    );
    assert_eq!(get_changed_rows(&game), (vec![(0, 2), (2, 3)], vec![(0, 3)]));
}

#[test]
fn eliminating_the_active_player_passes_the_turn() {
    let mut game = start_game(&[1, 50, 50]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 4 }, Action::ChangeSanity { seat: 0, delta: -1 }]);
    assert_eq!((game.table.active_seat, game.table.get_max_incoming_loss()), (1, 0));
}

#[test]
fn a_correction_restores_an_eliminated_player() {
    let mut game = start_game(&[50, 1, 50]);
    let table = game.table.clone();
    apply_actions(&mut game, [Action::ChangeSanity { seat: 1, delta: -1 }, Action::CorrectTable(table)]);
    assert_eq!((game.is_in_turn(), game.table.list_neighbours()), (true, vec![1, 2]));
}

#[test]
fn undoing_an_elimination_restores_the_player_with_their_locations() {
    let mut before = start_game(&[50, 1, 50, 50]);
    add_locations(&mut before, 1, &[(LocationKind::Nexus, 9)]);
    let mut game = before.clone();
    apply_actions(&mut game, [Action::ChangeSanity { seat: 1, delta: -1 }]);
    let transfer_row = |seats, transfer| CardMove::TransferRow { seats, transfer, card_count: 3 };
    assert_eq!(
        before.compute_card_moves(&game),
        [
            CardMove::RestorePlayer { seat: 1, locations: vec![Location::new(LocationKind::Nexus, 9)] },
            transfer_row([0, 2], RowTransfer::ToDeck),
            transfer_row([0, 1], RowTransfer::FromBox),
            transfer_row([1, 2], RowTransfer::FromBox),
        ]
    );
}

#[test]
fn the_last_elimination_moves_no_card_in_either_direction() {
    let mut before = start_game(&[50, 1, 1]);
    apply_actions(&mut before, [Action::ChangeSanity { seat: 1, delta: -1 }, Action::ConfirmLayout]);
    let mut game = before.clone();
    apply_actions(&mut game, [Action::ChangeSanity { seat: 2, delta: -1 }]);
    let stored_by_earlier_version = Game { newly_eliminated: Vec::new(), ..game.clone() };
    for ended in [game, stored_by_earlier_version] {
        assert_eq!([ended.compute_card_moves(&before), before.compute_card_moves(&ended)], [vec![], vec![]]);
    }
}

#[test]
fn a_correction_in_place_ignores_shields_and_never_eliminates() {
    let mut game = start_game(&[50, 50, 2, 50]);
    add_locations(&mut game, 2, &[(LocationKind::Sanctum, 5)]);
    let correction = game.build_sanity_correction(2, -1).unwrap();
    apply_actions(&mut game, [correction]);
    assert_eq!((list_sanities(&game), game.build_sanity_correction(2, -1)), (vec![50, 50, 1, 50], None));
}
