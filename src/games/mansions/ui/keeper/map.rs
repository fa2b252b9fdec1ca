//! The map, which pans with a drag and zooms with a pinch, the wheel or its buttons.
//!
//! Positions are in board units. The style sheet scales them so that the frame fills the viewport.

use std::{ops::RangeInclusive, rc::Rc};

use super::map_model::{MapItem, MapModel};
use crate::{games::mansions::rules::keeper::format::Point, ui::prelude::*};

const ZOOM_RANGE: RangeInclusive<f64> = 0.2..=8.0;
const ZOOM_STEP: f64 = 1.5;
/// The distance in pixels from which a gesture is a drag and no longer a tap.
const DRAG_THRESHOLD: f64 = 10.0;

/// The player's adjustment of the frame.
#[derive(Clone, Copy, Default, PartialEq)]
struct Camera {
    /// The base-2 logarithm of the zoom factor.
    log_zoom: f64,
    /// In pixels.
    offset: [f64; 2],
}

impl Camera {
    /// Zooms about the centre of the viewport.
    fn apply_zoom(&mut self, factor: f64) {
        let previous_zoom = self.log_zoom.exp2();
        let zoom = (previous_zoom * factor).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end());
        *self =
            Self { log_zoom: zoom.log2(), offset: self.offset.map(|offset| offset * zoom / previous_zoom) };
    }
}

/// The pointers that are down, each with its id and last position.
#[derive(Default)]
struct Gesture {
    pointers: Vec<(i32, [f64; 2])>,
    distance: f64,
}

fn get_position(event: &PointerEvent) -> [f64; 2] {
    event.client_coordinates().to_array()
}

impl Gesture {
    /// Moves the pointer of `event`. Returns the pan in pixels and the zoom factor once the gesture is a drag.
    fn track_pointer(&mut self, event: &PointerEvent) -> Option<([f64; 2], f64)> {
        let index = self.pointers.iter().position(|(id, _)| *id == event.pointer_id())?;
        let position = get_position(event);
        let previous = std::mem::replace(&mut self.pointers[index].1, position);
        let measure_distance = |from: [f64; 2], to: [f64; 2]| (to[0] - from[0]).hypot(to[1] - from[1]);
        self.distance += measure_distance(previous, position);
        let other = self.pointers.iter().find(|(id, _)| *id != event.pointer_id());
        let factor = other.map_or(1.0, |(_, other)| {
            measure_distance(*other, position) / measure_distance(*other, previous).max(1.0)
        });
        let pan = [0, 1].map(|axis| (position[axis] - previous[axis]) / self.pointers.len() as f64);
        (self.distance > DRAG_THRESHOLD).then_some((pan, factor))
    }
}

fn format_position(point: Point) -> String {
    format!("--x:{:.2};--y:{:.2}", point.x, point.y)
}

fn render_item(item: &MapItem, on_tap: Option<EventHandler<String>>) -> Element {
    let (footprint, [width, height]) = (item.footprint, item.footprint.size);
    let style = format!(
        "{};--w:{width:.2};--h:{height:.2};--r:{:.0}deg",
        format_position(footprint.center),
        -footprint.rotation
    );
    let image = item.image_url.as_ref().map(|url| rsx! { img { src: "{url}", alt: "", draggable: false } });
    let highlight = if item.is_highlighted { "new" } else { "" };
    if item.is_tile {
        return rsx! {
            div { class: "map-tile {highlight}", style, aria_hidden: true,
                if image.is_some() { {image} } else { span { style: "--room:{footprint.compute_bounds().get_size()[0]:.1}", "{item.name} " small { "{item.detail}" } } }
            }
        };
    }
    let picture = image.unwrap_or_else(|| render_icon(item.sprite_id));
    let content = match (item.target_name.clone(), on_tap) {
        (Some(name), Some(on_tap)) => Button::new(format!("{}: {}", item.name, item.detail))
            .content(picture)
            .on_tap(move || on_tap(name.clone())),
        _ => picture,
    };
    rsx! { div { class: "map-token {item.sprite_id} {highlight}", style, {content} } }
}

/// The pieces, in a component of their own so that a drag does not render them again.
#[component]
fn MapLayer(model: Rc<MapModel>, on_tap: Option<EventHandler<String>>) -> Element {
    rsx! {
        {render_all(model.items.iter().map(|item| render_item(item, on_tap)))}
        if let Some((point, is_spawn)) = model.marker {
            div { class: "map-token marker new", style: format_position(point), {render_icon(if is_spawn { "mom-monsters" } else { "mom-keeper-marker" })} }
        }
    }
}

/// Renders `model`. `on_tap` receives the section of a tapped token; without it, tokens are pictures.
#[component]
pub(super) fn Map(model: Rc<MapModel>, on_tap: Option<EventHandler<String>>) -> Element {
    // An adjustment lasts as long as the frame that it was made in.
    let mut adjustment = use_signal(|| None);
    let mut gesture = use_hook(|| CopyValue::new(Gesture::default()));
    let frame = model.frame;
    let get_camera = move || {
        adjustment().filter(|(other, _)| *other == frame).map_or(Camera::default(), |(_, camera)| camera)
    };
    let mut move_camera = move |pan: [f64; 2], factor: f64| {
        let mut camera = get_camera();
        camera.offset = [0, 1].map(|axis| camera.offset[axis] + pan[axis]);
        camera.apply_zoom(factor);
        adjustment.set(Some((frame, camera)));
    };
    let handle_tap = use_callback(move |name| {
        if std::mem::take(&mut gesture.write().distance) <= DRAG_THRESHOLD
            && let Some(on_tap) = on_tap
        {
            on_tap(name);
        }
    });
    let release_pointer =
        move |event: PointerEvent| gesture.write().pointers.retain(|(id, _)| *id != event.pointer_id());
    let (camera, [width, height], center) = (get_camera(), frame.get_size(), frame.get_center());
    let style = format!(
        "--frame-w:{width:.2};--frame-h:{height:.2};--frame-x:{:.2};--frame-y:{:.2};--zoom:{:.3};translate:{:.0}px {:.0}px",
        center.x,
        center.y,
        camera.log_zoom.exp2(),
        camera.offset[0],
        camera.offset[1],
    );
    let render_zoom = |name, sprite_id, factor| {
        Button::new(name).content(render_icon(sprite_id)).on_tap(move || move_camera([0.0; 2], factor))
    };
    rsx! {
        div { class: "map", role: "group", aria_label: t!("mom-sheet-map"),
            onpointerdown: move |event| {
                let mut gesture = gesture.write();
                if event.is_primary() {
                    *gesture = Gesture::default();
                }
                gesture.pointers.push((event.pointer_id(), get_position(&event)));
            },
            onpointermove: move |event| {
                if let Some((pan, factor)) = gesture.write().track_pointer(&event) {
                    move_camera(pan, factor);
                }
            },
            onpointerup: release_pointer,
            onpointerleave: release_pointer,
            onkeydown: move |_| gesture.set(Gesture::default()),
            onwheel: move |event| {
                event.prevent_default();
                move_camera([0.0; 2], ZOOM_STEP.powf(-event.delta().strip_units().y.signum() / 2.0));
            },
            div { class: "map-layer", style, MapLayer { model: model.clone(), on_tap: on_tap.map(|_| handle_tap) } }
            div { class: "map-zoom",
                if camera != Camera::default() {
                    {Button::new(t!("mom-keeper-zoom-fit")).content(render_icon("mom-keeper-marker")).on_tap(move || adjustment.set(None))}
                }
                {render_zoom(t!("mom-keeper-zoom-out"), "minus", ZOOM_STEP.recip())}
                {render_zoom(t!("mom-keeper-zoom-in"), "plus", ZOOM_STEP)}
            }
        }
    }
}
