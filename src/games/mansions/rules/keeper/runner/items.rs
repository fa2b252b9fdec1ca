//! Resolves QItem sections to items, and moves those to and from the table.

use super::context::Runner;
use crate::games::mansions::rules::{
    Table,
    keeper::{
        format::{ComponentKind, Item, Selector},
        stock::{find_entry, iter_entries},
    },
};

impl Runner<'_> {
    /// Chooses the item of every QItem. One that refers to an unresolved QItem waits for it where it can.
    pub fn resolve_items(&mut self) {
        let quest = self.quest.clone();
        self.keeper.quest.resolved_ids.retain(|name, _| !name.starts_with("QItem"));
        let mut is_forced = false;
        while !self.is_over_budget() {
            let mut has_progress = false;
            self.charge_work(quest.components.len() / 16);
            for component in &quest.components {
                if let ComponentKind::Item(item) = &component.kind
                    && !self.keeper.quest.resolved_ids.contains_key(&component.name)
                    && let Some(id) = self.select_item(&item.selector, is_forced)
                {
                    self.keeper.quest.resolved_ids.insert(component.name.clone(), id);
                    (has_progress, is_forced) = (true, false);
                }
            }
            if !has_progress && std::mem::replace(&mut is_forced, true) {
                break;
            }
        }
    }

    fn select_item(&mut self, selector: &Selector, is_forced: bool) -> Option<String> {
        self.charge_work(8 + selector.names.len() + selector.traits.len() + selector.trait_pool.len());
        (!self.is_over_budget()).then_some(())?;
        let keeper = &mut *self.keeper;
        let resolved_ids = &keeper.quest.resolved_ids;
        let is_unresolved = |name: &String| name.starts_with("QItem") && !resolved_ids.contains_key(name);
        if !selector.is_random() {
            let names = || selector.names.iter().take_while(|name| !is_unresolved(name));
            let is_owned = |name: &&String| {
                resolved_ids.contains_key(*name)
                    || find_entry("Item", name).is_some_and(|entry| entry.is_in_packs(&keeper.pack_ids))
            };
            let name =
                names().find(is_owned).or_else(|| names().find(|name| find_entry("Item", name).is_some()))?;
            return Some(resolved_ids.get(name).unwrap_or(name).clone());
        }
        (is_forced || !selector.names.iter().any(is_unresolved)).then_some(())?;
        let candidates: Vec<_> = iter_entries("Item")
            .filter(|entry| {
                entry.is_in_packs(&keeper.pack_ids) && selector.matches_traits(&|name| entry.has_trait(name))
            })
            .filter(|entry| {
                selector
                    .names
                    .iter()
                    .chain(&keeper.granted_item_ids)
                    .chain(resolved_ids.values())
                    .all(|id| id != entry.id)
            })
            .collect();
        keeper.variables.draw_item(&candidates).map(|entry| entry.id.to_owned())
    }

    /// Gives the item `id` to `seat`, unless the party has it.
    pub fn give_item(&mut self, id: &str, seat: u8) {
        let table = &self.keeper.game.table;
        if self.keeper.granted_item_ids.iter().all(|other| other != id) {
            self.keeper.granted_item_ids.push(id.to_owned());
        }
        if table.possessions.len() < Table::MAX_POSSESSIONS
            && table.validate_in_play(seat).is_ok()
            && find_entry("Item", id).is_some()
            && table.possessions.iter().all(|possession| possession.name != id)
        {
            self.update_table(|game, events| game.table.gain_possession(seat, id, events));
        }
    }

    /// Gives the item of the QItem `name` to `seat`, with its inspect event.
    pub fn grant_item(&mut self, name: &str, item: &Item, seat: u8) {
        let Some(id) = self.keeper.quest.resolved_ids.get(name).cloned() else { return };
        self.give_item(&id, seat);
        if !item.inspect_event.is_empty() {
            self.keeper.quest.inspect_events.insert(id, item.inspect_event.clone());
        }
    }

    /// Removes the item `id` from the party and from the table.
    pub fn revoke_item(&mut self, id: &str) {
        self.keeper.granted_item_ids.retain(|other| other != id);
        self.keeper.quest.inspect_events.remove(id);
        if let Some(index) =
            self.keeper.game.table.possessions.iter().position(|possession| possession.name == id)
        {
            self.update_table(|game, events| game.table.discard_possession(index, events));
        }
    }

    /// Deals the starting QItems round the table.
    pub fn deal_starting_items(&mut self) {
        let quest = self.quest.clone();
        let mut seats = (0..self.keeper.game.table.investigators.len() as u8).cycle();
        for component in &quest.components {
            if let ComponentKind::Item(item) = &component.kind
                && item.is_starting
                && self.is_enabled(component)
            {
                self.grant_item(&component.name, item, seats.next().unwrap_or(0));
            }
        }
    }
}
