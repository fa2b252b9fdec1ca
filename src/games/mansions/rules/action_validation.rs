//! The preconditions of each action.

use super::{
    Action, Attempt, Game, Goal, Investigator, Monster, Phase, Roll,
    RuleError::{self, *},
    SkillTest, StatusFlag, Table, Task, TurnAction,
    components::{is_valid_location, is_valid_name},
    puzzle::Puzzle,
    table::are_valid_notes,
};
use crate::engine::BoxValue;

impl Game {
    /// Checks that `action` is allowed and would leave a valid state.
    pub(super) fn validate_preconditions(&self, action: &Action) -> Result<(), RuleError> {
        match (action, &self.task) {
            (_, Task::GameOver(_)) => Err(UnexpectedAction),
            (Action::SetComponentValue(value), _) => {
                (value.is_valid() && value.is_printed()).ok_or(InvalidValue)?;
                self.validate_correction(action)
            }
            _ if self.find_seat_with_blank_card().is_some() => Err(UnexpectedAction),
            (Action::CorrectTable(table), _) => {
                (table.investigators.len() == self.table.investigators.len()).ok_or(InvalidValue)?;
                self.validate_correction(action)
            }
            (Action::SetPhysicalDice { .. }, _)
            | (Action::AddSeedByte { .. }, Task::GeneratePuzzle { .. })
            | (Action::Unpack, Task::Packed) => Ok(()),
            (&Action::KeepFaceUp { count }, &Task::GainCondition { seat, harm }) => {
                (count <= self.table[seat].get_track(harm).face_up).ok_or(NoCard)
            }
            (Action::Pack { locations, notes }, Task::Idle | Task::Packed) => (locations.len()
                == self.table.list_packing_items().len()
                && locations.iter().all(|location| is_valid_location(location))
                && are_valid_notes(notes))
            .ok_or(InvalidValue),
            (_, Task::Idle) => self.validate_idle_action(self.selected_seat, action),
            (_, Task::Roll(roll)) => self.validate_roll_action(roll, action),
            (_, &Task::SolvePuzzle(attempt)) => self.validate_puzzle_action(attempt, action),
            _ => Err(UnexpectedAction),
        }
    }

    /// Validates the state that `correction` would produce.
    fn validate_correction(&self, correction: &Action) -> Result<(), RuleError> {
        let mut candidate = self.clone();
        candidate.dispatch_action(correction, &mut Vec::new());
        candidate.validate_invariants()
    }

    /// Validates `action` as if no task were pending and `seat` were selected.
    pub(super) fn validate_idle_action(&self, seat: u8, action: &Action) -> Result<(), RuleError> {
        let (table, investigator) = (&self.table, &self.table[seat]);
        let is_in_fire = investigator.has_flag(StatusFlag::InFire);
        let validate_possession_index =
            |index: u8| (usize::from(index) < table.possessions.len()).ok_or(InvalidValue);
        match *action {
            Action::Select { seat } | Action::SelectNext { seat } => table.validate_in_play(seat),
            Action::SpendAction(TurnAction::MoveIntoFire) if !table.has_fire() => Err(NoFire),
            Action::SpendAction(TurnAction::SetFireHere) if is_in_fire => Err(AlreadyOnFire),
            Action::SpendAction(_) | Action::EndTurn => table.validate_can_act(seat),
            Action::AdvanceScript => self.is_practice().ok_or(UnexpectedAction),
            Action::Suffer { count, .. } => Goal::COUNT_RANGE.contains(&count).ok_or(InvalidValue),
            Action::Flip { harm, is_face_up } => {
                (investigator.get_track(harm).count_side(!is_face_up) > 0).ok_or(NoCard)
            }
            Action::Heal { harm, is_face_up } => {
                (investigator.get_track(harm).count_side(is_face_up) > 0).ok_or(NoCard)
            }
            Action::AdjustClues { delta } => {
                let clue_count = investigator.clue_count.checked_add_signed(delta).ok_or(NoClues)?;
                (clue_count <= Investigator::MAX_CLUES).ok_or(CapacityExceeded)
            }
            Action::ToggleFlag(StatusFlag::InFire) => (is_in_fire || table.has_fire()).ok_or(NoFire),
            Action::EnterFire => table.has_fire().ok_or(NoFire),
            Action::GainPossession { ref name } => {
                (table.possessions.len() < Table::MAX_POSSESSIONS).ok_or(CapacityExceeded)?;
                is_valid_name(name).ok_or(InvalidValue)
            }
            Action::TransferPossession { index, holder } => {
                validate_possession_index(index)?;
                holder.map_or(Ok(()), |holder| table.validate_in_play(holder))
            }
            Action::DiscardPossession { index } => validate_possession_index(index),
            Action::StartTest(test) => {
                table.validate_test(seat, test)?;
                (test.goal != Goal::Extinguish || table.has_fire()).ok_or(NoFire)?;
                if test.goal.costs_action() { table.validate_can_act(seat) } else { Ok(()) }
            }
            Action::Spawn(ref species) => {
                (table.monsters.len() < Monster::MAX_COUNT.into()).ok_or(CapacityExceeded)?;
                species.is_valid().ok_or(InvalidValue)
            }
            Action::DamageMonster { index, damage } => {
                (table.get_monster(index).is_some() && damage > 0).ok_or(InvalidValue)
            }
            Action::SetMonsterInFire { index, is_in_fire } => {
                table.get_monster(index).ok_or(InvalidValue)?;
                (!is_in_fire || table.has_fire()).ok_or(NoFire)
            }
            Action::StartPuzzle { size, .. } => {
                (size < Puzzle::SIZE_COUNT).ok_or(InvalidValue)?;
                (self.puzzles.len() < Self::MAX_PUZZLES).ok_or(CapacityExceeded)
            }
            Action::ResumePuzzle { index, .. } | Action::DiscardPuzzle { index } => {
                (usize::from(index) < self.puzzles.len()).ok_or(InvalidValue)
            }
            Action::AdvancePhase | Action::EndGame { .. } | Action::ToggleFlag(_) | Action::AddFire => Ok(()),
            _ => Err(UnexpectedAction),
        }
    }

    fn validate_roll_action(&self, roll: &Roll, action: &Action) -> Result<(), RuleError> {
        match *action {
            Action::RecordRoll(dice) if roll.is_pending() => {
                (dice.count_all() == roll.pending_count).ok_or(InvalidValue)
            }
            _ if roll.is_pending() => Err(UnexpectedAction),
            Action::Reroll(dice) | Action::ConvertDice(dice) if roll.can_change_dice() => {
                roll.dice.contains(dice).ok_or(InvalidValue)
            }
            Action::SetGoal(goal) => {
                (goal.is_set_by_effect() && roll.test.goal.is_set_by_effect()).ok_or(UnexpectedAction)?;
                self.table.validate_test(roll.seat, SkillTest { goal, ..roll.test })
            }
            Action::AcceptRoll { clue_count } => {
                (clue_count == 0 || !self.table[roll.get_roller()].is_in_darkness()).ok_or(Darkness)?;
                (clue_count <= self.table.count_spendable_clues(roll)).ok_or(NoClues)
            }
            _ => Err(UnexpectedAction),
        }
    }

    fn validate_puzzle_action(&self, attempt: Attempt, action: &Action) -> Result<(), RuleError> {
        let puzzle = &self.puzzles[usize::from(attempt.puzzle_index)];
        let investigator = &self.table[attempt.seat];
        match action {
            Action::EndAttempt => Ok(()),
            _ if puzzle.is_solved() => Err(UnexpectedAction),
            Action::MakePuzzleMove(puzzle_move) => {
                (attempt.moves_left > 0).ok_or(NoMoves)?;
                puzzle.is_legal_move(puzzle_move).ok_or(InvalidValue)
            }
            Action::GainPuzzleMove { costs_clue: true } => {
                (!investigator.is_in_darkness()).ok_or(Darkness)?;
                (investigator.clue_count > 0).ok_or(NoClues)
            }
            Action::GainPuzzleMove { costs_clue: false } => Ok(()),
            _ => Err(UnexpectedAction),
        }
    }
}

impl Table {
    /// Checks that `seat` exists and has not been eliminated.
    pub(super) fn validate_in_play(&self, seat: u8) -> Result<(), RuleError> {
        self.get_investigator(seat).ok_or(InvalidValue)?.is_in_play().ok_or(Eliminated)
    }

    fn validate_can_act(&self, seat: u8) -> Result<(), RuleError> {
        (self.phase == Phase::Investigators).ok_or(UnexpectedAction)?;
        self[seat].can_act().ok_or(NoActions)
    }

    /// Checks the modifiers, the skill and the target of `test` for the investigator at `seat`.
    pub(super) fn validate_test(&self, seat: u8, test: SkillTest) -> Result<(), RuleError> {
        self.validate_in_play(seat)?;
        let modifiers = [test.modifier, test.opponent_modifier];
        (modifiers.iter().all(|modifier| SkillTest::MODIFIER_RANGE.contains(modifier))
            && test.goal.accepts_skill(test.skill))
        .ok_or(InvalidValue)?;
        match test.goal {
            Goal::Difficulty { count } | Goal::Negates { count, .. } => {
                Goal::COUNT_RANGE.contains(&count).ok_or(InvalidValue)
            }
            Goal::PushMonster { index } | Goal::BreakBarricade { index } => {
                self.get_monster(index).is_some().ok_or(InvalidValue)
            }
            Goal::PushInvestigator { opponent } | Goal::Steal { opponent } => {
                (opponent != seat).ok_or(InvalidValue)?;
                self.validate_in_play(opponent)
            }
            Goal::MoveBarricade | Goal::Extinguish | Goal::Tally => Ok(()),
        }
    }
}
