//! The reminders of the turn screen.

use super::{Game, LossSplit, Seat};

/// Something that the active player should know before ending the turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Reminder {
    /// Dealing the incoming loss now would apply `split` to `seat`, the only neighbour who has any.
    PendingLoss { seat: Seat, split: LossSplit },
    /// This `amount` of conjuring power expires with the turn.
    UnspentPower { amount: u32 },
    /// Gathered loss applies to both neighbours in full.
    BothNeighbours,
    /// The turn ends with discarding and drawing a new hand.
    DrawNewHand,
}

impl Game {
    /// Returns at least one reminder, in descending order of priority.
    pub fn list_reminders(&self) -> Vec<Reminder> {
        let (table, neighbours) = (&self.table, self.table.list_neighbours());
        let targets: Vec<_> = neighbours.iter().filter(|seat| table[**seat].incoming_loss > 0).collect();
        let mut reminders = Vec::from_iter(match targets[..] {
            [] => None,
            [&seat] => Some(Reminder::PendingLoss { seat, split: table[seat].find_best_split() }),
            _ => Some(Reminder::BothNeighbours),
        });
        reminders.extend((table.power > 0).then_some(Reminder::UnspentPower { amount: table.power }));
        if reminders.is_empty() {
            reminders.push(Reminder::DrawNewHand);
        }
        reminders
    }
}
