//! The rows of the list of moves.

use super::{
    game_sheet::GameSheet,
    labels::{format_counter_name, format_fighter_name},
    pictures::{get_deck_symbol_id, get_figure_symbol_id, get_symbol_id},
};
use crate::{
    games::claustrophobia::rules::{Counter, Fighter, Game, Location, Piece, Scenario, Side},
    ui::prelude::*,
};

/// Returns the sprite id and the name of `piece`, which `game` holds.
fn describe_piece(game: &Game, piece: Piece) -> (String, String) {
    match piece {
        Piece::Figure(fighter) => (get_figure_symbol_id(game, fighter), format_fighter_name(game, fighter)),
        Piece::GoalTile if game.setup.scenario == Scenario::Hurts => {
            (get_symbol_id("tile"), t!("cla-pentacle-room"))
        }
        Piece::GoalTile => (get_symbol_id("tile"), t!("cla-exit")),
        Piece::Seal => (get_symbol_id("seal"), t!("cla-seals")),
        Piece::TrackPoint => (get_symbol_id("track"), format_counter_name(game, Counter::Track)),
        Piece::Card(side) => (get_deck_symbol_id(side), t!("cla-deck" / side)),
        Piece::PlayedCard(index) => {
            let card = game.get_played_card(index);
            let side = card.map_or(Side::Humans, |card| card.side);
            (get_deck_symbol_id(side), card.map(|card| card.title.clone()).unwrap_or_default())
        }
    }
}

/// Returns a row for each location at which `after` differs from `before`.
pub(super) fn build_move_rows(before: &Game, after: &Game) -> Vec<MoveRow> {
    let build_row = |(location, pieces): (Location, Vec<(Piece, i32)>)| {
        let (mut chips, mut totals, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for (piece, delta) in pieces {
            let (symbol_id, name) = describe_piece(if delta < 0 { before } else { after }, piece);
            match piece {
                Piece::Figure(group) if group.is_troglodyte() => {
                    totals.push(Chip::from_count(
                        symbol_id.clone(),
                        after.get_health(group).into(),
                        name.clone(),
                    ));
                }
                // The picture alone does not identify these.
                Piece::Figure(Fighter::Warrior(_)) | Piece::GoalTile | Piece::PlayedCard(_) => {
                    names.push(name.clone())
                }
                Piece::TrackPoint => {
                    let value = after.table.track;
                    let note = if delta < 0 {
                        t!("cla-track-back", value = value)
                    } else {
                        t!("cla-track-forward", value = value)
                    };
                    return MoveRow::new(name, Vec::new()).with_note(note);
                }
                _ => {}
            }
            chips.push(Chip::from_delta(symbol_id, delta, name));
        }
        let place = match location {
            Location::Hand(side) => t!("cla-hand" / side),
            Location::Discards => t!("cla-discards"),
            Location::Tunnels | Location::TrackDie => t!("cla-tunnels"),
        };
        let row = MoveRow::new(place, chips)
            .with_note(join_with_commas(names))
            .with_totals(totals)
            .with_correction_sheet(GameSheet::for_fighter(Fighter::Troglodytes));
        if location == Location::Discards { row.already_made() } else { row }
    };
    after.compute_moves_from(before).into_iter().map(build_row).collect()
}
