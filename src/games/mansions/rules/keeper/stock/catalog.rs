//! The tiles, items, monsters and investigators of every box, from `catalog.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The id of the base box, which every group has.
pub const BASE_PACK_ID: &str = "MoMBase";

/// Each pack that includes others.
const BUNDLES: [(&str, &str); 5] = [
    ("RN", "MoM1E MoM1CK"),
    ("SM", "FA CotW"),
    ("MoM1E", "MoM1ET MoM1EI MoM1EM"),
    ("FA", "FAT FAI FAM"),
    ("CotW", "CotWT CotWI CotWM"),
];

/// One component.
#[derive(Debug, PartialEq)]
pub struct CatalogEntry {
    /// The section name that scenarios use. Its prefix is `TileSide`, `Item`, `Monster` or `Hero`.
    pub id: &'static str,
    /// The key of its name in `{ffg:…}`.
    pub name_key: &'static str,
    pack_ids: &'static str,
    traits: &'static str,
    /// A tile's reverse side, an investigator's starting item, or the values of a monster.
    pub detail: &'static str,
}

static ENTRIES: LazyLock<Vec<CatalogEntry>> = LazyLock::new(|| {
    let parse_entry = |line: &'static str| {
        let mut fields = line.split('|');
        let [id, name_key, pack_ids, traits, detail] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        CatalogEntry { id, name_key, pack_ids, traits, detail }
    };
    include_str!("catalog.txt").lines().filter(|line| !line.starts_with('#')).map(parse_entry).collect()
});

static ENTRIES_BY_ID: LazyLock<FxHashMap<&str, &CatalogEntry>> =
    LazyLock::new(|| ENTRIES.iter().map(|entry| (entry.id, entry)).collect());

/// Iterates over the entries whose id starts with `prefix`.
pub fn iter_entries(prefix: &str) -> impl Iterator<Item = &'static CatalogEntry> {
    ENTRIES.iter().filter(move |entry| entry.id.starts_with(prefix))
}

/// Returns the entry `id` if `id` starts with `prefix`.
pub fn find_entry(prefix: &str, id: &str) -> Option<&'static CatalogEntry> {
    ENTRIES_BY_ID.get(id).copied().filter(|_| id.starts_with(prefix))
}

/// Returns the entry that `{ffg:name_key}` names.
pub fn find_entry_by_name_key(name_key: &str) -> Option<&'static CatalogEntry> {
    ENTRIES.iter().find(|entry| entry.name_key.eq_ignore_ascii_case(name_key))
}

/// Returns the ids of the expansions that a group can own.
pub fn list_pack_ids() -> [&'static str; 10] {
    ["BtT", "SoA", "SoT", "HJ", "PotS", "RN", "SM", "MoM1E", "FA", "CotW"]
}

/// Returns `pack_ids` with the base box, every pack that they include, and every bundle that they complete.
pub fn expand_pack_ids(pack_ids: &[String]) -> Vec<String> {
    let mut expanded = [&[BASE_PACK_ID.to_owned()], pack_ids].concat();
    for (bundle, parts) in BUNDLES {
        if expanded.iter().any(|id| id == bundle) {
            expanded.extend(parts.split(' ').map(str::to_owned));
        } else if parts.split(' ').count() == 3
            && parts.split(' ').all(|part| expanded.iter().any(|id| id == part))
        {
            expanded.push(bundle.to_owned());
        }
    }
    expanded.sort();
    expanded.dedup();
    expanded
}

impl CatalogEntry {
    /// Iterates over the entry's traits.
    pub fn iter_traits(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.traits.split_whitespace()
    }

    /// Returns whether the entry has the trait `name`.
    pub fn has_trait(&self, name: &str) -> bool {
        self.iter_traits().any(|other| other == name)
    }

    /// Returns the id of the first pack that contains the entry.
    pub fn get_pack_id(&self) -> &'static str {
        self.pack_ids.split(' ').next().unwrap_or(BASE_PACK_ID)
    }

    /// Returns whether any of the expanded `pack_ids` contains the entry.
    pub fn is_in_packs(&self, pack_ids: &[String]) -> bool {
        self.pack_ids.split(' ').any(|id| pack_ids.iter().any(|other| other == id))
    }

    /// Returns a tile's width and height.
    pub fn get_tile_size(&self) -> [f32; 2] {
        match () {
            () if self.has_trait("big") => [10.5, 7.0],
            () if self.has_trait("medium") => [7.0, 7.0],
            () => [7.0, 3.5],
        }
    }

    /// Returns a monster's health, health per investigator, awareness, horror rating and brawn.
    pub fn get_monster_values(&self) -> [u8; 5] {
        let mut values = self.detail.split(' ');
        std::array::from_fn(|_| values.next().and_then(|value| value.parse().ok()).unwrap_or(0))
    }
}
