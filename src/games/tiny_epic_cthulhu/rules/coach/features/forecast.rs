//! The expected table after the pending draw or roll, so that a state can be evaluated before its chance is resolved.

use super::box_summary::BoxSummary;
use crate::games::tiny_epic_cthulhu::rules::{
    BagDraw, ByColour, Colour, DrawTarget, Game, Investigator, Mat, Pile, Roll, RollPurpose, Seat, Task,
    Tentacle, TownId,
};

/// The most pending draws that are forecast.
const MAX_DRAWS: usize = 6;

/// The expected pieces on one character's mat.
#[derive(Clone, Copy, Default)]
pub struct CharacterForecast {
    pub madness: ByColour<f32>,
    pub chaos: f32,
    /// The number of temperament curses that loses the game.
    pub delirium_left: f32,
}

/// The expected result of a banish.
#[derive(Clone, Copy, Default)]
pub struct BanishForecast {
    pub success_probability: f32,
    /// The expected number of tentacles paid.
    pub cost: f32,
    /// The expected number of tentacles that leave the shambler mat.
    pub discard_count: f32,
}

/// A state with the expected values of what its pending draw or roll changes.
pub struct Forecast<'a> {
    pub game: &'a Game,
    pub summary: &'a BoxSummary,
    /// Indexed by seat.
    pub characters: [CharacterForecast; 4],
    pub shambler_mat: ByColour<f32>,
    /// Indexed by town.
    pub shambler_counts: [f32; TownId::COUNT],
    /// The probability that each slot is open.
    pub open_slots: ByColour<[f32; 2]>,
    /// The number of tentacles that a character is about to draw.
    pub draw_count: f32,
    pub drawn_eldritch: f32,
    pub energy_curse_probability: f32,
    /// The number of madness tentacles that the roll is expected to put on the discard mat.
    pub discarded_count: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(game: &'a Game, summary: &'a BoxSummary) -> Self {
        let table = &game.table;
        let convert_madness = |pile: Pile| ByColour(Colour::ALL.map(|colour| f32::from(pile[colour])));
        let mut forecast = Self {
            game,
            summary,
            characters: Default::default(),
            shambler_mat: convert_madness(table.shambler_mat),
            shambler_counts: std::array::from_fn(|index| table.towns[index].count_shamblers().into()),
            open_slots: ByColour(table.portals.0.map(|slots| slots.map(|slot| slot.is_none().into()))),
            draw_count: 0.0,
            drawn_eldritch: 0.0,
            energy_curse_probability: 0.0,
            discarded_count: 0.0,
        };
        for (index, character) in table.characters.iter().enumerate() {
            forecast.characters[index] = CharacterForecast {
                madness: convert_madness(character.tentacles),
                chaos: character.tentacles[Tentacle::Chaos].into(),
                delirium_left: summary.mats[index].delirium_length - f32::from(character.delirium),
            };
        }
        for task in &game.tasks {
            match *task {
                Task::FaceShamblers(seat) => {
                    forecast.apply_draws(seat, table[table[seat].town].count_shamblers());
                }
                Task::Draw(BagDraw { target: DrawTarget::Character(seat), remaining, .. }) => {
                    forecast.apply_draws(seat, remaining);
                }
                Task::Roll(roll) => forecast.apply_roll(roll),
                _ => {}
            }
        }
        forecast
    }

    pub fn get_character(&self, seat: Seat) -> &CharacterForecast {
        &self.characters[seat.index()]
    }

    pub fn has_ability(&self, seat: Seat, ability: Investigator) -> bool {
        self.summary.mats[seat.index()].ability == Some(ability)
    }

    /// Returns the madness that `seat` can spend in `town`: its own, and that of its assistants there.
    pub fn count_spendable(&self, seat: Seat, town: TownId) -> ByColour<f32> {
        let mut madness = self.get_character(seat).madness;
        for assistant in self.game.setup.iter_assistants(seat) {
            if self.game.table[assistant].town == town {
                for colour in Colour::ALL {
                    madness[colour] += self.get_character(assistant).madness[colour];
                }
            }
        }
        madness
    }

    /// Approximates the probability that `roll` sums to at least `target`, rerolls included.
    pub fn estimate_seal(&self, roll: Roll, target: u8) -> f32 {
        let dice_count = roll.dice_left + roll.value_counts.iter().sum::<u8>();
        let first =
            self.summary.get_sum_probability(roll.dice_left, target.saturating_sub(roll.sum_values()));
        self.add_rerolls(roll, first, self.summary.get_sum_probability(dice_count, target))
    }

    /// Approximates the most useful banish that `roll` allows. A player is assumed to keep their chaos.
    pub fn estimate_banish(&self, roll: Roll) -> (Colour, BanishForecast) {
        let (game, seat) = (self.game, roll.seat);
        let town = game.table[seat].town;
        let spendable = self.count_spendable(seat, town);
        let chaos = if game.is_player(seat) { 0.0 } else { self.get_character(seat).chaos };
        let dice_count = roll.dice_left + roll.value_counts.iter().sum::<u8>();
        let compute_probability = |max_cost: usize| {
            let can_succeed = usize::from(roll.get_highest_value()) <= max_cost;
            f32::from(can_succeed) * self.summary.compute_max_probability(roll.dice_left, max_cost)
        };
        let mut best = (Colour::Fear, BanishForecast::default());
        for colour in Colour::ALL.into_iter().filter(|colour| game.table[town].has_shambler(*colour)) {
            let is_officer = self.has_ability(seat, Investigator::Officer);
            let funds = if is_officer { spendable.0.iter().sum() } else { spendable[colour] } + chaos;
            let max_cost = ((funds + 0.5) as usize).min(2);
            let first = compute_probability(max_cost);
            let success_probability =
                self.add_rerolls(roll, first, self.summary.compute_max_probability(dice_count, max_cost));
            let max_discard_count = 1.0 + self.get_character(seat).madness[Colour::Rage];
            let forecast = BanishForecast {
                success_probability,
                cost: (0..max_cost).map(|cost| first - compute_probability(cost)).sum(),
                discard_count: success_probability * self.shambler_mat[colour].min(max_discard_count),
            };
            let compute_score = |banish: BanishForecast| banish.success_probability + banish.discard_count;
            if compute_score(forecast) > compute_score(best.1) {
                best = (colour, forecast);
            }
        }
        best
    }

    /// Combines the probability of success at the `first` attempt with that of each `retry` that `roll` has left.
    fn add_rerolls(&self, roll: Roll, first: f32, retry: f32) -> f32 {
        let reroll_count = self.game.count_rerolls(roll.seat);
        // A player rerolls some dice once, and an assistant all of them several times.
        let max_count = if self.game.is_player(roll.seat) { reroll_count.min(1) } else { reroll_count };
        1.0 - (roll.reroll_count..max_count).fold(1.0 - first, |failure, _| failure * (1.0 - retry))
    }

    fn apply_roll(&mut self, roll: Roll) {
        let index = roll.seat.index();
        match roll.purpose {
            RollPurpose::Seal { colour, slot } => {
                let slot = usize::from(slot);
                let probability = self.estimate_seal(roll, self.summary.seal_numbers[colour][slot]);
                self.open_slots[colour][slot] *= 1.0 - probability;
                if self.open_slots[colour][1 - slot] == 0.0 {
                    self.discard_from_mat(colour, probability * self.shambler_mat[colour]);
                }
                let character = &mut self.characters[index];
                let paid = if character.madness[colour] > 0.0 {
                    &mut character.madness[colour]
                } else {
                    &mut character.chaos
                };
                *paid = (*paid - probability).max(0.0);
            }
            RollPurpose::Banish(_) => {
                let (colour, banish) = self.estimate_banish(roll);
                self.shambler_counts[self.game.table[roll.seat].town.index()] -= banish.success_probability;
                self.discard_from_mat(colour, banish.discard_count);
                self.discarded_count += banish.cost;
                let paid = &mut self.characters[index].madness[colour];
                *paid = (*paid - banish.cost).max(0.0);
            }
            RollPurpose::Town { .. } => {}
        }
    }

    fn discard_from_mat(&mut self, colour: Colour, count: f32) {
        self.shambler_mat[colour] -= count;
        self.discarded_count += count;
    }

    fn apply_draws(&mut self, seat: Seat, draw_count: u8) {
        let table = &self.game.table;
        let draw_count = usize::from(draw_count).min(table.bag.count_all() as usize).min(MAX_DRAWS);
        if draw_count == 0 {
            return;
        }
        self.draw_count += draw_count as f32;
        // Returns the expected count on a track and the expected number of its curses.
        let forecast_track = |tentacle: Tentacle, held_count: u8, capacity: u8| {
            let distribution = compute_draw_distribution(table.bag, tentacle, draw_count);
            let (mut count, mut curse_count) = (0.0, 0.0);
            for (total, probability) in (held_count..).zip(&distribution[..=draw_count]) {
                count += probability * f32::from(total % (capacity + 1));
                curse_count += probability * f32::from(total / (capacity + 1));
            }
            (count, curse_count)
        };
        let (held, character) = (table[seat].tentacles, &mut self.characters[seat.index()]);
        for colour in Colour::ALL {
            let (count, curse_count) = forecast_track(colour.into(), held[colour], Mat::TEMPERAMENT_CAPACITY);
            character.madness[colour] = count;
            character.delirium_left -= curse_count;
            self.shambler_mat[colour] += curse_count * f32::from(Mat::TEMPERAMENT_CAPACITY + 1);
        }
        let chaos_capacity = self.summary.mats[seat.index()].chaos_capacity;
        character.chaos = forecast_track(Tentacle::Chaos, held[Tentacle::Chaos], chaos_capacity).0;
        let energy_capacity = self.summary.old_one_sides[table.phase as usize].energy_track;
        self.energy_curse_probability =
            forecast_track(Tentacle::Eldritch, table.energy[Tentacle::Eldritch], energy_capacity).1;
        self.drawn_eldritch =
            draw_count as f32 * f32::from(table.bag[Tentacle::Eldritch]) / table.bag.count_all() as f32;
    }
}

/// Returns the hypergeometric distribution of the count of `tentacle` in `draw_count` draws from `bag`.
fn compute_draw_distribution(bag: Pile, tentacle: Tentacle, draw_count: usize) -> [f32; MAX_DRAWS + 1] {
    let (matching_count, bag_size) = (f32::from(bag[tentacle]), bag.count_all() as f32);
    let mut distribution = [0.0; MAX_DRAWS + 1];
    distribution[0] = 1.0;
    for draw_index in 0..draw_count {
        for count in (0..=draw_index).rev() {
            let hit = distribution[count] * (matching_count - count as f32) / (bag_size - draw_index as f32);
            distribution[count + 1] += hit;
            distribution[count] -= hit;
        }
    }
    distribution
}
