//! The notable moments of a game, from its events.

use super::{Event, Seat};

/// A loss of sanity that an opponent dealt in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub attacker: Seat,
    pub target: Seat,
    pub sanity_loss: u32,
}

/// What the end screen tells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// Each eliminated seat with the number of the turn of its last elimination, in that order.
    pub eliminations: Vec<(Seat, u32)>,
    /// The first of the attacks that cost the most sanity.
    pub largest_attack: Option<Attack>,
}

impl Story {
    /// Summarizes `events`, which start at the set-up.
    pub fn from_events(events: &[Event]) -> Self {
        let (mut story, mut turn_number, mut attacker) = (Self::default(), 0, 0);
        for event in events {
            match *event {
                Event::TurnStarted { seat } => (turn_number, attacker) = (turn_number + 1, seat),
                Event::PlayerEliminated { seat } => {
                    story.eliminations.retain(|(other, _)| *other != seat);
                    story.eliminations.push((seat, turn_number));
                }
                Event::SanityChanged { seat: target, before, after } if target != attacker => {
                    let sanity_loss = before.saturating_sub(after);
                    if sanity_loss > story.largest_attack.map_or(0, |attack| attack.sanity_loss) {
                        story.largest_attack = Some(Attack { attacker, target, sanity_loss });
                    }
                }
                _ => {}
            }
        }
        story
    }
}
