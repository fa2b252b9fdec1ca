//! What the map draws, and the part of the board that it frames.

use std::rc::Rc;

use super::{
    pieces::{BoardPiece, format_point_location, format_tile_size},
    scenario::Scenario,
};
use crate::games::mansions::rules::keeper::{
    Dialog, Keeper,
    format::{Component, ComponentKind, Point},
    geometry::{Bounds, Footprint},
};

/// The space around the framed pieces, in board units.
const FRAME_MARGIN: f32 = 1.6;
/// The size of the surroundings that are framed with a point of interest.
const CONTEXT_SIZE: [f32; 2] = [10.0, 6.0];

/// One piece on the map.
#[derive(Clone, PartialEq)]
pub(super) struct MapItem {
    pub name: String,
    /// The section that a tap activates, if the piece is clickable.
    pub target_name: Option<String>,
    /// A tile's size, or a token's location.
    pub detail: String,
    pub is_tile: bool,
    pub is_highlighted: bool,
    pub sprite_id: &'static str,
    pub image_url: Option<Rc<str>>,
    pub footprint: Footprint,
}

/// The content of the map.
#[derive(Clone, PartialEq)]
pub(super) struct MapModel {
    /// The tiles first, so that tokens lie on them.
    pub items: Vec<MapItem>,
    /// The position that the scenario points at, with whether a monster appears there.
    pub marker: Option<(Point, bool)>,
    pub frame: Bounds,
}

/// Returns the component that the scenario points at, if it is a Spawn or asks for a highlight.
pub(super) fn find_marked_component<'a>(scenario: &'a Scenario, keeper: &Keeper) -> Option<&'a Component> {
    let component = scenario.quest.get_component(keeper.quest.focus_name.as_ref()?)?;
    let is_open = matches!(&keeper.dialog, Some(Dialog::Event(dialog)) if dialog.name == component.name);
    let is_spawn = matches!(component.kind, ComponentKind::Spawn(_));
    (is_spawn && is_open || component.script.as_ref()?.is_highlighted).then_some(component)
}

fn merge_with_margin(bounds: impl Iterator<Item = Bounds>) -> Option<Bounds> {
    let merged = bounds.reduce(Bounds::merge_with)?;
    Some(Bounds::from_center(merged.get_center(), merged.get_size().map(|side| side + FRAME_MARGIN)))
}

impl MapModel {
    /// Returns `None` for an empty board. `is_new` tells the pieces that the players have yet to lay.
    pub fn new(
        scenario: &Scenario,
        keeper: &Keeper,
        pieces: &[BoardPiece],
        is_new: &dyn Fn(&String) -> bool,
    ) -> Option<Self> {
        let open_name =
            if let Some(Dialog::Event(dialog)) = &keeper.dialog { Some(&dialog.name) } else { None };
        let create_item = |piece: &BoardPiece| {
            let BoardPiece { component, footprint, .. } = *piece;
            let target_name = component.is_clickable.then(|| component.name.clone());
            let location = (component.is_clickable && keeper.dialog.is_none())
                .then(|| format_point_location(pieces, footprint.center))
                .flatten();
            MapItem {
                name: piece.name.clone(),
                target_name,
                detail: location.or_else(|| format_tile_size(component)).unwrap_or_default(),
                is_tile: component.is_tile(),
                is_highlighted: is_new(&component.name) || open_name == Some(&component.name),
                sprite_id: piece.sprite_id,
                image_url: scenario.find_image_url(piece.image_path),
                footprint,
            }
        };
        let mut items: Vec<_> = pieces.iter().map(create_item).collect();
        items.sort_by_key(|item| (!item.is_tile, item.target_name.is_some()));
        let marker = find_marked_component(scenario, keeper).and_then(|component| {
            Some((component.position?, matches!(component.kind, ComponentKind::Spawn(_))))
        });
        let board_bounds = merge_with_margin(items.iter().map(|item| item.footprint.compute_bounds()))?;
        let highlighted = items.iter().filter(|item| item.is_highlighted).map(|item| item.footprint);
        let focus =
            keeper.quest.focus_name.as_ref().and_then(|name| scenario.quest.get_component(name)?.position);
        let points = highlighted.clone().map(|footprint| footprint.center).chain(focus);
        let areas = points.map(|point| Bounds::from_center(point, CONTEXT_SIZE));
        let close_frame =
            merge_with_margin(areas.chain(highlighted.map(|footprint| footprint.compute_bounds())));
        let frame = close_frame.filter(|_| keeper.dialog.is_some()).unwrap_or(board_bounds);
        Some(Self { items, marker, frame })
    }
}
