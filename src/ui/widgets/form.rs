//! The state and layout that forms share.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{Binding, render_all, render_primary_button};
use crate::{
    engine::{BoxValue, Persistable},
    ui::data::use_draft,
};

/// Renders `body`, and remounts it, discarding its state, whenever `key` changes.
pub fn render_keyed(key: impl ToString, body: Element) -> Element {
    render_with_key(key.to_string(), body)
}

fn render_with_key(key: String, body: Element) -> Element {
    rsx! { for key in [key] { div { key: "{key}", class: "contents", {body.clone()} } } }
}

/// Renders `form` under `title`, in place of a game's turn screen.
pub fn render_prompt_form(title: String, form: Element) -> Element {
    rsx! { div { class: "body", tabindex: 0, h2 { tabindex: -1, {title} } {form} } }
}

/// Calls `render` with a binding of local state that starts as `initial_value`.
pub fn render_with_binding<T: Clone + PartialEq + 'static>(
    initial_value: T,
    render: impl Fn(Binding<T>) -> Element + 'static,
) -> Element {
    rsx! { LocalState::<T> { initial_value, render } }
}

#[component]
fn LocalState<T: Clone + PartialEq + 'static>(
    initial_value: T,
    render: Callback<Binding<T>, Element>,
) -> Element {
    render(Binding::from_signal(use_signal(|| initial_value)))
}

/// Like [`render_with_binding`], but the state is the draft `name`: see [`use_draft`].
pub fn render_with_draft<T: Persistable>(
    name: &'static str,
    initial_value: T,
    render: impl Fn(Binding<T>) -> Element + 'static,
) -> Element {
    rsx! { DraftState::<T> { name, initial_value, render } }
}

#[component]
fn DraftState<T: Persistable>(
    name: &'static str,
    initial_value: T,
    render: Callback<Binding<T>, Element>,
) -> Element {
    render(Binding::from_signal(use_draft(name, || initial_value)))
}

/// Renders the form for a box value: its fields, `extra_controls`, and a main button that is enabled for a valid value.
pub fn render_value_form<V: BoxValue>(
    initial_value: V,
    label: String,
    on_submit: Rc<dyn Fn(V)>,
    extra_controls: Element,
    render_fields: impl Fn(&Binding<V>) -> Element + 'static,
) -> Element {
    render_with_draft("value", initial_value, move |binding| {
        let (fields, is_valid, on_submit) =
            (render_fields(&binding), binding.value.is_valid(), on_submit.clone());
        let button = render_primary_button(label.clone(), is_valid, move || on_submit(binding.value.clone()));
        render_all([fields, extra_controls.clone(), button])
    })
}
