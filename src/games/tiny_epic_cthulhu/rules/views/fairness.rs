//! The observed and expected frequency of each chance outcome.

use crate::games::tiny_epic_cthulhu::rules::{Components, Event, EventKind, Symbol, TownId};

/// How often one outcome occurred.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frequency {
    pub observed: u32,
    /// The mean count, or `None` if there was no trial or the component is missing.
    pub expected: Option<f64>,
}

/// The frequencies of every source of chance in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fairness {
    /// Indexed by [`Symbol`].
    pub symbols: [Frequency; 6],
    /// Indexed by the town at the pointer's front.
    pub towns: [Frequency; TownId::COUNT],
    /// Indexed by `Tentacle`. Each draw's expectation uses the bag at the time of that draw.
    pub draws: [Frequency; 5],
    /// Indexed by die value.
    pub dice: [Frequency; 3],
}

impl Fairness {
    /// Counts the spins, draws and rolls in `events`.
    pub fn from_events(events: &[Event], components: &Components) -> Self {
        let symbol_probabilities = compute_symbol_probabilities(components);
        let mut fairness = Self::default();
        for event in events {
            match event.kind {
                EventKind::Spun(spin) => {
                    record_trial(&mut fairness.symbols, spin.symbol as usize, &|index| {
                        Some(symbol_probabilities?[index])
                    });
                    record_trial(&mut fairness.towns, spin.front.index(), &|_| {
                        Some(1.0 / TownId::COUNT as f64)
                    });
                }
                EventKind::Drew { tentacle, bag } => {
                    let total = f64::from(bag.count_all().max(1));
                    record_trial(&mut fairness.draws, tentacle as usize, &|index| {
                        Some(f64::from(bag.0[index]) / total)
                    });
                }
                EventKind::Rolled { value } => {
                    record_trial(&mut fairness.dice, value.into(), &|index| {
                        Some(f64::from(components.find_die()?.0[index]) / 6.0)
                    });
                }
                _ => {}
            }
        }
        fairness
    }
}

/// Adds one trial whose outcome was `observed_index`. `get_probability` takes the index of an outcome.
fn record_trial(
    frequencies: &mut [Frequency],
    observed_index: usize,
    get_probability: &dyn Fn(usize) -> Option<f64>,
) {
    for (index, frequency) in frequencies.iter_mut().enumerate() {
        frequency.observed += u32::from(index == observed_index);
        frequency.expected =
            get_probability(index).map(|probability| frequency.expected.unwrap_or(0.0) + probability);
    }
}

fn compute_symbol_probabilities(components: &Components) -> Option<[f64; 6]> {
    if components.towns.is_empty() || components.find_missing_for_spin().is_some() {
        return None;
    }
    let mut weights = Symbol::ALL.map(|_| 0);
    for (spin, weight) in components.list_spins() {
        weights[spin.symbol as usize] += weight;
    }
    let total_weight: u32 = weights.iter().sum();
    Some(weights.map(|weight| f64::from(weight) / f64::from(total_weight)))
}
