//! How the players run one game: which mats the phone keeps, and which choices it answers for them.

use crate::games::tiny_epic_cthulhu::rules::{ChoiceKind, Game, Location, Stream};

impl Game {
    /// Returns whether the pieces of `location` lie on the physical table. Otherwise the phone alone keeps them.
    pub fn is_on_table(&self, location: Location) -> bool {
        !self.has_phone_mats
            || match location {
                Location::Town(_) | Location::Deck | Location::OutOfPlay => true,
                Location::Character(seat) => self.is_player(seat),
                Location::Bag | Location::Discard => self.is_physical(Stream::Bag),
                Location::OldOne
                | Location::Portal { .. }
                | Location::Necronomicon
                | Location::ShamblerMat
                | Location::Supply => false,
            }
    }

    /// Returns whether the current task takes its suggestion without a prompt.
    pub(in super::super) fn is_choice_automatic(&self) -> bool {
        !self.automatic_choices.is_empty()
            && ChoiceKind::from_task(self.get_current_task())
                .is_some_and(|kind| self.automatic_choices.contains(&kind))
    }
}
