//! The read-only view of the table, and its counters.

use super::{
    descriptions::describe_modifier,
    labels::format_counter_name,
    pictures::{build_fighter_card, get_symbol_id, render_dice},
};
use crate::{
    games::claustrophobia::rules::{Counter, Fighter, Game, Scenario, Side},
    ui::prelude::*,
};

/// One count that the scenario uses now.
pub(super) struct CounterView {
    /// `None` for a count that follows from the fighters.
    pub counter: Option<Counter>,
    pub name: String,
    /// The icon and the value.
    pub content: Element,
}

/// Returns the threat points and the scenario's counts.
pub(super) fn list_counters(game: &Game) -> Vec<CounterView> {
    let (table, scenario) = (&game.table, game.setup.scenario);
    let create_view = |counter, icon_name: &str, name, value: usize, limit: Option<usize>| {
        let content = rsx! { {render_icon(&get_symbol_id(icon_name))} span { b { "{value}" } if let Some(limit) = limit { "/{limit}" } } };
        CounterView { counter, name, content }
    };
    let view_counter = |counter, icon_name, limit: Option<u8>| {
        let name = format_counter_name(game, counter);
        create_view(Some(counter), icon_name, name, game.get_count(counter).into(), limit.map(usize::from))
    };
    let mut views = vec![view_counter(Counter::Threat, "threat", None)];
    if scenario.get_track_limit().is_some() && !table.is_goal_tile_found {
        views.push(view_counter(Counter::Track, "track", scenario.get_track_limit()));
    }
    views.extend(match scenario {
        Scenario::Survivors if table.is_goal_tile_found => Some(create_view(
            None,
            "reach",
            t!("cla-escaped"),
            table.count_escaped_warriors(),
            Some(Scenario::REQUIRED_SURVIVORS),
        )),
        Scenario::Ritual => Some(view_counter(Counter::Seals, "seal", Some(scenario.get_seal_limit()))),
        Scenario::Possessed => Some(create_view(
            None,
            "blessed",
            t!("cla-freed"),
            game.count_killed_demons(),
            Some(scenario.get_demon_limit()),
        )),
        _ => None,
    });
    views.extend(
        (table.extra_destiny_dice != 0).then(|| view_counter(Counter::DestinyDice, "mechanism", None)),
    );
    views
}

/// Renders the counters, every fighter in play and the modifiers.
pub(super) fn render_table_view(game: &Game) -> Element {
    let render_fighter = |fighter: Fighter| {
        let (label, content) = build_fighter_card(game, fighter);
        let cancelled_lines = game
            .table
            .find_warrior(fighter)
            .map(|warrior| &warrior.cancelled_lines)
            .filter(|lines| !lines.is_empty());
        rsx! {
            div { class: if fighter.get_side() == Side::Humans { "card" } else { "card foes" },
                div { class: "fighter", aria_hidden: true, {content} }
                {render_hint(label)}
                {cancelled_lines.map(|lines| render_labeled_value(t!("cla-cancelled"), render_dice(lines)))}
            }
        }
    };
    let modifiers = &game.table.modifiers;
    rsx! {
        div { class: "card", for view in list_counters(game) { {render_labeled_value(view.name, view.content)} } }
        div { class: "cards",
            {game.list_all_fighters().into_iter().map(render_fighter)}
            if !modifiers.is_empty() {
                {render_card(t!("cla-modifiers"), rsx! { for modifier in modifiers { p { {describe_modifier(game, *modifier)} } } })}
            }
        }
    }
}
