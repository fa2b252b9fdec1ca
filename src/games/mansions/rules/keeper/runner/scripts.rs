//! Runs events, presses their buttons and fires triggers.

use super::context::Runner;
use crate::games::mansions::rules::{
    Outcome,
    keeper::{
        dialog::{Dialog, DialogButton, EventDialog},
        event::KeeperEvent,
        format::{
            ButtonFallback, Component, ComponentKind, Quota, Script, ScriptButton,
            markup::{Span, join_spans},
        },
        queries::RULES_LANGUAGE,
        state::Job,
        text::TextContext,
    },
};

/// The maximum number of sounds of one step.
const MAX_SOUND_COUNT: usize = 4;

impl Runner<'_> {
    /// Returns the job of the successor `name` if it is enabled. An unknown name has none.
    fn find_enabled_job(&mut self, name: &str) -> Option<Job> {
        self.charge_work(1);
        match self.quest.clone().get_component(name) {
            Some(component) => {
                (component.script.is_some() && self.is_enabled(component)).then(|| Job::Run(name.to_owned()))
            }
            // The stock mythos events of Valkyrie have this prefix.
            None if name.starts_with("Peril") => Some(Job::DrawMythos),
            None => self.package.has_file(name).then(|| Job::ChangeQuest(name.to_owned())),
        }
    }

    /// Pushes the event `name`. Returns `false` if it is unknown or disabled.
    pub fn push_event(&mut self, name: &str) -> bool {
        self.find_enabled_job(name).map(|job| self.keeper.quest.stack.push(job)).is_some()
    }

    /// Pushes each enabled event of `trigger`, so that they run in reverse. Returns whether there was any.
    pub fn push_triggered(&mut self, trigger: &str) -> bool {
        let quest = self.quest.clone();
        quest.iter_triggered(trigger).filter(|component| self.push_event(&component.name)).count() > 0
    }

    /// Runs each enabled event of `trigger` at once. From the first dialog on, the rest are pushed.
    pub fn run_triggered(&mut self, trigger: &str) {
        let quest = self.quest.clone();
        for component in quest.iter_triggered(trigger) {
            if self.push_event(&component.name) {
                self.drain_stack();
            }
            if !std::rc::Rc::ptr_eq(&quest, &self.quest) {
                return;
            }
        }
    }

    /// Runs the component `name` unless it has become disabled.
    pub fn run_component(&mut self, name: &str) {
        let quest = self.quest.clone();
        let Some(component) = quest.get_component(name).filter(|component| self.is_enabled(component)) else {
            return;
        };
        let Some(script) = &component.script else { return };
        self.trace.push((self.keeper.quest.path.clone(), name.to_owned()));
        self.charge_work(script.operations.len() + script.buttons.len());
        self.play_audio(script);
        for operation in &script.operations {
            if let Some(value) = operation.compute_assignment(&mut self.keeper.variables) {
                self.keeper.variables.set(&operation.variable, value);
            }
        }
        self.apply_special_variables();
        if let ComponentKind::Spawn(spawn) = &component.kind {
            self.spawn_monster(component, spawn);
        }
        script.added_names.iter().for_each(|added_name| self.add_component(component, added_name));
        script.removed_names.iter().for_each(|removed_name| self.remove_component(removed_name));
        self.queue_script_effects(script);
        if component.position.is_some() && !component.is_overlay() && !script.is_camera_bound {
            self.keeper.quest.focus_name = Some(name.to_owned());
        }
        if let ComponentKind::Puzzle(settings) = &component.kind {
            self.open_puzzle(component, settings);
        } else if script.is_displayed {
            self.open_event(component, script);
        } else {
            let button = script.buttons.iter().find(|button| self.is_button_enabled(button));
            self.finish_event(script, button);
        }
    }

    fn play_audio(&mut self, script: &Script) {
        let count_sounds =
            || self.events.iter().filter(|event| matches!(event, KeeperEvent::Sound { .. })).count();
        if self
            .package
            .resolve_media_path(&self.quest, &self.quest.info.default_language, &script.audio_path)
            .is_some()
            && count_sounds() < MAX_SOUND_COUNT
        {
            self.events.push(KeeperEvent::Sound { path: script.audio_path.clone() });
        }
        if !script.music_paths.is_empty() {
            self.charge_work(script.music_paths.len());
            self.keeper.quest.music_paths.clone_from(&script.music_paths);
        }
    }

    fn is_button_enabled(&mut self, button: &ScriptButton) -> bool {
        self.charge_work(button.condition.count_terms());
        button.fallback == ButtonFallback::Enable || button.condition.evaluate(&mut self.keeper.variables)
    }

    fn list_visible_buttons(&mut self, component: &Component, script: &Script) -> Vec<DialogButton> {
        let mut successors = script.buttons.iter().flat_map(|button| &button.successors);
        if component.is_cancelable() && !successors.any(|name| self.find_enabled_job(name).is_some()) {
            return Vec::new();
        }
        let mut buttons = Vec::new();
        for (index, button) in (0..).zip(&script.buttons) {
            let is_enabled = self.is_button_enabled(button);
            if is_enabled || button.fallback != ButtonFallback::Hide {
                buttons.push(DialogButton { index, is_enabled });
            }
        }
        if !matches!(component.kind, ComponentKind::Token(_))
            && buttons.iter().all(|button| !button.is_enabled)
        {
            buttons.push(DialogButton { index: script.buttons.len() as u8, is_enabled: true });
        }
        buttons
    }

    fn open_event(&mut self, component: &Component, script: &Script) {
        let name = component.name.clone();
        let spans = TextContext::new(&self.quest, RULES_LANGUAGE).format_key(&format!("{name}.text"));
        let seats: Vec<_> = self.keeper.game.table.iter_other_seats(None).map(|(seat, _)| seat).collect();
        // It is drawn for every event, since a translation may name a random investigator where English does not.
        let random_seat = self.keeper.variables.draw_item(&seats).copied();
        let mut selected_seats =
            self.keeper.quest.selections.get(&script.selection_source).cloned().unwrap_or_default();
        if join_spans(&spans, &|_| String::new()).contains("{rnd:hero") {
            selected_seats.extend(random_seat.filter(|seat| !selected_seats.contains(seat)));
            self.keeper.game.selected_seat = random_seat.unwrap_or(self.keeper.game.selected_seat);
        }
        if !spans.is_empty() && !component.is_cancelable() {
            self.keeper.quest.last_narrated_name.clone_from(&name);
        }
        let buttons = self.list_visible_buttons(component, script);
        self.open_dialog(Dialog::Event(EventDialog { name, buttons, random_seat, selected_seats }));
        self.record_narration();
    }

    /// Closes the open event through its button at `index`.
    pub fn press_button(&mut self, index: u8) {
        let quest = self.quest.clone();
        let Some(Dialog::Event(dialog)) = self.keeper.dialog.clone() else { return };
        let Some(script) = quest.get_component(&dialog.name).and_then(|component| component.script.as_ref())
        else {
            return;
        };
        let label = self.keeper.format_rules_label(&quest, script, index);
        self.close_dialog();
        if dialog.selected_seats.is_empty() {
            self.keeper.quest.selections.remove(&dialog.name);
        } else {
            self.keeper.quest.selections.insert(dialog.name, dialog.selected_seats);
        }
        if label.contains(&Span::Icon("action")) {
            self.queue_action_cost();
        }
        self.finish_event(script, script.buttons.get(usize::from(index)));
    }

    /// Applies the entry `count` to the quota of the open event.
    pub fn submit_quota(&mut self, name: &str, quota: &Quota, count: u8) {
        let totals = &mut self.keeper.quest.quota_totals;
        let button_index = match quota {
            Quota::Variable(variable) => {
                self.keeper.variables.set(variable, count.into());
                0
            }
            Quota::Total(required) => {
                let total = totals.remove(name).unwrap_or(0).saturating_add(count.into());
                totals.extend((total < *required).then(|| (name.to_owned(), total)));
                u8::from(total < *required)
            }
        };
        self.press_button(button_index);
    }

    /// Ends the game if `$end` is set. Otherwise pushes one successor of `button`, and the triggers of variables.
    pub fn finish_event(&mut self, script: &Script, button: Option<&ScriptButton>) {
        if self.keeper.variables.get("$end") != 0.0 {
            return self.end_scenario();
        }
        let mut jobs = button
            .into_iter()
            .flat_map(|button| &button.successors)
            .filter_map(|name| self.find_enabled_job(name));
        let jobs: Vec<_> =
            if script.has_random_successor { jobs.collect() } else { Vec::from_iter(jobs.next()) };
        let job = self.keeper.variables.draw_item(&jobs).cloned();
        self.keeper.quest.stack.extend(job);
        self.charge_work(self.keeper.variables.count_signals() / 16);
        for trigger in self.keeper.variables.take_signal_triggers() {
            self.push_triggered(&trigger);
        }
    }

    /// Pnakotic's own variable `$outcome` is positive for a win and negative for a loss. At 0, the players say.
    fn end_scenario(&mut self) {
        self.keeper.quest.stack.clear();
        self.keeper.pending_actions.clear();
        match self.keeper.variables.get("$outcome") {
            outcome if outcome > 0.0 => {
                self.update_table(|game, events| game.end_game(Outcome::Completed, events))
            }
            outcome if outcome < 0.0 => {
                self.update_table(|game, events| game.end_game(Outcome::Failed, events))
            }
            _ => self.open_dialog(Dialog::Outcome),
        }
    }
}
