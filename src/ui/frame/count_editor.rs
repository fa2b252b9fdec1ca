//! Corrects one count where it is shown: a tap on the count, then a tap on minus or plus.

use std::rc::Rc;

use dioxus::prelude::*;

use super::SessionHandle;
use crate::ui::{
    GameUi,
    widgets::{Button, render_icon},
};

type RenderEditor = Rc<dyn Fn() -> Element>;

/// The context that holds the open editor.
#[derive(Clone, Copy)]
pub(super) struct OpenEditor(pub Signal<Option<RenderEditor>>);

impl<G: GameUi> SessionHandle<G> {
    /// Renders `content` as a button of the turn screen that opens [`Self::render_count_stepper`] for the count `name`.
    pub fn render_count(
        self,
        name: String,
        content: Element,
        get_value: impl Fn(&G) -> i32 + 'static,
        build_correction: impl Fn(&G, i8) -> Option<G::Action> + 'static,
    ) -> Element {
        let button =
            Button::new(t!("count-correct", name = name.as_str())).class("count").named_content(content);
        let render_editor: RenderEditor = Rc::new(move || {
            let game = self.get_game();
            let corrections = [-1, 1].map(|delta| build_correction(&game, delta));
            rsx! { {self.render_pending_moves()} {self.render_count_stepper(&name, None, get_value(&game), corrections)} }
        });
        button.on_tap(move || consume_context::<OpenEditor>().0.set(Some(render_editor.clone())))
    }

    /// Renders `value` between a minus and a plus, which dispatch their `corrections` at once. `None` disables one.
    pub fn render_count_stepper(
        self,
        name: &str,
        icon: Option<Element>,
        value: i32,
        corrections: [Option<G::Action>; 2],
    ) -> Element {
        let handlers = corrections
            .map(|correction| correction.map(|action| Box::new(self.bind_action(action)) as Box<dyn Fn()>));
        render_stepper_row(name, icon, value, handlers)
    }
}

fn render_stepper_row(
    name: &str,
    icon: Option<Element>,
    value: i32,
    [decrement, increment]: [Option<Box<dyn Fn()>>; 2],
) -> Element {
    let render_button = |label: String, sprite_id: &str, handler: Option<Box<dyn Fn()>>| {
        let button = Button::new(label).content(render_icon(sprite_id)).disabled(handler.is_none());
        button.on_tap(move || handler.iter().for_each(|handler| handler()))
    };
    rsx! {
        div { class: "stepper", role: "group", aria_label: name,
            span { class: "name", {icon} span { {name} } }
            {render_button(t!("stepper-less", name = name), "minus", decrement)}
            output { "{value}" }
            {render_button(t!("stepper-more", name = name), "plus", increment)}
        }
    }
}

/// The open editor, over the turn screen.
#[component]
pub(super) fn CountEditor() -> Element {
    let OpenEditor(mut editor) = use_context();
    let Some(render_editor) = editor() else { return VNode::empty() };
    rsx! {
        div { class: "scrim clear", onclick: move |_| editor.set(None) }
        div { class: "count-editor", role: "group", aria_label: t!("sheet-fix"),
            div { {render_editor()} }
            {Button::new(t!("close")).class("plain back").content(render_icon("close")).on_tap(move || editor.set(None))}
        }
    }
}
