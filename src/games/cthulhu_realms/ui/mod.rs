//! The screens of Cthulhu Realms. They hold no rule.

mod correction;
mod empty_deck;
mod end;
mod facing;
mod keypad;
mod locations;
mod marks;
mod moves;
mod new_game;
mod player_panel;
mod reminders;
mod score;
mod sentence;
mod set_up;
mod sheet;
mod status;
mod table;
mod text;
mod turn;

use self::sheet::GameSheet;
use super::rules::{Action, Event, Game, Player, RuleError, Stage, TOPICS};
use crate::ui::prelude::*;

impl GameUi for Game {
    const TITLE: &'static str = "Cthulhu Realms";
    const PREFIX: &'static str = "cr";

    type Sheet = GameSheet;

    fn list_menu_sheets() -> Vec<GameSheet> {
        vec![GameSheet::Correction, GameSheet::EmptyDeck, GameSheet::Facing]
    }

    fn create_practice_game() -> Self {
        Self::new_practice()
    }

    fn render_new_game() -> Element {
        rsx! { new_game::NewGamePage {} }
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        let (before, game) = session.get_table_states();
        match game.stage {
            Stage::ChoosingFirstPlayer => set_up::render_first_player_prompt(session, &game),
            Stage::SettingUp => set_up::render_set_up(session, &game),
            Stage::DrawingHand | Stage::Playing if game.newly_eliminated.is_empty() => {
                turn::render_turn(session, &game, &before)
            }
            Stage::DrawingHand | Stage::Playing => turn::render_elimination(session, &game),
            Stage::CountingCards => rsx! { end::CardCountForm { session } },
            Stage::Over(_) => end::render_result(session, &game),
        }
    }

    fn render_sheet(session: SessionHandle<Self>, sheet: GameSheet) -> Option<Element> {
        let game = session.get_game();
        match sheet {
            GameSheet::Locations { seat } => game
                .table
                .iter_seats()
                .contains(&seat)
                .then(|| rsx! { locations::LocationsSheet { session, seat } }),
            GameSheet::Marks => Some(marks::render_marks_sheet(session, &game)),
            GameSheet::EmptyDeck => Some(empty_deck::render_empty_deck_sheet(session, &game)),
            GameSheet::Facing => Some(facing::render_facing_sheet(session, &game)),
            GameSheet::Correction => Some(rsx! { correction::CorrectionForm { session } }),
        }
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        moves::build_rows(self, &self.compute_card_moves(before), true)
    }

    fn format_story(session: SessionHandle<Self>) -> Vec<String> {
        end::format_story(session)
    }

    fn get_end_sprite(&self) -> Option<String> {
        Some(if self.get_winner().is_some() { "cr-emblem" } else { "cr-madness" }.to_owned())
    }

    fn render_table(&self) -> Element {
        table::render_table(self)
    }

    fn format_status(&self) -> (String, String) {
        status::format_status(self)
    }

    fn format_action(&self, action: &Action) -> String {
        text::format_action(self, action)
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        status::format_announcement(session)
    }

    fn format_event(&self, event: &Event) -> String {
        text::format_event(self, *event)
    }

    fn format_error(&self, error: &RuleError) -> String {
        t!("cr-error" / error)
    }

    fn get_feedback(events: &[Event]) -> Feedback {
        let has_impact = events.iter().any(|event| matches!(event, Event::PlayerEliminated { .. }));
        Feedback { has_impact, moment: has_impact.then_some("cr-madness"), ..Feedback::default() }
    }

    fn list_topics() -> Vec<&'static str> {
        TOPICS.to_vec()
    }

    fn get_chart_points(&self) -> Vec<ChartPoint> {
        let label_ids = ["cr-chart-first", "cr-chart-second", "cr-chart-third", "cr-chart-fourth"];
        let create_point = |(label_id, player): (_, &Player)| ChartPoint {
            label_id,
            value: player.sanity,
            max: Player::INITIAL_SANITY,
        };
        label_ids.into_iter().zip(&self.table.players).map(create_point).collect()
    }
}
