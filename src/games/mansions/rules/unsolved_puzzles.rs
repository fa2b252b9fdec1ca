//! Resuming and removing unsolved puzzles, each with its origin.

use super::{Action, Game, PuzzleOrigin, Skill};

impl Game {
    /// Returns the origin of the puzzle at `index`, or `None` if format version 1 generated it and no attempt
    /// has named its skill since.
    pub fn get_puzzle_origin(&self, index: u8) -> Option<PuzzleOrigin> {
        *self.puzzle_origins.get(usize::from(index))?
    }

    /// Returns the action that resumes the puzzle at `index` with its own skill, if that is known.
    pub fn create_resume_action(&self, index: u8) -> Option<Action> {
        Some(Action::ResumePuzzle { index, skill: self.get_puzzle_origin(index)?.skill })
    }

    /// Sets the skill of the puzzle at `index`. If it has no origin, this attempt by `seat` becomes it.
    pub(super) fn set_puzzle_skill(&mut self, index: u8, seat: u8, skill: Skill) {
        let is_free = |number: &u8| self.puzzle_origins.iter().flatten().all(|other| other.number != *number);
        let number = (1..=u8::MAX).find(is_free).unwrap_or(u8::MAX);
        let index = usize::from(index);
        self.puzzle_origins.resize(self.puzzle_origins.len().max(index + 1), None);
        let origin = PuzzleOrigin { number, skill, seat, round: self.table.round };
        self.puzzle_origins[index].get_or_insert(origin).skill = skill;
    }

    pub(super) fn remove_puzzle(&mut self, index: usize) {
        self.puzzles.remove(index);
        if index < self.puzzle_origins.len() {
            self.puzzle_origins.remove(index);
        }
    }

    /// Returns whether each origin has a puzzle, or one that is being generated, and a valid seat.
    pub(super) fn are_puzzle_origins_valid(&self, is_generating: bool) -> bool {
        let mut origins = self.puzzle_origins.iter().flatten();
        self.puzzle_origins.len() <= self.puzzles.len() + usize::from(is_generating)
            && origins.all(|origin| self.table.get_investigator(origin.seat).is_some())
    }
}
