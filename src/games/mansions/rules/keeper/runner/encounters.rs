//! Draws and resolves mythos events, activations, attacks, evade checks and horror checks.

use super::{context::Runner, effects::AttackValues};
use crate::games::mansions::rules::{
    Table,
    keeper::{
        action::Weapon,
        choices::PRACTICE_WEAPON_DAMAGE,
        dialog::{Dialog, EncounterDialog, TestResult},
        event::KeeperEvent,
        format::{ComponentKind, CustomMonster, Quest, expression::Scope},
        monster_type::MonsterType,
        queries::RULES_LANGUAGE,
        stock::{Encounter, EncounterKind, Measure, Target, find_encounter, iter_entries, list_encounters},
    },
};

/// The number of recent encounters that a draw avoids, if it can.
const MAX_RECENT_COUNT: usize = 64;

fn get_measure(table: &Table, seat: u8, measure: Measure) -> i32 {
    match measure {
        Measure::Skill(skill) => table[seat].get_skill(skill).into(),
        Measure::Harm(harm) => table[seat].get_track(harm).count_all().into(),
        Measure::Clues => table[seat].clue_count.into(),
        Measure::Possessions => table.iter_possessions(Some(seat)).count() as i32,
    }
}

impl Runner<'_> {
    /// Draws an encounter of `kind` whose every tag applies: a fresh one, or else the least recent.
    fn draw_encounter(&mut self, kind: EncounterKind, tags: &[&str]) -> Option<&'static Encounter> {
        let (variables, recent_ids) = (&mut self.keeper.variables, &mut self.keeper.recent_encounter_ids);
        let applies = |tag: &&str| match kind {
            EncounterKind::Mythos => variables.is_set(&format!("$mythos{tag}")),
            _ => tags.contains(tag),
        };
        let candidates = list_encounters()
            .iter()
            .filter(|encounter| encounter.kind == kind && encounter.tags.iter().all(applies));
        let (mut used, fresh): (Vec<_>, Vec<_>) =
            candidates.partition(|encounter| recent_ids.iter().any(|id| id == encounter.id));
        used.sort_by_key(|encounter| recent_ids.iter().position(|id| id == encounter.id));
        let encounter =
            *variables.draw_item(if fresh.is_empty() { &used[..used.len().div_ceil(2)] } else { &fresh })?;
        recent_ids.retain(|id| id != encounter.id);
        recent_ids.drain(..recent_ids.len().saturating_sub(MAX_RECENT_COUNT - 1));
        recent_ids.push(encounter.id.to_owned());
        Some(encounter)
    }

    fn find_active_type<'q>(&self, quest: &'q Quest) -> Option<MonsterType<'q>> {
        MonsterType::find(
            quest,
            &self.keeper.find_tracked_monster(self.keeper.quest.active_monster_id?)?.type_id,
        )
    }

    fn find_active_custom<'q>(&self, quest: &'q Quest) -> Option<&'q CustomMonster> {
        self.find_active_type(quest)?.custom
    }

    /// Draws an encounter for the active monster's own type or its trait, with `extra_tag`.
    fn draw_monster_encounter(&mut self, kind: EncounterKind, extra_tag: &str) -> Option<&'static Encounter> {
        let quest = self.quest.clone();
        let monster_type = self.find_active_type(&quest);
        let stock_id = monster_type.and_then(|monster_type| monster_type.stock).map_or("", |entry| entry.id);
        self.draw_encounter(kind, &[stock_id, MonsterType::get_body_trait(monster_type), extra_tag])
    }

    /// Returns the seats that `target` selects, in order. A tie is broken at random.
    fn select_seats(&mut self, target: Target) -> Vec<u8> {
        let table = &self.keeper.game.table;
        let mut seats: Vec<_> = table.iter_other_seats(None).map(|(seat, _)| seat).collect();
        let get_score = |seat: u8| match target {
            Target::Highest(measure) => get_measure(table, seat, measure),
            Target::Lowest(measure) => -get_measure(table, seat, measure),
            _ => 0,
        };
        let best_score = seats.iter().copied().map(get_score).max();
        seats.retain(|seat| Some(get_score(*seat)) == best_score);
        match target {
            Target::Chosen | Target::Nobody => Vec::new(),
            Target::All => seats,
            _ => Vec::from_iter(self.keeper.variables.draw_item(&seats).copied()),
        }
    }

    /// Opens `encounter` for the first of `seats`, or for the selected investigator if there are none.
    pub fn open_encounter(&mut self, encounter: &Encounter, mut seats: Vec<u8>, weapon: Option<Weapon>) {
        let keeper = &mut *self.keeper;
        if !seats.is_empty() {
            keeper.game.selected_seat = seats.remove(0);
        }
        let known_damage =
            weapon.as_ref().and_then(|weapon| keeper.weapon_damages.get(&weapon.item_id).copied());
        let weapon_damage = known_damage.or(keeper.is_practice.then_some(PRACTICE_WEAPON_DAMAGE));
        let id = encounter.id.to_owned();
        self.open_dialog(Dialog::Encounter(EncounterDialog {
            id,
            waiting_seats: seats,
            weapon,
            weapon_damage,
            is_resolved: false,
        }));
        if encounter.test.is_none() && encounter.get_location().is_none() {
            self.resolve_encounter(None);
        }
    }

    fn record_draw(&mut self, encounter: &Encounter) {
        let monster = self.keeper.find_active_monster().map(|(_, monster)| monster.species.name.clone());
        self.events
            .push(KeeperEvent::Drawn { id: encounter.id.to_owned(), monster: monster.unwrap_or_default() });
    }

    /// Opens one mythos event of the tiers and locations that the scenario has enabled, if there is any.
    pub fn draw_mythos(&mut self) {
        self.charge_work(64);
        if let Some(encounter) = self.draw_encounter(EncounterKind::Mythos, &[]) {
            self.record_draw(encounter);
            let seats = self.select_seats(encounter.target);
            self.open_encounter(encounter, seats, None);
        }
    }

    /// Applies the open encounter to the selected investigator. An encounter that the players chose then closes.
    pub fn resolve_encounter(&mut self, result: Option<TestResult>) {
        let uses_weapon = self.keeper.uses_weapon_damage();
        let Some(Dialog::Encounter(dialog)) = &mut self.keeper.dialog else { return };
        let Some(encounter) = find_encounter(&dialog.id) else { return };
        dialog.is_resolved = true;
        let seat = result.map_or(self.keeper.game.selected_seat, |result| result.seat);
        let is_passed = result.is_none_or(|result| result.is_passed != Some(false));
        let attack = AttackValues {
            weapon_damage: dialog.weapon_damage.filter(|_| uses_weapon).unwrap_or(0),
            success_count: result.map_or(0, |result| result.success_count),
        };
        self.events.push(KeeperEvent::Resolved { id: encounter.id.to_owned(), seat, is_passed });
        for effect in if is_passed { &encounter.pass_effects } else { &encounter.failure_effects } {
            self.queue_effect(seat, *effect, attack);
        }
        if encounter.kind == EncounterKind::Attack {
            self.queue_action_cost();
        }
        if result.is_some() && !matches!(encounter.kind, EncounterKind::Mythos | EncounterKind::Activation) {
            self.close_dialog();
        }
    }

    /// Resolves the open encounter if it waited for its investigator. Otherwise passes it to the next, or closes it.
    pub fn continue_encounter(&mut self, dialog: EncounterDialog) {
        let encounter = find_encounter(&dialog.id);
        if encounter.is_some() && !dialog.is_resolved {
            return self.resolve_encounter(None);
        }
        self.close_dialog();
        let mut seats = dialog.waiting_seats;
        seats.retain(|seat| self.keeper.game.table.validate_in_play(*seat).is_ok());
        if let Some(encounter) = encounter.filter(|_| !seats.is_empty()) {
            self.open_encounter(encounter, seats, None);
        }
    }

    /// Shows the scenario's text `key` about the active monster. Returns `false` if it has none.
    pub fn open_passage(&mut self, key: String, is_attack: bool) -> bool {
        let has_text = self.quest.find_text(RULES_LANGUAGE, &key).is_some_and(|text| !text.is_empty());
        if has_text {
            self.open_dialog(Dialog::Passage { key, is_attack });
            self.record_narration();
        }
        has_text
    }

    /// Activates a random monster that has not been activated this round. Returns `false` if there is none.
    pub fn activate_next_monster(&mut self) -> bool {
        let (quest, monsters) = (self.quest.clone(), &mut self.keeper.quest.monsters);
        let indices: Vec<_> = (0..monsters.len()).filter(|index| !monsters[*index].is_activated).collect();
        let Some(&index) = self.keeper.variables.draw_item(&indices) else { return false };
        monsters[index].is_activated = true;
        self.keeper.quest.active_monster_id = Some(monsters[index].id);
        self.charge_work(64);
        let names = self.find_active_custom(&quest).map_or(&[][..], |custom| &custom.activations);
        if let [name] = names
            && name.starts_with("Event")
        {
            self.push_event(name);
            return true;
        }
        // A name that is no Activation section is a stock activation, such as `Cultist01`.
        let find_section = |name: &String| quest.get_component(&format!("Activation{name}"));
        let is_available = |name: &&String| {
            find_section(name)
                .is_none_or(|section| section.kind == ComponentKind::Activation && self.is_enabled(section))
        };
        let available_names: Vec<_> = names.iter().filter(is_available).collect();
        let name = self.keeper.variables.draw_item(&available_names).copied();
        if let Some(section) = name.and_then(find_section) {
            self.open_dialog(Dialog::CustomMovement { name: section.name.clone() });
            self.record_narration();
            return true;
        }
        let stock_id = name.map(|name| format!("Monster{}", name.trim_end_matches(char::is_numeric)));
        let borrowed_id =
            iter_entries("Monster").map(|entry| entry.id).find(|id| Some(*id) == stock_id.as_deref());
        if let Some(encounter) =
            self.draw_monster_encounter(EncounterKind::Activation, borrowed_id.unwrap_or_default())
        {
            self.record_draw(encounter);
            self.open_dialog(Dialog::Movement { id: encounter.id.to_owned() });
            let seats = self.select_seats(encounter.target);
            self.keeper.game.selected_seat = seats.first().copied().unwrap_or(self.keeper.game.selected_seat);
        }
        true
    }

    /// Opens the selected investigator's attack on the monster `monster_id`.
    pub fn start_attack(&mut self, monster_id: u16, weapon: &Weapon) {
        self.keeper.quest.active_monster_id = Some(monster_id);
        let (quest, kind) = (self.quest.clone(), <&str>::from(weapon.kind));
        if let Some(monster_type) = self.find_active_type(&quest)
            && let Some((_, count)) =
                monster_type.custom.and_then(|custom| custom.attacks.iter().find(|(other, _)| other == kind))
        {
            let number = self.keeper.variables.draw_below(u32::from(*count).max(1)) + 1;
            if self.open_passage(format!("{}.Attack_{kind}_{number}", monster_type.id), true) {
                return self.queue_action_cost();
            }
        }
        if let Some(encounter) = self.draw_monster_encounter(EncounterKind::Attack, kind) {
            self.record_draw(encounter);
            self.open_encounter(encounter, Vec::new(), Some(weapon.clone()));
        }
    }

    /// Opens an evade check or a horror check against the monster `monster_id`.
    pub fn start_check(&mut self, monster_id: u16, kind: EncounterKind) {
        self.keeper.quest.active_monster_id = Some(monster_id);
        let quest = self.quest.clone();
        let is_evade = kind == EncounterKind::Evade;
        let name = self
            .find_active_custom(&quest)
            .map(|custom| if is_evade { &custom.evade_event } else { &custom.horror_event });
        if let Some(name) = name.filter(|name| quest.get_component(name).is_some()) {
            self.push_event(name);
        } else if let Some(encounter) = self.draw_monster_encounter(kind, "") {
            self.record_draw(encounter);
            self.open_encounter(encounter, Vec::new(), None);
        }
    }
}
