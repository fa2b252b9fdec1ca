//! The practice game. Its hands are invented, and copy no real card.

use super::{Action, Event, Game, Location, LocationKind, Player, RuleError, Stage};

/// The total effect of the cards played in one practice turn.
struct PracticeHand {
    loss: u8,
    power: u8,
    sanity_gain: i32,
    location: Option<Location>,
}

/// Saves store an index into this array.
const HANDS: [PracticeHand; 10] = {
    use LocationKind::{Nexus, Plain, Sanctum};
    [
        PracticeHand { loss: 3, power: 5, sanity_gain: 0, location: Some(Location::new(Sanctum, 4)) },
        PracticeHand { loss: 4, power: 4, sanity_gain: 0, location: Some(Location::new(Nexus, 3)) },
        PracticeHand { loss: 5, power: 3, sanity_gain: 0, location: Some(Location::new(Plain, 5)) },
        PracticeHand { loss: 6, power: 2, sanity_gain: 0, location: Some(Location::new(Sanctum, 5)) },
        PracticeHand { loss: 5, power: 4, sanity_gain: 3, location: None },
        PracticeHand { loss: 7, power: 3, sanity_gain: 0, location: None },
        PracticeHand { loss: 8, power: 2, sanity_gain: 2, location: None },
        PracticeHand { loss: 9, power: 4, sanity_gain: 0, location: None },
        PracticeHand { loss: 11, power: 1, sanity_gain: 0, location: None },
        PracticeHand { loss: 14, power: 2, sanity_gain: 0, location: None },
    ]
};
/// A hand adds no Location beyond this number. With more, a player could stay shielded indefinitely.
const MAX_PRACTICE_LOCATIONS: usize = 3;

/// Returns an action for each hand, with equal weights.
pub(super) fn list_hand_outcomes() -> Vec<(Action, u32)> {
    (0..HANDS.len() as u8).map(|index| (Action::PlayPracticeHand { index }, 1)).collect()
}

pub(super) fn validate_hand_index(index: u8) -> Result<(), RuleError> {
    (usize::from(index) < HANDS.len()).ok_or(RuleError::InvalidValue)
}

impl Game {
    /// Creates a practice game between two unnamed players.
    pub fn new_practice() -> Self {
        Self { is_practice: true, ..Self::new(vec![Player::new("", 0); 2], false) }
    }

    pub(super) fn play_practice_hand(&mut self, index: u8, events: &mut Vec<Event>) {
        let (hand, seat, table) = (&HANDS[usize::from(index)], self.table.active_seat, &mut self.table);
        events.push(Event::PracticeHandPlayed);
        table.gather_loss(hand.loss, events);
        table.gain_power(hand.power, events);
        table.change_sanity(seat, hand.sanity_gain, events);
        if let Some(location) = hand.location
            && table[seat].locations.len() < MAX_PRACTICE_LOCATIONS
        {
            table.add_location(seat, location, events);
        }
        self.stage = Stage::Playing;
    }
}
