//! A type of monster: an entry of the catalog, or a CustomMonster section over its base.

use super::{
    format::{ComponentKind, CustomMonster, Health, Quest},
    stock::{CatalogEntry, find_entry},
};
use crate::games::mansions::rules::{MAX_NAME_LENGTH, Species};

/// The traits that have stock encounters. A monster with none of them counts as the first.
const BODY_TRAITS: [&str; 6] = ["beast", "humanoid", "spirit", "snakeperson", "horror", "fleshless"];

/// A type of monster. At least one of `custom` and `stock` is present.
#[derive(Clone, Copy)]
pub struct MonsterType<'a> {
    pub id: &'a str,
    pub custom: Option<&'a CustomMonster>,
    /// The entry itself, or the base of `custom`.
    pub stock: Option<&'static CatalogEntry>,
}

impl<'a> MonsterType<'a> {
    /// Returns the type `id` of `quest` or of the catalog.
    pub fn find(quest: &'a Quest, id: &str) -> Option<Self> {
        if let Some(component) = quest.get_component(id)
            && let ComponentKind::Monster(custom) = &component.kind
        {
            return Some(Self {
                id: &component.name,
                custom: Some(custom),
                stock: find_entry("Monster", &custom.base_id),
            });
        }
        find_entry("Monster", id).map(|entry| Self { id: entry.id, custom: None, stock: Some(entry) })
    }

    /// Returns whether the type has the trait `name`.
    pub fn has_trait(&self, name: &str) -> bool {
        match self.custom.filter(|custom| !custom.traits.is_empty()) {
            Some(custom) => custom.traits.iter().any(|other| other == name),
            None => self.stock.is_some_and(|entry| entry.has_trait(name)),
        }
    }

    /// Returns the trait that selects the stock encounters of `monster_type`.
    pub(super) fn get_body_trait(monster_type: Option<Self>) -> &'static str {
        let has_trait = |name: &&str| monster_type.is_some_and(|monster_type| monster_type.has_trait(name));
        BODY_TRAITS.into_iter().find(has_trait).unwrap_or(BODY_TRAITS[0])
    }

    /// Returns the name of the species of the type `id`, which is `id` within the length of a name.
    pub fn format_species_name(id: &str) -> String {
        id.chars().take(MAX_NAME_LENGTH).collect()
    }

    /// Returns the species with its total health for `party_size` investigators, within the table's limits.
    pub(super) fn build_species(&self, party_size: usize, extra_health: Health) -> Species {
        let [base, per_investigator, awareness, horror, brawn] =
            self.stock.map(CatalogEntry::get_monster_values).unwrap_or_default();
        let stock_health = Health { base: base.into(), per_investigator: per_investigator.into() };
        let health = self.custom.and_then(|custom| custom.health).unwrap_or(stock_health);
        let total = health.compute_total(party_size) + extra_health.compute_total(party_size);
        let override_rating = |rating: Option<u16>, inherited: u8| {
            rating.map_or(inherited, |rating| rating.min(Species::MAX_RATING.into()) as u8)
        };
        let values = [
            total.clamp(1, Species::MAX_BASE_HEALTH.into()) as u8,
            0,
            override_rating(self.custom.and_then(|custom| custom.awareness), awareness),
            override_rating(self.custom.and_then(|custom| custom.horror), horror),
            brawn,
        ];
        Species::new(&Self::format_species_name(self.id), values)
    }
}
