//! The state of a game.

use serde::{Deserialize, Serialize};

use super::{
    ComponentValue, Ending, Event, EventKind, Placement, PlayedCard, Remark, Rule, Setup, Solo, Stage, Table,
    Task,
};
use crate::engine::BoxValue;

/// The complete state of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// The choices made before the game.
    pub setup: Setup,
    /// Whether the players roll physical dice and enter the results.
    #[serde(rename = "real_dice")]
    pub has_real_dice: bool,
    /// Whether the screen rotates for the demons' stages.
    #[serde(rename = "facing")]
    pub has_screen_rotation: bool,
    /// The component values that this game uses.
    pub values: Vec<ComponentValue>,
    /// The pieces and counters.
    pub table: Table,
    /// The round number, which is 0 during set-up.
    pub round: u16,
    /// The current stage of the round.
    pub stage: Stage,
    /// True from the assignment of the last action die until a warrior acts.
    #[serde(rename = "opening")]
    pub is_initiative_open: bool,
    /// This round's dice on the Board of Destiny.
    #[serde(rename = "placed")]
    pub placements: Vec<Placement>,
    /// The stack of pending tasks. The last is the current one.
    pub tasks: Vec<Task>,
    /// `None` while the game is in progress.
    #[serde(rename = "end")]
    pub ending: Option<Ending>,
    /// The advantage and event cards played so far, in order.
    #[serde(rename = "played", default, skip_serializing_if = "Vec::is_empty")]
    pub played_cards: Vec<PlayedCard>,
    /// Whether the game asks for its demon's abilities. False in a save of format version 1.
    #[serde(rename = "abilities", default, skip_serializing_if = "std::ops::Not::not")]
    pub requires_abilities: bool,
    /// `None` if a person plays the demons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solo: Option<Solo>,
    /// The events of the action that is being applied. Empty between actions.
    #[serde(skip)]
    pub(super) event_buffer: Vec<Event>,
}

impl Game {
    /// Creates a game at set-up. Deck cards are dropped from `values`, since the action that plays one holds it.
    pub fn new(setup: Setup, mut values: Vec<ComponentValue>) -> Self {
        values.retain(|value| {
            value.is_printed() && !matches!(value, ComponentValue::Card(card) if card.id.is_deck_card())
        });
        Self {
            table: Table::new(&setup),
            setup,
            has_real_dice: false,
            has_screen_rotation: false,
            values,
            round: 0,
            stage: Stage::SetUp,
            is_initiative_open: false,
            placements: Vec::new(),
            tasks: Vec::new(),
            ending: None,
            played_cards: Vec::new(),
            requires_abilities: true,
            solo: None,
            event_buffer: Vec::new(),
        }
    }

    /// Returns the top of the task stack.
    pub fn get_current_task(&self) -> Option<&Task> {
        self.tasks.last()
    }

    /// Returns whether no task, roll or component value is pending, so that a card may be played.
    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
            && self.ending.is_none()
            && self.find_missing_component().is_none()
            && !matches!(self.stage, Stage::SetUp | Stage::ActionRoll | Stage::DestinyRoll)
    }

    /// Returns the reference entry of this game's scenario.
    pub(super) fn get_scenario_rule(&self) -> Rule {
        self.setup.scenario.into()
    }

    /// Appends an event to `event_buffer`.
    pub(super) fn emit_event(&mut self, rule: Rule, kind: EventKind) {
        self.event_buffer.push(Event { rule, kind });
    }

    /// Appends an event with no parameters to `event_buffer`.
    pub(super) fn emit_remark(&mut self, rule: Rule, remark: Remark) {
        self.emit_event(rule, EventKind::Remark(remark));
    }
}
