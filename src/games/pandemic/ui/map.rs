//! The map, which has each location near its position on the physical board.

use std::fmt::Write;

use super::{
    icons::format_sprite_id,
    names::{format_investigator, format_location, format_short_location, format_town},
};
use crate::{
    games::pandemic::rules::{Location, ROADS, Setup, Table},
    ui::prelude::*,
};

/// The size of the map in pixels on the smallest screen.
const WIDTH: u16 = 352;
const HEIGHT: u16 = 220;

/// The centre of each location, indexed by [`Location`]. Any two are 54 pixels apart horizontally or 44
/// vertically, so that their buttons do not overlap.
#[rustfmt::skip]
const CENTRES: [(u16, u16); 24] = [
    (27, 66), (40, 22), (102, 22), (82, 66), (140, 66), (162, 22),
    (222, 22), (208, 66), (282, 22), (266, 66), (323, 66), (300, 110),
    (200, 110), (194, 170), (254, 154), (262, 198), (320, 154), (322, 198),
    (44, 110), (86, 154), (28, 154), (141, 116), (68, 198), (140, 190),
];

/// Returns SVG path data that joins the ends of each road.
fn build_road_path() -> String {
    let mut path = String::new();
    for (start, end) in ROADS {
        let [(start_x, start_y), (end_x, end_y)] = [start, end].map(|location| CENTRES[location as usize]);
        _ = write!(path, "M{start_x} {start_y}L{end_x} {end_y}");
    }
    path
}

/// Creates the button of `location`, with the pieces that `setup` tracks. `state_class` is a CSS class, or empty.
pub(super) fn create_location_button(
    setup: &Setup,
    table: &Table,
    location: Location,
    state_class: &str,
) -> Button {
    let (town, is_tracked) = (location.get_town(), !setup.is_summoning_only);
    let mut label_parts = vec![format_location(location), format_town(town)];
    let mut feature_sprite = None;
    if let Some(gate) = table.get_gate_at(location) {
        label_parts.push(t!("pan-gate" / gate));
        feature_sprite = Some(format_sprite_id(gate.into()));
    } else if location.has_bus_stop() {
        label_parts.push(t!("pan-bus-stop"));
        feature_sprite = Some(format_sprite_id("bus"));
    }
    let cultist_count = if is_tracked { table.count_cultists_at(location) } else { 0 };
    let shoggoth_count = table.count_shoggoths_at(location);
    for (piece, count) in [("cultist", cultist_count), ("shoggoth", shoggoth_count)] {
        label_parts
            .extend((count > 0).then(|| format!("{count} {}", t!("pan-piece" / piece, count = count))));
    }
    let mut figure_sprites = vec![format_sprite_id("shoggoth"); shoggoth_count.into()];
    for player in table.players.iter().filter(|player| is_tracked && player.location == location) {
        label_parts.push(format_investigator(player.investigator));
        figure_sprites.push(format_sprite_id(player.investigator.into()));
    }
    let content = rsx! {
        span { class: "disc", {feature_sprite.as_deref().map(render_icon)} }
        span { class: "figures", {figure_sprites.iter().map(|sprite_id| render_icon(sprite_id))} }
        span { class: "cultists", {(0..cultist_count).map(|_| render_icon("pan-cultist"))} }
        span { class: "label", {format_short_location(location)} }
    };
    let is_active = is_tracked && table.get_active_player().location == location;
    let (active_class, town_class) = (if is_active { "active-location" } else { "" }, <&str>::from(town));
    Button::new(label_parts.join(", "))
        .class(&format!("location {town_class} cultist-count-{cultist_count} {active_class} {state_class}"))
        .content(content)
}

/// Renders the roads, with `render_location` for each location.
pub(super) fn render_map(render_location: &dyn Fn(Location) -> Element) -> Element {
    rsx! {
        div { class: "map", style: "--width:{WIDTH};--height:{HEIGHT}", role: "group", aria_label: t!("pan-map"),
            svg { class: "roads", "aria-hidden": true, view_box: "0 0 {WIDTH} {HEIGHT}", preserve_aspect_ratio: "none", path { d: build_road_path() } }
            for (location, (x, y)) in Location::ALL.into_iter().zip(CENTRES) {
                div { class: "contents", style: "--x:{x};--y:{y}", {render_location(location)} }
            }
        }
    }
}
