//! The inputs of the state machine.

use serde::{Deserialize, Serialize};

use super::{
    attack::Attack,
    card::{Card, Gift},
    component::ComponentValue,
    destiny_board::Space,
    effect::Effect,
    fighter::{Fighter, WarriorKind},
    table::Table,
    tile::Tile,
};
use crate::engine::stored_tuple;

/// A decision, a chance outcome, an entered value or a correction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Ends the stage, assigns the remaining action dice as suggested, or skips an optional task.
    #[serde(rename = "Next")]
    Continue,
    /// The faces of one or more dice of the current roll.
    #[serde(rename = "Dice")]
    RollDice(Vec<u8>),
    /// The outcome of an attack with real dice.
    #[serde(rename = "Hits", with = "stored_tuple::one")]
    ReportHits { hit_count: u8 },
    /// Gives a rolled action die to a warrior.
    #[serde(rename = "Give", with = "stored_tuple::two")]
    AssignDie { warrior_index: u8, die: u8 },
    /// Uses the Blessed talent, for CBT if `is_combat` and otherwise for MVT.
    #[serde(with = "stored_tuple::two")]
    Bless { warrior_index: u8, is_combat: bool },
    /// Uses a Gift that the Redeemer's die activates.
    #[serde(rename = "Gift")]
    UseGift(Gift),
    /// Declares an attack.
    Attack(Attack),
    /// Selects the line of action to cancel or to heal.
    #[serde(rename = "Line", with = "stored_tuple::two")]
    ChooseLine { warrior_index: u8, line: u8 },
    /// Confirms or denies the condition that the current task asks about.
    #[serde(rename = "Yes")]
    Confirm(bool),
    /// The number of troglodytes that the pending wounds kill.
    #[serde(rename = "Count", with = "stored_tuple::one")]
    KillTroglodytes { count: u8 },
    /// Selects the fighter that the current task applies to.
    #[serde(rename = "Pick")]
    ChooseFighter(Fighter),
    /// Selects the figure of a freed Possessed.
    #[serde(rename = "Free")]
    FreePossessed(WarriorKind),
    /// Places `dice`, in ascending order, on the Board of Destiny.
    #[serde(rename = "Place", with = "stored_tuple::two")]
    PlaceDice { space: Space, dice: Vec<u8> },
    /// Spends threat points on troglodytes.
    #[serde(rename = "Troglodytes", with = "stored_tuple::one")]
    BuyTroglodytes { count: u8 },
    /// Spends threat points on the scenario's demon.
    #[serde(rename = "Demon")]
    BuyDemon,
    /// Reports a newly laid tile.
    #[serde(rename = "Lay")]
    LayTile(Tile),
    /// Explores the opening that has the ten-sided die.
    #[serde(rename = "Follow")]
    FollowTrack,
    /// A warrior escapes, or arrives at the shaft or leaves it.
    #[serde(rename = "Reach", with = "stored_tuple::one")]
    ReachGoal { warrior_index: u8 },
    /// A troglodyte enters the Pentacle Room in The Ritual.
    #[serde(rename = "Breach", with = "stored_tuple::one")]
    EnterPentacleRoom { takes_seal: bool },
    /// Plays an advantage or event card.
    #[serde(rename = "Play")]
    PlayCard(Card),
    /// Applies one effect that belongs to no stored card.
    #[serde(rename = "Apply")]
    ApplyEffect(Effect),
    /// Ends the game with neither side's goal met.
    #[serde(rename = "Stop")]
    EndGame,
    /// Enters or corrects the value of a component.
    #[serde(rename = "Know")]
    SetValue(ComponentValue),
    /// Replaces the table state.
    #[serde(rename = "Fix")]
    CorrectTable(Box<Table>),
    /// Switches between real and seeded dice.
    #[serde(rename = "RealDice")]
    SetRealDice(bool),
    /// Sets whether the screen rotates for the demons' stages.
    #[serde(rename = "Facing")]
    SetScreenRotation(bool),
    /// Sets whether the solo demon player plays the demons.
    #[serde(rename = "Solo")]
    SetSolo(bool),
    /// Answers the current question of the solo demon player.
    #[serde(rename = "Answer")]
    AnswerQuestion(u8),
    /// The number of hits that the demons' bodyguard takes instead of the target.
    #[serde(rename = "Guard", with = "stored_tuple::one")]
    RedirectHits { hit_count: u8 },
}
