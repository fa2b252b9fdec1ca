//! The cards to move, as the rows of `#moves`.

use super::{locations, text};
use crate::{
    engine::{GameRules, LastOperation},
    games::cthulhu_realms::rules::{CardMove, Game, Location, Seat},
    ui::prelude::*,
};

/// Returns the moves from the table as the players last left it.
///
/// A correction copies the table, but one that eliminates or restores a player still changes the layout.
pub(super) fn list_card_moves(session: SessionHandle<Game>) -> Vec<CardMove> {
    let state_before_correction = session.with_session(|session| {
        let index = session.journal().current_index();
        (session.journal().last_operation() == LastOperation::Step).then_some(())?;
        session.get_step(index).ok()?.action.filter(Game::is_correction)?;
        session.get_game_at(index.checked_sub(1)?).ok()
    });
    let (before, game) = session.get_table_states();
    match state_before_correction {
        Some(before) => {
            game.compute_card_moves(&before).into_iter().filter(CardMove::is_layout_change).collect()
        }
        None => game.compute_card_moves(&before),
    }
}

/// Returns a row for each of [`list_card_moves`], except for a Location that a new step has entered from the table.
pub(super) fn list_move_rows(session: SessionHandle<Game>) -> Vec<MoveRow> {
    let operation = session.with_session(|session| session.journal().last_operation());
    let mut moves = list_card_moves(session);
    moves.retain(|card_move| {
        operation != LastOperation::Step || !matches!(card_move, CardMove::AddLocations { .. })
    });
    build_rows(&session.get_game(), &moves, matches!(operation, LastOperation::Undo(_)))
}

/// With `is_undo`, a Location that leaves play is taken back. Otherwise it is discarded.
pub(super) fn build_rows(game: &Game, moves: &[CardMove], is_undo: bool) -> Vec<MoveRow> {
    let create_location_chip = |location: &Location| Chip {
        symbol: locations::get_sprite_id(location.kind),
        quantity: location.sanity.to_string(),
        description: text::format_location(*location),
    };
    let build_player_row = |seat: &Seat, locations: &[Location], note: String| {
        MoveRow::new(text::format_player(game, *seat), locations.iter().map(create_location_chip).collect())
            .with_note(note)
    };
    let build_row = |card_move: &CardMove| match card_move {
        CardMove::RemoveLocations { seat, locations } => build_player_row(
            seat,
            locations,
            if is_undo { t!("cr-move-take-back") } else { t!("cr-move-discard") },
        ),
        CardMove::AddLocations { seat, locations } => build_player_row(
            seat,
            locations,
            if is_undo { t!("cr-move-put-back") } else { t!("cr-move-play") },
        ),
        CardMove::RemovePlayer { seat } => {
            build_player_row(seat, &[], t!("cr-move-box")).with_icon("cr-mad".into())
        }
        CardMove::RestorePlayer { seat, locations } => {
            build_player_row(seat, locations, t!("cr-move-restore", count = locations.len()))
        }
        CardMove::TransferRow { seats, transfer, card_count } => {
            MoveRow::new(text::format_players(game, seats), Vec::new())
                .with_icon("cr-row".into())
                .with_note(t!("cr-row" / transfer, count = *card_count))
        }
    };
    moves.iter().map(build_row).collect()
}
