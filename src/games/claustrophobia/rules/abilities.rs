//! The effects of the demons' special abilities, and their bodyguards.

use super::{
    Abilities, AbilityKind, Action, Attack, Change, ComponentKey, ComponentValue, EffectSource, EventKind,
    Expiry, Fighter, Game, Item, Modifier, PrintedAbility, Remark, Rule, Scenario, Side, Talent, Tile,
};

impl Game {
    /// Returns the abilities on the card of the scenario's demon, or `None` if they have not been entered.
    pub fn get_abilities(&self) -> Option<&Abilities> {
        let value = self.get_value(ComponentKey::Abilities(self.setup.scenario))?;
        if let ComponentValue::Abilities(abilities) = value { Some(abilities) } else { None }
    }

    /// Returns whether the rulebook gives `ability` to the scenario's demon.
    pub(super) fn has_printed_ability(&self, ability: PrintedAbility) -> bool {
        PrintedAbility::find(self.setup.scenario) == Some(ability)
    }

    /// Returns the demons in play.
    pub fn list_demons(&self) -> Vec<Fighter> {
        let demons = (0..self.table.demon_wounds.len() as u8).map(Fighter::Demon);
        demons.filter(|demon| self.get_health(*demon) > 0).collect()
    }

    /// Returns the amount of the ability `kind` of `fighter`, or 0 if it lacks it.
    pub(super) fn get_ability_amount(&self, fighter: Fighter, kind: AbilityKind) -> u8 {
        match fighter {
            Fighter::Demon(_) => self.get_abilities().map_or(0, |abilities| abilities.get_amount(kind)),
            _ => 0,
        }
    }

    /// Returns the total amount of the ability `kind` over the demons in play.
    pub(super) fn sum_ability_amounts(&self, kind: AbilityKind) -> u8 {
        self.list_demons().into_iter().map(|demon| self.get_ability_amount(demon, kind)).sum()
    }

    /// Returns whether `fighter` may not enter the scenario's Exit or Pentacle Room.
    pub fn is_barred_from_room(&self, fighter: Fighter) -> bool {
        match fighter {
            _ if fighter.get_side() == Side::Humans => false,
            _ if self.setup.scenario == Scenario::Survivors => self.table.is_goal_tile_found,
            Fighter::Demon(_) => self.has_printed_ability(PrintedAbility::BarredFromRoom),
            _ => self.has_printed_ability(PrintedAbility::RepelsTroglodytes) && self.table.is_goal_tile_found,
        }
    }

    /// Returns the dice that `attacker` gains from the cancelled lines of `target`.
    pub(super) fn count_bonus_dice(&self, attacker: Fighter, target: Fighter) -> u8 {
        let line_count = self.table.find_warrior(target).map_or(0, |warrior| warrior.cancelled_lines.len());
        self.get_ability_amount(attacker, AbilityKind::CombatPerLine) * line_count as u8
    }

    fn can_use_item(&self, fighter: Fighter, item: Item) -> bool {
        let warrior = self.table.find_warrior(fighter);
        warrior.is_some_and(|warrior| warrior.items.contains(&item) && self.is_warrior_able(warrior))
    }

    /// Returns the wounds that each hit of `attacker` inflicts on `target`, outside a Hungry Tunnel.
    pub(super) fn count_wounds_per_hit(&self, attacker: Fighter, target: Fighter) -> u8 {
        let amount = self.get_ability_amount(target, AbilityKind::HammerWounds);
        if self.can_use_item(attacker, Item::Hammer) { amount.max(1) } else { 1 }
    }

    /// Returns the ability that `attack` triggers in some positions, which the players must be asked about.
    pub fn find_conditional_ability(&self, Attack { attacker, target, .. }: Attack) -> Option<AbilityKind> {
        let (group, immunity) = (AbilityKind::CombatAgainstGroup, AbilityKind::RangedImmunity);
        if self.get_ability_amount(attacker, group) > 0 {
            return (self.table.list_warriors_in_play().len() > 1).then_some(group);
        }
        (self.get_ability_amount(target, immunity) > 0 && self.can_use_item(attacker, Item::Blunderbuss))
            .then_some(immunity)
    }

    /// Continues `attack` once it is known whether the condition of the ability `kind` holds.
    pub(super) fn resolve_conditional_ability(&mut self, attack: Attack, kind: AbilityKind, is_met: bool) {
        if is_met && kind == AbilityKind::RangedImmunity {
            return self.emit_event(Rule::Abilities, EventKind::AbilityApplied { kind, amount: 1 });
        }
        if let (true, amount @ 1..) = (is_met, self.get_ability_amount(attack.attacker, kind)) {
            self.add_modifier(Modifier {
                source: EffectSource::Ability,
                change: Change::Combat(amount as i8),
                holder: attack.attacker,
                expiry: Expiry::NextAttack,
            });
        }
        self.start_attack(attack);
    }

    /// Applies the abilities that take effect as the threat phase starts.
    pub(super) fn apply_threat_abilities(&mut self) {
        for kind in [AbilityKind::ThreatIncome, AbilityKind::ExtraDice, AbilityKind::FreeTroglodytes] {
            let amount @ 1.. = self.sum_ability_amounts(kind) else { continue };
            self.emit_event(Rule::Abilities, EventKind::AbilityApplied { kind, amount });
            match kind {
                AbilityKind::ThreatIncome => self.add_threat(Rule::Abilities, amount as i8),
                AbilityKind::ExtraDice => self.add_destiny_dice(Rule::Abilities, amount as i8),
                _ => self.spawn_troglodytes(Rule::Abilities, amount),
            }
        }
    }

    /// Returns the fighter of the demons' side that could take hits for `target` if it is on the same tile.
    pub fn find_foe_bodyguard(&self, target: Fighter) -> Option<Fighter> {
        if target.get_side() == Side::Humans {
            return None;
        }
        let has_guards = self.get_ability_amount(target, AbilityKind::TroglodyteGuards) > 0;
        self.list_fighters(Side::Demons).into_iter().find(|guard| {
            *guard != target
                && (has_guards && guard.is_troglodyte() || self.has_talent(*guard, Talent::Bodyguard))
        })
    }

    /// Returns an action for each number of the `hit_count` hits on `target` that its bodyguard can take.
    pub(super) fn list_redirect_actions(&self, target: Fighter, hit_count: u8) -> Vec<Action> {
        let guard_health = self.find_foe_bodyguard(target).map_or(0, |guard| {
            self.get_health(guard).min(if guard.is_troglodyte() { Tile::MAX_CAPACITY - 1 } else { u8::MAX })
        });
        (0..=hit_count.min(guard_health)).map(|hit_count| Action::RedirectHits { hit_count }).collect()
    }

    /// Gives `redirected_count` of the `hit_count` hits on `target` to its bodyguard, and the rest to `target`.
    pub(super) fn redirect_hits(
        &mut self,
        target: Fighter,
        hit_count: u8,
        wounds_per_hit: u8,
        redirected_count: u8,
    ) {
        let guard = self.find_foe_bodyguard(target).filter(|_| redirected_count > 0);
        if let Some(guard) = guard {
            self.emit_remark(Rule::Talents, Remark::BodyguardHit);
            if guard.is_troglodyte() {
                self.kill_troglodytes(guard, redirected_count);
            } else {
                self.apply_hits(guard, redirected_count, wounds_per_hit, false);
            }
        }
        self.apply_hits(target, hit_count - redirected_count, wounds_per_hit, false);
    }
}
