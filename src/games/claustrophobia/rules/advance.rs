//! The transitions that need no input, which run after each action until the next prompt.

use super::{Action, Attack, Ending, Game, Stage, Task};

/// A transition that needs no input.
enum AutomaticStep {
    EndGame(Ending),
    CompleteStage,
    FinishAssignment,
    ResolveAttackRoll { attack: Attack, rolled_dice: Vec<u8> },
    ResolveTask(Action),
    PlaceSoloDice,
    MakeSoloPurchase,
}

impl Game {
    /// Returns whether [`Self::run_automatic_steps`] would change the state.
    pub(super) fn has_automatic_step(&self) -> bool {
        self.find_automatic_step().is_some()
    }

    /// Advances the game to its next prompt.
    pub(super) fn run_automatic_steps(&mut self) {
        while let Some(step) = self.find_automatic_step() {
            match step {
                AutomaticStep::EndGame(ending) => self.end_game(ending),
                AutomaticStep::CompleteStage => self.complete_stage(),
                AutomaticStep::FinishAssignment => self.finish_assignment(),
                AutomaticStep::ResolveAttackRoll { attack, rolled_dice } => {
                    self.tasks.pop();
                    self.resolve_attack_roll(attack, &rolled_dice);
                }
                AutomaticStep::ResolveTask(action) => self.resolve_task(&action),
                AutomaticStep::PlaceSoloDice => self.place_solo_dice(),
                AutomaticStep::MakeSoloPurchase => self.make_solo_purchase(),
            }
        }
    }

    fn find_automatic_step(&self) -> Option<AutomaticStep> {
        if self.ending.is_some() || self.find_missing_component().is_some() {
            return None;
        }
        if let Some(ending) = self.detect_ending() {
            return Some(AutomaticStep::EndGame(ending));
        }
        match self.get_current_task() {
            None => self.find_stage_step(),
            Some(Task::RollAttack { attack, rolled_dice }) => (self.count_pending_dice() == 0).then(|| {
                AutomaticStep::ResolveAttackRoll { attack: *attack, rolled_dice: rolled_dice.clone() }
            }),
            Some(_) if self.list_chance_outcomes().is_some() => None,
            Some(task) => self.find_forced_action(task).map(AutomaticStep::ResolveTask),
        }
    }

    fn find_stage_step(&self) -> Option<AutomaticStep> {
        let is_complete = match self.stage {
            Stage::ActionRoll | Stage::DestinyRoll => self.count_pending_dice() == 0,
            Stage::AssignDice if self.list_assignments().is_empty() => {
                return Some(AutomaticStep::FinishAssignment);
            }
            // With equal dice, every assignment is the same.
            Stage::AssignDice => self.table.dice_pool.array_windows().all(|[left, right]| left == right),
            Stage::PlaceDice if self.list_placements().is_empty() => true,
            Stage::PlaceDice => return self.solo.is_some().then_some(AutomaticStep::PlaceSoloDice),
            _ if self.is_solo_purchase_pending() => return Some(AutomaticStep::MakeSoloPurchase),
            _ => false,
        };
        is_complete.then_some(AutomaticStep::CompleteStage)
    }

    /// Returns the action that resolves `task`, or `None` if the players' choice can change the result.
    fn find_forced_action(&self, task: &Task) -> Option<Action> {
        let actions = self.list_task_actions(task);
        if self.is_solo_task(task) {
            return Some(self.select_best_action(actions).unwrap_or(Action::Continue));
        }
        let is_forced = match *task {
            Task::CancelLines { hit_count: 0, .. } => return Some(Action::Continue),
            Task::CancelLines { warrior_index, .. } => {
                self.is_death_certain(warrior_index, task.count_pending_wounds(), actions.len())
            }
            Task::ApplyEffect { effect, .. } => self.list_effect_targets(effect).len() == 1,
            _ => false,
        };
        (is_forced || actions.len() <= 1).then(|| actions.into_iter().next().unwrap_or(Action::Continue))
    }
}
