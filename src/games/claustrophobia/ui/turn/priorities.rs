//! The solo demon player's questions and its priority list.

use super::{context::TurnContext, counters::render_counters};
use crate::{
    games::claustrophobia::{
        rules::{Action, Attack, Fighter, Game, MovePriority, Side, Stat, Tile},
        ui::{
            descriptions::describe_prompt,
            game_sheet::GameSheet,
            labels::{format_action_label, format_fighter_name},
            pictures::{build_fighter_card, get_figure_symbol_id, get_symbol_id, render_dice, render_stat},
        },
    },
    ui::prelude::*,
};

/// Renders the current question with a button for each answer.
pub(super) fn render_solo_question(context: &TurnContext) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let buttons = legal_actions.iter().map(|action| {
        Button::new(format_action_label(game, action))
            .class("half")
            .on_tap(session.bind_action(action.clone()))
    });
    rsx! {
        div { class: "pool", {render_counters(context)} {render_dice(&game.table.dice_pool)} }
        div { class: "oracle",
            {render_icon(&get_symbol_id("demon"))}
            h2 { tabindex: -1, {describe_prompt(game)} }
            div { class: "choices", {buttons} }
        }
    }
}

/// Renders where each fighter moves, above the warriors in the order in which they are attacked.
pub(super) fn render_priority_list(context: &TurnContext) -> Element {
    let game = &context.game;
    let attackers = game.list_fighters(Side::Demons);
    let render_move = |priority: MovePriority| {
        let movers: Vec<_> =
            attackers.iter().filter(|fighter| game.get_move_priority(**fighter) == priority).collect();
        rsx! {
            if !movers.is_empty() {
                p { for mover in movers { {render_mover(game, *mover)} } {t!("cla-priority" / priority)} }
            }
        }
    };
    let render_target = |target: Fighter| {
        let (label, content) = build_fighter_card(game, target);
        let card = Button::new(label).named_content(content).class("fighter");
        rsx! {
            li {
                {card.on_tap(context.session.bind_sheet(GameSheet::for_fighter(target)))}
                for attacker in &attackers { {render_attack_buttons(context, *attacker, target)} }
            }
        }
    };
    rsx! {
        div { class: "orders", {MovePriority::ALL.into_iter().map(render_move)} }
        ol { class: "targets", aria_label: t!("cla-targets"), {game.rank_targets().into_iter().map(render_target)} }
    }
}

fn render_mover(game: &Game, mover: Fighter) -> Element {
    let stats = game.compute_stats(mover);
    let label =
        format!("{}, {} {}", format_fighter_name(game, mover), t!("cla-change-movement"), stats.movement);
    rsx! {
        span { class: "mover", role: "img", aria_label: label,
            {render_icon(&get_figure_symbol_id(game, mover))}
            {render_stat(stats, Stat::Movement)}
        }
    }
}

/// Renders a button for each number of figures of `attacker` that an ordinary tunnel lets attack `target`.
fn render_attack_buttons(
    TurnContext { session, game, .. }: &TurnContext,
    attacker: Fighter,
    target: Fighter,
) -> Element {
    let max_count = if attacker == Fighter::Troglodytes { Tile::CAPACITIES[1] } else { 1 };
    render_all((1..=game.count_max_attackers(attacker).min(max_count)).map(|figure_count| {
        let action = Action::Attack(Attack { attacker, target, figure_count });
        let content = rsx! {
            {render_icon(&get_figure_symbol_id(game, attacker))}
            if attacker == Fighter::Troglodytes { b { "×{figure_count}" } }
            if let (Fighter::Demon(index), 2..) = (attacker, game.list_demons().len()) { b { "{index + 1}" } }
        };
        Button::new(format_action_label(game, &action))
            .named_content(content)
            .class("strike")
            .on_tap(session.bind_action(action))
    }))
}
