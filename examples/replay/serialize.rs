//! Serializes the table of a game.

use pnakotic::games::tiny_epic_cthulhu::rules::{
    ByColour, Character, Colour, Game, PageSlot, Pile, Tentacle, Town,
};
use serde_json::{Map, Value, json};

/// Adds to `fields` the count in `pile` of each of `tentacles`.
fn add_counts(mut fields: Value, pile: Pile, tentacles: &[Tentacle]) -> Value {
    tentacles.iter().for_each(|tentacle| fields[<&str>::from(tentacle)] = pile[*tentacle].into());
    fields
}

fn serialize_by_colour<T: serde::Serialize>(values: &ByColour<T>) -> Value {
    Colour::ALL
        .into_iter()
        .map(|colour| (<&str>::from(colour).to_owned(), json!(values[colour])))
        .collect::<Map<_, _>>()
        .into()
}

/// Returns the table of `game` in the format of a case.
pub fn serialize_game(game: &Game) -> Value {
    use Tentacle::{Chaos, Eldritch, Fear, Greed, Rage};
    let table = &game.table;
    let serialize_town = |town: Town| {
        let page = match town.page {
            PageSlot::Empty => Value::Null,
            PageSlot::Hidden => "hidden".into(),
            PageSlot::Open(page) => {
                json!({ "cost": serialize_by_colour(&page.cost), "numbers": page.iter_numbers().collect::<Vec<_>>(), "rune": page.rune })
            }
        };
        add_counts(
            json!({ "shamblers": town.shamblers[..3], "page": page }),
            town.tentacles,
            &[Fear, Rage, Greed, Eldritch],
        )
    };
    let serialize_character = |seat| {
        let Character { town, tentacles, delirium, runes } = table[seat];
        let fields = json!({ "kind": game.setup.get_role(seat).to_mat_side(), "town": town, "delirium": delirium, "runes": serialize_by_colour(&runes) });
        add_counts(fields, tentacles, &[Fear, Rage, Greed, Chaos])
    };
    json!({
        "old_one": game.setup.old_one,
        "old_one_town": table.old_one,
        "phase": table.phase.to_number(),
        "strength": table.strength,
        "energy": table.energy[Eldritch],
        "bag": add_counts(json!({}), table.bag, &Tentacle::ALL),
        "discard": add_counts(json!({}), table.discard, &Tentacle::ALL),
        "supply": add_counts(json!({}), table.supply, &[Chaos, Eldritch]),
        "shambler_mat": add_counts(json!({}), table.shambler_mat, &[Fear, Rage, Greed]),
        "towns": table.towns.map(serialize_town),
        "page_deck": table.deck_size,
        "necronomicon": table.necronomicon,
        "portals": serialize_by_colour(&table.portals),
        "characters": game.setup.iter_seats().map(serialize_character).collect::<Vec<_>>(),
        "active": game.turn.round_index,
        "result": game.get_outcome(),
    })
}
