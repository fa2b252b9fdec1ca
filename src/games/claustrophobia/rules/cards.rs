//! Playing advantage and event cards.

use super::{Card, CardId, EffectSource, EventKind, Game, PlayedCard, Rule, Side};

impl Game {
    /// The maximum length of `played_cards`, far above the size of both decks.
    pub(super) const MAX_PLAYED_CARDS: usize = u8::MAX as usize;

    /// Discards the deck card `card` and pushes its effects.
    pub(super) fn play_card(&mut self, card: &Card) {
        let CardId::Deck(side) = card.id else { return };
        let source = EffectSource::PlayedCard(self.played_cards.len() as u8);
        let played_card = PlayedCard { side, title: card.title.clone() };
        self.played_cards.push(played_card.clone());
        self.emit_event(Rule::Cards, EventKind::CardPlayed(played_card));
        self.push_effects(source, &card.effects);
    }

    /// Returns the card at `index` of `played_cards`, or `None` if it is out of range.
    pub fn get_played_card(&self, index: u8) -> Option<&PlayedCard> {
        self.played_cards.get(usize::from(index))
    }

    /// Returns the side that chooses the targets of an effect from `source`.
    pub(super) fn get_source_side(&self, source: EffectSource) -> Side {
        match source {
            EffectSource::Card(CardId::Deck(side)) => side,
            EffectSource::PlayedCard(index) => {
                self.get_played_card(index).map_or(Side::Humans, |card| card.side)
            }
            EffectSource::Space(_) | EffectSource::Ability => Side::Demons,
            EffectSource::OneOff => self.stage.get_active_side(),
            EffectSource::Card(_) | EffectSource::Blessing | EffectSource::TrappedTunnel => Side::Humans,
        }
    }
}
