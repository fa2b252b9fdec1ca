//! Side-effect-free checks of actions and states.

use super::{
    Action, Card, Effect, Fighter, Game, Question, RuleError, Table, Task, Tile, Warrior, WarriorKind,
};
use crate::engine::{BoxValue, are_distinct};

// These bounds limit the size of an untrusted state. Legal play stays far below them.
const MAX_SPENT_ATTACKS: usize = 100;
const MAX_PLACEMENTS: usize = 3 * Table::MAX_DICE as usize;
const MAX_TASKS: usize = 50;
const MAX_VALUES: usize = 100;
const MAX_ITEMS_PER_WARRIOR: usize = 4;
const MAX_HITS: u8 = 2 * Table::MAX_DICE;

/// An upper bound on how far resolving one task grows the stack: a task for each warrior, and its subtasks.
const MAX_TASK_GROWTH: usize = Table::MAX_WARRIORS as usize + 2;

/// Returns whether `dice` holds at most `max_count` values, each from 1 to 6.
fn are_valid_dice(dice: &[u8], max_count: u8) -> bool {
    dice.len() <= max_count.into() && dice.iter().all(|die| (1..=6).contains(die))
}

fn is_valid_warrior(warrior: &Warrior) -> bool {
    are_valid_dice(&warrior.cancelled_lines, Warrior::LINE_COUNT)
        && are_distinct(&warrior.cancelled_lines)
        && are_valid_dice(warrior.die.as_slice(), 1)
        && warrior.items.len() <= MAX_ITEMS_PER_WARRIOR
}

fn is_valid_task(task: &Task) -> bool {
    match task {
        Task::ConfirmAbility { attack, .. } => attack.figure_count <= Tile::MAX_CAPACITY,
        Task::RollAttack { attack, rolled_dice } => {
            attack.figure_count <= Tile::MAX_CAPACITY && are_valid_dice(rolled_dice, 2 * MAX_HITS)
        }
        Task::CancelLines { hit_count, wounds_per_hit, .. } => {
            *hit_count <= MAX_HITS && (1..=2).contains(wounds_per_hit)
        }
        Task::ApplyEffect { effect, .. } => effect.change.is_valid(),
        _ => true,
    }
}

impl Game {
    /// Checks that the current prompt accepts `action`.
    pub(super) fn validate_availability(&self, action: &Action) -> Result<(), RuleError> {
        let is_available = match action {
            _ if self.ending.is_some() => false,
            Action::CorrectTable(_)
            | Action::SetRealDice(_)
            | Action::SetScreenRotation(_)
            | Action::SetSolo(_)
            | Action::EndGame => true,
            Action::SetValue(value) => {
                return (value.is_valid() && value.is_printed()).ok_or(RuleError::InvalidState);
            }
            _ if self.find_missing_component().is_some() => false,
            Action::PlayCard(card) => self.is_idle() && card.is_valid() && card.id.is_deck_card(),
            Action::ApplyEffect(effect) => self.is_idle() && effect.change.is_valid(),
            Action::RollDice(dice) => !dice.is_empty() && are_valid_dice(dice, self.count_pending_dice()),
            _ => match self.list_chance_outcomes() {
                Some(outcomes) => outcomes.iter().any(|(outcome, _)| outcome == action),
                None => self.list_choices().contains(action),
            },
        };
        if is_available {
            return Ok(());
        }
        // Report the specific rule that forbids `action`, if there is one.
        match *action {
            Action::Attack(attack) => self.validate_attacker(attack.attacker)?,
            Action::PlaceDice { space, .. } => {
                self.validate_space(space).and(Err(RuleError::DiceMismatch))?
            }
            Action::BuyTroglodytes { count } => self.validate_troglodyte_purchase(count)?,
            Action::BuyDemon => self.validate_demon_purchase()?,
            _ => {}
        }
        Err(RuleError::ActionUnavailable)
    }

    /// Checks that the available `action` keeps the state within the bounds of [`Self::validate_ranges`].
    pub(super) fn validate_capacity(&self, action: &Action) -> Result<(), RuleError> {
        let can_add_modifiers = |effects: &[Effect]| {
            let added_count = effects.iter().filter(|effect| effect.change.is_modifier()).count();
            self.table.modifiers.len() + added_count <= Table::MAX_MODIFIERS
        };
        let has_capacity = match (action, self.get_current_task()) {
            (
                Action::SetRealDice(_)
                | Action::SetScreenRotation(_)
                | Action::SetSolo(false)
                | Action::EndGame,
                _,
            ) => true,
            (Action::PlayCard(card), _) => {
                can_add_modifiers(&card.effects) && self.played_cards.len() < Self::MAX_PLAYED_CARDS
            }
            (Action::ApplyEffect(effect), _) => can_add_modifiers(&[*effect]),
            (Action::Attack(attack), _) => {
                self.table.spent_attacks.len() + usize::from(attack.figure_count) <= MAX_SPENT_ATTACKS
            }
            (Action::PlaceDice { .. }, _) => self.placements.len() < MAX_PLACEMENTS,
            (_, Some(&Task::ConfirmHungryTunnel { target: Fighter::Warrior(_), hit_count }))
                if hit_count > MAX_HITS =>
            {
                false
            }
            _ => self.tasks.len() + MAX_TASK_GROWTH <= MAX_TASKS,
        };
        has_capacity.ok_or(RuleError::InvalidState)
    }

    /// Checks the set-up, and that every number and length in the state is within its bounds.
    pub(super) fn validate_ranges(&self) -> Result<(), RuleError> {
        self.setup.validate_saved()?;
        let (table, scenario) = (&self.table, self.setup.scenario);
        (table.tough_count <= Table::MAX_TOUGH && table.count_all_troglodytes() <= Table::MAX_TROGLODYTES)
            .ok_or(RuleError::TooManyTroglodytes)?;
        (table.demon_wounds.len() <= scenario.get_demon_limit()).ok_or(RuleError::TooManyDemons)?;
        let is_in_range = table.warriors.iter().all(is_valid_warrior)
            && WarriorKind::ALL.into_iter().all(|kind| self.count_used_figures(kind) <= kind.count_figures())
            && table.threat <= Table::MAX_THREAT
            && are_valid_dice(&table.dice_pool, Table::MAX_DICE)
            && table.modifiers.len() <= Table::MAX_MODIFIERS
            && table.modifiers.iter().all(|modifier| modifier.change.is_valid())
            && table.spent_attacks.len() <= MAX_SPENT_ATTACKS
            && (1..=scenario.get_track_limit().unwrap_or(1)).contains(&table.track)
            && table.seal_count <= scenario.get_seal_limit()
            && self.placements.len() <= MAX_PLACEMENTS
            && self.placements.iter().all(|placement| are_valid_dice(&placement.dice, Table::MAX_DICE))
            && self.tasks.len() <= MAX_TASKS
            && self.tasks.iter().all(is_valid_task)
            && self.played_cards.len() <= Self::MAX_PLAYED_CARDS
            && self.played_cards.iter().all(|card| card.title.chars().count() <= Card::MAX_TITLE_LENGTH)
            && self.solo.as_ref().is_none_or(|solo| solo.answers.len() <= Question::ALL.len())
            && self.values.len() <= MAX_VALUES
            && self.values.iter().all(BoxValue::is_valid);
        is_in_range.ok_or(RuleError::InvalidState)
    }
}
