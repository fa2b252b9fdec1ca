//! Box values in a game: asking for a missing one, and correcting those in use.

use std::rc::Rc;

use dioxus::prelude::*;

use super::SessionHandle;
use crate::{
    engine::{BoxProfile, GameRules},
    ui::{
        BoxUi,
        data::get_box_profile,
        navigation::navigate_back,
        widgets::{Button, render_all, render_entry_link, render_hint, render_section},
    },
};

/// Builds the action that gives the game a value.
type ToAction<G> = fn(<G as GameRules>::BoxValue) -> <G as GameRules>::Action;

impl<G: BoxUi> SessionHandle<G> {
    /// Renders the form for a value that the game's prompt asks for. It starts from the value in "My box", or
    /// else from `initial_value`.
    pub fn render_value_prompt(self, initial_value: G::BoxValue, to_action: ToAction<G>) -> Element {
        let initial_value = self.get_offered_profile().get(&initial_value).cloned().unwrap_or(initial_value);
        let on_submit = Rc::new(move |value| _ = self.dispatch_action(to_action(value)));
        G::render_box_form(initial_value, t!("box-confirm"), on_submit, VNode::empty())
    }

    /// Renders the form for `value` in a sheet, which closes once the value is accepted.
    pub fn render_value_editor(self, value: G::BoxValue, label: String, to_action: ToAction<G>) -> Element {
        G::render_box_form(
            value,
            label,
            Rc::new(move |value| self.bind_action_and_close(to_action(value))()),
            VNode::empty(),
        )
    }

    /// Renders the form for `values[index]`, or else a list whose rows link to `to_sheet` of their index.
    pub fn render_values_sheet(
        self,
        values: &[G::BoxValue],
        index: Option<usize>,
        to_sheet: fn(usize) -> G::Sheet,
        to_action: ToAction<G>,
    ) -> Element {
        if let Some(value) = index.and_then(|index| values.get(index)) {
            let old_value = value.clone();
            let on_submit = move |new_value| {
                if self.dispatch_value_edit(to_action(new_value), &old_value) {
                    navigate_back();
                }
            };
            return render_titled(
                G::describe_box_value(value).0,
                G::render_box_form(value.clone(), t!("box-save"), Rc::new(on_submit), VNode::empty()),
            );
        }
        let render_row = |(index, value): (usize, &G::BoxValue)| {
            let (name, picture) = G::describe_box_value(value);
            self.render_value_row(to_sheet(index), name, picture)
        };
        let profile = self.get_offered_profile();
        let offers = values.iter().filter_map(|value| profile.find_different(value)).cloned().collect();
        render_all([
            self.render_value_offers(offers, to_action),
            self.render_value_list(render_all(values.iter().enumerate().map(render_row))),
        ])
    }

    /// Returns "My box", or an empty profile in a practice game, which uses none of its values.
    pub fn get_offered_profile(self) -> BoxProfile<G::BoxValue> {
        let is_practice = self.with_session(|session| session.game().build_metadata().is_practice);
        if is_practice { BoxProfile::default() } else { get_box_profile::<G>() }
    }

    /// Renders each of `offers`, values of "My box" that differ from the game's, with a button that adopts it.
    pub fn render_value_offers(self, offers: Vec<G::BoxValue>, to_action: ToAction<G>) -> Element {
        if offers.is_empty() {
            return VNode::empty();
        }
        let render_offer = |value: G::BoxValue| {
            let (name, picture) = G::describe_box_value(&value);
            let button =
                Button::new(t!("values-adopt", name = name)).on_tap(self.bind_action(to_action(value)));
            render_offer_card(picture, button)
        };
        render_section(t!("values-offers"), render_all(offers.into_iter().map(render_offer)))
    }

    /// Renders one row for [`Self::render_value_list`] that links to `sheet`.
    pub fn render_value_row(self, sheet: G::Sheet, name: String, picture: Element) -> Element {
        render_entry_link("button", self.get_sheet_address(&sheet), name, picture)
    }

    /// Renders `rows` under the explanation of the values sheet.
    pub fn render_value_list(self, rows: Element) -> Element {
        render_list(self.get_game().build_metadata().is_practice, rows)
    }
}

fn render_list(is_practice: bool, rows: Element) -> Element {
    let explanation = if is_practice { t!("values-made-up") } else { t!("values-about") };
    rsx! { {render_hint(explanation)} ul { class: "list", {rows} } }
}

fn render_titled(title: String, form: Element) -> Element {
    rsx! { h3 { {title} } {form} }
}

fn render_offer_card(picture: Element, button: Element) -> Element {
    rsx! { div { class: "card", p { {picture} } {button} } }
}
