//! The cost and the effect of each [`TurnAction`].

use super::{
    Event, Game, Gate,
    Investigator::{self, Detective, Hunter, Magician, Occultist, Reporter},
    Location, LoggedMove, MAX_CULTISTS_PER_LOCATION, MAX_SANITY, OldOne, RuleError, SealCost, Task, Town,
    TurnAction::{self, *},
};

impl Game {
    /// Returns the clue cards that the active player would discard to seal a gate.
    pub fn compute_seal_cost(&self) -> SealCost {
        let has_yig_clue = self.table.is_in_effect(OldOne::Yig);
        let has_mi_go_eye = self.table.is_mi_go_eye_pending;
        let is_detective = self.table.get_active_player().investigator == Detective;
        SealCost {
            clue_count: 5 - u8::from(is_detective) - u8::from(has_mi_go_eye && !has_yig_clue),
            has_yig_clue,
            has_mi_go_eye_discount: has_mi_go_eye && has_yig_clue,
        }
    }

    /// Returns whether the active player is the sane Hunter and can still defeat a shoggoth for one action.
    fn has_hunter_discount(&self) -> bool {
        self.table.get_active_player().has_sane_ability(Hunter) && !self.turn.has_used_hunter_discount
    }

    /// Returns the number of actions that `action` costs now, or the reason why it is illegal.
    pub fn compute_action_cost(&self, action: TurnAction) -> Result<u8, RuleError> {
        (self.is_taking_actions() && self.outcome.is_none() && !self.setup.is_summoning_only)
            .ok_or(RuleError::UnexpectedAction)?;
        let (table, player) = (&self.table, self.table.get_active_player());
        let is_trade_partner = |partner: Investigator| {
            partner != player.investigator
                && table
                    .players
                    .iter()
                    .any(|other| other.investigator == partner && other.location == player.location)
        };
        let cost = match action {
            Walk(destination) | TakeBus(destination) | UseGate(destination) | TakeFreeBus(destination) => {
                self.compute_travel_cost(action, destination)?
            }
            DefeatCultist if table.count_cultists_at(player.location) == 0 => {
                return Err(RuleError::NoTarget);
            }
            DefeatCultist => 1,
            DefeatShoggoth if table.count_shoggoths_at(player.location) == 0 => {
                return Err(RuleError::NoTarget);
            }
            DefeatShoggoth if self.has_hunter_discount() => 1,
            DefeatShoggoth => 3,
            SealGate if !table.has_open_gate(player.location) => return Err(RuleError::NoOpenGate),
            SealGate if !self.may_hold_seal_clues() => return Err(RuleError::InsufficientClues),
            SealGate => 1,
            TradeClue(partner) | TradeRelic(partner) if !is_trade_partner(partner) => {
                return Err(RuleError::NoTradePartner);
            }
            TradeClue(partner) => 1 + u8::from(self.has_insane_trader(partner, Detective)),
            TradeRelic(partner) => u8::from(player.investigator != Magician && partner != Magician),
            MoveCultist if player.investigator == Occultist => {
                self.compute_cultist_move_cost().ok_or(RuleError::AbilityUnavailable)?
            }
            MoveShoggoth if player.has_sane_ability(Occultist) && !table.shoggoths.is_empty() => 2,
            TakeDiscardedClue
                if player.has_insane_ability(Reporter) && !self.turn.has_taken_discarded_clue =>
            {
                0
            }
            MoveCultist | MoveShoggoth | TakeDiscardedClue => return Err(RuleError::AbilityUnavailable),
        };
        (cost <= table.count_remaining_actions()).then_some(cost).ok_or(RuleError::InsufficientActions)
    }

    /// Returns `false` only in a practice game whose simulated hand lacks the clues for a seal.
    pub(super) fn may_hold_seal_clues(&self) -> bool {
        !self.setup.is_practice || self.turn.can_practice_hand_seal
    }

    /// Returns whether the active player or `partner` is `investigator` and is insane.
    fn has_insane_trader(&self, partner: Investigator, investigator: Investigator) -> bool {
        self.table.get_active_player().has_insane_ability(investigator)
            || self.table.get_player(partner).has_insane_ability(investigator)
    }

    /// Returns whether a relic trade with `partner` includes the insane Magician, who may take but not give.
    pub fn is_relic_trade_restricted(&self, partner: Investigator) -> bool {
        self.has_insane_trader(partner, Magician)
    }

    /// Returns the legal uses of the active player's ability, then the legal trades.
    pub fn list_abilities_and_trades(&self) -> Vec<TurnAction> {
        let mut actions = vec![MoveCultist, MoveShoggoth, TakeDiscardedClue];
        for player in &self.table.players {
            actions.extend([TradeClue(player.investigator), TradeRelic(player.investigator)]);
        }
        self.filter_legal_actions(actions)
    }

    /// Returns every legal [`TurnAction`].
    pub(super) fn list_turn_actions(&self) -> Vec<TurnAction> {
        let mut candidates = vec![DefeatCultist, DefeatShoggoth, SealGate];
        for destination in Location::ALL {
            candidates.extend([
                Walk(destination),
                TakeBus(destination),
                UseGate(destination),
                TakeFreeBus(destination),
            ]);
        }
        [self.list_abilities_and_trades(), self.filter_legal_actions(candidates)].concat()
    }

    fn filter_legal_actions(&self, mut actions: Vec<TurnAction>) -> Vec<TurnAction> {
        actions.retain(|action| self.compute_action_cost(*action).is_ok());
        actions
    }

    /// Spends the cost of `action`, and applies or schedules its effect.
    ///
    /// # Panics
    /// If `action` is illegal.
    pub(super) fn perform_turn_action(&mut self, action: TurnAction, events: &mut Vec<Event>) {
        let cost = self.compute_action_cost(action).expect("`action` must pass validation");
        let player = self.table.get_active_player();
        // A walk spends one action for each segment, because a roll can end it early.
        if !matches!(action, Walk(_)) {
            self.table.spend_actions(cost);
        }
        if cost > 0 {
            self.turn.moved_cultist_location = None;
        }
        match action {
            Walk(destination) => self.start_walk(destination),
            TakeBus(destination) => {
                let fare_event = self.create_fare_event(destination);
                events.push(fare_event);
                self.log_move(match fare_event {
                    Event::BusFarePaid { origin, destination } => {
                        LoggedMove::Fare(player.investigator, origin, destination)
                    }
                    _ => LoggedMove::ReporterFare,
                });
                self.enter_location(destination, events);
            }
            TakeFreeBus(destination) => self.enter_location(destination, events),
            UseGate(destination) => {
                events.push(Event::GateUsed);
                self.enter_location(destination, events);
                self.tasks.push(Task::RollSanity(player.investigator));
            }
            DefeatCultist => {
                self.turn.has_defeated_cultist = true;
                let max_count = if player.investigator == Hunter { MAX_CULTISTS_PER_LOCATION } else { 1 };
                self.remove_cultists(player.location, max_count, events);
            }
            DefeatShoggoth => {
                self.turn.has_used_hunter_discount |= self.has_hunter_discount();
                self.defeat_shoggoth(player.location, events);
            }
            SealGate => self.seal_gate(player.location.get_town(), events),
            TradeClue(partner) | TradeRelic(partner) => {
                events.push(Event::CardTraded(partner));
                self.log_move(LoggedMove::Trade(player.investigator, partner));
            }
            MoveCultist => self.tasks.push(Task::SelectCultist),
            MoveShoggoth => self.tasks.push(Task::SelectShoggoth),
            TakeDiscardedClue => {
                self.turn.has_taken_discarded_clue = true;
                events.push(Event::DiscardedClueTaken(player.location.get_town()));
                self.log_move(LoggedMove::Salvage(player.location.get_town()));
            }
        }
    }

    /// Removes a shoggoth from `location`, and gives the active player a relic.
    pub(super) fn defeat_shoggoth(&mut self, location: Location, events: &mut Vec<Event>) {
        self.remove_shoggoth(location, events);
        events.push(Event::RelicEarned);
        self.log_move(LoggedMove::Reward(self.table.get_active_player().investigator));
    }

    /// Seals the gate of `town` for the active player.
    pub(super) fn seal_gate(&mut self, town: Town, events: &mut Vec<Event>) {
        let (player, cost) = (self.table.get_active_player(), self.compute_seal_cost());
        events.push(Event::GateSealed { town, cost });
        self.log_move(LoggedMove::SealClues(player.investigator, town, cost));
        self.log_untracked_move(LoggedMove::TownCleared(town));
        self.table.gates[town as usize] = Gate::Sealed;
        self.table.is_mi_go_eye_pending = false;
        self.turn.can_practice_hand_seal = false;
        for location in town.get_locations() {
            self.remove_cultists(*location, 1, events);
        }
        if !player.is_sane() {
            self.regain_sanity(player.investigator, MAX_SANITY, events);
            self.tasks.push(Task::SelectRecoveryLocation);
        }
    }
}
