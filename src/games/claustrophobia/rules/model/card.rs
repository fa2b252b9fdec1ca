//! Items, Gifts, advantage cards and event cards.

use serde::{Deserialize, Serialize};

use super::{
    effect::{Change, Effect},
    fighter::{Side, WarriorKind},
};
use crate::engine::named_enum;

named_enum! {
    /// An item card.
    Item { Blunderbuss, Shield, Hammer, Sceptre }
}

impl Item {
    /// The number of item cards in the box.
    pub const CARD_COUNT: usize = 6;

    /// Returns the number of copies that the rulebook shows. These account for all the item cards but one.
    pub fn count_known_copies(self) -> usize {
        if self == Self::Shield { 2 } else { 1 }
    }

    /// Returns whether a warrior of `kind` may carry this item, by the only restriction in the rulebook.
    pub fn is_allowed_for(self, kind: WarriorKind) -> bool {
        self != Self::Blunderbuss || kind != WarriorKind::Brute
    }
}

named_enum! {
    /// A Gift card of the Redeemer.
    Gift { Courage, Precognition, Rally, Blessing, Smite, Healing }
}

/// Identifies a card or, for advantages and events, its deck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CardId {
    /// An item card.
    Item(Item),
    /// A Gift card.
    Gift(Gift),
    /// An advantage or an event. [`Card::get_stable_id`] identifies it within the deck.
    #[serde(rename = "Hand")]
    Deck(Side),
}

impl CardId {
    /// Returns whether this is an advantage or an event.
    pub fn is_deck_card(self) -> bool {
        matches!(self, Self::Deck(_))
    }

    /// Returns whether the card's effects apply to its bearer continuously, with no target or expiry.
    pub fn is_passive(self) -> bool {
        matches!(self, Self::Item(_))
    }

    /// Returns whether the card can have an effect with `change`.
    pub fn accepts_change(self, change: Change) -> bool {
        !self.is_passive() || change.is_modifier() || change == Change::ActionDie
    }
}

/// A card as its owner has entered it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The item, the Gift or the deck.
    #[serde(rename = "name")]
    pub id: CardId,
    /// Empty if it equals `title`, as in format version 1. See [`Self::get_stable_id`].
    #[serde(rename = "id", default, skip_serializing_if = "String::is_empty")]
    pub stable_id: String,
    /// Blank for an item or a Gift.
    pub title: String,
    /// The faces of the action die that activate a Gift. Empty for any other card.
    #[serde(rename = "numbers")]
    pub activation_faces: Vec<u8>,
    /// Empty for a card that affects only the physical table.
    pub effects: Vec<Effect>,
}

impl Card {
    /// The maximum length of `title`, in characters.
    pub const MAX_TITLE_LENGTH: usize = 40;
    /// The maximum length of `stable_id`, in characters: a title and a numeric suffix.
    const MAX_STABLE_ID_LENGTH: usize = Self::MAX_TITLE_LENGTH + 8;
    /// The maximum length of `effects`.
    pub const MAX_EFFECTS: usize = 6;

    /// Creates a card with no title, activation faces or effects.
    pub fn new(id: CardId) -> Self {
        Self {
            id,
            stable_id: String::new(),
            title: String::new(),
            activation_faces: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Returns the id of the card within its deck, which a rename does not change.
    pub fn get_stable_id(&self) -> &str {
        if self.stable_id.is_empty() { &self.title } else { &self.stable_id }
    }

    /// Returns whether the fields are complete and in range for this kind of card.
    pub fn is_valid(&self) -> bool {
        self.title.chars().count() <= Self::MAX_TITLE_LENGTH
            && self.stable_id.chars().count() <= Self::MAX_STABLE_ID_LENGTH
            && (self.id.is_deck_card() || self.stable_id.is_empty())
            && self.id.is_deck_card() != self.title.trim().is_empty()
            && matches!(self.id, CardId::Gift(_)) != self.activation_faces.is_empty()
            && self.activation_faces.len() <= 6
            && self.activation_faces.iter().all(|face| (1..=6).contains(face))
            && self.effects.len() <= Self::MAX_EFFECTS
            && self
                .effects
                .iter()
                .all(|effect| effect.change.is_valid() && self.id.accepts_change(effect.change))
    }
}

/// An advantage or event card in the discard pile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedCard {
    /// The side whose deck holds the card.
    pub side: Side,
    /// The title when it was played.
    pub title: String,
}

/// The cards that one save added to the box profile, so that a different card played after Undo replaces one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewCards {
    /// The id of the save.
    #[serde(rename = "save")]
    pub save_id: String,
    /// Each card with its index among the game's played cards.
    pub entries: Vec<(u8, Card)>,
}

impl NewCards {
    /// The maximum length of `entries`: the number of cards in both decks.
    pub const MAX_ENTRIES: usize = 31;
}
