//! Corrections that change one count by one.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{Action, Colour, Game, Location, Piece, Table, Tentacle},
};

/// Where a tentacle comes from or goes to when another location's count is corrected, in order of preference.
const COUNTERPARTS: [Location; 4] =
    [Location::Bag, Location::Discard, Location::ShamblerMat, Location::Supply];

impl Game {
    /// Returns each piece whose count at `location` can be corrected, with that count.
    pub fn list_correctable_counts(&self, location: Location) -> Vec<(Piece, i32)> {
        let counts = self.list_piece_counts(location);
        let tentacles =
            Tentacle::ALL.into_iter().filter(|tentacle| self.get_max_tentacles(location, *tentacle) > 0);
        let others = match location {
            Location::Town(_) => Colour::ALL.map(Piece::Shambler).to_vec(),
            Location::Character(_) => {
                Colour::ALL.map(Piece::Rune).into_iter().chain([Piece::Delirium]).collect()
            }
            Location::OldOne => vec![Piece::Strength],
            Location::Necronomicon => counts
                .iter()
                .map(|(piece, _)| *piece)
                .filter(|piece| matches!(piece, Piece::Token { .. }))
                .collect(),
            _ => Vec::new(),
        };
        let get_count =
            |piece| counts.iter().find(|(other, _)| *other == piece).map_or(0, |(_, count)| *count);
        tentacles.map(Piece::Tentacle).chain(others).map(|piece| (piece, get_count(piece))).collect()
    }

    /// Returns the correction that adds `delta`, which is 1 or -1, of `piece` at `location`, if that table is possible.
    pub fn build_count_correction(&self, location: Location, piece: Piece, delta: i8) -> Option<Action> {
        let build_action = |counterpart: Location| {
            let mut table = self.table.clone();
            change_count(&mut table, location, piece, delta)?;
            if let Piece::Tentacle(_) = piece {
                change_count(&mut table, counterpart, piece, -delta)?;
            }
            let correction =
                self.build_correction(table, self.table.count_lost_pages(), self.get_turn_position());
            Some(Action::Correct(Box::new(correction))).filter(|action| self.validate_action(action).is_ok())
        };
        COUNTERPARTS
            .into_iter()
            .filter(|other| *other != location && self.can_correct_table())
            .find_map(build_action)
    }
}

/// A new shambler takes the lowest free space, and the highest of its colour is the one removed.
fn change_count(table: &mut Table, location: Location, piece: Piece, delta: i8) -> Option<()> {
    let count = match (location, piece) {
        (_, Piece::Tentacle(tentacle)) => &mut table.get_pile_mut(location)?[tentacle],
        (Location::Character(seat), Piece::Rune(colour)) => &mut table[seat].runes[colour],
        (Location::Character(seat), Piece::Delirium) => &mut table[seat].delirium,
        (Location::OldOne, Piece::Strength) => &mut table.strength,
        (Location::Necronomicon, Piece::Token { number }) => {
            let row_index = usize::from(number.checked_sub(1)?);
            table.set_necronomicon_row(
                row_index,
                table.necronomicon.get(row_index)?.checked_add_signed(delta)?,
            );
            return Some(());
        }
        (Location::Town(town), Piece::Shambler(colour)) => {
            let mut spaces = table[town].shamblers.iter_mut();
            if delta > 0 {
                *spaces.find(|space| space.is_none())? = Some(colour);
            } else {
                *spaces.rfind(|space| **space == Some(colour))? = None;
            }
            return Some(());
        }
        _ => return None,
    };
    *count = count.checked_add_signed(delta)?;
    Some(())
}
