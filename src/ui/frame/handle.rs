//! The handle through which a game's screens read the session.

use dioxus::prelude::*;

use super::InputLock;
use crate::engine::{GameRules, Session};

/// A copyable reference to the open session. Each read subscribes the calling component.
pub struct SessionHandle<G: 'static> {
    pub(super) session: Signal<Session<G>>,
    pub input_lock: InputLock,
}

impl<G> Clone for SessionHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for SessionHandle<G> {}

impl<G> PartialEq for SessionHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        self.session == other.session
    }
}

/// Moves `session` into the calling scope, and provides its handle and input lock as contexts.
pub fn provide_session<G: GameRules>(save_id: String, session: Session<G>) -> SessionHandle<G> {
    provide_context(SessionHandle {
        session: Signal::new(session),
        input_lock: provide_context(InputLock::new(save_id)),
    })
}

impl<G: GameRules> SessionHandle<G> {
    /// Calls `read` with the session.
    pub fn with_session<T>(self, read: impl FnOnce(&Session<G>) -> T) -> T {
        read(&self.session.read())
    }

    /// Returns a copy of the current state.
    pub fn get_game(self) -> G {
        self.with_session(|session| session.game().clone())
    }

    /// Like [`Self::get_game`], but returns the previous step's state while the wheel spins.
    pub fn get_visible_game(self) -> G {
        let find_previous = |session: &Session<G>| {
            session.get_game_at(session.journal().current_index().checked_sub(1)?).ok()
        };
        let previous = self.input_lock.is_spinning().then(|| self.with_session(find_previous));
        previous.flatten().unwrap_or_else(|| self.get_game())
    }

    /// Returns the state in which the players last left the table, and the state that it should have now.
    pub fn get_table_states(self) -> (G, G) {
        self.with_session(Session::get_table_states).unwrap_or_else(|_| (self.get_game(), self.get_game()))
    }

    /// Returns a number that increases with every record. As a `key`, it resets local state.
    pub fn get_revision(self) -> usize {
        self.with_session(|session| session.journal().record_count())
    }

    /// Returns the id of the save.
    pub fn get_save_id(self) -> String {
        self.input_lock.save_id.cloned()
    }
}
