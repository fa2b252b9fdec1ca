//! Changes to cards, Clues and flags that trigger no further effect.

use super::{Event, EventKind, Harm, Possession, StatusFlag, Table};

impl Table {
    /// Flips one card of `harm`. `is_face_up` is its side afterwards.
    pub(super) fn flip_card(&mut self, seat: u8, harm: Harm, is_face_up: bool, events: &mut Vec<Event>) {
        let track = self[seat].get_track_mut(harm);
        *track.get_side_mut(!is_face_up) -= 1;
        *track.get_side_mut(is_face_up) += 1;
        events.push(self[seat].create_event(EventKind::Flipped, [1, harm as u8, is_face_up.into()]));
    }

    pub(super) fn heal_card(&mut self, seat: u8, harm: Harm, is_face_up: bool, events: &mut Vec<Event>) {
        *self[seat].get_track_mut(harm).get_side_mut(is_face_up) -= 1;
        events.push(self[seat].create_event(EventKind::Healed, [1, harm as u8, is_face_up.into()]));
    }

    pub(super) fn adjust_clues(&mut self, seat: u8, delta: i8, events: &mut Vec<Event>) {
        let clue_count = self[seat].clue_count.saturating_add_signed(delta);
        self[seat].clue_count = clue_count;
        events.push(self[seat].create_event(EventKind::CluesChanged, [clue_count]));
    }

    /// Emits no event if `clue_count` is 0.
    pub(super) fn spend_clues(&mut self, seat: u8, clue_count: u8, events: &mut Vec<Event>) {
        if clue_count > 0 {
            self[seat].clue_count -= clue_count;
            events.push(self[seat].create_event(EventKind::SpentClues, [clue_count]));
        }
    }

    pub(super) fn toggle_flag(&mut self, seat: u8, flag: StatusFlag, events: &mut Vec<Event>) {
        let is_set = !self[seat].has_flag(flag);
        self[seat].set_flag(flag, is_set);
        let kind = match flag {
            StatusFlag::InDarkness => EventKind::DarknessChanged,
            StatusFlag::InFire => EventKind::InFireChanged,
            _ => EventKind::ConditionChanged,
        };
        events.push(self[seat].create_event(kind, [is_set.into()]));
    }

    pub(super) fn gain_possession(&mut self, seat: u8, name: &str, events: &mut Vec<Event>) {
        let possession = Possession { name: name.to_owned(), holder: Some(seat), location: String::new() };
        self.possessions.push(possession);
        events.push(Event::new(EventKind::Gained, name, []));
    }

    pub(super) fn transfer_possession(&mut self, index: usize, holder: Option<u8>, events: &mut Vec<Event>) {
        let possession = &mut self.possessions[index];
        possession.holder = holder;
        possession.location.clear();
        events.push(Event::new(EventKind::Transferred, &possession.name, [holder.is_some().into()]));
    }

    pub(super) fn discard_possession(&mut self, index: usize, events: &mut Vec<Event>) {
        events.push(Event::new(EventKind::Discarded, &self.possessions.remove(index).name, []));
    }
}
