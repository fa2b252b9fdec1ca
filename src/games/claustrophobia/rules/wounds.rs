//! The effect of hits on each kind of fighter, and healing.

use super::{
    AbilityKind, Action, EventKind, Fighter, Game, PrintedAbility, Remark, Rule, Stage, Table, Talent, Task,
    Tile, Warrior,
};

impl Game {
    /// Applies the hits of the phase's latest attack, with their wounds doubled if `is_in_hungry_tunnel`.
    pub(super) fn apply_combat_hits(&mut self, target: Fighter, hit_count: u8, is_in_hungry_tunnel: bool) {
        if is_in_hungry_tunnel {
            self.emit_remark(Rule::Tiles, Remark::WoundsDoubled);
        }
        let attacker = self.table.spent_attacks.last();
        let amount = attacker.map_or(1, |attacker| self.count_wounds_per_hit(*attacker, target));
        if amount > 1 && hit_count > 0 {
            self.emit_event(
                Rule::Abilities,
                EventKind::AbilityApplied { kind: AbilityKind::HammerWounds, amount },
            );
        }
        self.apply_hits(target, hit_count, amount * (1 + u8::from(is_in_hungry_tunnel)), true);
    }

    /// Wounds a demon immediately, or pushes the task that resolves hits on a warrior or on troglodytes.
    pub(super) fn apply_hits(
        &mut self,
        target: Fighter,
        hit_count: u8,
        wounds_per_hit: u8,
        allows_bodyguard: bool,
    ) {
        let wound_count = hit_count.saturating_mul(wounds_per_hit);
        match target {
            _ if wound_count == 0 || self.get_health(target) == 0 => {}
            Fighter::Warrior(warrior_index) => {
                self.tasks.push(Task::CancelLines {
                    warrior_index,
                    hit_count,
                    wounds_per_hit,
                    allows_bodyguard,
                });
            }
            _ if allows_bodyguard && self.find_foe_bodyguard(target).is_some() => {
                self.tasks.push(Task::RedirectHits { target, hit_count, wounds_per_hit });
            }
            Fighter::Demon(index) => {
                let wound_count = wound_count.min(self.get_health(target));
                self.table.demon_wounds[usize::from(index)] += wound_count;
                self.emit_event(Rule::Wounds, EventKind::Wounded { fighter: target, wound_count });
                if self.get_health(target) == 0 {
                    self.emit_event(Rule::Wounds, EventKind::Killed { fighter: target, figure_count: 1 });
                    let is_freed = self.has_printed_ability(PrintedAbility::JoinsHumans);
                    self.tasks.extend(is_freed.then_some(Task::FreePossessed));
                }
            }
            _ => self.tasks.push(Task::KillTroglodytes { group: target, wound_count }),
        }
    }

    /// Returns the maximum number of troglodytes of `group` that `wound_count` wounds can kill on one tile.
    pub(super) fn count_max_kills(&self, group: Fighter, wound_count: u8) -> u8 {
        if group.is_troglodyte() {
            wound_count.min(self.get_health(group)).min(Tile::MAX_CAPACITY)
        } else {
            0
        }
    }

    /// Removes `removed_count` figures of `group`, and pushes the task that updates its spent attacks.
    pub(super) fn remove_troglodytes(&mut self, group: Fighter, removed_count: u8) {
        match group {
            Fighter::ToughTroglodytes => self.table.tough_count -= removed_count,
            _ => self.table.troglodyte_count -= removed_count,
        }
        self.tasks.push(Task::ConfirmRemovedAttacked { group, removed_count });
    }

    /// Returns whether `has_attacked` is possible for the next of `removed_count` removed figures of `group`.
    pub(super) fn is_removal_consistent(
        &self,
        group: Fighter,
        removed_count: u8,
        has_attacked: bool,
    ) -> bool {
        let spent_count = self.table.count_spent_attacks(group);
        let figure_count = usize::from(self.count_figures(group)) + usize::from(removed_count);
        removed_count > 0 && if has_attacked { spent_count > 0 } else { spent_count < figure_count }
    }

    /// Removes killed troglodytes and, in the humans' action phase, pays the threat of They Are Legion.
    pub(super) fn kill_troglodytes(&mut self, group: Fighter, figure_count: u8) {
        self.remove_troglodytes(group, figure_count);
        self.emit_event(Rule::Wounds, EventKind::Killed { fighter: group, figure_count });
        if self.stage == Stage::HumanActions && self.table.legion_threat > 0 {
            let threat = std::mem::take(&mut self.table.legion_threat);
            self.add_threat(Rule::Destiny, threat.min(Table::MAX_THREAT) as i8);
        }
    }

    /// Returns the indices of the other warriors that could take a hit for the one at `target_index`.
    pub(super) fn list_bodyguards(&self, target_index: u8) -> Vec<u8> {
        let mut indices = self.table.list_warriors_in_play();
        indices.retain(|index| {
            *index != target_index && self.has_talent(Fighter::Warrior(*index), Talent::Bodyguard)
        });
        indices
    }

    /// Returns an action for each line of a warrior in play whose cancellation state equals `is_cancelled`.
    fn list_line_actions(&self, warrior_index: u8, is_cancelled: bool) -> Vec<Action> {
        let warrior = self.table.get_warrior(warrior_index);
        let Some(warrior) = warrior.filter(|warrior| warrior.is_in_play()) else { return Vec::new() };
        (1..=Warrior::LINE_COUNT)
            .filter(|line| warrior.cancelled_lines.contains(line) == is_cancelled)
            .map(|line| Action::ChooseLine { warrior_index, line })
            .collect()
    }

    /// Returns the lines that a hit can cancel: the target's, then those of each bodyguard who could take it.
    pub(super) fn list_cancel_actions(&self, target_index: u8, allows_bodyguard: bool) -> Vec<Action> {
        let mut actions = self.list_line_actions(target_index, false);
        if allows_bodyguard && !actions.is_empty() {
            let bodyguards = self.list_bodyguards(target_index).into_iter();
            actions.extend(bodyguards.flat_map(|index| self.list_line_actions(index, false)));
        }
        actions
    }

    /// Returns whether `wound_count` wounds kill a warrior whichever of the `option_count` lines is chosen.
    pub(super) fn is_death_certain(&self, warrior_index: u8, wound_count: u8, option_count: usize) -> bool {
        let health = self.get_health(Fighter::Warrior(warrior_index));
        health > 0 && option_count == usize::from(health) && wound_count >= health
    }

    /// Returns the cancelled lines of each warrior that `fighter` includes.
    pub(super) fn list_heal_actions(&self, fighter: Fighter) -> Vec<Action> {
        let indices = self.table.list_warriors_in_play().into_iter();
        indices
            .filter(|index| fighter.includes(Fighter::Warrior(*index)))
            .flat_map(|index| self.list_line_actions(index, true))
            .collect()
    }

    /// Cancels `line`, and reports the warrior's death if it was his last.
    pub(super) fn cancel_line(&mut self, warrior_index: u8, line: u8) {
        let Some(warrior) = self.table.get_warrior_mut(warrior_index) else { return };
        warrior.cancelled_lines.push(line);
        self.emit_event(Rule::Wounds, EventKind::LineCancelled { warrior_index, line });
        let fighter = Fighter::Warrior(warrior_index);
        if self.get_health(fighter) == 0 {
            self.emit_event(Rule::Wounds, EventKind::Killed { fighter, figure_count: 1 });
        }
    }

    /// Restores `line`.
    pub(super) fn heal_line(&mut self, warrior_index: u8, line: u8) {
        let Some(warrior) = self.table.get_warrior_mut(warrior_index) else { return };
        warrior.heal_line(line);
        self.emit_event(Rule::Healing, EventKind::LineHealed { warrior_index, line });
    }
}
