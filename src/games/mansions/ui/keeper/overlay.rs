//! A scenario's UI sections. They are laid out for a wide screen, so only their images keep their positions, on a
//! stage of that shape. Their texts follow it in a size that a phone can show.

use super::{
    rich_text::{format_spans, format_tint, render_spans},
    scenario::Scenario,
};
use crate::{
    games::mansions::rules::keeper::{
        Keeper, KeeperAction,
        format::{Component, ComponentKind, Overlay},
    },
    ui::prelude::*,
};

/// Returns the style that places `overlay` on the stage.
fn format_layout(component: &Component, overlay: &Overlay) -> String {
    let (unit, dimension) = if overlay.has_vertical_units { ("cqh", "height") } else { ("cqw", "width") };
    let position = component.position.unwrap_or_default();
    let [(left, shift_x), (top, shift_y)] =
        [(overlay.alignment[0], position.x), (overlay.alignment[1], position.y)].map(
            |(alignment, offset)| {
                let (origin, direction) =
                    (50 + 50 * i32::from(alignment), if alignment > 0 { -100.0 } else { 100.0 });
                (format!("calc({origin}% + {:.1}{unit})", offset * direction), -origin)
            },
        );
    format!(
        "left:{left};top:{top};translate:{shift_x}% {shift_y}%;{dimension}:{:.1}{unit}",
        overlay.size * 100.0
    )
}

/// Returns the text of the overlay `component`, or for an image its section's name.
pub(super) fn format_overlay_label(scenario: &Scenario, keeper: &Keeper, component: &Component) -> String {
    let context = scenario.create_context(keeper);
    match format_spans(&context.format_key(&format!("{}.uitext", component.name))) {
        text if text.is_empty() => context.get_stock_text(component.name.trim_start_matches("UI")),
        text => text,
    }
}

/// Renders the overlays of `keeper`, with a button for each clickable one except `primary_action`'s.
pub(super) fn render_overlays(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    primary_action: Option<&KeeperAction>,
) -> Option<Element> {
    let (mut images, mut texts) = (Vec::new(), Vec::new());
    for component in keeper.iter_board(&scenario.quest) {
        let ComponentKind::Overlay(overlay) = &component.kind else { continue };
        let action = KeeperAction::Activate { name: component.name.clone() };
        let is_button = component.is_clickable && keeper.dialog.is_none();
        let create_button = || Button::new(format_overlay_label(scenario, keeper, component));
        if let Some(url) = scenario.find_image_url(&overlay.image_path) {
            let mut content = rsx! { img { src: "{url}", alt: "" } };
            if is_button {
                content = create_button().content(content).on_tap(session.bind_action(action));
            }
            let class = if overlay.has_vertical_units { "by-height" } else { "by-width" };
            images.push(rsx! { div { class, style: format_layout(component, overlay), {content} } });
        } else if is_button
            && (primary_action != Some(&action)
                || format_overlay_label(scenario, keeper, component).len() > 40)
        {
            texts.push(create_button().on_tap(session.bind_action(action)));
        } else if overlay.image_path.is_empty() && !is_button {
            let spans = scenario.create_context(keeper).format_key(&format!("{}.uitext", component.name));
            let class = if overlay.has_border { "tinted bordered" } else { "tinted" };
            texts.extend((!spans.is_empty()).then(
                || rsx! { p { class, style: format_tint(overlay.text_color), {render_spans(&spans)} } },
            ));
        }
    }
    (!images.is_empty() || !texts.is_empty()).then(|| {
        rsx! {
            if !images.is_empty() { div { class: "overlay-images", div { {images.into_iter()} } } }
            if !texts.is_empty() { div { class: "narration", tabindex: 0, {texts.into_iter()} } }
        }
    })
}
