//! Running the steps of a town's action (p. 15).

use super::{
    banish::banish_shambler,
    movement::{can_enter_town, enter_town},
    payment::{Payer, apply_payment, list_payments},
};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, DrawTarget, EventKind, Game, Location, Payment, Piece, Roll, RollPurpose, Rule, RuleError,
    StepCount, StepLocation, Task, Tentacle, TentacleFilter, Town, TownId, TownStep, effects,
};

const RULE: Rule = Rule::TownAction;
const MAX_ROLLED_COUNT: u8 = 6;

/// Checks that the active town's action is unused, and that `payer` can pay a cost that is its first step.
pub fn validate_town_action(game: &Game, payer: Payer) -> Result<(), RuleError> {
    let town = game.get_active_town();
    (!game.turn.has_used_town(town)).ok_or(RuleError::TownUsed)?;
    match game.get_town_side(town).action.as_deref() {
        Some(&[TownStep::Spend { filter, count }, ..]) => {
            (!list_spend_options(game, payer, filter, count).is_empty()).ok_or(RuleError::CannotPay)
        }
        _ => Ok(()),
    }
}

/// Marks the active town's action as used and pushes its steps.
pub fn start_town_action(game: &mut Game) {
    let town = game.get_active_town();
    game.turn.used_towns |= 1 << town.index();
    (game.turn.target_town, game.turn.roll_sum) = (town, 0);
    let steps = game.get_town_side(town).action.clone().unwrap_or_default();
    if steps.is_empty() {
        game.emit_event(RULE, EventKind::ManualAction);
    }
    game.push_tasks(steps.into_iter().map(Task::TownStep));
}

/// Returns the options for `step`, with the suggestion first. Steps that involve no decision have none.
pub fn list_step_options(game: &Game, step: TownStep) -> Vec<Action> {
    match step {
        TownStep::Spend { filter, count } => {
            list_spend_options(game, game.get_active_seat().into(), filter, count)
        }
        TownStep::Transfer { filter: TentacleFilter::AnyMadness, count, from, .. }
            if resolve_count(game, count) > 0 =>
        {
            let source = game.table.get_pile(resolve_location(game, from));
            source
                .iter_counts()
                .filter_map(|(tentacle, _)| tentacle.to_colour())
                .map(Action::Colour)
                .collect()
        }
        TownStep::Banish => game.table[game.turn.target_town]
            .iter_shamblers()
            .map(|(space, _)| Action::Banish { space, payment: Payment::default() })
            .collect(),
        TownStep::ChooseTown => {
            let will_travel = game.tasks.contains(&Task::TownStep(TownStep::Travel));
            TownId::ALL
                .into_iter()
                .filter(|town| !will_travel || can_enter_town(game, *town))
                .map(Action::Town)
                .collect()
        }
        TownStep::Transfer { .. }
        | TownStep::Draw { .. }
        | TownStep::Roll { .. }
        | TownStep::Travel
        | TownStep::ReduceDelirium => Vec::new(),
    }
}

/// Runs `step`. `input` is one of [`list_step_options`], or `None` if there are none.
pub fn resolve_step(game: &mut Game, step: TownStep, input: Option<&Action>) {
    let (seat, town) = (game.get_active_seat(), game.turn.target_town);
    match (step, input) {
        (TownStep::Spend { .. }, Some(Action::Pay(payment))) => apply_payment(game, payment, RULE),
        (TownStep::Spend { .. }, None) => abort_town_action(game, EventKind::CannotPay),
        (TownStep::Transfer { filter, count, from, to }, None | Some(Action::Colour(_))) => {
            let count = resolve_count(game, count);
            let tentacle = match (filter, input) {
                (TentacleFilter::Only(tentacle), _) => Some(tentacle),
                (TentacleFilter::AnyMadness, Some(&Action::Colour(colour))) => Some(colour.into()),
                (TentacleFilter::AnyMadness, _) => None,
            };
            let Some(tentacle) =
                tentacle.filter(|tentacle| count > 0 && can_transfer(game, *tentacle, from, to))
            else {
                return game.emit_event(RULE, EventKind::NoEffect);
            };
            // One tentacle a task, so that each curse resolves before the next tentacle moves.
            if count > 1 {
                game.push_tasks([Task::TownStep(TownStep::Transfer {
                    filter,
                    count: StepCount::Fixed(count - 1),
                    from,
                    to,
                })]);
            }
            effects::place_tentacle(
                game,
                tentacle,
                resolve_location(game, from),
                resolve_location(game, to),
                RULE,
            );
        }
        (TownStep::Draw { count, to }, None) => {
            let target =
                if to == StepLocation::Town { DrawTarget::Town(town) } else { DrawTarget::Character(seat) };
            effects::start_draw(game, seat, target, resolve_count(game, count), RULE);
        }
        (TownStep::Roll { dice_count, target }, None) => {
            game.push_tasks([Task::Roll(Roll::new(seat, RollPurpose::Town { target }, dice_count))]);
        }
        (TownStep::Banish, Some(Action::Banish { space, payment })) => {
            banish_shambler(game, seat, town, *space, payment, RULE)
        }
        (TownStep::ChooseTown, Some(&Action::Town(chosen_town))) => game.turn.target_town = chosen_town,
        (TownStep::Travel, None) if can_enter_town(game, town) => enter_town(game, town, RULE),
        (TownStep::ReduceDelirium, None) if game.table[seat].delirium > 0 => {
            game.table[seat].delirium -= 1;
            let location = Location::Character(seat);
            game.emit_event(RULE, EventKind::MarkerMoved { piece: Piece::Delirium, location, delta: -1 });
        }
        // The town has no shambler, the town cannot be entered, or delirium is 0.
        (TownStep::Banish | TownStep::Travel | TownStep::ReduceDelirium, None) => {
            game.emit_event(RULE, EventKind::NoEffect)
        }
        _ => unreachable!("a town step received an input that it does not offer"),
    }
}

/// Removes the remaining steps of the town's action, and emits `reason`.
pub(super) fn abort_town_action(game: &mut Game, reason: EventKind) {
    game.tasks.retain(|task| !matches!(task, Task::TownStep(_)));
    game.emit_event(RULE, reason);
}

fn list_spend_options(game: &Game, payer: Payer, filter: TentacleFilter, count: u8) -> Vec<Action> {
    list_payments(game, payer, std::iter::repeat_n(filter, count.into()), RULE)
        .into_iter()
        .map(Action::Pay)
        .collect()
}

/// Returns whether `from` has `tentacle` and `to` can take it. Only a town's eldritch spaces have no curse on overflow.
fn can_transfer(game: &Game, tentacle: Tentacle, from: StepLocation, to: StepLocation) -> bool {
    let has_space = (tentacle, to) != (Tentacle::Eldritch, StepLocation::Town)
        || game.table[game.turn.target_town].tentacles[tentacle] < Town::ELDRITCH_CAPACITY;
    has_space && game.table.get_pile(resolve_location(game, from))[tentacle] > 0
}

fn resolve_location(game: &Game, location: StepLocation) -> Location {
    match location {
        StepLocation::MyMat => Location::Character(game.get_active_seat()),
        StepLocation::Town => Location::Town(game.turn.target_town),
        StepLocation::ShamblerMat => Location::ShamblerMat,
        StepLocation::Discard => Location::Discard,
        StepLocation::Bag => Location::Bag,
        StepLocation::Supply => Location::Supply,
        StepLocation::Energy => Location::OldOne,
    }
}

fn resolve_count(game: &Game, count: StepCount) -> u8 {
    match count {
        StepCount::Fixed(count) => count,
        StepCount::Rolled => game.turn.roll_sum.min(MAX_ROLLED_COUNT),
    }
}
