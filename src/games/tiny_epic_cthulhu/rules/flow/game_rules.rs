//! The `GameRules` implementation of a tracked game.

use super::{
    box_edits, corrections, player_turn, suggestion,
    tasks::{self, InputKind},
};
use crate::{
    engine::{BoxEdit, BoxProfile, GameMetadata, GameResult, GameRules, Prompt},
    games::tiny_epic_cthulhu::rules::{
        Action, BagDraw, ComponentKey, ComponentValue, Event, EventKind, Game, Outcome, Rule, RuleError,
        Seat, Setup, Task, TownSide, practice,
    },
};

/// The seeded stream of the practice deck.
const PAGE_STREAM: &str = "pages";

impl GameRules for Game {
    const ID: &'static str = "tiny-epic-cthulhu";

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        if let Some(outcome) = self.get_outcome() {
            return Prompt::GameOver(build_result(outcome));
        }
        if let Some(key) = self.find_missing_value() {
            return Prompt::ComponentValue(key);
        }
        match tasks::get_input_kind(self) {
            InputKind::Chance(stream) => Prompt::Chance {
                stream: stream.into(),
                is_physical: self.is_physical(stream),
                outcomes: stream.list_outcomes(&self.components, self.get_drawable_tentacles()),
            },
            InputKind::Page(_) if self.setup.is_practice => {
                let pages = practice::list_unrevealed_pages(&self.revealed_pages);
                let outcomes = pages.into_iter().map(|page| (Action::Page(page), 1)).collect();
                Prompt::Chance { stream: PAGE_STREAM, is_physical: false, outcomes }
            }
            InputKind::Page(town) => Prompt::ComponentValue(ComponentKey::Page(town)),
            InputKind::Table => Prompt::ComponentValue(ComponentKey::Table),
            InputKind::PlayerAction | InputKind::Options => {
                Prompt::Choice { player: find_deciding_player(self).map(u8::from) }
            }
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.is_suspended() {
            return Vec::new();
        }
        match tasks::get_input_kind(self) {
            InputKind::PlayerAction => player_turn::list_legal_actions(self),
            InputKind::Options => tasks::list_options(self),
            InputKind::Chance(_) | InputKind::Page(_) | InputKind::Table => Vec::new(),
        }
    }

    fn suggest_action(&self) -> Option<Action> {
        let legal_actions = self.legal_actions();
        if self.get_current_task() == Task::Act && !legal_actions.is_empty() {
            Some(suggestion::choose_action(self, legal_actions))
        } else {
            legal_actions.into_iter().next()
        }
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        if corrections::is_always_available(action) {
            return corrections::validate_action(self, action);
        }
        (!self.is_suspended()).ok_or(RuleError::UnexpectedAction)?;
        tasks::validate_input(self, action)
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        std::mem::swap(&mut self.events, events);
        let was_over = self.get_outcome().is_some();
        if corrections::is_always_available(action) {
            corrections::apply_action(self, action).expect("`action` has been validated");
        } else {
            tasks::run_task(self, Some(action));
        }
        while let Some(options) = tasks::find_automatic_options(self) {
            tasks::run_task(self, options.first());
        }
        if !was_over && let Some(outcome) = self.get_outcome() {
            self.emit_event(Rule::End, EventKind::Ended(outcome));
        }
        std::mem::swap(&mut self.events, events);
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.validate_invariants()?;
        tasks::find_automatic_options(self).is_none().ok_or(RuleError::CorruptState)
    }

    fn build_metadata(&self) -> GameMetadata {
        let Setup { old_one, difficulty, seating, is_practice, .. } = self.setup;
        GameMetadata {
            is_practice,
            turn_count: self.turn.number.into(),
            tags: vec![
                format_tag("old-one", old_one.into()),
                format_tag("difficulty", difficulty.into()),
                format_tag("seating", seating.into()),
            ],
            result: self.get_outcome().map(build_result),
            ..GameMetadata::default()
        }
    }

    fn is_settled(&self) -> bool {
        // A physical bag must be up to date before each draw.
        let is_settled_task = matches!(
            self.get_current_task(),
            Task::Act
                | Task::BetweenTurns { .. }
                | Task::StockTown(_)
                | Task::Draw(BagDraw { held: None, .. })
        );
        self.get_outcome().is_some() || (is_settled_task && self.find_missing_value().is_none())
    }

    fn is_correction(action: &Action) -> bool {
        matches!(action, Action::Correct(_))
    }

    fn extract_box_values(action: &Action) -> Vec<ComponentValue> {
        match action {
            Action::EnterValue(value) => vec![value.clone()],
            Action::Page(page) => vec![ComponentValue::Page(*page)],
            Action::SetFacing(edge) => vec![ComponentValue::LastFacing(*edge)],
            Action::SetTowns(sides) => vec![create_last_towns(sides)],
            Action::EnterValues { values, towns } => {
                values.iter().cloned().chain((!towns.is_empty()).then(|| create_last_towns(towns))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn list_box_edits(
        &self,
        action: &Action,
        profile: &BoxProfile<ComponentValue>,
        save_id: &str,
    ) -> Vec<BoxEdit<ComponentValue>> {
        match action {
            Action::Page(_) | Action::Correct(_) => {
                box_edits::list_page_edits(self, action, profile, save_id)
            }
            _ => box_edits::list_value_edits(&self.components, Self::extract_box_values(action), profile),
        }
    }

    fn create_initial_state(&self) -> Self {
        Self {
            has_phone_mats: self.has_phone_mats,
            ..Self::new(self.setup, (*self.components).clone(), [false; 3])
        }
    }

    fn create_deal_state(&self, mut history: impl Iterator<Item = Self>) -> Self {
        let first_spin = history.find(|game| game.turn.spin.is_some());
        let components = self.components.restore_spin_layout(&first_spin.as_ref().unwrap_or(self).components);
        Self { has_phone_mats: self.has_phone_mats, ..Self::new(self.setup, components, [false; 3]) }
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.rule.to_topic()
    }
}

/// Returns the player who decides the current choice. The group decides for assistants and for Cthulhu's power.
fn find_deciding_player(game: &Game) -> Option<Seat> {
    let seat = match game.get_current_task() {
        Task::Share { .. } => return None,
        Task::BetweenTurns { .. } => game.get_next_seat(),
        _ => game.get_active_seat(),
    };
    game.is_player(seat).then_some(seat)
}

fn create_last_towns(sides: &[TownSide]) -> ComponentValue {
    ComponentValue::LastTowns(sides.iter().map(TownSide::get_id).collect())
}

/// Returns the result that a summary stores for `outcome`.
pub fn build_result(outcome: Outcome) -> GameResult {
    GameResult::new_cooperative(outcome == Outcome::Won, format_tag("outcome", outcome.into()))
}

/// Returns a message id, which summaries store.
pub fn format_tag(kind: &str, name: &str) -> String {
    format!("tec-{kind}-{name}")
}
