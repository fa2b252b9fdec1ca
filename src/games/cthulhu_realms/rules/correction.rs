//! Corrections: replacing the table, and updating the stage to match.

use super::{Action, Event, Game, Player, RuleError, Seat, Stage, Table};

impl Game {
    /// Returns the correction that adds `delta` to the sanity of `seat`, unless that would eliminate the player.
    pub fn build_sanity_correction(&self, seat: Seat, delta: i32) -> Option<Action> {
        self.table[seat].is_sane_after(delta).then_some(())?;
        self.build_count_correction(seat, |player| &mut player.sanity, delta)
    }

    /// Returns the correction that adds `delta` to the earlier wins of `seat`, unless they would be negative.
    pub fn build_win_correction(&self, seat: Seat, delta: i32) -> Option<Action> {
        self.build_count_correction(seat, |player| &mut player.win_count, delta)
    }

    fn build_count_correction(
        &self,
        seat: Seat,
        select_count: fn(&mut Player) -> &mut u32,
        delta: i32,
    ) -> Option<Action> {
        let mut table = self.table.clone();
        let count = select_count(&mut table[seat]);
        *count = count.checked_add_signed(delta)?;
        Some(Action::CorrectTable(table))
    }

    /// Checks `table`, and the state that correcting to it would produce.
    pub(super) fn validate_correction(&self, table: &Table) -> Result<(), RuleError> {
        table.validate_invariants()?;
        (table.players.len() == self.table.players.len()).ok_or(RuleError::InvalidValue)?;
        let mut candidate = self.clone();
        candidate.apply_correction(table, &mut Vec::new());
        candidate.validate_invariants()
    }

    /// Replaces the table. Any change of sanity resumes an ended game, unless only one player stays sane.
    pub(super) fn apply_correction(&mut self, table: &Table, events: &mut Vec<Event>) {
        let is_sanity_unchanged =
            table.iter_seats().all(|seat| table[seat].sanity == self.table[seat].sanity);
        let previously_sane = std::mem::replace(&mut self.table, table.clone()).list_sane_seats();
        events.push(Event::TableCorrected);
        if matches!(self.stage, Stage::ChoosingFirstPlayer | Stage::SettingUp)
            || is_sanity_unchanged && self.stage != Stage::Playing
        {
            return;
        }
        self.stage = Stage::Playing;
        self.newly_eliminated.retain(|seat| !table[*seat].is_sane());
        self.resolve_eliminations(&previously_sane, events);
        for seat in table.iter_seats() {
            if !self.table.is_neighbour(seat) {
                self.table[seat].incoming_loss = 0;
            }
        }
    }
}
