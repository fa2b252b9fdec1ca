//! The odds sheet.

use super::{
    icons::format_sprite_id,
    names::{format_location, format_town},
};
use crate::{
    games::pandemic::rules::{Game, Location, Town},
    ui::prelude::*,
};

fn render_odds_row(label: String, chips: &[Chip], probability: f64) -> Element {
    render_probability_meter(rsx! { {label} " " {render_chips(chips)} }, probability)
}

pub(super) fn render_odds(game: &Game) -> Element {
    let probabilities = game.compute_summoning_probabilities();
    let render_location = |&location: &Location| {
        let count = if game.setup.is_summoning_only { 0 } else { game.table.count_cultists_at(location) };
        let cultist_chip = (count > 0).then(|| {
            Chip::from_count(
                format_sprite_id("cultist"),
                count.into(),
                t!("pan-piece-cultist", count = count),
            )
        });
        render_odds_row(format_location(location), cultist_chip.as_slice(), probabilities[location as usize])
    };
    let render_town = |town: Town| {
        render_card(format_town(town), rsx! { div { {town.get_locations().iter().map(render_location)} } })
    };
    rsx! {
        if !game.setup.is_summoning_only {
            {render_odds_row(t!("pan-odds-stirs"), &[], game.compute_evil_stirs_probability())}
        }
        if let Some(odds) = game.compute_turn_odds() {
            {render_odds_row(t!("pan-odds-awakening"), &[], odds.awakening)}
            {render_odds_row(t!("pan-odds-loss"), &[], odds.loss)}
            {render_hint(t!("pan-odds-turn"))}
            {render_probability_note(odds.is_exact)}
        }
        h3 { {t!("pan-odds-summoned")} }
        {render_hint(t!("pan-odds-deck"))}
        div { class: "cards", {Town::ALL.into_iter().map(render_town)} }
    }
}
