//! The inputs of the state machine.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    ComponentValue, Dice, Goal, Harm, Skill, SkillTest, Species, StatusFlag, Table, puzzle::PuzzleKind,
};
use crate::engine::{named_enum, stored_tuple};

named_enum! {
    /// One of an investigator's actions in a turn, distinguished only by its effect on the tracked state.
    TurnAction {
        /// An action that leaves the investigator in their space, or a forfeited one.
        Other,
        /// A move that ends in a space without Fire.
        Move,
        /// A move that ends in a space with Fire.
        MoveIntoFire,
        /// Sets Fire in an adjacent space.
        SetFire,
        /// Sets Fire in the investigator's own space.
        SetFireHere,
    }
}

/// A decision, a chance outcome, a component value or a correction.
///
/// An action with no `seat` applies to the selected investigator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// Selects the investigator at `seat`. Consecutive selections merge into one undo step.
    #[serde(with = "stored_tuple::one")]
    Select { seat: u8 },
    /// The suggested form of [`Self::Select`], which never merges with another step.
    #[serde(rename = "CallOn", with = "stored_tuple::one")]
    SelectNext { seat: u8 },
    /// Spends one of the investigator's actions.
    #[serde(rename = "Act")]
    SpendAction(TurnAction),
    /// Gives up the investigator's remaining actions, and selects the next one who can act.
    EndTurn,
    /// Ends the investigator phase or the current step of the mythos phase.
    #[serde(rename = "Next")]
    AdvancePhase,
    /// Applies the next valid step of the practice script.
    #[serde(rename = "Cue")]
    AdvanceScript,
    /// Ends the game with the scenario's result.
    #[serde(rename = "End", with = "stored_tuple::one")]
    EndGame { is_won: bool },

    /// Adds all `count` cards of one effect.
    #[serde(with = "stored_tuple::three")]
    Suffer { harm: Harm, is_face_up: bool, count: u8 },
    /// Flips one card. `is_face_up` is its side afterwards.
    #[serde(with = "stored_tuple::two")]
    Flip { harm: Harm, is_face_up: bool },
    /// Discards one card.
    #[serde(with = "stored_tuple::two")]
    Heal { harm: Harm, is_face_up: bool },
    /// Gains the pending condition with `count` cards still face up.
    #[serde(rename = "FaceUp", with = "stored_tuple::one")]
    KeepFaceUp { count: u8 },
    /// Gains Clues, or discards them if `delta` is negative.
    #[serde(rename = "Clues", with = "stored_tuple::one")]
    AdjustClues { delta: i8 },
    /// Inverts a flag, with no other effect.
    #[serde(rename = "Toggle")]
    ToggleFlag(StatusFlag),
    /// Gains an Item or a Spell.
    #[serde(rename = "Gain", with = "stored_tuple::one")]
    GainPossession { name: String },
    /// Gives the possession at `index` to the seat `holder`, or drops it if `holder` is `None`.
    #[serde(rename = "Hand", with = "stored_tuple::two")]
    TransferPossession { index: u8, holder: Option<u8> },
    /// Removes the possession at `index` from the game.
    #[serde(rename = "Discard", with = "stored_tuple::one")]
    DiscardPossession { index: u8 },
    /// Enters a space with Fire without spending an action: during a move, or by forced movement.
    EnterFire,
    /// Places one Fire for an effect.
    AddFire,

    /// Starts a skill test.
    #[serde(rename = "Test")]
    StartTest(SkillTest),
    /// The chance outcome of the pending dice.
    #[serde(rename = "Rolled")]
    RecordRoll(Dice),
    /// Rolls these dice again.
    Reroll(Dice),
    /// Converts these dice into successes for a card's effect.
    #[serde(rename = "Convert")]
    ConvertDice(Dice),
    /// Replaces the goal of a rolled test.
    #[serde(rename = "Aim")]
    SetGoal(Goal),
    /// Spends `clue_count` Clues and resolves the roll.
    #[serde(rename = "Accept", with = "stored_tuple::one")]
    AcceptRoll { clue_count: u8 },
    /// Switches between physical and seeded dice.
    #[serde(rename = "RealDice", with = "stored_tuple::one")]
    SetPhysicalDice { is_enabled: bool },

    /// Adds a monster to the board.
    Spawn(Species),
    /// Adds `damage` to the monster at `index`.
    #[serde(rename = "Hurt", with = "stored_tuple::two")]
    DamageMonster { index: u8, damage: u8 },
    /// Moves the monster at `index` into a space with Fire, or out of Fire.
    #[serde(rename = "Burning", with = "stored_tuple::two")]
    SetMonsterInFire { index: u8, is_in_fire: bool },

    /// Generates a puzzle and starts an attempt with `skill`. `size` is zero-based.
    #[serde(rename = "Deal", with = "stored_tuple::three")]
    StartPuzzle { kind: PuzzleKind, size: u8, skill: Skill },
    /// The chance outcome for one byte of a new puzzle's seed.
    #[serde(rename = "Dealt", with = "stored_tuple::one")]
    AddSeedByte { byte: u8 },
    /// Starts an attempt with `skill` at the unsolved puzzle at `index`, which then keeps that skill.
    #[serde(rename = "Resume", with = "stored_tuple::two")]
    ResumePuzzle { index: u8, skill: Skill },
    /// Removes the unsolved puzzle at `index`.
    #[serde(rename = "Abandon", with = "stored_tuple::one")]
    DiscardPuzzle { index: u8 },
    /// Makes a move, encoded as for [`Puzzle::apply_move`](super::puzzle::Puzzle::apply_move).
    #[serde(rename = "Move")]
    MakePuzzleMove(Vec<u8>),
    /// Adds one move to the attempt, for a Clue or from an effect.
    #[serde(rename = "Extra", with = "stored_tuple::one")]
    GainPuzzleMove { costs_clue: bool },
    /// Ends the puzzle attempt. Unused moves are lost.
    #[serde(rename = "Stop")]
    EndAttempt,

    /// Suspends the game, or replaces the notes of a packed one. `locations` has one for each of [`Table::list_packing_items`].
    #[serde(with = "stored_tuple::two")]
    Pack { locations: Vec<String>, notes: String },
    /// Resumes a packed game.
    Unpack,
    /// Enters or corrects the values printed on a component.
    #[serde(rename = "Learn")]
    SetComponentValue(ComponentValue),
    /// Replaces the table.
    #[serde(rename = "Fix")]
    CorrectTable(Box<Table>),
}
