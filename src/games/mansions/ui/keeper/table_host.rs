//! Presents the Keeper's table to the table's screens, with its ids as localized names.

use std::rc::Rc;

use super::scenario::Scenario;
use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{
            Action, Event, Game, Table,
            keeper::{Dialog, Keeper, KeeperAction, format::ComponentKind},
        },
        ui::table_session::TableHost,
    },
};

/// Applies `convert_name` to the name of each possession and species.
fn convert_names(table: &mut Table, convert_name: &dyn Fn(&str) -> String) {
    for possession in &mut table.possessions {
        possession.name = convert_name(&possession.name);
    }
    for species in table.monsters.iter_mut().map(|monster| &mut monster.species) {
        let (id, name) = (species.get_id().to_owned(), convert_name(&species.name));
        (species.id, species.name) = (if id == name { String::new() } else { id }, name);
    }
}

/// Returns `event` with its subject localized.
pub(super) fn localize_event(keeper: &Keeper, event: &Event) -> Event {
    let subject = Scenario::find(keeper).map(|scenario| scenario.localize_name(&event.subject));
    Event { subject: subject.unwrap_or_else(|| event.subject.clone()), ..event.clone() }
}

impl TableHost for Keeper {
    fn to_table_game(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(scenario) = Scenario::find(self) {
            convert_names(&mut game.table, &|name| scenario.localize_name(name));
        }
        game
    }

    /// A correction carries the localized table, whose names must become ids again.
    fn wrap_action(&self, mut action: Action) -> KeeperAction {
        if let Action::CorrectTable(table) = &mut action
            && let Some(scenario) = Scenario::find(self)
        {
            let stored = &self.game.table;
            let species_names = stored.monsters.iter().map(|monster| &monster.species.name);
            let ids = stored.possessions.iter().map(|possession| &possession.name).chain(species_names);
            let find_id = |name: &str| ids.clone().find(|id| scenario.localize_name(id) == name).cloned();
            convert_names(table, &|name| find_id(name).unwrap_or_else(|| name.to_owned()));
            // Two types may share a name, so a species that is still on the table keeps its own.
            for monster in &mut table.monsters {
                if let Some((_, original)) = self.find_monster(monster.id) {
                    (monster.species.id, monster.species.name) =
                        (original.species.id.clone(), original.species.name.clone());
                }
            }
        }
        action.into()
    }

    fn suggest_table_action(&self) -> Option<Action> {
        if let KeeperAction::Table(action) = self.suggest_action()? { Some(action) } else { None }
    }

    fn find_picture_url(&self) -> Option<Rc<str>> {
        let (Some(Dialog::Puzzle { name }), scenario) = (&self.dialog, Scenario::find(self)?) else {
            return None;
        };
        let ComponentKind::Puzzle(settings) = &scenario.quest.get_component(name)?.kind else { return None };
        scenario.find_image_url(&settings.image_path)
    }
}
