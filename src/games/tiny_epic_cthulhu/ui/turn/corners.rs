//! The board's top corners: progress towards a loss on the left, and towards the win on the right.

use super::context::TurnContext;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Colour, Gauge, Location, Phase, Piece, Tentacle},
        ui::{names, pictures, sheet_address::GameSheet},
    },
    ui::prelude::*,
};

pub(super) fn render_corners(context: &TurnContext) -> Element {
    let (game, progress) = (&context.game, context.game.compute_progress());
    let render_track = |piece: Piece, name: String, gauge: Gauge| {
        render_gauge(
            &pictures::get_piece_sprite(game, piece),
            name,
            gauge,
            context.get_piece_class(Location::OldOne, piece),
        )
    };
    let losses = rsx! {
        {render_icon(&pictures::get_piece_sprite(game, Piece::OldOne))}
        span {
            {render_track(Piece::Strength, t!("tec-strength"), progress.strength)}
            {render_track(Piece::Tentacle(Tentacle::Eldritch), t!("tec-energy"), progress.energy)}
            {render_gauge("tec-shambler-any", t!("tec-chart-shamblers"), progress.shamblers, "")}
        }
    };
    let (goal_name, goal) = match game.table.phase {
        Phase::Translating => (t!("tec-location-necronomicon"), render_necronomicon(context, progress.pages)),
        Phase::Sealing => (t!("tec-portals"), render_portals(context)),
    };
    let old_one_button =
        Button::new(names::format_location(game, Location::OldOne) + ":").class("corner left");
    rsx! {
        {old_one_button.named_content(losses).on_tap(context.session.bind_sheet(GameSheet::OldOne))}
        {Button::new(goal_name + ":").class("corner right").named_content(goal).on_tap(context.session.bind_sheet(GameSheet::Goal))}
    }
}

/// Renders a count out of its limit. One short of the limit, it is drawn as a warning.
pub(super) fn render_gauge(sprite: &str, name: String, Gauge { value, max }: Gauge, class: &str) -> Element {
    rsx! {
        span { class: "gauge {class}", "data-last": (max > 2 && value + 1 >= max).then_some(true),
            {render_picture(sprite, &name)} b { "{value}" } if max > 0 { "/{max}" }
        }
    }
}

/// Renders the page count beside five bars, one for each row of the Necronomicon.
fn render_necronomicon(context: &TurnContext, pages: Gauge) -> Element {
    rsx! {
        span { class: "gauge {context.get_location_class(Location::Necronomicon)}", b { "{pages.value}" } "/{pages.max}" }
        span { class: "book", for count in context.game.table.necronomicon { i { style: "--count:{count}" } } }
    }
}

/// Renders each portal's two slots: the number that seals it, or a tick once it is sealed.
fn render_portals(context: &TurnContext) -> Element {
    let game = &context.game;
    let render_slot = |(colour, slot): (Colour, u8)| {
        let number = game.find_portals().map_or(0, |portals| portals.numbers[colour][usize::from(slot)]);
        let is_sealed = game.table.portals[colour][usize::from(slot)].is_some();
        let name = names::format_portal_slot(game, colour, slot);
        rsx! {
            b { class: "pip {<&str>::from(colour)}", "data-open": (!is_sealed).then_some(true), role: "img",
                aria_label: if is_sealed { "{name}: ✓" } else { "{name}" },
                if is_sealed { "✓" } else { "{number}" }
            }
        }
    };
    rsx! { span { class: "portals", {game.list_portal_slots().into_iter().map(render_slot)} } }
}
