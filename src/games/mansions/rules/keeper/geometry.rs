//! Where components lie on the board, and how to describe that to the players.

use super::{
    format::{Component, ComponentKind, Package, Point, Quest},
    stock::find_entry,
};
use crate::engine::named_enum;

/// The scale of a package's images.
const UNITS_PER_PIXEL: f32 = 3.5 / 1024.0;
/// The distance within which two edges coincide, or a token lies on an edge.
const TOLERANCE: f32 = 0.4;
const DEFAULT_TILE_SIZE: [f32; 2] = [7.0, 3.5];

named_enum! {
    /// A part of a tile or a side of it, as the map shows it.
    Zone { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight }
}

/// A rectangle that is rotated about its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub center: Point,
    /// The width and the height before rotation.
    pub size: [f32; 2],
    /// Counterclockwise, in degrees from 0 to 360.
    pub rotation: f32,
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

/// A position relative to a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// In a zone of the tile.
    Inside(Zone),
    /// On the edge `side` of the tile, towards `end`, which is [`Zone::Center`] for its middle.
    OnEdge { side: Zone, end: Zone },
    /// Against the edge `side` of the tile. The edges `flush` line up: [`Zone::Center`] for both, `None` for neither.
    Adjacent { side: Zone, flush: Option<Zone> },
    /// Apart from the tile.
    Apart(Zone),
}

impl Footprint {
    /// Returns the footprint of a tile, a token or a door.
    pub fn from_component(package: &Package, quest: &Quest, component: &Component) -> Option<Self> {
        let (position, rotation) =
            (component.position.unwrap_or_default(), component.rotation.rem_euclid(360.0));
        let find_size =
            |path| package.find_image_size(quest, path).map(|size| size.map(|side| side * UNITS_PER_PIXEL));
        let (size, offset) = match &component.kind {
            ComponentKind::Token(token) | ComponentKind::Door(token) => {
                (token.size.or_else(|| find_size(&token.image_path)).unwrap_or([1.0; 2]), [0.0; 2])
            }
            ComponentKind::Tile(tile) if !tile.image_path.is_empty() => {
                let size = find_size(&tile.image_path).unwrap_or(DEFAULT_TILE_SIZE);
                let get_offset = |anchor: Point| {
                    [size[0] / 2.0 - anchor.x * UNITS_PER_PIXEL, anchor.y * UNITS_PER_PIXEL - size[1] / 2.0]
                };
                (size, tile.image_anchor.map_or([0.0; 2], get_offset))
            }
            ComponentKind::Tile(tile) => {
                let size = find_entry("TileSide", &tile.side_id)
                    .map_or(DEFAULT_TILE_SIZE, |side| side.get_tile_size());
                (size, [size[0] / 2.0, -size[1] / 2.0])
            }
            _ => return None,
        };
        let (sine, cosine) = rotation.to_radians().sin_cos();
        let center = Point {
            x: position.x + offset[0] * cosine - offset[1] * sine,
            y: position.y + offset[0] * sine + offset[1] * cosine,
        };
        Some(Self { center, size, rotation })
    }

    /// Returns the smallest rectangle that contains this one.
    pub fn compute_bounds(&self) -> Bounds {
        let (sine, cosine) = self.rotation.to_radians().sin_cos();
        let [width, height] = self.size;
        let size = [width * cosine.abs() + height * sine.abs(), width * sine.abs() + height * cosine.abs()];
        Bounds::from_center(self.center, size)
    }
}

impl Bounds {
    /// Creates the rectangle of `size` around `center`.
    pub fn from_center(center: Point, [width, height]: [f32; 2]) -> Self {
        let get_corner =
            |sign: f32| Point { x: center.x + sign * width / 2.0, y: center.y + sign * height / 2.0 };
        Self { min: get_corner(-1.0), max: get_corner(1.0) }
    }

    /// Returns the centre.
    pub fn get_center(&self) -> Point {
        Point { x: self.min.x.midpoint(self.max.x), y: self.min.y.midpoint(self.max.y) }
    }

    /// Returns the width and the height.
    pub fn get_size(&self) -> [f32; 2] {
        [self.max.x - self.min.x, self.max.y - self.min.y]
    }

    /// Returns the smallest rectangle that contains this one and `other`.
    pub fn merge_with(self, other: Self) -> Self {
        Self {
            min: Point { x: self.min.x.min(other.min.x), y: self.min.y.min(other.min.y) },
            max: Point { x: self.max.x.max(other.max.x), y: self.max.y.max(other.max.y) },
        }
    }

    /// Returns the length that this rectangle shares with `other` on each axis. A gap is negative.
    pub fn compute_overlap(&self, other: &Self) -> [f32; 2] {
        [
            self.max.x.min(other.max.x) - self.min.x.max(other.min.x),
            self.max.y.min(other.max.y) - self.min.y.max(other.min.y),
        ]
    }

    /// Returns the third of the width and of the height that contains `point`, from the top left.
    fn find_cell(&self, point: Point) -> (usize, usize) {
        let [width, height] = self.get_size();
        let find_third = |fraction: f32| ((fraction * 3.0) as usize).min(2);
        (find_third((point.x - self.min.x) / width), find_third((self.max.y - point.y) / height))
    }

    fn describe_point(&self, point: Point) -> Placement {
        let (column, row) = self.find_cell(point);
        let [overlap_x, overlap_y] = self.compute_overlap(&Self::from_center(point, [0.0; 2]));
        let is_near =
            |value: f32, edges: [f32; 2]| edges.iter().any(|edge| (value - edge).abs() <= TOLERANCE);
        match () {
            () if overlap_x.min(overlap_y) < -TOLERANCE => Placement::Apart(Zone::ALL[row * 3 + column]),
            () if is_near(point.y, [self.min.y, self.max.y]) => {
                Placement::OnEdge { side: Zone::ALL[row * 3 + 1], end: Zone::ALL[3 + column] }
            }
            () if is_near(point.x, [self.min.x, self.max.x]) => {
                Placement::OnEdge { side: Zone::ALL[3 + column], end: Zone::ALL[row * 3 + 1] }
            }
            () => Placement::Inside(Zone::ALL[row * 3 + column]),
        }
    }

    fn describe_neighbor(&self, tile: &Self) -> Placement {
        let [overlap_x, overlap_y] = self.compute_overlap(tile);
        let (center, own_center) = (tile.get_center(), self.get_center());
        if overlap_x.min(overlap_y).abs() > TOLERANCE {
            return self.describe_point(center);
        }
        let (side, gaps, ends) = if overlap_x > overlap_y {
            let side = if center.y > own_center.y { Zone::Top } else { Zone::Bottom };
            (side, [tile.min.x - self.min.x, tile.max.x - self.max.x], [Zone::Left, Zone::Right])
        } else {
            let side = if center.x > own_center.x { Zone::Right } else { Zone::Left };
            (side, [tile.min.y - self.min.y, tile.max.y - self.max.y], [Zone::Bottom, Zone::Top])
        };
        let flush = match gaps.map(|gap| gap.abs() <= TOLERANCE) {
            [true, true] => Some(Zone::Center),
            [true, false] => Some(ends[0]),
            [false, true] => Some(ends[1]),
            [false, false] => None,
        };
        Placement::Adjacent { side, flush }
    }
}

/// Returns the index of the one of `tiles` that is nearest to `point`, and where `point` lies on it.
pub fn locate_point(tiles: &[Bounds], point: Point) -> Option<(usize, Placement)> {
    let compute_distance = |tile: &Bounds| {
        let [overlap_x, overlap_y] = tile.compute_overlap(&Bounds::from_center(point, [0.0; 2]));
        (-overlap_x.min(overlap_y) - TOLERANCE).max(0.0)
    };
    let (index, tile) = tiles
        .iter()
        .enumerate()
        .min_by(|(_, left), (_, right)| compute_distance(left).total_cmp(&compute_distance(right)))?;
    Some((index, tile.describe_point(point)))
}

/// Returns the index of the one of `tiles` that shares the longest edge with `new_tile` or else is nearest, and
/// where `new_tile` lies from it.
pub fn locate_tile(tiles: &[Bounds], new_tile: &Bounds) -> Option<(usize, Placement)> {
    let compute_contact = |tile: &Bounds| match tile.compute_overlap(new_tile) {
        [x, y] if x.min(y) >= -TOLERANCE => x.max(y),
        [x, y] => x.min(y),
    };
    let (index, tile) = tiles
        .iter()
        .enumerate()
        .max_by(|(_, left), (_, right)| compute_contact(left).total_cmp(&compute_contact(right)))?;
    Some((index, tile.describe_neighbor(new_tile)))
}
