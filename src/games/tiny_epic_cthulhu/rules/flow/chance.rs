//! The weighted outcomes of each source of chance.

use crate::games::tiny_epic_cthulhu::rules::{Action, Components, DieFaces, Pile, Stream};

impl Stream {
    /// Returns this stream's outcomes with their weights. `bag` holds the tentacles that can be drawn.
    pub fn list_outcomes(self, components: &Components, bag: Pile) -> Vec<(Action, u32)> {
        match self {
            Self::Wheel => components
                .list_spins()
                .into_iter()
                .map(|(spin, weight)| (Action::Spin(spin), weight))
                .collect(),
            Self::Bag => {
                bag.iter_counts().map(|(tentacle, count)| (Action::Draw(tentacle), count.into())).collect()
            }
            Self::Dice => {
                // Only physical dice are rolled while their faces are missing, and any value may then occur.
                let faces = components.find_die().unwrap_or(DieFaces([1; 3]));
                (0..).zip(faces.0).map(|(value, count)| (Action::Die(value), count.into())).collect()
            }
        }
    }
}
