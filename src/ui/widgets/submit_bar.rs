//! The end of a form: its main button, under a summary and any validation error.

use dioxus::prelude::*;

use super::render_primary_button;

/// A builder of a form's main button, finished by [`Self::on_submit`].
#[derive(Clone, PartialEq)]
#[must_use]
pub struct SubmitBar {
    label: String,
    is_enabled: bool,
    note: Option<Element>,
    error: Option<String>,
}

impl SubmitBar {
    /// Creates an enabled button with `label`.
    pub fn new(label: String) -> Self {
        Self { label, is_enabled: true, note: None, error: None }
    }

    /// Disables the button unless `condition` holds, in addition to earlier conditions.
    pub fn enabled_if(self, condition: bool) -> Self {
        Self { is_enabled: self.is_enabled && condition, ..self }
    }

    /// Shows a summary of the form above the button.
    pub fn note(self, note: Option<Element>) -> Self {
        Self { note, ..self }
    }

    /// Shows why the form is invalid, which disables the button.
    pub fn error(self, error: Option<String>) -> Self {
        Self { error, ..self }
    }

    /// Renders the bar with `handler`.
    pub fn on_submit(self, handler: impl FnMut() + 'static) -> Element {
        let button = render_primary_button(self.label, self.is_enabled && self.error.is_none(), handler);
        render_stacked(self.note, self.error, button)
    }
}

fn render_stacked(note: Option<Element>, error: Option<String>, button: Element) -> Element {
    if note.is_none() && error.is_none() {
        return button;
    }
    rsx! {
        div { class: "footer stacked",
            if let Some(note) = note { p { class: "small", role: "status", {note} } }
            if let Some(error) = error { p { class: "error small", role: "alert", {error} } }
            {button}
        }
    }
}
