//! Spawns and removes monsters, and keeps the scenario's records in step with the table.

use super::context::Runner;
use crate::games::mansions::rules::{
    Monster, Phase,
    keeper::{
        dialog::Dialog,
        format::{Component, ErrorKind, Selector, Spawn},
        monster_type::MonsterType,
        state::TrackedMonster,
        stock::iter_entries,
    },
};

/// Returns the catalog id of a species that the players added, such as `deep-one`, or an empty string.
fn find_type_id(species_name: &str) -> String {
    let suffix = species_name.replace(['-', ' '], "").to_lowercase();
    let ids = || iter_entries("Monster").map(|entry| entry.id);
    let find_exact = ids().find(|id| id["Monster".len()..].to_lowercase() == suffix);
    find_exact
        .or_else(|| ids().find(|id| id.to_lowercase().ends_with(&suffix)))
        .unwrap_or_default()
        .to_owned()
}

impl Runner<'_> {
    /// Prefers the group's own boxes. Beyond those it takes any, since older scenarios assume the conversion kit.
    fn select_monster_type(&mut self, selector: &Selector) -> Option<String> {
        self.charge_work(8 + selector.names.len() + self.quest.components.len() / 16);
        let (quest, keeper) = (&*self.quest, &mut *self.keeper);
        let resolve_name = |name: &'_ String| keeper.quest.resolved_ids.get(name).unwrap_or(name).clone();
        let names: Vec<_> = selector.names.iter().map(resolve_name).collect();
        let find_type = |id: &str| {
            MonsterType::find(quest, id).or_else(|| MonsterType::find(quest, &format!("Monster{id}")))
        };
        let mut candidates: Vec<_> = if selector.is_random() {
            let custom_ids = quest.components.iter().map(|component| component.name.as_str());
            (iter_entries("Monster").map(|entry| entry.id).chain(custom_ids))
                .filter_map(|id| MonsterType::find(quest, id))
                .filter(|candidate| selector.matches_traits(&|name| candidate.has_trait(name)))
                .filter(|candidate| names.iter().all(|name| name != candidate.id))
                .collect()
        } else {
            names.iter().filter_map(|name| find_type(name)).collect()
        };
        let is_owned = |candidate: &MonsterType| {
            candidate.custom.is_some()
                || candidate.stock.is_some_and(|entry| entry.is_in_packs(&keeper.pack_ids))
        };
        if candidates.iter().any(is_owned) {
            candidates.retain(is_owned);
        }
        let selected =
            if selector.is_random() { keeper.variables.draw_item(&candidates) } else { candidates.first() };
        selected.map(|candidate| candidate.id.to_owned())
    }

    /// Adds the monster of the Spawn `component`, unless the table has as many as it can hold.
    pub fn spawn_monster(&mut self, component: &Component, spawn: &Spawn) {
        let (quest, name) = (self.quest.clone(), &component.name);
        let type_id = self
            .keeper
            .quest
            .resolved_ids
            .get(name)
            .cloned()
            .or_else(|| self.select_monster_type(&spawn.selector));
        let Some(monster_type) = type_id.and_then(|id| MonsterType::find(&quest, &id)) else {
            let selector = &spawn.selector;
            let (key, value) = if selector.is_random() {
                ("traits", &selector.traits)
            } else {
                ("monster", &selector.names)
            };
            return self.report_error(component.create_error(
                ErrorKind::UnknownMonster,
                key,
                &value.join(" "),
            ));
        };
        self.keeper.quest.resolved_ids.insert(name.clone(), monster_type.id.to_owned());
        let table = &self.keeper.game.table;
        if table.monsters.len().max(self.keeper.quest.monsters.len()) >= Monster::MAX_COUNT.into() {
            return;
        }
        let species = monster_type.build_species(table.investigators.len(), spawn.extra_health);
        self.update_table(|game, events| game.table.spawn_monster(&species, events));
        let id = self.keeper.game.table.monsters.last().map_or(0, |monster| monster.id);
        let (type_id, spawn_name) = (monster_type.id.to_owned(), name.clone());
        self.keeper.quest.monsters.retain(|monster| monster.id != id);
        self.keeper.quest.monsters.push(TrackedMonster {
            id,
            type_id,
            spawn_name,
            is_activated: spawn.is_activated,
        });
        self.update_table_variables();
    }

    /// Removes every monster of the type `type_id`, or all with `None`. No trigger fires.
    pub fn remove_monsters(&mut self, type_id: Option<&str>) {
        let is_removed =
            |monster: &mut TrackedMonster| type_id.is_none_or(|type_id| monster.type_id == type_id);
        for removed in self.keeper.quest.monsters.extract_if(.., is_removed) {
            self.keeper.game.table.monsters.retain(|monster| monster.id != removed.id);
            self.keeper.quest.active_monster_id.take_if(|id| *id == removed.id);
        }
        self.update_table_variables();
    }

    /// Copies the table's values into the built-in variables.
    pub fn update_table_variables(&mut self) {
        let (table, variables) = (&self.keeper.game.table, &mut self.keeper.variables);
        variables.set("#monsters", table.monsters.len() as f32);
        variables.set("#round", table.round.into());
        variables.set("#eliminated", u8::from(table.get_last_round().is_some()).into());
        if variables.is_set("$fire") != table.has_fire() {
            variables.set("$fire", u8::from(table.has_fire()).into());
        }
    }

    /// Returns whether a tracked monster has left the table.
    pub fn has_untracked_changes(&self) -> bool {
        self.keeper.quest.monsters.iter().any(|monster| self.keeper.find_monster(monster.id).is_none())
    }

    /// Tracks the monsters that the players have added, and fires the triggers of those that have left the table.
    pub fn reconcile_table(&mut self) {
        let keeper = &mut *self.keeper;
        let (monsters, tracked) = (&keeper.game.table.monsters, &mut keeper.quest.monsters);
        let defeated: Vec<_> =
            tracked.extract_if(.., |record| monsters.iter().all(|monster| monster.id != record.id)).collect();
        for monster in monsters {
            if tracked.iter().all(|record| record.id != monster.id) {
                let (type_id, is_activated) =
                    (find_type_id(&monster.species.name), keeper.game.table.phase == Phase::Horror);
                tracked.push(TrackedMonster {
                    id: monster.id,
                    type_id,
                    spawn_name: String::new(),
                    is_activated,
                });
            }
        }
        self.update_table_variables();
        for monster in defeated {
            if self.keeper.quest.active_monster_id.take_if(|id| *id == monster.id).is_some()
                && !matches!(self.keeper.dialog, Some(Dialog::Outcome | Dialog::Puzzle { .. }))
            {
                self.close_dialog();
            }
            for name in [monster.type_id, monster.spawn_name].iter().filter(|name| !name.is_empty()) {
                self.run_triggered(&format!("Defeated{name}"));
            }
        }
    }
}
