//! The state of a new game.

use super::{
    BoxEntry, CardPurpose, ChanceSource, Game, PlayerDeck, Setup, Table, Task, Turn, count_total_clues,
    player_deck::EVIL_STIRS_COUNT,
};

/// The cultists that each summoning card of the set-up adds. The last card adds a shoggoth instead.
const INITIAL_CULTIST_COUNTS: [u8; 7] = [3, 3, 2, 2, 1, 1, 0];

impl Game {
    /// Creates a game before its first summoning card, with those of `box_entries` that apply to `setup`.
    ///
    /// A practice game ignores `box_entries` and uses invented values. `physical_sources` is indexed by
    /// [`ChanceSource`].
    pub fn new(
        setup: Setup,
        box_entries: &[BoxEntry],
        physical_sources: [bool; ChanceSource::ALL.len()],
    ) -> Self {
        let practice_entries = [
            BoxEntry::Clues { difficulty: setup.difficulty, count_per_town: 11 - setup.difficulty as u8 },
            BoxEntry::Tsathoggua { discard_count: 3 },
        ];
        let box_entries = if setup.is_practice { &practice_entries } else { box_entries };
        let mut game = Self {
            table: Table::new(&setup.team),
            setup,
            clue_count_per_town: None,
            tsathoggua_discard_count: None,
            physical_sources,
            turn: Turn::default(),
            tasks: vec![Task::LayOut],
            outcome: None,
            log: None,
            counted_locations: Vec::new(),
        };
        game.tasks.extend((!game.setup.is_summoning_only).then_some(Task::BuildDeck));
        game.push_tasks(
            &INITIAL_CULTIST_COUNTS
                .map(|cultist_count| Task::RevealCard(CardPurpose::Setup { cultist_count })),
        );
        for entry in box_entries {
            if game.is_applicable_entry(entry) {
                game.set_box_entry(entry);
            }
        }
        game
    }

    /// Returns the player deck after the hands are dealt and the Evil Stirs cards are shuffled in.
    pub fn build_initial_player_deck(&self) -> PlayerDeck {
        let card_count =
            count_total_clues(self.clue_count_per_town.unwrap_or(0)) + self.setup.count_deck_relics();
        let dealt_count = self.setup.get_initial_hand_size() * self.table.count_players();
        PlayerDeck::from_counts(card_count.saturating_sub(dealt_count) + EVIL_STIRS_COUNT, EVIL_STIRS_COUNT)
    }
}
