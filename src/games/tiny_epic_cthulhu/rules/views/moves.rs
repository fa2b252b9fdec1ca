//! Net moves: the difference between two tables.

use crate::{
    engine::{Inventory, Moves},
    games::tiny_epic_cthulhu::rules::{Colour, Game, Location, PageSlot, Phase, Piece, Tentacle, TownId},
};

impl Game {
    /// Returns the moves that turn the table of `before` into this one.
    pub fn compute_moves_from(&self, before: &Self) -> Moves<Location, Piece> {
        build_inventory(self).compute_moves_from(&build_inventory(before))
    }

    /// Returns the count of each piece at `location`, including counts of zero.
    pub fn list_piece_counts(&self, location: Location) -> Vec<(Piece, i32)> {
        build_inventory(self).get_pieces(location).to_vec()
    }

    /// Returns the whole table, as moves from an empty one.
    pub fn compute_layout(&self) -> Moves<Location, Piece> {
        let mut game = self.clone();
        for town in &mut game.table.towns {
            town.pages_dealt = (town.page == PageSlot::Hidden).into();
        }
        build_inventory(&game).compute_moves_from(&Inventory::default())
    }
}

/// Adds pieces with a count of zero too, because the order of insertion is the order of the moves.
pub(super) fn build_inventory(game: &Game) -> Inventory<Location, Piece> {
    let table = &game.table;
    let mut inventory = Inventory::default();
    let add_pile = |inventory: &mut Inventory<_, _>, location| {
        for tentacle in Tentacle::ALL {
            inventory.add_pieces(location, Piece::Tentacle(tentacle), table.get_pile(location)[tentacle]);
        }
    };
    for town_id in TownId::ALL {
        let (location, town) = (Location::Town(town_id), table[town_id]);
        inventory.add_pieces(location, Piece::OldOne, table.old_one == town_id);
        for seat in game.setup.iter_seats() {
            inventory.add_pieces(location, Piece::Figure(seat), table[seat].town == town_id);
        }
        add_pile(&mut inventory, location);
        for colour in town.shamblers.into_iter().flatten() {
            inventory.add_pieces(location, Piece::Shambler(colour), 1);
        }
        inventory.add_pieces(location, Piece::NewPage, town.pages_dealt);
        if let PageSlot::Open(page) = town.page {
            inventory.add_pieces(location, Piece::OpenPage(page), 1);
        }
    }
    for seat in game.setup.iter_seats() {
        let location = Location::Character(seat);
        add_pile(&mut inventory, location);
        for colour in Colour::ALL {
            inventory.add_pieces(location, Piece::Rune(colour), table[seat].runes[colour]);
        }
        inventory.add_pieces(location, Piece::Delirium, table[seat].delirium);
    }
    inventory.add_pieces(Location::OldOne, Piece::Flipped, table.phase == Phase::Sealing);
    add_pile(&mut inventory, Location::OldOne);
    inventory.add_pieces(Location::OldOne, Piece::Strength, table.strength);
    for colour in Colour::ALL {
        for (slot, seal) in (0..).zip(table.portals[colour]) {
            if let Some(tentacle) = seal {
                inventory.add_pieces(Location::Portal { colour, slot }, Piece::Tentacle(tentacle), 1);
            }
        }
    }
    for (number, token_count) in (1..).zip(table.necronomicon) {
        inventory.add_pieces(Location::Necronomicon, Piece::Token { number }, token_count);
    }
    inventory.add_pieces(
        Location::Necronomicon,
        Piece::Tentacle(Tentacle::Chaos),
        table.count_necronomicon_chaos(),
    );
    add_pile(&mut inventory, Location::ShamblerMat);
    let shambler_counts = game.count_shamblers_on_mat();
    for colour in Colour::ALL {
        inventory.add_pieces(Location::ShamblerMat, Piece::Shambler(colour), shambler_counts[colour]);
    }
    for location in [Location::Discard, Location::Supply, Location::Bag] {
        add_pile(&mut inventory, location);
    }
    inventory
}
