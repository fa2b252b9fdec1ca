//! The preview and buttons for merging another box profile into this device's.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::ui::{
    game_module::BoxChangePreview,
    widgets::{Button, render_primary_button},
};

/// Renders `changes`, with the replacements first.
pub(super) fn render_box_changes(changes: &[BoxChangePreview]) -> Element {
    let (replaced, added): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.old.is_some());
    let render_change = |change: &&BoxChangePreview| {
        rsx! {
            li { b { "{change.name}" }
                if let Some(old) = &change.old {
                    div { span { class: "muted", {t!("box-yours")} } {old} }
                    div { span { class: "muted", {t!("box-theirs")} } {&change.new} }
                } else {
                    div { {&change.new} }
                }
            }
        }
    };
    rsx! {
        p { {t!("box-changes", added = added.len(), replaced = replaced.len())} }
        ul { class: "changes", {replaced.iter().chain(&added).map(render_change)} }
    }
}

/// Renders a main button that only adds, and a separate one that also replaces. `on_accept` receives which.
pub(super) fn render_merge_buttons(
    label: String,
    has_additions: bool,
    has_replacements: bool,
    on_accept: Rc<dyn Fn(bool)>,
) -> Element {
    let on_replace = on_accept.clone();
    let label = if has_replacements { t!("box-keep-mine") } else { label };
    rsx! {
        div { class: "footer",
            if has_replacements { {Button::new(t!("box-replace")).on_tap(move || on_replace(true))} }
            if has_additions { {render_primary_button(label, true, move || on_accept(false))} }
        }
    }
}
