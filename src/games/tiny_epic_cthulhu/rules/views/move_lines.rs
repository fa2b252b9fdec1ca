//! The lines of what to move on the physical table: one for each place, or for each gesture from one to another.

use super::{
    moves::build_inventory,
    page_moves::{PageMove, list_page_moves},
};
use crate::{
    engine::Moves,
    games::tiny_epic_cthulhu::rules::{Game, Location, Piece, Tentacle, TownId},
};

/// Where the pieces of a [`MoveLine`] come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveSource {
    /// Pieces come from, and go to, the heap of spare pieces.
    Heap,
    /// Every count is positive, and those pieces come from this location.
    Location(Location),
    /// The whole discard mat is tipped into the line's location, which is the bag.
    Tip,
}

/// One instruction to the players.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveLine {
    pub source: MoveSource,
    pub location: Location,
    /// The change in each count. A figure is listed at its destination only. Pages are in `page_moves`.
    pub changes: Vec<(Piece, i32)>,
    pub page_moves: Vec<PageMove>,
}

impl MoveLine {
    fn new(source: MoveSource, location: Location) -> Self {
        Self { source, location, changes: Vec::new(), page_moves: Vec::new() }
    }

    /// Returns the number of pieces, cards and markers that the players handle. Tipping a mat counts as one.
    pub fn count_pieces(&self) -> u32 {
        let count_piece = |&(piece, count): &(Piece, i32)| match piece {
            Piece::Strength | Piece::Delirium => 1,
            _ => count.unsigned_abs(),
        };
        self.changes.iter().map(count_piece).sum::<u32>()
            + self.page_moves.len() as u32
            + u32::from(self.source == MoveSource::Tip)
    }
}

impl Game {
    /// Returns the lines that turn the physical table of `before` into this one.
    ///
    /// With the bag on the table they are gestures. A town whose shamblers only change spaces has an empty line.
    pub fn list_move_lines(&self, before: &Self) -> Vec<MoveLine> {
        let has_gestures = self.is_on_table(Location::Bag) && before.is_on_table(Location::Bag);
        let lines = self.build_lines(before, has_gestures);
        if !has_gestures || before.table.discard.count_all() == 0 {
            return lines;
        }
        let mut tipped = before.clone();
        for tentacle in Tentacle::ALL {
            tipped.table.bag[tentacle] += std::mem::take(&mut tipped.table.discard[tentacle]);
        }
        let mut tip_lines = self.build_lines(&tipped, true);
        tip_lines.insert(0, MoveLine::new(MoveSource::Tip, Location::Bag));
        let count_pieces = |lines: &[MoveLine]| lines.iter().map(MoveLine::count_pieces).sum::<u32>();
        if count_pieces(&tip_lines) < count_pieces(&lines) { tip_lines } else { lines }
    }

    fn build_lines(&self, before: &Self, has_gestures: bool) -> Vec<MoveLine> {
        let [old, new] = [before, self]
            .map(|game| build_inventory(game).retain_locations(|location| game.is_on_table(location)));
        let mut moves = new.compute_moves_from(&old);
        let mut lines = Vec::new();
        if has_gestures {
            extract_gestures(&mut moves, is_rule_path, &mut lines);
            extract_gestures(&mut moves, |_, _, _| true, &mut lines);
        }
        let is_listed = |location, &(piece, count): &(Piece, i32)| match piece {
            Piece::NewPage | Piece::OpenPage(_) => false,
            Piece::OldOne | Piece::Figure(_) => count > 0,
            Piece::Strength | Piece::Delirium | Piece::Flipped => self.is_on_table(location),
            _ => count != 0,
        };
        let mut take_changes = |location: Location| {
            let mut line = MoveLine::new(MoveSource::Heap, location);
            for (_, changes) in moves.extract_if(.., |(other, _)| *other == location) {
                line.changes.extend(changes.into_iter().filter(|change| is_listed(location, change)));
            }
            line
        };
        for town in TownId::ALL {
            let line = MoveLine {
                page_moves: list_page_moves(before, self, town),
                ..take_changes(Location::Town(town))
            };
            let is_in_gesture = |other: &MoveLine| {
                other.location == line.location || other.source == MoveSource::Location(line.location)
            };
            let is_rearranged = before.table[town].shamblers != self.table[town].shamblers
                && !lines.iter().any(is_in_gesture);
            if line.count_pieces() > 0 || is_rearranged {
                lines.push(line);
            }
        }
        for (location, mut changes) in moves {
            changes.retain(|change| is_listed(location, change));
            if !changes.is_empty() {
                lines.push(MoveLine { changes, ..MoveLine::new(MoveSource::Heap, location) });
            }
        }
        lines
    }
}

/// Returns whether a rule moves `piece` directly from `source` to `target`.
fn is_rule_path(source: Location, target: Location, piece: Piece) -> bool {
    use Location::{Bag, Character, Discard, Necronomicon, OldOne, Portal, ShamblerMat, Supply, Town};
    match (source, target) {
        (Character(_), Discard | ShamblerMat) => piece != Piece::Tentacle(Tentacle::Chaos),
        (Town(_), Discard) => piece == Piece::Tentacle(Tentacle::Eldritch),
        (Bag, Town(_) | Character(_) | OldOne)
        | (Town(_), Character(_) | ShamblerMat)
        | (Character(_), Supply | Portal { .. })
        | (ShamblerMat | Supply, Town(_) | Discard)
        | (ShamblerMat, Character(_))
        | (Necronomicon, Discard)
        | (OldOne | Discard, Bag) => true,
        _ => false,
    }
}

/// Pairs the tentacles and shamblers that leave one location of `moves` with those that arrive at another, where
/// `is_allowed` holds, and appends those gestures to `lines`.
fn extract_gestures(
    moves: &mut Moves<Location, Piece>,
    is_allowed: fn(Location, Location, Piece) -> bool,
    lines: &mut Vec<MoveLine>,
) {
    // The bag's gestures come first, as the wheel's draws do.
    let mut source_indices: Vec<_> = (0..moves.len()).collect();
    source_indices.sort_by_key(|index| moves[*index].0 != Location::Bag);
    for source_index in source_indices {
        for target_index in 0..moves.len() {
            let Ok([(source, outgoing), (target, incoming)]) =
                moves.get_disjoint_mut([source_index, target_index])
            else {
                continue;
            };
            let mut line = MoveLine::new(MoveSource::Location(*source), *target);
            for (piece, surplus) in outgoing
                .iter_mut()
                .filter(|(piece, _)| matches!(piece, Piece::Tentacle(_) | Piece::Shambler(_)))
            {
                if let Some((_, deficit)) = incoming.iter_mut().find(|(other, _)| other == piece)
                    && is_allowed(*source, *target, *piece)
                    && let count @ 1.. = (-*surplus).min(*deficit)
                {
                    (*surplus, *deficit) = (*surplus + count, *deficit - count);
                    line.changes.push((*piece, count));
                }
            }
            if !line.changes.is_empty() {
                lines.push(line);
            }
        }
    }
}
