//! Turns effects into actions of the table, and applies those one at a time.

use super::context::Runner;
use crate::games::mansions::rules::{
    Action, Investigator, StatusFlag, TurnAction,
    keeper::{
        format::Script,
        state_validation::MAX_PENDING_ACTIONS,
        stock::{Effect, find_entry},
    },
};

/// The values of an attack that its damage depends on.
#[derive(Clone, Copy, Default)]
pub(super) struct AttackValues {
    pub weapon_damage: u8,
    pub success_count: u8,
}

impl Runner<'_> {
    fn queue_action(&mut self, seat: u8, action: Action) {
        if self.keeper.pending_actions.len() < MAX_PENDING_ACTIONS {
            self.keeper.pending_actions.push((seat, action));
        }
    }

    /// Spends one of the selected investigator's actions, if any is left.
    pub fn queue_action_cost(&mut self) {
        self.queue_action(self.keeper.game.selected_seat, Action::SpendAction(TurnAction::Other));
    }

    pub fn queue_script_effects(&mut self, script: &Script) {
        let seats =
            self.keeper.game.table.iter_other_seats(None).map(|(seat, _)| (seat, &script.party_effects));
        let targets: Vec<_> = seats.chain([(self.keeper.game.selected_seat, &script.effects)]).collect();
        for (seat, tokens) in targets {
            self.charge_work(tokens.len());
            for effect in tokens.iter().take(MAX_PENDING_ACTIONS).filter_map(|token| Effect::parse(token)) {
                self.queue_effect(seat, effect, AttackValues::default());
            }
        }
    }

    /// Returns the index of a random Common Item of `seat`.
    fn draw_common_item(&mut self, seat: u8) -> Option<u8> {
        let possessions = self.keeper.game.table.iter_possessions(Some(seat));
        let is_common = |name: &str| find_entry("Item", name).is_some_and(|entry| entry.has_trait("common"));
        let indices: Vec<_> = possessions
            .filter(|(_, possession)| is_common(&possession.name))
            .map(|(index, _)| index)
            .collect();
        self.keeper.variables.draw_item(&indices).copied()
    }

    /// Queues `effect` on `seat` and the active monster.
    pub fn queue_effect(&mut self, seat: u8, effect: Effect, attack: AttackValues) {
        let investigator = &self.keeper.game.table[seat];
        let damage_monster = |damage| {
            Vec::from_iter(
                self.keeper.find_active_monster().map(|(index, _)| Action::DamageMonster { index, damage }),
            )
        };
        let adjust_clues = |delta: i8| Vec::from_iter((delta != 0).then_some(Action::AdjustClues { delta }));
        let actions = match effect {
            Effect::Suffer { harm, is_face_up, count } => vec![Action::Suffer { harm, is_face_up, count }],
            Effect::Heal { harm, count } => {
                let face_down_count = investigator.get_track(harm).face_down;
                (0..count).map(|index| Action::Heal { harm, is_face_up: index >= face_down_count }).collect()
            }
            Effect::Flip { harm, count } => vec![Action::Flip { harm, is_face_up: true }; count.into()],
            Effect::GainClues { count } => {
                adjust_clues(count.min(Investigator::MAX_CLUES - investigator.clue_count) as i8)
            }
            Effect::LoseClues { count } => adjust_clues(-(count.min(investigator.clue_count) as i8)),
            Effect::GainFlag(flag) if investigator.has_flag(flag) => Vec::new(),
            Effect::GainFlag(flag @ StatusFlag::InFire) => vec![Action::AddFire, Action::ToggleFlag(flag)],
            Effect::GainFlag(flag) => vec![Action::ToggleFlag(flag)],
            Effect::DamageMonster { count } => damage_monster(count),
            Effect::WeaponDamage { bonus } => damage_monster(attack.weapon_damage.saturating_add(bonus)),
            Effect::ResultDamage => damage_monster(attack.weapon_damage.saturating_add(attack.success_count)),
            Effect::DropItem => Vec::from_iter(
                self.draw_common_item(seat).map(|index| Action::TransferPossession { index, holder: None }),
            ),
            Effect::DiscardItem => {
                Vec::from_iter(self.draw_common_item(seat).map(|index| Action::DiscardPossession { index }))
            }
            Effect::Instruct(_) => Vec::new(),
        };
        actions.into_iter().for_each(|action| self.queue_action(seat, action));
    }

    /// Applies the first pending action, or drops it if it has become invalid.
    pub fn apply_pending_action(&mut self) {
        let (seat, action) = self.keeper.pending_actions.remove(0);
        self.charge_work(8);
        self.update_table(|game, events| {
            if game.table.validate_in_play(seat).and(game.validate_idle_action(seat, &action)).is_ok() {
                let selected_seat = std::mem::replace(&mut game.selected_seat, seat);
                game.dispatch_action(&action, events);
                if game.table.validate_in_play(selected_seat).is_ok() {
                    game.selected_seat = selected_seat;
                }
            }
        });
        self.update_table_variables();
    }
}
