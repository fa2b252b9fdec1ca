//! Suffering Damage and Horror: Wounded, Insane and elimination.

use super::{Event, EventKind, Game, Harm, Investigator, Outcome, Task, Track};

impl Game {
    /// Adds all `count` cards of one effect, and only then checks the limit.
    pub(super) fn suffer_harm(
        &mut self,
        seat: u8,
        harm: Harm,
        is_face_up: bool,
        count: u8,
        events: &mut Vec<Event>,
    ) {
        let investigator = &mut self.table[seat];
        *investigator.get_track_mut(harm).get_side_mut(is_face_up) += count;
        events.push(investigator.create_event(EventKind::Suffered, [count, harm as u8, is_face_up.into()]));
        if !investigator.is_at_limit(harm) {
            return;
        }
        match investigator.get_track(harm) {
            Track { has_condition: true, .. } => self.eliminate_investigator(seat, events),
            Track { face_up: 0, .. } => self.gain_condition(seat, harm, 0, events),
            // Most face-up cards flip themselves when resolved, and only the player sees which did.
            _ => self.task = Task::GainCondition { seat, harm },
        }
    }

    /// Makes `seat` Wounded or Insane, and discards every card of `harm` except `face_up_count`.
    pub(super) fn gain_condition(
        &mut self,
        seat: u8,
        harm: Harm,
        face_up_count: u8,
        events: &mut Vec<Event>,
    ) {
        let investigator = &mut self.table[seat];
        let (card_count, limit) = (investigator.get_track(harm).count_all(), investigator.get_limit(harm));
        let kind = if harm == Harm::Damage { EventKind::Wounded } else { EventKind::Insane };
        events.push(investigator.create_event(kind, [card_count - face_up_count, card_count, limit]));
        *investigator.get_track_mut(harm) =
            Track { face_up: face_up_count, face_down: 0, has_condition: true };
        self.task = Task::Idle;
        if face_up_count >= limit {
            self.eliminate_investigator(seat, events);
        }
    }

    fn eliminate_investigator(&mut self, seat: u8, events: &mut Vec<Event>) {
        self.table.set_eliminated(seat, true);
        for possession in &mut self.table.possessions {
            possession.holder.take_if(|holder| *holder == seat);
        }
        events.push(self.table[seat].create_event(EventKind::Eliminated, []));
        self.resolve_eliminations(events);
    }

    /// Ends the game if no investigator is in play. Otherwise ensures that the selected one is.
    pub(super) fn resolve_eliminations(&mut self, events: &mut Vec<Event>) {
        match self.table.find_seat(Investigator::is_in_play) {
            None => self.end_game(Outcome::AllEliminated, events),
            Some(seat) if !self.get_selected_investigator().is_in_play() => {
                self.selected_seat = self.find_next_seat().unwrap_or(seat);
            }
            Some(_) => {}
        }
    }
}
