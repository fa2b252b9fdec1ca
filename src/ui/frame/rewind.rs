//! The text that names steps and describes an Undo or a Redo.

use super::SessionHandle;
use crate::{
    engine::{LastOperation, Session},
    ui::{GameUi, widgets::MoveRow},
};

/// Returns the label that the main button had for step `index`.
pub fn format_step_name<G: GameUi>(session: &Session<G>, index: usize) -> String {
    let find_name = || {
        Some(
            session
                .get_game_at(index.checked_sub(1)?)
                .ok()?
                .format_action(&session.get_step(index).ok()?.action?),
        )
    };
    find_name().unwrap_or_else(|| t!("step-start"))
}

impl<G: GameUi> SessionHandle<G> {
    /// Returns the events that caused the current moves, or none if [`Self::format_rewind_intro`] explains them.
    pub fn get_new_events(self) -> Vec<G::Event> {
        if self.format_rewind_intro().is_some() {
            Vec::new()
        } else {
            self.with_session(Session::get_recent_events)
        }
    }

    /// Returns the sentence that introduces the moves after Undo or Redo, unless those cancel out.
    pub fn format_rewind_intro(self) -> Option<String> {
        match self.with_session(|session| session.journal().last_operation()) {
            LastOperation::Step | LastOperation::Redo(0) => None,
            LastOperation::Confirmation => Some(t!("moves-confirmed")),
            LastOperation::Undo(count) => {
                Some(format!("{} {}", self.format_undone_steps()?, t!("put-back", count = count)))
            }
            LastOperation::Redo(count) => Some(t!("redone", count = count)),
        }
    }

    /// Like [`Self::format_rewind_intro`], but says that nothing moves if `rows` is empty.
    pub fn format_rewind_intro_for(self, rows: &[MoveRow]) -> Option<String> {
        let format_no_moves = |_| {
            self.format_undone_steps().map_or(String::new(), |text| text + " ") + &t!("nothing-to-move") + "."
        };
        if rows.is_empty() && self.format_confirmation().is_some() {
            self.format_rewind_intro().map(format_no_moves)
        } else {
            self.format_rewind_intro()
        }
    }

    /// Returns the label of the button that confirms the moves of Undo or Redo, or `None` after any other record.
    pub(super) fn format_confirmation(self) -> Option<String> {
        match self.with_session(|session| session.journal().last_operation()) {
            LastOperation::Undo(_) => Some(t!("moves-put-back")),
            LastOperation::Redo(_) => Some(t!("moves-made")),
            LastOperation::Step | LastOperation::Confirmation => None,
        }
    }

    /// Returns the sentence that names what was undone, if the last operation was an Undo.
    pub(super) fn format_undone_steps(self) -> Option<String> {
        self.with_session(|session| {
            let LastOperation::Undo(count) = session.journal().last_operation() else { return None };
            Some(t!(
                "undone",
                count = count,
                step = format_step_name(session, session.journal().current_index() + 1)
            ))
        })
    }
}
