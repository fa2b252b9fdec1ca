//! Sprite ids, and the rendering of dice and fighters.

use super::{descriptions::describe_stats, labels::format_fighter_name};
use crate::{
    games::claustrophobia::rules::{Fighter, Game, Side, Space, Stat, Stats, Talent, Warrior},
    ui::prelude::*,
};

/// Returns the sprite id of the icon `name`.
pub(super) fn get_symbol_id(name: &str) -> String {
    format!("cla-i-{name}")
}

/// Returns the sprite id of a die that shows `face`.
pub(super) fn get_die_symbol_id(face: u8) -> String {
    format!("cla-die-{face}")
}

/// Returns the sprite id of the deck of `side`.
pub(super) fn get_deck_symbol_id(side: Side) -> String {
    get_symbol_id(match side {
        Side::Humans => "advantage",
        Side::Demons => "event",
    })
}

/// Returns the sprite id of the figure of `fighter`.
pub(super) fn get_figure_symbol_id(game: &Game, fighter: Fighter) -> String {
    get_symbol_id(match fighter {
        Fighter::Warrior(index) => {
            game.table.get_warrior(index).map_or("blade", |warrior| warrior.kind.into())
        }
        Fighter::AllWarriors => "blade",
        Fighter::Troglodytes => "troglodyte",
        Fighter::ToughTroglodytes => "tough",
        Fighter::Demon(_) => "demon",
    })
}

/// Returns the sprite id that stands for the effect of `space`.
pub(super) fn get_space_symbol_id(space: Space) -> String {
    get_symbol_id(match space {
        Space::Calm => "mechanism",
        Space::Deep => "threat",
        Space::Speed => "movement",
        Space::Legion => "defence",
        Space::Claws => "frantic",
        Space::Dark => "event",
        Space::Blood => "blood",
        Space::Burrowing => "hole",
        Space::Futile => "elusive",
        Space::Trap => "trapped",
    })
}

/// Renders the faces of `dice`.
pub(super) fn render_dice(dice: &[u8]) -> Element {
    render_roll(dice, 0)
}

/// Renders the faces of `dice`, with those below `defence` dimmed as misses.
pub(super) fn render_roll(dice: &[u8], defence: u8) -> Element {
    rsx! {
        for face in dice {
            span { class: if *face < defence { "die miss" } else { "die" },
                {render_picture(&get_die_symbol_id(*face), &face.to_string())}
            }
        }
    }
}

/// Renders the icon of `stat` and its value in `stats`.
pub(super) fn render_stat(stats: Stats, stat: Stat) -> Element {
    rsx! { span { class: "stat", {render_icon(&get_symbol_id(stat.into()))} b { {stats[stat].to_string()} } } }
}

/// Returns the sprite id and name of each item, talent and status of `fighter`.
fn list_badges(game: &Game, fighter: Fighter) -> Vec<(String, String)> {
    let (warrior, mut badges) = (game.table.find_warrior(fighter), Vec::new());
    for item in warrior.iter().flat_map(|warrior| &warrior.items) {
        badges.push((get_symbol_id(item.into()), t!("cla-item" / item)));
    }
    for talent in Talent::ALL.into_iter().filter(|talent| game.has_talent(fighter, *talent)) {
        badges.push((get_symbol_id(talent.into()), t!("cla-talent" / talent)));
    }
    if let Some(warrior) = warrior {
        badges.extend(warrior.is_at_shaft.then(|| (get_symbol_id("reach"), t!("cla-at-shaft"))));
        badges.extend(warrior.is_exhausted.then(|| (get_symbol_id("exhausted"), t!("cla-exhausted"))));
    }
    badges
}

/// Returns the accessible label and the content of the card that shows `fighter`.
pub(super) fn build_fighter_card(game: &Game, fighter: Fighter) -> (String, Element) {
    let (name, health) = (format_fighter_name(game, fighter), game.get_health(fighter));
    let (warrior, badges) = (game.table.find_warrior(fighter), list_badges(game, fighter));
    let is_exhausted = warrior.is_some_and(|warrior| warrior.is_exhausted);
    let lost_pip_flags: Vec<bool> = match (warrior, fighter) {
        (Some(warrior), _) => {
            (1..=Warrior::LINE_COUNT).map(|line| warrior.cancelled_lines.contains(&line)).collect()
        }
        (_, Fighter::Demon(_)) => (0..game.get_max_demon_wounds()).map(|index| index >= health).collect(),
        _ => Vec::new(),
    };
    let stats = (warrior.is_none() || game.stage.is_after_initiative()).then(|| game.compute_stats(fighter));
    let mut label_parts = vec![name.clone()];
    label_parts.extend(stats.map(describe_stats));
    label_parts.push(t!("cla-left", count = health));
    label_parts.extend(badges.iter().map(|(_, name)| name.clone()));
    let content = rsx! {
        {render_icon(&get_figure_symbol_id(game, fighter))}
        span { class: if is_exhausted { "entry error" } else { "entry" },
            span { class: "name",
                b { {name} }
                {warrior.and_then(|warrior| warrior.die).map(|die| render_icon(&get_die_symbol_id(die)))}
                if fighter.is_troglodyte() { b { "×{health}" } }
            }
            span { class: "stats",
                if let Some(stats) = stats { for stat in Stat::ALL { {render_stat(stats, stat)} } }
                span { class: "marks", for (symbol_id, _) in &badges { {render_icon(symbol_id)} } }
            }
            span { class: "pips", for is_lost in lost_pip_flags { i { class: if is_lost { "lost" } else { "" } } } }
        }
    };
    (label_parts.join(", "), content)
}
