//! The names, pictures and locations of tiles and tokens, and the moves that place them.

use super::scenario::Scenario;
use crate::{
    games::mansions::rules::keeper::{
        Keeper,
        format::{Component, ComponentKind, Point, Token},
        geometry::{Bounds, Footprint, Placement, Zone, locate_point, locate_tile},
        stock::{CatalogEntry, find_entry},
    },
    ui::prelude::*,
};

/// The types of token that have a picture, each by the start of its id, with its sprite.
const TOKEN_SPRITES: [(&str, &str); 17] = [
    ("TokenSearch", "mom-keeper-search"),
    ("TokenExplore", "mom-keeper-explore"),
    ("TokenInteract", "mom-keeper-interact"),
    ("TokenSight", "mom-observation"),
    ("TokenClue", "mom-clue"),
    ("TokenDarkness", "mom-dark"),
    ("TokenFire", "mom-burning"),
    ("TokenBarricade", "mom-keeper-barricade"),
    ("TokenDoor", "mom-keeper-door"),
    ("TokenTempleDoor", "mom-keeper-door"),
    ("TokenWall", "mom-keeper-wall"),
    ("TokenTempleWall", "mom-keeper-wall"),
    ("TokenSecret", "mom-keeper-hatch"),
    ("TokenTrapdoor", "mom-keeper-hatch"),
    ("TokenSewer", "mom-keeper-hatch"),
    ("TokenRift", "mom-keeper-hatch"),
    ("TokenInvestigators", "mom-keeper-party"),
];

/// A tile, a token or a door on the board.
pub(super) struct BoardPiece<'a> {
    pub component: &'a Component,
    pub name: String,
    pub sprite_id: &'static str,
    /// The package's image that replaces the sprite, or empty.
    pub image_path: &'a str,
    pub footprint: Footprint,
}

fn describe_token<'a>(scenario: &'a Scenario, token: &'a Token) -> (String, &'static str, &'a str) {
    let (context, id) = (scenario.create_static_context(), token.type_id.as_str());
    let suffix = id.strip_prefix("Token").unwrap_or(id);
    let find_catalog_id = |prefix: &str| {
        find_entry(prefix, id)
            .or_else(|| find_entry(prefix, &[prefix, suffix.trim_start_matches(prefix)].concat()))
            .map(|entry| entry.id)
    };
    let (name_id, sprite_id) = match scenario.quest.get_component(id).map(|component| &component.kind) {
        Some(ComponentKind::Monster(monster)) => {
            let path = if token.image_path.is_empty() { &monster.image_path } else { &token.image_path };
            return (context.format_name(id), "mom-monsters", path);
        }
        _ if let Some(entry) = TOKEN_SPRITES.into_iter().find(|(prefix, _)| id.starts_with(prefix)) => entry,
        _ if let Some(id) = find_catalog_id("Monster") => (id, "mom-monsters"),
        _ if let Some(id) = find_catalog_id("Item") => (id, "mom-possession"),
        _ if id.starts_with("Token") => (id, "mom-figure"),
        _ => TOKEN_SPRITES[0],
    };
    (context.get_stock_text(name_id), sprite_id, &token.image_path)
}

fn find_side(component: &Component) -> Option<&'static CatalogEntry> {
    let ComponentKind::Tile(tile) = &component.kind else { return None };
    find_entry("TileSide", &tile.side_id).filter(|_| tile.image_path.is_empty())
}

/// Returns the pieces on the board of `keeper`, in the order of their placement.
pub(super) fn list_pieces<'a>(scenario: &'a Scenario, keeper: &'a Keeper) -> Vec<BoardPiece<'a>> {
    let create_piece = |component: &'a Component| {
        let (name, sprite_id, image_path) = match &component.kind {
            ComponentKind::Token(token) | ComponentKind::Door(token) => describe_token(scenario, token),
            ComponentKind::Tile(tile) => {
                let id =
                    find_side(component).map_or(component.name.trim_start_matches("Tile"), |side| side.id);
                (
                    scenario.create_static_context().get_stock_text(id),
                    "mom-keeper-tile",
                    tile.image_path.as_str(),
                )
            }
            _ => return None,
        };
        let footprint = Footprint::from_component(&scenario.package, &scenario.quest, component)?;
        Some(BoardPiece { component, name, sprite_id, image_path, footprint })
    };
    keeper.iter_board(&scenario.quest).filter_map(create_piece).collect()
}

/// Returns the size of the catalog tile `component`, such as "2×1", in squares of half a small tile.
pub(super) fn format_tile_size(component: &Component) -> Option<String> {
    let [width, height] = find_side(component)?.get_tile_size().map(|side| (side / 3.5).round() as u8);
    Some(format!("{width}×{height}"))
}

fn format_placement(tile: &str, placement: Placement) -> String {
    let format_zone = |zone: Zone| t!("mom-keeper-zone" / zone);
    match placement {
        Placement::Inside(zone) => t!("mom-keeper-inside", tile = tile, zone = format_zone(zone)),
        Placement::Apart(zone) => t!("mom-keeper-apart", tile = tile, zone = format_zone(zone)),
        Placement::OnEdge { side, end } => {
            t!("mom-keeper-on-edge", tile = tile, side = <&str>::from(side), zone = format_zone(end))
        }
        Placement::Adjacent { side, flush } => {
            t!(
                "mom-keeper-adjacent",
                tile = tile,
                side = <&str>::from(side),
                flush = flush.map_or("none", <&str>::from)
            )
        }
    }
}

/// Returns the index of one of the tiles with these bounds, and a position relative to it.
type Locator<'a> = &'a dyn Fn(&[Bounds]) -> Option<(usize, Placement)>;

fn describe_from_tiles(pieces: &[BoardPiece], locate: Locator) -> Option<String> {
    let tiles: Vec<_> = pieces.iter().filter(|piece| piece.component.is_tile()).collect();
    let (index, placement) =
        locate(&Vec::from_iter(tiles.iter().map(|tile| tile.footprint.compute_bounds())))?;
    Some(format_placement(&tiles[index].name, placement))
}

/// Returns where `point` lies among `pieces`, or `None` if there is no tile.
pub(super) fn format_point_location(pieces: &[BoardPiece], point: Point) -> Option<String> {
    describe_from_tiles(pieces, &|tiles| locate_point(tiles, point))
}

/// Returns where the piece at `index` lies: a token on its tile, and a tile from one that was placed earlier.
pub(super) fn format_location(scenario: &Scenario, pieces: &[BoardPiece], index: usize) -> String {
    let BoardPiece { component, footprint, .. } = &pieces[index];
    if !component.is_tile() {
        return format_point_location(pieces, footprint.center).unwrap_or_default();
    }
    let (side, angle) = (find_side(component), footprint.rotation.round() as u16);
    let reverse_name = side.and_then(|side| scenario.stock.get(side.detail));
    let details = [
        describe_from_tiles(&pieces[..index], &|tiles| locate_tile(tiles, &footprint.compute_bounds())),
        (angle % 360 != 0).then(|| t!("mom-keeper-turned", angle = angle)),
        reverse_name.map(|name| t!("mom-keeper-reverse", name = name)),
    ];
    details.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Returns a row for each piece to take off the board of `before`, then for each to lay on it.
pub(super) fn build_board_rows(after: &Keeper, before: &Keeper) -> Vec<MoveRow> {
    let mut rows = Vec::new();
    for (keeper, other, is_added) in [(before, after, false), (after, before, true)] {
        let changed_names = keeper.list_pieces_absent_from(other);
        let Some(scenario) = Scenario::find(keeper).filter(|_| !changed_names.is_empty()) else {
            continue;
        };
        let pieces = list_pieces(&scenario, keeper);
        for (index, piece) in
            pieces.iter().enumerate().filter(|(_, piece)| changed_names.contains(&&piece.component.name))
        {
            let is_party = piece.sprite_id == "mom-keeper-party";
            let note = match format_location(&scenario, &pieces, index) {
                location if is_added => location,
                // The token only marks where the figures start.
                _ if is_party && after.quest.board.len() > 1 => continue,
                _ if piece.component.is_tile() => t!("mom-keeper-take-off", location = ""),
                location => t!("mom-keeper-take-off", location = location),
            };
            let size = format_tile_size(piece.component).map_or(String::new(), |size| format!(" ({size})"));
            let row =
                MoveRow::new(piece.name.clone() + &size, Vec::new()).with_icon(piece.sprite_id.to_owned());
            rows.push(row.with_note(note.trim_end_matches([':', ' ']).to_owned()));
        }
    }
    rows
}
