//! Applying the effects of cards, spaces and tiles, and expiring modifiers.

use super::{
    Change, Effect, EffectSource, EffectTarget, EventKind, Fighter, Game, Modifier, Remark, Rule, Side,
    Table, Task, WarriorKind,
};

impl Game {
    /// Pushes a task for each of `effects`, so that they resolve in order.
    pub(super) fn push_effects(&mut self, source: EffectSource, effects: &[Effect]) {
        self.tasks.extend(effects.iter().rev().map(|&effect| Task::ApplyEffect { source, effect }));
    }

    /// Returns the possible targets of `effect`. If there are several, the players choose one.
    pub(super) fn list_effect_targets(&self, Effect { change, target, .. }: Effect) -> Vec<Fighter> {
        match target {
            // A single placeholder makes an effect with no target resolve automatically.
            _ if !change.has_target() => vec![Fighter::AllWarriors],
            // The choice of the line also selects the warrior.
            EffectTarget::Warrior if change == Change::Heal => vec![Fighter::AllWarriors],
            EffectTarget::Warrior => self.list_fighters(Side::Humans),
            EffectTarget::Warriors => vec![Fighter::AllWarriors],
            EffectTarget::Bearer => self
                .table
                .list_warriors_where(|warrior| warrior.is_in_play() && warrior.kind == WarriorKind::Redeemer)
                .into_iter()
                .map(Fighter::Warrior)
                .collect(),
            EffectTarget::Troglodytes => vec![Fighter::Troglodytes],
            EffectTarget::Demon => self.list_demons(),
            EffectTarget::Foe => self.list_fighters(Side::Demons),
        }
    }

    /// Applies `effect` to `fighter`, which must be one of [`Self::list_effect_targets`].
    pub(super) fn apply_effect(&mut self, source: EffectSource, effect: Effect, fighter: Fighter) {
        let (Effect { change, target, expiry }, rule) = (effect, Rule::from(source));
        let affected_fighters =
            if target == EffectTarget::Warriors { self.list_fighters(Side::Humans) } else { vec![fighter] };
        match change {
            Change::Heal => match fighter {
                Fighter::Demon(index) => {
                    if let Some(wound_count) = self.table.demon_wounds.get_mut(usize::from(index)) {
                        *wound_count = wound_count.saturating_sub(1);
                    }
                }
                _ => self.tasks.extend(affected_fighters.into_iter().rev().map(Task::HealLine)),
            },
            Change::Hit(hit_count) => {
                for fighter in affected_fighters.into_iter().rev() {
                    self.apply_hits(
                        fighter,
                        hit_count.unsigned_abs(),
                        1,
                        source != EffectSource::TrappedTunnel,
                    );
                }
            }
            Change::ExtraAttack => {
                self.table.spent_attacks.retain(|attacker| !fighter.includes(*attacker));
                self.emit_remark(rule, Remark::ExtraAttack);
            }
            Change::ActionDie => {
                self.table.extra_action_dice = self.table.extra_action_dice.saturating_add(1);
                self.emit_remark(rule, Remark::ActionDieAdded);
            }
            Change::DestinyDice(delta) => self.add_destiny_dice(rule, delta),
            Change::Threat(delta) => self.add_threat(rule, delta),
            Change::Spawn(count) => self.spawn_troglodytes(rule, count.unsigned_abs()),
            Change::Toughen => self.toughen_troglodyte(rule),
            Change::Movement(_)
            | Change::Combat(_)
            | Change::Defence(_)
            | Change::GainTalent(_)
            | Change::LoseTalent(_) => {
                self.add_modifier(Modifier { source, change, holder: fighter, expiry })
            }
        }
    }

    fn toughen_troglodyte(&mut self, rule: Rule) {
        if self.table.troglodyte_count == 0 || self.table.tough_count >= Table::MAX_TOUGH {
            return self.emit_remark(rule, Remark::NoEffect);
        }
        // A figure that has not attacked is preferred. Otherwise the spent attack moves with the figure.
        if self.count_remaining_attacks(Fighter::Troglodytes) == 0 {
            self.table.remove_spent_attack(Fighter::Troglodytes);
            self.table.spent_attacks.push(Fighter::ToughTroglodytes);
        }
        self.table.troglodyte_count -= 1;
        self.table.tough_count += 1;
        self.emit_event(rule, EventKind::Spawned { fighter: Fighter::ToughTroglodytes, figure_count: 1 });
    }

    /// Adds `modifier`, or reports no effect if the table already has [`Table::MAX_MODIFIERS`].
    pub(super) fn add_modifier(&mut self, modifier: Modifier) {
        if self.table.modifiers.len() >= Table::MAX_MODIFIERS {
            return self.emit_remark(modifier.source.into(), Remark::NoEffect);
        }
        self.table.modifiers.push(modifier);
        self.emit_event(modifier.source.into(), EventKind::ModifierAdded(modifier));
    }

    /// Removes each modifier that satisfies `is_expired`.
    pub(super) fn expire_modifiers(&mut self, is_expired: &dyn Fn(&Modifier) -> bool) {
        let expired: Vec<_> = self.table.modifiers.extract_if(.., |modifier| is_expired(modifier)).collect();
        for modifier in expired {
            self.emit_event(Rule::Round, EventKind::ModifierExpired(modifier));
        }
    }

    /// Records that `side` draws `card_count` cards.
    pub(super) fn draw_cards(&mut self, rule: Rule, side: Side, card_count: u8) {
        let drawn_count = &mut self.table.drawn_card_counts[side as usize];
        *drawn_count = drawn_count.saturating_add(card_count);
        self.emit_event(rule, EventKind::CardsDrawn { side, card_count });
    }
}
