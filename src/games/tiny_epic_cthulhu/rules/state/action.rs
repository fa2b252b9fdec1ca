//! Every input to the rules: decisions, chance outcomes, component values and corrections.

use serde::{Deserialize, Serialize};

use crate::{
    engine::stored_tuple,
    games::tiny_epic_cthulhu::rules::{
        ByColour, ChoiceKind, Colour, ComponentValue, Direction, Page, Seat, Spin, Stream, Table, Tentacle,
        TownId, TownSide, TurnPosition,
    },
};

/// One input to a tracked game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Ends the current turn, if any, and starts the next.
    #[serde(rename = "next")]
    NextTurn,
    /// One of the active player's actions.
    Act(PlayerAction),
    /// Spends a chaos tentacle for one more action.
    #[serde(rename = "buy")]
    BuyAction,
    /// Buys an action for an assistant.
    #[serde(rename = "help")]
    Order(AssistantOrder),

    /// The result of a spin.
    Spin(Spin),
    /// The tentacle drawn from the bag.
    Draw(Tentacle),
    /// The value of one die.
    Die(u8),
    /// The page that was revealed.
    Page(Page),

    /// Chooses the colour of a tentacle to move.
    Colour(Colour),
    /// Chooses the target of a town's action.
    Town(TownId),
    /// Chooses the Detective's route.
    #[serde(rename = "way")]
    Direction(Direction),
    /// Gives one tentacle of Cthulhu's power to this character.
    Give(Seat),
    /// Gives each remaining tentacle of Cthulhu's power to the suggested character.
    GiveAll,
    /// The Doctor keeps this tentacle and the rest of the draw.
    KeepAll,
    /// The Doctor keeps this tentacle.
    Keep,
    /// The Doctor returns this tentacle and draws another.
    Swap,
    /// Pays a cost. With no tentacles, it accepts the roll of a town's action.
    Pay(Payment),
    /// Banishes the shambler at index `space` of the town's track.
    #[serde(with = "stored_tuple::two")]
    Banish { space: u8, payment: Payment },
    /// Rerolls the dice with these values, in ascending order.
    Reroll(Vec<u8>),
    /// Ends a roll with no effect.
    Decline,

    /// Supplies or corrects a component value.
    #[serde(rename = "enter")]
    EnterValue(ComponentValue),
    /// Sets the town sides, clockwise.
    #[serde(rename = "lay")]
    SetTowns(Vec<TownSide>),
    /// Sets the index of the wheel's edge that touches town 0.
    #[serde(rename = "face")]
    SetFacing(u8),
    /// Switches `stream` between the physical component and the seeded generator.
    #[serde(rename = "real", with = "stored_tuple::two")]
    SetPhysical { stream: Stream, is_physical: bool },
    /// Supplies several component values at once, with the town sides clockwise unless `towns` is empty.
    #[serde(rename = "enter-all")]
    EnterValues { values: Vec<ComponentValue>, towns: Vec<TownSide> },
    /// Sets whether the phone alone keeps the mats that no player owns.
    #[serde(rename = "phone-mats")]
    SetPhoneMats(bool),
    /// Sets whether choices of `kind` always take their suggestion.
    #[serde(rename = "automatic")]
    SetAutomatic {
        kind: ChoiceKind,
        #[serde(rename = "on")]
        is_automatic: bool,
    },
    /// Replaces the table.
    #[serde(rename = "fix")]
    Correct(Box<Correction>),
}

/// An action of a player's turn (pp. 12-17).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerAction {
    Move(TownId),
    /// Starts a collect action with these tentacles.
    Collect(ByColour<u8>),
    /// Adds one tentacle to the preceding collect action, at no cost.
    CollectMore(Colour),
    Banish(Colour),
    /// Uses the action of the player's town.
    #[serde(rename = "town")]
    UseTown,
    Translate(TownId),
    #[serde(with = "stored_tuple::two")]
    Seal {
        colour: Colour,
        slot: u8,
    },
}

/// An action bought for `assistant` with a chaos tentacle of `payer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssistantOrder {
    pub assistant: Seat,
    pub payer: Seat,
    #[serde(rename = "deed")]
    pub action: AssistantAction,
}

/// An action that a player can buy for an assistant (p. 20).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum AssistantAction {
    Move(TownId),
    Translate,
    Banish,
    Seal,
}

impl AssistantAction {
    /// Yields every action, legal or not, in the order in which they are offered.
    pub fn iter_all() -> impl Iterator<Item = Self> {
        [Self::Seal, Self::Translate, Self::Banish].into_iter().chain(TownId::ALL.map(Self::Move))
    }
}

/// The tentacles spent on a cost, each with its owner, in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment(pub Vec<(Seat, Tentacle)>);

impl Payment {
    /// Returns the number of chaos tentacles spent.
    pub fn count_chaos(&self) -> usize {
        self.0.iter().filter(|(_, tentacle)| *tentacle == Tentacle::Chaos).count()
    }
}

/// A copy of the physical table, which replaces the game's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub table: Table,
    /// Where play resumes, or `None` to continue with the pending tasks.
    #[serde(rename = "stage")]
    pub position: Option<TurnPosition>,
}
