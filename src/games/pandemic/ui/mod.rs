//! The screens of Pandemic: Reign of Cthulhu. They query the rules and contain no rule of their own.

mod action_labels;
mod box_entries;
mod controls;
mod correction;
mod count_correction;
mod events;
mod icons;
mod layout;
mod map;
mod moves;
mod names;
mod new_game;
mod odds;
mod old_ones;
mod question;
mod reminders;
mod report;
mod screen_plan;
mod sentence;
mod sheet_address;
mod sheets;
mod status_strips;
mod story;
mod table;
mod turn;

use std::rc::Rc;

use self::sheet_address::GameSheet;
use super::rules::{
    Action, BoxEntry, Event, Game, MAX_AWAKENED_COUNT, RuleError, SHOGGOTH_COUNT, Setup, TOPICS,
    build_checklist,
};
use crate::{
    engine::{BoxProfile, ChecklistItem},
    ui::prelude::*,
};

impl GameUi for Game {
    const TITLE: &'static str = "Pandemic: Reign of Cthulhu";
    const PREFIX: &'static str = "pan";
    const ODDS_SHEET: Option<GameSheet> = Some(GameSheet::Odds);

    type Sheet = GameSheet;

    fn list_menu_sheets() -> Vec<GameSheet> {
        vec![
            GameSheet::Correction,
            GameSheet::Odds,
            GameSheet::ChanceSources,
            GameSheet::BoxEntries { index: None },
        ]
    }

    fn create_practice_game() -> Self {
        Self::new(Setup { is_practice: true, ..Setup::default() }, &[], [false; _])
    }

    fn render_new_game() -> Element {
        rsx! { new_game::NewGameForm {} }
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
        moves::build_move_rows(self, before)
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        story::format_story(&session.get_game())
    }

    fn get_end_sprite(&self) -> Option<String> {
        story::get_end_sprite_id(self).map(str::to_owned)
    }

    fn render_table(&self) -> Element {
        table::render_table(self)
    }

    fn format_status(&self) -> (String, String) {
        turn::format_status(self)
    }

    fn format_action(&self, action: &Action) -> String {
        action_labels::format_action(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        turn::format_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        events::format_event(self, *event)
    }

    fn format_error(&self, error: &RuleError) -> String {
        t!("pan-error" / error)
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        let moment = events.iter().rev().find_map(|event| match event {
            Event::OldOneAwakened(old_one) => Some(icons::get_old_one_sprite_id(*old_one)),
            Event::BecameInsane(_) => Some("pan-madness"),
            _ => None,
        });
        Feedback { has_spin: false, has_impact: moment.is_some(), moment }
    }

    fn list_topics() -> Vec<&'static str> {
        TOPICS.to_vec()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        let table = &self.table;
        let create_point =
            |label_id, value: u8, max: u8| ChartPoint { label_id, value: value.into(), max: max.into() };
        let mut points = vec![
            create_point("pan-old-ones", table.awakened_old_ones.len() as u8, MAX_AWAKENED_COUNT),
            create_point("pan-sealed", table.count_sealed_gates(), table.gates.len() as u8),
            create_point("pan-shoggoths", table.shoggoths.len() as u8, SHOGGOTH_COUNT),
        ];
        if !self.setup.is_summoning_only {
            points.extend([
                create_point("pan-cultists", table.count_cultists_on_board(), table.count_cultists_in_game()),
                create_point("pan-sanity", table.count_total_sanity(), table.get_max_total_sanity()),
            ]);
        }
        points
    }

    fn describe_box_value(entry: &BoxEntry) -> (String, Element) {
        (box_entries::format_entry_name(entry), render_text(box_entries::format_entry_value(entry)))
    }
}

impl BoxUi for Game {
    fn build_checklist(profile: &BoxProfile<BoxEntry>) -> Vec<ChecklistItem<BoxEntry>> {
        build_checklist(profile)
    }

    fn render_box_form(
        entry: BoxEntry,
        label: String,
        on_submit: Rc<dyn Fn(BoxEntry)>,
        extra_controls: Element,
    ) -> Element {
        render_value_form(entry, label, on_submit, extra_controls, box_entries::render_entry_fields)
    }
}
