//! The net moves of physical pieces between two tables.

use super::{Harm, StatusFlag, Table};
use crate::engine::{Inventory, Moves};

/// A location that holds pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location<'a> {
    Investigator {
        seat: u8,
    },
    /// A monster as players identify it. A defeated monster's `id` is reused, so it cannot be the key.
    Monster {
        species_id: &'a str,
        token: u8,
    },
    Board,
}

/// A type of physical piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// A Damage or Horror card.
    HarmCard {
        harm: Harm,
        is_face_up: bool,
    },
    /// The Wounded or Insane card.
    HarmCondition(Harm),
    /// The card of any other condition.
    Condition(StatusFlag),
    Clue,
    /// The card of an Item or a Spell.
    Possession {
        name: &'a str,
    },
    Figure,
    Fire,
}

impl Table {
    /// Returns the net moves that turn `before` into this table.
    pub fn compute_moves_from<'a>(&'a self, before: &'a Self) -> Moves<Location<'a>, Piece<'a>> {
        self.build_inventory().compute_moves_from(&before.build_inventory())
    }

    /// Returns the count of every physical piece.
    pub fn build_inventory(&self) -> Inventory<Location<'_>, Piece<'_>> {
        let mut inventory = Inventory::default();
        for (seat, investigator) in self.iter_seats() {
            let mut add_pieces =
                |piece, count: u8| inventory.add_pieces(Location::Investigator { seat }, piece, count);
            for harm in Harm::ALL {
                let track = investigator.get_track(harm);
                for is_face_up in [true, false] {
                    add_pieces(Piece::HarmCard { harm, is_face_up }, track.count_side(is_face_up));
                }
                add_pieces(Piece::HarmCondition(harm), track.has_condition.into());
            }
            for flag in StatusFlag::ALL.into_iter().filter(|flag| flag.is_condition()) {
                add_pieces(Piece::Condition(flag), investigator.has_flag(flag).into());
            }
            add_pieces(Piece::Clue, investigator.clue_count);
            add_pieces(Piece::Figure, investigator.is_in_play().into());
        }
        for possession in &self.possessions {
            let location = possession.holder.map_or(Location::Board, |seat| Location::Investigator { seat });
            inventory.add_pieces(location, Piece::Possession { name: &possession.name }, 1_u8);
        }
        for monster in &self.monsters {
            let location = Location::Monster { species_id: monster.species.get_id(), token: monster.token };
            inventory.add_pieces(location, Piece::Figure, 1_u8);
        }
        inventory.add_pieces(Location::Board, Piece::Fire, self.fire_count);
        inventory
    }
}
