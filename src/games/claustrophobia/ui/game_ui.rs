//! The implementation of the shell's traits, which dispatches to the other modules.

use std::rc::Rc;

use super::{
    descriptions::{describe_event, describe_value},
    forms::render_value_fields,
    game_sheet::GameSheet,
    labels::{format_action_label, format_value_name},
    moves::build_move_rows,
    new_game::NewGamePage,
    pictures::get_symbol_id,
    sheets::render_game_sheet,
    story::format_story,
    table::render_table_view,
    turn::{format_turn_announcement, render_turn_screen},
};
use crate::{
    engine::{BoxProfile, ChecklistItem},
    games::claustrophobia::rules::{
        Action, ComponentValue, Event, EventKind, Fighter, Game, Rule, RuleError, Scenario, Side, Stage,
        Table, build_checklist, practice,
    },
    ui::prelude::*,
};

/// The lower bound of the chart's scale for threat points.
const MIN_THREAT_SCALE: u8 = 20;

impl GameUi for Game {
    const TITLE: &'static str = "Claustrophobia";
    const PREFIX: &'static str = "cla";

    type Sheet = GameSheet;

    fn list_menu_sheets() -> Vec<GameSheet> {
        vec![GameSheet::Correction, GameSheet::Options, GameSheet::Values]
    }

    fn create_practice_game() -> Self {
        practice::create_game(Scenario::Survivors)
    }

    fn render_new_game() -> Element {
        rsx! { NewGamePage {} }
    }

    fn render_box_page(path: &[&str]) -> Option<Element> {
        render_box_page::<Self>(path)
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        render_turn_screen(session)
    }

    fn render_sheet(session: SessionHandle<Self>, sheet: GameSheet) -> Option<Element> {
        Some(render_game_sheet(session, sheet))
    }

    fn render_table(&self) -> Element {
        render_table_view(self)
    }

    fn format_status(&self) -> (String, String) {
        match self.stage {
            Stage::SetUp => (
                if self.setup.is_practice { t!("practice") } else { t!("cla-stage-set-up") },
                t!("cla-rule" / self.setup.scenario),
            ),
            stage => (t!("cla-stage" / stage), t!("cla-round", round = self.round)),
        }
    }

    fn format_action(&self, action: &Action) -> String {
        format_action_label(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        format_turn_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        describe_event(self, &event.kind)
    }

    fn format_error(&self, error: &RuleError) -> String {
        t!("cla-error" / error)
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        let moment = events.iter().find_map(|event| match event.kind {
            EventKind::Killed { fighter: Fighter::Warrior(_), .. } => Some("cla-i-skull"),
            EventKind::Spawned { fighter: Fighter::Demon(_), .. } => Some("cla-i-demon"),
            EventKind::SealTaken { .. } => Some("cla-i-seal"),
            _ => None,
        });
        let has_hit =
            events.iter().any(|event| matches!(event.kind, EventKind::HitsScored { hit_count: 1.. }));
        Feedback { moment, has_impact: has_hit || moment.is_some(), ..Feedback::default() }
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        build_move_rows(before, self)
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        session.with_session(format_story)
    }

    fn get_end_sprite(&self) -> Option<String> {
        Some(get_symbol_id(match self.ending?.get_winner() {
            Some(Side::Humans) => "blessed",
            Some(Side::Demons) => "demon",
            None => "skull",
        }))
    }

    fn list_topics() -> Vec<&'static str> {
        Rule::ALL.into_iter().map(Into::into).collect()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        let table = &self.table;
        let create_point =
            |label_id, value: u8, max: u8| ChartPoint { label_id, value: value.into(), max: max.into() };
        vec![
            create_point("cla-chart-lines", table.count_remaining_lines(), Table::MAX_LINES),
            create_point("cla-troglodytes", table.count_all_troglodytes(), Table::MAX_TROGLODYTES),
            create_point("cla-threat", table.threat, table.threat.max(MIN_THREAT_SCALE)),
        ]
    }

    fn describe_box_value(value: &ComponentValue) -> (String, Element) {
        (format_value_name(value), render_text(describe_value(value)))
    }
}

impl BoxUi for Game {
    fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
        build_checklist(profile)
    }

    fn render_box_form(
        value: ComponentValue,
        label: String,
        on_submit: Rc<dyn Fn(ComponentValue)>,
        extra_controls: Element,
    ) -> Element {
        let initial_value = value.clone();
        let on_submit = Rc::new(move |value: ComponentValue| {
            let value = value.assign_id(&initial_value, &get_box_profile::<Self>());
            on_submit(value);
        });
        render_value_form(value, label, on_submit, extra_controls, render_value_fields)
    }
}
