//! A skill test with no game: the pool size, the difficulty and the Clues are entered directly.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Dice, Event, EventKind, Goal, Investigator, RollAdvice, RuleError, dice};
use crate::engine::{GameMetadata, GameRules, Prompt};

/// The values that the player enters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoneParameters {
    /// The skill with all its modifiers.
    pub pool_size: u8,
    pub difficulty: u8,
    /// The Clues in hand.
    pub clue_count: u8,
}

impl LoneParameters {
    fn is_valid(self) -> bool {
        (1..=dice::MAX_POOL_SIZE).contains(&self.pool_size)
            && Goal::COUNT_RANGE.contains(&self.difficulty)
            && self.clue_count <= Investigator::MAX_CLUES
    }

    /// Returns the probability of passing with at most 0, 1, 2… Clues, up to the last Clue that raises it.
    pub fn list_probabilities(self) -> Vec<f64> {
        let max_clues =
            if self.difficulty > self.pool_size { 0 } else { self.clue_count.min(self.difficulty) };
        let compute_with_clues = |count| dice::compute_probability(self.pool_size, self.difficulty, count);
        (0..=max_clues).map(compute_with_clues).collect()
    }
}

/// An input of [`LoneTest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LoneAction {
    /// Replaces the parameters. Another pool size discards the roll.
    SetParameters(LoneParameters),
    /// Discards the roll and starts another.
    Roll,
    /// The chance outcome of the pending dice.
    RecordRoll(Dice),
    /// Rolls these dice again.
    Reroll(Dice),
    /// Converts these dice into successes for a card's effect.
    ConvertDice(Dice),
    /// Converts `clue_count` investigation results into successes, for one Clue each.
    SpendClues { clue_count: u8 },
    /// Switches between physical and seeded dice.
    SetPhysicalDice { is_enabled: bool },
}

/// A series of skill tests that share only the Clues in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoneTest {
    pub parameters: LoneParameters,
    /// The dice rolled so far in the latest test.
    pub dice: Dice,
    /// The number of dice still to roll.
    pub pending_count: u8,
    /// Whether the player rolls the dice and enters the results.
    pub uses_physical_dice: bool,
    /// The number of tests started.
    pub test_count: u32,
}

impl Default for LoneTest {
    fn default() -> Self {
        Self {
            parameters: LoneParameters { pool_size: 4, difficulty: 2, clue_count: 0 },
            dice: Dice::default(),
            pending_count: 0,
            uses_physical_dice: false,
            test_count: 0,
        }
    }
}

impl LoneTest {
    /// Returns whether Clues can make the roll pass, or `None` unless every die has a result.
    pub fn compute_advice(&self) -> Option<RollAdvice> {
        let LoneParameters { pool_size, difficulty, clue_count } = self.parameters;
        (self.dice.count_all() == pool_size).then(|| self.dice.compute_advice(difficulty, clue_count))
    }

    /// Returns the maximum number of Clues that may be spent on the roll.
    pub fn count_spendable_clues(&self) -> u8 {
        self.parameters.clue_count.min(self.dice.investigations)
    }
}

impl GameRules for LoneTest {
    const ID: &'static str = "mansions-test";

    type Action = LoneAction;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ();
    type ComponentKey = ();

    fn current_prompt(&self) -> Prompt<LoneAction, ()> {
        match self.pending_count {
            0 => Prompt::Choice { player: None },
            count => dice::create_roll_prompt(count, self.uses_physical_dice, LoneAction::RecordRoll),
        }
    }

    fn legal_actions(&self) -> Vec<LoneAction> {
        let mut actions = vec![LoneAction::Roll, LoneAction::Reroll(self.dice)];
        actions.extend(
            (1..=self.count_spendable_clues()).map(|clue_count| LoneAction::SpendClues { clue_count }),
        );
        actions.retain(|action| self.validate_action(action).is_ok());
        actions
    }

    /// Suggests the fewest Clues that turn a failure into a pass, and otherwise the next roll.
    fn suggest_action(&self) -> Option<LoneAction> {
        (self.pending_count == 0).then(|| match self.compute_advice() {
            Some(RollAdvice::Passes { clue_count: clue_count @ 1.., .. }) => {
                LoneAction::SpendClues { clue_count }
            }
            _ => LoneAction::Roll,
        })
    }

    fn validate_action(&self, action: &LoneAction) -> Result<(), RuleError> {
        match *action {
            LoneAction::SetParameters(parameters) => parameters.is_valid().ok_or(RuleError::InvalidValue),
            LoneAction::SetPhysicalDice { .. } => Ok(()),
            LoneAction::RecordRoll(dice) if self.pending_count > 0 => {
                (dice.count_all() == self.pending_count).ok_or(RuleError::InvalidValue)
            }
            LoneAction::RecordRoll(_) => Err(RuleError::UnexpectedAction),
            _ if self.pending_count > 0 => Err(RuleError::UnexpectedAction),
            LoneAction::Roll => Ok(()),
            LoneAction::Reroll(dice) | LoneAction::ConvertDice(dice) => {
                self.dice.contains(dice).ok_or(RuleError::InvalidValue)
            }
            LoneAction::SpendClues { clue_count } => {
                (1..=self.count_spendable_clues()).contains(&clue_count).ok_or(RuleError::NoClues)
            }
        }
    }

    fn apply_action_unchecked(&mut self, action: &LoneAction, events: &mut Vec<Event>) {
        match *action {
            LoneAction::SetParameters(parameters) => {
                if parameters.pool_size != self.parameters.pool_size {
                    (self.dice, self.pending_count) = (Dice::default(), 0);
                }
                self.parameters = parameters;
            }
            LoneAction::Roll => {
                (self.dice, self.pending_count) = (Dice::default(), self.parameters.pool_size);
                self.test_count = self.test_count.saturating_add(1);
            }
            LoneAction::RecordRoll(dice) => {
                (self.dice, self.pending_count) = (self.dice + dice, 0);
                events.push(Event::without_subject(EventKind::Rolled, <[u8; 3]>::from(dice)));
            }
            LoneAction::Reroll(dice) => {
                (self.dice, self.pending_count) = (self.dice - dice, dice.count_all());
                events.push(Event::without_subject(EventKind::Rerolled, [dice.count_all()]));
            }
            LoneAction::ConvertDice(dice) => {
                self.dice = self.dice.convert_dice(dice);
                events.push(Event::without_subject(EventKind::Converted, [dice.count_all()]));
            }
            LoneAction::SpendClues { clue_count } => {
                self.dice = self.dice.convert_dice(Dice { investigations: clue_count, ..Dice::default() });
                self.parameters.clue_count -= clue_count;
                events.push(Event::without_subject(EventKind::SpentClues, [clue_count]));
            }
            LoneAction::SetPhysicalDice { is_enabled } => self.uses_physical_dice = is_enabled,
        }
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        let die_count = self.dice.count_all().saturating_add(self.pending_count);
        (self.parameters.is_valid() && [0, self.parameters.pool_size].contains(&die_count))
            .ok_or(RuleError::InvalidValue)
    }

    fn build_metadata(&self) -> GameMetadata {
        GameMetadata {
            turn_count: self.test_count,
            tags: vec!["mom-lone-test".to_owned()],
            ..GameMetadata::default()
        }
    }

    fn is_correction(action: &LoneAction) -> bool {
        matches!(action, LoneAction::SetParameters(_))
    }

    fn merge_actions(earlier: &LoneAction, later: &LoneAction) -> Option<LoneAction> {
        (Self::is_correction(earlier) && Self::is_correction(later)).then(|| later.clone())
    }

    fn create_initial_state(&self) -> Self {
        Self { parameters: self.parameters, uses_physical_dice: self.uses_physical_dice, ..Self::default() }
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.kind.get_topic()
    }
}
