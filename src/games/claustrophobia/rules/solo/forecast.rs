//! The value of a state for the demons, in expected wounds.
//!
//! Statistics and odds come from the rules. The constants estimate what depends on positions and on later rounds.

use super::survey::Survey;
use crate::games::claustrophobia::rules::{
    AbilityKind, Attack, AttackRoll, Expiry, Fighter, Game, Question, Scenario, Side, Space, Stage, Talent,
    Tile, Warrior,
};

/// The figures of one side that an ordinary tunnel holds.
const TUNNEL_CAPACITY: u8 = Tile::CAPACITIES[1];
/// The share of its value that a fighter keeps for each step by which it falls short of a warrior.
const PURSUIT_FACTOR: f64 = 0.5;
/// The same in The Ritual, whose target does not move.
const SIEGE_FACTOR: f64 = 0.85;
/// The value of blocking a warrior and of absorbing his attack, for each troglodyte on his tile.
const BLOCKING_VALUE: f64 = 0.2;
/// The share of the humans' combat dice that is rolled against any one kind of fighter.
const ENGAGEMENT_SHARE: f64 = 0.6;
/// The maximum number of rounds for which a demon is expected to attack.
const MAX_DEMON_ROUNDS: f64 = 3.0;
/// The value of the first saved threat point, as a share of a troglodyte's attack.
const SAVING_SHARE: f64 = 0.9;
/// The value of each further saved point, as a share of the one before.
const SAVING_DECAY: f64 = 0.88;
/// The threat points that one more Destiny die is expected to bring.
const THREAT_PER_DIE: f64 = 1.5;
/// The value of an event card, which the app cannot read.
const EVENT_VALUE: f64 = 0.25;
/// The value in The Ritual of one step of a troglodyte towards the Pentacle Room.
const STEP_VALUE: f64 = 0.2;
/// The score of a purchase that the positions forbid.
const ILLEGAL_SCORE: f64 = -1e3;

/// One way to spend threat points.
#[derive(Clone, Copy)]
pub(super) struct Purchase {
    pub troglodyte_count: u8,
    pub has_demon: bool,
}

/// What buying the demon would add.
struct DemonForecast {
    movement: u8,
    /// The number of rounds for which it is expected to live.
    round_count: f64,
    attack_value: f64,
    /// What it adds to the value of each troglodyte's attack.
    troglodyte_bonus: f64,
    /// What its abilities bring in each threat phase, in threat points.
    income: f64,
}

/// The figures that decide the value of a state in which the demons may spend threat points.
pub(super) struct Forecast {
    /// Every affordable purchase that two tiles can hold, starting with the empty one.
    pub purchases: Vec<Purchase>,
    stage: Stage,
    is_siege: bool,
    has_blood: bool,
    has_burrowing: bool,
    threat: u8,
    /// The threat points that the next Destiny roll gains from extra dice.
    deferred_threat: f64,
    legion_threat: f64,
    /// The value of pending hits and of drawn event cards.
    immediate_value: f64,
    /// The share of the value of saved threat points that the rest of the game leaves.
    time_factor: f64,
    troglodyte_count: u8,
    /// The number of troglodytes that the warriors' tiles are expected to hold.
    contact_capacity: f64,
    movement: u8,
    is_elusive: bool,
    /// The value of one troglodyte's attack in this round.
    attack_value: f64,
    /// The same once this round's modifiers have expired.
    later_attack_value: f64,
    /// The troglodytes that the humans are expected to kill in their next phase, given enough targets.
    expected_losses: f64,
    demon: Option<DemonForecast>,
}

impl Forecast {
    /// Measures `game`, whose placements must be resolved.
    pub(super) fn new(mut game: Game) -> Self {
        let (table, scenario) = (&game.table, game.setup.scenario);
        let warriors = game.list_fighters(Side::Humans);
        let hit_value = warriors.iter().map(|warrior| game.evaluate_hits(*warrior, 1)).fold(0.0, f64::max);
        let pending_hit_count = game.tasks.len() as f64;
        let is_siege = scenario == Scenario::Ritual;
        let is_ending =
            table.is_goal_tile_found && scenario != Scenario::Hurts || is_siege && table.track >= 7;
        let tile_count = if is_siege { 3 } else { warriors.len().div_ceil(2).min(2) };
        let mut forecast = Self {
            purchases: list_purchases(&game),
            stage: game.stage,
            is_siege,
            has_blood: game.is_space_filled(Space::Blood),
            has_burrowing: game.is_space_filled(Space::Burrowing),
            threat: table.threat,
            deferred_threat: THREAT_PER_DIE * f64::from(table.extra_destiny_dice),
            legion_threat: table.legion_threat.into(),
            immediate_value: hit_value * pending_hit_count
                + EVENT_VALUE * f64::from(table.drawn_card_counts[Side::Demons as usize]),
            time_factor: if is_ending { 0.3 } else { 1.0 },
            troglodyte_count: table.count_all_troglodytes(),
            contact_capacity: f64::from(TUNNEL_CAPACITY) * tile_count as f64,
            movement: game.compute_stats(Fighter::Troglodytes).movement,
            is_elusive: game.has_talent(Fighter::Troglodytes, Talent::Elusive),
            attack_value: compute_mean_attack_value(&game, Fighter::Troglodytes),
            later_attack_value: 0.0,
            expected_losses: compute_expected_hits(&game, Fighter::Troglodytes),
            demon: None,
        };
        game.expire_modifiers(&|modifier| modifier.expiry != Expiry::Never);
        forecast.later_attack_value = compute_mean_attack_value(&game, Fighter::Troglodytes);
        if game.validate_demon_purchase().is_ok() {
            let demon = Fighter::Demon(game.table.demon_wounds.len() as u8);
            game.buy_demon();
            let get_amount = |kind| f64::from(game.get_ability_amount(demon, kind));
            let lifetime = f64::from(game.get_health(demon)) / compute_expected_hits(&game, demon).max(0.1);
            forecast.demon = Some(DemonForecast {
                movement: game.compute_stats(demon).movement,
                round_count: lifetime.clamp(1.0, MAX_DEMON_ROUNDS),
                attack_value: compute_mean_attack_value(&game, demon),
                troglodyte_bonus: compute_mean_attack_value(&game, Fighter::Troglodytes)
                    - forecast.later_attack_value,
                income: get_amount(AbilityKind::ThreatIncome)
                    + get_amount(AbilityKind::FreeTroglodytes)
                    + THREAT_PER_DIE * get_amount(AbilityKind::ExtraDice),
            });
        }
        forecast
    }

    /// Returns the score of the best purchase for `survey`.
    pub(super) fn score_best_purchase(&self, survey: Survey) -> f64 {
        self.purchases.iter().map(|purchase| self.score_purchase(*purchase, survey)).fold(f64::MIN, f64::max)
    }

    /// Returns the value of the state after `purchase`, with the positions in `survey`.
    pub(super) fn score_purchase(
        &self,
        Purchase { troglodyte_count, has_demon }: Purchase,
        survey: Survey,
    ) -> f64 {
        let entry_distance = self.find_entry_distance(survey);
        let is_tile_full =
            self.stage == Stage::HumanActions && troglodyte_count > survey[Question::TileCapacity as usize];
        if is_tile_full || entry_distance.is_none() && (has_demon || troglodyte_count > 0) {
            return ILLEGAL_SCORE;
        }
        let entry_distance = entry_distance.unwrap_or(0);
        let near_count = survey[Question::NearTroglodytes as usize].min(self.troglodyte_count);
        let far_count = f64::from(self.troglodyte_count - near_count);
        let first_tile_count = troglodyte_count.min(TUNNEL_CAPACITY - u8::from(has_demon));
        let (mut arriving_count, mut pursuing_count) = (0.0, 0.0);
        for (count, distance) in [
            (near_count.into(), 1),
            (far_count / 2.0, 2),
            (far_count / 2.0, 4),
            (first_tile_count.into(), entry_distance),
            ((troglodyte_count - first_tile_count).into(), entry_distance.saturating_add(1)),
        ] {
            match distance.saturating_sub(self.movement) {
                0 => arriving_count += count,
                step_count => pursuing_count += count * self.compute_pursuit_factor(step_count),
            }
        }
        let attacking_count = f64::min(arriving_count, self.contact_capacity);
        pursuing_count += (arriving_count - attacking_count) * self.compute_pursuit_factor(1);
        let loss_count = attacking_count.min(self.expected_losses);
        let later_count = (attacking_count - loss_count + pursuing_count).min(self.contact_capacity);

        let mut score = self.immediate_value
            + attacking_count * (self.attack_value + BLOCKING_VALUE)
            + later_count * self.later_attack_value;
        if self.is_siege {
            let step_count = f64::from(self.troglodyte_count + troglodyte_count) * f64::from(self.movement);
            score += STEP_VALUE * (step_count + f64::from(self.is_elusive) * attacking_count);
        }
        let mut saved_threat =
            f64::from(self.threat - troglodyte_count - Game::DEMON_COST * u8::from(has_demon))
                + self.deferred_threat
                + self.legion_threat * loss_count.min(1.0);
        if let Some(demon) = self.demon.as_ref().filter(|_| has_demon) {
            let reach_factor = self.compute_pursuit_factor(entry_distance.saturating_sub(demon.movement));
            score += demon.round_count
                * (reach_factor * (demon.attack_value + BLOCKING_VALUE)
                    + demon.troglodyte_bonus * attacking_count);
            saved_threat += demon.round_count * demon.income;
        }
        score + self.evaluate_saved_threat(saved_threat)
    }

    /// Returns the steps from the nearest tile where fighters may enter to a warrior, or `None` if there is none.
    fn find_entry_distance(&self, survey: Survey) -> Option<u8> {
        let is_warrior_at_opening = survey[Question::WarriorAtOpening as usize] > 0;
        match survey[Question::EntryDistance as usize] {
            _ if self.stage == Stage::HumanActions => Some(0),
            _ if self.has_blood && (self.has_burrowing || is_warrior_at_opening) => Some(0),
            _ if self.has_burrowing => Some(1),
            Question::NO_ENTRY => None,
            distance => Some(distance),
        }
    }

    fn compute_pursuit_factor(&self, step_count: u8) -> f64 {
        // Unlike `powi`, a product gives the same result on every platform.
        let factor = if self.is_siege { SIEGE_FACTOR } else { PURSUIT_FACTOR };
        std::iter::repeat_n(factor, step_count.into()).product()
    }

    fn evaluate_saved_threat(&self, mut threat: f64) -> f64 {
        let (mut total, mut point_value) = (0.0, SAVING_SHARE * self.time_factor * self.later_attack_value);
        while threat > 0.0 {
            total += point_value * threat.min(1.0);
            (threat, point_value) = (threat - 1.0, point_value * SAVING_DECAY);
        }
        total
    }
}

fn list_purchases(game: &Game) -> Vec<Purchase> {
    let mut purchases = vec![Purchase { troglodyte_count: 0, has_demon: false }];
    let counts = (1..=2 * TUNNEL_CAPACITY).filter(|count| game.validate_troglodyte_purchase(*count).is_ok());
    purchases.extend(counts.map(|troglodyte_count| Purchase { troglodyte_count, has_demon: false }));
    if game.validate_demon_purchase().is_ok() {
        let max_count = (game.table.threat - Game::DEMON_COST)
            .min(2 * TUNNEL_CAPACITY - 1)
            .min(game.table.count_spare_troglodytes());
        purchases
            .extend((0..=max_count).map(|troglodyte_count| Purchase { troglodyte_count, has_demon: true }));
    }
    purchases
}

/// Returns the mean value of an attack by one figure of `attacker`, over the warriors in play.
///
/// With no warrior left, as in The Ritual, a troglodyte still counts as one wound.
fn compute_mean_attack_value(game: &Game, attacker: Fighter) -> f64 {
    let targets = game.list_fighters(Side::Humans);
    let values =
        targets.iter().map(|&target| game.evaluate_attack(Attack { attacker, target, figure_count: 1 }));
    if targets.is_empty() {
        f64::from(attacker.is_troglodyte())
    } else {
        values.sum::<f64>() / targets.len() as f64
    }
}

/// Returns the hits that `target` is expected to take in the humans' next phase, over all their action dice.
fn compute_expected_hits(game: &Game, target: Fighter) -> f64 {
    let mut combat_sum = 0.0;
    for (index, warrior) in (0..).zip(&game.table.warriors).filter(|(_, warrior)| warrior.is_in_play()) {
        let lines = (1..=Warrior::LINE_COUNT).filter(|line| !warrior.cancelled_lines.contains(line));
        combat_sum += lines
            .filter_map(|line| game.get_line_stats(index, line))
            .map(|stats| f64::from(stats.combat))
            .sum::<f64>();
    }
    let roll = AttackRoll { die_count: 1, defence: game.compute_stats(target).defence, is_frantic: false };
    ENGAGEMENT_SHARE * roll.compute_hit_probability(1) * combat_sum / f64::from(Warrior::LINE_COUNT)
}
