//! The three sources of chance.

use crate::{engine::named_enum, games::tiny_epic_cthulhu::rules::ComponentKey};

named_enum! {
    /// A source of chance, either seeded or physical. Its name is also the name of its seeded stream.
    Stream { Wheel, Bag, Dice }
}

impl Stream {
    /// Returns the stream that, if physical, makes the value `key` unnecessary.
    pub fn from_component_key(key: ComponentKey) -> Option<Self> {
        match key {
            ComponentKey::Wheel => Some(Self::Wheel),
            ComponentKey::Die => Some(Self::Dice),
            _ => None,
        }
    }
}
