//! Movement of the active player: walking, buses and gates.

use super::{Event, Game, Investigator, Location, OldOne, RuleError, Task, TurnAction, map::PerLocation};

/// The locations that one Walk action enters: one, or two for the Driver.
type Segment = Vec<Location>;

impl Game {
    /// Returns whether Ithaqua prevents the active player from walking out of `location`.
    pub(super) fn is_blocked_by_ithaqua(&self, location: Location) -> bool {
        let player = self.table.get_active_player();
        self.table.is_in_effect(OldOne::Ithaqua)
            && player.investigator != Investigator::Driver
            && self.table.count_cultists_at(location) >= 2
            && !(location == player.location && self.turn.has_defeated_cultist)
    }

    fn list_segments(&self, origin: Location) -> Vec<Segment> {
        let (player, mut segments) = (self.table.get_active_player(), Vec::new());
        if self.is_blocked_by_ithaqua(origin) {
            return segments;
        }
        for first in origin.iter_neighbours() {
            if !player.has_insane_ability(Investigator::Driver) {
                segments.push(vec![first]);
            }
            if player.investigator == Investigator::Driver {
                segments.extend(
                    first
                        .iter_neighbours()
                        .filter(|second| *second != origin)
                        .map(|second| vec![first, second]),
                );
            }
        }
        segments
    }

    /// Returns the key that [`Self::find_route`] minimizes: actions, then locations with a shoggoth.
    fn compute_route_cost(&self, route: &[Segment]) -> (usize, usize) {
        (
            route.len(),
            route.iter().flatten().filter(|location| self.table.shoggoths.contains(location)).count(),
        )
    }

    /// Returns the locations that each Walk action to `destination` enters, or `None` if it is unreachable.
    ///
    /// The route has the fewest actions and, among those, the fewest locations with a shoggoth.
    pub fn find_route(&self, destination: Location) -> Option<Vec<Segment>> {
        let origin = self.table.get_active_player().location;
        let mut best_routes: PerLocation<Option<Vec<Segment>>> = Default::default();
        best_routes[origin as usize] = Some(Vec::new());
        let (mut queue, mut queue_index) = (vec![origin], 0);
        while let Some(&location) = queue.get(queue_index)
            && location != destination
        {
            for segment in self.list_segments(location) {
                let (end, mut route) = (*segment.last()?, best_routes[location as usize].clone()?);
                route.push(segment);
                match &best_routes[end as usize] {
                    None => queue.push(end),
                    Some(best) if self.compute_route_cost(best) <= self.compute_route_cost(&route) => {
                        continue;
                    }
                    Some(_) => {}
                }
                best_routes[end as usize] = Some(route);
            }
            queue_index += 1;
        }
        best_routes[destination as usize].take()
    }

    /// Returns the cost in actions of `action`, which must be a movement to `destination`.
    pub(super) fn compute_travel_cost(
        &self,
        action: TurnAction,
        destination: Location,
    ) -> Result<u8, RuleError> {
        let (table, player) = (&self.table, self.table.get_active_player());
        (destination != player.location).ok_or(RuleError::AlreadyAtDestination)?;
        let can_take_bus =
            player.location.has_bus_stop() && !player.has_insane_ability(Investigator::Reporter);
        match action {
            TurnAction::Walk(_) => match self.find_route(destination) {
                Some(route) => Ok(route.len() as u8),
                None if table.is_in_effect(OldOne::Ithaqua) => Err(RuleError::BlockedByIthaqua),
                None => Err(RuleError::NoRoute),
            },
            TurnAction::TakeBus(_) if can_take_bus => Ok(1),
            TurnAction::TakeFreeBus(_)
                if can_take_bus
                    && player.investigator == Investigator::Reporter
                    && destination.has_bus_stop() =>
            {
                Ok(1)
            }
            TurnAction::UseGate(_)
                if table.has_open_gate(player.location) && table.has_open_gate(destination) =>
            {
                (!table.is_in_effect(OldOne::Nyarlathotep))
                    .then_some(1)
                    .ok_or(RuleError::BlockedByNyarlathotep)
            }
            _ => Err(RuleError::NoRoute),
        }
    }

    /// Returns the legal movements to `destination`. If one costs a single action and no card or extra roll,
    /// it is the only one returned.
    pub fn list_travel_options(&self, destination: Location) -> Vec<TurnAction> {
        let free_bus = TurnAction::TakeFreeBus(destination);
        if self.compute_action_cost(free_bus).is_ok() {
            return vec![free_bus];
        }
        let mut options = vec![
            TurnAction::Walk(destination),
            TurnAction::UseGate(destination),
            TurnAction::TakeBus(destination),
        ];
        options.retain(|option| self.compute_action_cost(*option).is_ok());
        if let Some([segment]) = self.find_route(destination).as_deref()
            && segment
                .iter()
                .all(|location| *location == destination || !self.table.shoggoths.contains(location))
        {
            options.truncate(1);
        }
        options
    }

    /// Returns the movement that selecting `destination` implies, or `None` if the player has to confirm
    /// one of [`Self::list_travel_options`], because there are several or it costs a card or a roll.
    ///
    /// If no movement is legal, it returns the walk, whose [`RuleError`] gives the reason.
    pub fn find_implied_travel(&self, destination: Location) -> Option<TurnAction> {
        match self.list_travel_options(destination)[..] {
            [] => Some(TurnAction::Walk(destination)),
            [action @ (TurnAction::Walk(_) | TurnAction::TakeFreeBus(_))] => Some(action),
            _ => None,
        }
    }

    /// Returns the event that states the fare of the active player's bus ride to `destination`.
    pub fn create_fare_event(&self, destination: Location) -> Event {
        let player = self.table.get_active_player();
        if player.investigator == Investigator::Reporter {
            Event::ReporterFarePaid
        } else {
            Event::BusFarePaid { origin: player.location.get_town(), destination: destination.get_town() }
        }
    }

    /// Schedules one [`Task::Walk`] for each segment of the route to `destination`.
    pub(super) fn start_walk(&mut self, destination: Location) {
        let route = self.find_route(destination).unwrap_or_default();
        self.tasks.extend(route.iter().rev().filter_map(|segment| segment.last().copied()).map(Task::Walk));
    }

    /// Takes one Walk action to `destination`, or cancels the rest of the route if that is no longer legal.
    /// An earlier segment's roll can remove an action or awaken Ithaqua.
    pub(super) fn walk_segment(&mut self, destination: Location, events: &mut Vec<Event>) {
        match self.find_route(destination).as_deref() {
            Some([segment]) if self.table.count_remaining_actions() > 0 => {
                self.table.spend_actions(1);
                self.tasks.extend(segment[1..].iter().copied().map(Task::EnterLocation));
                self.enter_location(segment[0], events);
            }
            _ => self.tasks.retain(|task| !matches!(task, Task::Walk(_))),
        }
    }

    /// Moves the active player to `destination`, and schedules the rolls for entering it.
    pub(super) fn enter_location(&mut self, destination: Location, events: &mut Vec<Event>) {
        let player = self.table.get_active_player();
        let investigator = player.investigator;
        self.table.get_player_mut(investigator).location = destination;
        self.turn.has_defeated_cultist = false;
        events.push(Event::InvestigatorMoved { investigator, destination });
        if player.has_insane_ability(Investigator::Hunter)
            && !self.turn.has_rolled_for_hunter
            && self.table.count_cultists_at(destination) == 0
        {
            self.turn.has_rolled_for_hunter = true;
            self.tasks.push(Task::RollForHunter);
        }
        if self.table.shoggoths.contains(&destination) {
            self.tasks.push(Task::RollSanity(investigator));
        }
    }
}
