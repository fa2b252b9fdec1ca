//! The invariants of a state.

use super::{
    Game, Harm, Investigator, Monster,
    RuleError::{self, *},
    Table, Task,
    components::{is_valid_location, is_valid_name},
    dice,
    practice::SCRIPT_LENGTH,
    puzzle::Puzzle,
    table::are_valid_notes,
};

/// An upper bound on the cards in one track, above any count that play can reach.
const MAX_TRACK_CARDS: u8 = 40;

impl Table {
    fn validate_invariants(&self) -> Result<(), RuleError> {
        (Self::PARTY_SIZE_RANGE.contains(&self.investigators.len())
            && (1..=Self::MAX_ROUND).contains(&self.round)
            && self.fire_count <= Self::MAX_FIRE
            && are_valid_notes(&self.notes)
            && self.monsters.len() <= Monster::MAX_COUNT.into()
            && self.possessions.len() <= Self::MAX_POSSESSIONS)
            .ok_or(InvalidValue)?;
        self.validate_investigators()?;
        self.validate_monsters()?;
        self.validate_possessions()
    }

    fn validate_investigators(&self) -> Result<(), RuleError> {
        for (index, investigator) in self.investigators.iter().enumerate() {
            let card = &investigator.card;
            ((card.is_complete() || card.is_blank())
                && self.investigators[..index]
                    .iter()
                    .all(|other| other.card.name != card.name && other.card.get_id() != card.get_id())
                && investigator.clue_count <= Investigator::MAX_CLUES
                && investigator.actions_left <= Investigator::MAX_ACTIONS
                && investigator.extinguish_allowance <= Self::MAX_FIRE
                && investigator.tracks.iter().all(|track| track.count_all() <= MAX_TRACK_CARDS)
                && investigator.elimination_round.is_none_or(|round| round <= self.round)
                && is_valid_location(&investigator.location))
            .ok_or(InvalidValue)?;
        }
        Ok(())
    }

    fn validate_monsters(&self) -> Result<(), RuleError> {
        for (index, monster) in self.monsters.iter().enumerate() {
            let preceding = &self.monsters[..index];
            (monster.species.is_valid()
                && monster.damage < self.compute_health(&monster.species)
                && monster.token <= Monster::MAX_COUNT
                && preceding.iter().all(|other| other.id != monster.id)
                && is_valid_location(&monster.location))
            .ok_or(InvalidValue)?;
            (monster.token == 0 || preceding.iter().all(|other| other.token != monster.token))
                .ok_or(DuplicateToken)?;
        }
        Ok(())
    }

    fn validate_possessions(&self) -> Result<(), RuleError> {
        self.possessions.iter().try_for_each(|possession| {
            (is_valid_name(&possession.name) && is_valid_location(&possession.location))
                .ok_or(InvalidValue)?;
            possession.holder.map_or(Ok(()), |seat| self.validate_in_play(seat))
        })
    }
}

impl Game {
    /// Checks that this state is possible on a physical table.
    pub(super) fn validate_invariants(&self) -> Result<(), RuleError> {
        let table = &self.table;
        table.validate_invariants()?;
        (table.get_investigator(self.selected_seat).is_some()
            && self.last_acting_seat.is_none_or(|seat| table.get_investigator(seat).is_some())
            && self.script_index.is_none_or(|index| index < SCRIPT_LENGTH)
            && (self.find_seat_with_blank_card().is_none() || self.task == Task::Idle)
            && self.puzzles.len() <= Self::MAX_PUZZLES
            && self.are_puzzle_origins_valid(matches!(self.task, Task::GeneratePuzzle { .. }))
            && self.puzzles.iter().all(Puzzle::is_valid))
        .ok_or(InvalidValue)?;
        for (seat, investigator) in table.iter_seats().filter(|(_, investigator)| investigator.is_in_play()) {
            for harm in Harm::ALL {
                let is_condition_pending = self.task == Task::GainCondition { seat, harm };
                (investigator.is_at_limit(harm) == is_condition_pending).ok_or(HarmLimitMismatch)?;
            }
        }
        match &self.task {
            Task::GameOver(_) => return Ok(()),
            Task::Idle | Task::Packed => {}
            Task::GainCondition { seat, .. } => table.validate_in_play(*seat)?,
            Task::Roll(roll) => {
                table.validate_test(roll.seat, roll.test)?;
                let pool_size = roll.dice.count_all().saturating_add(roll.pending_count);
                ((1..=dice::MAX_POOL_SIZE).contains(&pool_size)
                    && roll.opponent_result.is_none_or(|result| result <= dice::MAX_POOL_SIZE))
                .ok_or(InvalidValue)?;
            }
            Task::GeneratePuzzle { size, attempt, seed_bytes, .. } => {
                table.validate_in_play(attempt.seat)?;
                (*size < Puzzle::SIZE_COUNT
                    && seed_bytes.len() < size_of::<u32>()
                    && self.puzzles.len() < Self::MAX_PUZZLES)
                    .ok_or(InvalidValue)?;
            }
            Task::SolvePuzzle(attempt) => {
                table.validate_in_play(attempt.seat)?;
                self.get_current_attempt().ok_or(InvalidValue)?;
            }
        }
        table.validate_in_play(self.selected_seat)
    }
}
