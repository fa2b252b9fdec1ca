//! The features of phase 1: the Necronomicon, and which pages a character can translate how soon.

use super::{encoder::Encoder, forecast::Forecast};
use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Investigator, NECRONOMICON_SIZE, OldOne, Page, PageSlot, Seat, Table, Task, TownId,
};

/// Returns the number of tokens that translating `page` would add to the Necronomicon.
pub fn count_new_tokens(table: &Table, page: Page) -> u8 {
    let rows = page.numbers.into_iter().zip(table.necronomicon);
    rows.map(|(printed_count, token_count)| printed_count.min(NECRONOMICON_SIZE - token_count)).sum()
}

/// Returns how useful one more rune of `colour` is to `seat`, from 0 to 1. A seal rolls one character's runes.
fn estimate_rune_gain(forecast: &Forecast, seat: Seat, colour: Colour) -> f32 {
    let game = forecast.game;
    let rune_count = game.table[seat].runes[colour];
    let is_behind = game.table.characters.iter().any(|other| other.runes[colour] > rune_count + 1);
    let spare_gain = if game.setup.old_one == OldOne::YogSothoth { 0.8 } else { 0.15 };
    [0.9, 1.0, 0.8, spare_gain][usize::from(rune_count.min(3))] * if is_behind { 0.5 } else { 1.0 }
}

/// Encodes the Necronomicon, and the pages regardless of who translates them.
pub fn encode_necronomicon(encoder: &mut Encoder, forecast: &Forecast) {
    let (game, table) = (forecast.game, &forecast.game.table);
    let missing_count = (Table::PAGE_TOKEN_COUNT - table.count_page_tokens()) as f32;
    encoder.add_quantity(missing_count.sqrt() * 1.6, 8);
    let missing_by_row = table.necronomicon.map(|count| NECRONOMICON_SIZE - count);
    encoder.add_bins(missing_by_row.into_iter().fold(0, u8::max).into(), 5);
    encoder.add_sum(missing_by_row, 0.4, |encoder, count| encoder.add_one_hot(count.into(), 3, 1.0));
    let mut uncovered_by_row = missing_by_row;
    encoder.add_sum(&table.towns, 0.5, |encoder, town| {
        let page = town.page.get_open_page();
        let token_count = page.map(|page| count_new_tokens(table, page));
        encoder.add_flag(town.page == PageSlot::Hidden);
        encoder.add_one_hot(token_count.map_or(usize::MAX, |count| count.min(3).into()), 4, 1.0);
        encoder.add_flag(token_count.is_some_and(|count| f32::from(count) == missing_count));
        for (uncovered, count) in uncovered_by_row.iter_mut().zip(page.map_or([0; 5], |page| page.numbers)) {
            *uncovered = uncovered.saturating_sub(count);
        }
    });
    encoder.add_value(f32::from(uncovered_by_row.into_iter().fold(0, u8::max)) / 3.0);
    encoder.add_value(f32::from(table.deck_size) / 12.0 - 1.0);
    // The first pages revealed estimate the rest of the deck.
    let (mut cost, mut number_count) = (0.0, 0.0);
    for page in game.revealed_pages.iter().take(10) {
        cost += page.cost.count_all() as f32 - 2.2;
        number_count += f32::from(page.numbers.iter().sum::<u8>()) - 3.0;
    }
    encoder.add_value(cost / 8.0);
    encoder.add_value(number_count / 8.0);
}

/// Encodes how many actions `seat` needs to translate each page.
pub fn encode_pages(encoder: &mut Encoder, forecast: &Forecast, seat: Seat) {
    let (game, table) = (forecast.game, &forecast.game.table);
    let expected = forecast.get_character(seat);
    let (free_actions, chaos) = forecast.count_actions(seat);
    let missing_count = Table::PAGE_TOKEN_COUNT - table.count_page_tokens();
    let is_historian = forecast.has_ability(seat, Investigator::Historian);
    let collect_size = 1.0 + expected.madness[Colour::Greed];
    // For a translation with free actions alone, and with chaos too: the most tokens, runes and completions.
    let mut best = [[0.0_f32; 3]; 2];
    encoder.add_sum(TownId::ALL, 1.0, |encoder, town| {
        let page = table[town].page.get_open_page();
        let is_near = is_historian && page.is_some() && table[seat].town.get_distance(town) <= 1;
        let source = if is_near { table[seat].town } else { town };
        let move_count = forecast.count_moves(seat, source);
        let is_revealing = game.tasks.contains(&Task::Reveal(town));
        let is_hidden = table[town].page == PageSlot::Hidden;
        encoder.add_one_hot(
            move_count.map_or(2, |count| count as usize),
            2,
            (is_hidden && !is_revealing).into(),
        );
        let is_revealing_here = is_revealing && move_count == Some(0.0);
        let madness_count: f32 = expected.madness.0.iter().sum();
        encoder.add_bins(f32::from(is_revealing_here) * (1.0 + free_actions), 3);
        encoder
            .add_value(f32::from(is_revealing_here) * madness_count * (free_actions + chaos).min(2.0) / 6.0);

        let (mut shortfall, mut collectable_count, mut token_count, mut rune_gain) = (0.0, 0.0, 0, 0.0);
        if let Some(page) = page {
            let spendable = forecast.count_spendable(seat, source);
            for colour in Colour::ALL {
                let needed_count = (f32::from(page.cost[colour]) - spendable[colour]).max(0.0);
                let available_count =
                    table[source].tentacles[colour].max(table[table[seat].town].tentacles[colour]);
                shortfall += needed_count;
                collectable_count +=
                    needed_count.min(available_count.into()).min(2.0 - expected.madness[colour]);
            }
            token_count = count_new_tokens(table, page);
            rune_gain = estimate_rune_gain(forecast, seat, page.rune);
        }
        encoder.add_scaled(f32::from(token_count) / 4.0, |encoder| encoder.add_bins(3.0 - shortfall, 3));
        // A page that completes the Necronomicon is the last source of a rune.
        let is_last = page.is_some() && u32::from(token_count) == missing_count;
        encoder.add_value(rune_gain / 2.0);
        encoder.add_value(f32::from(is_last) * rune_gain / 2.0);
        encoder.add_value(f32::from(is_last && move_count == Some(0.0)) * (1.0 - shortfall).max(0.0));
        encoder.add_scaled(0.7 * rune_gain, |encoder| {
            encoder.add_bins(3.0 - shortfall, 3);
            encoder.add_bins(2.0 - (shortfall - collectable_count), 2);
            encoder.add_bins(f32::from(move_count == Some(0.0)) * (3.0 - shortfall), 3);
        });
        if let (Some(move_count), Some(_)) = (move_count, page) {
            let collect_count = (collectable_count / collect_size).max(collectable_count.min(1.0));
            let action_count = 1.0 + move_count + collect_count;
            let chaos_cost = shortfall - collectable_count;
            let margins = [
                (free_actions - action_count).min(-chaos_cost),
                (free_actions + chaos - action_count - chaos_cost).min(expected.chaos - chaos_cost),
            ];
            let gains =
                [f32::from(token_count) / 3.0, rune_gain, (u32::from(token_count) == missing_count).into()];
            for (best_gains, margin) in best.iter_mut().zip(margins) {
                for (best_gain, gain) in best_gains.iter_mut().zip(gains) {
                    *best_gain = best_gain.max(gain * (1.0 + margin).clamp(0.0, 1.0));
                }
            }
        }
    });
    best.as_flattened().iter().for_each(|gain| encoder.add_value(*gain));
}
