//! The preconditions of each action.

use super::{
    action::{KeeperAction, KeeperError},
    dialog::Dialog,
    format::{Component, Quest},
    state::Keeper,
    variables::Variables,
};
use crate::{
    engine::GameRules,
    games::mansions::rules::{
        Action, Phase,
        RuleError::{InvalidValue, UnexpectedAction},
        Task,
    },
};

impl Keeper {
    /// Returns whether the seed is incomplete while nothing else is awaited.
    pub(super) fn needs_seed_byte(&self) -> bool {
        self.variables.seed_bytes.len() < Variables::SEED_LENGTH && self.is_table_idle()
    }

    /// Returns whether the table has no pending task and every card has its values.
    pub fn is_table_idle(&self) -> bool {
        self.game.task == Task::Idle && self.game.find_seat_with_blank_card().is_none()
    }

    pub(super) fn validate_preconditions(&self, action: &KeeperAction) -> Result<(), KeeperError> {
        let scenario = self.find_scenario();
        match action {
            KeeperAction::AddSeedByte { .. } => return Ok(self.needs_seed_byte().ok_or(UnexpectedAction)?),
            KeeperAction::Table(Action::AdvancePhase) => {}
            KeeperAction::Table(action) => {
                // An action of the table can defeat a monster or end a roll, which resumes the scenario.
                let is_independent =
                    !self.has_begun || matches!(action, Action::EndGame { .. }) || !self.is_table_idle();
                (is_independent || scenario.is_some()).ok_or(KeeperError::MissingPackage)?;
                return Ok(self.game.validate_action(action)?);
            }
            _ => {}
        }
        (self.is_table_idle() && !self.needs_seed_byte()).ok_or(UnexpectedAction)?;
        let (_, quest) = scenario.ok_or(KeeperError::MissingPackage)?;
        match (action, &self.dialog) {
            _ if !self.has_begun => Ok((*action == KeeperAction::Begin).ok_or(UnexpectedAction)?),
            _ if self.error.is_some() => (*action == KeeperAction::Continue).ok_or(KeeperError::DialogOpen),
            (_, Some(dialog)) => self.validate_dialog_action(&quest, dialog, action),
            (_, None) => self.validate_free_action(&quest, action),
        }
    }

    fn validate_free_action(&self, quest: &Quest, action: &KeeperAction) -> Result<(), KeeperError> {
        let is_investigator_phase = self.game.table.phase == Phase::Investigators;
        let validate_phase = || is_investigator_phase.ok_or(KeeperError::WrongPhase);
        let validate_monster = |id: u16| Ok(self.find_monster(id).map(drop).ok_or(InvalidValue)?);
        match action {
            KeeperAction::Table(_) if is_investigator_phase => {
                (!self.has_overlay(quest)).ok_or(KeeperError::BoardNotReady)
            }
            KeeperAction::Table(_) => Ok(()),
            KeeperAction::Activate { name } => {
                let is_match = |component: &&Component| component.name == *name && component.is_clickable;
                let component = self.iter_board(quest).find(is_match).ok_or(InvalidValue)?;
                if component.is_overlay() { Ok(()) } else { validate_phase() }
            }
            KeeperAction::Inspect { item_id } => {
                self.quest.inspect_events.contains_key(item_id).ok_or(InvalidValue)?;
                validate_phase()
            }
            KeeperAction::Attack { monster_id, .. } | KeeperAction::Evade { monster_id } => {
                validate_phase().and(validate_monster(*monster_id))
            }
            KeeperAction::CheckHorror { monster_id } => validate_monster(*monster_id),
            _ => Err(UnexpectedAction.into()),
        }
    }

    fn validate_dialog_action(
        &self,
        quest: &Quest,
        dialog: &Dialog,
        action: &KeeperAction,
    ) -> Result<(), KeeperError> {
        let (event, has_quota) = (self.find_open_event(quest), self.find_quota(quest).is_some());
        let validate_selection = || match event {
            Some((dialog, script)) if script.has_selection() => self
                .get_selection_range(script)
                .contains(&dialog.selected_seats.len())
                .ok_or(KeeperError::SelectionSize),
            _ => Ok(()),
        };
        let is_valid = match (action, dialog) {
            (KeeperAction::Roll { .. } | KeeperAction::EnterResult { .. }, _)
                if self.needs_weapon_damage() =>
            {
                return Err(KeeperError::UnknownWeaponDamage);
            }
            (KeeperAction::Roll { index }, _) => {
                if has_quota {
                    validate_selection()?;
                }
                usize::from(*index) < self.list_dialog_tests(quest).len()
            }
            (KeeperAction::EnterResult { count }, _) => {
                validate_selection()?;
                *count <= Self::MAX_RESULT && (has_quota || !self.list_dialog_tests(quest).is_empty())
            }
            (KeeperAction::Press { index }, Dialog::Event(dialog)) => {
                validate_selection()?;
                event.is_some()
                    && !has_quota
                    && dialog.buttons.iter().any(|button| button.index == *index && button.is_enabled)
            }
            (KeeperAction::ToggleSeat { seat }, _) => {
                event.is_some_and(|(_, script)| script.has_selection())
                    && self.game.table.get_investigator(*seat).is_some()
            }
            (KeeperAction::Cancel, Dialog::Event(dialog)) => {
                quest.get_component(&dialog.name).is_some_and(Component::is_cancelable)
            }
            (KeeperAction::Cancel, Dialog::Movement { .. } | Dialog::CustomMovement { .. }) => true,
            (KeeperAction::SetWeaponDamage { damage }, _) => {
                self.uses_weapon_damage() && *damage <= Self::MAX_WEAPON_DAMAGE
            }
            (KeeperAction::Continue, Dialog::Event(_)) => event.is_none(),
            (KeeperAction::Continue, Dialog::Encounter(_)) => self.list_dialog_tests(quest).is_empty(),
            (KeeperAction::Continue, _) => *dialog != Dialog::Outcome,
            _ => return Err(KeeperError::DialogOpen),
        };
        Ok(is_valid.ok_or(UnexpectedAction)?)
    }
}
