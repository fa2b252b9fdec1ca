//! The physical table as an inventory of pieces, for computing what the players have to move.

use super::{Game, Gate, Investigator, Location, LoggedMove, OldOne, Relic, table::AZATHOTH_CULTIST_COUNT};
use crate::engine::{Inventory, Moves};

/// A part of the physical table that holds pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    Location(Location),
    InvestigatorCard(Investigator),
    /// In a summoning-only game, the card of whoever rolled the die.
    RollerCard,
    /// In a summoning-only game, all investigator cards together.
    TeamCards,
    OldOneRow,
    /// The card of an awakened Old One, which can hold the Seal of Leng.
    OldOneCard(OldOne),
    /// Holds the cultists that Azathoth removes.
    OutOfGame,
    PlayedRelics,
}

/// A physical component, or a state of one, that the players have to update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Cultist,
    Shoggoth,
    Seal,
    ElderSign,
    Figure(Investigator),
    Sanity,
    /// The side of an investigator card that is up.
    CardSide {
        is_sane: bool,
    },
    OldOne(OldOne),
    Relic(Relic),
}

/// Everything that turns one physical table into another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableDifference {
    /// The net changes. A figure is listed only at its destination, and a card only with its new side.
    pub piece_moves: Moves<Area, Piece>,
    /// The moves that have no net form, in order. The flag is `true` for a move to reverse.
    pub logged_moves: Vec<(LoggedMove, bool)>,
}

impl Game {
    /// Returns the pieces on the physical table. `has_exact_board` includes the cultists and the investigators.
    fn build_inventory(&self, has_exact_board: bool) -> Inventory<Area, Piece> {
        let (table, mut inventory) = (&self.table, Inventory::default());
        for location in Location::ALL {
            let area = Area::Location(location);
            inventory.add_pieces(
                area,
                Piece::Cultist,
                table.count_cultists_at(location) * u8::from(has_exact_board),
            );
            inventory.add_pieces(area, Piece::Shoggoth, table.count_shoggoths_at(location));
            for (gate, piece) in [(Gate::Sealed, Piece::Seal), (Gate::ElderSign, Piece::ElderSign)] {
                inventory.add_pieces(area, piece, u8::from(table.get_gate_at(location) == Some(gate)));
            }
        }
        for player in table.players.iter().filter(|_| has_exact_board) {
            let card = Area::InvestigatorCard(player.investigator);
            inventory.add_pieces(Area::Location(player.location), Piece::Figure(player.investigator), 1u8);
            inventory.add_pieces(card, Piece::Sanity, player.sanity);
            inventory.add_pieces(card, Piece::CardSide { is_sane: player.is_sane() }, 1u8);
        }
        for old_one in &table.awakened_old_ones {
            inventory.add_pieces(Area::OldOneRow, Piece::OldOne(*old_one), 1u8);
        }
        if let Some(old_one) = table.cancelled_old_one {
            inventory.add_pieces(Area::OldOneCard(old_one), Piece::Relic(Relic::SealOfLeng), 1u8);
        }
        for relic in &table.played_relics {
            if *relic != Relic::SealOfLeng || table.cancelled_old_one.is_none() {
                inventory.add_pieces(Area::PlayedRelics, Piece::Relic(*relic), 1u8);
            }
        }
        if table.is_in_effect(OldOne::Azathoth) {
            inventory.add_pieces(Area::OutOfGame, Piece::Cultist, AZATHOTH_CULTIST_COUNT);
        }
        inventory
    }

    /// Returns every piece that the state knows of, to lay out on an empty table.
    pub fn list_pieces(&self) -> Moves<Area, Piece> {
        let pieces = self
            .build_inventory(!self.setup.is_summoning_only || self.is_setting_up())
            .compute_moves_from(&Inventory::default());
        filter_pieces(pieces, &|piece, _| piece != Piece::CardSide { is_sane: true })
    }

    /// Returns the logged moves from `before` to this state, in the form of [`TableDifference::logged_moves`].
    fn list_logged_moves_from(&self, before: &Self) -> Vec<(LoggedMove, bool)> {
        let [old_log, new_log] = [before, self].map(|game| game.log.as_deref().unwrap_or_default());
        let common_length = old_log.iter().zip(new_log).take_while(|(old, new)| old == new).count();
        let reversed_moves = old_log[common_length..].iter().rev().map(|entry| (*entry, true));
        reversed_moves.chain(new_log[common_length..].iter().map(|entry| (*entry, false))).collect()
    }

    /// Returns what turns the physical table of `before` into that of this state.
    pub fn compute_difference_from(&self, before: &Self) -> TableDifference {
        // The set-up is laid out as a whole.
        if self.is_setting_up() && before.is_setting_up() {
            return TableDifference::default();
        }
        let [old_inventory, mut new_inventory] =
            [before, self].map(|game| game.build_inventory(!self.setup.is_summoning_only));
        let mut logged_moves = self.list_logged_moves_from(before);
        logged_moves.retain(|&(logged_move, is_reversed)| {
            let net_move = to_net_move(logged_move);
            if let Some((area, piece, delta)) = net_move {
                new_inventory.add_pieces(area, piece, if is_reversed { -delta } else { delta });
            }
            net_move.is_none()
        });
        let is_listed =
            |piece, delta| delta > 0 || !matches!(piece, Piece::Figure(_) | Piece::CardSide { .. });
        TableDifference {
            piece_moves: filter_pieces(new_inventory.compute_moves_from(&old_inventory), &is_listed),
            logged_moves,
        }
    }
}

/// Returns the change of a count that `logged_move` is, or `None` if it has no such form.
fn to_net_move(logged_move: LoggedMove) -> Option<(Area, Piece, i32)> {
    match logged_move {
        LoggedMove::Cultist(location) => Some((Area::Location(location), Piece::Cultist, 1)),
        LoggedMove::SanityLoss(investigator, amount) => Some((
            investigator.map_or(Area::RollerCard, Area::InvestigatorCard),
            Piece::Sanity,
            -i32::from(amount),
        )),
        LoggedMove::TeamSanityLoss(amount) => Some((Area::TeamCards, Piece::Sanity, -i32::from(amount))),
        _ => None,
    }
}

/// Removes the pieces whose count does not satisfy `predicate`, and the areas that this leaves empty.
fn filter_pieces(
    mut moves: Moves<Area, Piece>,
    predicate: &dyn Fn(Piece, i32) -> bool,
) -> Moves<Area, Piece> {
    moves.retain_mut(|(_, pieces)| {
        pieces.retain(|(piece, count)| predicate(*piece, *count));
        !pieces.is_empty()
    });
    moves
}
