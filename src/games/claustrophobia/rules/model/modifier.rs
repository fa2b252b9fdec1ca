//! Persistent effects and their sources.

use serde::{Deserialize, Serialize};

use super::{
    card::CardId,
    destiny_board::Space,
    effect::{Change, Expiry},
    fighter::Fighter,
    tuple_serde::impl_tuple_serde,
};

/// The origin of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EffectSource {
    /// An item or a Gift or, in a save of format version 1, an untitled card of a deck.
    Card(CardId),
    /// A space of the Board of Destiny.
    Space(Space),
    /// The Blessed talent.
    Blessing,
    /// The roll for a Trapped Tunnel.
    #[serde(rename = "Tunnel")]
    TrappedTunnel,
    /// An effect that the players entered directly.
    #[serde(rename = "Spot")]
    OneOff,
    /// The advantage or event at this index of the game's played cards.
    #[serde(rename = "Played")]
    PlayedCard(u8),
    /// An ability of the scenario's demon.
    Ability,
}

/// A change that applies to a fighter until it expires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifier {
    /// The origin of the modifier.
    pub source: EffectSource,
    /// The change to a statistic or a talent.
    pub change: Change,
    /// The affected fighter or group.
    pub holder: Fighter,
    /// The point at which the modifier is removed.
    pub expiry: Expiry,
}

impl_tuple_serde!(Modifier { source, change, holder, expiry });
