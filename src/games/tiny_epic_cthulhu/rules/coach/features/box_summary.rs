//! The component values that the features depend on, computed once for a search.

use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, DieFaces, Game, Investigator, OldOneSide, Phase, Portals, StepLocation, Symbol, TownId,
    TownSide, TownStep,
};

/// The length assumed for a delirium track that has not been entered.
const DEFAULT_DELIRIUM_LENGTH: usize = 4;
const MAX_DICE: usize = TownSide::MAX_CAPACITY as usize;

/// The kinds of effect that the features distinguish in a town's action.
#[derive(Clone, Copy)]
pub enum TownEffect {
    Gain,
    Draw,
    Travel,
    Banish,
    ReduceDelirium,
    EmptyShamblerMat,
}

impl TownEffect {
    pub const COUNT: usize = 6;

    /// Returns the effect of `step`, if it is of one of these kinds.
    pub fn from_step(step: TownStep) -> Option<Self> {
        match step {
            TownStep::Transfer { to: StepLocation::MyMat, .. } => Some(Self::Gain),
            TownStep::Transfer { from: StepLocation::ShamblerMat, .. } => Some(Self::EmptyShamblerMat),
            TownStep::Draw { to: StepLocation::MyMat, .. } => Some(Self::Draw),
            TownStep::Travel => Some(Self::Travel),
            TownStep::Banish => Some(Self::Banish),
            TownStep::ReduceDelirium => Some(Self::ReduceDelirium),
            _ => None,
        }
    }
}

/// The values of one character's mat.
#[derive(Clone, Copy)]
pub struct MatSummary {
    pub delirium_length: f32,
    pub chaos_capacity: u8,
    pub ability: Option<Investigator>,
}

/// The values of one game's components. A value that has not been entered is the reported or a typical one.
pub struct BoxSummary {
    /// Indexed by phase.
    pub old_one_sides: [OldOneSide; 2],
    pub seal_numbers: ByColour<[u8; 2]>,
    /// Indexed by seat.
    pub mats: Vec<MatSummary>,
    /// The probability of each value of a die.
    pub die: [f32; 3],
    /// The probability of each symbol of the wheel.
    pub symbols: [f32; Symbol::ALL.len()],
    /// For each town, whether its action has each [`TownEffect`].
    pub town_effects: [[bool; TownEffect::COUNT]; TownId::COUNT],
    /// For each dice count and sum, the probability of at least that sum.
    sum_probabilities: [[f32; 7]; MAX_DICE + 1],
}

impl BoxSummary {
    /// Summarizes the components of `game`, whose towns must have been entered.
    pub fn new(game: &Game) -> Self {
        let (components, old_one) = (&game.components, game.setup.old_one);
        let get_side = |phase| {
            let side = components.find_old_one_side(old_one, phase).cloned();
            side.unwrap_or_else(|| OldOneSide::from_reported_values(old_one, phase))
        };
        let summarize_mat = |seat| {
            let mat = game.find_mat(seat);
            let length = mat.map(|mat| mat.rerolls.len()).filter(|length| *length > 0);
            MatSummary {
                delirium_length: length.unwrap_or(DEFAULT_DELIRIUM_LENGTH) as f32,
                chaos_capacity: mat.map_or(2, |mat| mat.chaos_track),
                ability: mat.and_then(|mat| mat.ability),
            }
        };
        let die = components.find_die().unwrap_or(DieFaces([2; 3])).0.map(|count| f32::from(count) / 6.0);
        let spins = components.list_spins();
        let total_weight: u32 = spins.iter().map(|(_, weight)| weight).sum();
        let mut symbols = [0.0; Symbol::ALL.len()];
        for (spin, weight) in spins {
            symbols[spin.symbol as usize] += weight as f32 / total_weight as f32;
        }
        let mut town_effects = [[false; TownEffect::COUNT]; TownId::COUNT];
        for (effects, side) in town_effects.iter_mut().zip(&components.towns) {
            for effect in side.action.iter().flatten().copied().filter_map(TownEffect::from_step) {
                effects[effect as usize] = true;
            }
        }
        Self {
            old_one_sides: Phase::ALL.map(get_side),
            seal_numbers: game
                .find_portals()
                .map_or_else(|| Portals::from_reported_values(old_one).numbers, |portals| portals.numbers),
            mats: game.setup.iter_seats().map(summarize_mat).collect(),
            die,
            symbols,
            town_effects,
            sum_probabilities: compute_sum_probabilities(die),
        }
    }

    /// Returns the probability that `dice_count` dice sum to at least `target`, which must be at most 6.
    pub fn get_sum_probability(&self, dice_count: u8, target: u8) -> f32 {
        self.sum_probabilities[usize::from(dice_count)][usize::from(target)]
    }

    /// Returns the probability that none of `dice_count` dice shows more than `max_value`.
    pub fn compute_max_probability(&self, dice_count: u8, max_value: usize) -> f32 {
        let single = [self.die[0], 1.0 - self.die[2], 1.0][max_value.min(2)];
        (0..dice_count).fold(1.0, |product, _| product * single)
    }
}

fn compute_sum_probabilities(die: [f32; 3]) -> [[f32; 7]; MAX_DICE + 1] {
    let mut table = [[0.0; 7]; MAX_DICE + 1];
    table[0][0] = 1.0;
    for dice_count in 1..=MAX_DICE {
        for target in 0..7_usize {
            table[dice_count][target] =
                (0..3).map(|value| die[value] * table[dice_count - 1][target.saturating_sub(value)]).sum();
        }
    }
    table
}
