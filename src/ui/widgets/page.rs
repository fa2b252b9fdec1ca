//! The layout of a page and of a sheet.

use dioxus::prelude::*;

use super::{Button, render_icon};
use crate::ui::navigation::navigate_back;

/// Renders `body` under a bar with `title` and Back. Android's Back button taps the last `.back` element.
pub fn render_page(title: String, body: Element) -> Element {
    rsx! {
        div { class: "page",
            header { class: "bar",
                {Button::new(t!("back")).class("plain back").content(render_icon("back")).on_tap(navigate_back)}
                h1 { tabindex: -1, {title} }
            }
            main { class: "body", tabindex: 0, {body} }
        }
    }
}

/// Renders `body` as a section of a page.
pub fn render_section(title: String, body: Element) -> Element {
    rsx! { section { h2 { {title} } {body} } }
}

/// A context that marks a main button as a sheet's, not the game's.
#[derive(Clone, Copy)]
pub(super) struct InsideSheet;

/// A modal sheet. Closing it navigates back.
#[component]
pub fn SheetDialog(title: String, children: Element) -> Element {
    use_context_provider(|| InsideSheet);
    rsx! {
        div { class: "scrim", onclick: |_| navigate_back() }
        div { class: "sheet", role: "dialog", aria_modal: true, aria_labelledby: "sheet-title",
            div { class: "bar",
                h2 { id: "sheet-title", tabindex: -1, {title} }
                {Button::new(t!("close")).class("plain back").content(render_icon("close")).on_tap(navigate_back)}
            }
            div { class: "body", tabindex: 0, {children} }
        }
    }
}
