//! The changes that playing a card makes to the box profile.

use super::{Card, ComponentValue, Game, NewCards};
use crate::engine::{BoxEdit, BoxProfile, BoxValue};

impl Game {
    /// Returns the edits that store `card`, when it is played in this state of the save `save_id`.
    ///
    /// It replaces the card that the same save added at the same index of `played_cards`, which Undo has taken
    /// back. A card stays if it was known before, has been played a second time, or has been edited since.
    pub(super) fn list_card_edits(
        &self,
        card: &Card,
        profile: &BoxProfile<ComponentValue>,
        save_id: &str,
    ) -> Vec<BoxEdit<ComponentValue>> {
        let mut entries = match profile.get(&ComponentValue::NewCards(NewCards::default())) {
            Some(ComponentValue::NewCards(cards)) if cards.save_id == save_id => cards.entries.clone(),
            _ => Vec::new(),
        };
        let (value, play_index) = (ComponentValue::Card(card.clone()), self.played_cards.len() as u8);
        let (mut edits, mut is_new) = (Vec::new(), profile.get(&value).is_none());
        entries.retain(|(index, entered_card)| {
            let entered_value = ComponentValue::Card(entered_card.clone());
            let (is_same_card, is_undone) = (entered_value.is_same_component(&value), *index == play_index);
            if is_undone && profile.get(&entered_value) == Some(&entered_value) {
                is_new |= is_same_card;
                edits.extend((!is_same_card).then_some(BoxEdit::Remove(entered_value)));
            }
            !is_undone && !is_same_card
        });
        entries.extend(is_new.then(|| (play_index, card.clone())));
        entries.drain(..entries.len().saturating_sub(NewCards::MAX_ENTRIES));
        let record = ComponentValue::NewCards(NewCards { save_id: save_id.to_owned(), entries });
        edits.extend([value, record].map(BoxEdit::Insert));
        edits
    }
}
