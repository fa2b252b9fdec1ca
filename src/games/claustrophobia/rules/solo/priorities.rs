//! The priority list: where the demons' fighters move, and whom they attack.

use crate::{
    engine::named_enum,
    games::claustrophobia::rules::{
        AbilityKind, Attack, AttackRoll, Fighter, Game, Scenario, Side, Warrior, WarriorKind,
    },
};

/// The value of a kill beyond its wounds, in wounds.
const KILL_VALUE: f64 = 2.0;
/// The extra weight of a wound for each line that the warrior has already lost, since exhaustion grows likelier.
const WEIGHT_PER_LINE: f64 = 0.15;
/// The extra weight of a wound on the Redeemer, who has the Gifts.
const REDEEMER_WEIGHT: f64 = 0.1;
/// The extra weight of a wound on a warrior who is about to fire the charges.
const SHAFT_WEIGHT: f64 = 4.0;

named_enum! {
    /// Where a fighter of the demons moves. Its name completes the message id `cla-priority-`.
    MovePriority {
        /// Towards the nearest warrior, unless it is with one.
        NearestWarrior,
        /// Towards the warrior at the shaft.
        Shaft,
        /// Into the Pentacle Room, by the nearest passage that has a seal.
        NearestSeal,
        /// Into the Pentacle Room, by the nearest passage.
        PentacleRoom,
        /// It does not move.
        Stationary,
    }
}

impl Game {
    /// Returns where the figures of `fighter`, which belongs to the demons, move in this phase.
    pub fn get_move_priority(&self, fighter: Fighter) -> MovePriority {
        let (stats, scenario) = (self.compute_stats(fighter), self.setup.scenario);
        match scenario {
            _ if stats.movement == 0 => MovePriority::Stationary,
            Scenario::Ritual
                if fighter.is_troglodyte() && self.table.seal_count < scenario.get_seal_limit() =>
            {
                MovePriority::NearestSeal
            }
            Scenario::Ritual if fighter.is_troglodyte() => MovePriority::PentacleRoom,
            _ if self.validate_combat(fighter).is_err() => MovePriority::Stationary,
            _ if self.table.is_shaft_occupied() => MovePriority::Shaft,
            _ => MovePriority::NearestWarrior,
        }
    }

    /// Returns the warriors in play, in descending order of the expected value of the demons' attacks on each.
    pub fn rank_targets(&self) -> Vec<Fighter> {
        let attackers = self.list_fighters(Side::Demons);
        let evaluate_target = |target| -> f64 {
            let evaluate_attacker = |&attacker| {
                let attack = Attack { attacker, target, figure_count: self.count_figures(attacker).min(2) };
                self.evaluate_attack(attack)
            };
            attackers.iter().map(evaluate_attacker).sum()
        };
        let mut targets: Vec<_> = self
            .list_fighters(Side::Humans)
            .into_iter()
            .map(|target| (target, evaluate_target(target)))
            .collect();
        targets.sort_by(|(_, left), (_, right)| right.total_cmp(left));
        targets.into_iter().map(|(target, _)| target).collect()
    }

    /// Returns the value of `hit_count` hits on the warrior `target`, in weighted wounds.
    pub(super) fn evaluate_hits(&self, target: Fighter, hit_count: u8) -> f64 {
        let compute_weight = |warrior: &Warrior| {
            1.0 + WEIGHT_PER_LINE * warrior.cancelled_lines.len() as f64
                + REDEEMER_WEIGHT * f64::from(warrior.kind == WarriorKind::Redeemer)
                + SHAFT_WEIGHT * f64::from(warrior.is_at_shaft)
        };
        let (weight, health) =
            (self.table.find_warrior(target).map_or(0.0, compute_weight), self.get_health(target));
        weight * (f64::from(hit_count.min(health)) + KILL_VALUE * f64::from(hit_count >= health))
    }

    /// Returns the expected value of `attack` on a warrior. A bonus that depends on positions counts half.
    pub(super) fn evaluate_attack(&self, attack: Attack) -> f64 {
        let roll = self.get_attack_roll(attack);
        let evaluate_roll = |extra_dice: u8| -> f64 {
            let distribution =
                AttackRoll { die_count: roll.die_count + extra_dice, ..roll }.compute_hit_distribution();
            let outcomes = (0..).zip(distribution);
            outcomes
                .map(|(hit_count, probability)| probability * self.evaluate_hits(attack.target, hit_count))
                .sum()
        };
        match self.get_ability_amount(attack.attacker, AbilityKind::CombatAgainstGroup) {
            0 => evaluate_roll(0),
            extra_dice => evaluate_roll(0).midpoint(evaluate_roll(extra_dice)),
        }
    }
}
