//! The implementation of [`GameRules`].

use super::{
    action::{KeeperAction, KeeperError},
    event::KeeperEvent,
    state::Keeper,
};
use crate::{
    engine::{BoxEdit, BoxProfile, GameMetadata, GameRules, Prompt},
    games::mansions::rules::{Action, ComponentKey, ComponentValue, Game},
};

impl GameRules for Keeper {
    const ID: &'static str = "mansions-keeper";

    type Action = KeeperAction;
    type Event = KeeperEvent;
    type Error = KeeperError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<KeeperAction, ComponentKey> {
        match self.game.current_prompt() {
            _ if self.needs_seed_byte() => Prompt::Chance {
                stream: "keeper",
                is_physical: false,
                outcomes: (0..=u8::MAX).map(|byte| (KeeperAction::AddSeedByte { byte }, 1)).collect(),
            },
            Prompt::Chance { stream, is_physical, outcomes } => Prompt::Chance {
                stream,
                is_physical,
                outcomes: outcomes.into_iter().map(|(action, weight)| (action.into(), weight)).collect(),
            },
            Prompt::Choice { player } => Prompt::Choice { player },
            Prompt::ComponentValue(key) => Prompt::ComponentValue(key),
            Prompt::GameOver(result) => Prompt::GameOver(result),
        }
    }

    fn legal_actions(&self) -> Vec<KeeperAction> {
        let Some(suggestion) = self.suggest_action() else { return Vec::new() };
        let mut actions = self.list_candidate_actions();
        actions.retain(|action| *action != suggestion && self.validate_action(action).is_ok());
        actions.push(suggestion);
        actions
    }

    fn suggest_action(&self) -> Option<KeeperAction> {
        self.compute_suggestion()
    }

    fn validate_action(&self, action: &KeeperAction) -> Result<(), KeeperError> {
        self.validate_preconditions(action)
    }

    fn apply_action_unchecked(&mut self, action: &KeeperAction, events: &mut Vec<KeeperEvent>) {
        self.apply_traced_action(action, events);
    }

    fn validate_state(&self) -> Result<(), KeeperError> {
        self.validate_invariants()
    }

    fn build_metadata(&self) -> GameMetadata {
        GameMetadata { is_practice: self.is_practice, ..self.game.build_metadata() }
    }

    fn is_correction(action: &KeeperAction) -> bool {
        matches!(action, KeeperAction::Table(action) if Game::is_correction(action))
    }

    fn merge_actions(earlier: &KeeperAction, later: &KeeperAction) -> Option<KeeperAction> {
        let (KeeperAction::Table(earlier), KeeperAction::Table(later)) = (earlier, later) else {
            return None;
        };
        Game::merge_actions(earlier, later).map(KeeperAction::Table)
    }

    /// Only investigator cards go to the box profile: a scenario sets the values of its monsters.
    fn extract_box_values(action: &KeeperAction) -> Vec<ComponentValue> {
        match action {
            KeeperAction::Table(Action::SetComponentValue(value @ ComponentValue::Card(_))) => {
                vec![value.clone()]
            }
            _ => Vec::new(),
        }
    }

    fn list_box_edits(
        &self,
        action: &KeeperAction,
        profile: &BoxProfile<ComponentValue>,
        save_id: &str,
    ) -> Vec<BoxEdit<ComponentValue>> {
        match action {
            KeeperAction::Table(table_action) if !Self::extract_box_values(action).is_empty() => {
                self.game.list_box_edits(table_action, profile, save_id)
            }
            _ => Vec::new(),
        }
    }

    fn create_initial_state(&self) -> Self {
        self.create_restarted_state(self.game.create_initial_state())
    }

    fn get_topic(event: &KeeperEvent) -> Option<&'static str> {
        if let KeeperEvent::Table(event) = event { Game::get_topic(event) } else { None }
    }
}
