//! The cards to move between two states: Locations, an eliminated player's cards and the rows of available cards.

use super::{Game, Location, Seat, set_up::CARDS_PER_ROW};
use crate::engine::Inventory;

/// Where the cards of a row go, or come from.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RowTransfer {
    /// A player beside the row is eliminated.
    ToBox,
    /// The row joins new neighbours.
    FromDeck,
    /// The reverse of [`Self::FromDeck`].
    ToDeck,
    /// The reverse of [`Self::ToBox`].
    FromBox,
}

/// One group of cards to move.
#[derive(Clone, Debug, PartialEq)]
pub enum CardMove {
    /// `locations` of `seat` leave play.
    RemoveLocations { seat: Seat, locations: Vec<Location> },
    /// `locations` of `seat` enter play.
    AddLocations { seat: Seat, locations: Vec<Location> },
    /// Every card of `seat` goes to the box.
    RemovePlayer { seat: Seat },
    /// Every card of `seat` returns from the box, with `locations` in play.
    RestorePlayer { seat: Seat, locations: Vec<Location> },
    /// The row clockwise from the first of `seats` to the second is laid out or removed.
    TransferRow { seats: [Seat; 2], transfer: RowTransfer, card_count: u8 },
}

impl CardMove {
    /// Returns whether this move results from an elimination, or from reversing one.
    pub fn is_layout_change(&self) -> bool {
        !matches!(self, Self::RemoveLocations { .. } | Self::AddLocations { .. })
    }
}

impl Game {
    /// Returns the moves that turn the cards of `before` into those of this state. Damage moves no card.
    pub fn compute_card_moves(&self, before: &Self) -> Vec<CardMove> {
        let (previous_seats, seats) = (before.list_seats_with_cards(), self.list_seats_with_cards());
        // A finished game from an earlier version does not record whose elimination ended it.
        let (previous_seats, seats) = match (previous_seats.len(), seats.len()) {
            (1, _) => (seats.clone(), seats),
            (_, 1) => (previous_seats.clone(), previous_seats),
            _ => (previous_seats, seats),
        };
        let mut moves = Vec::new();
        for seat in self.table.iter_seats() {
            match (previous_seats.contains(&seat), seats.contains(&seat)) {
                (true, true) => moves.extend(self.compute_location_moves(before, seat)),
                (true, false) => moves.push(CardMove::RemovePlayer { seat }),
                (false, true) => {
                    moves.push(CardMove::RestorePlayer { seat, locations: self.iter_cards(seat).collect() });
                }
                (false, false) => {}
            }
        }
        let mut transfer_rows = |own: &[Seat], other: &[Seat], box_transfer, deck_transfer| {
            for seats in iter_rows(own).filter(|row| iter_rows(other).all(|other_row| other_row != *row)) {
                let are_both_present = seats.iter().all(|seat| other.contains(seat));
                let transfer = if are_both_present { deck_transfer } else { box_transfer };
                moves.push(CardMove::TransferRow { seats, transfer, card_count: CARDS_PER_ROW });
            }
        };
        transfer_rows(&previous_seats, &seats, RowTransfer::ToBox, RowTransfer::ToDeck);
        transfer_rows(&seats, &previous_seats, RowTransfer::FromBox, RowTransfer::FromDeck);
        moves
    }

    /// Returns the seats whose cards are on the table. An elimination that ends the game removes no card.
    fn list_seats_with_cards(&self) -> Vec<Seat> {
        let is_over = self.get_outcome().is_some();
        let has_cards =
            |seat: &Seat| self.table[*seat].is_sane() || is_over && self.newly_eliminated.contains(seat);
        self.table.iter_seats().filter(has_cards).collect()
    }

    /// Returns the Locations of `seat` without damage. The steps of an imported save may differ in their seats.
    fn iter_cards(&self, seat: Seat) -> impl Iterator<Item = Location> {
        let locations = self.table.players.get(usize::from(seat)).map_or(&[][..], |player| &player.locations);
        locations.iter().map(|location| Location { damage: 0, ..*location })
    }

    fn compute_location_moves(&self, before: &Self, seat: Seat) -> impl Iterator<Item = CardMove> {
        let build_inventory = |game: &Self| {
            let mut inventory = Inventory::default();
            game.iter_cards(seat).for_each(|location| inventory.add_pieces(seat, location, 1));
            inventory
        };
        let moves = build_inventory(self).compute_moves_from(&build_inventory(before));
        let select_cards = |sign: i32| {
            let deltas = moves.iter().flat_map(|(_, deltas)| deltas);
            let cards: Vec<_> =
                deltas.flat_map(|&(card, delta)| (0..delta * sign).map(move |_| card)).collect();
            (!cards.is_empty()).then_some(cards)
        };
        let removal = select_cards(-1).map(|locations| CardMove::RemoveLocations { seat, locations });
        removal.into_iter().chain(select_cards(1).map(|locations| CardMove::AddLocations { seat, locations }))
    }
}

/// Returns each of `seats` with the next one clockwise.
fn iter_rows(seats: &[Seat]) -> impl Iterator<Item = [Seat; 2]> {
    seats.iter().zip(seats.iter().cycle().skip(1)).map(|(seat, next_seat)| [*seat, *next_seat])
}
