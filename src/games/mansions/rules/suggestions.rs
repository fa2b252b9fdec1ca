//! The suggested action at each choice, and the most likely alternatives.

use super::{Action, Game, Phase, StatusFlag, Task, TurnAction};

impl Game {
    /// Returns a valid action at a choice, and `None` at any other prompt.
    pub(super) fn compute_suggestion(&self) -> Option<Action> {
        Some(match self.task {
            _ if self.find_seat_with_blank_card().is_some() => return None,
            Task::GameOver(_) | Task::GeneratePuzzle { .. } => return None,
            Task::Roll(roll) if roll.is_pending() => return None,
            Task::Roll(roll) => {
                Action::AcceptRoll { clue_count: self.table.find_min_clues(&roll).unwrap_or(0) }
            }
            Task::GainCondition { seat, harm } => {
                // A count that reaches the limit would eliminate the investigator.
                let max_count = self.table[seat].get_limit(harm).saturating_sub(1);
                Action::KeepFaceUp { count: self.table[seat].get_track(harm).face_up.min(max_count) }
            }
            Task::SolvePuzzle(_) => {
                // A real game gives no hints.
                self.is_practice().then(|| self.find_puzzle_hint()).flatten().unwrap_or(Action::EndAttempt)
            }
            Task::Packed => Action::Unpack,
            Task::Idle if self.is_practice() => Action::AdvanceScript,
            Task::Idle if self.table.phase != Phase::Investigators => Action::AdvancePhase,
            Task::Idle if self.get_selected_investigator().can_act() => {
                Action::SpendAction(TurnAction::Other)
            }
            Task::Idle => {
                self.find_next_seat().map_or(Action::AdvancePhase, |seat| Action::SelectNext { seat })
            }
        })
    }

    /// Returns an action towards the solution.
    pub(super) fn find_puzzle_hint(&self) -> Option<Action> {
        let (attempt, puzzle) = self.get_current_attempt()?;
        let action = if attempt.moves_left == 0 {
            Action::GainPuzzleMove { costs_clue: true }
        } else {
            Action::MakePuzzleMove(puzzle.suggest_move()?)
        };
        self.validate_preconditions(&action).is_ok().then_some(action)
    }

    /// Returns the most likely alternative to spending an action in place: leaving Fire, or else ending the
    /// turn. It is `None` if the selected investigator cannot act.
    pub fn suggest_turn_alternative(&self) -> Option<Action> {
        (self.table.count_available_actions(self.selected_seat) > 0).then(|| {
            if self.get_selected_investigator().has_flag(StatusFlag::InFire) {
                Action::SpendAction(TurnAction::Move)
            } else {
                Action::EndTurn
            }
        })
    }

    /// Returns whether [`Action::AdvancePhase`] is an alternative to the suggestion: in a real game, while
    /// an investigator can still act.
    pub fn can_end_phase_early(&self) -> bool {
        !self.is_practice() && self.table.phase == Phase::Investigators && self.find_next_seat().is_some()
    }
}
