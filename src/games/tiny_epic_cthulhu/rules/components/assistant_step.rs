//! The order of an assistant's steps, as the player aid prints it.

use crate::engine::named_enum;

named_enum! {
    /// One step of an assistant's turn (pp. 19-20).
    AssistantStep { Move, Draw, Reveal, Collect, Seal, Translate, Banish }
}

impl AssistantStep {
    /// The steps that the rulebook numbers, which omit [`Self::Collect`].
    pub const NUMBERED: [Self; 6] =
        [Self::Move, Self::Draw, Self::Reveal, Self::Seal, Self::Translate, Self::Banish];
    /// Our ruling: an assistant collects once the page is revealed.
    pub const DEFAULT_COLLECT_INDEX: u8 = 3;

    /// Returns all steps in order, with [`Self::Collect`] at `collect_index`.
    ///
    /// # Panics
    /// If `collect_index` exceeds the length of [`Self::NUMBERED`].
    pub fn list_in_order(collect_index: u8) -> Vec<Self> {
        let mut steps = Self::NUMBERED.to_vec();
        steps.insert(collect_index.into(), Self::Collect);
        steps
    }
}
