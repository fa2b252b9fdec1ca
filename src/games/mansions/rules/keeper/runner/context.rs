//! The context of one step, and its main loop.

use std::rc::Rc;

use crate::games::mansions::rules::{
    Event, Game, Task,
    keeper::{
        dialog::Dialog,
        event::KeeperEvent,
        format::{Component, ErrorKind, Package, Quest, ScenarioError},
        state::{Job, Keeper},
    },
};

/// The work that one step may do, in events, operations and comparisons. Real scenarios use under 1% of it.
const WORK_BUDGET: usize = 200_000;
/// The maximum length of the event stack, which is saved with every step.
const MAX_STACK_LENGTH: usize = 2_000;

/// The path of a quest and the name of a component that ran in it.
pub type TraceEntry = (String, String);

pub(super) struct Runner<'a> {
    pub keeper: &'a mut Keeper,
    pub package: Rc<Package>,
    pub quest: Rc<Quest>,
    pub events: &'a mut Vec<KeeperEvent>,
    pub trace: Vec<TraceEntry>,
    work: usize,
}

impl<'a> Runner<'a> {
    /// Returns `None` if the package is absent.
    pub fn new(keeper: &'a mut Keeper, events: &'a mut Vec<KeeperEvent>) -> Option<Self> {
        let (package, quest) = keeper.find_scenario()?;
        Some(Self { keeper, package, quest, events, trace: Vec::new(), work: 0 })
    }

    /// Calls `update` with the table, and forwards the events that it emits.
    pub fn update_table(&mut self, update: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let mut events = Vec::new();
        update(&mut self.keeper.game, &mut events);
        self.events.extend(events.into_iter().map(KeeperEvent::Table));
    }

    pub fn charge_work(&mut self, amount: usize) {
        self.work += amount;
    }

    pub fn is_over_budget(&self) -> bool {
        self.work > WORK_BUDGET || self.keeper.quest.stack.len() > MAX_STACK_LENGTH
    }

    /// Suspends the scenario with `error`, unless an earlier one has.
    pub fn report_error(&mut self, error: ScenarioError) {
        if self.keeper.error.is_none() {
            self.events.push(KeeperEvent::Failed(error.clone()));
            self.keeper.error = Some(error);
        }
    }

    pub fn is_enabled(&mut self, component: &Component) -> bool {
        self.charge_work(1 + component.condition.count_terms());
        !self.is_over_budget() && component.condition.evaluate(&mut self.keeper.variables)
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        (self.keeper.dialog, self.keeper.test_result) = (Some(dialog), None);
    }

    pub fn close_dialog(&mut self) -> Option<Dialog> {
        self.keeper.test_result = None;
        self.keeper.dialog.take()
    }

    /// Emits the event for the text of the open dialog.
    pub fn record_narration(&mut self) {
        let context = self.keeper.create_text_context(&self.quest, "");
        let (random_seat, monster) = (context.random_seat, context.monster.to_owned());
        if let Some(key) = self.keeper.get_dialog_text_key() {
            self.events.push(KeeperEvent::Narrated {
                quest_path: self.keeper.quest.path.clone(),
                key,
                random_seat,
                monster,
            });
        }
    }

    /// Discards the stack, and reports the component that ran last as part of a loop.
    fn abort_loop(&mut self) {
        self.keeper.quest.stack.clear();
        let component = self.trace.last().and_then(|(_, name)| self.quest.get_component(name));
        let error = component.map_or_else(
            || ScenarioError::new(ErrorKind::EndlessLoop, [&self.keeper.quest.path, "", ""], ""),
            |component| {
                let has_trigger = component.script.as_ref().is_some_and(|script| !script.trigger.is_empty());
                component.create_error(
                    ErrorKind::EndlessLoop,
                    if has_trigger { "trigger" } else { "event1" },
                    "",
                )
            },
        );
        self.report_error(error);
    }

    /// Applies pending effects and runs the stack. Returns whether both are exhausted with nothing awaited.
    pub fn drain_stack(&mut self) -> bool {
        while self.keeper.game.task == Task::Idle && self.keeper.error.is_none() {
            if self.is_over_budget() {
                self.abort_loop();
            } else if !self.keeper.pending_actions.is_empty() {
                self.apply_pending_action();
            } else if self.keeper.dialog.is_some() {
                break;
            } else {
                self.charge_work(1);
                match self.keeper.quest.stack.pop() {
                    Some(Job::Run(name)) => self.run_component(&name),
                    Some(Job::ChangeQuest(path)) => self.change_quest(path),
                    Some(Job::DrawMythos) => self.draw_mythos(),
                    None => return true,
                }
            }
        }
        false
    }

    /// Runs until the players are awaited.
    pub fn run_to_prompt(&mut self) {
        loop {
            self.reconcile_table();
            let is_drained = self.drain_stack();
            if self.has_untracked_changes() {
                continue;
            }
            if !is_drained {
                return;
            }
            self.keeper.quest.active_monster_id = None;
            if !self.advance_phase() {
                return;
            }
        }
    }
}
