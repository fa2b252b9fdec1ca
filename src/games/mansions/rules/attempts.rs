//! Puzzle attempts: as many moves as the skill, and one more for each Clue spent.

use super::{Attempt, Event, EventKind, Game, Skill, Task, puzzle::Puzzle};

impl Game {
    /// Returns the attempt in progress and its puzzle.
    pub fn get_current_attempt(&self) -> Option<(Attempt, &Puzzle)> {
        let Task::SolvePuzzle(attempt) = self.task else { return None };
        Some((attempt, self.puzzles.get(usize::from(attempt.puzzle_index))?))
    }

    /// Returns whether ending the attempt now would lose moves at an unsolved puzzle of a real game.
    pub fn would_forfeit_puzzle_moves(&self) -> bool {
        !self.is_practice()
            && self
                .get_current_attempt()
                .is_some_and(|(attempt, puzzle)| attempt.moves_left > 0 && !puzzle.is_solved())
    }

    pub(super) fn create_attempt(&self, seat: u8, puzzle_index: u8, skill: Skill) -> Attempt {
        Attempt { puzzle_index, seat, moves_left: self.table[seat].get_skill(skill) }
    }

    pub(super) fn start_attempt(&mut self, attempt: Attempt, events: &mut Vec<Event>) {
        events.push(self.table[attempt.seat].create_event(EventKind::AttemptStarted, [attempt.moves_left]));
        self.task = Task::SolvePuzzle(attempt);
    }

    /// Appends `byte` to the little-endian seed. The fourth byte generates the puzzle and starts the attempt.
    pub(super) fn add_seed_byte(&mut self, byte: u8, events: &mut Vec<Event>) {
        let Task::GeneratePuzzle { kind, size, attempt, seed_bytes } = &mut self.task else {
            unreachable!("a seed byte requires the task GeneratePuzzle")
        };
        seed_bytes.push(byte);
        if let Some(bytes) = seed_bytes.as_array() {
            let attempt = Attempt { puzzle_index: self.puzzles.len() as u8, ..*attempt };
            self.puzzles.push(Puzzle::generate(*kind, *size, u32::from_le_bytes(*bytes), self.lock_layouts));
            self.start_attempt(attempt, events);
        }
    }

    pub(super) fn make_puzzle_move(&mut self, attempt: Attempt, puzzle_move: &[u8], events: &mut Vec<Event>) {
        let puzzle = &mut self.puzzles[usize::from(attempt.puzzle_index)];
        let investigator = &self.table[attempt.seat];
        puzzle.apply_move(puzzle_move);
        events.push(match puzzle {
            Puzzle::Code(code) => {
                let score = code.score_guess(puzzle_move);
                investigator.create_event(EventKind::Guessed, [score.exact_count, score.misplaced_count])
            }
            Puzzle::Picture(_) => investigator.create_event(EventKind::Swapped, []),
            Puzzle::Lock(_) => investigator.create_event(EventKind::Slid, []),
            Puzzle::Tower(_) => investigator.create_event(EventKind::Stacked, []),
        });
        if puzzle.is_solved() {
            events.push(investigator.create_event(EventKind::Solved, []));
        }
        self.task = Task::SolvePuzzle(Attempt { moves_left: attempt.moves_left - 1, ..attempt });
    }

    pub(super) fn gain_puzzle_move(&mut self, attempt: Attempt, costs_clue: bool, events: &mut Vec<Event>) {
        self.table.spend_clues(attempt.seat, costs_clue.into(), events);
        self.task =
            Task::SolvePuzzle(Attempt { moves_left: attempt.moves_left.saturating_add(1), ..attempt });
    }

    /// Removes a solved puzzle, and keeps an unsolved one for a later attempt.
    pub(super) fn end_attempt(&mut self, attempt: Attempt, events: &mut Vec<Event>) {
        let index = usize::from(attempt.puzzle_index);
        if self.puzzles[index].is_solved() {
            self.remove_puzzle(index);
        } else {
            events.push(Event::without_subject(EventKind::PuzzleSuspended, []));
        }
        self.task = Task::Idle;
    }
}
