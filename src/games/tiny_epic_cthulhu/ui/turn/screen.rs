//! Selects the layout of the turn screen from the current prompt.

use super::{
    autoplay::Autoplay, board, chance_entry, choices, component_prompt, context::TurnContext, mats, report,
    sentence, set_up, tray,
};
use crate::{
    engine::{GameRules, Prompt},
    games::tiny_epic_cthulhu::{
        rules::{Action, ComponentKey, EventKind, Game, Seating, Task, Track},
        ui::{
            coach::{Suggestion, use_suggestion},
            messages,
            sheet_address::GameSheet,
        },
    },
    ui::prelude::*,
};

/// The height of a row of buttons with its gap, in pixels.
const ROW_HEIGHT: usize = 48;

type PromptRenderer = fn(SessionHandle<Game>, &Game, ComponentKey) -> Element;

/// A practice game asks for no value, so the forms are not part of the first download.
static COMPONENT_PROMPT: LazyModule<PromptRenderer> =
    lazy_module!(pages, PromptRenderer, component_prompt::render_prompt);

/// Renders everything below the top bar.
pub fn render_turn(session: SessionHandle<Game>) -> Element {
    let (game, suggestion) = (session.get_game(), use_suggestion(session));
    if session.input_lock.is_spinning() {
        return render_spin(session, &game);
    }
    let chance_entry = match game.current_prompt() {
        Prompt::GameOver(_) => {
            let last_step = sentence::format_step(&game, &session.get_new_events());
            return render_end_screen(session, session.render_report(last_step));
        }
        Prompt::ComponentValue(key) => {
            let form =
                COMPONENT_PROMPT.render_when_loaded(|render_prompt| render_prompt(session, &game, key));
            return render_keyed(session.get_revision(), form);
        }
        Prompt::Chance { outcomes, .. } => chance_entry::render_chance_entry(session, &game, outcomes),
        Prompt::Choice { .. } => VNode::empty(),
    };
    if game.is_setting_up() {
        let controls =
            suggestion.map_or(chance_entry, |suggestion| suggestion.render_footer(session, Vec::new()));
        return set_up::render_set_up(session, &game, controls);
    }
    let (before, after) = session.get_table_states();
    let context = TurnContext {
        session,
        legal_actions: game.legal_actions(),
        game,
        moves: after.compute_moves_from(&before),
    };
    let (game, mut reminders) = (&context.game, Vec::new());
    let reason_height = suggestion.as_ref().map_or(0, Suggestion::get_reason_height);
    let (controls, row_count) = match (suggestion, game.get_current_task()) {
        (None, _) => (chance_entry, if game.get_current_task() == Task::Spin { 3 } else { 1 }),
        (Some(suggestion), task @ (Task::Act | Task::BetweenTurns { .. })) => {
            reminders.extend(
                game.list_reminders()
                    .into_iter()
                    .map(|reminder| messages::build_reminder_link(game, reminder)),
            );
            (
                render_turn_controls(&context, suggestion),
                usize::from(task == Task::Act || game.setup.seating == Seating::NoPlayers),
            )
        }
        (Some(suggestion), _) => (
            choices::render_options(&context, suggestion),
            1 + context.legal_actions.len().div_ceil(3).min(3),
        ),
    };
    let has_warning = reminders.iter().any(|reminder| reminder.is_urgent)
        || session.with_session(|session| session.get_tutorial_topic().is_some());
    let status = rsx! {
        div { class: if has_warning { "status warned" } else { "status" },
            {mats::render_piles(&context)}
            {mats::render_seats(&context)}
            if !reminders.is_empty() { {render_reminders(session, reminders)} }
        }
        {report::render_report(session, game, row_count * ROW_HEIGHT + reason_height)}
    };
    render_stage("stage", board::render_board(&context, game.turn.spin), status, controls)
}

/// Renders the table as it was before the spin of `game`, so that nothing shows the outcome until the pointer lands.
fn render_spin(session: SessionHandle<Game>, game: &Game) -> Element {
    let context = TurnContext {
        session,
        game: session.get_visible_game(),
        legal_actions: Vec::new(),
        moves: Vec::new(),
    };
    let status =
        rsx! { div { class: "status", {mats::render_piles(&context)} {mats::render_seats(&context)} } };
    let controls = render_footer(Vec::new(), render_primary_button(t!("tec-spinning"), false, || ()));
    render_stage("stage spinning", board::render_board(&context, game.turn.spin), status, controls)
}

/// One template serves both, so that the board stays mounted through a spin.
fn render_stage(class: &'static str, board: Element, status: Element, controls: Element) -> Element {
    rsx! { div { class, {board} div { class: "controls", {status} {controls} } } }
}

fn render_turn_controls(context: &TurnContext, suggestion: Suggestion) -> Element {
    let (session, game) = (context.session, &context.game);
    let render_sheet_button = |name: String, sprite: &str, sheet: GameSheet| {
        Button::new(name).class("icon-button").content(render_icon(sprite)).on_tap(session.bind_sheet(sheet))
    };
    let mut buttons = vec![render_sheet_button(t!("reminders"), "rules", GameSheet::Reminders)];
    if session.get_new_events().iter().any(|event| event.kind == EventKind::Cursed(Track::Energy)) {
        buttons.push(Button::new(t!("tec-sheet-check")).on_tap(session.bind_sheet(GameSheet::Check)));
    }
    if suggestion.get_action() != Some(&Action::NextTurn) {
        let end_button =
            Button::new(t!("end-turn")).dimmed(!context.legal_actions.contains(&Action::NextTurn));
        buttons.push(end_button.on_tap(session.bind_action(Action::NextTurn)));
    }
    rsx! {
        if game.get_current_task() == Task::Act { {tray::render_tray(context)} }
        if game.setup.seating == Seating::NoPlayers { Autoplay { session } }
        {suggestion.render_footer(session, buttons)}
    }
}
