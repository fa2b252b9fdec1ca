//! Implements [`DynSession`] for the handle of any game.

use dioxus::prelude::*;

use super::{DynSession, InputLock, SessionHandle, format_step_name};
use crate::{
    engine::Session,
    ui::{GameUi, game_ui::format_top_bar},
};

impl<G: GameUi> DynSession for SessionHandle<G> {
    fn input_lock(&self) -> InputLock {
        self.input_lock
    }

    fn format_top_bar(&self) -> (String, String) {
        format_top_bar(&self.get_visible_game())
    }

    fn format_undo_name(&self) -> Option<String> {
        self.with_session(|session| {
            let index = session.journal().current_index();
            (index > 0).then(|| format_step_name(session, index))
        })
    }

    fn format_redo_name(&self) -> Option<String> {
        self.with_session(|session| {
            let journal = session.journal();
            journal.can_redo().then(|| format_step_name(session, journal.current_index() + 1))
        })
    }

    fn undo_step(&self) {
        self.run_history_operation(Session::undo_step);
    }

    fn redo_step(&self) {
        self.run_history_operation(Session::redo_step);
    }

    fn render_turn(&self) -> Element {
        G::render_turn(*self)
    }

    fn is_finished(&self) -> bool {
        self.with_session(|session| session.game().build_metadata().result.is_some())
    }

    fn format_announcement(&self) -> String {
        self.format_undone_steps().map_or(String::new(), |text| text + " ") + &G::format_announcement(*self)
    }
}
