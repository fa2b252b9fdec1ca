//! Pieces as chips, and net moves as rows of chips.

use super::{
    game_sheet::GameSheet,
    text::{format_monster_name, format_sprite_id},
};
use crate::{
    games::mansions::rules::{Harm, Location, Monster, Piece, Table},
    ui::prelude::*,
};

/// Returns the sprite id and the localized name of `piece`.
pub(super) fn describe_piece(piece: Piece<'_>) -> (String, String) {
    let id = match piece {
        Piece::HarmCard { harm: Harm::Damage, is_face_up: true } => "damage",
        Piece::HarmCard { harm: Harm::Damage, is_face_up: false } => "damage-down",
        Piece::HarmCard { harm: Harm::Horror, is_face_up: true } => "horror",
        Piece::HarmCard { harm: Harm::Horror, is_face_up: false } => "horror-down",
        Piece::HarmCondition(Harm::Damage) => "wounded",
        Piece::HarmCondition(Harm::Horror) => "insane",
        Piece::Condition(flag) => return (format_sprite_id(flag), t!("mom-flag" / flag)),
        Piece::Clue => "clue",
        Piece::Possession { name } => return (format_sprite_id("possession"), name.to_owned()),
        Piece::Figure => "figure",
        Piece::Fire => "burning",
    };
    (format_sprite_id(id), t!("mom-piece" / id))
}

/// Creates a chip that shows `count` of `piece`.
pub(super) fn create_count_chip(piece: Piece<'_>, count: impl Into<i32>) -> Chip {
    let (sprite_id, name) = describe_piece(piece);
    Chip::from_count(sprite_id, count.into(), name)
}

/// Creates a chip that adds or removes `delta` of `piece`.
pub(super) fn create_delta_chip(piece: Piece<'_>, delta: i32) -> Chip {
    let (sprite_id, name) = describe_piece(piece);
    Chip::from_delta(sprite_id, delta, name)
}

/// Returns whether `piece` is a card that players find by its title, which a picture cannot show.
fn has_title(piece: Piece<'_>) -> bool {
    matches!(piece, Piece::Possession { .. } | Piece::Condition(_) | Piece::HarmCondition(_))
}

/// Returns the instruction for the titled cards among `deltas`: those removed, then those added.
fn format_card_moves(location: Location<'_>, deltas: &[(Piece<'_>, i32)]) -> String {
    let format_direction = |is_added: bool| {
        let cards = deltas.iter().filter(|(piece, delta)| has_title(*piece) && (*delta > 0) == is_added);
        let titles =
            join_with_commas(cards.map(|(piece, delta)| match (describe_piece(*piece).1, delta.abs()) {
                (title, 1) => title,
                (title, count) => format!("{title} ×{count}"),
            }));
        let is_board = u8::from(location == Location::Board);
        (!titles.is_empty())
            .then(|| t!("mom-move-cards", added = u8::from(is_added), board = is_board, titles = titles))
    };
    [false, true].into_iter().filter_map(format_direction).collect::<Vec<_>>().join("; ")
}

/// Returns the moves that turn `before` into `after`, one row for each location.
pub(super) fn build_move_rows(after: &Table, before: &Table) -> Vec<MoveRow> {
    let inventory = after.build_inventory();
    let build_row = |(location, deltas): (Location<'_>, Vec<(Piece<'_>, i32)>)| {
        let (place, tab_index) = match location {
            Location::Investigator { seat } => (after.get_short_name(seat).to_owned(), seat),
            Location::Monster { species_id, token } => {
                let is_match =
                    |monster: &&Monster| monster.species.get_id() == species_id && monster.token == token;
                let monster = after.monsters.iter().chain(&before.monsters).find(is_match);
                (monster.map(format_monster_name).unwrap_or_default(), after.investigators.len() as u8)
            }
            Location::Board => (t!("mom-board"), after.investigators.len() as u8),
        };
        let counted = deltas.iter().filter(|(piece, _)| !has_title(*piece));
        let chips = counted.clone().map(|(piece, delta)| create_delta_chip(*piece, *delta)).collect();
        let totals = counted.filter(|(piece, _)| *piece != Piece::Figure).map(|(piece, _)| {
            let total = inventory.get_pieces(location).iter().find(|(other, _)| other == piece);
            create_count_chip(*piece, total.map_or(0, |(_, count)| *count))
        });
        let note = match deltas[..] {
            [(piece @ Piece::HarmCard { .. }, _)] => describe_piece(piece).1,
            _ => format_card_moves(location, &deltas),
        };
        MoveRow::new(place, chips)
            .with_totals(totals.collect())
            .with_note(note)
            .with_correction_sheet(GameSheet::Correction { tab_index })
    };
    after.compute_moves_from(before).into_iter().map(build_row).collect()
}
