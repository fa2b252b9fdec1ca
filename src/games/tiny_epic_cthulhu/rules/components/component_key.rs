//! What a game can ask the players to read off the table.

use crate::games::tiny_epic_cthulhu::rules::{Investigator, MatSide, OldOne, Phase, TownId};

/// Identifies a value that only the players can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ComponentKey {
    Wheel,
    Die,
    /// The number of shamblers of each colour.
    Shamblers,
    Mat(Investigator, MatSide),
    OldOne(OldOne, Phase),
    Portals(OldOne),
    /// The town sides in play, clockwise.
    Towns,
    /// The edge of the wheel that touches town 0.
    Facing,
    TownAction(TownId),
    /// The page being revealed in this town.
    Page(TownId),
    /// The whole table of a game that is joined in progress.
    Table,
}
