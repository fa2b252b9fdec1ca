//! Changes to sanity, incoming loss and Locations. Callers validate the target first.

use super::{Event, Location, Seat, Table};

impl Table {
    /// Returns whether any gathered loss is not yet dealt.
    pub fn has_incoming_loss(&self) -> bool {
        self.get_max_incoming_loss() > 0
    }

    /// Adds all of `amount` for each current neighbour. A player who becomes a neighbour later gets none of it.
    pub(super) fn gather_loss(&mut self, amount: u8, events: &mut Vec<Event>) {
        for seat in self.list_neighbours() {
            self[seat].incoming_loss = self[seat].incoming_loss.saturating_add(amount.into());
        }
        events.push(Event::LossGathered { amount });
    }

    pub(super) fn change_sanity(&mut self, seat: Seat, delta: i32, events: &mut Vec<Event>) {
        self[seat].incoming_loss = self[seat].incoming_loss.saturating_add_signed(delta.min(0));
        self.set_sanity(seat, self[seat].sanity.saturating_add_signed(delta), events);
    }

    fn set_sanity(&mut self, seat: Seat, sanity: u32, events: &mut Vec<Event>) {
        let before = std::mem::replace(&mut self[seat].sanity, sanity);
        events.extend((before != sanity).then_some(Event::SanityChanged { seat, before, after: sanity }));
    }

    pub(super) fn add_location(&mut self, seat: Seat, location: Location, events: &mut Vec<Event>) {
        self[seat].locations.push(location);
        events.push(Event::LocationAdded { seat, location });
    }

    pub(super) fn damage_location(&mut self, seat: Seat, index: u8, events: &mut Vec<Event>) {
        let player = &mut self[seat];
        let location = &mut player.locations[usize::from(index)];
        let damage = player.incoming_loss.min(location.get_remaining_sanity());
        player.incoming_loss -= damage;
        if damage == location.get_remaining_sanity() {
            self.destroy_location(seat, index, events);
        } else {
            location.damage += damage as u8;
            events.push(Event::LocationDamaged { seat, location: *location });
        }
    }

    pub(super) fn destroy_location(&mut self, seat: Seat, index: u8, events: &mut Vec<Event>) {
        let location = self[seat].locations.remove(index.into());
        events.push(Event::LocationDestroyed { seat, location });
    }

    /// Applies the best split to all neighbours before any is eliminated. Loss with no target stays incoming.
    pub(super) fn deal_loss(&mut self, events: &mut Vec<Event>) {
        for seat in self.list_neighbours() {
            let player = &mut self[seat];
            let (split, had_incoming_loss) = (player.find_best_split(), player.incoming_loss > 0);
            for &index in split.destroyed_indices.iter().rev() {
                let location = player.locations.remove(index.into());
                player.incoming_loss -= location.get_remaining_sanity();
                events.push(Event::LocationDestroyed { seat, location });
            }
            player.incoming_loss -= split.sanity_loss;
            events.extend(
                (had_incoming_loss && player.is_shielded()).then_some(Event::PlayerShielded { seat }),
            );
            self.set_sanity(seat, self[seat].compute_sanity_after(&split), events);
        }
    }
}
