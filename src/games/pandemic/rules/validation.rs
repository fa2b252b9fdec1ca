//! The invariants of a state.

use super::{
    CardPurpose, Game, Location, MAX_AWAKENED_COUNT, MAX_CULTISTS_PER_LOCATION, MAX_SANITY, OldOne,
    PlayerDeck, RuleError, SHOGGOTH_COUNT, SummoningDeck, Table, Task, old_one::CTHULHU_INDEX,
    player_deck::EVIL_STIRS_COUNT, summoning::MAX_REVEALED_COUNT, table::CULTIST_COUNT,
};
use crate::engine::{BoxValue, are_distinct};

/// An upper bound on the task stack, well above what any chain of awakenings pushes.
const MAX_TASK_COUNT: usize = 100;
/// The size of the player deck with 44 clues, 6 relics and 4 Evil Stirs.
const MAX_PLAYER_CARD_COUNT: u8 = 54;

/// Checks whether `game` is possible on a physical table.
pub(super) fn validate_game(game: &Game) -> Result<(), RuleError> {
    let table = &game.table;
    let is_valid = game.setup.is_valid()
        && table.players.iter().map(|player| &player.investigator).eq(&game.setup.team)
        && table.players.iter().all(|player| player.sanity <= MAX_SANITY)
        && table.active_index < table.count_players()
        && table.warded_turn_count <= table.get_max_warded_turn_count()
        && table.cultist_counts.iter().all(|count| *count <= MAX_CULTISTS_PER_LOCATION)
        && are_distinct(&table.played_relics)
        && are_old_ones_valid(table)
        && is_summoning_deck_valid(&table.summoning_deck)
        && is_player_deck_valid(&table.player_deck)
        && game.clue_count_per_town != Some(0)
        && game.tsathoggua_discard_count != Some(0)
        && game.list_box_entries().iter().all(|entry| entry.is_blank() || entry.is_valid())
        && game.turn.revealed_card_count.is_none_or(|count| count <= MAX_REVEALED_COUNT)
        && game.tasks.len() <= MAX_TASK_COUNT
        && game.tasks.iter().all(is_task_valid);
    is_valid.ok_or(RuleError::InvalidState)?;
    // A loss to Azathoth leaves more cultists on the board than remain in the game.
    let has_too_many_cultists = game.has_excess_cultists()
        && (game.outcome.is_none() || table.count_cultists_on_board() > CULTIST_COUNT);
    (!has_too_many_cultists && table.shoggoths.len() <= SHOGGOTH_COUNT.into())
        .ok_or(RuleError::TooManyFigures)
}

fn is_task_valid(task: &Task) -> bool {
    match *task {
        Task::TakeActions => false,
        Task::RevealCard(CardPurpose::Setup { cultist_count }) => cultist_count <= MAX_CULTISTS_PER_LOCATION,
        _ => true,
    }
}

fn are_old_ones_valid(table: &Table) -> bool {
    let old_ones = &table.awakened_old_ones;
    old_ones.len() <= MAX_AWAKENED_COUNT.into()
        && are_distinct(old_ones)
        && old_ones
            .iter()
            .enumerate()
            .all(|(index, old_one)| (index == CTHULHU_INDEX) == (*old_one == OldOne::Cthulhu))
        && table.cancelled_old_one.is_none_or(|old_one| old_one.is_ongoing() && old_ones.contains(&old_one))
}

fn is_summoning_deck_valid(deck: &SummoningDeck) -> bool {
    let mut cards = deck.layers.concat();
    cards.extend(&deck.discards);
    cards.len() == Location::ALL.len()
        && are_distinct(&cards)
        && !deck.layers.is_empty()
        && !deck.layers.iter().any(Vec::is_empty)
}

fn is_player_deck_valid(deck: &PlayerDeck) -> bool {
    deck.piles.iter().all(|pile| pile.card_count > 0)
        && deck.count_cards() <= MAX_PLAYER_CARD_COUNT
        && deck.count_evil_stirs() <= EVIL_STIRS_COUNT
}
