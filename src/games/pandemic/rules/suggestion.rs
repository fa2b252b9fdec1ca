//! The heuristic behind the suggested action.
//!
//! It never suggests a relic. It suggests a [`TurnAction`] only in a practice game; in a real game, it
//! suggests ending the turn.

use super::{
    Action, Game, Location, Task, TurnAction,
    map::{PerLocation, compute_distances},
};

impl Game {
    /// Returns the first of `actions` that has the highest score, or `None` if `actions` is empty.
    pub(super) fn select_best_action(&self, actions: Vec<Action>) -> Option<Action> {
        let gate_distances = compute_distances(&self.table.list_open_gates());
        actions.into_iter().rev().max_by_key(|action| self.score_action(action, &gate_distances))
    }

    fn score_action(&self, action: &Action, gate_distances: &PerLocation<u8>) -> i32 {
        let table = &self.table;
        let count_cultists = |location: Location| i32::from(table.count_cultists_at(location));
        match (self.get_current_task(), action) {
            (Task::TakeActions, &Action::Perform(turn_action)) if self.setup.is_practice => {
                self.score_turn_action(turn_action, gate_distances)
            }
            (_, Action::Perform(_) | Action::PlayRelic { .. } | Action::Report(_)) => -1,
            (Task::AddCultist(location), &Action::CountCultists(count)) => {
                (count == table.count_cultists_at(location)).into()
            }
            (Task::ResolveAtlachNacha(_), Action::SelectInvestigator(_)) if self.setup.is_summoning_only => 1,
            (task, &Action::SelectLocation(location)) => match task {
                Task::ResolveAlhazredsFlame { .. } | Task::SelectCultist => count_cultists(location),
                Task::MoveCultist { .. } => -count_cultists(location),
                Task::MoveShoggoth { .. } => gate_distances[location as usize].into(),
                Task::ResolveSilverKey => -i32::from(gate_distances[location as usize]),
                Task::AdvanceShoggoth { .. } => {
                    -i32::from(table.players.iter().any(|player| player.location == location))
                }
                Task::SelectRecoveryLocation => -i32::from(table.count_shoggoths_at(location)),
                _ => 0,
            },
            (Task::ResolveShuddeMell { .. }, &Action::SelectInvestigator(investigator)) => {
                table.get_player(investigator).sanity.into()
            }
            (Task::ResolveAtlachNacha(investigator), Action::SelectInvestigator(_)) => {
                count_cultists(table.get_player(investigator).location) - 1
            }
            _ => 0,
        }
    }

    /// Returns a positive score if `action` is preferable to ending the turn.
    fn score_turn_action(&self, action: TurnAction, gate_distances: &PerLocation<u8>) -> i32 {
        let (table, origin) = (&self.table, self.table.get_active_player().location);
        match action {
            TurnAction::SealGate => 100,
            TurnAction::DefeatShoggoth => 80,
            TurnAction::DefeatCultist => 10 * i32::from(table.count_cultists_at(origin)) + 5,
            TurnAction::Walk(destination) if table.count_shoggoths_at(destination) == 0 => {
                let cost = self.compute_action_cost(action).unwrap_or(0);
                let can_act_on_arrival = cost < table.count_remaining_actions();
                let benefit = if can_act_on_arrival
                    && self.turn.can_practice_hand_seal
                    && table.has_open_gate(destination)
                {
                    90
                } else if can_act_on_arrival && table.count_cultists_at(destination) > 1 {
                    10 * i32::from(table.count_cultists_at(destination))
                } else {
                    2 * (i32::from(gate_distances[origin as usize])
                        - i32::from(gate_distances[destination as usize]))
                };
                benefit - i32::from(cost)
            }
            _ => -1,
        }
    }
}
