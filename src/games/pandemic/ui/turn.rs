//! The turn screen: the map, the report and the controls.

use super::{
    box_entries::format_entry_name,
    controls::render_controls,
    layout::render_layout,
    map::{create_location_button, render_map},
    names::format_investigator,
    old_ones::render_old_one_track,
    question::{format_question, list_button_options, render_task_question},
    report::Report,
    screen_plan::ScreenPlan,
    sheet_address::GameSheet,
    status_strips::{render_board_strip, render_team_strip},
};
use crate::{
    engine::{GameRules, Prompt},
    games::pandemic::rules::{Action, ComponentKey, Game, Location, Task, TurnPhase},
    ui::prelude::*,
};

pub(super) fn render_turn(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let report = Report::new(session, &game);
    let options: Vec<_> = match game.current_prompt() {
        Prompt::GameOver(_) => return render_end_screen(session, report.render_unpaged(session)),
        Prompt::ComponentValue(key) => return render_component_prompt(session, key, &report),
        Prompt::Choice { .. } if game.get_current_task() == Task::LayOut => {
            return render_layout(session, &game);
        }
        Prompt::Choice { .. } => game.legal_actions(),
        Prompt::Chance { outcomes, .. } => outcomes.into_iter().map(|(action, _)| action).collect(),
    };
    let (suggestion, is_summoning_only) = (game.suggest_action(), game.setup.is_summoning_only);
    let asks_for_location = options.iter().any(|action| matches!(action, Action::SelectLocation(_)));
    let buttons = list_button_options(&options, suggestion.as_ref());
    let ScreenPlan { needs_map, line_count } = if game.is_between_effects() {
        ScreenPlan::for_turn(&game, &report)
    } else {
        ScreenPlan::for_question(&game, asks_for_location, &buttons)
    };
    let controls = match suggestion {
        Some(suggestion) if game.is_between_effects() => {
            render_controls(session, &game, &options, suggestion)
        }
        _ => render_task_question(session, &game, &buttons, suggestion),
    };
    let has_report = game.is_between_effects() || !(game.is_setting_up() || report.is_empty());
    let render_location = |location| {
        let changed_class = if report.changed_locations.contains(&location) { "changed" } else { "" };
        let action = Action::SelectLocation(location);
        let class = if options.contains(&action) { "selectable" } else { changed_class };
        let button = create_location_button(&game.setup, &game.table, location, class);
        if asks_for_location {
            // A physical card that the state does not expect is valid without being an option.
            let is_valid = options.contains(&action) || game.validate_action(&action).is_ok();
            button.dimmed(!is_valid).on_tap(session.bind_action(action))
        } else {
            button.on_tap(move || open_location(session, location))
        }
    };
    rsx! {
        div {
            class: "stage",
            class: if is_summoning_only { "summoning-only" },
            class: if needs_map { "needs-map" },
            class: if report.has_long_sentence(line_count) { "long-sentence" },
            div { class: "board",
                if is_summoning_only || !needs_map { {render_old_one_track(session, &game)} }
                {render_map(&render_location)}
                if !is_summoning_only {
                    {render_team_strip(session, &game)}
                } else if game.can_interrupt() {
                    {render_board_strip(session, &game)}
                }
            }
            div { class: "controls",
                if has_report { {report.render(session, line_count)} }
                {controls}
            }
        }
    }
}

/// Renders the form for the value that `key` identifies, below the report so far.
fn render_component_prompt(session: SessionHandle<Game>, key: ComponentKey, report: &Report) -> Element {
    let entry = key.to_blank_entry();
    let title = format_entry_name(&entry);
    let form = session.render_value_prompt(entry, Action::SetBoxEntry);
    let report = report.render_unpaged(session);
    render_keyed(session.get_revision(), render_prompt_form(title, rsx! { {report} {form} }))
}

/// Travels to `location` if the active player can act and is elsewhere, and otherwise opens its counts.
fn open_location(session: SessionHandle<Game>, location: Location) {
    let game = session.get_game();
    let is_acting = matches!(game.get_turn_phase(), TurnPhase::Actions { .. }) && game.is_taking_actions();
    if !is_acting || location == game.table.get_active_player().location {
        return session.open_sheet(GameSheet::LocationCorrection(location));
    }
    match game.find_implied_travel(location) {
        Some(action) => _ = session.dispatch_action(Action::Perform(action)),
        None => session.open_sheet(GameSheet::Travel(location)),
    }
}

/// Returns the title and the subtitle of the top bar.
pub(super) fn format_status(game: &Game) -> (String, String) {
    let subtitle = match game.get_turn_phase() {
        TurnPhase::Setup => {
            let title = if game.setup.is_practice { t!("practice") } else { t!("pan-rule-set-up") };
            return (title, t!("pan-difficulty" / game.setup.difficulty));
        }
        TurnPhase::Actions { remaining_count } => t!("pan-status-actions", count = remaining_count),
        TurnPhase::UntrackedActions => t!("pan-status-untracked"),
        TurnPhase::BeforeDraw => t!("pan-status-draw"),
        TurnPhase::AfterDraw => t!("pan-status-drawn"),
        TurnPhase::Summoning => t!("pan-rule-summoning"),
    };
    (format_investigator(game.table.get_active_player().investigator), subtitle)
}

/// Returns the report, the status and the current question, for a screen reader.
pub(super) fn format_announcement(session: SessionHandle<Game>) -> String {
    let game = session.get_game();
    let report = Report::new(session, &game);
    let (title, subtitle) = format_status(&game);
    format!(
        "{} {}{title}, {subtitle}. {}",
        report.sentence,
        format_moves(&report.rows),
        format_question(&game)
    )
}
