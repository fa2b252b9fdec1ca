//! The implementation of [`GameRules`].

use super::{
    Action, BoxEntry, ChanceSource, ComponentKey, Event, Game, Outcome, RuleError, Task,
    chance::PLAYER_CARD_STREAM, validation::validate_game,
};
use crate::engine::{GameMetadata, GameResult, GameRules, Prompt};

impl GameRules for Game {
    const ID: &'static str = "pandemic-reign-of-cthulhu";

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = BoxEntry;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        if let Some(outcome) = self.outcome {
            Prompt::GameOver(build_result(outcome))
        } else if let Some(key) = self.find_missing_component() {
            Prompt::ComponentValue(key)
        } else if let Some(outcomes) = self.list_chance_outcomes() {
            let source = self.get_chance_source();
            Prompt::Chance {
                stream: source.map_or(PLAYER_CARD_STREAM, Into::into),
                is_physical: source.is_some_and(|source| self.is_physical(source)),
                outcomes,
            }
        } else {
            Prompt::Choice { player: self.get_deciding_player() }
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        match self.current_prompt() {
            Prompt::Choice { .. } => self.list_choice_actions(),
            _ => Vec::new(),
        }
    }

    fn suggest_action(&self) -> Option<Action> {
        self.select_best_action(self.legal_actions())
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        let is_reported_card = self.is_physical(ChanceSource::Summoning)
            && matches!(self.get_current_task(), Task::RevealCard(_));
        match action {
            Action::SetPhysical { .. } => Ok(()),
            Action::SetBoxEntry(entry) => self.is_applicable_entry(entry).ok_or(RuleError::UnexpectedAction),
            Action::CorrectTable(table) => self.validate_correction(table),
            _ if self.outcome.is_some() => Err(RuleError::GameOver),
            Action::Perform(turn_action) => self.compute_action_cost(*turn_action).map(drop),
            Action::PlayRelic { investigator, relic } => self.validate_relic(*investigator, *relic),
            Action::Report(report) => self.validate_report(*report),
            Action::DrawCards { evil_stirs_count } if self.is_taking_actions() => {
                self.validate_draw(*evil_stirs_count)
            }
            Action::DrawAndPause => self.validate_draw(0),
            Action::SelectLocation(card) if is_reported_card => self.validate_reported_card(*card),
            _ => {
                let is_offered = match self.current_prompt() {
                    Prompt::Choice { .. } => self.list_resolving_actions().contains(action),
                    Prompt::Chance { outcomes, .. } => outcomes.iter().any(|(outcome, _)| outcome == action),
                    Prompt::ComponentValue(_) | Prompt::GameOver(_) => false,
                };
                is_offered.ok_or(RuleError::UnexpectedAction)
            }
        }
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        if !self.is_setting_up() {
            self.log.get_or_insert_default();
        }
        match action {
            Action::Report(report) => self.apply_report(*report, events),
            Action::Perform(turn_action) => self.perform_turn_action(*turn_action, events),
            Action::PlayRelic { investigator, relic } => self.play_relic(*investigator, *relic, events),
            Action::SetPhysical { source, is_physical } => {
                self.physical_sources[*source as usize] = *is_physical
            }
            Action::SetBoxEntry(entry) => self.set_box_entry(entry),
            Action::CorrectTable(table) => self.correct_table(table, events),
            _ => self.resolve_task(action, events),
        }
        self.run_tasks(events);
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        validate_game(self)
    }

    fn build_metadata(&self) -> GameMetadata {
        let team_size = match self.setup.team.len() {
            ..=2 => "two",
            3 => "three",
            _ => "four",
        };
        let mut tags = vec![
            format_message_id("difficulty", self.setup.difficulty.into()),
            format_message_id("players", team_size),
        ];
        tags.extend(self.setup.is_summoning_only.then(|| format_message_id("mode", "summoning-only")));
        GameMetadata {
            is_practice: self.setup.is_practice,
            turn_count: self.turn.number,
            tags,
            result: self.outcome.map(build_result),
            ..GameMetadata::default()
        }
    }

    fn is_settled(&self) -> bool {
        // Every prompt of a turn lists its own moves, because its answer may depend on the physical table.
        self.log.is_some() || self.is_between_effects()
    }

    fn is_correction(action: &Action) -> bool {
        matches!(action, Action::CorrectTable(_))
    }

    fn extract_box_values(action: &Action) -> Vec<BoxEntry> {
        if let Action::SetBoxEntry(entry) = action { vec![entry.clone()] } else { Vec::new() }
    }

    fn create_initial_state(&self) -> Self {
        Self::new(self.setup.clone(), &self.list_box_entries(), self.physical_sources)
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.get_topic()
    }
}

fn build_result(outcome: Outcome) -> GameResult {
    GameResult::new_cooperative(outcome == Outcome::Won, format_message_id("outcome", outcome.into()))
}

fn format_message_id(group: &str, name: &str) -> String {
    format!("pan-{group}-{name}")
}
