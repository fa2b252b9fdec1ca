//! The features that both phases have: the turn, the bag, the towns and the characters.

use super::{box_summary::TownEffect, encoder::Encoder, forecast::Forecast};
use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Investigator, OldOne, Roll, RollPurpose, Seat, Symbol, Task, Tentacle, TownId,
};

/// Encodes the set-up, the box and the progress through the turn.
pub fn encode_turn(encoder: &mut Encoder, forecast: &Forecast, player: Seat) {
    let (game, summary) = (forecast.game, forecast.summary);
    encoder.add_one_hot(game.setup.old_one as usize, OldOne::ALL.len(), 1.0);
    let player_count = game.setup.iter_seats().filter(|seat| game.is_player(*seat)).count();
    encoder.add_bins(player_count as f32 - 1.0, 3);
    encoder.add_bins(game.table.characters.len() as f32 - 2.0, 2);
    let ability = summary.mats[player.index()].ability;
    encoder.add_one_hot(ability.map_or(usize::MAX, |ability| ability as usize), Investigator::ALL.len(), 1.0);
    let [fear, rage, greed, recover, chaos, _] = summary.symbols;
    encoder.add_one_hot(game.setup.old_one as usize, OldOne::ALL.len(), 5.0 * (fear + rage + greed - 0.4));
    encoder.add_value(5.0 * (recover - 0.25));
    encoder.add_value(5.0 * (chaos - 0.2));
    encoder.add_value(3.0 * (summary.die[2] - summary.die[0]));

    let (task, is_acting) = (game.get_current_task(), forecast.is_acting(player));
    let stage = match (game.tasks[0] == Task::Act, task == Task::Spin) {
        _ if is_acting => 4 + usize::from(game.turn.actions_left.min(3)),
        (is_player, is_spin) => 2 * usize::from(is_player) + usize::from(is_spin),
    };
    encoder.add_one_hot(stage, 8, 1.0);
    encoder.add_flag(is_acting && game.is_move_forced());
    encoder.add_flag(matches!(task, Task::Roll(Roll { purpose: RollPurpose::Banish(_), .. })));
    encoder.add_flag(matches!(task, Task::Roll(Roll { purpose: RollPurpose::Seal { .. }, .. })));
    encoder.add_bins(forecast.draw_count, 3);
    encoder.add_flag(
        game.turn.spin.is_some_and(|spin| spin.symbol == Symbol::ExtraDraw) && game.is_in_wheel_phase(),
    );

    let town = game.table[player].town;
    let can_use_town = is_acting && game.turn.actions_left > 0 && !game.turn.has_used_town(town);
    for effect_index in 0..TownEffect::COUNT {
        encoder.add_flag(can_use_town && summary.town_effects[town.index()][effect_index]);
        encoder.add_flag(!summary.town_effects.iter().any(|effects| effects[effect_index]));
    }
    let can_reduce_delirium = summary.town_effects[town.index()][TownEffect::ReduceDelirium as usize];
    encoder.add_flag(can_reduce_delirium && game.table[player].delirium > 0);
}

/// Encodes how soon the strength track ends the game.
pub fn encode_bag(encoder: &mut Encoder, forecast: &Forecast) {
    let table = &forecast.game.table;
    let side = &forecast.summary.old_one_sides[table.phase as usize];
    let curse_size = f32::from(side.energy_track + 1);
    let energy = f32::from(table.energy[Tentacle::Eldritch]) + forecast.drawn_eldritch;
    let curses_left = side.draws.len() as f32 - f32::from(table.strength);
    encoder.add_quantity(curses_left - energy / curse_size, 8);
    encoder.add_bins(3.0 * energy / curse_size, 3);
    encoder.add_value(forecast.energy_curse_probability);
    encoder.add_value(forecast.energy_curse_probability * f32::from(curses_left <= 1.0));
    encoder.add_value(curse_size - 3.0);

    let bag_size = table.bag.count_all() as f32 - forecast.draw_count;
    let bag_eldritch = f32::from(table.bag[Tentacle::Eldritch]) - forecast.drawn_eldritch;
    let discarded_eldritch = f32::from(table.discard[Tentacle::Eldritch]);
    let discard_size = table.discard.count_all() as f32 + forecast.discarded_count;
    let cycle_eldritch = bag_eldritch + energy + discarded_eldritch;
    encoder.add_quantity(cycle_eldritch - 3.0, 6);
    encoder.add_value(discarded_eldritch / 2.0);
    encoder.add_quantity(bag_size / 5.0, 5);
    encoder.add_quantity(discard_size / 5.0, 4);
    encoder.add_value(f32::from(table.bag[Tentacle::Chaos]) / 2.0);
    encoder.add_value(f32::from(table.discard[Tentacle::Chaos]) / 2.0);
    encoder.add_value(f32::from(table.supply[Tentacle::Chaos].min(4)) / 4.0);
    for colour in Colour::ALL {
        encoder.add_value(f32::from(table.bag[colour]) / (bag_size + 3.0) * 2.0);
    }

    // The expected index of the k-th of e eldritch tentacles among n is k (n + 1) / (e + 1).
    let first_draws = ((curse_size - energy).max(0.0) * (bag_size + 1.0) / (bag_eldritch + 1.0)).min(40.0);
    let cycle_draws = curse_size * (bag_size + discard_size + energy + 1.0) / (cycle_eldritch + 1.0);
    let (mut turns_left, mut draws) = (0.0, first_draws);
    for draw_count in side.draws.iter().skip(table.strength.into()) {
        turns_left += draws / (f32::from(*draw_count) + 1.5);
        draws = cycle_draws;
    }
    encoder.add_quantity(first_draws / 4.0, 5);
    encoder.add_quantity(turns_left.sqrt() * 1.5, 8);
    encoder.add_value(
        side.draws.get(usize::from(table.strength)).map_or(0.0, |count| f32::from(*count) - 4.0) / 2.0,
    );
}

/// Encodes the shambler mat, and how near the towns' tracks are to their curses.
pub fn encode_towns(encoder: &mut Encoder, forecast: &Forecast, player: Seat) {
    let game = forecast.game;
    let is_cthulhu = game.setup.old_one == OldOne::Cthulhu;
    encoder.add_quantity(forecast.shambler_mat.0.iter().sum::<f32>() / 5.0, 5);
    encoder.add_sum(Colour::ALL, 0.5, |encoder, colour| {
        let has_power = is_cthulhu && !game.table.is_portal_closed(colour);
        encoder.add_bins(f32::from(has_power) * forecast.shambler_mat[colour] / 1.5, 6);
    });
    encoder.add_quantity(forecast.shambler_counts.iter().sum::<f32>() / 3.0, 5);
    encoder.add_sum(TownId::ALL, 0.5, |encoder, town| {
        let (side, tentacles) = (game.get_town_side(town), game.table[town].tentacles);
        let shambler_count = forecast.shambler_counts[town.index()];
        encoder.add_bins(3.0 - (f32::from(side.shambler_track) - shambler_count), 3);
        encoder.add_sum(Colour::ALL, 1.0, |encoder, colour| {
            let free_count = side.madness_track.saturating_sub(tentacles[colour]);
            encoder.add_one_hot(free_count.into(), 3, if free_count == 2 { 0.5 } else { 1.0 });
        });
        let distance = town.get_distance(game.table[player].town).into();
        encoder.add_one_hot(distance, 3, shambler_count / 2.0);
        encoder.add_one_hot(distance, 3, tentacles.filter_madness().count_all() as f32 / 3.0);
        let is_in_range =
            game.setup.old_one == OldOne::Nyarlathotep && town.get_distance(game.table.old_one) <= 1;
        let count_spawns =
            || Colour::ALL.into_iter().filter(|colour| !game.table[town].has_shambler(*colour)).count();
        encoder.add_value(if is_in_range { count_spawns() as f32 * shambler_count / 3.0 } else { 0.0 });
    });
}

/// Encodes the mat of `seat`, its exposure to the power, and what it can do in its town.
pub fn encode_character(encoder: &mut Encoder, forecast: &Forecast, seat: Seat) {
    let (game, expected) = (forecast.game, forecast.get_character(seat));
    let character = game.table[seat];
    for colour in Colour::ALL {
        encoder.add_bins(expected.madness[colour], 2);
    }
    encoder.add_bins(expected.chaos, 3);
    encoder.add_flag(expected.chaos + 0.5 > forecast.summary.mats[seat.index()].chaos_capacity.into());
    encoder.add_bins(5.0 - expected.delirium_left, 5);
    encoder.add_value(f32::from(game.count_rerolls(seat)) / 2.0);

    let distance = character.town.get_distance(game.table.old_one);
    encoder.add_one_hot(distance.into(), 2, 1.0);
    let (mut exposure, mut curse_risk, mut collectable_count) = (0.0, 0.0, 0.0);
    let bag_size = game.table.bag.count_all() as f32;
    for colour in Colour::ALL {
        let held = expected.madness[colour];
        curse_risk += (held - 1.0).max(0.0) * f32::from(game.table.bag[colour]) / (bag_size + 1.0);
        collectable_count += f32::from(game.table[character.town].tentacles[colour]).min(2.0 - held);
        exposure += match game.setup.old_one {
            _ if game.table.is_portal_closed(colour) => 0.0,
            OldOne::Nyarlathotep => 0.0,
            OldOne::YogSothoth => character.runes[colour].min(1).into(),
            OldOne::Yig => held / 2.0,
            OldOne::Cthulhu => ((forecast.shambler_mat[colour] + held - 2.0) / 3.0).clamp(0.0, 2.0),
        };
    }
    let power_index = (game.setup.old_one as usize).wrapping_sub(1);
    let is_exposed = distance <= 1;
    let is_turn_ending = !forecast.is_action_phase() || game.turn.actions_left == 0;
    encoder.add_one_hot(power_index, 3, f32::from(is_exposed) * exposure / 2.0);
    encoder.add_one_hot(power_index, 3, f32::from(is_exposed && is_turn_ending) * exposure / 2.0);
    encoder.add_value(2.0 * curse_risk);

    let has_actions = f32::from(!is_turn_ending);
    encoder.add_value(has_actions * collectable_count.min(1.0 + expected.madness[Colour::Greed]) / 2.0);
    let dice_count = game.table[character.town].count_shamblers();
    let (_, banish) =
        forecast.estimate_banish(Roll::new(seat, RollPurpose::Banish(Colour::Fear), dice_count));
    let can_banish =
        f32::from(forecast.is_action_phase() && !matches!(game.get_current_task(), Task::Roll(_)));
    let banish_index = usize::from(is_turn_ending);
    encoder.add_one_hot(banish_index, 2, can_banish * banish.success_probability);
    encoder.add_one_hot(banish_index, 2, can_banish * banish.discard_count / 2.0);
}
