//! Rolling and rerolling the Cthulhu dice (pp. 8, 12 and 19).

use super::{banish, seal, town_action};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, DieFaces, EventKind, Game, Payment, Roll, RollPurpose, Rule, Task,
};

impl Game {
    /// Returns the event that states the result of `roll`: a banish's cost, or a sum and its target.
    pub fn describe_roll_result(&self, roll: Roll) -> EventKind {
        let sum = roll.sum_values();
        match roll.purpose {
            RollPurpose::Banish(_) => EventKind::BanishCost { cost: roll.get_highest_value() },
            RollPurpose::Seal { colour, slot } => {
                EventKind::RollSum { sum, target: self.get_seal_number(colour, slot) }
            }
            RollPurpose::Town { target } => EventKind::RollSum { sum, target },
        }
    }
}

/// Returns at least one option for a complete `roll`, with the suggestion first.
pub fn list_roll_options(game: &Game, roll: Roll) -> Vec<Action> {
    let mut options = match roll.purpose {
        RollPurpose::Banish(colour) => banish::list_banish_options(game, roll, colour),
        RollPurpose::Seal { colour, slot } => seal::list_seal_options(game, roll, colour, slot),
        RollPurpose::Town { target } if roll.sum_values() >= target => vec![Action::Pay(Payment::default())],
        RollPurpose::Town { .. } => Vec::new(),
    };
    if !game.is_player(roll.seat) {
        // After a failure an assistant rerolls every die while it may, even if no roll can succeed.
        let can_reroll = roll.reroll_count < game.count_rerolls(roll.seat);
        options.push(if can_reroll { Action::Reroll(roll.list_values()) } else { Action::Decline });
        options.truncate(1);
        return options;
    }
    let has_cost = matches!(roll.purpose, RollPurpose::Banish(_)) && roll.get_highest_value() > 0;
    let can_decline = options.is_empty() || has_cost;
    if can_decline || matches!(roll.purpose, RollPurpose::Town { .. }) {
        options.extend(list_reroll_options(game, roll));
    }
    if can_decline {
        options.push(Action::Decline);
    }
    options
}

/// Advances `roll` by `input`: the value of a die, or one of [`list_roll_options`].
pub fn resolve_roll(game: &mut Game, mut roll: Roll, input: &Action) {
    let rule = get_rule(game, roll);
    match (roll.purpose, input) {
        (_, &Action::Die(value)) => {
            roll.value_counts[usize::from(value)] += 1;
            roll.dice_left -= 1;
            game.emit_event(rule, EventKind::Rolled { value });
            if !roll.is_rolling() {
                game.emit_event(rule, game.describe_roll_result(roll));
            }
            game.push_tasks([Task::Roll(roll)]);
        }
        (_, Action::Reroll(values)) => {
            for value in values {
                roll.value_counts[usize::from(*value)] -= 1;
            }
            roll.dice_left = values.len() as u8;
            roll.reroll_count += 1;
            game.emit_event(Rule::Reroll, EventKind::Rerolled { count: roll.dice_left });
            game.push_tasks([Task::Roll(roll)]);
        }
        (RollPurpose::Banish(_), Action::Banish { space, payment }) => {
            banish::banish_shambler(game, roll.seat, game.table[roll.seat].town, *space, payment, rule);
        }
        (RollPurpose::Banish(colour), Action::Decline) => {
            let can_pay = !banish::list_banish_options(game, roll, colour).is_empty();
            game.emit_event(rule, if can_pay { EventKind::Declined } else { EventKind::CannotPay });
        }
        (RollPurpose::Seal { colour, slot }, Action::Pay(payment)) => {
            seal::seal_slot(game, colour, slot, payment, rule)
        }
        (RollPurpose::Seal { .. }, Action::Decline) => game.emit_event(rule, EventKind::NoEffect),
        (RollPurpose::Town { .. }, Action::Pay(_)) => game.turn.roll_sum = roll.sum_values(),
        (RollPurpose::Town { .. }, Action::Decline) => {
            town_action::abort_town_action(game, EventKind::NoEffect)
        }
        _ => unreachable!("a roll received an input that it does not offer"),
    }
}

fn get_rule(game: &Game, roll: Roll) -> Rule {
    match (roll.purpose, game.is_player(roll.seat)) {
        (RollPurpose::Banish(_), true) => Rule::Banish,
        (RollPurpose::Banish(_), false) => Rule::AssistantBanish,
        (RollPurpose::Seal { .. }, true) => Rule::Seal,
        (RollPurpose::Seal { .. }, false) => Rule::AssistantSeal,
        (RollPurpose::Town { .. }, _) => Rule::TownAction,
    }
}

/// A player rerolls once, up to the number on the delirium track. Dice that cannot improve are not offered.
fn list_reroll_options(game: &Game, roll: Roll) -> Vec<Action> {
    let max_count = if roll.reroll_count == 0 { game.count_rerolls(roll.seat) } else { 0 };
    let is_banish = matches!(roll.purpose, RollPurpose::Banish(_));
    let worst_value = if is_banish { 2 } else { 0 };
    // For a banish, rerolling 1s is suggested only if a cost of 1 is also unaffordable.
    let prefers_more_ones = !is_banish || !banish::can_afford_any(game, roll.seat, 1);
    let mut options = Vec::new();
    for worst_count in (0..=roll.value_counts[worst_value].min(max_count)).rev() {
        let mut one_counts: Vec<_> = (0..=roll.value_counts[1].min(max_count - worst_count)).collect();
        if prefers_more_ones {
            one_counts.reverse();
        }
        for one_count in one_counts.into_iter().filter(|one_count| worst_count + one_count > 0) {
            let mut value_counts = [0, one_count, 0];
            value_counts[worst_value] = worst_count;
            options.push(Action::Reroll(DieFaces(value_counts).to_values()));
        }
    }
    options
}
