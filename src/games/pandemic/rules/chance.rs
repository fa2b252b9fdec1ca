//! The weighted outcomes of the tasks that chance resolves.

use super::{
    Action, ChanceSource, DieFace, Game, OldOne, Task, old_one::CTHULHU_INDEX, player_deck::DRAW_COUNT,
};

/// The seeded stream that simulates the player cards in a practice game.
pub(super) const PLAYER_CARD_STREAM: &str = "cards";

impl Game {
    /// Returns the random component that the current task uses. The player cards have no such source.
    pub(super) fn get_chance_source(&self) -> Option<ChanceSource> {
        match self.get_current_task() {
            Task::RollSanity(_) if self.table.warded_turn_count == 0 => Some(ChanceSource::Die),
            Task::RollForHunter | Task::RollReported => Some(ChanceSource::Die),
            Task::RevealCard(_) => Some(ChanceSource::Summoning),
            Task::AwakenOldOne if self.table.awakened_old_ones.len() < CTHULHU_INDEX => {
                Some(ChanceSource::OldOnes)
            }
            _ => None,
        }
    }

    /// Returns the weighted outcomes of the current task, or `None` if chance does not resolve it.
    pub(super) fn list_chance_outcomes(&self) -> Option<Vec<(Action, u32)>> {
        let (table, deck) = (&self.table, &self.table.player_deck);
        Some(match (self.get_current_task(), self.get_chance_source()) {
            (Task::RevealCard(purpose), _) => {
                let cards = table.summoning_deck.get_candidates(purpose);
                cards.iter().map(|location| (Action::SelectLocation(*location), 1)).collect()
            }
            (_, Some(ChanceSource::Die)) => {
                DieFace::ALL.map(|face| (Action::RollDie(face), face.count_sides())).into()
            }
            (_, Some(ChanceSource::OldOnes)) => OldOne::iter_shuffled()
                .filter(|old_one| !table.awakened_old_ones.contains(old_one))
                .map(|old_one| (Action::SelectOldOne(old_one), 1))
                .collect(),
            (Task::DealPracticeHand, _) => {
                vec![
                    (Action::DealPracticeHand { can_seal: true }, 1),
                    (Action::DealPracticeHand { can_seal: false }, 2),
                ]
            }
            (Task::DrawCards, _) => deck
                .compute_evil_stirs_weights(DRAW_COUNT)
                .into_iter()
                .map(|(evil_stirs_count, weight)| (Action::DrawCards { evil_stirs_count }, weight))
                .collect(),
            (Task::ResolveBookOfShadow, _) if self.setup.is_practice => {
                // A practice game puts the revealed Evil Stirs cards below the other revealed cards.
                let card_count = deck.count_reorderable_cards();
                let create_outcome = |(evil_stirs_count, weight): (u8, u32)| {
                    let evil_stirs_mask = ((1 << evil_stirs_count) - 1) << (card_count - evil_stirs_count);
                    (Action::ReorderCards { evil_stirs_mask }, weight)
                };
                deck.compute_evil_stirs_weights(card_count).into_iter().map(create_outcome).collect()
            }
            _ => return None,
        })
    }
}
