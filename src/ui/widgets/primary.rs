//! The main button at the bottom of a screen.

use dioxus::prelude::*;

use super::page::InsideSheet;
use crate::{
    device::bridge,
    ui::{crash::catch_panic, frame::InputLock},
};

/// Renders a main button. On a turn screen it is `#primary`, and is disabled while the input is locked.
pub fn render_primary_button(label: String, is_enabled: bool, handler: impl FnMut() + 'static) -> Element {
    render_with_handler(label, is_enabled, Box::new(handler))
}

fn render_with_handler(label: String, is_enabled: bool, mut handler: Box<dyn FnMut()>) -> Element {
    rsx! { PrimaryButton { label, is_enabled, on_tap: move |()| _ = catch_panic(&mut handler) } }
}

#[component]
fn PrimaryButton(label: String, is_enabled: bool, on_tap: EventHandler) -> Element {
    let is_in_sheet = try_use_context::<InsideSheet>().is_some();
    let input_lock = try_use_context::<InputLock>().filter(|_| !is_in_sheet);
    // The frame moves the focus when the lock opens, which may be before this button has an action to offer.
    use_effect(use_reactive!(|is_enabled| {
        if is_enabled && input_lock.is_some() {
            bridge::move_focus(&["#primary:enabled"], false);
        }
    }));
    rsx! {
        button {
            r#type: "button",
            id: input_lock.map(|_| "primary"),
            class: "big",
            disabled: !is_enabled || input_lock.is_some_and(InputLock::is_locked),
            onclick: move |_| match input_lock {
                Some(input_lock) => input_lock.run_primary_handler(|| on_tap(())),
                None => on_tap(()),
            },
            {label}
        }
    }
}
