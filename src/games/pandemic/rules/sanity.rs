//! Rolls of the sanity die, and changes of sanity.

use super::{DieFace, Event, Game, Investigator, LocationQuery, LoggedMove, MAX_SANITY, Task};

/// The number of cultists that Paranoia adds.
pub(super) const PARANOIA_CULTIST_COUNT: usize = 2;

impl Game {
    /// Applies `face` to `roller`, which is `None` for a roll that the players of a summoning-only game ask for.
    pub(super) fn resolve_sanity_roll(
        &mut self,
        roller: Option<Investigator>,
        face: DieFace,
        events: &mut Vec<Event>,
    ) {
        events.push(
            roller.map_or(Event::DieRolled(face), |investigator| Event::SanityRolled { investigator, face }),
        );
        match (face, roller) {
            (DieFace::Blank, _) => {}
            (DieFace::Paranoia, Some(investigator)) if !self.setup.is_summoning_only => {
                let location = self.table.get_player(investigator).location;
                self.push_tasks(&[Task::AddCultist(location); PARANOIA_CULTIST_COUNT]);
            }
            (DieFace::Paranoia, _) => self.tasks.push(Task::Locate(LocationQuery::Paranoia)),
            (_, Some(investigator)) => self.lose_sanity(investigator, face.get_sanity_loss(), events),
            (_, None) => self.log_move(LoggedMove::SanityLoss(None, face.get_sanity_loss())),
        }
    }

    /// Adds a cultist at the insane Hunter's location if `face` would otherwise cost sanity.
    pub(super) fn resolve_hunter_roll(&mut self, face: DieFace, events: &mut Vec<Event>) {
        events.push(Event::HunterRolled(face));
        if face.get_sanity_loss() > 0 {
            self.tasks.push(if self.setup.is_summoning_only {
                Task::Locate(LocationQuery::Hunter)
            } else {
                Task::AddCultist(self.table.get_active_player().location)
            });
        }
    }

    pub(super) fn lose_sanity(
        &mut self,
        investigator: Investigator,
        max_amount: u8,
        events: &mut Vec<Event>,
    ) {
        if self.setup.is_summoning_only {
            events.push(Event::SanityLost { investigator, amount: max_amount });
            return self.log_move(LoggedMove::SanityLoss(Some(investigator), max_amount));
        }
        let player = self.table.get_player_mut(investigator);
        let amount = max_amount.min(player.sanity);
        player.sanity -= amount;
        if amount > 0 {
            events.push(Event::SanityLost { investigator, amount });
            events.extend((!player.is_sane()).then_some(Event::BecameInsane(investigator)));
            // Insanity removes an action only if one remains, so later bonus actions are not reduced.
            self.table.spent_action_count =
                self.table.spent_action_count.min(self.table.count_turn_actions());
        }
    }

    pub(super) fn regain_sanity(
        &mut self,
        investigator: Investigator,
        max_amount: u8,
        events: &mut Vec<Event>,
    ) {
        let player = self.table.get_player_mut(investigator);
        let amount = max_amount.min(MAX_SANITY - player.sanity);
        if amount > 0 {
            events.push(Event::SanityRegained { investigator, amount });
            events.extend((!player.is_sane()).then_some(Event::BecameSane(investigator)));
        }
        player.sanity += amount;
        // Only the insane Occultist moves a second cultist with the same action.
        if self.table.get_active_player().is_sane() {
            self.turn.moved_cultist_location = None;
        }
    }
}
