//! Selects the turn screen for the pending task.

use super::{
    overview::render_overview, packed::render_packed_screen, puzzle::PuzzleScreen,
    reminders::render_game_reminders, roll::RollScreen, skills::SkillPicker,
};
use crate::{
    engine::{BoxValue, GameRules},
    games::mansions::{
        rules::{Action, Card, ComponentValue, Game, Harm, Task},
        ui::{
            box_sync::BoxSync,
            controls::render_action_button,
            game_sheet::{GameSheet, SheetName},
            layout::render_stage,
            table_session::{TableSession, get_table_session},
            text::{format_investigator_name, format_sprite_id},
        },
    },
    ui::prelude::*,
};

/// Renders everything below the top bar.
pub fn render_turn(handle: SessionHandle<Game>) -> Element {
    let (session, game) = (get_table_session::<Game>(), handle.get_game());
    let render_other_task = || match game.task {
        Task::GameOver(_) => render_end_screen(handle, render_all(session.render_pending_report())),
        Task::GainCondition { seat, harm } => {
            render_stage(render_overview(handle, &game), render_face_up_prompt(session, &game, seat, harm))
        }
        _ => render_stage(render_overview(handle, &game), render_idle_controls(session, &game)),
    };
    let screen = render_table_task(session, &game, &|| game.render_table()).unwrap_or_else(render_other_task);
    rsx! { BoxSync { session } {screen} }
}

/// Renders the task of `game` if it takes the whole screen. `render_table` gives what a packed game lays out.
pub fn render_table_task(
    session: TableSession,
    game: &Game,
    render_table: &dyn Fn() -> Element,
) -> Option<Element> {
    if let Some(seat) = game.find_seat_with_blank_card() {
        return Some(render_card_prompt(session, game, &game.table[seat].card));
    }
    match game.task {
        Task::Packed => Some(render_packed_screen(session, render_table())),
        Task::SolvePuzzle(_) => Some(rsx! { PuzzleScreen { session } }),
        Task::Roll(_) => Some(rsx! { RollScreen { session } }),
        _ => None,
    }
}

/// Asks for the values of the blank `card`. After Undo, the form starts from those that were entered.
fn render_card_prompt(session: TableSession, game: &Game, card: &Card) -> Element {
    let blank_value = ComponentValue::Card(card.clone());
    let reverted_value = game.find_reverted_value(&session.get_offered_profile(), &session.get_save_id());
    let value = reverted_value.filter(|value| value.is_same_component(&blank_value)).unwrap_or(blank_value);
    let form = rsx! { {session.render_pending_report()} {session.render_value_prompt(value)} };
    render_keyed(&card.name, render_prompt_form(t!("mom-ask-card", name = &card.name), form))
}

fn render_suggestion(session: TableSession, game: &Game) -> Element {
    game.suggest_action().map_or_else(VNode::empty, |action| session.render_primary(action))
}

fn render_idle_controls(session: TableSession, game: &Game) -> Element {
    let render_sheet_button = |name: SheetName, label: String| {
        Button::new(label).icon(&format_sprite_id(name)).on_tap(session.bind_sheet(GameSheet::Named(name)))
    };
    let mut alternatives = Vec::new();
    if let Some(action) = game.suggest_turn_alternative() {
        let label = if action == Action::EndTurn { t!("mom-end-turn") } else { t!("mom-move-out") };
        alternatives.push(render_action_button(session, Button::new(label), action));
    }
    if game.can_end_phase_early() {
        let button = if game.is_last_phase() {
            Button::new(t!("mom-end-last-phase")).class("danger")
        } else {
            Button::new(t!("mom-end-phase"))
        };
        alternatives.push(render_action_button(session, button, Action::AdvancePhase));
    }
    rsx! {
        {render_game_reminders(session, game)}
        SkillPicker { session }
        div { class: "tools",
            {render_sheet_button(SheetName::Damage, t!("mom-sheet-damage"))}
            {render_sheet_button(SheetName::Horror, t!("mom-sheet-horror"))}
            {render_sheet_button(SheetName::Cards, t!("mom-sheet-cards"))}
            {render_sheet_button(SheetName::Monsters, t!("mom-sheet-monsters"))}
            {render_sheet_button(SheetName::Puzzles, t!("mom-sheet-puzzles"))}
            {render_sheet_button(SheetName::MoreActions, t!("mom-sheet-actions"))}
            {render_sheet_button(SheetName::Pack, t!("mom-pack"))}
        }
        {render_footer(alternatives, render_suggestion(session, game))}
    }
}

/// Asks how many cards of `harm` are face up, before `seat` gains its condition.
pub fn render_face_up_prompt(session: TableSession, game: &Game, seat: u8, harm: Harm) -> Element {
    let buttons = (0..=game.table[seat].get_track(harm).face_up).map(|count| {
        render_action_button(session, Button::new(count.to_string()), Action::KeepFaceUp { count })
    });
    rsx! {
        div { class: "question",
            h2 { tabindex: -1, {t!("mom-ask-limit" / harm, name = format_investigator_name(game, seat))} }
            {render_choices(&t!("mom-ask-face-up"), buttons)}
        }
        div { class: "footer", {render_suggestion(session, game)} }
    }
}
