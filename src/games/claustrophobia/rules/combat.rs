//! Attacks: who may attack whom, and the resolution of the roll.

use super::{
    AbilityKind, Action, Attack, AttackRoll, Change, EventKind, Expiry, Fighter, Game, Rule, RuleError,
    Table, Talent, Task, Tile,
};

impl Game {
    /// Returns whether the game is in an action phase with nothing pending, so that an attack can be declared.
    pub fn is_combat_open(&self) -> bool {
        self.is_idle() && self.stage.is_action_phase()
    }

    /// Returns the roll that `attack` would make with the current modifiers.
    pub fn get_attack_roll(&self, Attack { attacker, target, figure_count }: Attack) -> AttackRoll {
        AttackRoll {
            die_count: self
                .compute_stats(attacker)
                .combat
                .saturating_add(self.count_bonus_dice(attacker, target))
                .saturating_mul(figure_count)
                .min(2 * Table::MAX_DICE),
            defence: self.compute_stats(target).defence,
            is_frantic: self.has_talent(attacker, Talent::Frantic),
        }
    }

    /// Returns the number of figures of `fighter` that have not attacked in this phase.
    pub fn count_remaining_attacks(&self, fighter: Fighter) -> u8 {
        self.count_figures(fighter).saturating_sub(self.table.count_spent_attacks(fighter) as u8)
    }

    /// Returns whether combat is open for the side of `fighter` and each of its figures has attacked.
    pub fn has_spent_all_attacks(&self, fighter: Fighter) -> bool {
        self.is_combat_open()
            && fighter.get_side() == self.stage.get_active_side()
            && self.count_remaining_attacks(fighter) == 0
    }

    /// Returns the largest legal [`Attack::figure_count`] for `attacker`, or 0 if it cannot attack now.
    pub fn count_max_attackers(&self, attacker: Fighter) -> u8 {
        if self.is_combat_open() && self.validate_attacker(attacker).is_ok() {
            self.count_remaining_attacks(attacker).min(Tile::MAX_CAPACITY)
        } else {
            0
        }
    }

    /// Returns whether `attacker` has a legal attack now.
    pub fn can_attack(&self, attacker: Fighter) -> bool {
        self.count_max_attackers(attacker) > 0
    }

    /// Returns the enemies of `attacker` that are in play. Range is for the players to judge.
    pub fn list_targets(&self, attacker: Fighter) -> Vec<Fighter> {
        self.list_fighters(attacker.get_side().get_opponent())
    }

    /// Returns the target of `attacker` if there is exactly one.
    pub fn find_only_target(&self, attacker: Fighter) -> Option<Fighter> {
        if let [target] = self.list_targets(attacker)[..] { Some(target) } else { None }
    }

    /// Checks the conditions for an attack that depend only on `attacker`.
    pub fn validate_attacker(&self, attacker: Fighter) -> Result<(), RuleError> {
        let is_active = self.stage.is_action_phase() && self.stage.get_active_side() == attacker.get_side();
        // A freed Possessed has no die until the next round.
        let lacks_die = matches!(attacker, Fighter::Warrior(_))
            && self.table.find_warrior(attacker).is_none_or(|warrior| warrior.die.is_none());
        (is_active && !lacks_die).ok_or(RuleError::ActionUnavailable)?;
        (self.count_remaining_attacks(attacker) > 0).ok_or(RuleError::AlreadyAttacked)?;
        self.validate_combat(attacker)?;
        (!self.list_targets(attacker).is_empty()).ok_or(RuleError::NoTarget)
    }

    /// Checks that `attacker` has CBT, or an ability that can give it some.
    pub(super) fn validate_combat(&self, attacker: Fighter) -> Result<(), RuleError> {
        let has_bonus = [AbilityKind::CombatPerLine, AbilityKind::CombatAgainstGroup]
            .into_iter()
            .any(|kind| self.get_ability_amount(attacker, kind) > 0);
        (has_bonus || self.compute_stats(attacker).combat > 0).ok_or(RuleError::ZeroCombat)
    }

    /// Returns every legal attack, ordered by attacker, target and figure count.
    pub(super) fn list_attacks(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for attacker in self.list_fighters(self.stage.get_active_side()) {
            let max_count = self.count_max_attackers(attacker);
            for target in self.list_targets(attacker) {
                actions.extend(
                    (1..=max_count)
                        .map(|figure_count| Action::Attack(Attack { attacker, target, figure_count })),
                );
            }
        }
        actions
    }

    /// Starts `attack`, or first asks about the positions if a demon's ability depends on them.
    pub(super) fn declare_attack(&mut self, attack: Attack) {
        match self.find_conditional_ability(attack) {
            Some(kind) => self.tasks.push(Task::ConfirmAbility { attack, kind }),
            None => self.start_attack(attack),
        }
    }

    /// Spends the attack of each attacking figure and pushes the roll.
    pub(super) fn start_attack(&mut self, attack: Attack) {
        if self.count_bonus_dice(attack.attacker, attack.target) > 0 {
            let kind = AbilityKind::CombatPerLine;
            let amount = self.get_ability_amount(attack.attacker, kind);
            self.emit_event(Rule::Abilities, EventKind::AbilityApplied { kind, amount });
        }
        let AttackRoll { die_count, defence, .. } = self.get_attack_roll(attack);
        self.is_initiative_open = false;
        self.table.spent_attacks.extend(std::iter::repeat_n(attack.attacker, attack.figure_count.into()));
        self.emit_event(Rule::Combat, EventKind::Attacked { attack, die_count, defence });
        self.tasks.push(Task::RollAttack { attack, rolled_dice: Vec::new() });
    }

    /// Counts the hits in `rolled_dice`, which must be the complete roll of `attack`, and resolves them.
    pub(super) fn resolve_attack_roll(&mut self, attack: Attack, rolled_dice: &[u8]) {
        let roll = self.get_attack_roll(attack);
        let (first_roll, reroll) = rolled_dice.split_at(roll.die_count.into());
        self.emit_event(Rule::Combat, EventKind::Rolled { dice: first_roll.to_vec() });
        if !reroll.is_empty() {
            self.emit_event(Rule::Talents, EventKind::Rerolled { dice: reroll.to_vec() });
        }
        let hit_count = rolled_dice.iter().filter(|die| **die >= roll.defence).count() as u8;
        self.resolve_attack(attack, hit_count.min(roll.die_count));
    }

    /// Expires the single-attack modifiers and applies `hit_count` hits to the target.
    pub(super) fn resolve_attack(&mut self, Attack { attacker, target, .. }: Attack, hit_count: u8) {
        self.emit_event(Rule::Combat, EventKind::HitsScored { hit_count });
        self.expire_modifiers(&|modifier| {
            let affected = if matches!(modifier.change, Change::Defence(_)) { target } else { attacker };
            modifier.expiry == Expiry::NextAttack && modifier.holder.includes(affected)
        });
        let has_bodyguard = match target {
            Fighter::Warrior(index) => !self.list_bodyguards(index).is_empty(),
            _ => self.find_foe_bodyguard(target).is_some(),
        };
        let wound_count = hit_count.saturating_mul(self.count_wounds_per_hit(attacker, target));
        let is_doubling_relevant = hit_count > 0 && (wound_count < self.get_health(target) || has_bodyguard);
        if self.table.has_hungry_tunnel && is_doubling_relevant {
            self.tasks.push(Task::ConfirmHungryTunnel { target, hit_count });
        } else {
            self.apply_combat_hits(target, hit_count, false);
        }
    }
}
