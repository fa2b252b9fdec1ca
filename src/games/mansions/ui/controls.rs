//! Buttons that dispatch an action.

use super::table_session::TableSession;
use crate::{games::mansions::rules::Action, ui::prelude::*};

/// Renders `button` bound to `action`. If `action` is invalid, it is dimmed and a tap shows the error.
pub(super) fn render_host_button<G: GameUi>(
    session: SessionHandle<G>,
    button: Button,
    action: G::Action,
) -> Element {
    let is_valid = session.with_session(|session| session.game().validate_action(&action).is_ok());
    button.dimmed(!is_valid).on_tap(session.bind_action(action))
}

/// Like [`render_host_button`], for an action of the table.
pub(super) fn render_action_button(session: TableSession, button: Button, action: Action) -> Element {
    button.dimmed(!session.is_valid_action(&action)).on_tap(session.bind_action(action))
}

/// Like [`render_action_button`], but also closes the sheet once `action` is applied.
pub(super) fn render_closing_button(session: TableSession, button: Button, action: Action) -> Element {
    button.dimmed(!session.is_valid_action(&action)).on_tap(session.bind_action_and_close(action))
}
