//! What a state shows. Nothing here changes it.

use std::rc::Rc;

use super::{
    action::Weapon,
    dialog::{Dialog, EventDialog},
    format::{
        Component, Package, Quest, Quota, Script,
        markup::{Span, join_spans},
    },
    library::find_package,
    state::{Keeper, TrackedMonster},
    stock::{Effect, WeaponKind, find_encounter, find_entry},
    test_detection::detect_tests,
    text::TextContext,
};
use crate::games::mansions::rules::{Goal, Monster, SkillTest};

/// The language in which the rules read a scenario's text, so that they do not depend on the app's.
pub(super) const RULES_LANGUAGE: &str = "English";

impl Keeper {
    /// The maximum of a quota's entry and of an entered result.
    pub const MAX_RESULT: u8 = 10;
    /// The maximum damage printed on a weapon.
    pub const MAX_WEAPON_DAMAGE: u8 = 9;

    /// Returns the package and the current quest, unless the package is absent.
    pub fn find_scenario(&self) -> Option<(Rc<Package>, Rc<Quest>)> {
        let package = find_package(&self.package_id)?;
        let quest = package.load_quest(&self.quest.path).ok()?;
        Some((package, quest))
    }

    /// Iterates over the tiles, tokens, doors and overlays, in the order of their placement.
    pub fn iter_board<'a>(&'a self, quest: &'a Quest) -> impl Iterator<Item = &'a Component> {
        self.quest.board.iter().filter_map(|name| quest.get_component(name))
    }

    /// Returns the names of the components on this board that are not on the board of `other`.
    pub fn list_pieces_absent_from(&self, other: &Self) -> Vec<&String> {
        let is_absent =
            |name: &&String| self.quest.path != other.quest.path || !other.quest.board.contains(name);
        self.quest.board.iter().filter(is_absent).collect()
    }

    /// Returns whether an overlay is showing.
    pub fn has_overlay(&self, quest: &Quest) -> bool {
        self.iter_board(quest).any(Component::is_overlay)
    }

    /// Returns the table's index of the monster `id`, and the monster.
    pub fn find_monster(&self, id: u16) -> Option<(u8, &Monster)> {
        (0..).zip(&self.game.table.monsters).find(|(_, monster)| monster.id == id)
    }

    /// Returns the scenario's record of the monster `id`.
    pub fn find_tracked_monster(&self, id: u16) -> Option<&TrackedMonster> {
        self.quest.monsters.iter().find(|monster| monster.id == id)
    }

    /// Returns the table's index of the monster that the dialog concerns, and the monster.
    pub fn find_active_monster(&self) -> Option<(u8, &Monster)> {
        self.find_monster(self.quest.active_monster_id?)
    }

    /// Returns the open event's dialog and script.
    pub fn find_open_event<'a>(&'a self, quest: &'a Quest) -> Option<(&'a EventDialog, &'a Script)> {
        let Some(Dialog::Event(dialog)) = &self.dialog else { return None };
        Some((dialog, quest.get_component(&dialog.name)?.script.as_ref()?))
    }

    /// Returns the key of the scenario's text that the dialog shows.
    pub fn get_dialog_text_key(&self) -> Option<String> {
        match self.dialog.as_ref()? {
            Dialog::Event(dialog) => Some(format!("{}.text", dialog.name)),
            Dialog::CustomMovement { name } => Some(format!("{name}.ability")),
            Dialog::Passage { key, .. } => Some(key.clone()),
            _ => None,
        }
    }

    /// Returns the context of the dialog's text in `language`.
    pub fn create_text_context<'a>(&'a self, quest: &'a Quest, language: &'a str) -> TextContext<'a> {
        let mut context = TextContext { keeper: Some(self), ..TextContext::new(quest, language) };
        context.monster = self.find_active_monster().map_or("", |(_, monster)| &monster.species.name);
        if let Some(Dialog::Event(dialog)) = &self.dialog {
            context.random_seat = dialog.random_seat;
            context.monster =
                self.quest.resolved_ids.get(&dialog.name).map_or(context.monster, String::as_str);
        }
        context
    }

    /// Returns the quota of the open event, if it asks for a number.
    pub fn find_quota<'a>(&'a self, quest: &'a Quest) -> Option<&'a Quota> {
        let (dialog, script) = self.find_open_event(quest)?;
        script.quota.as_ref().filter(|_| !dialog.buttons.is_empty())
    }

    /// Returns the tests that the dialog asks for.
    pub fn list_dialog_tests(&self, quest: &Quest) -> Vec<SkillTest> {
        if let Some(Dialog::Encounter(dialog)) = &self.dialog {
            return Vec::from_iter(
                find_encounter(&dialog.id)
                    .filter(|_| !dialog.is_resolved)
                    .and_then(|encounter| encounter.test),
            );
        }
        let Some(key) = self.get_dialog_text_key() else { return Vec::new() };
        let mut tests = detect_tests(&self.create_text_context(quest, RULES_LANGUAGE).format_key(&key));
        if self.find_quota(quest).is_some() {
            // The threshold is hidden from the players.
            tests.iter_mut().for_each(|test| test.goal = Goal::Tally);
        }
        tests
    }

    /// Returns the label of the button at `index` of `script` in the rules' language.
    pub(super) fn format_rules_label(&self, quest: &Quest, script: &Script, index: u8) -> Vec<Span> {
        let label = script.buttons.get(usize::from(index)).map_or("", |button| &button.label);
        self.create_text_context(quest, RULES_LANGUAGE).format_text(label)
    }

    /// Returns the button of the open event that the test's result calls for: by its label, or else as the first
    /// or the second of two.
    pub(super) fn find_result_button(&self, quest: &Quest) -> Option<u8> {
        let ((dialog, script), is_passed) = (self.find_open_event(quest)?, self.test_result?.is_passed?);
        let indices: Vec<_> =
            dialog.buttons.iter().filter(|button| button.is_enabled).map(|button| button.index).collect();
        let is_failure = |index: &u8| {
            let label = join_spans(&self.format_rules_label(quest, script, *index), &|_| String::new());
            label.to_lowercase().contains("fail")
        };
        if indices.iter().any(is_failure) {
            indices.iter().copied().find(|index| is_failure(index) != is_passed)
        } else {
            indices.as_array::<2>().map(|pair| pair[usize::from(!is_passed)])
        }
    }

    /// Returns whether the open attack depends on the damage printed on its weapon.
    pub fn uses_weapon_damage(&self) -> bool {
        let Some(Dialog::Encounter(dialog)) = &self.dialog else { return false };
        let is_weapon_effect =
            |effect: &Effect| matches!(effect, Effect::WeaponDamage { .. } | Effect::ResultDamage);
        dialog.weapon.as_ref().is_some_and(|weapon| weapon.kind != WeaponKind::Unarmed)
            && find_encounter(&dialog.id)
                .is_some_and(|encounter| encounter.pass_effects.iter().any(is_weapon_effect))
    }

    /// Returns whether the open attack waits for the damage printed on its weapon.
    pub fn needs_weapon_damage(&self) -> bool {
        self.uses_weapon_damage()
            && matches!(&self.dialog, Some(Dialog::Encounter(dialog)) if dialog.weapon_damage.is_none())
    }

    /// Returns the weapons that the selected investigator holds.
    pub fn list_held_weapons(&self) -> Vec<Weapon> {
        let possessions = self.game.table.iter_possessions(Some(self.game.selected_seat));
        let create_weapon = |name: &str| {
            let entry = find_entry("Item", name)?;
            Some(Weapon {
                kind: WeaponKind::from_traits(&|name| entry.has_trait(name))?,
                item_id: entry.id.to_owned(),
            })
        };
        possessions.filter_map(|(_, possession)| create_weapon(&possession.name)).collect()
    }

    /// Returns the bounds on the number of investigators that `script` selects, within the party's size.
    pub fn get_selection_range(&self, script: &Script) -> std::ops::RangeInclusive<usize> {
        let party_size = self.game.table.investigators.len();
        let max_size = Some(usize::from(script.max_selection_size))
            .filter(|size| *size > 0)
            .unwrap_or(party_size)
            .min(party_size);
        usize::from(script.min_selection_size).min(max_size)..=max_size
    }
}
