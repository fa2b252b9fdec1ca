//! An open session with its game's type erased, so that the frame is compiled once.

use dioxus::prelude::*;

use super::InputLock;

/// What the frame needs of a session. Each read subscribes the calling component.
pub trait DynSession {
    /// Returns the session's input state.
    fn input_lock(&self) -> InputLock;

    /// Returns the two lines of the top bar.
    fn format_top_bar(&self) -> (String, String);

    /// Returns the name of the step that Undo would revert.
    fn format_undo_name(&self) -> Option<String>;

    /// Returns the name of the step that Redo would restore.
    fn format_redo_name(&self) -> Option<String>;

    /// Reverts one step and saves that.
    fn undo_step(&self);

    /// Restores one step and saves that.
    fn redo_step(&self);

    /// Renders everything below the top bar.
    fn render_turn(&self) -> Element;

    /// Returns whether the game has ended.
    fn is_finished(&self) -> bool;

    /// Returns the text for the screen reader's live region.
    fn format_announcement(&self) -> String;
}
