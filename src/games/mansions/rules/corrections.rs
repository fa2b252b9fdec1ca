//! Corrections to the table and to component values.
//!
//! Validation applies these to a candidate state, so they must not panic on an invalid argument.

use super::{ComponentValue, Event, EventKind, Game, Goal, Table, Task};

impl Game {
    /// Returns whether the table accepts corrections: once no card is blank, until the game ends.
    pub fn can_correct_table(&self) -> bool {
        self.find_seat_with_blank_card().is_none() && !matches!(self.task, Task::GameOver(_))
    }

    /// Replaces the values of each card or species in the game that has the id of `value`.
    pub(super) fn set_component_value(&mut self, value: &ComponentValue) {
        match value {
            ComponentValue::Card(card) => {
                let cards = self.table.investigators.iter_mut().map(|investigator| &mut investigator.card);
                cards
                    .filter(|target| target.get_id() == card.get_id())
                    .for_each(|target| target.clone_from(card));
            }
            ComponentValue::Species(species) => {
                let monsters = self.table.monsters.iter_mut();
                for monster in monsters.filter(|monster| monster.species.get_id() == species.get_id()) {
                    monster.species.clone_from(species);
                }
            }
            ComponentValue::Possession(_) | ComponentValue::EntryLog(_) => {}
        }
    }

    /// Replaces the table with `table`, which must have the same number of investigators.
    pub(super) fn correct_table(&mut self, table: &Table, events: &mut Vec<Event>) {
        // A pending roll keeps its monster. If that was removed, the index is out of range and fails validation.
        if let Task::Roll(roll) = &mut self.task
            && let Goal::PushMonster { index } | Goal::BreakBarricade { index } = &mut roll.test.goal
        {
            let id = self.table.get_monster(*index).map(|monster| monster.id);
            let new_index = table.monsters.iter().position(|monster| Some(monster.id) == id);
            *index = new_index.map_or(u8::MAX, |new_index| new_index as u8);
        }
        self.table.clone_from(table);
        self.table.clear_stale_fire_flags();
        for possession in &mut self.table.possessions {
            possession
                .holder
                .take_if(|seat| table.get_investigator(*seat).is_some_and(|holder| !holder.is_in_play()));
        }
        events.push(Event::without_subject(EventKind::Corrected, []));
        if matches!(self.task, Task::GainCondition { seat, harm } if !table[seat].is_at_limit(harm)) {
            self.task = Task::Idle;
        }
        self.resolve_eliminations(events);
    }
}
