//! The end of the game, and its tie-breaks.

use super::{Event, Game, Outcome, Stage};

impl Game {
    pub(super) fn end_game(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.stage = Stage::Over(outcome);
        events.push(Event::GameEnded(outcome));
    }

    /// Ends the game if one player has the most sanity, or else prompts for the tied players' card counts.
    pub(super) fn resolve_empty_deck(&mut self, events: &mut Vec<Event>) {
        self.newly_eliminated.clear();
        match self.table.list_leaders()[..] {
            [winner] => self.end_game(Outcome::MostSanity { winner }, events),
            _ => self.stage = Stage::CountingCards,
        }
    }

    /// Ends the game. `card_counts` has one count for each player with the most sanity, in seat order.
    pub(super) fn break_tie(&mut self, card_counts: &[u8], events: &mut Vec<Event>) {
        let max_count = card_counts.iter().max();
        let leaders = self.table.list_leaders().into_iter().zip(card_counts);
        let mut card_leaders = leaders.filter(|(_, count)| Some(*count) == max_count);
        let outcome = match (card_leaders.next(), card_leaders.next()) {
            (Some((winner, _)), None) => Outcome::MostCards { winner },
            _ => Outcome::AllMad,
        };
        self.end_game(outcome, events);
    }
}
