//! Form fields. All but the text field are operated by tapping.

use std::{ops::RangeInclusive, rc::Rc};

use dioxus::prelude::*;

use super::{Binding, Button, render_all, render_icon};
use crate::ui::{crash::catch_panic, localization::strip_bidi_controls};

/// Receives the index of the button that was tapped.
type IndexHandler = Rc<dyn Fn(usize)>;

/// Renders `controls` in a container of `class`, as a group named `label`.
pub fn render_fieldset(label: &str, class: &str, controls: Element) -> Element {
    rsx! { fieldset { legend { {label} } div { class, {controls} } } }
}

/// Renders a row of `buttons` named `label`.
pub fn render_choices(label: &str, buttons: impl IntoIterator<Item = Element>) -> Element {
    render_fieldset(label, "choices", render_all(buttons))
}

/// Removes `item` from `list` if it is there, and otherwise appends it.
pub fn toggle_item<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}

/// Renders a choice of exactly one of `options`.
pub fn render_picker<T: Clone + PartialEq + 'static>(
    label: &str,
    binding: Binding<T>,
    options: &[T],
    create_button: &dyn Fn(&T) -> Button,
) -> Element {
    let buttons =
        options.iter().map(|option| create_button(option).pressed(*option == binding.value)).collect();
    let options = options.to_vec();
    render_button_group(label, buttons, Rc::new(move |index| binding.set(options[index].clone())))
}

/// Renders a choice of any subset of `options`, kept in the order of selection.
pub fn render_multi_picker<T: Copy + PartialEq + 'static>(
    label: &str,
    binding: Binding<Vec<T>>,
    options: &[T],
    create_button: &dyn Fn(T) -> Button,
) -> Element {
    let buttons =
        options.iter().map(|option| create_button(*option).pressed(binding.value.contains(option))).collect();
    let options = options.to_vec();
    let toggle_option = move |index: usize| {
        let mut selected = binding.value.clone();
        toggle_item(&mut selected, options[index]);
        binding.set(selected);
    };
    render_button_group(label, buttons, Rc::new(toggle_option))
}

/// Renders a row of `buttons` named `label`. `on_select` receives the index of the one tapped.
pub fn render_button_group(label: &str, buttons: Vec<Button>, on_select: IndexHandler) -> Element {
    render_fieldset(label, "choices", render_indexed_buttons(buttons, &on_select))
}

fn render_indexed_buttons(buttons: Vec<Button>, on_select: &IndexHandler) -> Element {
    render_all(buttons.into_iter().enumerate().map(|(index, button)| {
        let on_select = on_select.clone();
        button.on_tap(move || on_select(index))
    }))
}

/// Renders an editor of at most `max_length` items: a tap on `palette` appends one, and a tap on an item removes it.
pub fn render_sequence_editor<T: Clone + 'static>(
    label: &str,
    binding: Binding<Vec<T>>,
    palette: &[T],
    max_length: usize,
    create_button: &dyn Fn(&T) -> Button,
) -> Element {
    let item_buttons = binding.value.iter().map(create_button).collect();
    let palette_buttons =
        palette.iter().map(|item| create_button(item).disabled(binding.value.len() >= max_length)).collect();
    let (palette, items) = (palette.to_vec(), binding.clone());
    let append_item =
        move |index: usize| binding.set([binding.value.as_slice(), &palette[index..=index]].concat());
    let remove_item =
        move |index: usize| items.set([&items.value[..index], &items.value[index + 1..]].concat());
    render_sequence(label, (item_buttons, Rc::new(remove_item)), (palette_buttons, Rc::new(append_item)))
}

fn render_sequence(
    label: &str,
    (item_buttons, on_remove): (Vec<Button>, IndexHandler),
    (palette_buttons, on_append): (Vec<Button>, IndexHandler),
) -> Element {
    let controls = rsx! {
        div { class: "placed", role: "group", aria_label: t!("sequence-placed"),
            if item_buttons.is_empty() { span { class: "muted", {t!("sequence-empty")} } }
            {render_indexed_buttons(item_buttons, &on_remove)}
        }
        div { class: "choices", role: "group", aria_label: t!("sequence-add"), {render_indexed_buttons(palette_buttons, &on_append)} }
    };
    render_fieldset(label, "sequence", controls)
}

/// Renders a number with buttons that decrement and increment it within `range`.
pub fn render_stepper(
    name: &str,
    icon: Option<Element>,
    binding: Binding<u8>,
    range: RangeInclusive<u8>,
) -> Element {
    let value = binding.value;
    let decrement = Button::new(t!("stepper-less", name = name))
        .content(render_icon("minus"))
        .disabled(value <= *range.start());
    let increment = Button::new(t!("stepper-more", name = name))
        .content(render_icon("plus"))
        .disabled(value >= *range.end());
    rsx! {
        div { class: "stepper", role: "group", aria_label: name,
            span { class: "name", {icon} span { {name} } }
            {decrement.on_tap(binding.bind_edit(|value| *value -= 1))}
            output { "{value}" }
            {increment.on_tap(binding.bind_edit(|value| *value += 1))}
        }
    }
}

/// Renders a toggle button.
pub fn render_switch(name: String, binding: Binding<bool>) -> Element {
    Button::new(name)
        .class("switch")
        .pressed(binding.value)
        .on_tap(binding.bind_edit(|is_on| *is_on = !*is_on))
}

/// Renders a text input of at most `max_length` UTF-16 units. It shows the bound value only as it mounts.
pub fn render_text_field(label: &str, binding: Binding<String>, max_length: usize) -> Element {
    let initial_value = binding.value.clone();
    rsx! {
        label { class: "text", span { {label} }
            // With `value`, a late native render would overwrite what has been typed since.
            input {
                initial_value, maxlength: max_length, autocomplete: "off",
                oninput: move |event| _ = catch_panic(|| binding.set(strip_bidi_controls(event.value()))),
            }
        }
    }
}
