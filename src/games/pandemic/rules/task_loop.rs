//! Execution of the task stack.

use super::{
    Action, CardPurpose, Event, Game, Gate, Location, LoggedMove, MAX_SANITY, OldOne, Outcome, Task, Turn,
    count_tsathoggua_discards, old_one::CTHULHU_INDEX,
};

impl Game {
    /// Runs tasks until the game ends or one needs input. A choice with a single option needs none.
    pub(super) fn run_tasks(&mut self, events: &mut Vec<Event>) {
        while self.outcome.is_none() {
            if let Some(outcome) = self.detect_outcome() {
                self.end_game(outcome, events);
            } else if self.is_between_effects() {
                return self.counted_locations.clear();
            } else if self.is_blocked() || self.list_chance_outcomes().is_some() {
                return;
            } else {
                match &self.list_task_options()[..] {
                    [] => self.run_automatic_task(events),
                    [only_option] => self.resolve_task(only_option, events),
                    _ => return,
                }
            }
        }
    }

    /// Returns whether the current task has no options, and still waits for a confirmation or a printed value.
    fn is_blocked(&self) -> bool {
        self.get_current_task() == Task::ResumeEffect || self.find_missing_component().is_some()
    }

    /// Returns whether the current task waits for the players, instead of running by itself or from the seed.
    pub(super) fn needs_player_input(&self) -> bool {
        self.is_between_effects()
            || self.is_blocked()
            || match self.list_chance_outcomes() {
                Some(_) => self.get_chance_source().is_some_and(|source| self.is_physical(source)),
                None => self.list_task_options().len() > 1,
            }
    }

    /// Returns the outcome that the table implies. An empty supply or deck ends the game only on use.
    fn detect_outcome(&self) -> Option<Outcome> {
        if !self.table.gates.contains(&Gate::Open) {
            Some(Outcome::Won)
        } else if self.table.awakened_old_ones.contains(&OldOne::Cthulhu) {
            Some(Outcome::Cthulhu)
        } else if self.has_excess_cultists() {
            Some(Outcome::NoCultists)
        } else {
            (self.table.count_total_sanity() == 0).then_some(Outcome::Madness)
        }
    }

    fn pop_task(&mut self) -> Task {
        self.tasks.pop().unwrap_or(Task::TakeActions)
    }

    /// Pops and runs the current task, which has neither options nor chance outcomes.
    fn run_automatic_task(&mut self, events: &mut Vec<Event>) {
        match self.pop_task() {
            Task::BuildDeck => self.table.player_deck = self.build_initial_player_deck(),
            Task::ResolveEvilStirs => {
                events.push(Event::EvilStirsStarted);
                self.push_tasks(&[
                    Task::RollSanity(self.table.get_active_player().investigator),
                    Task::AwakenOldOne,
                    Task::RevealCard(CardPurpose::Shoggoth),
                    Task::RegroupCultists,
                ]);
            }
            Task::RegroupCultists => {
                self.shuffle_summoning_discards(0);
                events.push(Event::CultistsRegrouped);
            }
            Task::StartSummoning => self.start_summoning(events),
            Task::StartNextTurn => self.start_next_turn(events),
            Task::AddCultist(location) => self.add_cultist(location, events),
            Task::AddShoggoth(location) => self.add_shoggoth(location, events),
            Task::AdvanceAllShoggoths => {
                // The highest index runs first, so removing a shoggoth shifts no pending index.
                self.tasks.extend(
                    (0..self.table.shoggoths.len() as u8).map(|index| Task::AdvanceShoggoth { index }),
                );
            }
            Task::AdvanceShoggoth { index } => self.move_shoggoth_through_gate(index, events),
            Task::AwakenOldOne if self.table.awakened_old_ones.len() >= CTHULHU_INDEX => {
                self.awaken_old_one(OldOne::Cthulhu, events);
            }
            Task::RollSanity(investigator) => events.push(Event::RollPrevented(investigator)),
            Task::Walk(destination) => self.walk_segment(destination, events),
            Task::EnterLocation(destination) => self.enter_location(destination, events),
            Task::ResolveTsathoggua => {
                if let Some(two_player_count) = self.tsathoggua_discard_count {
                    let card_count = count_tsathoggua_discards(two_player_count, self.table.count_players());
                    events.push(Event::DiscardRequired { card_count });
                    self.log_move(LoggedMove::Tribute(card_count));
                }
            }
            // Any other task is a choice, which has no effect when it has no option.
            _ => {}
        }
    }

    /// Pops the current task and applies `action`, which must be one of its options or chance outcomes.
    pub(super) fn resolve_task(&mut self, action: &Action, events: &mut Vec<Event>) {
        match (self.pop_task(), action) {
            (Task::LayOut, _) => self.start_turn(events),
            (Task::TakeActions, Action::Continue) if self.setup.is_practice => {
                self.tasks.push(Task::DrawCards)
            }
            (Task::TakeActions, Action::Continue) => self.end_game(Outcome::NoCards, events),
            (_, &Action::DrawCards { evil_stirs_count }) => self.draw_cards(evil_stirs_count, false, events),
            (_, Action::DrawAndPause) => self.draw_cards(0, true, events),
            (_, Action::SummonOneCard) => self.summon_one_card(events),
            (_, &Action::DealPracticeHand { can_seal }) => self.turn.can_practice_hand_seal = can_seal,
            (_, &Action::ReorderCards { evil_stirs_mask }) => {
                self.table.player_deck.reorder_cards(evil_stirs_mask)
            }
            (_, &Action::SelectShoggoth(location)) => self.remove_shoggoth(location, events),
            (task, &Action::SelectLocation(location)) => self.resolve_location_task(task, location, events),
            (Task::RollSanity(investigator), &Action::RollDie(face)) => {
                self.resolve_sanity_roll(Some(investigator), face, events)
            }
            (Task::RollReported, &Action::RollDie(face)) => self.resolve_sanity_roll(None, face, events),
            (Task::AddCultist(location), &Action::CountCultists(count)) => {
                self.resolve_cultist_count(location, count)
            }
            (Task::RollForHunter, &Action::RollDie(face)) => self.resolve_hunter_roll(face, events),
            (Task::AwakenOldOne, &Action::SelectOldOne(old_one)) => self.awaken_old_one(old_one, events),
            (Task::ResolveSealOfLeng, &Action::SelectOldOne(old_one)) => {
                self.table.cancelled_old_one = Some(old_one);
                events.push(Event::OldOneCancelled(old_one));
            }
            (Task::ResolveAtlachNacha(investigator), Action::Continue) => {
                self.tasks.push(Task::AddCultist(self.table.get_player(investigator).location));
            }
            (Task::ResolveAtlachNacha(investigator), _) => self.lose_sanity(investigator, 1, events),
            (Task::ResolveShuddeMell { remaining_count }, &Action::SelectInvestigator(investigator)) => {
                self.lose_sanity(investigator, 1, events);
                self.tasks.push(Task::ResolveShuddeMell { remaining_count: remaining_count - 1 });
            }
            (Task::ResolveSongOfKadath, &Action::SelectInvestigator(investigator)) => {
                self.regain_sanity(investigator, MAX_SANITY, events);
            }
            (Task::ResolveSongOfKadath, _) => {
                for player in self.table.list_players_from_active() {
                    self.regain_sanity(player.investigator, 1, events);
                }
            }
            // `Action::Continue` completes any other task with no effect.
            _ => {}
        }
    }

    fn resolve_location_task(&mut self, task: Task, location: Location, events: &mut Vec<Event>) {
        match task {
            Task::RevealCard(purpose) => self.reveal_card(purpose, location, events),
            Task::Locate(query) => self.resolve_location_query(query, location, events),
            Task::ResolveAtlachNacha(_) => self.tasks.push(Task::AddCultist(location)),
            Task::AdvanceShoggoth { index } => self.move_shoggoth(index.into(), location, events),
            // An investigator who recovers in their current location does not enter it again.
            Task::SelectRecoveryLocation | Task::ResolveSilverKey
                if location != self.table.get_active_player().location =>
            {
                self.enter_location(location, events);
            }
            Task::SelectCultist => self.tasks.push(Task::MoveCultist { origin: location }),
            Task::MoveCultist { origin } => self.move_cultist(origin, location, events),
            Task::SelectShoggoth => self.tasks.push(Task::MoveShoggoth { origin: location }),
            Task::MoveShoggoth { origin } => {
                if let Some(index) = self.table.find_shoggoth_index(origin) {
                    self.move_shoggoth(index, location, events);
                }
            }
            Task::ResolveElderSign => {
                self.table.gates[location.get_town() as usize] = Gate::ElderSign;
                events.push(Event::ElderSignPlaced(location.get_town()));
            }
            Task::ResolveAlhazredsFlame { remaining_count } => {
                self.remove_cultists(location, 1, events);
                self.tasks.push(Task::ResolveAlhazredsFlame { remaining_count: remaining_count - 1 });
            }
            _ => {}
        }
    }

    fn start_next_turn(&mut self, events: &mut Vec<Event>) {
        let table = &mut self.table;
        table.active_index = (table.active_index + 1) % table.count_players();
        (table.spent_action_count, table.bonus_action_count) = (0, 0);
        table.warded_turn_count = table.warded_turn_count.saturating_sub(1);
        self.start_turn(events);
    }

    fn start_turn(&mut self, events: &mut Vec<Event>) {
        self.turn = Turn { number: self.turn.number.saturating_add(1), ..Turn::default() };
        self.log.get_or_insert_default();
        events.push(Event::TurnStarted(self.table.get_active_player().investigator));
        self.tasks.extend(self.setup.is_practice.then_some(Task::DealPracticeHand));
    }
}
