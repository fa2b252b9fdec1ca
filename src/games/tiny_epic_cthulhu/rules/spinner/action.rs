//! Every input to "Just the wheel".

use serde::{Deserialize, Serialize};

use super::{kept::KeptState, question::Answer, report::Site};
use crate::{
    engine::stored_tuple,
    games::tiny_epic_cthulhu::rules::{
        Action, AssistantOrder, Colour, Difficulty, Investigator, OldOne, OldOneSide, Outcome, Seat, Seating,
        Tentacle, TownId, Wheel,
    },
};

/// One input to a `Spinner`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum SpinnerAction {
    /// Spins the owner's wheel, first asking for any missing value. With a guide, it starts the next turn.
    Spin,
    /// Like [`Self::Spin`] with the even wheel, a house rule that needs no component value.
    SpinEven,
    /// Draws one tentacle.
    Draw,
    #[serde(with = "stored_tuple::one")]
    Roll {
        dice_count: u8,
    },
    /// Adds a tentacle to the bag, without a guide.
    Return(Tentacle),
    /// Removes a tentacle from the bag, without a guide.
    Remove(Tentacle),
    /// Supplies a chance outcome or a component value. With a guide, it may also select a physical component.
    #[serde(rename = "tell")]
    Input(Action),
    /// Selects the even wheel or the owner's, without spinning.
    SelectWheel {
        is_even: bool,
    },
    /// Supplies every value that the owner's wheel needs, and selects it.
    CopyWheel(WheelLayout),
    /// Adds a guide, and refills the bag for its difficulty.
    Begin(Opening),
    Guide(GuideAction),
}

/// The owner's wheel as it lies among the towns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WheelLayout {
    pub wheel: Wheel,
    /// The index of the wheel's edge that touches town 0.
    pub facing: u8,
    /// The colours on the inner edge of each town, clockwise.
    pub town_edges: Vec<Vec<Colour>>,
}

/// The choices that start a guide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub old_one: OldOne,
    pub difficulty: Difficulty,
    /// The Great Old One's town.
    pub town: TownId,
    pub is_bag_physical: bool,
}

/// One input to a `Guide`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum GuideAction {
    /// Enters the face-up side of the Great Old One's mat, and starts the next turn.
    ConfirmAndSpin(OldOneSide),
    Start(Job),
    Answer(Answer),
    /// Reports that the track of this placement was full, or withdraws that report.
    ToggleFull(Site),
    /// Replaces the kept state. The pending work continues from it.
    Correct(KeptState),
    /// Sets the index, in the turn order, of the next turn.
    SetNextTurn(u8),
    /// Appends an assistant. `seating` must have one more than the current one.
    AddAssistant {
        seating: Seating,
        investigator: Investigator,
        town: TownId,
    },
    RemoveAssistant(Seat),
    /// Sets the name of each town. An empty name restores the default.
    NameTowns([String; TownId::COUNT]),
    /// Ends the game for a reason that the players see.
    End(Outcome),
}

/// Something that the players ask the guide to resolve, between questions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Starts the next turn, with its spin.
    Turn,
    /// A player draws one tentacle.
    Draw,
    /// A player rolls this many dice.
    Roll(u8),
    /// A track was cursed in a player's turn.
    Curse(CurseKind),
    /// A player has sealed a portal slot.
    Seal { colour: Colour, slot: u8 },
    /// The Necronomicon is complete.
    PhaseTwo,
    /// The active player buys an action for an assistant.
    Order(AssistantOrder),
    /// The active player spends one of the madness tentacles of the assistant at `seat`.
    Spend { seat: Seat, colour: Colour },
    /// Replaces the bag with counts that the players enter.
    CountBag,
}

/// A kind of cursed track. Only a town's madness track has an effect that depends on its colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum CurseKind {
    Madness(Colour),
    Shamblers,
    Energy,
    Temperament,
    Chaos,
}

impl CurseKind {
    /// Every kind, in the rulebook's order.
    pub const ALL: [Self; 7] = [
        Self::Madness(Colour::Fear),
        Self::Madness(Colour::Rage),
        Self::Madness(Colour::Greed),
        Self::Shamblers,
        Self::Energy,
        Self::Temperament,
        Self::Chaos,
    ];
}
