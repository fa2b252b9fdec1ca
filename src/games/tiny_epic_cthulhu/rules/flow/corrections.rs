//! Actions that are valid at any prompt: corrections, component values and preferences.

use std::rc::Rc;

use crate::{
    engine::BoxValue,
    games::tiny_epic_cthulhu::rules::{
        Action, ComponentValue, Components, Correction, EventKind, Game, Rule, RuleError, Table, Task,
        TownSide, Turn, TurnPosition,
    },
};

impl Game {
    /// Returns whether the players can correct the table: set-up has placed every piece and no value is missing.
    pub fn can_correct_table(&self) -> bool {
        self.find_missing_value().is_none()
            && (!self.is_setting_up() || matches!(self.get_current_task(), Task::BetweenTurns { .. }))
    }

    /// Returns the correction to `table` and `position`, with the bag and the deck derived from the other locations.
    pub fn build_correction(
        &self,
        mut table: Table,
        lost_page_count: u32,
        position: TurnPosition,
    ) -> Correction {
        table.recompute_bag_and_deck(lost_page_count);
        Correction { table, position: (position != self.get_turn_position()).then_some(position) }
    }
}

/// Returns whether `action` is one of those that this module handles.
pub(super) fn is_always_available(action: &Action) -> bool {
    matches!(
        action,
        Action::EnterValue(_)
            | Action::EnterValues { .. }
            | Action::SetPhoneMats(_)
            | Action::SetAutomatic { .. }
            | Action::SetTowns(_)
            | Action::SetFacing(_)
            | Action::SetPhysical { .. }
            | Action::Correct(_)
    )
}

/// Checks that `action` leaves a valid state, by applying it to a copy of `game`.
pub(super) fn validate_action(game: &Game, action: &Action) -> Result<(), RuleError> {
    let mut candidate = game.clone();
    apply_action(&mut candidate, action)?;
    candidate.validate_invariants()
}

/// Applies `action`. On an error, `game` may be partly changed.
pub(super) fn apply_action(game: &mut Game, action: &Action) -> Result<(), RuleError> {
    match action {
        Action::SetPhysical { stream, is_physical } => {
            game.physical_streams[*stream as usize] = *is_physical;
            Ok(())
        }
        Action::SetPhoneMats(has_phone_mats) => {
            game.has_phone_mats = *has_phone_mats;
            Ok(())
        }
        Action::SetAutomatic { kind, is_automatic } => {
            game.automatic_choices.retain(|other| other != kind);
            game.automatic_choices.extend(is_automatic.then_some(*kind));
            Ok(())
        }
        Action::EnterValues { values, towns } => {
            let set_towns = (!towns.is_empty()).then(|| Action::SetTowns(towns.clone()));
            let mut actions = values.iter().cloned().map(Action::EnterValue).chain(set_towns);
            actions.try_for_each(|action| update_components(Rc::make_mut(&mut game.components), &action))
        }
        Action::Correct(correction) => apply_correction(game, correction),
        _ => update_components(Rc::make_mut(&mut game.components), action),
    }
}

/// Applies an `EnterValue`, `SetTowns` or `SetFacing`. On an error, `components` may be partly changed.
pub fn update_components(components: &mut Components, action: &Action) -> Result<(), RuleError> {
    match action {
        Action::EnterValue(ComponentValue::Town(side)) => {
            let is_same_side = |existing: &TownSide| existing.get_id() == side.get_id();
            components.towns.iter().any(is_same_side).ok_or(RuleError::InvalidValue)?;
            components
                .towns
                .iter_mut()
                .filter(|existing| is_same_side(existing))
                .for_each(|existing| existing.clone_from(side));
        }
        Action::EnterValue(value) if value.is_printed() && !matches!(value, ComponentValue::Page(_)) => {
            components.values.insert(value.clone());
        }
        Action::SetTowns(sides) if !sides.is_empty() => components.towns.clone_from(sides),
        Action::SetFacing(edge) => components.facing = Some(*edge),
        _ => return Err(RuleError::UnexpectedAction),
    }
    components.is_valid().ok_or(RuleError::InvalidValue)
}

fn apply_correction(game: &mut Game, correction: &Correction) -> Result<(), RuleError> {
    for page in correction.table.towns.iter().filter_map(|town| town.page.get_open_page()) {
        if !game.revealed_pages.contains(&page) {
            Rc::make_mut(&mut game.revealed_pages).push(page);
        }
    }
    game.table.clone_from(&correction.table);
    game.emit_event(Rule::Correction, EventKind::Corrected);
    match correction.position {
        Some(position) => resume_at(game, position),
        None if game.get_current_task() == Task::Join => resume_at(game, game.get_turn_position()),
        None => Ok(()),
    }
}

/// Replaces the task stack, so that play resumes at the given position.
fn resume_at(
    game: &mut Game,
    TurnPosition { round_index, actions_left }: TurnPosition,
) -> Result<(), RuleError> {
    let seat =
        *game.setup.seating.get_turn_order().get(usize::from(round_index)).ok_or(RuleError::CorruptState)?;
    let is_same_turn =
        game.tasks[0] == Task::Act && round_index == game.turn.round_index && actions_left.is_some();
    if !is_same_turn {
        game.turn = Turn { number: game.turn.number.max(1), round_index, ..Turn::default() };
    }
    match actions_left.filter(|_| game.is_player(seat)) {
        Some(actions_left) => {
            game.turn = Turn {
                actions_left,
                has_acted: actions_left < Turn::ACTION_COUNT,
                collects_left: 0,
                ..game.turn
            };
            game.tasks = vec![Task::Act];
        }
        None => game.tasks = vec![Task::BetweenTurns { round_index }],
    }
    Ok(())
}
