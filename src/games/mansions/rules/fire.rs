//! Placing and extinguishing Fire, and the damage that it causes.

use super::{Event, EventKind, Game, Harm, StatusFlag, Table};

impl Table {
    /// Returns whether any space has Fire.
    pub fn has_fire(&self) -> bool {
        self.fire_count > 0
    }

    /// Adds one Fire and emits an event of `kind` with the new count.
    pub(super) fn add_fire(&mut self, kind: EventKind, events: &mut Vec<Event>) {
        self.fire_count = (self.fire_count + 1).min(Self::MAX_FIRE);
        events.push(Event::without_subject(kind, [self.fire_count]));
    }

    /// Marks every figure as out of Fire if no space has Fire.
    pub(super) fn clear_stale_fire_flags(&mut self) {
        if !self.has_fire() {
            for investigator in &mut self.investigators {
                investigator.set_flag(StatusFlag::InFire, false);
            }
            for monster in &mut self.monsters {
                monster.is_in_fire = false;
            }
        }
    }

    /// Extinguishes the Fire in the space of `seat`. Returns `false`, changing nothing, if its allowance is 0.
    pub(super) fn try_extinguish_fire(&mut self, seat: u8, events: &mut Vec<Event>) -> bool {
        let Some(allowance) = self[seat].extinguish_allowance.checked_sub(1) else { return false };
        self[seat].extinguish_allowance = allowance;
        self[seat].set_flag(StatusFlag::InFire, false);
        self.fire_count = self.fire_count.saturating_sub(1);
        self.clear_stale_fire_flags();
        events.push(self[seat].create_event(EventKind::FireExtinguished, [allowance]));
        true
    }

    /// Moves the monster at `index` into Fire, which damages it, or out of Fire.
    pub(super) fn set_monster_in_fire(&mut self, index: usize, is_in_fire: bool, events: &mut Vec<Event>) {
        self.monsters[index].is_in_fire = is_in_fire;
        if is_in_fire {
            self.burn_monster(index, events);
        }
    }

    /// Deals one damage to each monster that starts its activation in Fire.
    pub(super) fn burn_monsters_in_fire(&mut self, events: &mut Vec<Event>) {
        // In reverse, since a defeated monster is removed.
        for index in (0..self.monsters.len()).rev() {
            if self.monsters[index].is_in_fire {
                self.burn_monster(index, events);
            }
        }
    }

    fn burn_monster(&mut self, index: usize, events: &mut Vec<Event>) {
        events.push(self.monsters[index].create_event(EventKind::MonsterBurned, [0, 0]));
        self.damage_monster(index, 1, events);
    }
}

impl Game {
    /// Moves `seat` into Fire, which burns the investigator unless they extinguish it.
    pub(super) fn enter_fire(&mut self, seat: u8, events: &mut Vec<Event>) {
        self.table[seat].set_flag(StatusFlag::InFire, true);
        if !self.table.try_extinguish_fire(seat, events) {
            self.burn_investigator(seat, events);
        }
    }

    /// Deals one face-down Damage to `seat`.
    pub(super) fn burn_investigator(&mut self, seat: u8, events: &mut Vec<Event>) {
        events.push(self.table[seat].create_event(EventKind::Burned, []));
        self.suffer_harm(seat, Harm::Damage, false, 1, events);
    }
}
