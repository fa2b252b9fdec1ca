//! Conversion of the difference between two tables into rows.

use super::{
    events::format_event,
    icons::{format_sprite_id, get_old_one_sprite_id},
    names::{
        format_investigator, format_location, format_old_one, format_seal_cost, format_short_location,
        format_town, format_tribute,
    },
    sheet_address::GameSheet,
};
use crate::{
    games::pandemic::rules::{Area, Event, Game, Investigator, Location, LoggedMove, OldOne, Piece},
    ui::prelude::*,
};

/// Returns the rows that turn the table of `before` into that of `game`.
pub(super) fn build_move_rows(game: &Game, before: &Game) -> Vec<MoveRow> {
    let difference = game.compute_difference_from(before);
    let mut rows = Vec::new();
    for (area, pieces) in &difference.piece_moves {
        match create_counted_row(*area, format_short_location) {
            Some(row) => rows.push(fill_counted_row(game, row, *area, pieces)),
            None => rows
                .extend(pieces.iter().map(|(piece, delta)| build_card_row(game, *area, *piece, *delta > 0))),
        }
    }
    let logged_moves = difference.logged_moves.iter();
    rows.extend(
        logged_moves
            .filter_map(|(logged_move, is_reversed)| build_logged_row(game, *logged_move, *is_reversed)),
    );
    rows
}

/// Returns a row for each location and investigator card that has pieces, with their counts.
pub(super) fn build_layout_rows(game: &Game) -> Vec<MoveRow> {
    let build_row = |(area, pieces): (Area, Vec<(Piece, i32)>)| {
        let chips = pieces.iter().filter_map(|(piece, count)| build_chip(*piece, *count, Chip::from_count));
        let row = MoveRow { chips: chips.collect(), ..create_counted_row(area, format_location)? };
        Some(row.with_note(format_card_side(&pieces)))
    };
    game.list_pieces().into_iter().filter_map(build_row).collect()
}

fn create_investigator_row(investigator: Investigator) -> MoveRow {
    MoveRow::new(format_investigator(investigator), Vec::new())
        .with_icon(format_sprite_id(investigator.into()))
}

fn create_row(name: String, sprite_id: &str) -> MoveRow {
    MoveRow::new(name, Vec::new()).with_icon(sprite_id.to_owned())
}

/// Returns the empty row of `area`, or `None` if its pieces are described in words instead of counted.
fn create_counted_row(area: Area, format_name: fn(Location) -> String) -> Option<MoveRow> {
    Some(match area {
        Area::Location(location) => {
            create_row(format_name(location), &format_sprite_id(location.get_town().into()))
        }
        Area::InvestigatorCard(investigator) => create_investigator_row(investigator),
        Area::RollerCard => MoveRow::new(t!("pan-roller"), Vec::new()),
        Area::TeamCards => MoveRow::new(t!("pan-everyone-together"), Vec::new()),
        Area::OldOneRow | Area::OldOneCard(_) | Area::OutOfGame | Area::PlayedRelics => return None,
    })
}

/// Adds the changes in `pieces` to the `row` of `area`, with each resulting count that `game` knows.
fn fill_counted_row(game: &Game, mut row: MoveRow, area: Area, pieces: &[(Piece, i32)]) -> MoveRow {
    let table = &game.table;
    for &(piece, delta) in pieces {
        row.chips.extend(build_chip(piece, delta, Chip::from_delta));
        let (total, sheet) = match (area, piece) {
            _ if game.setup.is_summoning_only => continue,
            (Area::Location(location), Piece::Cultist) => {
                (table.count_cultists_at(location), GameSheet::LocationCorrection(location))
            }
            (Area::Location(location), Piece::Shoggoth) => {
                (table.count_shoggoths_at(location), GameSheet::LocationCorrection(location))
            }
            (Area::InvestigatorCard(investigator), Piece::Sanity) => {
                (table.get_player(investigator).sanity, GameSheet::SanityCorrection(investigator))
            }
            _ => continue,
        };
        row.totals.extend(build_chip(piece, total.into(), Chip::from_count));
        row = row.with_correction_sheet(sheet);
    }
    row.with_note(format_card_side(pieces))
}

/// Returns the chip of a figure or a token, or `None` for a card.
fn build_chip(piece: Piece, count: i32, create_chip: fn(String, i32, String) -> Chip) -> Option<Chip> {
    let name = match piece {
        Piece::Cultist => "cultist",
        Piece::Shoggoth => "shoggoth",
        Piece::Seal => "sealed",
        Piece::ElderSign => "elder-sign",
        Piece::Sanity => "sanity",
        Piece::Figure(investigator) => {
            let chip = create_chip(format_sprite_id(investigator.into()), count, String::new());
            // A figure is unique, so it keeps a sign but needs no count.
            let quantity = if chip.quantity.starts_with('+') { chip.quantity } else { String::new() };
            return Some(Chip {
                symbol: chip.symbol,
                quantity,
                description: format_investigator(investigator),
            });
        }
        Piece::CardSide { .. } | Piece::OldOne(_) | Piece::Relic(_) => return None,
    };
    Some(create_chip(format_sprite_id(name), count, t!("pan-piece" / name, count = count.abs())))
}

/// Returns the side to turn an investigator card to, or an empty string if `pieces` has none.
fn format_card_side(pieces: &[(Piece, i32)]) -> String {
    let format_side = |(piece, _): &(Piece, i32)| match piece {
        Piece::CardSide { is_sane: true } => Some(t!("pan-side-sane")),
        Piece::CardSide { is_sane: false } => Some(t!("pan-side-insane")),
        _ => None,
    };
    pieces.iter().find_map(format_side).unwrap_or_default()
}

/// Returns the row for adding `piece` to `area`, or for removing it unless `is_added`.
fn build_card_row(game: &Game, area: Area, piece: Piece, is_added: bool) -> MoveRow {
    let create_old_one_row = |old_one| create_row(format_old_one(old_one), get_old_one_sprite_id(old_one));
    let (row, note) = match (area, piece, is_added) {
        (_, Piece::OldOne(old_one), true) if old_one.is_enforced_by_players() => {
            (create_old_one_row(old_one), t!("pan-effect" / old_one))
        }
        // Other rows state the effect, which must not be applied twice.
        (_, Piece::OldOne(old_one), true) if game.setup.is_summoning_only => {
            (create_old_one_row(old_one).already_made(), t!("pan-awake"))
        }
        (_, Piece::OldOne(old_one), true) => (create_old_one_row(old_one), t!("pan-awake")),
        (_, Piece::OldOne(old_one), false) => (create_old_one_row(old_one), t!("pan-asleep")),
        (Area::OldOneCard(old_one), _, true) => (create_old_one_row(old_one), t!("pan-leng-placed")),
        (Area::OldOneCard(old_one), _, false) => (create_old_one_row(old_one), t!("pan-leng-removed")),
        (_, Piece::Relic(relic), _) => {
            let note = match (is_added, game.has_unlisted_effect(relic)) {
                (true, true) => t!("pan-use" / relic),
                (true, false) => t!("pan-relic-boxed"),
                (false, true) => t!("pan-relic-reversed"),
                (false, false) => t!("pan-relic-returned"),
            };
            (create_row(t!("pan-relic" / relic), "pan-relic"), note)
        }
        (_, _, true) => (create_row(t!("pan-supply"), "pan-cultist"), t!("pan-azathoth-takes")),
        (_, _, false) => (create_row(t!("pan-supply"), "pan-cultist"), t!("pan-azathoth-returns")),
    };
    row.with_note(note)
}

/// Returns the row that makes `logged_move`, or reverses it if `is_reversed`.
fn build_logged_row(game: &Game, logged_move: LoggedMove, is_reversed: bool) -> Option<MoveRow> {
    use LoggedMove::*;
    let create_deck_row = || create_row(t!("pan-summoning-deck"), "pan-cards");
    let (row, detail, count) = match logged_move {
        Draw(investigator, evil_stirs_count) => {
            (create_investigator_row(investigator), String::new(), evil_stirs_count)
        }
        Fare(investigator, origin, destination) => (
            create_investigator_row(investigator),
            format_event(game, Event::BusFarePaid { origin, destination }),
            0,
        ),
        ReporterFare => (create_investigator_row(Investigator::Reporter), String::new(), 0),
        SealClues(investigator, town, cost) => {
            (create_investigator_row(investigator), format_seal_cost(town, cost), 0)
        }
        Reward(investigator) => (create_investigator_row(investigator), String::new(), 0),
        Trade(investigator, partner) => {
            (create_investigator_row(investigator), format_investigator(partner), 0)
        }
        Salvage(town) => (create_investigator_row(Investigator::Reporter), format_town(town), 0),
        Tribute(card_count) => (
            create_row(t!("pan-everyone-together"), get_old_one_sprite_id(OldOne::Tsathoggua)),
            format_tribute(game, card_count),
            0,
        ),
        TopCard(card) | BottomCard(card) | ReturnedCard(card) => {
            (create_deck_row(), format_location(card), 0)
        }
        Shuffle(card_count) => (create_deck_row(), String::new(), card_count),
        TownCleared(town) => {
            (create_row(format_town(town), &format_sprite_id(town.into())), String::new(), 0)
        }
        // These are netted into the moves of pieces.
        Cultist(_) | SanityLoss(..) | TeamSanityLoss(_) => return None,
    };
    let row = if logged_move.precedes_its_report() { row.already_made() } else { row };
    Some(row.with_note(if is_reversed {
        t!("pan-undo" / logged_move, detail = detail, count = count)
    } else {
        t!("pan-do" / logged_move, detail = detail, count = count)
    }))
}
