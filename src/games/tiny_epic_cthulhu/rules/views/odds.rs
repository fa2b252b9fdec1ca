//! Probabilities for a spin, a move, a banish and a seal.

use crate::{
    engine::{
        named_enum,
        probability::{Probabilities, ProbabilityQuery},
    },
    games::tiny_epic_cthulhu::rules::{
        Action, Event, EventKind, Game, Location, Outcome, PageSlot, Piece, PlayerAction, Seat, Task, Track,
        wheel_phase,
    },
};

named_enum! {
    /// A class of event, and an index into the odds of a spin or a move. Only an energy curse raises strength.
    Danger { AnyCurse, Madness, Shamblers, Energy, Temperament, Chaos, Loss }
}

impl Danger {
    /// Returns, for each of [`Self::ALL`], whether `event` belongs to it.
    pub fn classify_event(event: &Event) -> [bool; 7] {
        let danger = match event.kind {
            EventKind::Cursed(Track::Madness { .. }) => Self::Madness,
            EventKind::Cursed(Track::Shamblers(_)) => Self::Shamblers,
            EventKind::Cursed(Track::Energy) => Self::Energy,
            EventKind::Cursed(Track::Temperament { .. }) => Self::Temperament,
            EventKind::Cursed(Track::Chaos(_)) => Self::Chaos,
            EventKind::Ended(outcome) if outcome != Outcome::Won => Self::Loss,
            _ => return [false; 7],
        };
        Self::ALL.map(|class| class == danger || (class == Self::AnyCurse && danger != Self::Loss))
    }
}

impl Game {
    /// Returns the first character whose delirium track has not been entered, which leaves most odds unknown.
    pub fn find_seat_without_delirium_track(&self) -> Option<Seat> {
        self.setup.iter_seats().find(|seat| self.find_delirium_track(*seat).is_none())
    }

    /// Returns the odds of each [`Danger`] in steps A to D of the next spin.
    ///
    /// Returns `None` while a task is in progress or the wheel or a delirium track is missing.
    pub fn compute_spin_odds(&self) -> Option<Probabilities<7>> {
        if !matches!(self.get_current_task(), Task::Act | Task::BetweenTurns { .. })
            || self.is_suspended()
            || self.components.find_missing_for_spin().is_some()
            || self.find_seat_without_delirium_track().is_some()
        {
            return None;
        }
        let mut game = self.clone();
        wheel_phase::start_turn(&mut game, self.get_next_round_index());
        game.events.clear();
        // The query ends after the spin, so an assistant's steps are removed.
        game.tasks = vec![Task::BetweenTurns { round_index: 0 }, Task::Spin];
        ProbabilityQuery {
            classify_event: &Danger::classify_event,
            is_finished: &|game: &Self| game.tasks.len() == 1,
        }
        .compute_probabilities(&game, None)
    }

    /// Returns the odds of each [`Danger`] in the draws at the end of the move `action`, or `None` if it is
    /// illegal or a delirium track is missing.
    pub fn compute_move_odds(&self, action: PlayerAction) -> Option<Probabilities<7>> {
        self.find_seat_without_delirium_track().is_none().then_some(())?;
        let mut game = self.clone();
        // Pages do not affect the draws, and revealing one would end the query early.
        for town in &mut game.table.towns {
            town.page = PageSlot::Empty;
        }
        ProbabilityQuery { classify_event: &Danger::classify_event, is_finished: &is_action_complete }
            .compute_probabilities(&game, Some(&Action::Act(action)))
    }

    /// Returns the probability that the banish or seal `action` succeeds, with the suggested rerolls.
    ///
    /// A banish succeeds only with its own colour. Returns `None` if `action` is illegal or the die or the
    /// delirium track is missing.
    pub fn compute_success_odds(&self, action: PlayerAction) -> Option<Probabilities<1>> {
        self.components.find_die()?;
        self.find_delirium_track(self.get_active_seat())?;
        let is_success = |event: &Event| match (action, event.kind) {
            (PlayerAction::Banish(colour), EventKind::Moved { piece, .. }) => {
                [piece == Piece::Shambler(colour)]
            }
            (PlayerAction::Seal { .. }, EventKind::Moved { to, .. }) => {
                [matches!(to, Location::Portal { .. })]
            }
            _ => [false],
        };
        let mut game = self.clone();
        if let PlayerAction::Banish(colour) = action {
            let town = &mut game.table[self.get_active_town()];
            if !town.has_shambler(colour) {
                return None;
            }
            // With every shambler in `colour`, no suggestion falls back to another colour.
            town.shamblers = town.shamblers.map(|shambler| shambler.and(Some(colour)));
        }
        ProbabilityQuery { classify_event: &is_success, is_finished: &is_action_complete }
            .compute_probabilities(&game, Some(&Action::Act(action)))
    }
}

fn is_action_complete(game: &Game) -> bool {
    game.get_current_task() == Task::Act
}
