//! The implementations of [`GameUi`] and [`BoxUi`].

use std::rc::Rc;

use super::{
    labels, loader::render_with_scenario, new_game::NewGamePage, pieces::build_board_rows,
    rich_text::format_spans, scenario::Scenario, sheet::KeeperSheet, sheets, turn,
};
use crate::{
    engine::{BoxProfile, ChecklistItem},
    games::mansions::{
        rules::{
            ComponentValue, Event, Game,
            keeper::{Keeper, KeeperAction, KeeperError, KeeperEvent, create_practice_game},
        },
        ui::{
            game_sheet::{GameSheet, SheetName},
            story::format_story,
            table_session::TableHost,
        },
    },
    ui::prelude::*,
};

fn list_table_events(events: &[KeeperEvent]) -> Vec<Event> {
    events
        .iter()
        .filter_map(|event| if let KeeperEvent::Table(event) = event { Some(event.clone()) } else { None })
        .collect()
}

impl GameUi for Keeper {
    const TITLE: &'static str = Game::TITLE;
    const PREFIX: &'static str = Game::PREFIX;
    const PARENT_ID: &'static str = Game::PARENT_ID;
    const ODDS_SHEET: Option<KeeperSheet> = Some(KeeperSheet::Table(GameSheet::Named(SheetName::Odds)));

    type Sheet = KeeperSheet;

    fn list_menu_sheets() -> Vec<KeeperSheet> {
        Game::list_menu_sheets()
            .into_iter()
            .chain([GameSheet::Named(SheetName::Pack)])
            .map(KeeperSheet::Table)
            .collect()
    }

    fn create_practice_game() -> Self {
        create_practice_game()
    }

    fn render_new_game() -> Element {
        rsx! { NewGamePage {} }
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        turn::render_turn(session)
    }

    fn render_sheet(session: SessionHandle<Self>, sheet: KeeperSheet) -> Option<Element> {
        let keeper = session.get_game();
        let render_body = |scenario: &Scenario| {
            sheets::render_sheet(session, scenario, &keeper, sheet).unwrap_or_else(VNode::empty)
        };
        Some(render_with_scenario(&keeper, &render_body))
    }

    fn render_table(&self) -> Element {
        render_with_scenario(self, &|scenario| {
            render_all([sheets::render_board(scenario, self), self.to_table_game().render_table()])
        })
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        let mut rows = build_board_rows(self, before);
        rows.extend(self.to_table_game().build_move_rows(&before.to_table_game()));
        rows
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        let (keeper, events) =
            (session.get_game(), session.with_session(|session| session.get_events_since(0)));
        let key = format!("{}.text", keeper.quest.last_narrated_name);
        let scenario = Scenario::find(&keeper).filter(|_| keeper.variables.get("$end") != 0.0);
        let epilogue =
            scenario.map(|scenario| format_spans(&scenario.create_context(&keeper).format_key(&key)));
        epilogue.into_iter().chain(format_story(&keeper.game, &list_table_events(&events))).collect()
    }

    fn get_end_sprite(&self) -> Option<String> {
        self.game.get_end_sprite()
    }

    fn format_status(&self) -> (String, String) {
        let title =
            t!("mom-status-round", round = self.game.table.round, practice = u8::from(self.is_practice));
        (title, self.game.format_status().1)
    }

    fn format_action(&self, action: &KeeperAction) -> String {
        labels::format_action(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        turn::format_announcement(session)
    }

    fn format_event(&self, event: &KeeperEvent) -> String {
        labels::format_event(self, event).unwrap_or_default()
    }

    fn format_error(&self, error: &KeeperError) -> String {
        match error {
            KeeperError::Table(error) => self.game.format_error(error),
            KeeperError::MissingPackage => t!("mom-keeper-missing", title = &self.title),
            _ => t!("mom-keeper-error" / error),
        }
    }

    fn get_feedback(events: &[KeeperEvent]) -> Feedback {
        Game::get_feedback(&list_table_events(events))
    }

    fn list_topics() -> Vec<&'static str> {
        Game::list_topics()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        self.game.get_chart_points()
    }

    fn describe_box_value(value: &ComponentValue) -> (String, Element) {
        Game::describe_box_value(value)
    }
}

impl BoxUi for Keeper {
    fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
        Game::build_checklist(profile)
    }

    fn render_box_form(
        value: ComponentValue,
        label: String,
        on_submit: Rc<dyn Fn(ComponentValue)>,
        extra_controls: Element,
    ) -> Element {
        Game::render_box_form(value, label, on_submit, extra_controls)
    }
}
