//! The Occultist's ability to move cultists.
//!
//! When sane, one action moves one cultist up to two roads. When insane, it moves two cultists one road each.

use super::{Event, Game, Location, MAX_CULTISTS_PER_LOCATION, map::compute_distances};

impl Game {
    /// Returns whether the only cultist at `location` is the first of a pair, which costs an action to
    /// move again.
    fn has_only_moved_cultist(&self, location: Location) -> bool {
        self.turn.moved_cultist_location == Some(location) && self.table.count_cultists_at(location) == 1
    }

    /// Returns the actions that the ability costs, or `None` if no cultist can move.
    pub(super) fn compute_cultist_move_cost(&self) -> Option<u8> {
        let origins = self.list_cultist_origins();
        let is_second_of_pair = self.turn.moved_cultist_location.is_some()
            && origins.iter().any(|origin| !self.has_only_moved_cultist(*origin));
        (!origins.is_empty()).then_some(u8::from(!is_second_of_pair))
    }

    /// Returns the locations that have a cultist that can move.
    pub(super) fn list_cultist_origins(&self) -> Vec<Location> {
        Location::list_matching(&|origin| {
            self.table.count_cultists_at(origin) > 0
                && (!self.has_only_moved_cultist(origin) || self.table.count_remaining_actions() > 0)
                && !self.list_cultist_destinations(origin).is_empty()
        })
    }

    /// Returns the locations in range of `origin` that are not full.
    pub(super) fn list_cultist_destinations(&self, origin: Location) -> Vec<Location> {
        let distances = compute_distances(&[origin]);
        let max_distance = 1 + u8::from(self.table.get_active_player().is_sane());
        Location::list_matching(&|destination| {
            (1..=max_distance).contains(&distances[destination as usize])
                && self.table.count_cultists_at(destination) < MAX_CULTISTS_PER_LOCATION
        })
    }

    pub(super) fn move_cultist(&mut self, origin: Location, destination: Location, events: &mut Vec<Event>) {
        if self.has_only_moved_cultist(origin) {
            self.table.spend_actions(1);
            self.turn.moved_cultist_location = None;
        }
        self.table.cultist_counts[origin as usize] -= 1;
        self.table.cultist_counts[destination as usize] += 1;
        let is_first_of_pair =
            !self.table.get_active_player().is_sane() && self.turn.moved_cultist_location.is_none();
        self.turn.moved_cultist_location = is_first_of_pair.then_some(destination);
        events.push(Event::CultistMoved { origin, destination });
    }
}
