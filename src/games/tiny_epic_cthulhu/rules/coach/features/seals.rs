//! The features of runes and portals.

use super::{encoder::Encoder, forecast::Forecast};
use crate::games::tiny_epic_cthulhu::rules::{Colour, Roll, RollPurpose, Seat};

impl Forecast<'_> {
    /// Approximates the probability that `seat` rolls enough for `slot` of the portal of `colour`.
    fn estimate_attempt(&self, seat: Seat, colour: Colour, slot: u8) -> f32 {
        let roll =
            Roll::new(seat, RollPurpose::Seal { colour, slot }, self.game.count_seal_dice(seat, colour));
        self.estimate_seal(roll, self.summary.seal_numbers[colour][usize::from(slot)])
    }
}

/// Encodes whether the runes of all characters together can seal the open slots.
pub fn encode_team_runes(encoder: &mut Encoder, forecast: &Forecast) {
    let game = forecast.game;
    let (mut attempt_count, mut impossible_count, mut fewest_runes) = (0.0, 0.0, 4);
    encoder.add_sum(Colour::ALL, 0.7, |encoder, colour| {
        let rune_count =
            game.table.characters.iter().map(|character| character.runes[colour]).fold(0, u8::max);
        let is_open = !game.table.is_portal_closed(colour);
        encoder.add_one_hot(rune_count.min(4).into(), 5, is_open.into());
        if is_open {
            fewest_runes = fewest_runes.min(rune_count);
        }
        for (slot, openness) in (0..).zip(forecast.open_slots[colour]).filter(|(_, openness)| *openness > 0.0)
        {
            let attempts = game.setup.iter_seats().map(|seat| forecast.estimate_attempt(seat, colour, slot));
            let probability = attempts.fold(0.0, f32::max);
            attempt_count += openness / probability.max(0.1);
            impossible_count += openness * f32::from(probability == 0.0);
        }
    });
    encoder.add_one_hot(fewest_runes.into(), 4, 1.0);
    encoder.add_quantity(attempt_count.sqrt(), 7);
    encoder.add_bins(impossible_count, 2);
}

/// Encodes the runes of `seat` for the open portals.
pub fn encode_runes(encoder: &mut Encoder, forecast: &Forecast, seat: Seat) {
    let table = &forecast.game.table;
    encoder.add_sum(Colour::ALL, 0.35, |encoder, colour| {
        let open_count = forecast.open_slots[colour].iter().sum();
        encoder.add_one_hot(usize::from(table[seat].runes[colour].min(5)).wrapping_sub(1), 5, open_count);
    });
}

/// Encodes the slots that are sealed.
pub fn encode_portals(encoder: &mut Encoder, forecast: &Forecast) {
    encoder.add_quantity(forecast.open_slots.0.as_flattened().iter().sum(), 6);
    for colour in Colour::ALL {
        encoder.add_bins(forecast.open_slots[colour].iter().sum(), 2);
    }
}

/// Encodes which seals `seat` can pay for, and how many it can attempt in this turn.
pub fn encode_seals(encoder: &mut Encoder, forecast: &Forecast, seat: Seat) {
    let table = &forecast.game.table;
    let expected = forecast.get_character(seat);
    let spendable = forecast.count_spendable(seat, table.old_one);
    // The highest and the summed probability of the slots that madness pays for, and of all slots.
    let (mut best, mut total) = ([0.0_f32; 2], [0.0_f32; 2]);
    let mut collectable = 0.0_f32;
    encoder.add_sum(Colour::ALL, 0.7, |encoder, colour| {
        let mut funds = spendable[colour];
        let mut colour_best = 0.0_f32;
        for (slot, openness) in (0..).zip(forecast.open_slots[colour]).filter(|(_, openness)| *openness > 0.0)
        {
            let probability = forecast.estimate_attempt(seat, colour, slot);
            for (index, weight) in [funds.min(openness), openness].into_iter().enumerate() {
                best[index] = best[index].max(weight * probability);
                total[index] += weight * probability;
            }
            funds = (funds - openness).max(0.0);
            colour_best = colour_best.max(openness * probability);
        }
        let is_available =
            [table[seat].town, table.old_one].iter().any(|town| table[*town].tentacles[colour] > 0);
        collectable = collectable.max(f32::from(is_available) * colour_best);
        let held = expected.madness[colour];
        encoder.add_scaled(colour_best, |encoder| encoder.add_bins(held, 2));
        encoder.add_value(colour_best * (1.0 - held).max(0.0) * f32::from(table.bag[colour].min(4)) / 4.0);
    });
    best.into_iter().chain(total.map(|sum| sum / 2.0)).for_each(|value| encoder.add_value(value));

    let (free_actions, chaos) = forecast.count_actions(seat);
    let move_count = forecast.count_moves(seat, table.old_one).unwrap_or(0.0);
    let attempt_count = (free_actions + chaos - move_count).max(0.0);
    encoder.add_bins(move_count, 2);
    for (probability, attempt_count) in [
        (best[0], free_actions - move_count),
        (best[0], attempt_count),
        (collectable, attempt_count - 1.0),
        (best[1] * expected.chaos.min(1.0), attempt_count - 1.0),
    ] {
        encoder.add_scaled(probability, |encoder| encoder.add_bins(attempt_count, 3));
    }
    encoder.add_value((best[0] * attempt_count).min(total[0] * 1.5));
}
