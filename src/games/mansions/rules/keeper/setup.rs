//! The start of a game with the Keeper.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{
    format::{ComponentKind, Package, Quest, ROOT_QUEST_PATH},
    library::get_built_in_package,
    state::{Keeper, QuestState},
    stock::{expand_pack_ids, find_entry},
    variables::Variables,
};
use crate::games::mansions::rules::{Game, Table, practice};

/// Returns the party sizes that both `quest` and the table allow. It is never empty.
pub fn get_party_size_range(quest: &Quest) -> RangeInclusive<usize> {
    let (min_size, max_size) = Table::PARTY_SIZE_RANGE.into_inner();
    let (start, end) = quest.info.party_size_range.clone().into_inner();
    let start = usize::from(start).clamp(min_size, max_size);
    start..=usize::from(end).clamp(start, max_size)
}

/// Returns the expansions that `quest` declares, then those of its tiles that it does not declare.
pub fn list_required_packs(quest: &Quest) -> Vec<String> {
    let mut pack_ids: Vec<_> = quest.info.pack_ids.iter().take(Keeper::MAX_PACK_COUNT / 4).cloned().collect();
    pack_ids.retain(|id| !expand_pack_ids(&[]).contains(id));
    let mut expanded_ids = expand_pack_ids(&pack_ids);
    for component in &quest.components {
        if let ComponentKind::Tile(tile) = &component.kind
            && let Some(side) = find_entry("TileSide", &tile.side_id)
            && !side.is_in_packs(&expanded_ids)
        {
            pack_ids.push(side.get_pack_id().to_owned());
            expanded_ids = expand_pack_ids(&pack_ids);
        }
    }
    pack_ids
}

/// Creates the practice game: our own scenario, with made-up investigators.
pub fn create_practice_game() -> Keeper {
    let game = Game { script_index: None, ..practice::create_game() };
    Keeper { is_practice: true, ..Keeper::new(game, &get_built_in_package(), &[]) }
}

impl Keeper {
    /// The maximum length of [`Self::pack_ids`].
    pub(super) const MAX_PACK_COUNT: usize = 128;
    /// The size of each stored part of a package, which fits several times in one export file.
    pub const ATTACHMENT_BYTES: usize = 12 << 20;

    /// Returns the id of each stored part of `package`, in order.
    pub fn list_attachment_ids(package: &Package) -> Vec<String> {
        (0..package.bytes.len().div_ceil(Self::ATTACHMENT_BYTES))
            .map(|index| format!("{}-{index}", package.id))
            .collect()
    }

    /// Creates a game of `package` on the new table `game`, with the packs that it requires and `extra_pack_ids`.
    pub fn new(game: Game, package: &Package, extra_pack_ids: &[String]) -> Self {
        let title = package.root.find_text("English", "quest.name").unwrap_or_default();
        Self {
            game,
            package_id: package.id.clone(),
            attachments: Self::list_attachment_ids(package),
            title: title.chars().take(80).collect(),
            language: String::new(),
            pack_ids: expand_pack_ids(&[&list_required_packs(&package.root), extra_pack_ids].concat()),
            is_practice: false,
            has_begun: false,
            variables: Variables::default(),
            quest: QuestState { path: ROOT_QUEST_PATH.to_owned(), ..QuestState::default() },
            granted_item_ids: Vec::new(),
            dialog: None,
            is_dialog_roll: false,
            test_result: None,
            pending_actions: Vec::new(),
            error: None,
            recent_encounter_ids: Vec::new(),
            weapon_damages: BTreeMap::new(),
        }
    }

    /// Returns this game before its first step, on the new table `game`.
    pub(super) fn create_restarted_state(&self, game: Game) -> Self {
        Self {
            package_id: self.package_id.clone(),
            attachments: self.attachments.clone(),
            title: self.title.clone(),
            language: self.language.clone(),
            pack_ids: self.pack_ids.clone(),
            is_practice: self.is_practice,
            ..Self::new(game, &get_built_in_package(), &[])
        }
    }
}
