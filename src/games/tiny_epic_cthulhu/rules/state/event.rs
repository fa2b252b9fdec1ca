//! Events, and the rules that cause them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{named_enum, stored_tuple},
    games::tiny_epic_cthulhu::rules::{
        Colour, Location, OldOne, Outcome, Piece, Pile, Seat, Spin, Tentacle, TownId, Track,
    },
};

named_enum! {
    /// The cause of an event, and an entry of the reference.
    Rule {
        SetUp, Wheel, Recover, ChaosSymbol, ExtraDraw, Draw, Spawn, OldOneMoves, MadnessCurse, ShamblerCurse,
        EnergyCurse, TemperamentCurse, ChaosCurse, Nyarlathotep, YogSothoth, Yig, Cthulhu, Actions, Move,
        ForcedMove, Reveal, ShamblerDraw, Collect, Banish, TownAction, Translate, Necronomicon, PhaseTwo,
        Seal, ClosedPortal, Reroll, Abilities, AssistantMove, AssistantCollect, AssistantSeal,
        AssistantTranslate, AssistantBanish, AssistantHelp, End, Correction,
    }
}

impl Rule {
    /// Returns the rule for the power of `old_one`.
    pub fn from_power(old_one: OldOne) -> Self {
        match old_one {
            OldOne::Nyarlathotep => Self::Nyarlathotep,
            OldOne::YogSothoth => Self::YogSothoth,
            OldOne::Yig => Self::Yig,
            OldOne::Cthulhu => Self::Cthulhu,
        }
    }

    /// Returns the rule for the curse of `track`.
    pub fn from_curse(track: Track) -> Self {
        match track {
            Track::Madness { .. } => Self::MadnessCurse,
            Track::Shamblers(_) => Self::ShamblerCurse,
            Track::Energy => Self::EnergyCurse,
            Track::Temperament { .. } => Self::TemperamentCurse,
            Track::Chaos(_) => Self::ChaosCurse,
        }
    }

    /// Returns the id of this rule's reference entry. A correction has none.
    pub fn to_topic(self) -> Option<&'static str> {
        (self != Self::Correction).then(|| self.into())
    }
}

/// One thing that happened, stored as the array `[rule, kind]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(Rule, EventKind)", into = "(Rule, EventKind)")]
pub struct Event {
    pub rule: Rule,
    pub kind: EventKind,
}

impl From<(Rule, EventKind)> for Event {
    fn from((rule, kind): (Rule, EventKind)) -> Self {
        Self { rule, kind }
    }
}

impl From<Event> for (Rule, EventKind) {
    fn from(event: Event) -> Self {
        (event.rule, event.kind)
    }
}

/// What an [`Event`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    #[serde(with = "stored_tuple::four")]
    Moved {
        piece: Piece,
        count: u8,
        from: Location,
        to: Location,
    },
    /// A marker moved by `delta` spaces on its track.
    #[serde(rename = "marked", with = "stored_tuple::three")]
    MarkerMoved {
        piece: Piece,
        location: Location,
        delta: i8,
    },
    Spun(Spin),
    /// `bag` is what could be drawn, before the draw.
    #[serde(with = "stored_tuple::two")]
    Drew {
        tentacle: Tentacle,
        bag: Pile,
    },
    /// The Doctor returned this tentacle to the bag.
    Returned(Tentacle),
    #[serde(with = "stored_tuple::one")]
    Rolled {
        value: u8,
    },
    Cursed(Track),
    Revealed(TownId),
    #[serde(rename = "turn")]
    TurnStarted(Seat),
    #[serde(rename = "draws", with = "stored_tuple::one")]
    DrawStarted {
        count: u8,
    },
    Power(Colour),
    /// A closed portal prevented the power of this colour.
    #[serde(rename = "blocked")]
    PowerBlocked(Colour),
    #[serde(rename = "rerolls", with = "stored_tuple::one")]
    Rerolled {
        count: u8,
    },
    /// A banish roll ended. `cost` is its highest die.
    #[serde(rename = "costs", with = "stored_tuple::one")]
    BanishCost {
        cost: u8,
    },
    /// A roll for a seal or a town's action ended. It succeeds if `sum` is at least `target`.
    #[serde(rename = "sum", with = "stored_tuple::two")]
    RollSum {
        sum: u8,
        target: u8,
    },
    Ended(Outcome),

    /// An assistant moves towards this town.
    #[serde(rename = "heads")]
    MovesTowards(TownId),
    /// An assistant is already at its destination.
    Stays,
    /// An assistant can collect nothing.
    TakesNothing,
    /// An assistant chose the colour to banish.
    PicksShambler(Colour),
    /// An assistant chose the slot to seal.
    #[serde(with = "stored_tuple::two")]
    PicksPortal {
        colour: Colour,
        slot: u8,
    },

    NoEffect,
    BagEmpty,
    CannotPay,
    Declined,
    /// The town's action has no steps, so the player applies it as a correction.
    #[serde(rename = "by-hand")]
    ManualAction,
    Corrected,
}
