//! The actions of the active player: listing, validation and application.

use super::{Action, Event, Game, Location, LocationKind, Mark, RuleError};

impl Game {
    /// Returns the legal actions in a turn. Other amounts than [`Action::LISTED_AMOUNTS`] are valid too.
    pub(super) fn list_turn_actions(&self) -> Vec<Action> {
        let table = &self.table;
        let mut actions = vec![Action::EndTurn, Action::PassTurn, Action::DeclareEmptyDeck, Action::DealLoss];
        actions.extend(Mark::ALL.map(Action::CycleMark));
        for amount in Action::LISTED_AMOUNTS {
            actions.extend([
                Action::GatherLoss { amount },
                Action::GainPower { amount },
                Action::SpendPower { amount },
            ]);
        }
        for seat in table.iter_seats() {
            actions.extend([-1, 1].map(|delta| Action::ChangeSanity { seat, delta }));
            for index in 0..table[seat].locations.len() as u8 {
                actions.extend([
                    Action::DestroyLocation { seat, index },
                    Action::DamageLocation { seat, index },
                ]);
            }
        }
        for sanity in Action::LISTED_AMOUNTS {
            let locations = LocationKind::ALL.map(|kind| Location::new(kind, sanity));
            actions
                .extend(locations.map(|location| Action::AddLocation { seat: table.active_seat, location }));
        }
        actions.retain(|action| self.validate_turn_action(action).is_ok());
        actions
    }

    /// Validates `action`, given that [`Self::is_in_turn`].
    pub(super) fn validate_turn_action(&self, action: &Action) -> Result<(), RuleError> {
        let table = &self.table;
        match *action {
            Action::GatherLoss { .. }
            | Action::GainPower { .. }
            | Action::CycleMark(_)
            | Action::EndTurn
            | Action::PassTurn
            | Action::DeclareEmptyDeck => Ok(()),
            Action::SpendPower { amount } => {
                table.can_spend_power(amount).ok_or(RuleError::InsufficientPower)
            }
            Action::ChangeSanity { seat, delta } => table.validate_sanity_change(seat, delta),
            Action::AddLocation { seat, location } => table.validate_new_location(seat, location),
            Action::DamageLocation { seat, index } => table.compute_location_damage(seat, index).map(drop),
            Action::DestroyLocation { seat, index } => table.get_target_location(seat, index).map(drop),
            Action::DealLoss => table.has_incoming_loss().ok_or(RuleError::NoIncomingLoss),
            _ => Err(RuleError::WrongStage),
        }
    }

    /// Applies `action` and the eliminations that it causes.
    pub(super) fn apply_turn_action(&mut self, action: &Action, events: &mut Vec<Event>) {
        let (previously_sane, table) = (self.table.list_sane_seats(), &mut self.table);
        match *action {
            Action::GatherLoss { amount } => table.gather_loss(amount, events),
            Action::GainPower { amount } => table.gain_power(amount, events),
            Action::SpendPower { amount } => table.spend_power(amount, events),
            Action::ChangeSanity { seat, delta } => table.change_sanity(seat, delta, events),
            Action::AddLocation { seat, location } => table.add_location(seat, location, events),
            Action::DamageLocation { seat, index } => table.damage_location(seat, index, events),
            Action::DestroyLocation { seat, index } => table.destroy_location(seat, index, events),
            Action::CycleMark(mark) => table.cycle_mark(mark),
            Action::DealLoss | Action::EndTurn => table.deal_loss(events),
            Action::PassTurn => {}
            _ => unreachable!("the action is not handled within a turn"),
        }
        self.resolve_eliminations(&previously_sane, events);
        if matches!(action, Action::EndTurn | Action::PassTurn) && self.get_outcome().is_none() {
            self.pass_turn(events);
        }
    }
}
