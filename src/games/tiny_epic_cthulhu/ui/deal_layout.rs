//! How to arrange the towns and the wheel for "Same deal".

use super::{names, values};
use crate::{
    games::tiny_epic_cthulhu::rules::{Game, TownId, Wheel},
    ui::prelude::*,
};

/// Renders each town of `game` with its edge, and the facing of a printed wheel. Without towns it is empty.
pub fn render_deal_layout(game: &Game) -> Element {
    if game.components.towns.is_empty() {
        return VNode::empty();
    }
    let render_town = |town: TownId| {
        let marks = values::render_colour_marks(&game.components.towns[town.index()].edge);
        rsx! { li { {names::format_town(game, town)} " " span { class: "edge", {marks} } } }
    };
    rsx! {
        p { {t!("tec-deal-towns")} }
        ol { {TownId::ALL.into_iter().map(render_town)} }
        if let (Wheel::Printed(edges), facing) = game.components.get_oriented_wheel() {
            p { {t!("tec-deal-facing", town = names::format_town(game, TownId::ALL[0]))} " " {values::render_wheel_edge(&edges[usize::from(facing)])} }
        }
    }
}
