//! Suspending a game: recording the location of each figure and dropped possession.

use super::{Event, EventKind, Game, Monster, Table, Task};

/// A figure or a dropped possession.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackingItem<'a> {
    Investigator { name: &'a str },
    Monster(&'a Monster),
    Possession { name: &'a str },
}

impl Table {
    /// Returns the investigators in play, then the monsters, then the dropped possessions. Each comes with its
    /// recorded location, which may be empty.
    pub fn list_packing_items(&self) -> Vec<(PackingItem<'_>, &str)> {
        let mut items = Vec::new();
        for investigator in self.investigators.iter().filter(|investigator| investigator.is_in_play()) {
            items
                .push((PackingItem::Investigator { name: &investigator.card.name }, &*investigator.location));
        }
        for monster in &self.monsters {
            items.push((PackingItem::Monster(monster), &monster.location));
        }
        for (_, possession) in self.iter_possessions(None) {
            items.push((PackingItem::Possession { name: &possession.name }, &possession.location));
        }
        items
    }

    /// Returns whether the recorded location of `item` dates from an earlier round, so that a figure has
    /// probably left it. A dropped possession does not move.
    pub fn is_location_stale(&self, item: PackingItem<'_>) -> bool {
        !matches!(item, PackingItem::Possession { .. })
            && self.packed_round.is_some_and(|round| round != self.round)
    }

    /// Returns the locations in the order of [`Self::list_packing_items`].
    fn iter_locations_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let investigators = self.investigators.iter_mut().filter(|investigator| investigator.is_in_play());
        let possessions = self.possessions.iter_mut().filter(|possession| possession.holder.is_none());
        investigators
            .map(|investigator| &mut investigator.location)
            .chain(self.monsters.iter_mut().map(|monster| &mut monster.location))
            .chain(possessions.map(|possession| &mut possession.location))
    }
}

impl Game {
    pub(super) fn pack_table(&mut self, locations: &[String], notes: &str, events: &mut Vec<Event>) {
        for (target, location) in self.table.iter_locations_mut().zip(locations) {
            target.clone_from(location);
        }
        notes.clone_into(&mut self.table.notes);
        self.table.packed_round = Some(self.table.round);
        self.task = Task::Packed;
        events.push(Event::without_subject(EventKind::Packed, []));
    }
}
