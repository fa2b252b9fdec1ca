//! Routes each action to the method that applies it.

use super::context::{Runner, TraceEntry};
use crate::{
    engine::GameRules,
    games::mansions::rules::{
        Action, Dice, Goal, Roll, Skill, SkillTest, Task,
        keeper::{
            action::KeeperAction,
            choices::HORROR_CHECK_NAME,
            dialog::{Dialog, TestResult},
            event::KeeperEvent,
            state::Keeper,
            stock::{EncounterKind, find_encounter},
        },
    },
};

impl Keeper {
    /// Like [`GameRules::apply_action_unchecked`], and returns every component that ran, silent ones included.
    pub fn apply_traced_action(
        &mut self,
        action: &KeeperAction,
        events: &mut Vec<KeeperEvent>,
    ) -> Vec<TraceEntry> {
        if let KeeperAction::AddSeedByte { byte } = action {
            self.variables.seed_bytes.push(*byte);
        } else if (self.has_begun || *action == KeeperAction::Begin)
            && let Some(mut runner) = Runner::new(self, events)
        {
            runner.dispatch_action(action);
            runner.run_to_prompt();
            return runner.trace;
        } else if let KeeperAction::Table(action) = action {
            let mut table_events = Vec::new();
            self.game.apply_action_unchecked(action, &mut table_events);
            events.extend(table_events.into_iter().map(KeeperEvent::Table));
        }
        Vec::new()
    }
}

impl Runner<'_> {
    fn dispatch_action(&mut self, action: &KeeperAction) {
        if !matches!(action, KeeperAction::Table(action) if *action != Action::AdvancePhase)
            && self.keeper.dialog.is_none()
        {
            self.keeper.quest.focus_name = None;
        }
        match action {
            KeeperAction::Table(Action::AdvancePhase) => self.end_phase(),
            KeeperAction::Table(action) => self.dispatch_table_action(action),
            KeeperAction::AddSeedByte { .. } => {}
            KeeperAction::Begin => self.begin_game(),
            KeeperAction::Activate { name } => {
                self.mark_used(name);
                self.push_event(name);
            }
            KeeperAction::Inspect { item_id } => {
                self.push_event(&self.keeper.quest.inspect_events.get(item_id).cloned().unwrap_or_default());
            }
            KeeperAction::Press { index } => self.press_button(*index),
            KeeperAction::Cancel => {
                if let Some(Dialog::CustomMovement { name }) = self.close_dialog() {
                    self.open_passage(format!("{name}.move"), false);
                }
            }
            KeeperAction::ToggleSeat { seat } => self.toggle_seat(*seat),
            KeeperAction::Roll { index } => {
                let test = self.keeper.list_dialog_tests(&self.quest)[usize::from(*index)];
                self.keeper.game.start_roll(self.keeper.game.selected_seat, test, None);
                self.keeper.is_dialog_roll = true;
            }
            KeeperAction::EnterResult { count } => self.enter_result(*count),
            KeeperAction::Continue if self.keeper.error.is_some() => self.keeper.error = None,
            KeeperAction::Continue => self.continue_dialog(),
            KeeperAction::Attack { monster_id, weapon } => self.start_attack(*monster_id, weapon),
            KeeperAction::Evade { monster_id } => self.start_check(*monster_id, EncounterKind::Evade),
            KeeperAction::CheckHorror { monster_id } => {
                self.mark_used(HORROR_CHECK_NAME);
                self.start_check(*monster_id, EncounterKind::Horror);
            }
            KeeperAction::SetWeaponDamage { damage } => {
                if let Some(Dialog::Encounter(dialog)) = &mut self.keeper.dialog {
                    dialog.weapon_damage = Some(*damage);
                    let item_id = dialog
                        .weapon
                        .as_ref()
                        .map(|weapon| weapon.item_id.clone())
                        .filter(|id| !id.is_empty());
                    self.keeper.weapon_damages.extend(item_id.map(|id| (id, *damage)));
                }
            }
        }
    }

    fn mark_used(&mut self, name: &str) {
        if self.keeper.quest.used_names.iter().all(|other| other != name) {
            self.keeper.quest.used_names.push(name.to_owned());
        }
    }

    /// Where one investigator is selected at most, a tap on another replaces the selection.
    fn toggle_seat(&mut self, seat: u8) {
        let is_single = self
            .keeper
            .find_open_event(&self.quest)
            .is_some_and(|(_, script)| script.max_selection_size == 1);
        let Some(Dialog::Event(dialog)) = &mut self.keeper.dialog else { return };
        if dialog.selected_seats.contains(&seat) {
            dialog.selected_seats.retain(|other| *other != seat);
        } else {
            dialog.selected_seats.retain(|_| !is_single);
            dialog.selected_seats.push(seat);
        }
    }

    fn dispatch_table_action(&mut self, action: &Action) {
        let task = self.keeper.game.task.clone();
        let puzzle = self.keeper.game.get_current_attempt().map(|(_, puzzle)| puzzle.clone());
        self.update_table(|game, events| game.apply_action_unchecked(action, events));
        match (action, task, &self.keeper.dialog, puzzle) {
            (&Action::AcceptRoll { clue_count }, Task::Roll(roll), ..) if self.keeper.is_dialog_roll => {
                self.apply_test_result(&roll, clue_count);
            }
            (Action::EndAttempt, Task::SolvePuzzle(attempt), Some(Dialog::Puzzle { name }), Some(puzzle)) => {
                self.close_puzzle(name.clone(), attempt.puzzle_index, puzzle);
            }
            _ => {}
        }
        self.keeper.is_dialog_roll &= matches!(self.keeper.game.task, Task::Roll(_));
    }

    /// Resolves the dialog's first test as a roll of `count` successes. A quota may have no test.
    fn enter_result(&mut self, count: u8) {
        let test = self.keeper.list_dialog_tests(&self.quest).first().copied();
        let roll = Roll {
            seat: self.keeper.game.selected_seat,
            test: test.unwrap_or(SkillTest::new(Skill::Observation, Goal::Tally)),
            dice: Dice { successes: count, ..Dice::default() },
            pending_count: 0,
            opponent_result: None,
        };
        if test.is_some() {
            self.update_table(|game, events| game.accept_roll(roll, 0, events));
        }
        self.apply_test_result(&roll, 0);
    }

    fn apply_test_result(&mut self, roll: &Roll, clue_count: u8) {
        let success_count = roll.dice.successes + clue_count;
        let is_passed = match roll.test.goal {
            Goal::Difficulty { count } | Goal::Negates { count, .. } => Some(success_count >= count),
            _ => None,
        };
        let result = TestResult { seat: roll.seat, success_count, is_passed };
        self.keeper.test_result = Some(result);
        match (&self.keeper.dialog, self.keeper.find_quota(&self.quest).cloned()) {
            _ if matches!(self.keeper.game.task, Task::GameOver(_)) => {}
            (Some(Dialog::Event(dialog)), Some(quota)) => {
                self.submit_quota(&dialog.name.clone(), &quota, success_count)
            }
            _ => self.resolve_encounter(Some(result)),
        }
    }

    fn continue_dialog(&mut self) {
        if let Some(Dialog::Encounter(dialog)) = &self.keeper.dialog {
            return self.continue_encounter(dialog.clone());
        }
        match self.close_dialog() {
            Some(Dialog::Movement { id }) if let Some(encounter) = find_encounter(&id) => {
                self.open_encounter(encounter, Vec::new(), None);
            }
            Some(Dialog::CustomMovement { name }) => _ = self.open_passage(format!("{name}.master"), false),
            _ => {}
        }
    }
}
