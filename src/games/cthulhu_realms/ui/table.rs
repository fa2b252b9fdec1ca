//! The read-only view of the table.

use super::{locations::render_badge, text};
use crate::{
    games::cthulhu_realms::rules::{Game, Seat},
    ui::prelude::*,
};

pub(super) fn render_table(game: &Game) -> Element {
    let table = &game.table;
    let render_count =
        |label, count: u32| rsx! { if count > 0 { {render_labeled_value(label, render_text(count))} } };
    let render_player = |seat: Seat| {
        let player = &table[seat];
        let body = rsx! {
            {render_labeled_value(t!("cr-sanity"), rsx! { b { "{player.sanity}" } })}
            if !player.locations.is_empty() {
                p { class: "badges", for location in &player.locations { {render_badge(*location, false)} } }
            }
            {render_count(t!("cr-incoming"), player.incoming_loss)}
            if seat == table.active_seat { {render_count(t!("cr-rule-power"), table.power)} }
            {render_count(t!("cr-games-won"), game.count_wins(seat))}
        };
        render_card(text::format_player(game, seat), body)
    };
    render_group("player-cards", table.iter_seats().map(render_player))
}
