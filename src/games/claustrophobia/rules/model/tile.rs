//! The kinds of tile.

use crate::engine::named_enum;

named_enum! {
    /// A kind of tile. `Room` is the Pentacle Room or the Exit.
    Tile { Stash, Trapped, Mechanism, Hungry, Tight, Flooded, Lair, Hole, Room, Plain }
}

impl Tile {
    /// The tiles that have a special rule.
    pub const SPECIAL: [Self; 9] = {
        use Tile::*;
        [Stash, Trapped, Mechanism, Hungry, Tight, Flooded, Lair, Hole, Room]
    };
    /// The maximum number of one side's figures on any tile.
    pub const MAX_CAPACITY: u8 = 5;
    /// The capacities, for one side, of a Tight Tunnel, any other tunnel, and a room or the Exit.
    pub const CAPACITIES: [u8; 3] = [1, 3, Self::MAX_CAPACITY];
}
