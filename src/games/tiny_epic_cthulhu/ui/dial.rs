//! The wheel in its orientation on the table, with its pointer.

use std::{fmt::Write, rc::Rc};

use super::pictures;
use crate::{
    games::tiny_epic_cthulhu::rules::{Components, Spin, Symbol, TownId, Wheel},
    ui::prelude::*,
};

/// The angle of one town's edge, in degrees.
const EDGE_ANGLE: f32 = 72.0;
/// The angle of one symbol of the even wheel, in degrees.
const EVEN_SYMBOL_ANGLE: f32 = 60.0;
/// The radii of the middle of the band of colours and of the ring of symbols, in SVG units.
const BAND_RADIUS: f32 = 86.0;
const SYMBOL_RADIUS: f32 = 60.0;

/// The wheel, with its pointer at `spin`. A tap, or the end of the animation, releases the input lock.
///
/// It fills its parent. An ancestor has the class `spinning` while the input lock reports a spin.
#[component]
pub fn Dial(components: Rc<Components>, spin: Option<Spin>) -> Element {
    let input_lock: InputLock = use_context();
    let (wheel, facing) = components.get_oriented_wheel();
    let spin = spin.filter(|_| !components.towns.is_empty());
    let angle = spin.map_or(0, |spin| wheel.compute_angle(facing, &components.towns, spin)) as f32;
    // The even wheel's symbol is independent of the angle, so its ring turns until that symbol is at the pointer.
    let ring_angle = spin.map_or(0.0, |spin| angle - EVEN_SYMBOL_ANGLE * f32::from(spin.symbol as u8));
    let lit_sectors = spin.map(|spin| {
        let front = match wheel {
            Wheel::Printed(edges) => {
                find_space(angle, edges[(spin.front.index() + usize::from(facing)) % TownId::COUNT].len())
            }
            Wheel::Even => (angle - EVEN_SYMBOL_ANGLE / 2.0, EVEN_SYMBOL_ANGLE),
        };
        (front, find_space(angle + 180.0, components.towns[spin.tail.index()].edge.len()))
    });
    rsx! {
        div { class: "dial", aria_hidden: true, onclick: move |_| input_lock.finish_spin(),
            DialFace { components: components.clone() }
            if let Some((front, tail)) = lit_sectors {
                svg { class: "lit", view_box: "-100 -100 200 200",
                    path { d: build_arc_path(SYMBOL_RADIUS - 3.0, front), stroke_width: 36 }
                    path { class: "tail", d: build_arc_path(BAND_RADIUS - 14.0, tail), stroke_width: 8 }
                    path { class: "tail", d: build_arc_path(BAND_RADIUS + 11.0, tail), stroke_width: 6 }
                }
            }
            if *wheel == Wheel::Even { div { class: "symbol-ring", style: "--angle:{ring_angle as i32}deg", EvenRing {} } }
            div { class: "pointer", style: "--angle:{angle as i32}deg", onanimationend: move |_| input_lock.finish_spin(),
                svg { r#use { href: "#tec-pointer" } }
            }
        }
    }
}

/// Returns the start and the width, in degrees, of the space at `angle` on an edge of `space_count` spaces.
fn find_space(angle: f32, space_count: usize) -> (f32, f32) {
    let width = EDGE_ANGLE / space_count as f32;
    (((angle + EDGE_ANGLE / 2.0) / width).floor() * width - EDGE_ANGLE / 2.0, width)
}

/// Returns the SVG path of a clockwise arc. Angles are in degrees from the top.
fn build_arc_path(radius: f32, (start, width): (f32, f32)) -> String {
    let format_point = |angle: f32| {
        let (sine, cosine) = angle.to_radians().sin_cos();
        format!("{} {}", (radius * sine).round() as i32, (-radius * cosine).round() as i32)
    };
    format!("M{}A{r} {r} 0 0 1 {}", format_point(start), format_point(start + width), r = radius as i32)
}

/// Appends the sprite `sprite_id`, `size` units wide, at `radius` and `angle` and facing outwards.
fn write_sprite(svg: &mut String, sprite_id: &str, size: i32, radius: f32, angle: f32) {
    let (x, y) = (-size / 2, -size / 2 - radius as i32);
    _ = write!(
        svg,
        r##"<use href="#{sprite_id}" transform="rotate({})" x="{x}" y="{y}" width="{size}" height="{size}"/>"##,
        angle.round() as i32
    );
}

/// One string of markup, because it does not change during a game. It contains no user input.
#[component]
fn DialFace(components: Rc<Components>) -> Element {
    let (wheel, facing) = components.get_oriented_wheel();
    let mut svg = String::from(r##"<use href="#tec-wheel" x="-100" y="-100" width="200" height="200"/>"##);
    for (town_index, side) in components.towns.iter().enumerate() {
        let edge_start = EDGE_ANGLE * (town_index as f32 - 0.5);
        let width = EDGE_ANGLE / side.edge.len() as f32;
        for (index, colour) in side.edge.iter().enumerate() {
            let start = edge_start + width * index as f32;
            let arc = build_arc_path(BAND_RADIUS, (start + 0.6, width - 1.2));
            _ = write!(
                svg,
                r#"<path d="{arc}" stroke="var(--{})" stroke-width="14"/>"#,
                <&str>::from(colour)
            );
            write_sprite(
                &mut svg,
                &pictures::get_sprite("shape", colour),
                10,
                BAND_RADIUS,
                start + width / 2.0,
            );
        }
        let inner_radius = if *wheel == Wheel::Even { 76 } else { 44 };
        _ = write!(
            svg,
            r#"<path class="spoke" d="M0-{inner_radius}V-98" transform="rotate({})"/>"#,
            edge_start as i32
        );
        let Wheel::Printed(edges) = wheel else { continue };
        let symbols = &edges[(town_index + usize::from(facing)) % TownId::COUNT];
        let width = EDGE_ANGLE / symbols.len() as f32;
        for (index, symbol) in symbols.iter().enumerate() {
            let size = (66 / symbols.len() as i32).min(26);
            write_sprite(
                &mut svg,
                &pictures::get_sprite("symbol", symbol),
                size,
                SYMBOL_RADIUS,
                edge_start + width * (index as f32 + 0.5),
            );
        }
    }
    render_markup("face", &svg)
}

/// The six symbols of the even wheel.
#[component]
fn EvenRing() -> Element {
    let mut svg = String::new();
    for symbol in Symbol::ALL {
        write_sprite(
            &mut svg,
            &pictures::get_sprite("symbol", symbol),
            26,
            SYMBOL_RADIUS,
            EVEN_SYMBOL_ANGLE * f32::from(symbol as u8),
        );
    }
    render_markup("", &svg)
}

fn render_markup(class: &'static str, svg: &str) -> Element {
    rsx! { div { class, dangerous_inner_html: format!(r#"<svg viewBox="-100 -100 200 200">{svg}</svg>"#) } }
}
