//! Adding, moving and removing cultists and shoggoths.

use super::{
    Event, Game, Gate, Location, LoggedMove, MAX_CULTISTS_PER_LOCATION, Outcome, Task, map::compute_distances,
};

impl Game {
    pub(super) fn is_protected_by_elder_sign(&self, location: Location) -> bool {
        self.table.get_gate(location.get_town()) == Gate::ElderSign
    }

    /// Returns whether the supply is known to be empty, which it never is in a summoning-only game.
    pub(super) fn is_cultist_supply_empty(&self) -> bool {
        !self.setup.is_summoning_only && self.table.count_cultists_in_supply() == 0
    }

    /// Returns whether the board is known to have more cultists than Azathoth leaves in the game.
    pub(super) fn has_excess_cultists(&self) -> bool {
        !self.setup.is_summoning_only
            && self.table.count_cultists_on_board() > self.table.count_cultists_in_game()
    }

    /// Adds a cultist, or schedules an awakening if `location` is full. An empty supply ends the game.
    pub(super) fn add_cultist(&mut self, location: Location, events: &mut Vec<Event>) {
        if self.is_protected_by_elder_sign(location) {
            events.push(Event::PlacementPrevented(location));
        } else if self.table.count_cultists_at(location) == MAX_CULTISTS_PER_LOCATION {
            events.push(Event::RitualTriggered(location));
            self.tasks.push(Task::AwakenOldOne);
        } else if self.is_cultist_supply_empty() {
            // The task stays pending, in case a correction resumes the game.
            self.tasks.push(Task::AddCultist(location));
            self.end_game(Outcome::NoCultists, events);
        } else {
            self.table.cultist_counts[location as usize] += 1;
            events.push(Event::CultistAdded(location));
            self.log_untracked_move(LoggedMove::Cultist(location));
        }
    }

    pub(super) fn remove_cultists(&mut self, location: Location, max_count: u8, events: &mut Vec<Event>) {
        let count = max_count.min(self.table.count_cultists_at(location));
        self.table.cultist_counts[location as usize] -= count;
        events.extend(
            (count > 0 && !self.setup.is_summoning_only)
                .then_some(Event::CultistsRemoved { location, count }),
        );
    }

    /// Adds a shoggoth and schedules the sanity rolls at `location`. An empty supply ends the game.
    pub(super) fn add_shoggoth(&mut self, location: Location, events: &mut Vec<Event>) {
        if self.is_protected_by_elder_sign(location) {
            events.push(Event::PlacementPrevented(location));
        } else if self.table.count_shoggoths_in_supply() == 0 {
            self.tasks.push(Task::AddShoggoth(location));
            self.end_game(Outcome::NoShoggoths, events);
        } else {
            self.table.shoggoths.push(location);
            events.push(Event::ShoggothAdded(location));
            // The investigators are placed after the shoggoth of the set-up.
            if !self.is_setting_up() {
                self.schedule_sanity_rolls(location, events);
            }
        }
    }

    pub(super) fn remove_shoggoth(&mut self, location: Location, events: &mut Vec<Event>) {
        if let Some(index) = self.table.find_shoggoth_index(location) {
            self.table.shoggoths.remove(index);
            events.push(Event::ShoggothRemoved(location));
        }
    }

    /// Returns the neighbours of `origin` that are closer to a nearest open gate: none if `origin` has an
    /// open gate, and several on a tie.
    pub(super) fn list_shoggoth_destinations(&self, origin: Location) -> Vec<Location> {
        let distances = compute_distances(&self.table.list_open_gates());
        origin
            .iter_neighbours()
            .filter(|neighbour| distances[*neighbour as usize] < distances[origin as usize])
            .collect()
    }

    pub(super) fn move_shoggoth(&mut self, index: usize, destination: Location, events: &mut Vec<Event>) {
        let origin = std::mem::replace(&mut self.table.shoggoths[index], destination);
        events.push(Event::ShoggothMoved { origin, destination });
        self.schedule_sanity_rolls(destination, events);
    }

    pub(super) fn move_shoggoth_through_gate(&mut self, index: u8, events: &mut Vec<Event>) {
        if let Some(location) = self.table.get_shoggoth_location(index) {
            self.table.shoggoths.remove(index.into());
            events.push(Event::ShoggothEnteredGate(location));
            self.schedule_after_shoggoth_moves(Task::AwakenOldOne);
        }
    }

    fn schedule_sanity_rolls(&mut self, location: Location, events: &mut Vec<Event>) {
        if self.setup.is_summoning_only {
            return events
                .extend((self.table.warded_turn_count == 0).then_some(Event::RollsRequired(location)));
        }
        for player in self.table.list_players_from_active().into_iter().rev() {
            if player.location == location {
                self.schedule_after_shoggoth_moves(Task::RollSanity(player.investigator));
            }
        }
    }

    /// Inserts `task` below the pending shoggoth moves. Those must finish first, because a roll or an
    /// awakening can lead to Hastur, who moves every shoggoth again.
    fn schedule_after_shoggoth_moves(&mut self, task: Task) {
        let move_count = self
            .tasks
            .iter()
            .rev()
            .take_while(|pending| matches!(pending, Task::AdvanceShoggoth { .. }))
            .count();
        self.tasks.insert(self.tasks.len() - move_count, task);
    }
}
