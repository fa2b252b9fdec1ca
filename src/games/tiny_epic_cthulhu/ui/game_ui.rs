//! The `GameUi` and `BoxUi` implementations of a tracked game.

use std::rc::Rc;

use super::{
    coach, deal_layout, forms, labels, messages, move_rows, pictures, sheet_address::GameSheet, table_view,
    values,
};
use super::{new_game::NewGame, sheets, turn};
use crate::{
    engine::{BoxProfile, ChecklistItem, Session},
    games::tiny_epic_cthulhu::rules::{
        Action, ComponentValue, Event, EventKind, Game, Gauge, Outcome, Piece, Rule, RuleError, Setup,
        build_checklist, practice,
    },
    ui::prelude::*,
};

/// The ids of the reference entries that describe components rather than rules.
const COMPONENT_TOPICS: [&str; 8] =
    ["tentacles", "shamblers", "mat", "old-one", "pages", "dice", "seatings", "box"];

impl GameUi for Game {
    const TITLE: &'static str = "Tiny Epic Cthulhu";
    const PREFIX: &'static str = "tec";
    const ODDS_SHEET: Option<GameSheet> = Some(GameSheet::Odds);

    type Sheet = GameSheet;

    fn list_menu_sheets() -> Vec<GameSheet> {
        vec![
            GameSheet::Correction,
            GameSheet::Coach,
            GameSheet::Odds,
            GameSheet::Chance,
            GameSheet::Preferences,
            GameSheet::Values,
        ]
    }

    fn create_practice_game() -> Self {
        practice::create_game(Setup::default())
    }

    fn render_new_game() -> Element {
        rsx! { NewGame {} }
    }

    fn render_box_page(path: &[&str]) -> Option<Element> {
        render_box_page::<Self>(path)
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        turn::render_turn(session)
    }

    fn render_sheet(session: SessionHandle<Self>, sheet: GameSheet) -> Option<Element> {
        sheets::render_sheet(session, sheet)
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        move_rows::build_move_rows(self, before)
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        session.with_session(|session| turn::format_story(session.game(), &session.get_events_since(0)))
    }

    fn get_end_sprite(&self) -> Option<String> {
        (self.get_outcome() != Some(Outcome::Won)).then(|| pictures::get_piece_sprite(self, Piece::OldOne))
    }

    fn render_table(&self) -> Element {
        table_view::render_table(self)
    }

    fn render_deal_layout(&self) -> Element {
        deal_layout::render_deal_layout(self)
    }

    fn format_status(&self) -> (String, String) {
        turn::format_status(self)
    }

    fn format_action(&self, action: &Action) -> String {
        labels::format_action(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        turn::format_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        messages::format_event(self, event.kind)
    }

    fn format_error(&self, error: &RuleError) -> String {
        messages::format_error(self, *error)
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        Feedback {
            moment: events.iter().filter_map(rank_moment).max().map(|(_, sprite_id)| sprite_id),
            has_spin: events
                .iter()
                .any(|event| matches!(event, Event { rule: Rule::Wheel, kind: EventKind::Spun(_) })),
            has_impact: events
                .iter()
                .any(|event| rank_moment(event).is_some() || matches!(event.kind, EventKind::Ended(_))),
        }
    }

    fn list_topics() -> Vec<&'static str> {
        COMPONENT_TOPICS.into_iter().chain(Rule::ALL.into_iter().filter_map(Rule::to_topic)).collect()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        let progress = self.compute_progress();
        let gauges = [
            ("tec-strength", progress.strength),
            ("tec-pages", progress.pages),
            ("tec-chart-shamblers", progress.shamblers),
            ("tec-chart-delirium", progress.delirium),
        ];
        gauges.map(|(label_id, Gauge { value, max })| ChartPoint { label_id, value, max }).into()
    }

    fn analyze_game(session: &Session<Self>) -> Option<GameAnalysis> {
        coach::analyze_game(session, turn::format_step)
    }

    fn describe_box_value(value: &ComponentValue) -> (String, Element) {
        (values::format_name(value), values::render_value(value))
    }
}

/// Returns the priority and the sprite of the moment that `event` calls for.
fn rank_moment(event: &Event) -> Option<(u8, &'static str)> {
    Some(match (event.rule, event.kind) {
        (_, EventKind::Cursed(_)) => (0, "tec-curse"),
        (Rule::Nyarlathotep, EventKind::Power(_)) => (1, "tec-old-one-nyarlathotep"),
        (Rule::YogSothoth, EventKind::Power(_)) => (1, "tec-old-one-yog-sothoth"),
        (Rule::Yig, EventKind::Power(_)) => (1, "tec-old-one-yig"),
        (Rule::Cthulhu, EventKind::Power(_)) => (1, "tec-old-one-cthulhu"),
        (Rule::PhaseTwo, _) => (2, "tec-portal"),
        _ => return None,
    })
}

impl BoxUi for Game {
    fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
        build_checklist(profile)
    }

    fn render_box_form(
        value: ComponentValue,
        label: String,
        on_submit: Rc<dyn Fn(ComponentValue)>,
        extra_buttons: Element,
    ) -> Element {
        forms::render_component_form(value, label, on_submit, extra_buttons)
    }
}
