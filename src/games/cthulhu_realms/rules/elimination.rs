//! The elimination of players.

use super::{Event, Game, Outcome, Seat};

impl Game {
    /// Eliminates each of `previously_sane` who now has 0 sanity. Then ends the game if one sane player remains,
    /// or passes the turn if the active player is eliminated.
    pub(super) fn resolve_eliminations(&mut self, previously_sane: &[Seat], events: &mut Vec<Event>) {
        for &seat in previously_sane {
            if !self.table[seat].is_sane() {
                self.table[seat].incoming_loss = 0;
                self.newly_eliminated.push(seat);
                events.push(Event::PlayerEliminated { seat });
            }
        }
        if let [winner] = self.table.list_sane_seats()[..] {
            return self.end_game(Outcome::LastSane { winner }, events);
        }
        for &seat in &self.newly_eliminated {
            self.table[seat].locations.clear();
        }
        if !self.table.is_sane_seat(self.table.active_seat) {
            self.pass_turn(events);
        }
    }
}
