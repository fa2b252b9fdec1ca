//! The invariants of a table and of a game.

use super::{Game, Location, Mark, Player, RuleError, Stage, Table, set_up};
use crate::engine::{are_distinct, get_player_identities};

impl Table {
    /// Checks the invariants that do not depend on the stage.
    pub(super) fn validate_invariants(&self) -> Result<(), RuleError> {
        set_up::PLAYER_COUNTS
            .map(usize::from)
            .contains(&self.players.len())
            .ok_or(RuleError::InvalidValue)?;
        self.iter_seats().contains(&self.active_seat).ok_or(RuleError::InvalidValue)?;
        self.players.iter().any(Player::is_sane).ok_or(RuleError::NobodySane)?;
        let is_count_valid = |mark: &Mark| self.mark_counts[*mark as usize] <= mark.get_max_count();
        Mark::ALL.iter().all(is_count_valid).ok_or(RuleError::InvalidValue)?;
        are_distinct(&get_player_identities(&self.list_names())).ok_or(RuleError::InvalidNames)?;
        for player in &self.players {
            (player.name.chars().count() <= Player::MAX_NAME_LENGTH).ok_or(RuleError::InvalidNames)?;
            (player.locations.len() <= Player::MAX_LOCATIONS).ok_or(RuleError::TooManyLocations)?;
            player.locations.iter().all(Location::is_valid).ok_or(RuleError::InvalidValue)?;
        }
        Ok(())
    }
}

impl Game {
    /// Checks the table, and that the stage and `newly_eliminated` are consistent with it.
    pub(super) fn validate_invariants(&self) -> Result<(), RuleError> {
        let table = &self.table;
        table.validate_invariants()?;
        let sane_seats = table.list_sane_seats();
        let is_stage_valid = match self.stage {
            Stage::ChoosingFirstPlayer | Stage::SettingUp => sane_seats.len() == table.players.len(),
            Stage::DrawingHand | Stage::Playing => {
                sane_seats.len() > 1 && table.is_sane_seat(table.active_seat)
            }
            Stage::CountingCards => table.list_leaders().len() > 1,
            Stage::Over(outcome) => outcome.get_winner().is_none_or(|seat| table.is_sane_seat(seat)),
        };
        let is_eliminated = |seat| table.iter_seats().contains(seat) && !table.is_sane_seat(*seat);
        let are_eliminations_valid = self.newly_eliminated.len() < table.players.len()
            && self.newly_eliminated.iter().all(is_eliminated);
        (is_stage_valid && are_eliminations_valid).ok_or(RuleError::InvalidValue)
    }
}
