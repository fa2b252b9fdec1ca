//! The session as the table's screens see it, whether the table is the whole game or the Keeper runs it.

use std::{marker::PhantomData, rc::Rc};

use super::{game_sheet::GameSheet, layout::render_pending_report};
use crate::{
    engine::BoxProfile,
    games::mansions::rules::{Action, ComponentValue, Counter, Game},
    ui::prelude::*,
};

/// A game that contains a table.
pub(super) trait TableHost:
    BoxUi<BoxValue = ComponentValue, Action: From<Action>, Sheet: From<GameSheet>>
{
    /// Returns the table's game with its names as players read them.
    fn to_table_game(&self) -> Game;

    /// Converts `action`, which refers to the result of [`Self::to_table_game`].
    fn wrap_action(&self, action: Action) -> Self::Action {
        action.into()
    }

    /// Returns the suggestion if it is an action of the table.
    fn suggest_table_action(&self) -> Option<Action>;

    /// Returns the URL of the image that replaces the picture puzzle's own.
    fn find_picture_url(&self) -> Option<Rc<str>> {
        None
    }
}

/// The methods of [`SessionHandle`] with the host's type erased, so that the screens are compiled once.
pub(super) trait TableView {
    fn get_game(&self) -> Game;
    fn is_practice(&self) -> bool;
    fn suggest_action(&self) -> Option<Action>;
    fn find_picture_url(&self) -> Option<Rc<str>>;
    fn get_revision(&self) -> usize;
    fn get_save_id(&self) -> String;
    fn get_offered_profile(&self) -> BoxProfile<ComponentValue>;
    fn is_valid_action(&self, action: &Action) -> bool;
    fn dispatch_action(&self, action: Action) -> bool;
    fn dispatch_and_close(&self, action: Action);
    fn amend_last_step(&self, action: Action) -> bool;
    fn open_sheet(&self, sheet: GameSheet, is_replacement: bool);
    fn render_primary(&self, action: Action) -> Element;
    fn render_pending_report(&self) -> Option<Element>;
    fn render_reminders(&self, reminders: Vec<ReminderLink>) -> Element;
    fn render_counter(&self, counter: Counter, name: String, content: Element) -> Element;
    fn render_correction_button(&self, correction: Action, is_changed: bool) -> Element;
    fn render_value_prompt(&self, value: ComponentValue) -> Element;
    fn render_values_sheet(&self, values: &[ComponentValue], index: Option<usize>) -> Element;
}

/// The open session. It finds the host's [`SessionHandle`] in the context of the calling scope.
pub(super) type TableSession = &'static dyn TableView;

struct HostView<G>(PhantomData<fn() -> G>);

/// Returns the view of the open session of `G`.
pub(super) fn get_table_session<G: TableHost>() -> TableSession {
    &HostView::<G>(PhantomData)
}

impl<G: TableHost> HostView<G> {
    fn get_handle(&self) -> SessionHandle<G> {
        consume_context()
    }

    fn with_host<T>(&self, read: impl FnOnce(&G) -> T) -> T {
        self.get_handle().with_session(|session| read(session.game()))
    }

    fn wrap_action(&self, action: Action) -> G::Action {
        self.with_host(|host| host.wrap_action(action))
    }
}

impl<G: TableHost> TableView for HostView<G> {
    fn get_game(&self) -> Game {
        self.with_host(G::to_table_game)
    }

    fn is_practice(&self) -> bool {
        self.with_host(|host| host.build_metadata().is_practice)
    }

    fn suggest_action(&self) -> Option<Action> {
        self.with_host(G::suggest_table_action)
    }

    fn find_picture_url(&self) -> Option<Rc<str>> {
        self.with_host(G::find_picture_url)
    }

    fn get_revision(&self) -> usize {
        self.get_handle().get_revision()
    }

    fn get_save_id(&self) -> String {
        self.get_handle().get_save_id()
    }

    fn get_offered_profile(&self) -> BoxProfile<ComponentValue> {
        self.get_handle().get_offered_profile()
    }

    fn is_valid_action(&self, action: &Action) -> bool {
        self.with_host(|host| host.validate_action(&host.wrap_action(action.clone())).is_ok())
    }

    fn dispatch_action(&self, action: Action) -> bool {
        self.get_handle().dispatch_action(self.wrap_action(action))
    }

    fn dispatch_and_close(&self, action: Action) {
        self.get_handle().bind_action_and_close(self.wrap_action(action))();
    }

    fn amend_last_step(&self, action: Action) -> bool {
        self.get_handle().amend_last_step(self.wrap_action(action))
    }

    fn open_sheet(&self, sheet: GameSheet, is_replacement: bool) {
        if is_replacement {
            self.get_handle().bind_sheet_replacement(sheet.into())();
        } else {
            self.get_handle().open_sheet(sheet.into());
        }
    }

    fn render_primary(&self, action: Action) -> Element {
        self.get_handle().render_primary(self.wrap_action(action))
    }

    fn render_pending_report(&self) -> Option<Element> {
        render_pending_report(self.get_handle())
    }

    fn render_reminders(&self, reminders: Vec<ReminderLink>) -> Element {
        render_reminders(self.get_handle(), reminders)
    }

    fn render_counter(&self, counter: Counter, name: String, content: Element) -> Element {
        self.get_handle().render_count(
            name,
            content,
            move |host| host.to_table_game().table.get_count(counter).into(),
            move |host, delta| {
                Some(host.wrap_action(host.to_table_game().create_count_correction(counter, delta)?))
            },
        )
    }

    fn render_correction_button(&self, correction: Action, is_changed: bool) -> Element {
        self.get_handle().render_correction_button(self.wrap_action(correction), is_changed)
    }

    fn render_value_prompt(&self, value: ComponentValue) -> Element {
        self.get_handle().render_value_prompt(value, |value| Action::SetComponentValue(value).into())
    }

    fn render_values_sheet(&self, values: &[ComponentValue], index: Option<usize>) -> Element {
        self.get_handle().render_values_sheet(
            values,
            index,
            |index| GameSheet::ValueForm { index }.into(),
            |value| Action::SetComponentValue(value).into(),
        )
    }
}

/// A screen shows one session for its whole life, so the view never distinguishes the props of a component.
impl PartialEq for dyn TableView {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl dyn TableView {
    pub(super) fn bind_action(&'static self, action: Action) -> impl Fn() + use<> {
        move || _ = self.dispatch_action(action.clone())
    }

    pub(super) fn bind_action_and_close(&'static self, action: Action) -> impl Fn() + use<> {
        move || self.dispatch_and_close(action.clone())
    }

    pub(super) fn bind_sheet(&'static self, sheet: GameSheet) -> impl Fn() + use<> {
        move || self.open_sheet(sheet, false)
    }

    pub(super) fn bind_sheet_replacement(&'static self, sheet: GameSheet) -> impl Fn() + use<> {
        move || self.open_sheet(sheet, true)
    }
}
