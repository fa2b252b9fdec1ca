//! The Board of Destiny, with the spaces that the pool can fill.

use super::{
    context::{Selection, TurnContext},
    counters::render_counters,
};
use crate::{
    games::claustrophobia::{
        rules::{Action, Space},
        ui::{
            descriptions::describe_requirement,
            labels::format_action_label,
            pictures::{get_space_symbol_id, render_dice},
        },
    },
    ui::prelude::*,
};

fn list_placements_on(context: &TurnContext, space: Space) -> Vec<Action> {
    let is_on_space =
        |action: &&Action| matches!(action, Action::PlaceDice { space: other, .. } if *other == space);
    context.legal_actions.iter().filter(is_on_space).cloned().collect()
}

/// Renders the pool and a button for each space.
pub(super) fn render_destiny_board(context: &TurnContext) -> Element {
    let TurnContext { session, game, .. } = context;
    let Some(board) = game.get_destiny_board() else { return VNode::empty() };
    let render_space = |space: Space| {
        let (placements, placed_dice) = (list_placements_on(context, space), game.list_placed_dice(space));
        let (name, effect) = (t!("cla-space" / space), t!("cla-space-effect" / space));
        let requirement = describe_requirement(board, space);
        let label = format!("{name}: {requirement}, {effect}.");
        let content = rsx! {
            {render_icon(&get_space_symbol_id(space))}
            span { class: "entry",
                b { {name} }
                small {
                    if !placed_dice.is_empty() { {render_dice(&placed_dice)} } else if placements.is_empty() { {requirement} } else { {effect} }
                }
            }
        };
        let button = Button::new(label)
            .named_content(content)
            .class(if board.is_red(space) { "red" } else { "" })
            .pressed(game.is_space_filled(space))
            .dimmed(placements.is_empty());
        match placements.as_slice() {
            // The rules reject this action, and the error tells the player why.
            [] => button.on_tap(session.bind_action(Action::PlaceDice { space, dice: Vec::new() })),
            [placement] => button.on_tap(session.bind_action(placement.clone())),
            _ => button.on_tap(context.bind_selection(Selection { space: Some(space), ..Selection::EMPTY })),
        }
    };
    let board_view = match (context.selection)().space {
        Some(space) => render_dice_options(context, space),
        None => render_group("spaces", Space::ALL.map(render_space)),
    };
    rsx! { div { class: "pool", {render_counters(context)} {render_dice(&game.table.dice_pool)} } {board_view} }
}

/// Renders a button for each subset of the pool that `space` accepts.
fn render_dice_options(context: &TurnContext, space: Space) -> Element {
    let buttons = list_placements_on(context, space).into_iter().map(|action| {
        let content =
            if let Action::PlaceDice { dice, .. } = &action { render_dice(dice) } else { VNode::empty() };
        Button::new(format_action_label(&context.game, &action))
            .content(content)
            .on_tap(context.session.bind_action(action))
    });
    rsx! {
        div { class: "oracle",
            {render_icon(&get_space_symbol_id(space))}
            h2 { tabindex: -1, {t!("cla-ask-which-dice", name = t!("cla-space" / space), effect = t!("cla-space-effect" / space))} }
            div { class: "choices", {buttons} }
        }
    }
}

/// Renders the footer for the selected space, or returns `None` if no space is selected.
pub(super) fn render_placement_controls(context: &TurnContext) -> Option<Element> {
    let first_placement = list_placements_on(context, (context.selection)().space?).into_iter().next()?;
    Some(render_footer(vec![context.render_cancel_button()], context.session.render_primary(first_placement)))
}
