//! A button for what Undo cannot reverse.

use dioxus::prelude::*;

use super::Button;

/// A button named `label` that asks for confirmation before it calls `on_confirm`.
///
/// Cancel takes the button's position, so that a double tap cannot confirm.
#[component]
pub fn ConfirmButton(label: String, on_confirm: EventHandler) -> Element {
    let mut is_open = use_signal(|| false);
    let confirm_action = move || {
        is_open.set(false);
        on_confirm(());
    };
    let toggle = if is_open() { Button::new(t!("cancel")) } else { Button::new(label).class("danger") };
    rsx! {
        div { class: "confirm",
            {toggle.on_tap(move || is_open.toggle())}
            if is_open() {
                p { class: "error", role: "alert", {t!("confirm-warning")} }
                {Button::new(t!("confirm-erase")).class("danger").on_tap(confirm_action)}
            }
        }
    }
}
