//! The warriors' boards, for assigning dice and for cancelling or healing lines.

use super::context::TurnContext;
use crate::{
    games::claustrophobia::{
        rules::{Action, Fighter, Task, Warrior},
        ui::{
            descriptions::{describe_prompt, describe_stats, format_compact_stats},
            game_sheet::GameSheet,
            labels::{format_action_label, format_warrior_name},
            pictures::{get_die_symbol_id, get_figure_symbol_id, get_symbol_id, render_dice},
        },
    },
    ui::prelude::*,
};

/// Renders every board or, during a task, those that have a legal line, with the target's first.
pub(super) fn render_warrior_boards(context: &TurnContext) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let task = game.get_current_task();
    let target_index = match task {
        Some(Task::CancelLines { warrior_index, .. }) => Some(*warrior_index),
        _ => None,
    };
    let mut indices = game.table.list_warriors_in_play();
    if task.is_some() {
        indices.retain(|index| {
            legal_actions.iter().any(
                |action| matches!(action, Action::ChooseLine { warrior_index, .. } if warrior_index == index),
            )
        });
    }
    indices.sort_by_key(|index| Some(*index) != target_index);
    let suggested_assignments = if task.is_none() { game.suggest_assignments() } else { Vec::new() };
    let render_board = |index: u8| {
        let (fighter, name) = (Fighter::Warrior(index), format_warrior_name(game, index));
        let items = game.table.get_warrior(index).into_iter().flat_map(|warrior| &warrior.items);
        let content = rsx! {
            span { {render_icon(&get_figure_symbol_id(game, fighter))} for item in items { {render_icon(&get_symbol_id(item.into()))} } }
            b { {name.clone()} }
        };
        rsx! {
            if target_index.is_some() && indices.get(1) == Some(&index) { p { class: "instruction", {t!("cla-if-there")} } }
            div { class: "board",
                {Button::new(name).content(content).class("name").on_tap(session.bind_sheet(GameSheet::for_fighter(fighter)))}
                for line in 1..=Warrior::LINE_COUNT {
                    {render_line(context, index, line, suggested_assignments.contains(&(index, line)))}
                }
            }
        }
    };
    rsx! {
        if task.is_some() {
            h2 { class: "pool", tabindex: -1, {describe_prompt(game)} }
        } else {
            div { class: "pool", span { class: "legend", {t!("cla-legend")} } {render_dice(&game.table.dice_pool)} }
        }
        {indices.iter().copied().map(render_board)}
    }
}

fn render_line(context: &TurnContext, warrior_index: u8, line: u8, is_suggested: bool) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let (Some(warrior), Some(stats)) =
        (game.table.get_warrior(warrior_index), game.get_line_stats(warrior_index, line))
    else {
        return VNode::empty();
    };
    let action = match game.get_current_task() {
        Some(_) => Action::ChooseLine { warrior_index, line },
        None => Action::AssignDie { warrior_index, die: line },
    };
    let is_cancelled = warrior.cancelled_lines.contains(&line);
    let gifts = game.list_activated_gifts(warrior_index, line);
    let mut label_parts = vec![
        format_action_label(game, &action),
        if is_cancelled { t!("cla-line-cancelled") } else { describe_stats(stats) },
    ];
    label_parts.extend(gifts.iter().map(|gift| t!("cla-gift" / gift)));
    label_parts.extend(is_suggested.then(|| t!("cla-suggested")));
    let class = format!(
        "{} {}",
        if is_cancelled { "cancelled" } else { "" },
        if is_suggested { "suggested" } else { "" }
    );
    let content = rsx! {
        span { {render_icon(&get_die_symbol_id(line))} if !gifts.is_empty() { {render_icon(&get_symbol_id("gift"))} } }
        b { {format_compact_stats(stats)} }
    };
    Button::new(label_parts.join(", "))
        .class(&class)
        .named_content(content)
        .pressed(warrior.die == Some(line))
        .disabled(!legal_actions.contains(&action))
        .on_tap(session.bind_action(action))
}
