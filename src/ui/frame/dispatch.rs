//! The path from a tap to the session, the repository and the feedback.

use dioxus::prelude::*;

use super::SessionHandle;
use crate::{
    device::{self, bridge},
    engine::{BoxEdit, BoxValue, GameRules, LoadError, Session},
    ui::{
        GameUi,
        crash::catch_panic,
        data::{SETTINGS, discard_mounted_drafts, edit_box_profile, get_box_profile, get_repository},
        localization::format_load_error,
        notice::{dismiss_notice, show_notice},
    },
};

type ApplyAction<G> = fn(
    &mut Session<G>,
    &<G as GameRules>::Action,
) -> Result<Vec<<G as GameRules>::Event>, <G as GameRules>::Error>;

impl<G: GameUi> SessionHandle<G> {
    /// Applies and saves `action`. Returns whether it was applied; an error is shown.
    pub fn dispatch_action(self, action: G::Action) -> bool {
        self.run_step(action, Session::apply_action, None)
    }

    /// Like [`Self::dispatch_action`], but through [`Session::amend_last_step`].
    pub fn amend_last_step(self, action: G::Action) -> bool {
        self.run_step(action, Session::amend_last_step, None)
    }

    /// Like [`Self::dispatch_action`], but "My box" takes only the fields that `action` changes in `old_value`.
    pub(super) fn dispatch_value_edit(self, action: G::Action, old_value: &G::BoxValue) -> bool {
        self.run_step(action, Session::apply_action, Some(old_value))
    }

    /// Undoes steps until the game no longer shows its current prompt.
    pub fn cancel_prompt(self) {
        self.run_history_operation(|session| {
            let prompt = session.game().current_prompt();
            while session.journal().current_index() > 0 && session.game().current_prompt() == prompt {
                session.undo_step()?;
            }
            Ok(())
        });
    }

    fn run_step(
        mut self,
        action: G::Action,
        apply_action: ApplyAction<G>,
        old_value: Option<&G::BoxValue>,
    ) -> bool {
        let previous_count = self.session.peek().journal().record_count();
        let real_game =
            Some(self.session.peek().game()).filter(|game| !game.build_metadata().is_practice).cloned();
        let Some(result) = catch_panic(|| apply_action(&mut self.session.write(), &action)) else {
            return false;
        };
        let show_error = |error| show_notice(self.session.peek().game().format_error(&error));
        let Ok(events) = result.map_err(show_error) else { return false };
        self.save_new_records(previous_count);
        discard_mounted_drafts();
        if let Some(previous_game) = real_game {
            self.store_entered_values(&previous_game, &action, old_value);
        }
        let (feedback, settings) = (G::get_feedback(&events), SETTINGS.peek());
        if feedback.has_spin || feedback.has_impact {
            bridge::play_feedback(feedback.has_spin, feedback.has_impact, settings.sound, settings.vibration);
        }
        self.input_lock.lock_input(feedback.has_spin);
        self.input_lock.moment.set(feedback.moment);
        true
    }

    fn store_entered_values(self, previous_game: &G, action: &G::Action, old_value: Option<&G::BoxValue>) {
        let narrow_edit = |edit: BoxEdit<G::BoxValue>| match (edit, old_value) {
            (BoxEdit::Insert(new), Some(old)) if old.is_same_component(&new) => {
                BoxEdit::Update { old: old.clone(), new }
            }
            (edit, _) => edit,
        };
        let edits = previous_game.list_box_edits(action, &get_box_profile::<G>(), &self.get_save_id());
        let edits: Vec<_> = edits.into_iter().map(narrow_edit).collect();
        if !edits.is_empty() {
            edit_box_profile::<G>(move |profile| edits.iter().for_each(|edit| profile.apply_edit(edit)));
        }
    }

    /// Applies and saves `operation`, which is Undo or Redo.
    pub(super) fn run_history_operation(mut self, operation: fn(&mut Session<G>) -> Result<(), LoadError>) {
        let previous_count = self.session.peek().journal().record_count();
        let result = operation(&mut self.session.write());
        match result {
            Ok(()) => self.save_new_records(previous_count),
            Err(error) => show_notice(format_load_error(&error)),
        }
        self.input_lock.finish_spin();
        self.input_lock.moment.set(None);
    }

    /// Applies and saves `operation`, which confirms the listed moves.
    pub(super) fn record_table_update(mut self, operation: fn(&mut Session<G>)) {
        let previous_count = self.session.peek().journal().record_count();
        operation(&mut self.session.write());
        self.save_new_records(previous_count);
    }

    fn save_new_records(self, previous_count: usize) {
        let session = self.session.peek();
        if session.journal().record_count() > previous_count {
            dismiss_notice();
            let summary = session.build_summary(device::get_time_ms());
            get_repository().update_save(
                &self.get_save_id(),
                previous_count,
                session.journal().clone(),
                summary,
            );
        }
    }
}
