//! The keys `add` and `remove`.

use super::context::Runner;
use crate::games::mansions::rules::keeper::{
    format::{Component, ComponentKind, ErrorKind},
    stock::find_entry,
};

impl Runner<'_> {
    /// Places or grants the component `name`, which the key `add` of `source` lists.
    pub fn add_component(&mut self, source: &Component, name: &str) {
        let quest = self.quest.clone();
        let Some(component) = quest.get_component(name) else {
            return self.report_error(source.create_error(ErrorKind::UnknownComponent, "add", name));
        };
        self.charge_work(1 + self.keeper.quest.board.len() / 16);
        match &component.kind {
            _ if self.is_over_budget() => return,
            ComponentKind::Item(item) => return self.grant_item(name, item, self.keeper.game.selected_seat),
            ComponentKind::Tile(tile) => {
                if tile.image_path.is_empty() && find_entry("TileSide", &tile.side_id).is_none() {
                    self.report_error(component.create_error(ErrorKind::UnknownTile, "side", &tile.side_id));
                }
            }
            _ if component.is_cancelable() => {}
            _ => return,
        }
        if self.keeper.quest.board.iter().all(|other| other != name) {
            self.keeper.quest.board.push(name.to_owned());
        }
    }

    /// Removes the component `name`, or the group of components that a name starting with `#` denotes.
    pub fn remove_component(&mut self, name: &str) {
        let quest = self.quest.clone();
        self.charge_work(1 + self.keeper.quest.board.len() / 16);
        if self.is_over_budget() {
            return;
        }
        self.keeper.quest.board.retain(|other| {
            other != name
                && !matches!(
                    (name, quest.get_component(other).map(|component| &component.kind)),
                    ("#boardcomponents", _)
                        | ("#tiles", Some(ComponentKind::Tile(_)))
                        | ("#tokens", Some(ComponentKind::Token(_)))
                        | ("#doors", Some(ComponentKind::Door(_)))
                        | ("#uicomponents", Some(ComponentKind::Overlay(_)))
                )
        });
        let resolved_ids = &self.keeper.quest.resolved_ids;
        match (name, resolved_ids.get(name).cloned()) {
            ("#monsters", _) => self.remove_monsters(None),
            ("#qitems", _) => {
                let mut item_ids = self.keeper.granted_item_ids.clone();
                item_ids.retain(|id| resolved_ids.values().any(|other| other == id));
                item_ids.iter().for_each(|id| self.revoke_item(id));
            }
            (_, Some(type_id)) if name.starts_with("Spawn") => self.remove_monsters(Some(&type_id)),
            (_, Some(item_id)) => self.revoke_item(&item_id),
            _ => {}
        }
    }
}
