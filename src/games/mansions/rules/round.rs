//! The structure of a round: turns in any order, then the mythos phase.

use super::{Event, EventKind, Game, Investigator, Outcome, Phase, StatusFlag, Table, Task, TurnAction};

impl Game {
    /// Returns the first seat that can still act this round.
    pub fn find_next_seat(&self) -> Option<u8> {
        self.table.find_seat(Investigator::can_act)
    }

    /// Returns the phase after the current one, or `None` if ending this phase loses the game.
    pub fn get_next_phase(&self) -> Option<Phase> {
        let table = &self.table;
        Some(match table.phase {
            Phase::Investigators if table.get_last_round().is_some_and(|last| table.round >= last) => {
                return None;
            }
            Phase::Investigators => Phase::Event,
            Phase::Event if !table.monsters.is_empty() => Phase::Monsters,
            Phase::Monsters if !table.monsters.is_empty() => Phase::Horror,
            _ => Phase::Investigators,
        })
    }

    /// Returns whether this is the last investigator phase, so that ending it loses the game.
    pub fn is_last_phase(&self) -> bool {
        self.get_next_phase().is_none()
    }

    /// Returns whether Fire spreads when the current phase ends.
    pub fn will_fire_spread(&self) -> bool {
        self.get_next_phase() == Some(Phase::Event) && self.table.has_fire()
    }

    /// The selection stays on `seat` after its last action, whose results the players enter afterwards.
    pub(super) fn spend_action(&mut self, seat: u8, action: TurnAction, events: &mut Vec<Event>) {
        // Turns do not interleave, so an action ends the turn of the previous seat.
        if let Some(previous_seat) = self.last_acting_seat.replace(seat)
            && previous_seat != seat
            && self.table[previous_seat].can_act()
        {
            self.end_turn(previous_seat, events);
        }
        let investigator = &mut self.table[seat];
        investigator.actions_left = investigator.actions_left.saturating_sub(1);
        events.push(investigator.create_event(EventKind::ActionSpent, [investigator.actions_left]));
        if matches!(action, TurnAction::SetFire | TurnAction::SetFireHere) {
            self.table.add_fire(EventKind::FirePlaced, events);
        }
        match action {
            TurnAction::Move => self.table[seat].set_flag(StatusFlag::InFire, false),
            TurnAction::MoveIntoFire => return self.enter_fire(seat, events),
            TurnAction::SetFireHere => self.table[seat].set_flag(StatusFlag::InFire, true),
            TurnAction::Other | TurnAction::SetFire => {}
        }
        if self.table[seat].has_flag(StatusFlag::InFire) {
            self.burn_investigator(seat, events);
        }
    }

    pub(super) fn end_turn(&mut self, seat: u8, events: &mut Vec<Event>) {
        self.table[seat].actions_left = 0;
        events.push(self.table[seat].create_event(EventKind::TurnEnded, []));
    }

    /// Selects the first seat that can act, if there is one.
    pub(super) fn select_next_seat(&mut self) {
        self.selected_seat = self.find_next_seat().unwrap_or(self.selected_seat);
    }

    pub(super) fn advance_phase(&mut self, events: &mut Vec<Event>) {
        let Some(phase) = self.get_next_phase() else { return self.end_game(Outcome::OutOfTime, events) };
        self.enter_phase(phase, events);
    }

    /// Starts `phase`, which for [`Phase::Investigators`] starts the next round.
    pub(super) fn enter_phase(&mut self, phase: Phase, events: &mut Vec<Event>) {
        if phase == Phase::Event && self.table.has_fire() {
            self.table.add_fire(EventKind::FireSpread, events);
        }
        let previous_phase = std::mem::replace(&mut self.table.phase, phase);
        match phase {
            Phase::Event => events.push(Event::without_subject(EventKind::EventStep, [])),
            Phase::Monsters => {
                events.push(Event::without_subject(EventKind::MonsterStep, []));
                self.table.burn_monsters_in_fire(events);
            }
            Phase::Horror => events.push(Event::without_subject(EventKind::HorrorStep, [])),
            Phase::Investigators => {
                if previous_phase != Phase::Horror {
                    events.push(Event::without_subject(EventKind::NoMonsters, []));
                }
                self.start_round(events);
            }
        }
    }

    fn start_round(&mut self, events: &mut Vec<Event>) {
        self.table.round = (self.table.round + 1).min(Table::MAX_ROUND);
        for investigator in &mut self.table.investigators {
            investigator.actions_left = Investigator::ACTIONS_PER_TURN;
            investigator.extinguish_allowance = 0;
        }
        self.last_acting_seat = None;
        self.select_next_seat();
        events.push(Event::without_subject(EventKind::RoundStarted, [self.table.round as u8]));
        if self.is_last_phase() {
            events.push(Event::without_subject(EventKind::LastPhase, []));
        }
    }

    pub(super) fn end_game(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.task = Task::GameOver(outcome);
        events.push(Event::without_subject(EventKind::GameEnded, [(outcome == Outcome::Completed).into()]));
    }
}
