//! The screen before the first turn, which lists the pieces and the decks to set up.

use super::moves::build_layout_rows;
use crate::{
    games::pandemic::rules::{Action, ChanceSource, Game},
    ui::prelude::*,
};

pub(super) fn render_layout(session: SessionHandle<Game>, game: &Game) -> Element {
    let is_practice = game.setup.is_practice;
    rsx! {
        div { class: "body layout", tabindex: 0,
            h2 { tabindex: -1, {t!("lay-out")} }
            if is_practice { {render_hint(t!("pan-practice-note"))} }
            {render_moves(&build_layout_rows(game))}
            if !is_practice { for instruction in list_deck_instructions(game) { p { {instruction} } } }
            {session.render_primary(Action::Continue)}
        }
    }
}

fn list_deck_instructions(game: &Game) -> Vec<String> {
    let setup = &game.setup;
    let clues = match game.clue_count_per_town {
        Some(count) => t!("pan-lay-clue-count", count = count),
        None => t!("pan-lay-clues-by-rulebook"),
    };
    let mut instructions = vec![t!(
        "pan-lay-clues",
        clues = clues,
        relics = setup.count_deck_relics(),
        hand = setup.get_initial_hand_size()
    )];
    if setup.has_starting_relic() {
        instructions.push(t!("pan-lay-magician"));
    }
    let pile_sizes = game.table.player_deck.piles.iter().map(|pile| pile.card_count.to_string());
    instructions.push(if setup.is_summoning_only {
        t!("pan-lay-equal-piles")
    } else {
        t!("pan-lay-piles", piles = join_with_commas(pile_sizes))
    });
    instructions.push(if game.is_physical(ChanceSource::OldOnes) {
        t!("pan-lay-old-ones")
    } else if setup.is_summoning_only {
        t!("pan-lay-boxed-old-ones")
    } else {
        t!("pan-lay-no-old-ones")
    });
    if !game.is_physical(ChanceSource::Summoning) {
        instructions.push(t!("pan-lay-no-summoning"));
    }
    instructions
}
