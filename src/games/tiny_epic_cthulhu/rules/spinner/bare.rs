//! Spins, draws and rolls without a guide.

use super::{action::SpinnerAction, state::Spinner};
use crate::games::tiny_epic_cthulhu::rules::{Action, Event, EventKind, Rule, RuleError, Stream};

/// Checks a spin, a draw, a roll, a change to the bag, or a chance outcome.
pub(super) fn validate_action(spinner: &Spinner, action: &SpinnerAction) -> Result<(), RuleError> {
    let bag = spinner.bag;
    match (spinner.pending.map(|(stream, _)| stream), action) {
        (Some(stream), SpinnerAction::Input(outcome)) => {
            let is_possible = match (stream, outcome) {
                (Stream::Wheel, Action::Spin(spin)) => spin.front.is_opposite(spin.tail),
                (Stream::Bag, Action::Draw(tentacle)) => bag[*tentacle] > 0,
                (Stream::Dice, Action::Die(value)) => *value <= 2,
                _ => false,
            };
            is_possible.ok_or(RuleError::UnexpectedAction)
        }
        (None, SpinnerAction::Spin | SpinnerAction::SpinEven) => Ok(()),
        (None, SpinnerAction::Draw) => (bag.count_all() > 0).ok_or(RuleError::NotInBag),
        (None, SpinnerAction::Roll { dice_count }) => {
            Spinner::DICE_COUNTS.contains(dice_count).ok_or(RuleError::DiceCount)
        }
        (None, &SpinnerAction::Return(tentacle)) => {
            (bag[tentacle] < tentacle.count_in_box()).ok_or(RuleError::TentacleCount(tentacle))
        }
        (None, &SpinnerAction::Remove(tentacle)) => (bag[tentacle] > 0).ok_or(RuleError::NotInBag),
        _ => Err(RuleError::UnexpectedAction),
    }
}

/// Applies `action`, which must pass [`validate_action`].
pub(super) fn apply_action(spinner: &mut Spinner, action: &SpinnerAction, events: &mut Vec<Event>) {
    match *action {
        SpinnerAction::Input(ref outcome) => {
            events.extend(apply_outcome(spinner, outcome));
            spinner.pending =
                spinner.pending.filter(|(_, count)| *count > 1).map(|(stream, count)| (stream, count - 1));
        }
        SpinnerAction::Spin | SpinnerAction::SpinEven => spinner.pending = Some((Stream::Wheel, 1)),
        SpinnerAction::Draw => spinner.pending = Some((Stream::Bag, 1)),
        SpinnerAction::Roll { dice_count } => {
            spinner.dice.clear();
            spinner.pending = Some((Stream::Dice, dice_count));
        }
        SpinnerAction::Return(tentacle) => spinner.bag[tentacle] += 1,
        SpinnerAction::Remove(tentacle) => spinner.bag[tentacle] -= 1,
        _ => {}
    }
}

fn apply_outcome(spinner: &mut Spinner, outcome: &Action) -> Option<Event> {
    Some(match *outcome {
        Action::Spin(spin) => {
            spinner.drawn.clear();
            spinner.dice.clear();
            Event { rule: Rule::Wheel, kind: EventKind::Spun(spin) }
        }
        Action::Draw(tentacle) => {
            let bag = spinner.bag;
            spinner.bag[tentacle] -= 1;
            spinner.drawn.push(tentacle);
            Event { rule: Rule::Draw, kind: EventKind::Drew { tentacle, bag } }
        }
        Action::Die(value) => {
            spinner.dice.push(value);
            Event { rule: Rule::Reroll, kind: EventKind::Rolled { value } }
        }
        _ => return None,
    })
}
