//! The pieces on the physical table. Boards, wounds, dice and threat points are kept only by the app.

use super::{Fighter, Game, Scenario, Side};
use crate::engine::{Inventory, Moves};

/// A part of the physical table. The state holds no positions, so all the tiles are one location.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    /// The tiles.
    Tunnels,
    /// The ten-sided die, where it marks an opening.
    TrackDie,
    /// The hand of this side. Only its draws are counted.
    Hand(Side),
    /// The discard piles.
    Discards,
}

/// A kind of physical piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// A figure of this fighter.
    Figure(Fighter),
    /// The Exit or the Pentacle Room, at the end of the track.
    GoalTile,
    /// A seal token on the map.
    Seal,
    /// One point of the value of the ten-sided die.
    TrackPoint,
    /// An unknown card from this side's deck.
    Card(Side),
    /// The card at this index of the game's played cards.
    PlayedCard(u8),
}

impl Game {
    /// Returns each piece whose count differs from `before`, with the difference, by location.
    pub fn compute_moves_from(&self, before: &Self) -> Moves<Location, Piece> {
        self.build_inventory().compute_moves_from(&before.build_inventory())
    }

    /// Returns the count of every piece on the physical table.
    pub fn build_inventory(&self) -> Inventory<Location, Piece> {
        let (table, scenario, mut inventory) = (&self.table, self.setup.scenario, Inventory::default());
        for fighter in self.list_all_fighters() {
            inventory.add_pieces(Location::Tunnels, Piece::Figure(fighter), self.count_figures(fighter));
        }
        let seal_count = scenario.get_seal_limit().saturating_sub(table.seal_count);
        inventory.add_pieces(Location::Tunnels, Piece::Seal, seal_count);
        if matches!(scenario, Scenario::Survivors | Scenario::Hurts) {
            inventory.add_pieces(Location::Tunnels, Piece::GoalTile, table.is_goal_tile_found);
            inventory.add_pieces(Location::TrackDie, Piece::TrackPoint, table.track);
        }
        for side in Side::ALL {
            inventory.add_pieces(
                Location::Hand(side),
                Piece::Card(side),
                table.drawn_card_counts[side as usize],
            );
        }
        for index in 0..self.played_cards.len() as u8 {
            inventory.add_pieces(Location::Discards, Piece::PlayedCard(index), 1);
        }
        inventory
    }
}
