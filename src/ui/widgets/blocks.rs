//! Text and containers. Each `rsx!` adds a template to the download, so screens share these.

use dioxus::prelude::*;

use super::{Button, render_icon, render_link};
use crate::ui::address::Address;

/// Renders a text node.
pub fn render_text(text: impl ToString) -> Element {
    render_text_node(text.to_string())
}

fn render_text_node(text: String) -> Element {
    rsx! { {text} }
}

/// Renders a paragraph of secondary text.
pub fn render_hint(text: String) -> Element {
    rsx! { p { class: "muted", {text} } }
}

/// Renders an error as an alert.
pub fn render_error(text: String) -> Element {
    rsx! { p { class: "error", role: "alert", {text} } }
}

/// Renders `items` in order, with no container.
pub fn render_all(items: impl IntoIterator<Item = Element>) -> Element {
    let mut elements = Vec::new();
    // `collect` generates far more code for each iterator type.
    for item in items {
        elements.push(item);
    }
    render_fragment(elements)
}

fn render_fragment(items: Vec<Element>) -> Element {
    rsx! { {items.into_iter()} }
}

/// Renders `items` in a `div` of `class`.
pub fn render_group(class: &str, items: impl IntoIterator<Item = Element>) -> Element {
    render_container(class, render_all(items))
}

fn render_container(class: &str, body: Element) -> Element {
    rsx! { div { class, {body} } }
}

/// Renders the bottom row: `secondary_buttons`, then `primary_button`.
pub fn render_footer(secondary_buttons: Vec<Element>, primary_button: Element) -> Element {
    rsx! { div { class: "footer", {secondary_buttons.into_iter()} {primary_button} } }
}

/// Renders a question in the middle of a step, above a button for each of `options`.
pub fn render_question(title: Element, options: Vec<Element>) -> Element {
    rsx! {
        div { class: "question",
            h2 { tabindex: -1, {title} }
            if !options.is_empty() { div { class: "choices", {options.into_iter()} } }
        }
    }
}

/// Renders a titled card, for a table view.
pub fn render_card(title: String, body: Element) -> Element {
    rsx! { div { class: "card", p { class: "title", {title} } {body} } }
}

/// Renders one line of a card.
pub fn render_labeled_value(label: String, value: Element) -> Element {
    rsx! { div { class: "line", span { class: "muted", {label} } span { {value} } } }
}

fn render_entry(name: String, detail: Element) -> Element {
    rsx! { span { class: "entry", b { {name} } small { {detail} } } }
}

/// Renders a list item that links to `address`, with `name` above `detail`.
pub fn render_entry_link(class: &str, address: Address, name: String, detail: Element) -> Element {
    rsx! { li { {render_link(class, address, render_entry(name, detail))} } }
}

/// Creates a button with `name` above `detail`, after the sprite `icon`.
pub fn create_entry_button(icon: Option<&str>, name: String, detail: String) -> Button {
    let button = Button::new(format!("{name}. {detail}"));
    button.content(render_all(
        icon.map(render_icon).into_iter().chain([render_entry(name, render_text(detail))]),
    ))
}

/// Renders a table with `column_headers`. Each of `rows` is a row header and its cells.
pub fn render_data_table(column_headers: Vec<String>, rows: Vec<(Element, Vec<Element>)>) -> Element {
    rsx! {
        table { class: "data-table",
            thead { tr { for header in column_headers { th { scope: "col", {header} } } } }
            tbody {
                for (header, cells) in rows {
                    tr { th { scope: "row", {header} } for cell in cells { td { {cell} } } }
                }
            }
        }
    }
}
