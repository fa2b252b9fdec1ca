//! The read-only view of the whole table.

use super::{
    moves::build_layout_rows,
    names::{format_ability, format_effect, format_investigator, format_location, format_old_one},
};
use crate::{
    games::pandemic::rules::{Game, Location, OldOne, Player, Relic},
    ui::prelude::*,
};

pub(super) fn render_table(game: &Game) -> Element {
    let (table, summoning_deck) = (&game.table, &game.table.summoning_deck);
    let render_player = |player: &Player| {
        render_description(format_investigator(player.investigator), format_ability(*player))
    };
    let render_old_one =
        |&old_one: &OldOne| render_description(format_old_one(old_one), format_effect(game, old_one));
    let is_tracked = !game.setup.is_summoning_only;
    let render_relic = |relic: &Relic| render_description(t!("pan-relic" / relic), t!("pan-use" / relic));
    // The bottom layer is every card that is not listed, so it is omitted.
    let upper_layers =
        summoning_deck.layers.iter().skip(1).rev().map(|layer| render_card_names(t!("pan-layer"), layer));
    rsx! {
        div { class: "cards",
            {render_card(t!("pan-map"), rsx! {
                {render_piece_list(&build_layout_rows(game))}
                if is_tracked { {render_count(t!("pan-cultist-supply"), table.count_cultists_in_supply())} }
                {render_count(t!("pan-shoggoth-supply"), table.count_shoggoths_in_supply())}
            })}
            {render_card(t!("pan-rule-investigators"), render_all(table.players.iter().map(render_player)))}
            if !table.awakened_old_ones.is_empty() {
                {render_card(t!("pan-old-ones"), render_all(table.awakened_old_ones.iter().map(render_old_one)))}
            }
            if !table.played_relics.is_empty() {
                {render_card(t!("pan-played"), render_all(table.played_relics.iter().map(render_relic)))}
            }
            {render_card(t!("pan-rate", count = table.get_summoning_rate()), rsx! {
                {upper_layers}
                {render_card_names(t!("pan-discards"), &summoning_deck.discards)}
                if is_tracked {
                    {render_count(t!("pan-deck"), table.player_deck.count_cards())}
                    {render_count(t!("pan-stirs-left"), table.player_deck.count_evil_stirs())}
                }
            })}
        }
    }
}

fn render_count(label: String, count: u8) -> Element {
    render_labeled_value(label, render_text(count))
}

fn render_description(name: String, description: String) -> Element {
    rsx! { p { class: "small", b { {name} ": " } {description} } }
}

fn render_card_names(label: String, cards: &[Location]) -> Element {
    render_labeled_value(label, render_text(join_with_commas(cards.iter().copied().map(format_location))))
}
