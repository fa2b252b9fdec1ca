//! Routes each action to the method that applies it.

use super::{Action, Event, EventKind, Game, Outcome, Roll, SkillTest, Task};

impl Game {
    /// Applies a valid `action` without advancing the practice script.
    pub(super) fn dispatch_action(&mut self, action: &Action, events: &mut Vec<Event>) {
        let seat = self.selected_seat;
        match (action, &self.task) {
            (&Action::Select { seat } | &Action::SelectNext { seat }, _) => self.selected_seat = seat,
            (&Action::SpendAction(turn_action), _) => self.spend_action(seat, turn_action, events),
            (Action::EndTurn, _) => {
                self.end_turn(seat, events);
                self.select_next_seat();
            }
            (Action::AdvancePhase, _) => self.advance_phase(events),
            (&Action::EndGame { is_won }, _) => {
                self.end_game(if is_won { Outcome::Completed } else { Outcome::Failed }, events);
            }

            (&Action::Suffer { harm, is_face_up, count }, _) => {
                self.suffer_harm(seat, harm, is_face_up, count, events);
            }
            (&Action::Flip { harm, is_face_up }, _) => self.table.flip_card(seat, harm, is_face_up, events),
            (&Action::Heal { harm, is_face_up }, _) => self.table.heal_card(seat, harm, is_face_up, events),
            (&Action::KeepFaceUp { count }, &Task::GainCondition { seat, harm }) => {
                self.gain_condition(seat, harm, count, events);
            }
            (&Action::AdjustClues { delta }, _) => self.table.adjust_clues(seat, delta, events),
            (&Action::ToggleFlag(flag), _) => self.table.toggle_flag(seat, flag, events),
            (Action::GainPossession { name }, _) => self.table.gain_possession(seat, name, events),
            (&Action::TransferPossession { index, holder }, _) => {
                self.table.transfer_possession(index.into(), holder, events);
            }
            (&Action::DiscardPossession { index }, _) => self.table.discard_possession(index.into(), events),
            (Action::EnterFire, _) => self.enter_fire(seat, events),
            (Action::AddFire, _) => self.table.add_fire(EventKind::FirePlaced, events),

            (&Action::StartTest(test), _) => self.start_roll(seat, test, None),
            (&Action::RecordRoll(dice), &Task::Roll(roll)) => self.record_roll(roll, dice, events),
            (&Action::Reroll(dice), &Task::Roll(roll)) => self.reroll_dice(roll, dice, events),
            (&Action::ConvertDice(dice), &Task::Roll(roll)) => self.convert_dice(roll, dice, events),
            (&Action::SetGoal(goal), &Task::Roll(roll)) => {
                self.task = Task::Roll(Roll { test: SkillTest { goal, ..roll.test }, ..roll });
            }
            (&Action::AcceptRoll { clue_count }, &Task::Roll(roll)) => {
                self.accept_roll(roll, clue_count, events);
            }
            (&Action::SetPhysicalDice { is_enabled }, _) => self.uses_physical_dice = is_enabled,

            (Action::Spawn(species), _) => self.table.spawn_monster(species, events),
            (&Action::DamageMonster { index, damage }, _) => {
                self.table.damage_monster(index.into(), damage, events);
            }
            (&Action::SetMonsterInFire { index, is_in_fire }, _) => {
                self.table.set_monster_in_fire(index.into(), is_in_fire, events);
            }

            (&Action::StartPuzzle { kind, size, skill }, _) => {
                self.set_puzzle_skill(self.puzzles.len() as u8, seat, skill);
                let attempt = self.create_attempt(seat, 0, skill);
                self.task = Task::GeneratePuzzle { kind, size, attempt, seed_bytes: Vec::new() };
            }
            (&Action::AddSeedByte { byte }, _) => self.add_seed_byte(byte, events),
            (&Action::ResumePuzzle { index, skill }, _) => {
                self.set_puzzle_skill(index, seat, skill);
                self.start_attempt(self.create_attempt(seat, index, skill), events);
            }
            (&Action::DiscardPuzzle { index }, _) => self.remove_puzzle(index.into()),
            (Action::MakePuzzleMove(puzzle_move), &Task::SolvePuzzle(attempt)) => {
                self.make_puzzle_move(attempt, puzzle_move, events);
            }
            (&Action::GainPuzzleMove { costs_clue }, &Task::SolvePuzzle(attempt)) => {
                self.gain_puzzle_move(attempt, costs_clue, events);
            }
            (Action::EndAttempt, &Task::SolvePuzzle(attempt)) => self.end_attempt(attempt, events),

            (Action::Pack { locations, notes }, _) => self.pack_table(locations, notes, events),
            (Action::Unpack, _) => self.task = Task::Idle,
            (Action::SetComponentValue(value), _) => self.set_component_value(value),
            (Action::CorrectTable(table), _) => self.correct_table(table, events),

            (
                Action::AdvanceScript
                | Action::KeepFaceUp { .. }
                | Action::RecordRoll(_)
                | Action::Reroll(_)
                | Action::ConvertDice(_)
                | Action::SetGoal(_)
                | Action::AcceptRoll { .. }
                | Action::MakePuzzleMove(_)
                | Action::GainPuzzleMove { .. }
                | Action::EndAttempt,
                task,
            ) => unreachable!("action {action:?} cannot be dispatched during task {task:?}"),
        }
    }
}
