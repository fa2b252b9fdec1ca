//! Links that the released version shared.

use pnakotic::{
    engine::{FORMAT_VERSION, GameRules, Seed, Session, from_json},
    storage::link,
};

use crate::support::*;

pub fn deal_links_give_the_recorded_position<G: GameRules>() {
    for deal in get_items(&read_expected::<G>()["deal_links"]) {
        let content = link::decode_link(deal["code"].as_str().unwrap()).unwrap();
        assert_round_trip::<(Seed, G)>(&content, "link content");
        let (seed, state): (Seed, G) = from_json(&content).unwrap();
        let session = Session::new(state.create_initial_state(), seed, false).unwrap();
        let mut expected = deal["record"].clone();
        expected["start"]["version"] = FORMAT_VERSION.into();
        assert_json_eq(&parse_json(&session.journal().to_lines(0)[0]), &expected, "start record");
    }
}

/// A game without a box of its own has no gift link.
pub fn gift_link_holds_the_box<G: GameRules>() {
    let content = read_expected::<G>()["gift_link"].as_str().map(|code| link::decode_link(code).unwrap());
    assert_eq!(content.as_ref(), read_export::<G>().boxes.get(G::ID));
}
