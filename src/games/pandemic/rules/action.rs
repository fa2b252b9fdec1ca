//! The inputs of the rules: decisions, chance outcomes, entered values and corrections.

use serde::{Deserialize, Serialize};

use super::{BoxEntry, DieFace, Investigator, Location, OldOne, Outcome, Relic, Table, Town};
use crate::engine::{named_enum, stored_tuple};

named_enum! {
    /// A random component that is either simulated or physical. Its name is also that of its seeded stream.
    ChanceSource { Die, Summoning, OldOnes }
}

/// An action in the rulebook's sense, which the active player takes before drawing cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TurnAction {
    /// Takes one Walk action for each segment of the shortest route to this destination.
    Walk(Location),
    #[serde(rename = "Bus")]
    TakeBus(Location),
    UseGate(Location),
    /// The sane Reporter's ride between two bus stops, which costs no card.
    #[serde(rename = "Hop")]
    TakeFreeBus(Location),
    DefeatCultist,
    DefeatShoggoth,
    #[serde(rename = "Seal")]
    SealGate,
    /// Gives a clue to this investigator, or takes one.
    TradeClue(Investigator),
    /// Gives a relic to this investigator, or takes one.
    TradeRelic(Investigator),
    /// The Occultist's ability.
    #[serde(rename = "Lure")]
    MoveCultist,
    /// The sane Occultist's ability.
    #[serde(rename = "Drive")]
    MoveShoggoth,
    /// The insane Reporter's ability.
    #[serde(rename = "Salvage")]
    TakeDiscardedClue,
}

/// Something that happened on the physical board of a summoning-only game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BoardReport {
    /// An investigator used a gate or met a shoggoth.
    RollSanity,
    /// The insane Hunter entered a location with no cultist.
    RollForHunter,
    SealGate(Town),
    DefeatShoggoth(Location),
    /// The Occultist's ability.
    MoveCultist,
    /// The sane Occultist's ability.
    MoveShoggoth,
    /// A cultist was due in a full location, and the game did not ask for its count.
    TriggerRitual,
    Lose(Outcome),
}

/// One input of the state machine. The current task determines the meaning of a `Select` variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Completes the current task, or takes its option that has no target.
    #[serde(rename = "Next")]
    Continue,
    #[serde(rename = "Act")]
    Perform(TurnAction),
    #[serde(rename = "Play", with = "stored_tuple::two")]
    PlayRelic {
        investigator: Investigator,
        relic: Relic,
    },
    /// Ends the actions with a draw of two cards, of which `evil_stirs_count` are Evil Stirs.
    #[serde(rename = "Drew", with = "stored_tuple::one")]
    DrawCards {
        evil_stirs_count: u8,
    },
    /// Ends the actions with a draw of no Evil Stirs, and pauses for relics before the summoning step.
    #[serde(rename = "Hold")]
    DrawAndPause,
    /// Reveals one summoning card, and pauses for relics before the next.
    #[serde(rename = "OneCard")]
    SummonOneCard,
    #[serde(rename = "At")]
    SelectLocation(Location),
    /// Selects a shoggoth at this location for Alhazred's Flame.
    #[serde(rename = "Shoggoth")]
    SelectShoggoth(Location),
    #[serde(rename = "Who")]
    SelectInvestigator(Investigator),
    #[serde(rename = "OldOne")]
    SelectOldOne(OldOne),
    #[serde(rename = "Rolled")]
    RollDie(DieFace),
    /// Resolves the Book of Shadow. Bit `n` of `evil_stirs_mask` is set if the card at index `n` from the top
    /// is an Evil Stirs.
    #[serde(rename = "Order", with = "stored_tuple::one")]
    ReorderCards {
        evil_stirs_mask: u8,
    },
    /// Determines whether the simulated hand of a practice game can seal a gate in this turn.
    #[serde(rename = "Hand", with = "stored_tuple::one")]
    DealPracticeHand {
        can_seal: bool,
    },
    /// Enters or corrects a printed value.
    #[serde(rename = "Value")]
    SetBoxEntry(BoxEntry),
    /// Switches `source` between the physical component and its seeded stream.
    #[serde(rename = "Real", with = "stored_tuple::two")]
    SetPhysical {
        source: ChanceSource,
        is_physical: bool,
    },
    /// Replaces the table with the state of the physical one.
    #[serde(rename = "Fix")]
    CorrectTable(Box<Table>),
    Report(BoardReport),
    /// States the number of cultists in the location where one is due, in a summoning-only game.
    #[serde(rename = "Count")]
    CountCultists(u8),
}
