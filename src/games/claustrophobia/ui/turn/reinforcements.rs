//! The end of the threat phase: the spaces that were used, and where fighters enter.

use super::{context::TurnContext, counters::render_counters};
use crate::{
    games::claustrophobia::{
        rules::{Fighter, Space},
        ui::{
            descriptions::describe_prompt,
            game_sheet::GameSheet,
            labels::format_fighter_name,
            pictures::{get_figure_symbol_id, render_dice},
        },
    },
    ui::prelude::*,
};

/// Renders the counts, the dice on each used space, and the tiles on which fighters enter.
pub(super) fn render_reinforcements(context: &TurnContext) -> Element {
    let TurnContext { session, game, .. } = context;
    let render_foe = |fighter: Fighter| {
        let content = rsx! {
            {render_icon(&get_figure_symbol_id(game, fighter))}
            if fighter.is_troglodyte() { b { "{game.get_health(fighter)}" } }
        };
        Button::new(format_fighter_name(game, fighter))
            .named_content(content)
            .class("count")
            .on_tap(session.bind_sheet(GameSheet::for_fighter(fighter)))
    };
    rsx! {
        div { class: "pool",
            {render_counters(context)}
            div { class: "counters foes", {[Fighter::Troglodytes].into_iter().chain(game.list_demons()).map(render_foe)} }
        }
        ul { class: "placements", aria_label: t!("cla-rule-destiny"),
            for space in Space::ALL.into_iter().filter(|space| game.is_space_filled(*space)) {
                li { span { {render_dice(&game.list_placed_dice(space))} } b { {t!("cla-space" / space)} } small { {t!("cla-space-effect" / space)} } }
            }
        }
        p { class: "instruction", {t!("cla-entry" / game.get_entry_rule())} " " {describe_prompt(game)} }
    }
}
