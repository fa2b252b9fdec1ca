//! The relic cards.

use crate::engine::named_enum;

/// The maximum number of cultists that Alhazred's Flame removes.
pub(super) const FLAME_CULTIST_COUNT: u8 = 4;

named_enum! {
    /// A relic card. The game has one of each.
    Relic {
        AlhazredsFlame, AlienCarving, BizarreStatue, BookOfShadow, ElderSign, LastHourglass, MiGoEye, SealOfLeng,
        SilverKey, SongOfKadath, WardedBox, XaosMirror,
    }
}
