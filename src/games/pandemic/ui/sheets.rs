//! The bodies of the game's own sheets.

use super::{
    action_labels::format_action,
    correction::CorrectionForm,
    count_correction::{render_location_counts, render_sanity_count},
    events::format_event,
    icons::create_investigator_button,
    names::{format_ability, format_location, format_town},
    odds::render_odds,
    old_ones::render_old_one_list,
    sheet_address::GameSheet,
};
use crate::{
    games::pandemic::rules::{
        Action, BoardReport, ChanceSource, Game, OldOne, REPORTED_LOSSES, Relic, TurnAction,
    },
    ui::prelude::*,
};

/// Renders the body of `sheet`, or returns `None` if the settings hide it.
pub(super) fn render_sheet(session: SessionHandle<Game>, sheet: GameSheet) -> Option<Element> {
    let game = session.get_game();
    Some(match sheet {
        GameSheet::Travel(_) | GameSheet::AbilitiesAndTrades | GameSheet::Relics
            if game.outcome.is_some() =>
        {
            render_hint(t!("pan-error-game-over"))
        }
        GameSheet::Travel(destination) => {
            let options = game.list_travel_options(destination);
            render_action_list(session, &game, options.into_iter().map(Action::Perform).collect())
        }
        GameSheet::AbilitiesAndTrades => render_action_list(session, &game, list_other_actions(&game)),
        GameSheet::OldOnes => render_old_one_list(&game),
        GameSheet::LocationCorrection(location) => render_location_counts(session, &game, location),
        GameSheet::SanityCorrection(investigator) => render_sanity_count(session, &game, investigator),
        GameSheet::Relics => rsx! { RelicList { session } },
        GameSheet::Correction => rsx! { CorrectionForm { session } },
        GameSheet::Odds if SETTINGS.read().odds => render_odds(&game),
        GameSheet::Odds => return None,
        GameSheet::ChanceSources => render_chance_sources(session, &game),
        GameSheet::BoxEntries { index } => session.render_values_sheet(
            &game.list_box_entries(),
            index,
            |index| GameSheet::BoxEntries { index: Some(index) },
            Action::SetBoxEntry,
        ),
    })
}

fn render_chance_sources(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_source = |source: ChanceSource| {
        let is_physical = game.is_physical(source);
        session.render_switch(
            t!("pan-real" / source),
            is_physical,
            Action::SetPhysical { source, is_physical: !is_physical },
        )
    };
    rsx! { {ChanceSource::ALL.into_iter().map(render_source)} {render_hint(t!("pan-real-about"))} }
}

/// Returns the route, the cards or the restriction of `action`, to show beside its cost in actions.
fn format_action_details(game: &Game, action: TurnAction) -> String {
    let player = game.table.get_active_player();
    match action {
        TurnAction::Walk(destination) => {
            let locations = game.find_route(destination).unwrap_or_default().concat();
            locations.into_iter().map(format_location).collect::<Vec<_>>().join(" › ")
        }
        TurnAction::TakeBus(destination) => format_event(game, game.create_fare_event(destination)),
        TurnAction::UseGate(_) => t!("pan-event-gate-used"),
        TurnAction::TradeClue(_) | TurnAction::TakeDiscardedClue => {
            t!("pan-only-town", town = format_town(player.location.get_town()))
        }
        TurnAction::TradeRelic(partner) if game.is_relic_trade_restricted(partner) => {
            t!("pan-only-to-magician")
        }
        TurnAction::TradeRelic(_) => t!("pan-mind-limit"),
        _ => format_ability(player),
    }
}

/// Returns the actions that the turn screen has no button for.
fn list_other_actions(game: &Game) -> Vec<Action> {
    let mut actions: Vec<_> = game.list_abilities_and_trades().into_iter().map(Action::Perform).collect();
    actions.extend(game.list_ability_reports().into_iter().map(Action::Report));
    // The footer has the first alternative.
    actions.extend(game.list_alternative_draws().into_iter().skip(1));
    let reports = [BoardReport::TriggerRitual].into_iter().chain(REPORTED_LOSSES.map(BoardReport::Lose));
    actions.extend(reports.filter(|report| game.validate_report(*report).is_ok()).map(Action::Report));
    actions
}

fn render_action_list(session: SessionHandle<Game>, game: &Game, actions: Vec<Action>) -> Element {
    let render_row = |action: &Action| {
        let details = match *action {
            Action::Perform(turn_action) => {
                let cost = t!("pan-cost", count = game.compute_action_cost(turn_action).unwrap_or(0));
                format!("{cost} · {}", format_action_details(game, turn_action))
            }
            Action::Report(BoardReport::Lose(outcome)) => {
                t!("pan-outcome" / format!("{}.why", <&str>::from(outcome)).as_str())
            }
            Action::Report(BoardReport::TriggerRitual) => t!("pan-hint-ritual"),
            Action::Report(BoardReport::RollForHunter) => t!("pan-hint-hunter"),
            Action::Report(_) => t!("pan-hint-occultist"),
            _ => t!("pan-hint-draw"),
        };
        create_entry_button(None, format_action(game, action), details)
            .on_tap(session.bind_action_and_close(action.clone()))
    };
    rsx! {
        if actions.is_empty() { {render_hint(t!("pan-no-other"))} }
        div { class: "list", {actions.iter().map(render_row)} }
    }
}

#[component]
fn RelicList(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let holder = use_signal(|| game.table.get_active_player().investigator);
    let render_row = |relic: Relic| {
        create_entry_button(None, t!("pan-relic" / relic), t!("pan-use" / relic))
            .dimmed(game.validate_relic(holder(), relic).is_err())
            .on_tap(session.bind_action_and_close(Action::PlayRelic { investigator: holder(), relic }))
    };
    rsx! {
        {render_picker(&t!("pan-holder"), Binding::from_signal(holder), &game.setup.team, &create_investigator_button)}
        if game.table.is_in_effect(OldOne::YogSothoth) { {render_hint(t!("pan-error-blocked-by-yog-sothoth"))} }
        if game.can_draw_and_pause() {
            {Button::new(t!("pan-hold")).class("small").on_tap(session.bind_action(Action::DrawAndPause))}
        }
        div { class: "list", {game.table.iter_unplayed_relics().map(render_row)} }
    }
}
