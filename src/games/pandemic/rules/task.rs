//! Pending work, stored as data so that a game can be saved at any prompt.

use serde::{Deserialize, Serialize};

use super::{CardPurpose, Investigator, Location};
use crate::engine::stored_tuple;

/// The reason for asking the players for a location. Its kebab-case name completes a message id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LocationQuery {
    /// The location of the investigator who rolled Paranoia.
    Paranoia,
    /// The location where the insane Hunter's roll adds a cultist.
    Hunter,
    /// The destination of a cultist that the Occultist moved.
    MovedCultist,
    /// The location of a ritual that the upper bound did not predict.
    Ritual,
}

/// One entry of the task stack. If it asks a question, its kebab-case name completes a message id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    /// Builds the player deck, which requires the number of clue cards.
    BuildDeck,
    /// Waits for the players to set up the physical table.
    LayOut,
    /// The current task when the stack is empty. It is never on the stack.
    #[serde(rename = "Act")]
    TakeActions,
    /// Simulates the active player's hand in a practice game.
    #[serde(rename = "Hand")]
    DealPracticeHand,
    /// Simulates the draw of two player cards in a practice game.
    #[serde(rename = "Draw")]
    DrawCards,
    /// Waits after the draw or between summoning cards, so that relics can be played.
    #[serde(rename = "Lull")]
    PauseForRelics,
    #[serde(rename = "EvilStirs")]
    ResolveEvilStirs,
    #[serde(rename = "Regroup")]
    RegroupCultists,
    #[serde(rename = "Summon")]
    StartSummoning,
    #[serde(rename = "NextTurn")]
    StartNextTurn,
    /// Reveals one summoning card.
    #[serde(rename = "Card")]
    RevealCard(CardPurpose),
    #[serde(rename = "Cultist")]
    AddCultist(Location),
    #[serde(rename = "Shoggoths")]
    AdvanceAllShoggoths,
    /// Moves the shoggoth at `index` in the table's list towards the nearest open gate, or through it.
    #[serde(rename = "Stalk", with = "stored_tuple::one")]
    AdvanceShoggoth {
        index: u8,
    },
    #[serde(rename = "Awaken")]
    AwakenOldOne,
    #[serde(rename = "Roll")]
    RollSanity(Investigator),
    /// Rolls for the insane Hunter's ability.
    #[serde(rename = "Prowl")]
    RollForHunter,
    /// Takes one Walk action of a route, which ends at this location.
    Walk(Location),
    /// Enters the second location of the Driver's Walk action.
    #[serde(rename = "Enter")]
    EnterLocation(Location),
    /// Moves an investigator who became sane by sealing a gate to the Church or the Hospital.
    #[serde(rename = "Recover")]
    SelectRecoveryLocation,
    /// Selects the cultist that the Occultist moves.
    #[serde(rename = "LureFrom")]
    SelectCultist,
    /// Selects the destination of a cultist at `origin`.
    #[serde(rename = "LureTo", with = "stored_tuple::one")]
    MoveCultist {
        origin: Location,
    },
    /// Selects the shoggoth that the Occultist moves.
    #[serde(rename = "DriveFrom")]
    SelectShoggoth,
    /// Selects the destination of a shoggoth at `origin`.
    #[serde(rename = "DriveTo", with = "stored_tuple::one")]
    MoveShoggoth {
        origin: Location,
    },
    #[serde(rename = "AtlachNacha")]
    ResolveAtlachNacha(Investigator),
    /// Selects who loses the next of `remaining_count` sanity tokens.
    #[serde(rename = "ShuddeMell", with = "stored_tuple::one")]
    ResolveShuddeMell {
        remaining_count: u8,
    },
    #[serde(rename = "Tsathoggua")]
    ResolveTsathoggua,
    /// Selects the next of up to `remaining_count` cultists to remove.
    #[serde(rename = "Flame", with = "stored_tuple::one")]
    ResolveAlhazredsFlame {
        remaining_count: u8,
    },
    #[serde(rename = "Book")]
    ResolveBookOfShadow,
    #[serde(rename = "Sign")]
    ResolveElderSign,
    #[serde(rename = "Leng")]
    ResolveSealOfLeng,
    #[serde(rename = "Key")]
    ResolveSilverKey,
    #[serde(rename = "Song")]
    ResolveSongOfKadath,
    AddShoggoth(Location),
    /// Waits after a correction, so that the moves of the interrupted effect get a step of their own.
    #[serde(rename = "Resume")]
    ResumeEffect,
    /// Rolls the sanity die for an unspecified investigator, in a summoning-only game.
    #[serde(rename = "AnyRoll")]
    RollReported,
    /// Asks for a location that a summoning-only game does not track.
    Locate(LocationQuery),
}
