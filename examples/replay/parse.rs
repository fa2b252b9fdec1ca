//! Parses the table of a case.

use std::error::Error;

use pnakotic::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{
        Action, ByColour, Character, Colour, ComponentValue, Correction, Game, Mat, MatSide, OldOne, Page,
        PageSlot, Phase, Pile, Seating, Setup, Table, Tentacle, Town, TurnPosition, practice,
    },
};
use serde::Deserialize;
use serde_json::Value;

/// The result of any step of a replay.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn parse_field<T: for<'a> Deserialize<'a>>(object: &Value, key: &str) -> Result<T> {
    T::deserialize(&object[key]).map_err(|error| format!("{key}: {error}").into())
}

fn parse_pile(object: &Value) -> Result<Pile> {
    let mut pile = Pile::default();
    for tentacle in Tentacle::ALL {
        pile[tentacle] = parse_field::<Option<u8>>(object, tentacle.into())?.unwrap_or(0);
    }
    Ok(pile)
}

fn parse_colours(object: &Value) -> Result<ByColour<u8>> {
    let [fear, rage, greed, ..] = parse_pile(object)?.0;
    Ok(ByColour([fear, rage, greed]))
}

/// Parses `{cost, numbers, rune}`.
pub fn parse_page(page: &Value) -> Result<Page> {
    let mut numbers = [0_u8; 5];
    for number in parse_field::<Vec<usize>>(page, "numbers")? {
        *numbers.get_mut(number.wrapping_sub(1)).ok_or("page numbers are 1 to 5")? += 1;
    }
    Ok(Page { cost: parse_colours(&page["cost"])?, numbers, rune: parse_field(page, "rune")? })
}

fn parse_town(town: &Value) -> Result<Town> {
    let [low, middle, high] = parse_field(town, "shamblers")?;
    let page = match &town["page"] {
        Value::Null => PageSlot::Empty,
        hidden if hidden == "hidden" => PageSlot::Hidden,
        page => PageSlot::Open(parse_page(page)?),
    };
    Ok(Town {
        tentacles: parse_pile(town)?,
        shamblers: [low, middle, high, None, None],
        page,
        pages_dealt: 1,
    })
}

fn parse_character(character: &Value) -> Result<Character> {
    Ok(Character {
        town: parse_field(character, "town")?,
        tentacles: parse_pile(character)?,
        delirium: parse_field(character, "delirium")?,
        runes: parse_colours(&character["runes"])?,
    })
}

/// Returns a game whose next action starts the turn of the active character.
pub fn parse_game(json: &Value) -> Result<Game> {
    let characters: Vec<Value> = parse_field(json, "characters")?;
    let sides = characters
        .iter()
        .map(|character| parse_field(character, "kind"))
        .collect::<Result<Vec<MatSide>>>()?;
    let matches_sides = |seating: &Seating| {
        seating.get_roles().iter().map(|role| role.to_mat_side()).eq(sides.iter().copied())
    };
    let seating = Seating::ALL.into_iter().find(matches_sides).ok_or("no seating has these characters")?;
    let setup = Setup { seating, old_one: parse_field::<OldOne>(json, "old_one")?, ..Setup::default() };
    // The format's players use no ability.
    let mut components = practice::create_components(&setup);
    for value in components.values.values().to_vec() {
        if let ComponentValue::Mat(mat) = value {
            components.values.insert(ComponentValue::Mat(Mat { ability: None, ..mat }));
        }
    }
    let towns =
        parse_field::<[Value; 5]>(json, "towns")?.iter().map(parse_town).collect::<Result<Vec<_>>>()?;
    let parse_portal = |colour: Colour| parse_field(&json["portals"], colour.into());
    let table = Table {
        phase: *Phase::ALL
            .get(parse_field::<usize>(json, "phase")?.wrapping_sub(1))
            .ok_or("phase is 1 or 2")?,
        old_one: parse_field(json, "old_one_town")?,
        strength: parse_field(json, "strength")?,
        energy: Pile([0, 0, 0, 0, parse_field(json, "energy")?]),
        bag: parse_pile(&json["bag"])?,
        discard: parse_pile(&json["discard"])?,
        supply: parse_pile(&json["supply"])?,
        shambler_mat: parse_pile(&json["shambler_mat"])?,
        towns: std::array::from_fn(|town| towns[town]),
        characters: characters.iter().map(parse_character).collect::<Result<_>>()?,
        deck_size: parse_field(json, "page_deck")?,
        necronomicon: parse_field(json, "necronomicon")?,
        portals: ByColour([
            parse_portal(Colour::Fear)?,
            parse_portal(Colour::Rage)?,
            parse_portal(Colour::Greed)?,
        ]),
    };
    let mut game = Game::new_in_progress(setup, components, [false; 3]);
    let correction = Correction {
        table,
        position: Some(TurnPosition { round_index: parse_field(json, "active")?, actions_left: None }),
    };
    game.apply_action(&Action::Correct(Box::new(correction)), &mut Vec::new())
        .map_err(|error| format!("impossible table: {error:?}"))?;
    Ok(game)
}
