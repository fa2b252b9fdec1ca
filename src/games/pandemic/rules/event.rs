//! The events that actions emit.

use serde::{Deserialize, Serialize};

use super::{DieFace, Investigator, Location, OldOne, Relic, Town};
use crate::engine::{named_enum, stored_tuple};

/// The ids of the reference entries, in reading order.
#[rustfmt::skip]
pub const TOPICS: [&str; 20] = [
    "set-up", "turn", "moving", "bus", "defeat", "trade", "seal", "draw", "evil-stirs", "summoning", "shoggoths",
    "ritual", "old-ones", "relics", "sanity", "insanity", "investigators", "ending", "summoning-only", "box",
];

named_enum! {
    /// The win, or one of the five losses. Its name is part of the stored cause of a result.
    Outcome { Won, Cthulhu, NoCultists, NoShoggoths, NoCards, Madness }
}

/// The clue cards that are discarded to seal a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SealCost {
    /// The number of clues of the gate's town.
    #[serde(rename = "own")]
    pub clue_count: u8,
    /// Whether Yig requires one more clue, of a neighbouring town.
    #[serde(rename = "yig")]
    pub has_yig_clue: bool,
    /// Whether the Mi-Go Eye exempts any one of those clues. Without Yig, it reduces `clue_count` instead.
    #[serde(rename = "eye")]
    pub has_mi_go_eye_discount: bool,
}

/// One thing that happened. Its kebab-case name completes a message id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    #[serde(rename = "Turn")]
    TurnStarted(Investigator),
    #[serde(rename = "Went", with = "stored_tuple::two")]
    InvestigatorMoved { investigator: Investigator, destination: Location },
    /// A bus ride cost one clue of `origin` or `destination`, which may be equal.
    #[serde(rename = "Fare", with = "stored_tuple::two")]
    BusFarePaid { origin: Town, destination: Town },
    /// The Reporter's bus ride cost one clue of any town.
    #[serde(rename = "AnyFare")]
    ReporterFarePaid,
    #[serde(rename = "ThroughGate")]
    GateUsed,
    #[serde(rename = "Removed", with = "stored_tuple::two")]
    CultistsRemoved { location: Location, count: u8 },
    #[serde(rename = "Slain")]
    ShoggothRemoved(Location),
    /// The active player draws a relic for defeating a shoggoth.
    #[serde(rename = "Reward")]
    RelicEarned,
    /// The active player traded a card with this investigator.
    #[serde(rename = "Traded")]
    CardTraded(Investigator),
    #[serde(rename = "Salvaged")]
    DiscardedClueTaken(Town),
    #[serde(rename = "Lured", with = "stored_tuple::two")]
    CultistMoved { origin: Location, destination: Location },
    #[serde(rename = "Sealed", with = "stored_tuple::two")]
    GateSealed { town: Town, cost: SealCost },
    /// Two player cards were drawn, which left `remaining_count` in the deck.
    #[serde(rename = "Drew", with = "stored_tuple::one")]
    CardsDrawn { remaining_count: u8 },
    #[serde(rename = "Stirs")]
    EvilStirsStarted,
    /// The summoning discards were shuffled onto the deck, as the last step of an Evil Stirs.
    #[serde(rename = "Regrouped")]
    CultistsRegrouped,
    #[serde(rename = "Summoning", with = "stored_tuple::one")]
    SummoningStarted { rate: u8 },
    #[serde(rename = "Skipped")]
    SummoningSkipped,
    #[serde(rename = "Top")]
    TopCardRevealed(Location),
    #[serde(rename = "Bottom")]
    BottomCardRevealed(Location),
    /// The summoning deck was empty, and was replaced with the shuffled discards.
    #[serde(rename = "Reshuffled")]
    DeckReshuffled,
    #[serde(rename = "Cultist")]
    CultistAdded(Location),
    #[serde(rename = "Shoggoth")]
    ShoggothAdded(Location),
    /// The Elder Sign prevented adding a figure at this location.
    #[serde(rename = "Shielded")]
    PlacementPrevented(Location),
    #[serde(rename = "Stalked", with = "stored_tuple::two")]
    ShoggothMoved { origin: Location, destination: Location },
    #[serde(rename = "Escaped")]
    ShoggothEnteredGate(Location),
    #[serde(rename = "Ritual")]
    RitualTriggered(Location),
    #[serde(rename = "Awoke")]
    OldOneAwakened(OldOne),
    /// The players together discard `card_count` cards for Tsathoggua.
    #[serde(rename = "Tribute", with = "stored_tuple::one")]
    DiscardRequired { card_count: u8 },
    #[serde(rename = "Rolled", with = "stored_tuple::two")]
    SanityRolled { investigator: Investigator, face: DieFace },
    /// The insane Hunter rolled on entering a location with no cultist.
    #[serde(rename = "Prowled")]
    HunterRolled(DieFace),
    /// The Warded Box prevented this investigator's sanity roll.
    #[serde(rename = "Warded")]
    RollPrevented(Investigator),
    #[serde(rename = "Lost", with = "stored_tuple::two")]
    SanityLost { investigator: Investigator, amount: u8 },
    #[serde(rename = "Regained", with = "stored_tuple::two")]
    SanityRegained { investigator: Investigator, amount: u8 },
    #[serde(rename = "Insane")]
    BecameInsane(Investigator),
    #[serde(rename = "Cured")]
    BecameSane(Investigator),
    #[serde(rename = "Played", with = "stored_tuple::two")]
    RelicPlayed { investigator: Investigator, relic: Relic },
    /// The Alien Carving was played after the draw, so it added no actions.
    #[serde(rename = "TooLate")]
    BonusActionsForfeited,
    #[serde(rename = "Signed")]
    ElderSignPlaced(Town),
    #[serde(rename = "Cancelled")]
    OldOneCancelled(OldOne),
    #[serde(rename = "Corrected")]
    TableCorrected,
    #[serde(rename = "Ended")]
    GameEnded(Outcome),
    /// The physical player deck contradicted its piles, which were adjusted.
    UnexpectedDraw,
    /// This physical summoning card was not where the state had it, and the deck was adjusted.
    UnexpectedCard(Location),
    /// An unspecified investigator rolled the sanity die.
    #[serde(rename = "AnyRoll")]
    DieRolled(DieFace),
    /// A shoggoth arrived here, so any investigator in this location has to roll.
    RollsRequired(Location),
    /// The Magician played a relic, and has to roll unless insane.
    MagicianRollRequired,
    /// The players together lose this much sanity, in a summoning-only game.
    TeamSanityLost(u8),
    /// The Occultist moved a cultist here, in a summoning-only game.
    CultistArrived(Location),
}

impl Event {
    /// Returns the entry of [`TOPICS`] that explains this event, or `None` for a correction.
    pub(super) fn get_topic(self) -> Option<&'static str> {
        use Event::*;
        Some(match self {
            TurnStarted(_) => "turn",
            InvestigatorMoved { .. } | GateUsed => "moving",
            BusFarePaid { .. } | ReporterFarePaid => "bus",
            CultistsRemoved { .. } | ShoggothRemoved(_) | RelicEarned => "defeat",
            CardTraded(_) => "trade",
            DiscardedClueTaken(_) | CultistMoved { .. } | CultistArrived(_) | HunterRolled(_) => {
                "investigators"
            }
            GateSealed { .. } => "seal",
            CardsDrawn { .. } | UnexpectedDraw => "draw",
            EvilStirsStarted | CultistsRegrouped => "evil-stirs",
            SummoningStarted { .. }
            | TopCardRevealed(_)
            | BottomCardRevealed(_)
            | DeckReshuffled
            | UnexpectedCard(_)
            | CultistAdded(_) => "summoning",
            ShoggothAdded(_) | ShoggothMoved { .. } | ShoggothEnteredGate(_) | RollsRequired(_) => {
                "shoggoths"
            }
            RitualTriggered(_) => "ritual",
            OldOneAwakened(_) | DiscardRequired { .. } | TeamSanityLost(_) => "old-ones",
            SanityRolled { .. } | DieRolled(_) | SanityLost { .. } | SanityRegained { .. } => "sanity",
            BecameInsane(_) | BecameSane(_) => "insanity",
            RelicPlayed { .. }
            | BonusActionsForfeited
            | MagicianRollRequired
            | SummoningSkipped
            | PlacementPrevented(_)
            | RollPrevented(_)
            | ElderSignPlaced(_)
            | OldOneCancelled(_) => "relics",
            GameEnded(_) => "ending",
            TableCorrected => return None,
        })
    }
}
