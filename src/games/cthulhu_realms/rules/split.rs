//! The division of incoming loss between a player and their Locations.

use super::{Location, Player};

/// One way to deal a player's incoming loss.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LossSplit {
    /// The indices of the Locations that it destroys, in ascending order.
    pub destroyed_indices: Vec<u8>,
    /// The loss dealt to the player. It may exceed their sanity.
    pub sanity_loss: u32,
}

impl Player {
    /// Returns the split that maximizes the player's sanity loss, then the number of shields destroyed, then the
    /// printed sanity destroyed. It damages no Location that survives, because damage is reset with the turn.
    pub fn find_best_split(&self) -> LossSplit {
        let (mut best_score, mut best_mask) = ((0, 0, 0), 0);
        // `MAX_LOCATIONS` limits this to 4,096 subsets.
        for mask in 0..1u32 << self.locations.len() {
            let (destroyed, surviving) = (self.select_locations(mask), self.select_locations(!mask));
            let cost = destroyed.clone().map(Location::get_remaining_sanity).sum();
            let Some(remaining_loss) = self.incoming_loss.checked_sub(cost) else { continue };
            if surviving.clone().any(Location::is_nexus) && !destroyed.clone().all(Location::is_nexus) {
                continue;
            }
            let score = (
                if surviving.clone().any(Location::is_sanctum) { 0 } else { remaining_loss },
                destroyed.clone().filter(|location| location.is_shield()).count(),
                destroyed.map(|location| u32::from(location.sanity)).sum::<u32>(),
            );
            if score > best_score {
                (best_score, best_mask) = (score, mask);
            }
        }
        LossSplit {
            destroyed_indices: (0..self.locations.len() as u8)
                .filter(|index| best_mask >> index & 1 == 1)
                .collect(),
            sanity_loss: best_score.0,
        }
    }

    /// Returns the player's sanity once `split` is dealt.
    pub fn compute_sanity_after(&self, split: &LossSplit) -> u32 {
        self.sanity.saturating_sub(split.sanity_loss)
    }

    /// Returns the Locations whose index is that of a set bit in `mask`.
    fn select_locations(&self, mask: u32) -> impl Iterator<Item = &Location> + Clone {
        self.locations
            .iter()
            .zip(0..)
            .filter_map(move |(location, index)| (mask >> index & 1 == 1).then_some(location))
    }
}
