//! Moves and layouts as rows of chips.

use super::{names, pictures, sheet_address::GameSheet};
use crate::{
    games::tiny_epic_cthulhu::rules::{Game, Location, MoveLine, MoveSource, PageMove, Piece, Tentacle},
    ui::prelude::*,
};

/// Returns a row for each line from the physical table of `before` to that of `game`.
pub fn build_move_rows(game: &Game, before: &Game) -> Vec<MoveRow> {
    let lines = game.list_move_lines(before);
    let build_row = |(index, line): (usize, &MoveLine)| {
        let row = build_instruction(game, line);
        let location = get_totals_location(line);
        // Only the last line that touches a location leaves it with its totals.
        let is_touched =
            |later: &MoveLine| later.location == location || later.source == MoveSource::Location(location);
        if lines[index + 1..].iter().any(is_touched)
            || matches!(location, Location::Portal { .. } | Location::Necronomicon)
        {
            return row;
        }
        row.with_totals(build_totals(game, location, &line.changes))
            .with_correction_sheet(GameSheet::Counts(location))
    };
    lines.iter().enumerate().map(build_row).collect()
}

/// Returns a row for each location of the physical table, with everything that lies there.
pub fn build_layout_rows(game: &Game) -> Vec<MoveRow> {
    let build_chip = |&(piece, count): &(Piece, i32)| match piece {
        Piece::OldOne | Piece::Figure(_) | Piece::NewPage | Piece::OpenPage(_) | Piece::Flipped => {
            create_chip("", &pictures::get_piece_sprite(game, piece), names::format_piece(game, piece, 1))
        }
        _ => create_count_chip(game, piece, count),
    };
    let layout = game.compute_layout().into_iter().filter(|(location, _)| game.is_on_table(*location));
    layout
        .map(|(location, pieces)| create_row(game, location, pieces.iter().map(build_chip).collect()))
        .collect()
}

/// Returns the chips of the tentacles and shamblers at `location`, and of the other pieces in `changes`.
pub fn build_totals(game: &Game, location: Location, changes: &[(Piece, i32)]) -> Vec<Chip> {
    let is_changed = |piece: Piece| changes.iter().any(|(changed, _)| *changed == piece);
    let build_chip = |(piece, count): (Piece, i32)| match piece {
        Piece::Tentacle(Tentacle::Eldritch)
            if matches!(location, Location::Town(_)) && !is_changed(piece) =>
        {
            None
        }
        Piece::Tentacle(tentacle) if count > 0 || is_changed(piece) => Some(Chip {
            symbol: pictures::get_sprite("mark", tentacle),
            ..create_count_chip(game, piece, count)
        }),
        Piece::Rune(_) if is_changed(piece) => Some(create_count_chip(game, piece, count)),
        _ => None,
    };
    let mut chips: Vec<_> = game.list_piece_counts(location).into_iter().filter_map(build_chip).collect();
    if let Location::Town(town) = location {
        let spaces = game.table[town].shamblers;
        let used_count = spaces.iter().rposition(Option::is_some).map_or(0, |index| index + 1);
        chips.extend(spaces[..used_count].iter().map(|space| match space.map(Piece::Shambler) {
            Some(piece) => {
                create_chip("", &pictures::get_piece_sprite(game, piece), names::format_piece(game, piece, 1))
            }
            None => create_chip("", "tec-space", t!("tec-empty")),
        }));
    }
    if chips.is_empty() {
        chips.push(create_chip("", "tec-space", t!("tec-empty")));
    }
    chips
}

/// Returns the row of `location`, with the icon of its position or its figure.
pub fn create_row(game: &Game, location: Location, chips: Vec<Chip>) -> MoveRow {
    let row = MoveRow::new(names::format_location(game, location), chips);
    match location {
        Location::Town(town) => row.with_icon(format!("tec-position-{}", town.index())),
        Location::Character(seat) => row.with_icon(pictures::get_figure_sprite(game, seat)),
        _ => row,
    }
}

/// Returns the end of a gesture that players see the totals of: a town or a character's mat, if it has one, or else its target.
fn get_totals_location(line: &MoveLine) -> Location {
    let is_watched = |location| matches!(location, Location::Town(_) | Location::Character(_));
    match line.source {
        MoveSource::Location(source) if is_watched(source) && !is_watched(line.location) => source,
        _ => line.location,
    }
}

fn build_instruction(game: &Game, line: &MoveLine) -> MoveRow {
    let source = match line.source {
        MoveSource::Tip => {
            return MoveRow::new(t!("tec-tip-discard"), Vec::new()).with_icon("tec-location-bag".to_owned());
        }
        MoveSource::Location(source) => source,
        MoveSource::Heap => return build_place_instruction(game, line),
    };
    let [from, to] = [source, line.location].map(|location| names::format_short_location(game, location));
    let chips = line.changes.iter().map(|&(piece, count)| create_count_chip(game, piece, count)).collect();
    MoveRow::new(format!("{from} → {to}"), chips)
}

fn build_place_instruction(game: &Game, line: &MoveLine) -> MoveRow {
    let build_chip = |&(piece, count): &(Piece, i32)| {
        let (sprite, name) =
            (pictures::get_piece_sprite(game, piece), names::format_piece(game, piece, count.unsigned_abs()));
        let create_marker_chip =
            |value: u8| create_chip(&format!("={value}"), &sprite, format!("{name} {value}"));
        match (piece, line.location) {
            (Piece::OldOne | Piece::Figure(_), _) => {
                create_chip(&t!("tec-chip-bring"), &sprite, t!("tec-chip-figure", name = name.as_str()))
            }
            (Piece::Flipped, _) => {
                create_chip("", &sprite, t!("tec-chip-flip", phase = game.table.phase.to_number()))
            }
            (Piece::Strength, _) => create_marker_chip(game.table.strength),
            (Piece::Delirium, Location::Character(seat)) => create_marker_chip(game.table[seat].delirium),
            _ => Chip::from_delta(sprite.clone(), count, name.clone()),
        }
    };
    let (mut chips, mut notes): (Vec<_>, Vec<_>) =
        (line.changes.iter().map(build_chip).collect(), Vec::new());
    let is_replaced = line.page_moves.contains(&PageMove::TakeOff);
    for page_move in &line.page_moves {
        match *page_move {
            PageMove::TakeOff => {
                chips.push(Chip::from_delta("tec-page-open".to_owned(), -1, t!("tec-piece-translated-page")))
            }
            PageMove::Deal { count } => chips.push(Chip::from_delta(
                "tec-page-hidden".to_owned(),
                count.into(),
                t!("tec-piece-new-page", count = count),
            )),
            PageMove::TurnUp(page) => {
                chips.push(create_chip(
                    "",
                    "tec-page-turn",
                    t!("tec-chip-face-up", page = names::format_page(page)),
                ));
                notes.extend(is_replaced.then(|| t!("tec-page-move-turn-up")));
            }
            PageMove::TurnDown => notes.push(t!("tec-page-move-turn-down")),
            PageMove::ReturnToDeck { count } => notes.push(t!("tec-page-move-return", count = count)),
            PageMove::PutBack { page, is_face_up } => {
                chips.extend(page.map(|page| {
                    create_chip("", &pictures::get_sprite("rune", page.rune), names::format_page(page))
                }));
                notes.push(if is_face_up {
                    t!("tec-page-move-back-up")
                } else {
                    t!("tec-page-move-back-down")
                });
            }
        }
    }
    if chips.is_empty() && notes.is_empty() {
        notes.push(t!("tec-rearrange-shamblers"));
    }
    create_row(game, line.location, chips).with_note(join_with_commas(notes))
}

fn create_chip(quantity: &str, sprite: &str, description: String) -> Chip {
    Chip { symbol: sprite.to_owned(), quantity: quantity.to_owned(), description }
}

fn create_count_chip(game: &Game, piece: Piece, count: i32) -> Chip {
    Chip::from_count(
        pictures::get_piece_sprite(game, piece),
        count,
        names::format_piece(game, piece, count.unsigned_abs()),
    )
}
