//! The instructions for laying out the table.

use super::labels::format_warrior_name;
use crate::{games::claustrophobia::rules::Game, ui::prelude::*};

/// Renders the scenario's goal, its tile stack and each side's forces.
pub(super) fn render_layout(game: &Game) -> Element {
    let (setup, scenario) = (&game.setup, game.setup.scenario);
    let stack_lines = t!("cla-stack" / scenario).lines().map(str::to_owned).collect();
    let mut demon_lines = vec![format!(
        "{}: {}. {}",
        t!("cla-threat"),
        setup.get_initial_threat(),
        t!("cla-forces" / scenario)
    )];
    demon_lines.extend(setup.has_reduced_event_deck.then(|| t!("cla-thin-events-how")));
    demon_lines.extend(game.solo.is_some().then(|| t!("cla-solo-how")));
    rsx! {
        if setup.is_practice { {render_hint(t!("cla-practice-note"))} }
        div { class: "cards",
            {render_card(t!("cla-goal"), render_paragraphs(vec![t!("cla-goal" / scenario)]))}
            {render_card(t!("cla-stack"), render_paragraphs(stack_lines))}
            {render_card(t!("cla-side-humans"), render_paragraphs(describe_human_forces(game)))}
            {render_card(t!("cla-side-demons"), render_paragraphs(demon_lines))}
        }
    }
}

fn render_paragraphs(lines: Vec<String>) -> Element {
    rsx! { for line in lines { p { {line} } } }
}

fn describe_human_forces(game: &Game) -> Vec<String> {
    let warriors = (0..).zip(&game.table.warriors).map(|(index, warrior)| {
        let items: String =
            warrior.items.iter().map(|item| format!(" + {}", t!("cla-item" / item))).collect();
        format_warrior_name(game, index) + &items
    });
    let mut lines = vec![join_with_commas(warriors)];
    let gifts = game.setup.list_all_gifts();
    if !gifts.is_empty() {
        let gift_names = join_with_commas(gifts.into_iter().map(|gift| t!("cla-gift" / gift)));
        lines.push(format!("{}: {gift_names}", t!("cla-rule-gifts")));
    }
    let advantage_count = game.setup.count_all_advantages();
    lines.extend((advantage_count > 0).then(|| t!("cla-draw-humans", count = advantage_count)));
    lines
}
