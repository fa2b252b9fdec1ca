//! The localized names of pieces, locations and characters.

use crate::{
    games::tiny_epic_cthulhu::rules::{
        Colour, Game, Location, Page, Piece, Pile, Seat, Tentacle, TownId, TownSide, Track,
    },
    ui::prelude::*,
};

/// Returns the name of a kind of madness.
pub fn format_colour(colour: Colour) -> String {
    format_tentacle(colour.into())
}

/// Returns the name of a kind of tentacle.
pub fn format_tentacle(tentacle: Tentacle) -> String {
    t!("tec-tentacle" / tentacle)
}

/// Joins `items` with commas, or returns the word for none.
pub fn format_list(items: impl IntoIterator<Item = String>) -> String {
    Some(join_with_commas(items)).filter(|list| !list.is_empty()).unwrap_or_else(|| t!("tec-none"))
}

/// Lists each kind of tentacle in `pile` with its count.
pub fn format_pile(pile: Pile) -> String {
    format_list(pile.iter_counts().map(|(tentacle, count)| format!("{} ×{count}", format_tentacle(tentacle))))
}

/// Returns the owner's name for `side`, or its default name in the current language.
pub fn format_town_side(side: &TownSide) -> String {
    side.get_default_letter()
        .map_or_else(|| side.name.clone(), |letter| t!("tec-town-unnamed", number = letter.to_owned()))
}

/// Returns the name of `town`, or a numbered placeholder while the towns are missing.
pub fn format_town(game: &Game, town: TownId) -> String {
    match game.components.towns.get(town.index()) {
        // A practice town's name is the suffix of a message id, unless the player has edited it.
        Some(side) if game.setup.is_practice => {
            find_message(get_language(), &format!("tec-practice-town-{}", side.name), &[])
                .unwrap_or_else(|| format_town_side(side))
        }
        Some(side) => format_town_side(side),
        None => t!("tec-town-unnamed", number = town.index() + 1),
    }
}

/// Returns the name of the investigator at `seat`.
pub fn format_seat(game: &Game, seat: Seat) -> String {
    t!("tec-investigator" / game.setup.get_investigator(seat))
}

/// Returns the name of the investigator at `seat`, with its role if it is an assistant.
pub fn format_character(game: &Game, seat: Seat) -> String {
    let name = format_seat(game, seat);
    if game.is_player(seat) { name } else { t!("tec-assistant-named", name = name) }
}

/// Names a portal slot by its colour and its number.
pub fn format_portal_slot(game: &Game, colour: Colour, slot: u8) -> String {
    let number =
        game.find_portals().and_then(|portals| portals.numbers[colour].get(usize::from(slot)).copied());
    t!("tec-location-portal", colour = <&str>::from(colour), number = number.unwrap_or_default())
}

/// Returns the name of `location`.
pub fn format_location(game: &Game, location: Location) -> String {
    match location {
        Location::Town(town) => format_town(game, town),
        Location::Character(seat) => format_seat(game, seat),
        Location::OldOne => t!("tec-old-one" / game.setup.old_one),
        Location::Portal { colour, slot } => format_portal_slot(game, colour, slot),
        _ => t!("tec-location" / location),
    }
}

/// Like [`format_location`], but abbreviates the shared mats.
pub fn format_short_location(game: &Game, location: Location) -> String {
    match location {
        Location::Bag | Location::ShamblerMat | Location::Discard | Location::Supply => {
            t!("tec-short" / location)
        }
        _ => format_location(game, location),
    }
}

/// Returns the phrase for movement to `town`. Only a practice town's name can be inflected.
pub fn format_destination(game: &Game, town: TownId) -> String {
    let side = game.components.towns.get(town.index()).filter(|_| game.setup.is_practice);
    side.and_then(|side| find_message(get_language(), &format!("tec-practice-town-{}.to", side.name), &[]))
        .unwrap_or_else(|| t!("tec-to-town", town = format_town(game, town)))
}

/// Returns the name of `piece` in the plural form for `count`, without the number.
pub fn format_piece(game: &Game, piece: Piece, count: u32) -> String {
    let format_with_colour =
        |id, colour: &str| format_message(id, &[("count", count.into()), ("colour", colour.into())]);
    match piece {
        Piece::Tentacle(tentacle) => format_with_colour("tec-piece-tentacle", tentacle.into()),
        Piece::Shambler(colour) => format_with_colour("tec-piece-shambler", colour.into()),
        Piece::Rune(colour) => format_with_colour("tec-piece-rune", colour.into()),
        Piece::OldOne => format_location(game, Location::OldOne),
        Piece::Figure(seat) => format_seat(game, seat),
        Piece::NewPage => t!("tec-piece-new-page", count = count),
        Piece::OpenPage(page) => format_page(page),
        Piece::Token { number } => t!("tec-piece-token", count = count, row = number),
        Piece::Strength => t!("tec-strength"),
        Piece::Delirium => t!("tec-delirium"),
        Piece::Flipped => t!("tec-piece-flipped"),
    }
}

/// Describes the cost, page numbers and rune of `page`.
pub fn format_page(page: Page) -> String {
    let cost = format_list(page.cost.iter_colours().map(format_colour));
    let numbers = format_list(page.iter_numbers().map(|number| number.to_string()));
    t!("tec-page-aloud", cost = cost, numbers = numbers, rune = format_colour(page.rune))
}

/// Returns the name of `track`, with its owner.
pub fn format_track(game: &Game, track: Track) -> String {
    // The messages of tracks that have no colour ignore that argument.
    let (owner, colour) = match track {
        Track::Madness { town, colour } => (Location::Town(town), colour),
        Track::Shamblers(town) => (Location::Town(town), Colour::Fear),
        Track::Energy => (Location::OldOne, Colour::Fear),
        Track::Temperament { seat, colour } => (Location::Character(seat), colour),
        Track::Chaos(seat) => (Location::Character(seat), Colour::Fear),
    };
    t!("tec-track" / track, owner = format_location(game, owner), colour = <&str>::from(colour))
}
