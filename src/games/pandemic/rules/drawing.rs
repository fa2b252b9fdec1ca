//! The draw of two player cards, which ends a turn's actions.

use super::{Action, Event, Game, LoggedMove, Outcome, RuleError, Task, player_deck::DRAW_COUNT};

impl Game {
    /// Returns the actions that end [`Task::TakeActions`] if the physical deck matches the state.
    pub(super) fn list_draw_actions(&self) -> Vec<Action> {
        let deck = &self.table.player_deck;
        let evil_stirs_counts: Vec<_> = if self.setup.is_summoning_only {
            (0..=DRAW_COUNT).collect()
        } else if self.setup.is_practice || deck.is_exhausted() {
            return vec![Action::Continue];
        } else {
            deck.compute_evil_stirs_weights(DRAW_COUNT).into_iter().map(|(count, _)| count).collect()
        };
        let pause = evil_stirs_counts.contains(&0).then_some(Action::DrawAndPause);
        evil_stirs_counts
            .into_iter()
            .map(|evil_stirs_count| Action::DrawCards { evil_stirs_count })
            .chain(pause)
            .collect()
    }

    /// Returns whether the players are about to report a draw from the physical deck.
    fn can_report_draw(&self) -> bool {
        self.outcome.is_none() && self.is_taking_actions() && self.list_draw_actions() != [Action::Continue]
    }

    /// Returns every draw except the suggested one, the expected ones first, or none if no draw is due.
    pub fn list_alternative_draws(&self) -> Vec<Action> {
        if !self.can_report_draw() {
            return Vec::new();
        }
        let expected_draws = self.list_draw_actions();
        let mut draws: Vec<_> =
            (0..=DRAW_COUNT).map(|evil_stirs_count| Action::DrawCards { evil_stirs_count }).collect();
        draws.sort_by_key(|draw| !expected_draws.contains(draw));
        draws.split_off(1)
    }

    /// Checks a reported draw. It may contradict the piles of the deck, but not its number of Evil Stirs.
    pub(super) fn validate_draw(&self, evil_stirs_count: u8) -> Result<(), RuleError> {
        (self.can_report_draw() && evil_stirs_count <= DRAW_COUNT).ok_or(RuleError::UnexpectedAction)?;
        (self.setup.is_summoning_only || evil_stirs_count <= self.table.player_deck.count_evil_stirs())
            .ok_or(RuleError::TooFewEvilStirs)
    }

    /// Returns whether the current task allows [`Action::DrawAndPause`].
    pub fn can_draw_and_pause(&self) -> bool {
        self.can_report_draw()
    }

    /// Draws two cards and schedules the rest of the turn, with a pause for relics after each Evil Stirs.
    /// If `should_pause`, there is also a pause directly after the draw.
    pub(super) fn draw_cards(&mut self, evil_stirs_count: u8, should_pause: bool, events: &mut Vec<Event>) {
        let deck = &mut self.table.player_deck;
        if !self.setup.is_summoning_only {
            if deck.is_exhausted() {
                return self.end_game(Outcome::NoCards, events);
            }
            let weights = deck.compute_evil_stirs_weights(DRAW_COUNT);
            let is_expected = weights.iter().any(|(count, _)| *count == evil_stirs_count);
            let remaining_evil_stirs_count = deck.count_evil_stirs().saturating_sub(evil_stirs_count);
            deck.remove_cards(DRAW_COUNT, evil_stirs_count);
            deck.set_evil_stirs_count(remaining_evil_stirs_count);
            events.push(Event::CardsDrawn { remaining_count: deck.count_cards() });
            events.extend((!is_expected).then_some(Event::UnexpectedDraw));
        }
        if !self.setup.is_practice {
            self.log_move(LoggedMove::Draw(self.table.get_active_player().investigator, evil_stirs_count));
        }
        self.push_tasks(&[Task::StartSummoning, Task::StartNextTurn]);
        for _ in 0..evil_stirs_count {
            self.push_tasks(&[Task::ResolveEvilStirs, Task::PauseForRelics]);
        }
        self.tasks.extend(should_pause.then_some(Task::PauseForRelics));
    }
}
