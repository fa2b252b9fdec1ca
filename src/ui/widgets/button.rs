//! Buttons, links and sprites.

use dioxus::prelude::*;

use crate::ui::{address::Address, crash::catch_panic, navigation::navigate_to};

/// Renders the sprite `sprite_id` as decoration, hidden from screen readers.
pub fn render_icon(sprite_id: &str) -> Element {
    rsx! { svg { class: "icon", "aria-hidden": true, r#use { href: "#{sprite_id}" } } }
}

/// Renders the sprite `sprite_id` as an image with the accessible `name`.
pub fn render_picture(sprite_id: &str, name: &str) -> Element {
    rsx! { svg { class: "icon", role: "img", "aria-label": name, r#use { href: "#{sprite_id}" } } }
}

/// A builder of a `button` element, finished by [`Self::on_tap`].
#[must_use]
pub struct Button {
    name: String,
    class: String,
    icon: Option<String>,
    content: Option<Element>,
    is_content_in_name: bool,
    pressed: Option<bool>,
    disabled: bool,
    dimmed: bool,
}

impl Button {
    /// Creates a button with the accessible `name`, which is also its label by default.
    pub fn new(name: String) -> Self {
        Self {
            name,
            class: String::new(),
            icon: None,
            content: None,
            is_content_in_name: false,
            pressed: None,
            disabled: false,
            dimmed: false,
        }
    }

    /// Sets the CSS classes.
    pub fn class(self, class: &str) -> Self {
        Self { class: class.to_owned(), ..self }
    }

    /// Shows the sprite `sprite_id` before the name.
    pub fn icon(self, sprite_id: &str) -> Self {
        Self { icon: Some(sprite_id.to_owned()), ..self }
    }

    /// Shows `content` instead of the name, which screen readers still get. The name must contain any text of `content`.
    pub fn content(self, content: Element) -> Self {
        Self { content: Some(content), ..self }
    }

    /// Shows `content` instead of the name. Screen readers get the name and then `content`, so that the accessible
    /// name contains whatever text is visible.
    pub fn named_content(self, content: Element) -> Self {
        let content = rsx! { span { class: "visually-hidden", "{self.name}" } {content} };
        Self { content: Some(content), is_content_in_name: true, ..self }
    }

    /// Makes it a toggle button in the state `pressed`.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Sets the `disabled` attribute.
    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    /// Marks it as unavailable while it still receives taps, so that its handler can give the reason.
    pub fn dimmed(self, dimmed: bool) -> Self {
        Self { dimmed, ..self }
    }

    /// Renders the button with `handler`.
    pub fn on_tap(self, handler: impl FnMut() + 'static) -> Element {
        self.render_with_handler(Box::new(handler))
    }

    fn render_with_handler(self, mut handler: Box<dyn FnMut()>) -> Element {
        let label = (self.content.is_some() && !self.is_content_in_name).then(|| self.name.clone());
        let content = self
            .content
            .unwrap_or_else(|| rsx! { {self.icon.as_deref().map(render_icon)} span { {self.name} } });
        rsx! {
            button {
                r#type: "button",
                class: self.class,
                aria_label: label,
                aria_pressed: self.pressed.map(|pressed| if pressed { "true" } else { "false" }),
                aria_disabled: self.dimmed.then_some("true"),
                disabled: self.disabled,
                onclick: move |_| _ = catch_panic(&mut handler),
                {content}
            }
        }
    }
}

/// Renders a link to a screen of the app.
pub fn render_link(class: &str, address: Address, content: Element) -> Element {
    let href = format!("#{address}");
    let follow_link = move |event: MouseEvent| {
        event.prevent_default();
        navigate_to(address.clone());
    };
    rsx! { a { class, href, onclick: follow_link, {content} } }
}
