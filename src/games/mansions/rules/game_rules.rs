//! The implementation of [`GameRules`].

use super::{Action, ComponentKey, ComponentValue, Event, Game, Outcome, RuleError, Task, dice};
use crate::engine::{BoxEdit, BoxProfile, GameMetadata, GameResult, GameRules, Prompt};

fn build_result(outcome: Outcome) -> GameResult {
    let cause = format!("mom-ending-{}", <&str>::from(outcome));
    GameResult::new_cooperative(outcome == Outcome::Completed, cause)
}

impl GameRules for Game {
    const ID: &'static str = "mansions-of-madness";

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        match self.task {
            Task::GameOver(outcome) => Prompt::GameOver(build_result(outcome)),
            _ if let Some(seat) = self.find_seat_with_blank_card() => {
                Prompt::ComponentValue(ComponentKey::InvestigatorCard { seat })
            }
            Task::Roll(roll) if roll.is_pending() => {
                dice::create_roll_prompt(roll.pending_count, self.uses_physical_dice, Action::RecordRoll)
            }
            Task::GeneratePuzzle { .. } => Prompt::Chance {
                stream: "puzzles",
                is_physical: false,
                outcomes: (0..=u8::MAX).map(|byte| (Action::AddSeedByte { byte }, 1)).collect(),
            },
            Task::Roll(roll) => Prompt::Choice { player: (!roll.is_by_monster()).then(|| roll.get_roller()) },
            Task::GainCondition { seat, .. } => Prompt::Choice { player: Some(seat) },
            Task::SolvePuzzle(attempt) => Prompt::Choice { player: Some(attempt.seat) },
            // The group chooses the turn order and enters the scenario's effects.
            Task::Idle | Task::Packed => Prompt::Choice { player: None },
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        let Some(suggestion) = self.suggest_action() else { return Vec::new() };
        let mut actions = self.list_candidate_actions();
        actions.retain(|action| *action != suggestion && self.validate_action(action).is_ok());
        actions.push(suggestion);
        actions
    }

    fn suggest_action(&self) -> Option<Action> {
        self.compute_suggestion()
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        self.validate_preconditions(action)
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        if !self.is_practice() && !Self::extract_box_values(action).is_empty() {
            self.entry_count = self.entry_count.saturating_add(1);
        }
        if !self.try_apply_script_step(action, events) {
            self.dispatch_action(action, events);
        }
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.validate_invariants()
    }

    fn build_metadata(&self) -> GameMetadata {
        GameMetadata {
            is_practice: self.is_practice(),
            turn_count: self.table.round.into(),
            tags: vec![format!("mom-party-{}", self.table.investigators.len())],
            result: if let Task::GameOver(outcome) = self.task { Some(build_result(outcome)) } else { None },
            ..GameMetadata::default()
        }
    }

    fn is_correction(action: &Action) -> bool {
        matches!(action, Action::CorrectTable(_) | Action::SetComponentValue(_))
    }

    fn merge_actions(earlier: &Action, later: &Action) -> Option<Action> {
        match (earlier, later) {
            (Action::Select { .. }, Action::Select { .. }) | (Action::SetGoal(_), Action::SetGoal(_)) => {
                Some(later.clone())
            }
            (Action::AdjustClues { delta: first }, Action::AdjustClues { delta: second })
                if first.signum() == second.signum() =>
            {
                first.checked_add(*second).map(|delta| Action::AdjustClues { delta })
            }
            _ => None,
        }
    }

    fn extract_box_values(action: &Action) -> Vec<ComponentValue> {
        match action {
            Action::SetComponentValue(value) => vec![value.clone()],
            Action::Spawn(species) => vec![ComponentValue::Species(species.clone())],
            Action::GainPossession { name } => vec![ComponentValue::Possession(name.clone())],
            _ => Vec::new(),
        }
    }

    fn list_box_edits(
        &self,
        action: &Action,
        profile: &BoxProfile<ComponentValue>,
        save_id: &str,
    ) -> Vec<BoxEdit<ComponentValue>> {
        let value = Self::extract_box_values(action).pop();
        value.map(|value| self.list_entry_edits(value, profile, save_id)).unwrap_or_default()
    }

    fn create_initial_state(&self) -> Self {
        let cards = self.table.investigators.iter().map(|investigator| investigator.card.clone()).collect();
        Self {
            script_index: self.is_practice().then_some(0),
            lock_layouts: self.lock_layouts,
            ..Self::new(cards, self.uses_physical_dice)
        }
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.kind.get_topic()
    }
}
