//! A scenario's variables and its random numbers.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use super::format::expression::Scope;

/// The variables, and the generator that `#rand` and every other draw of the Keeper use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variables {
    /// The bits of each `f32`, since JSON has no infinity or NaN.
    values: BTreeMap<String, u32>,
    /// The variables that fire a trigger, in the order of their first assignment.
    signal_names: Vec<String>,
    /// The generator's key, which the session's seeded chance supplies.
    pub(super) seed_bytes: Vec<u8>,
    draw_count: u32,
}

impl Variables {
    /// The final length of [`Self::seed_bytes`].
    pub(super) const SEED_LENGTH: usize = 6;

    /// Returns the variable `name`, which is 0 until it is assigned.
    pub fn get(&self, name: &str) -> f32 {
        self.values.get(name).map_or(0.0, |bits| f32::from_bits(*bits))
    }

    pub(super) fn is_set(&self, name: &str) -> bool {
        self.get(name) > 0.0
    }

    pub(super) fn set(&mut self, name: &str, value: f32) {
        // The bits of a computed NaN differ between platforms.
        let bits = if value.is_nan() { f32::NAN } else { value }.to_bits();
        if let Some(stored_bits) = self.values.get_mut(name) {
            *stored_bits = bits;
        } else if bits != 0 {
            self.values.insert(name.to_owned(), bits);
            if name.starts_with('@') || name.starts_with("$@") {
                self.signal_names.push(name.to_owned());
            }
        }
    }

    pub(super) fn count_signals(&self) -> usize {
        self.signal_names.len()
    }

    /// Zeroes each positive `@x` and then each `$@x`, and returns their triggers `Varx` and `Var$x`.
    pub(super) fn take_signal_triggers(&mut self) -> Vec<String> {
        let mut names: Vec<_> = self.signal_names.iter().filter(|name| self.is_set(name)).cloned().collect();
        names.sort_by_key(|name| name.starts_with('$'));
        names.iter().for_each(|name| self.set(name, 0.0));
        names.iter().map(|name| format!("Var{}", name.replacen('@', "", 1))).collect()
    }

    /// Removes the variables that do not pass to the next quest.
    pub(super) fn retain_campaign_values(&mut self) {
        self.values.retain(|name, _| name.starts_with('%') || name.starts_with("$%"));
        self.signal_names.clear();
    }

    /// Returns a uniformly random one of `items`.
    pub(super) fn draw_item<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        match items {
            [] | [_] => items.first(),
            _ => items.get(self.draw_below(items.len() as u32) as usize),
        }
    }
}

impl Scope for Variables {
    fn get_variable(&self, name: &str) -> f32 {
        self.get(name)
    }

    fn draw_below(&mut self, bound: u32) -> u32 {
        let key = std::array::from_fn(|index| self.seed_bytes.get(index).copied().unwrap_or(0));
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_word_pos(u128::from(self.draw_count) * 2);
        self.draw_count = self.draw_count.wrapping_add(1);
        (generator.next_u64() % u64::from(bound)) as u32
    }
}
