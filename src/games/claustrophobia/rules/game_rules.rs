//! The implementation of [`GameRules`], which dispatches to the other modules.

use super::{
    Action, ComponentKey, ComponentValue, EffectSource, Ending, Event, Game, Remark, Rule, RuleError, Side,
    Solo, Stage, Table,
};
use crate::engine::{BoxEdit, BoxProfile, GameMetadata, GameResult, GameRules, Prompt};

impl GameRules for Game {
    const ID: &'static str = "claustrophobia";

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        if let Some(ending) = self.ending {
            Prompt::GameOver(build_result(ending))
        } else if let Some(key) = self.find_missing_component() {
            Prompt::ComponentValue(key)
        } else if let Some(outcomes) = self.list_chance_outcomes() {
            let (stream, is_physical) = self.get_chance_stream();
            Prompt::Chance { stream, is_physical, outcomes }
        } else {
            Prompt::Choice { player: self.get_deciding_side().map(|side| side as u8) }
        }
    }

    /// Cards, one-off effects, settings and corrections are valid without being listed.
    fn legal_actions(&self) -> Vec<Action> {
        if matches!(self.current_prompt(), Prompt::Choice { .. }) { self.list_choices() } else { Vec::new() }
    }

    fn suggest_action(&self) -> Option<Action> {
        self.select_best_action(self.legal_actions())
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        self.validate_availability(action)?;
        if !matches!(action, Action::CorrectTable(_) | Action::SetValue(_)) {
            return self.validate_capacity(action);
        }
        let mut candidate = self.clone();
        candidate.dispatch_action(action);
        candidate.validate_ranges()?;
        candidate.run_automatic_steps();
        candidate.validate_ranges()
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        self.dispatch_action(action);
        self.run_automatic_steps();
        events.append(&mut self.event_buffer);
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.validate_ranges()?;
        // A state with a pending automatic step is not at a prompt, and may have no legal action.
        (!self.has_automatic_step()).ok_or(RuleError::InvalidState)
    }

    fn build_metadata(&self) -> GameMetadata {
        GameMetadata {
            is_practice: self.setup.is_practice,
            turn_count: self.round.into(),
            tags: [Rule::from(self.setup.scenario)]
                .into_iter()
                .chain(self.solo.is_some().then_some(Rule::Solo))
                .map(|rule| format!("cla-rule-{}", <&str>::from(rule)))
                .collect(),
            sides: Side::ALL.map(|side| format!("cla-side-{}", <&str>::from(side))).into(),
            players: Vec::new(),
            result: self.ending.map(build_result),
        }
    }

    /// The form for a component value fills the screen, so moves accumulate until it is submitted.
    fn is_settled(&self) -> bool {
        self.ending.is_some() || self.find_missing_component().is_none()
    }

    fn is_correction(action: &Action) -> bool {
        matches!(action, Action::CorrectTable(_))
    }

    fn merge_actions(earlier: &Action, later: &Action) -> Option<Action> {
        let (Action::RollDice(earlier), Action::RollDice(later)) = (earlier, later) else { return None };
        Some(Action::RollDice([&earlier[..], later].concat()))
    }

    fn extract_box_values(action: &Action) -> Vec<ComponentValue> {
        match action {
            Action::SetValue(value) => vec![value.clone()],
            Action::PlayCard(card) => vec![ComponentValue::Card(card.clone())],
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
            Action::PlayCard(card) => self.list_card_edits(card, profile, save_id),
            _ => Self::extract_box_values(action).into_iter().map(BoxEdit::Insert).collect(),
        }
    }

    fn create_initial_state(&self) -> Self {
        Self {
            has_real_dice: self.has_real_dice,
            has_screen_rotation: self.has_screen_rotation,
            requires_abilities: self.requires_abilities,
            solo: self.solo.as_ref().map(|_| Solo::default()),
            ..Self::new(self.setup.clone(), self.values.clone())
        }
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        Some(event.rule.into())
    }
}

impl Game {
    /// Returns the side that makes the current choice, or `None` during set-up, which both players confirm.
    pub fn get_deciding_side(&self) -> Option<Side> {
        match self.get_current_task() {
            Some(task) => Some(self.get_task_side(task)),
            None => (self.stage != Stage::SetUp).then(|| self.stage.get_active_side()),
        }
    }

    /// Returns the correction that makes `edit` to the table, or `None` if it changes nothing or is invalid.
    pub fn build_correction(&self, edit: impl FnOnce(&mut Table)) -> Option<Action> {
        let mut table = self.table.clone();
        edit(&mut table);
        (table != self.table)
            .then(|| Action::CorrectTable(Box::new(table)))
            .filter(|action| self.validate_action(action).is_ok())
    }

    /// Returns the legal actions. The current prompt must be a choice.
    pub(super) fn list_choices(&self) -> Vec<Action> {
        let mut actions = match (self.get_current_task(), self.stage) {
            (Some(task), _) => return self.list_task_actions(task),
            (None, Stage::PlaceDice) => return self.list_placements(),
            (None, Stage::AssignDice) => self.list_assignments(),
            (None, _) => [
                self.list_attacks(),
                self.list_purchases(),
                self.list_scenario_actions(),
                self.list_abilities(),
            ]
            .concat(),
        };
        actions.push(Action::Continue);
        actions
    }

    /// Applies the direct result of `action`, without the automatic steps that follow it.
    fn dispatch_action(&mut self, action: &Action) {
        match *action {
            Action::CorrectTable(ref table) => {
                self.table = (**table).clone();
                self.emit_remark(Rule::Corrections, Remark::TableCorrected);
            }
            Action::SetValue(ref value) => self.set_value(value.clone()),
            Action::SetRealDice(is_enabled) => self.has_real_dice = is_enabled,
            Action::SetScreenRotation(is_enabled) => self.has_screen_rotation = is_enabled,
            Action::SetSolo(is_enabled) => self.set_solo(is_enabled),
            Action::EndGame => self.end_game(self.setup.scenario.get_default_ending()),
            Action::RollDice(ref dice) => self.record_dice(dice),
            _ if !self.tasks.is_empty() => self.resolve_task(action),
            Action::AssignDie { warrior_index, die } => self.assign_die(warrior_index, die),
            Action::Bless { warrior_index, is_combat } => self.bless_warrior(warrior_index, is_combat),
            Action::UseGift(gift) => self.use_gift(gift),
            Action::Attack(attack) => self.declare_attack(attack),
            Action::PlaceDice { space, ref dice } => self.place_dice(space, dice),
            Action::BuyTroglodytes { count } => self.buy_troglodytes(count),
            Action::BuyDemon => self.buy_demon(),
            Action::LayTile(tile) => self.lay_tile(tile),
            Action::FollowTrack => self.follow_track(),
            Action::ReachGoal { warrior_index } => self.reach_goal(warrior_index),
            Action::EnterPentacleRoom { takes_seal } => self.enter_pentacle_room(takes_seal),
            Action::PlayCard(ref card) => self.play_card(card),
            Action::ApplyEffect(effect) => self.push_effects(EffectSource::OneOff, &[effect]),
            Action::Continue => self.complete_stage(),
            Action::ReportHits { .. }
            | Action::ChooseLine { .. }
            | Action::Confirm(_)
            | Action::KillTroglodytes { .. }
            | Action::ChooseFighter(_)
            | Action::AnswerQuestion(_)
            | Action::RedirectHits { .. }
            | Action::FreePossessed(_) => unreachable!("{action:?} is valid only with a pending task"),
        }
    }
}

fn build_result(ending: Ending) -> GameResult {
    GameResult {
        winner: ending.get_winner().map(|side| side as u8),
        cause: format!("cla-end-{}", <&str>::from(ending)),
    }
}
