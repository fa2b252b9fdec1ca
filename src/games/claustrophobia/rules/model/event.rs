//! The outputs of the state machine.

use serde::{Deserialize, Serialize};

use super::{
    ability::AbilityKind,
    attack::Attack,
    card::{CardId, PlayedCard},
    destiny_board::Space,
    fighter::{Fighter, Side},
    modifier::{EffectSource, Modifier},
    scenario::{Ending, Scenario},
    tile::Tile,
    tuple_serde::impl_tuple_serde,
};
use crate::engine::{named_enum, stored_tuple};

named_enum! {
    /// An entry of the reference, in reading order. Its name is stored as a tutorial topic.
    Rule {
        Round, Initiative, Exhaustion, Gifts, Blessed, Healing, Movement, Tiles, Combat, Wounds, Talents,
        Destiny,
        #[serde(rename = "muster")]
        #[strum(serialize = "muster")]
        Reinforcements,
        Cards, Abilities, Solo, Survivors, Invasion, Hurts, Ritual, Possessed, Dares, Auction, Corrections,
    }
}

impl From<EffectSource> for Rule {
    fn from(source: EffectSource) -> Self {
        match source {
            EffectSource::Card(CardId::Gift(_)) => Self::Gifts,
            EffectSource::Card(_) | EffectSource::PlayedCard(_) | EffectSource::OneOff => Self::Cards,
            EffectSource::Ability => Self::Abilities,
            EffectSource::Space(_) => Self::Destiny,
            EffectSource::Blessing => Self::Blessed,
            EffectSource::TrappedTunnel => Self::Tiles,
        }
    }
}

impl From<Scenario> for Rule {
    fn from(scenario: Scenario) -> Self {
        match scenario {
            Scenario::Survivors => Self::Survivors,
            Scenario::Invasion => Self::Invasion,
            Scenario::Hurts => Self::Hurts,
            Scenario::Ritual => Self::Ritual,
            Scenario::Possessed => Self::Possessed,
            Scenario::Dares => Self::Dares,
        }
    }
}

/// One thing that happened, with the rule that caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// The reference entry that explains the event.
    pub rule: Rule,
    /// What happened.
    pub kind: EventKind,
}

impl_tuple_serde!(Event { rule, kind });

/// The payload of an [`Event`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    /// A roll was completed.
    #[serde(with = "stored_tuple::one")]
    Rolled { dice: Vec<u8> },
    /// A Frantic attacker rerolled the misses.
    #[serde(with = "stored_tuple::one")]
    Rerolled { dice: Vec<u8> },
    /// A warrior received an action die.
    #[serde(rename = "Given", with = "stored_tuple::two")]
    DieAssigned { warrior_index: u8, die: u8 },
    /// A warrior's die selected a cancelled line.
    #[serde(with = "stored_tuple::one")]
    Exhausted { warrior_index: u8 },
    /// An attack was declared, with `die_count` dice against `defence`.
    #[serde(with = "stored_tuple::three")]
    Attacked { attack: Attack, die_count: u8, defence: u8 },
    /// An attack's roll was resolved.
    #[serde(rename = "Hits", with = "stored_tuple::one")]
    HitsScored { hit_count: u8 },
    /// A demon took wounds.
    #[serde(with = "stored_tuple::two")]
    Wounded { fighter: Fighter, wound_count: u8 },
    /// Figures were removed from play.
    #[serde(rename = "Slain", with = "stored_tuple::two")]
    Killed { fighter: Fighter, figure_count: u8 },
    /// A warrior lost a line of action.
    #[serde(rename = "Cancelled", with = "stored_tuple::two")]
    LineCancelled { warrior_index: u8, line: u8 },
    /// A warrior regained a line of action.
    #[serde(rename = "Healed", with = "stored_tuple::two")]
    LineHealed { warrior_index: u8, line: u8 },
    /// A modifier took effect.
    #[serde(rename = "Began")]
    ModifierAdded(Modifier),
    /// A modifier was removed.
    #[serde(rename = "Expired")]
    ModifierExpired(Modifier),
    /// The threat points changed by `delta`.
    #[serde(rename = "Threat", with = "stored_tuple::one")]
    ThreatChanged { delta: i8 },
    /// Figures entered play.
    #[serde(rename = "Arrived", with = "stored_tuple::two")]
    Spawned { fighter: Fighter, figure_count: u8 },
    /// A side drew from its deck.
    #[serde(rename = "Drew", with = "stored_tuple::two")]
    CardsDrawn { side: Side, card_count: u8 },
    /// Dice were placed on the Board of Destiny.
    #[serde(rename = "Placed", with = "stored_tuple::two")]
    DicePlaced { space: Space, dice: Vec<u8> },
    /// A tile was laid.
    #[serde(rename = "Laid")]
    TileLaid(Tile),
    /// The ten-sided die advanced to `value`.
    #[serde(rename = "Track", with = "stored_tuple::one")]
    TrackAdvanced { value: u8 },
    /// A warrior left the tunnels.
    #[serde(with = "stored_tuple::one")]
    Escaped { warrior_index: u8 },
    /// A troglodyte took a seal, which makes `seal_count` in total.
    #[serde(rename = "Seal", with = "stored_tuple::one")]
    SealTaken { seal_count: u8 },
    /// An event with no parameters.
    Remark(Remark),
    /// The game ended.
    #[serde(rename = "Ended")]
    GameEnded(Ending),
    /// An advantage or event card was played.
    #[serde(rename = "Played")]
    CardPlayed(PlayedCard),
    /// A demon's ability took effect.
    #[serde(rename = "Ability", with = "stored_tuple::two")]
    AbilityApplied { kind: AbilityKind, amount: u8 },
}

impl EventKind {
    /// Returns whether the event can be part of how a game ended, as opposed to preparing later play.
    pub fn can_explain_ending(&self) -> bool {
        matches!(
            self,
            Self::Attacked { .. }
                | Self::HitsScored { .. }
                | Self::Wounded { .. }
                | Self::Killed { .. }
                | Self::Escaped { .. }
                | Self::CardPlayed(_)
                | Self::Remark(Remark::TreasureWorthless)
        )
    }
}

named_enum! {
    /// An event with no parameters. Its name completes the message id `cla-remark-`.
    Remark {
        NoEffect,
        #[serde(rename = "set-aside")]
        DiceSetAside,
        #[serde(rename = "doubled")]
        WoundsDoubled,
        #[serde(rename = "guarded")]
        BodyguardHit,
        #[serde(rename = "again")]
        ExtraAttack,
        #[serde(rename = "more-action")]
        ActionDieAdded,
        #[serde(rename = "more-destiny")]
        DestinyDiceAdded,
        #[serde(rename = "less-destiny")]
        DestinyDiceRemoved,
        #[serde(rename = "blood")]
        BloodActivated,
        #[serde(rename = "burrowing")]
        BurrowingActivated,
        #[serde(rename = "halted")]
        MovementEnded,
        #[serde(rename = "exit")]
        ExitFound,
        #[serde(rename = "pentacle")]
        PentacleRoomFound,
        #[serde(rename = "charges")]
        ShaftReached,
        #[serde(rename = "left-shaft")]
        ShaftLeft,
        #[serde(rename = "worthless")]
        TreasureWorthless,
        #[serde(rename = "survived")]
        RedeemerSurvived,
        #[serde(rename = "by-hand")]
        TableCorrected,
        SoloPlaced,
        ThreatSaved,
    }
}
