//! The rules that are specific to a summoning-only game, where the physical board is authoritative.
//!
//! The state tracks the gates and the shoggoths. It ignores the investigators' locations and sanity, and has no
//! player deck. Each cultist count is an upper bound, because the players remove cultists without reporting it,
//! so the rules ask for a count only where that bound allows a ritual.

use super::{
    Action, BoardReport, Event, Game, Gate, Investigator, Location, LocationQuery, LoggedMove,
    MAX_CULTISTS_PER_LOCATION, Outcome, RuleError, Task, Town, sanity::PARANOIA_CULTIST_COUNT,
};

/// The losses that depend on pieces that only the players can count.
pub const REPORTED_LOSSES: [Outcome; 3] = [Outcome::NoCards, Outcome::NoCultists, Outcome::Madness];

impl Game {
    /// Checks whether the players may make `report` now.
    pub fn validate_report(&self, report: BoardReport) -> Result<(), RuleError> {
        (self.setup.is_summoning_only && self.can_interrupt()).ok_or(RuleError::UnexpectedAction)?;
        let table = &self.table;
        let is_active = |investigator| table.get_active_player().investigator == investigator;
        match report {
            BoardReport::RollSanity => (table.warded_turn_count == 0).ok_or(RuleError::RollPrevented),
            BoardReport::RollForHunter => {
                is_active(Investigator::Hunter).ok_or(RuleError::AbilityUnavailable)
            }
            BoardReport::SealGate(town) => (table.get_gate(town) == Gate::Open).ok_or(RuleError::NoOpenGate),
            BoardReport::DefeatShoggoth(location) => {
                table.shoggoths.contains(&location).ok_or(RuleError::NoTarget)
            }
            BoardReport::MoveCultist => {
                is_active(Investigator::Occultist).ok_or(RuleError::AbilityUnavailable)
            }
            BoardReport::MoveShoggoth => (is_active(Investigator::Occultist) && !table.shoggoths.is_empty())
                .ok_or(RuleError::AbilityUnavailable),
            BoardReport::TriggerRitual => Ok(()),
            BoardReport::Lose(outcome) => {
                REPORTED_LOSSES.contains(&outcome).ok_or(RuleError::UnexpectedAction)
            }
        }
    }

    /// Returns the legal reports that depend on the active investigator's ability.
    pub fn list_ability_reports(&self) -> Vec<BoardReport> {
        let mut reports =
            vec![BoardReport::MoveCultist, BoardReport::MoveShoggoth, BoardReport::RollForHunter];
        reports.retain(|report| self.validate_report(*report).is_ok());
        reports
    }

    /// Returns the legal reports of the players' own moves. A ritual or a loss is valid without being listed.
    pub(super) fn list_reports(&self) -> Vec<BoardReport> {
        let mut reports = vec![BoardReport::RollSanity];
        reports.extend(Town::ALL.map(BoardReport::SealGate));
        reports.extend(self.list_shoggoth_locations().into_iter().map(BoardReport::DefeatShoggoth));
        reports.retain(|report| self.validate_report(*report).is_ok());
        [reports, self.list_ability_reports()].concat()
    }

    /// Applies or schedules the effect of `report`, which must pass [`Self::validate_report`].
    pub(super) fn apply_report(&mut self, report: BoardReport, events: &mut Vec<Event>) {
        match report {
            BoardReport::RollSanity => self.tasks.push(Task::RollReported),
            BoardReport::RollForHunter => self.tasks.push(Task::RollForHunter),
            BoardReport::SealGate(town) => self.seal_gate(town, events),
            BoardReport::DefeatShoggoth(location) => self.defeat_shoggoth(location, events),
            BoardReport::MoveCultist => self.tasks.push(Task::Locate(LocationQuery::MovedCultist)),
            BoardReport::MoveShoggoth => self.tasks.push(Task::SelectShoggoth),
            BoardReport::TriggerRitual => self.tasks.push(Task::Locate(LocationQuery::Ritual)),
            BoardReport::Lose(outcome) => self.end_game(outcome, events),
        }
    }

    /// Applies the players' answer to `query`.
    pub(super) fn resolve_location_query(
        &mut self,
        query: LocationQuery,
        location: Location,
        events: &mut Vec<Event>,
    ) {
        let max_count = &mut self.table.cultist_counts[location as usize];
        match query {
            LocationQuery::Paranoia => self.push_tasks(&[Task::AddCultist(location); PARANOIA_CULTIST_COUNT]),
            LocationQuery::Hunter => {
                // The Hunter rolls only in a location with no cultist.
                *max_count = 0;
                self.tasks.push(Task::AddCultist(location));
            }
            LocationQuery::MovedCultist => {
                *max_count = MAX_CULTISTS_PER_LOCATION.min(*max_count + 1);
                events.push(Event::CultistArrived(location));
            }
            LocationQuery::Ritual => self.resolve_cultist_count(location, MAX_CULTISTS_PER_LOCATION),
        }
    }

    /// Returns the counts that the players choose from before a cultist is added at `location`, or none if the
    /// pending additions cannot cause a ritual there or the count is known.
    pub(super) fn list_cultist_count_options(&self, location: Location) -> Vec<Action> {
        let pending_count = self.tasks.iter().filter(|task| **task == Task::AddCultist(location)).count();
        let is_ritual_possible = self.setup.is_summoning_only
            && usize::from(self.table.count_cultists_at(location)) + pending_count
                > MAX_CULTISTS_PER_LOCATION.into()
            && !self.counted_locations.contains(&location)
            && !self.is_protected_by_elder_sign(location);
        (0..=MAX_CULTISTS_PER_LOCATION).filter(|_| is_ritual_possible).map(Action::CountCultists).collect()
    }

    /// Records that `location` has exactly `count` cultists, and schedules adding one there.
    pub(super) fn resolve_cultist_count(&mut self, location: Location, count: u8) {
        self.table.cultist_counts[location as usize] = count;
        self.counted_locations.push(location);
        self.tasks.push(Task::AddCultist(location));
    }

    /// Logs `logged_move` in a summoning-only game. In a tracked game, the table already shows it.
    pub(super) fn log_untracked_move(&mut self, logged_move: LoggedMove) {
        if self.setup.is_summoning_only {
            self.log_move(logged_move);
        }
    }
}
