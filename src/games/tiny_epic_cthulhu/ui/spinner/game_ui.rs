//! The `GameUi` and `BoxUi` implementations of "Just the wheel".

use std::rc::Rc;

use super::{
    labels,
    sheet_address::{SheetKind, SpinnerSheet},
    sheets, turn,
    view::create_naming_game,
};
use crate::{
    engine::{BoxProfile, ChecklistItem, GameRules},
    games::tiny_epic_cthulhu::{
        rules::{
            ComponentValue, Event, Game, RuleError, Setup,
            spinner::{Spinner, SpinnerAction},
        },
        ui::{deal_layout, pictures, reminder_card, sheets::render_bag},
    },
    ui::prelude::*,
};

impl GameUi for Spinner {
    const TITLE: &'static str = Game::TITLE;
    const PREFIX: &'static str = Game::PREFIX;
    const PARENT_ID: &'static str = Game::ID;

    type Sheet = SpinnerSheet;

    fn list_menu_sheets() -> Vec<SpinnerSheet> {
        use SheetKind::{Chance, Ending, Fix, NewEvening, Towns, Values};
        [Fix, Chance, Towns, Values, Ending, NewEvening].map(SheetKind::to_sheet).into()
    }

    fn create_practice_game() -> Self {
        Self::from_profile(&get_box_profile::<Game>())
    }

    fn render_new_game() -> Element {
        sheets::render_new_evening_page()
    }

    fn render_reminder_page() -> Option<Element> {
        Some(reminder_card::render_reminder_page())
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        turn::render_turn(session)
    }

    fn render_sheet(session: SessionHandle<Self>, sheet: SpinnerSheet) -> Option<Element> {
        sheets::render_sheet(session, sheet)
    }

    fn render_table(&self) -> Element {
        match &self.guide {
            Some(guide) => sheets::render_kept_state(guide, &create_naming_game(self)),
            None => render_bag(self.bag),
        }
    }

    fn render_deal_layout(&self) -> Element {
        deal_layout::render_deal_layout(&Game::new(Setup::default(), (*self.components).clone(), [false; 3]))
    }

    fn format_status(&self) -> (String, String) {
        labels::format_status(self)
    }

    fn format_action(&self, action: &SpinnerAction) -> String {
        labels::format_action(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        turn::format_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        labels::format_event(self, event)
    }

    fn format_error(&self, error: &RuleError) -> String {
        create_naming_game(self).format_error(error)
    }

    fn get_end_sprite(&self) -> Option<String> {
        self.guide.as_ref().map(|guide| pictures::get_sprite("old-one", guide.old_one))
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        Game::get_feedback(events)
    }

    fn list_topics() -> Vec<&'static str> {
        Game::list_topics()
    }

    fn describe_box_value(value: &ComponentValue) -> (String, Element) {
        Game::describe_box_value(value)
    }
}

impl BoxUi for Spinner {
    fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
        Game::build_checklist(profile)
    }

    fn render_box_form(
        value: ComponentValue,
        label: String,
        on_submit: Rc<dyn Fn(ComponentValue)>,
        extra_buttons: Element,
    ) -> Element {
        Game::render_box_form(value, label, on_submit, extra_buttons)
    }
}
