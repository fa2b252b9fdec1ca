//! The actions to list at each choice, and the one to suggest.

use super::{
    action::{KeeperAction, Weapon},
    dialog::Dialog,
    format::{Quest, Quota},
    state::Keeper,
    stock::WeaponKind,
};
use crate::{
    engine::GameRules,
    games::mansions::rules::{Action, Goal, Phase, Task},
};

/// The entry of [`QuestState::used_names`](super::QuestState) for a horror check.
pub(super) const HORROR_CHECK_NAME: &str = "#horror";
/// The damage of every weapon in a practice game, which is made up.
pub(super) const PRACTICE_WEAPON_DAMAGE: u8 = 2;

impl Keeper {
    /// Returns the actions that fit the state, not yet validated. Free-form ones are represented by samples.
    pub(super) fn list_candidate_actions(&self) -> Vec<KeeperAction> {
        let (Some((_, quest)), true) = (self.find_scenario(), self.is_table_idle()) else {
            return self.game.legal_actions().into_iter().map(KeeperAction::Table).collect();
        };
        let mut actions = vec![KeeperAction::Continue, KeeperAction::Cancel, Action::AdvancePhase.into()];
        match &self.dialog {
            Some(Dialog::Outcome) => {
                actions.extend([true, false].map(|is_won| Action::EndGame { is_won }.into()))
            }
            Some(dialog) => {
                if let Dialog::Event(dialog) = dialog {
                    actions.extend(
                        dialog.buttons.iter().map(|button| KeeperAction::Press { index: button.index }),
                    );
                    actions.extend(
                        self.game.table.iter_seats().map(|(seat, _)| KeeperAction::ToggleSeat { seat }),
                    );
                }
                let test_count = self.list_dialog_tests(&quest).len() as u8;
                actions.extend((0..test_count).map(|index| KeeperAction::Roll { index }));
                if test_count > 0 || self.find_quota(&quest).is_some() {
                    actions.extend((0..=Self::MAX_RESULT).map(|count| KeeperAction::EnterResult { count }));
                }
            }
            None => {
                actions.extend(
                    self.iter_board(&quest)
                        .map(|component| KeeperAction::Activate { name: component.name.clone() }),
                );
                let item_ids = self.quest.inspect_events.keys().cloned();
                actions.extend(item_ids.map(|item_id| KeeperAction::Inspect { item_id }));
                for monster_id in self.game.table.monsters.iter().map(|monster| monster.id) {
                    let weapons = WeaponKind::ALL.map(|kind| Weapon { kind, item_id: String::new() });
                    actions.extend(weapons.map(|weapon| KeeperAction::Attack { monster_id, weapon }));
                    actions.extend([
                        KeeperAction::Evade { monster_id },
                        KeeperAction::CheckHorror { monster_id },
                    ]);
                }
            }
        }
        actions
    }

    /// Returns a valid action at a choice. If the scenario allows no other, that is the manual exit.
    pub(super) fn compute_suggestion(&self) -> Option<KeeperAction> {
        if !self.is_table_idle() {
            return self.suggest_table_action().map(KeeperAction::Table);
        }
        let preferred = self.find_scenario().map(|(_, quest)| match &self.dialog {
            _ if !self.has_begun => vec![KeeperAction::Begin],
            _ if self.error.is_some() => vec![KeeperAction::Continue],
            Some(dialog) => self.list_preferred_dialog_actions(&quest, dialog),
            None => self.list_preferred_free_actions(&quest),
        });
        let suggestion =
            preferred.into_iter().flatten().find(|action| self.validate_preconditions(action).is_ok());
        (!self.needs_seed_byte()).then(|| suggestion.unwrap_or(Action::EndGame { is_won: false }.into()))
    }

    fn suggest_table_action(&self) -> Option<Action> {
        match self.game.task {
            Task::SolvePuzzle(_) if self.is_practice => {
                Some(self.game.find_puzzle_hint().unwrap_or(Action::EndAttempt))
            }
            Task::Roll(roll) if self.is_practice && roll.test.goal == Goal::Tally && !roll.is_pending() => {
                Some(Action::AcceptRoll { clue_count: self.game.table.count_spendable_clues(&roll).min(1) })
            }
            _ => self.game.suggest_action(),
        }
    }

    fn list_preferred_dialog_actions(&self, quest: &Quest, dialog: &Dialog) -> Vec<KeeperAction> {
        let mut actions = Vec::new();
        if self.needs_weapon_damage() {
            actions.push(KeeperAction::SetWeaponDamage { damage: PRACTICE_WEAPON_DAMAGE });
        }
        // With physical dice, the test of a scenario's text needs no entry: the players apply it.
        let is_roll_optional = self.game.uses_physical_dice
            && self.find_quota(quest).is_none()
            && self.get_dialog_text_key().is_some();
        if self.test_result.is_none() && !is_roll_optional {
            actions.push(KeeperAction::Roll { index: 0 });
        }
        match dialog {
            Dialog::Outcome => {
                actions
                    .push(Action::EndGame { is_won: !self.variables.is_set("#eliminatedcomplete") }.into());
            }
            Dialog::Event(dialog) => {
                let count = match self.find_quota(quest) {
                    Some(Quota::Variable(name)) => {
                        (self.variables.get(name).round() as u8).min(Self::MAX_RESULT)
                    }
                    _ => 0,
                };
                actions.extend(self.find_quota(quest).map(|_| KeeperAction::EnterResult { count }));
                let indices = self
                    .find_result_button(quest)
                    .into_iter()
                    .chain(dialog.buttons.iter().map(|button| button.index));
                actions.extend(indices.map(|index| KeeperAction::Press { index }));
                if let Some((_, script)) =
                    self.find_open_event(quest).filter(|(_, script)| script.has_selection())
                {
                    let (range, size) = (self.get_selection_range(script), dialog.selected_seats.len());
                    let seats =
                        self.game.table.iter_seats().map(|(seat, _)| seat).filter(|_| !range.contains(&size));
                    let seats =
                        seats.filter(|seat| dialog.selected_seats.contains(seat) == (size > *range.end()));
                    actions.extend(seats.map(|seat| KeeperAction::ToggleSeat { seat }));
                }
            }
            _ => {}
        }
        actions.extend([KeeperAction::Continue, KeeperAction::Cancel, KeeperAction::Roll { index: 0 }]);
        actions
    }

    fn list_preferred_free_actions(&self, quest: &Quest) -> Vec<KeeperAction> {
        let is_unused = |name: &str| self.quest.used_names.iter().all(|used| used != name);
        let list_activations = |is_included: &dyn Fn(&str) -> bool| {
            let names = self.quest.board.iter().filter(|name| is_included(name));
            Vec::from_iter(names.map(|name| KeeperAction::Activate { name: name.clone() }))
        };
        let (mut actions, table) = (Vec::new(), &self.game.table);
        let monster_id = table.monsters.first().map(|monster| monster.id);
        match (table.phase, self.game.find_next_seat()) {
            _ if !self.is_practice || self.has_overlay(quest) => {}
            (Phase::Investigators, Some(_)) if self.game.get_selected_investigator().can_act() => {
                let unarmed = Weapon { kind: WeaponKind::Unarmed, item_id: String::new() };
                let weapon = self.list_held_weapons().into_iter().next();
                let attack = |weapon| Some(KeeperAction::Attack { monster_id: monster_id?, weapon });
                actions.extend(weapon.and_then(attack));
                actions.extend(list_activations(&is_unused));
                actions.extend(attack(unarmed));
            }
            (Phase::Investigators, Some(seat)) => actions.push(Action::SelectNext { seat }.into()),
            (Phase::Horror, _) if is_unused(HORROR_CHECK_NAME) => {
                actions.extend(monster_id.map(|monster_id| KeeperAction::CheckHorror { monster_id }));
            }
            _ => {}
        }
        actions.push(Action::AdvancePhase.into());
        actions.extend(list_activations(&|name| {
            quest.get_component(name).is_some_and(|component| component.is_overlay())
        }));
        actions.extend(list_activations(&|_| true));
        actions
    }
}
