//! Changes that copy the physical components: printed values and corrections of the table.

use super::{
    BoxEntry, Event, Game, Location, LoggedMove, Outcome, PlayerDeck, REPORTED_LOSSES, RuleError, Table,
    Task, Turn,
};
use crate::engine::{BoxValue, GameRules};

impl Game {
    /// Returns whether `entry` is valid and belongs to a component that this game uses.
    pub(super) fn is_applicable_entry(&self, entry: &BoxEntry) -> bool {
        entry.is_valid() && self.list_box_entries().iter().any(|current| current.is_same_component(entry))
    }

    /// Stores `entry`, which must satisfy [`Self::is_applicable_entry`].
    pub(super) fn set_box_entry(&mut self, entry: &BoxEntry) {
        match *entry {
            BoxEntry::Clues { count_per_town, .. } => self.set_clue_count(count_per_town),
            BoxEntry::Tsathoggua { discard_count } => self.tsathoggua_discard_count = Some(discard_count),
            BoxEntry::LastSetup(_) => {}
        }
    }

    /// Resizes a non-empty player deck so that the number of drawn cards is unchanged.
    fn set_clue_count(&mut self, count_per_town: u8) {
        let old_size = self.build_initial_player_deck().count_cards();
        self.clue_count_per_town = Some(count_per_town);
        let new_size = self.build_initial_player_deck().count_cards();
        let deck = &self.table.player_deck;
        if deck.count_cards() > 0 && old_size != new_size {
            let card_count = (deck.count_cards() + new_size).saturating_sub(old_size).min(new_size);
            self.table.player_deck =
                resize_deck(self.build_initial_player_deck(), card_count, deck.count_evil_stirs());
        }
    }

    /// Returns a deck of `card_count` cards with `evil_stirs_count` Evil Stirs, or as many as it has cards.
    ///
    /// It keeps what is known of the order, so the current counts give the current deck.
    pub fn rebuild_player_deck(&self, card_count: u8, evil_stirs_count: u8) -> PlayerDeck {
        let (deck, initial_deck) = (&self.table.player_deck, self.build_initial_player_deck());
        let restores_drawn_cards = card_count > deck.count_cards() && deck.is_remainder_of(&initial_deck);
        resize_deck(
            if restores_drawn_cards { initial_deck } else { deck.clone() },
            card_count,
            evil_stirs_count,
        )
    }

    /// Gives the turn in `table`, a corrected copy of this game's table, to the player at `index`. Only the player
    /// who is active in this game keeps the spent and bonus actions.
    pub fn reassign_turn(&self, table: &mut Table, index: u8) {
        table.active_index = index;
        (table.spent_action_count, table.bonus_action_count) = if index == self.table.active_index {
            (self.table.spent_action_count, self.table.bonus_action_count)
        } else {
            (0, 0)
        };
    }

    /// Validates this state with `table` in place of its own.
    pub(super) fn validate_correction(&self, table: &Table) -> Result<(), RuleError> {
        Self { table: table.clone(), ..self.clone() }.validate_state()
    }

    /// Replaces the table, and resumes a finished game if that removes the cause of its outcome.
    pub(super) fn correct_table(&mut self, table: &Table, events: &mut Vec<Event>) {
        if table.active_index != self.table.active_index {
            let Turn { number, revealed_card_count, .. } = self.turn;
            self.turn = Turn { number, revealed_card_count, ..Turn::default() };
        }
        for card in Location::ALL {
            match [&self.table, table].map(|table| table.summoning_deck.discards.contains(&card)) {
                [false, true] => self.log_summoning_move(LoggedMove::TopCard(card)),
                [true, false] => self.log_summoning_move(LoggedMove::ReturnedCard(card)),
                _ => {}
            }
        }
        self.reindex_shoggoth_moves(&table.shoggoths);
        self.table = table.clone();
        events.push(Event::TableCorrected);
        self.outcome = self.outcome.filter(|outcome| self.is_loss_pending(*outcome));
        // A correction lists no moves, so it must not continue an effect.
        if self.outcome.is_none() && !self.needs_player_input() {
            self.tasks.push(Task::ResumeEffect);
        }
    }

    /// Points the pending shoggoth moves at the same shoggoths in `shoggoths`, and drops the moves of absent ones.
    fn reindex_shoggoth_moves(&mut self, shoggoths: &[Location]) {
        let mut new_indices = Vec::new();
        while let Some(&Task::AdvanceShoggoth { index }) = self.tasks.last() {
            self.tasks.pop();
            let location = self.table.get_shoggoth_location(index);
            let mut candidates = (0..).zip(shoggoths).filter(|(_, other)| Some(**other) == location);
            new_indices
                .extend(candidates.find(|(index, _)| !new_indices.contains(index)).map(|(index, _)| index));
        }
        new_indices.sort_unstable();
        self.tasks.extend(new_indices.into_iter().map(|index| Task::AdvanceShoggoth { index }));
    }

    /// Returns whether the players reported `outcome`, or the piece or card that was lacking still is. The task
    /// loop detects every other outcome again from the table.
    fn is_loss_pending(&self, outcome: Outcome) -> bool {
        match (outcome, self.get_current_task()) {
            _ if self.setup.is_summoning_only && REPORTED_LOSSES.contains(&outcome) => true,
            (Outcome::NoCards, _) => self.table.player_deck.is_exhausted(),
            (Outcome::NoShoggoths, _) => self.table.count_shoggoths_in_supply() == 0,
            (Outcome::NoCultists, Task::AddCultist(_) | Task::TakeActions) => self.is_cultist_supply_empty(),
            _ => false,
        }
    }
}

fn resize_deck(mut deck: PlayerDeck, card_count: u8, evil_stirs_count: u8) -> PlayerDeck {
    deck.set_card_count(card_count);
    deck.set_evil_stirs_count(evil_stirs_count);
    deck
}
