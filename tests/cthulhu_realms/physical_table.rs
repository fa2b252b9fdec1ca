//! The listed moves keep the real cards equal to the app's, through steps, Undo, Redo and corrections.

use std::{cell::RefCell, collections::BTreeMap};

use pnakotic::games::cthulhu_realms::rules::{
    Action, CardMove, Game, Location, LocationKind, RowTransfer, Seat,
};
use pnakotic_testing::{TableModel, TestRng};

use crate::support::{create_game, create_random_player};

/// A Location card: its kind and its printed sanity.
type Card = (u8, u8);

#[derive(Clone, Debug, PartialEq)]
struct PhysicalTable {
    /// The sorted Locations in play of each player whose cards are not in the box.
    locations: BTreeMap<Seat, Vec<Card>>,
    /// The number of cards in the row clockwise from each seat to the next.
    rows: BTreeMap<[Seat; 2], u8>,
}

fn list_cards(locations: &[Location]) -> Vec<Card> {
    let mut cards: Vec<_> = locations.iter().map(|location| (location.kind as u8, location.sanity)).collect();
    cards.sort_unstable();
    cards
}

fn read_table(game: &Game) -> PhysicalTable {
    let is_last_eliminated =
        |seat: &Seat| game.get_outcome().is_some() && game.newly_eliminated.contains(seat);
    let seats: Vec<_> = game
        .table
        .iter_seats()
        .filter(|seat| game.table[*seat].sanity > 0 || is_last_eliminated(seat))
        .collect();
    let rows = match game.table.players.len() {
        2 => [([0, 1], 5)].into(),
        _ => (0..seats.len()).map(|index| ([seats[index], seats[(index + 1) % seats.len()]], 3)).collect(),
    };
    PhysicalTable {
        locations: seats.iter().map(|seat| (*seat, list_cards(&game.table[*seat].locations))).collect(),
        rows,
    }
}

/// Makes `card_move`, and panics if the cards that it names are not where it expects them.
fn apply_move(table: &mut PhysicalTable, card_move: &CardMove) {
    match card_move {
        CardMove::RemoveLocations { seat, locations } => {
            let cards = table.locations.get_mut(seat).unwrap();
            for card in list_cards(locations) {
                cards.remove(cards.binary_search(&card).unwrap());
            }
        }
        CardMove::AddLocations { seat, locations } => {
            let cards = table.locations.get_mut(seat).unwrap();
            cards.extend(list_cards(locations));
            cards.sort_unstable();
        }
        CardMove::RemovePlayer { seat } => assert!(table.locations.remove(seat).is_some()),
        CardMove::RestorePlayer { seat, locations } => {
            assert_eq!(table.locations.insert(*seat, list_cards(locations)), None)
        }
        CardMove::TransferRow { seats, transfer: RowTransfer::ToBox | RowTransfer::ToDeck, card_count } => {
            assert_eq!(table.rows.remove(seats), Some(*card_count));
        }
        CardMove::TransferRow { seats, card_count, .. } => {
            assert_eq!(table.rows.insert(*seats, *card_count), None)
        }
    }
}

/// Changes one player's sanity, which may eliminate or restore them, or their Locations.
fn create_correction(game: &Game, rng: &mut TestRng) -> Option<Action> {
    let mut table = game.table.clone();
    let player = &mut table[rng.pick_item(&Vec::from_iter(game.table.iter_seats()))];
    match rng.pick_item(&[0, 1, 2]) {
        0 => player.sanity = rng.pick_item(&[0, 1, 4]),
        1 => player.locations.push(Location::new(rng.pick_item(&LocationKind::ALL), 2)),
        _ => _ = player.locations.pop(),
    }
    Some(Action::CorrectTable(table))
}

#[test]
fn the_listed_moves_reproduce_the_table() {
    let applied_moves = RefCell::new(Vec::new());
    let apply_moves = |table: &mut PhysicalTable, before: &Game, after: &Game| {
        for card_move in after.compute_card_moves(before) {
            apply_move(table, &card_move);
            applied_moves.borrow_mut().push(card_move);
        }
    };
    let model = TableModel {
        read_table: &read_table,
        apply_moves: &apply_moves,
        create_correction: &create_correction,
    };
    for seed in 0..120 {
        let mut game = Game { is_practice: seed % 4 == 0, ..create_game(2 + seed as usize % 3) };
        game.table.players.iter_mut().zip([12, 3, 25, 6]).for_each(|(player, sanity)| player.sanity = sanity);
        model.play_game(&create_random_player(25, 0), game, seed, 150);
    }
    for expected in [RowTransfer::ToBox, RowTransfer::FromDeck, RowTransfer::ToDeck, RowTransfer::FromBox] {
        let is_expected = |card_move: &&CardMove| matches!(card_move, CardMove::TransferRow { transfer, .. } if *transfer == expected);
        let count = applied_moves.borrow().iter().filter(is_expected).count();
        assert!(count > 50, "only {count} moves are {expected:?}");
    }
}
