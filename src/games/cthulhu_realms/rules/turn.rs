//! The counters that last for one turn, and the start of the next turn.

use std::mem::take;

use super::{Event, Game, Mark, Seat, Stage, Table};

impl Table {
    /// Returns whether the unspent conjuring power is at least `amount`.
    pub fn can_spend_power(&self, amount: u8) -> bool {
        self.power >= amount.into()
    }

    pub(super) fn gain_power(&mut self, amount: u8, events: &mut Vec<Event>) {
        self.power = self.power.saturating_add(amount.into());
        events.push(Event::PowerGained { amount });
    }

    pub(super) fn spend_power(&mut self, amount: u8, events: &mut Vec<Event>) {
        self.power -= u32::from(amount);
        events.push(Event::PowerSpent { amount });
    }

    pub(super) fn cycle_mark(&mut self, mark: Mark) {
        self.mark_counts[mark as usize] = (self.get_mark_count(mark) + 1) % (mark.get_max_count() + 1);
    }

    /// Resets incoming loss, damage to Locations, conjuring power and marks to 0.
    fn reset_turn_counters(&mut self, events: &mut Vec<Event>) {
        for (seat, player) in (0..).zip(&mut self.players) {
            if player.incoming_loss > 0 {
                events.push(Event::LossExpired { seat, amount: take(&mut player.incoming_loss) });
            }
            for location in player.locations.iter_mut().filter(|location| location.damage > 0) {
                location.damage = 0;
                events.push(Event::LocationRestored { seat, location: *location });
            }
        }
        if self.power > 0 {
            events.push(Event::PowerExpired { amount: take(&mut self.power) });
        }
        self.mark_counts = Default::default();
    }
}

impl Game {
    pub(super) fn start_turn(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.table.reset_turn_counters(events);
        self.table.active_seat = seat;
        self.turn_count = self.turn_count.saturating_add(1);
        self.stage = if self.is_practice { Stage::DrawingHand } else { Stage::Playing };
        events.push(Event::TurnStarted { seat });
    }

    /// Starts the turn of the next sane player clockwise.
    pub(super) fn pass_turn(&mut self, events: &mut Vec<Event>) {
        self.start_turn(self.table.find_next_seat(self.table.active_seat), events);
    }
}
