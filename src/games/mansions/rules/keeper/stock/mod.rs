//! What scenarios assume without defining it: the components of each box, and our own encounters.

mod catalog;
mod effect;
mod encounter;

pub use self::{
    catalog::{
        BASE_PACK_ID, CatalogEntry, expand_pack_ids, find_entry, find_entry_by_name_key, iter_entries,
        list_pack_ids,
    },
    effect::{Effect, Instruction},
    encounter::{
        Encounter, EncounterKind, Measure, Movement, Target, WeaponKind, find_encounter, list_encounters,
    },
};
