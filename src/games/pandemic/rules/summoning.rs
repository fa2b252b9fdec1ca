//! The summoning step, and the effects of summoning cards.

use std::iter::repeat_n;

use super::{CardPurpose, ChanceSource, Event, Game, Location, LoggedMove, RuleError, Task};

/// An upper bound on the cards revealed in one summoning step, including Hastur's and Shub-Niggurath's.
pub(super) const MAX_REVEALED_COUNT: u8 = 12;

const REVEAL_SUMMONING_CARD: Task = Task::RevealCard(CardPurpose::Summoning);

impl Game {
    /// Schedules one card for each point of the current summoning rate, unless the Bizarre Statue is pending.
    pub(super) fn start_summoning(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.table.is_bizarre_statue_pending) {
            return events.push(Event::SummoningSkipped);
        }
        let rate = self.table.get_summoning_rate();
        events.push(Event::SummoningStarted { rate });
        self.turn.revealed_card_count = Some(0);
        self.tasks.extend(repeat_n(REVEAL_SUMMONING_CARD, rate.into()));
    }

    /// Returns the number of unrevealed cards of the summoning step in progress, or else of the next one.
    pub fn count_cards_to_summon(&self) -> usize {
        match self.turn.revealed_card_count {
            Some(_) => self.tasks.iter().filter(|task| **task == REVEAL_SUMMONING_CARD).count(),
            None if self.table.is_bizarre_statue_pending => 0,
            None => self.table.get_summoning_rate().into(),
        }
    }

    /// Returns whether the game is paused directly before at least two summoning cards.
    pub(super) fn can_summon_one_card(&self) -> bool {
        matches!(self.tasks[..], [.., Task::StartSummoning | REVEAL_SUMMONING_CARD, Task::PauseForRelics])
            && self.count_cards_to_summon() > 1
    }

    /// Starts the summoning step if necessary, and inserts a pause after its next card.
    pub(super) fn summon_one_card(&mut self, events: &mut Vec<Event>) {
        if self.tasks.pop_if(|task| *task == Task::StartSummoning).is_some() {
            self.start_summoning(events);
        }
        self.tasks.insert(self.tasks.len().saturating_sub(1), Task::PauseForRelics);
    }

    /// Checks a card of the physical deck. Any is accepted, unless this set-up or summoning step revealed it.
    pub(super) fn validate_reported_card(&self, card: Location) -> Result<(), RuleError> {
        let revealed_count =
            if self.is_setting_up() { u8::MAX } else { self.turn.revealed_card_count.unwrap_or(0) };
        let mut revealed_cards = self.table.summoning_deck.discards.iter().rev().take(revealed_count.into());
        revealed_cards.all(|other| *other != card).ok_or(RuleError::CardAlreadyRevealed)
    }

    /// Logs `logged_move` if the summoning cards are physical.
    pub(super) fn log_summoning_move(&mut self, logged_move: LoggedMove) {
        if self.is_physical(ChanceSource::Summoning) {
            self.log_move(logged_move);
        }
    }

    /// Shuffles all discards except the newest `kept_count` onto the deck.
    pub(super) fn shuffle_summoning_discards(&mut self, kept_count: u8) {
        let card_count = self.table.summoning_deck.shuffle_discards(kept_count.into());
        self.log_summoning_move(LoggedMove::Shuffle(card_count));
    }

    /// Discards the card of `location`, refills an empty deck, and applies or schedules the card's effect.
    pub(super) fn reveal_card(&mut self, purpose: CardPurpose, location: Location, events: &mut Vec<Event>) {
        let (deck, revealed_count) = (&mut self.table.summoning_deck, &mut self.turn.revealed_card_count);
        if !deck.get_candidates(purpose).contains(&location) {
            deck.forget_order(purpose, location);
            events.push(Event::UnexpectedCard(location));
        }
        deck.move_card(location, true);
        *revealed_count = revealed_count.map(|count| MAX_REVEALED_COUNT.min(count + 1));
        let (event, logged_move) = if purpose.is_bottom_card() {
            (Event::BottomCardRevealed(location), LoggedMove::BottomCard(location))
        } else {
            (Event::TopCardRevealed(location), LoggedMove::TopCard(location))
        };
        events.push(event);
        self.log_summoning_move(logged_move);
        if self.table.summoning_deck.layers.is_empty() {
            self.shuffle_summoning_discards(self.turn.revealed_card_count.unwrap_or(0));
            events.push(Event::DeckReshuffled);
        }
        let add_cultist = Task::AddCultist(location);
        match purpose {
            CardPurpose::Setup { cultist_count: 0 } | CardPurpose::Shoggoth => {
                self.add_shoggoth(location, events)
            }
            CardPurpose::Setup { cultist_count } => {
                self.tasks.extend(repeat_n(add_cultist, cultist_count.into()))
            }
            CardPurpose::Summoning if location.has_shoggoth_icon() => {
                self.push_tasks(&[add_cultist, Task::AdvanceAllShoggoths]);
            }
            CardPurpose::Summoning | CardPurpose::Cultist => self.tasks.push(add_cultist),
        }
    }
}
