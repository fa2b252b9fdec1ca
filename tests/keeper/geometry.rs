//! The footprints of tiles, and the descriptions of where pieces lie.

use pnakotic::games::mansions::rules::keeper::{
    format::{ComponentKind, Point},
    geometry::{Bounds, Footprint, Placement, Zone, locate_point, locate_tile},
    library::get_built_in_package,
    stock::find_entry,
};

use crate::support::TestGame;

#[test]
fn a_tile_turns_counterclockwise_about_its_top_left_corner() {
    let game = TestGame::new("[TileA]|side=Library|xposition=1|yposition=2|rotation=90");
    let (package, quest) = game.keeper().find_scenario().unwrap();
    let Bounds { min, max } =
        Footprint::from_component(&package, &quest, &quest.components[0]).unwrap().compute_bounds();
    assert_eq!([min.x, min.y, max.x, max.y].map(|value| (value * 10.0).round()), [10.0, 20.0, 45.0, 90.0]);
}

#[test]
fn pieces_are_located_from_the_nearest_tile() {
    let create_tile = |x, y, size| Bounds::from_center(Point { x, y }, size);
    let tiles = [create_tile(3.5, 3.5, [7.0, 7.0]), create_tile(3.5, 8.75, [7.0, 3.5])];
    let adjacent = Placement::Adjacent { side: Zone::Left, flush: Some(Zone::Bottom) };
    assert_eq!(locate_tile(&tiles, &create_tile(-3.5, 1.75, [7.0, 3.5])), Some((0, adjacent)));
    assert_eq!(locate_point(&tiles, Point { x: 6.0, y: 10.0 }), Some((1, Placement::Inside(Zone::TopRight))));
    assert_eq!(
        locate_point(&tiles, Point { x: 1.75, y: 7.0 }),
        Some((0, Placement::OnEdge { side: Zone::Top, end: Zone::Left }))
    );
    assert_eq!(locate_point(&[], Point::default()), None);
}

#[test]
fn our_scenario_fits_one_base_box() {
    let package = get_built_in_package();
    let (mut tiles, mut sides) = (Vec::<Bounds>::new(), Vec::new());
    for component in &package.root.components {
        let ComponentKind::Tile(tile) = &component.kind else { continue };
        let side = find_entry("TileSide", &tile.side_id).unwrap();
        let bounds = Footprint::from_component(&package, &package.root, component).unwrap().compute_bounds();
        assert!(side.get_pack_id() == "MoMBase" && !sides.contains(&side.id), "{} is not available", side.id);
        assert!(
            tiles.iter().all(|other| other.compute_overlap(&bounds).iter().any(|length| *length <= 0.0)),
            "{} overlaps",
            side.id
        );
        sides.extend([side.id, side.detail]);
        tiles.push(bounds);
    }
    for component in package.root.components.iter().filter(|component| !component.is_tile()) {
        let placement = component.position.and_then(|point| locate_point(&tiles, point));
        assert!(!matches!(placement, Some((_, Placement::Apart(_)))), "{} is off the board", component.name);
    }
}
