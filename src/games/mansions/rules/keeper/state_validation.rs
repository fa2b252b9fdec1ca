//! The invariants of a state. Names from the package are not checked, since every lookup of one may fail.

use super::{action::KeeperError, dialog::Dialog, state::Keeper, variables::Variables};
use crate::{
    engine::{GameRules, are_distinct},
    games::mansions::rules::{Monster, RuleError::InvalidValue, puzzle::Puzzle},
};

/// An upper bound on the actions of one event's effects, above any that play can queue.
pub(super) const MAX_PENDING_ACTIONS: usize = 256;

impl Keeper {
    pub(super) fn validate_invariants(&self) -> Result<(), KeeperError> {
        self.game.validate_state()?;
        let mut seats: Vec<u8> = self.quest.selections.values().flatten().copied().collect();
        seats.extend(
            self.pending_actions
                .iter()
                .map(|(seat, _)| *seat)
                .chain(self.test_result.map(|result| result.seat)),
        );
        match &self.dialog {
            Some(Dialog::Event(dialog)) => {
                seats.extend(dialog.selected_seats.iter().chain(&dialog.random_seat))
            }
            Some(Dialog::Encounter(dialog)) => seats.extend(&dialog.waiting_seats),
            _ => {}
        }
        let monster_ids: Vec<_> = self.quest.monsters.iter().map(|monster| monster.id).collect();
        let is_valid = self.game.script_index.is_none()
            && seats.iter().all(|seat| self.game.table.get_investigator(*seat).is_some())
            && monster_ids.len() <= Monster::MAX_COUNT.into()
            && are_distinct(&monster_ids)
            && self.variables.seed_bytes.len() <= Variables::SEED_LENGTH
            && self.pack_ids.len() <= Self::MAX_PACK_COUNT
            && self.pending_actions.len() <= MAX_PENDING_ACTIONS
            && self.quest.puzzles.values().all(Puzzle::is_valid);
        Ok(is_valid.ok_or(InvalidValue)?)
    }
}
