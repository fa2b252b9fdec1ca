//! The players in seat order, and the counters of the current turn.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::{Mark, Player, Seat};

/// The part of a game that a correction may replace. Indexing it by a seat gives that player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// In seat order, eliminated players included.
    pub players: Vec<Player>,
    /// The player whose turn it is.
    #[serde(rename = "active")]
    pub active_seat: Seat,
    /// The unspent conjuring power.
    pub power: u32,
    /// The entered count of each of [`Mark::ALL`].
    #[serde(rename = "marks")]
    pub mark_counts: [u8; Mark::ALL.len()],
}

impl Index<Seat> for Table {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat)]
    }
}

impl IndexMut<Seat> for Table {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat)]
    }
}

impl Table {
    /// Returns the number of players, eliminated players included.
    pub(super) fn count_players(&self) -> u8 {
        self.players.len() as u8
    }

    /// Returns every seat, those of eliminated players included.
    pub fn iter_seats(&self) -> Range<Seat> {
        0..self.count_players()
    }

    pub(super) fn list_names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    pub(super) fn list_sane_seats(&self) -> Vec<Seat> {
        self.iter_seats().filter(|seat| self[*seat].is_sane()).collect()
    }

    /// Returns `false` if `seat` does not exist or its player is eliminated.
    pub(super) fn is_sane_seat(&self, seat: Seat) -> bool {
        self.players.get(usize::from(seat)).is_some_and(Player::is_sane)
    }

    /// Returns the first sane seat clockwise from `seat`, or `seat` if there is no other.
    pub(super) fn find_next_seat(&self, seat: Seat) -> Seat {
        (seat + 1..self.count_players()).chain(0..seat).find(|next| self[*next].is_sane()).unwrap_or(seat)
    }

    /// Returns the active player's sane neighbours in seat order: one if two players are sane, or else two.
    pub fn list_neighbours(&self) -> Vec<Seat> {
        self.iter_seats().filter(|seat| self.is_neighbour(*seat)).collect()
    }

    pub(super) fn is_neighbour(&self, seat: Seat) -> bool {
        seat != self.active_seat
            && self.is_sane_seat(seat)
            && (self.find_next_seat(seat) == self.active_seat
                || self.find_next_seat(self.active_seat) == seat)
    }

    /// Returns the seats with the most sanity, in seat order.
    pub fn list_leaders(&self) -> Vec<Seat> {
        let max_sanity = self.players.iter().map(|player| player.sanity).max();
        self.iter_seats().filter(|seat| Some(self[*seat].sanity) == max_sanity).collect()
    }

    /// Returns the highest incoming loss of any player.
    pub fn get_max_incoming_loss(&self) -> u32 {
        self.players.iter().map(|player| player.incoming_loss).max().unwrap_or(0)
    }

    /// Returns the count of `mark`. The active player's Locations count without being entered.
    pub fn get_mark_count(&self, mark: Mark) -> u8 {
        let tracked_count = if mark == Mark::Location { self[self.active_seat].locations.len() } else { 0 };
        self.mark_counts[mark as usize].max(tracked_count.min(mark.get_max_count().into()) as u8)
    }

    /// Returns the sanity of `seat` minus its sanity in `before`, or 0 if `before` has no such seat.
    pub fn compute_sanity_delta(&self, before: &Self, seat: Seat) -> i64 {
        let previous = before.players.get(usize::from(seat)).unwrap_or(&self[seat]);
        i64::from(self[seat].sanity) - i64::from(previous.sanity)
    }
}
