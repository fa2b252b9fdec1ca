//! Spawning and damaging monsters, and selecting the one that an investigator faces.

use super::{Event, EventKind, Monster, Species, Table};

impl Table {
    /// Returns the health of `species` in this game. Eliminated investigators count too.
    pub fn compute_health(&self, species: &Species) -> u8 {
        let party_size = self.investigators.len() as u8;
        species.base_health.saturating_add(species.health_per_investigator.saturating_mul(party_size))
    }

    /// Returns the maximum damage that does not defeat a monster of `species`.
    pub fn compute_max_damage(&self, species: &Species) -> u8 {
        self.compute_health(species).saturating_sub(1)
    }

    /// Returns those of the monsters at `indices` with the highest awareness. The player evades one of them.
    pub fn find_evade_targets(&self, indices: &[u8]) -> Vec<&Monster> {
        self.find_highest_rated(indices, |species| species.awareness)
    }

    /// Returns those of the monsters at `indices` with the highest horror rating. The player resolves a
    /// horror check against one of them.
    pub fn find_horror_check_targets(&self, indices: &[u8]) -> Vec<&Monster> {
        self.find_highest_rated(indices, |species| species.horror)
    }

    fn find_highest_rated(&self, indices: &[u8], get_rating: fn(&Species) -> u8) -> Vec<&Monster> {
        let monsters = indices.iter().filter_map(|index| self.get_monster(*index));
        let max_rating = monsters.clone().map(|monster| get_rating(&monster.species)).max();
        monsters.filter(|monster| Some(get_rating(&monster.species)) == max_rating).collect()
    }

    /// Adds a monster. It gets the lowest free ID token if its species is already on the board.
    pub(super) fn spawn_monster(&mut self, species: &Species, events: &mut Vec<Event>) {
        let needs_token = self.monsters.iter().any(|other| other.species.get_id() == species.get_id());
        let free_token =
            (1..=Monster::MAX_COUNT).find(|token| self.monsters.iter().all(|other| other.token != *token));
        let monster = Monster {
            id: (0..=u16::MAX).find(|id| self.monsters.iter().all(|other| other.id != *id)).unwrap_or(0),
            species: species.clone(),
            token: free_token.filter(|_| needs_token).unwrap_or(0),
            damage: 0,
            is_in_fire: false,
            location: String::new(),
        };
        events.push(monster.create_event(EventKind::Spawned, [self.compute_health(species), 0]));
        self.monsters.push(monster);
    }

    /// Adds `damage` to the monster at `index`, and removes it if that reaches its health.
    pub(super) fn damage_monster(&mut self, index: usize, damage: u8, events: &mut Vec<Event>) {
        let health = self.compute_health(&self.monsters[index].species);
        let monster = &mut self.monsters[index];
        monster.damage = monster.damage.saturating_add(damage);
        let remaining_health = health.saturating_sub(monster.damage);
        events.push(monster.create_event(EventKind::MonsterDamaged, [damage, remaining_health]));
        if remaining_health == 0 {
            events.push(self.monsters.remove(index).create_event(EventKind::Defeated, [0, 0]));
        }
    }
}
