//! Seeded randomness: the same seed and the same choices give the same game on every platform.

use std::{collections::BTreeMap, fmt};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

/// A short text that players can read out and type in. Case and surrounding white space are ignored.
///
/// ```
/// use pnakotic::engine::Seed;
/// assert_eq!(Seed::new(" r'lyeh "), Seed::new("R'LYEH"));
/// assert_eq!(Seed::new(""), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Seed(String);

impl Seed {
    /// The length of the generator's key, which is the seed's bytes padded with zeros.
    pub const MAX_BYTES: usize = 32;

    /// Normalizes `text`. Returns `None` if the result is empty or longer than [`Self::MAX_BYTES`].
    pub fn new(text: &str) -> Option<Self> {
        Self::try_from(text.trim().to_uppercase()).ok()
    }

    /// Encodes the low 40 of `bits` as eight characters that cannot be mistaken for each other.
    pub fn from_bits(bits: u64) -> Self {
        const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
        Self((0..8).map(|index| char::from(ALPHABET[(bits >> (5 * index) & 31) as usize])).collect())
    }
}

/// Accepts a stored seed without normalizing it.
impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (1..=Self::MAX_BYTES).contains(&text.len()).then_some(Self(text)).ok_or("a seed has 1 to 32 bytes")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A seed and the position of each named stream. It is saved with each step, so Undo cannot re-roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeededRng {
    pub seed: Seed,
    #[serde(rename = "drawn")]
    draw_counts: BTreeMap<String, u32>,
}

impl SeededRng {
    /// Creates a generator with every stream at its start.
    pub fn new(seed: Seed) -> Self {
        Self { seed, draw_counts: BTreeMap::new() }
    }

    /// Picks one of `outcomes` by weight and advances `stream`. Stream names must differ in their first 8 bytes.
    ///
    /// # Panics
    /// If the weights sum to zero.
    pub fn pick_outcome<'a, A>(&mut self, stream: &str, outcomes: &'a [(A, u32)]) -> &'a A {
        let draw_count = self.draw_counts.entry(stream.to_owned()).or_default();
        let mut generator = ChaCha8Rng::from_seed(pad_with_zeros(&self.seed.0));
        generator.set_stream(u64::from_le_bytes(pad_with_zeros(stream)));
        generator.set_word_pos(u128::from(*draw_count) * 2);
        *draw_count = draw_count.wrapping_add(1);
        select_weighted(generator.next_u64(), outcomes)
    }
}

/// Selects the outcome at `bits` modulo the total weight. The bias is below 2^-32.
///
/// This is part of the save format, whereas `rand`'s sampling algorithms may change between releases.
pub(super) fn select_weighted<A>(bits: u64, outcomes: &[(A, u32)]) -> &A {
    let mut remainder = bits % outcomes.iter().map(|(_, weight)| u64::from(*weight)).sum::<u64>();
    for (outcome, weight) in outcomes {
        match remainder.checked_sub(u64::from(*weight)) {
            Some(rest) => remainder = rest,
            None => return outcome,
        }
    }
    unreachable!("the remainder is below the total weight")
}

fn pad_with_zeros<const N: usize>(text: &str) -> [u8; N] {
    std::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(0))
}
