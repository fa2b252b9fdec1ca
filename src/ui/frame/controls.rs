//! Tap handlers and controls that dispatch actions or open sheets.

use dioxus::prelude::*;

use super::{CommonSheet, SessionHandle};
use crate::ui::{
    GameUi,
    address::Address,
    navigation::{is_back_pending, navigate_back, navigate_to, replace_address},
    widgets::{Button, SubmitBar, render_primary_button},
};

impl<G: GameUi> SessionHandle<G> {
    pub(super) fn get_sheet_address(self, sheet: &G::Sheet) -> Address {
        Address::for_session(&self.get_save_id()).join_path(&sheet.to_string())
    }

    /// Opens `sheet` over the game.
    pub fn open_sheet(self, sheet: G::Sheet) {
        navigate_to(self.get_sheet_address(&sheet));
    }

    /// Returns a tap handler that opens `sheet`.
    pub fn bind_sheet(self, sheet: G::Sheet) -> impl Fn() + use<G> {
        move || self.open_sheet(sheet.clone())
    }

    /// Returns a tap handler that opens one of the shell's sheets.
    pub fn bind_common_sheet(self, sheet: CommonSheet) -> impl Fn() + use<G> {
        move || navigate_to(sheet.to_address(&self.get_save_id()))
    }

    /// Returns a tap handler that opens `sheet` in place of the open one, so that closing it returns to the game.
    pub fn bind_sheet_replacement(self, sheet: G::Sheet) -> impl Fn() + use<G> {
        move || replace_address(self.get_sheet_address(&sheet))
    }

    /// Returns a tap handler that dispatches `action`.
    pub fn bind_action(self, action: G::Action) -> impl Fn() + use<G> {
        move || _ = self.dispatch_action(action.clone())
    }

    /// Returns a tap handler that dispatches `action` and, if it is applied, closes the sheet.
    pub fn bind_action_and_close(self, action: G::Action) -> impl Fn() + use<G> {
        move || {
            // The sheet stays on screen until the browser completes Back, and can get a second tap.
            if !is_back_pending() && self.dispatch_action(action.clone()) {
                navigate_back();
            }
        }
    }

    /// Renders the main button, labelled with what `action` does.
    pub fn render_primary(self, action: G::Action) -> Element {
        render_primary_button(
            self.with_session(|session| session.game().format_action(&action)),
            true,
            self.bind_action(action),
        )
    }

    /// Renders a switch whose state is part of the game, such as real dice. `toggle_action` inverts it.
    pub fn render_switch(self, name: String, is_on: bool, toggle_action: G::Action) -> Element {
        Button::new(name).class("switch").pressed(is_on).on_tap(self.bind_action(toggle_action))
    }

    /// Renders the main button of "Fix the table", with the reason why `correction` is invalid, if it is.
    pub fn render_correction_button(self, correction: G::Action, is_changed: bool) -> Element {
        let game = self.get_game();
        let error = game.validate_action(&correction).err().filter(|_| is_changed);
        let bar = SubmitBar::new(t!("fix-done"))
            .enabled_if(is_changed)
            .error(error.map(|error| game.format_error(&error)));
        bar.on_submit(self.bind_action_and_close(correction))
    }
}
