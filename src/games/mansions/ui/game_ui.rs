//! The implementations of [`GameUi`] and [`BoxUi`].

use std::rc::Rc;

use super::{
    action_text, forms,
    game_sheet::{GameSheet, SheetName},
    moves,
    new_game::NewGamePage,
    sheets, story, table,
    table_session::{TableHost, get_table_session},
    text, turn,
};
use crate::{
    engine::{BoxProfile, ChecklistItem, GameRules},
    games::mansions::rules::{
        Action, ComponentValue, Event, EventKind, Game, Harm, Monster, Outcome, RuleError, TOPICS, Task,
        build_checklist, practice,
    },
    ui::prelude::*,
};

impl GameUi for Game {
    const TITLE: &'static str = "Mansions of Madness";
    const PREFIX: &'static str = "mom";
    const ODDS_SHEET: Option<GameSheet> = Some(GameSheet::Named(SheetName::Odds));

    type Sheet = GameSheet;

    fn list_menu_sheets() -> Vec<GameSheet> {
        [SheetName::Correction, SheetName::Odds, SheetName::Values].map(GameSheet::Named).into()
    }

    fn create_practice_game() -> Self {
        practice::create_game()
    }

    fn render_new_game() -> Element {
        rsx! { NewGamePage {} }
    }

    fn render_box_page(path: &[&str]) -> Option<Element> {
        render_box_page::<Self>(path)
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        turn::render_turn(session)
    }

    fn render_sheet(_session: SessionHandle<Self>, sheet: GameSheet) -> Option<Element> {
        Some(sheets::render_sheet(get_table_session::<Self>(), sheet))
    }

    fn render_table(&self) -> Element {
        table::render_table(self)
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        moves::build_move_rows(&self.table, &before.table)
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        session.with_session(|session| story::format_story(session.game(), &session.get_events_since(0)))
    }

    fn get_end_sprite(&self) -> Option<String> {
        Some(text::format_sprite_id(match self.task {
            Task::GameOver(Outcome::OutOfTime) => "hourglass",
            Task::GameOver(Outcome::AllEliminated) => "skull",
            _ => "emblem",
        }))
    }

    fn format_status(&self) -> (String, String) {
        let title = t!("mom-status-round", round = self.table.round, practice = u8::from(self.is_practice()));
        let subtitle = match self.task {
            Task::Packed => t!("mom-status-packed"),
            _ if self.is_last_phase() => t!("mom-status-last-phase"),
            _ => t!("mom-phase" / self.table.phase),
        };
        (title, subtitle)
    }

    fn format_action(&self, action: &Action) -> String {
        action_text::format_action(self, self.selected_seat, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        turn::format_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        text::format_event(event, &text::format_subject(self, event))
    }

    fn format_error(&self, error: &RuleError) -> String {
        t!("mom-error" / error)
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        let find_moment = |event: &Event| match event.kind {
            EventKind::Eliminated => Some(("mom-skull", true)),
            EventKind::Wounded => Some(("mom-wounded", true)),
            EventKind::Insane => Some(("mom-insane", true)),
            EventKind::LastPhase => Some(("mom-hourglass", true)),
            EventKind::Spawned => Some(("mom-monsters", false)),
            EventKind::FireSpread => Some(("mom-burning", false)),
            _ => None,
        };
        let (moment, has_impact) = events.iter().rev().find_map(find_moment).unzip();
        Feedback { moment, has_impact: has_impact == Some(true), ..Feedback::default() }
    }

    fn list_topics() -> Vec<&'static str> {
        TOPICS.to_vec()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        let create_harm_point = |label_id, harm| ChartPoint {
            label_id,
            value: self.table.sum_harm(harm),
            max: self.table.sum_limits(harm),
        };
        vec![
            create_harm_point("mom-harm-damage", Harm::Damage),
            create_harm_point("mom-harm-horror", Harm::Horror),
            ChartPoint {
                label_id: "mom-sheet-monsters",
                value: self.table.monsters.len() as u32,
                max: Monster::MAX_COUNT.into(),
            },
        ]
    }

    fn describe_box_value(value: &ComponentValue) -> (String, Element) {
        (text::format_component_name(value), table::render_component_value(value))
    }
}

impl TableHost for Game {
    fn to_table_game(&self) -> Game {
        self.clone()
    }

    fn suggest_table_action(&self) -> Option<Action> {
        self.suggest_action()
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
        let (has_name_field, initial_value) = (!value.is_built_in(), value.clone());
        let on_submit = Rc::new(move |value: ComponentValue| {
            let profile = get_box_profile::<Self>();
            let value = value.escape_species_name(&initial_value).assign_id(&initial_value, &profile);
            if value.has_name_conflict(&initial_value, &profile) {
                show_notice(t!("mom-name-conflict"));
            } else {
                on_submit(value);
            }
        });
        render_value_form(value, label, on_submit, extra_controls, move |binding| {
            forms::render_value_fields(binding, has_name_field)
        })
    }
}
