//! The track of Old Ones, and the list of their effects.

use super::{
    icons::get_old_one_sprite_id,
    names::{format_effect, format_old_one},
    sheet_address::GameSheet,
};
use crate::{
    games::pandemic::rules::{Game, MAX_AWAKENED_COUNT, OldOne},
    ui::prelude::*,
};

/// Renders the seven cards of the track as one button, which opens the list of effects.
pub(super) fn render_old_one_track(session: SessionHandle<Game>, game: &Game) -> Element {
    let table = &game.table;
    let render_card = |index: u8| {
        let (class, sprite_id) = match table.awakened_old_ones.get(usize::from(index)) {
            Some(&old_one) if table.is_in_effect(old_one) => {
                ("awake ongoing", get_old_one_sprite_id(old_one))
            }
            Some(&old_one) => ("awake", get_old_one_sprite_id(old_one)),
            None if index + 1 == MAX_AWAKENED_COUNT => ("", get_old_one_sprite_id(OldOne::Cthulhu)),
            None => ("", "pan-asleep"),
        };
        rsx! { span { class, {render_icon(sprite_id)} } }
    };
    Button::new(format!("{}: {}", t!("pan-old-ones"), table.awakened_old_ones.len()))
        .class("old-one-track")
        .content(render_all((0..MAX_AWAKENED_COUNT).map(render_card)))
        .on_tap(session.bind_sheet(GameSheet::OldOnes))
}

/// Renders each awakened Old One with its effect, the ongoing ones first.
pub(super) fn render_old_one_list(game: &Game) -> Element {
    let mut old_ones = game.table.awakened_old_ones.clone();
    old_ones.sort_by_key(|old_one| !game.table.is_in_effect(*old_one));
    rsx! {
        if old_ones.is_empty() { p { {t!("pan-none-awake")} } }
        for old_one in old_ones {
            div { class: "old-one", class: if game.table.is_in_effect(old_one) { "ongoing" },
                {render_icon(get_old_one_sprite_id(old_one))}
                h3 { {format_old_one(old_one)} }
                p { if !old_one.is_ongoing() { {t!("pan-resolved")} " " } {format_effect(game, old_one)} }
            }
        }
        {render_hint(t!("pan-rate", count = game.table.get_summoning_rate()))}
    }
}
