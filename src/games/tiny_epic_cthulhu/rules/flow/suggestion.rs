//! The heuristic that suggests a player's next action. It is not a rule, and looks one action ahead.

use crate::games::tiny_epic_cthulhu::rules::{
    Action, Colour, Direction, Game, NECRONOMICON_SIZE, PageSlot, Phase, PlayerAction, Tentacle, TownId,
    Track,
};

/// Returns the first of `legal_actions` with the highest score.
pub(super) fn choose_action(game: &Game, legal_actions: Vec<Action>) -> Action {
    if game.is_move_forced() {
        let [first, second] = Direction::ALL.map(|direction| game.table.old_one.offset_by(direction, 1));
        let town = std::cmp::min_by_key(first, second, |town| game.table[*town].count_shamblers());
        return Action::Act(PlayerAction::Move(town));
    }
    let compute_score = |action: &Action| match *action {
        // The suggestion never spends chaos on an extra action.
        Action::Act(action) if !game.requires_chaos(action) => score_action(game, action),
        Action::NextTurn => 1,
        _ => 0,
    };
    // `max_by_key` returns the last maximum.
    legal_actions.into_iter().rev().max_by_key(compute_score).unwrap_or(Action::NextTurn)
}

fn score_action(game: &Game, action: PlayerAction) -> i32 {
    let seat = game.get_active_seat();
    match action {
        PlayerAction::Seal { colour, slot } => {
            let margin = i32::from(2 * game.count_seal_dice(seat, colour))
                - i32::from(game.get_seal_number(colour, slot));
            if margin < 0 { 0 } else { 200 + margin }
        }
        PlayerAction::Translate(town) => 100 + 10 * count_new_tokens(game, town),
        PlayerAction::CollectMore(colour) => 2 * score_tentacle(game, colour, 0) + 30,
        PlayerAction::Collect(tentacles) => Colour::ALL
            .into_iter()
            .flat_map(|colour| {
                (0..tentacles[colour]).map(move |taken_count| score_tentacle(game, colour, taken_count))
            })
            .sum(),
        PlayerAction::Banish(colour) => {
            5 * i32::from(game.table[game.get_active_town()].count_shamblers())
                + 12 * i32::from(game.table[seat].tentacles[colour])
                + i32::from(game.table.shambler_mat[colour])
        }
        PlayerAction::Move(town) => score_destination(game, town),
        PlayerAction::UseTown => 0,
    }
}

/// Returns how many tokens translating the page of `town` would add to the Necronomicon.
fn count_new_tokens(game: &Game, town: TownId) -> i32 {
    let PageSlot::Open(page) = game.table[town].page else { return 0 };
    let rows = page.numbers.into_iter().zip(game.table.necronomicon);
    rows.map(|(printed_count, token_count)| i32::from(printed_count.min(NECRONOMICON_SIZE - token_count)))
        .sum()
}

/// Scores one more tentacle of `colour`, after `taken_count` of them in the same action.
fn score_tentacle(game: &Game, colour: Colour, taken_count: u8) -> i32 {
    let character = game.table[game.get_active_seat()];
    let held_count = character.tentacles[colour] + taken_count;
    let is_needed_for = |town: TownId| {
        game.table[town].page.get_open_page().is_some_and(|page| page.cost[colour] > held_count)
    };
    let base_score = match game.table.phase {
        Phase::Translating if is_needed_for(character.town) => 45,
        Phase::Translating if TownId::ALL.into_iter().any(is_needed_for) => 22,
        Phase::Sealing
            if held_count == 0 && character.runes[colour] > 1 && !game.table.is_portal_closed(colour) =>
        {
            60
        }
        _ if held_count == 0 => 12,
        _ => -20,
    };
    let prevents_curse =
        taken_count == 0 && game.is_track_full(Track::Madness { town: character.town, colour });
    base_score + 10 * i32::from(prevents_curse)
}

fn score_destination(game: &Game, town: TownId) -> i32 {
    let seat = game.get_active_seat();
    let (character, destination) = (game.table[seat], game.table[town]);
    let full_track_count = Colour::ALL
        .into_iter()
        .filter(|&colour| game.is_track_full(Track::Temperament { seat, colour }))
        .count();
    let risk = i32::from(destination.count_shamblers()) * (4 + 8 * full_track_count as i32);
    let chaos_count = character.tentacles[Tentacle::Chaos];
    let gain = match (game.table.phase, destination.page) {
        (Phase::Sealing, _) => {
            let can_seal = |colour| {
                character.runes[colour] > 1
                    && character.tentacles[colour] + chaos_count > 0
                    && !game.table.is_portal_closed(colour)
            };
            let distance = town.get_distance(game.table.old_one);
            let is_closer = distance < character.town.get_distance(game.table.old_one);
            let has_enough_actions = distance + 1 < game.turn.actions_left;
            if is_closer && has_enough_actions && Colour::ALL.into_iter().any(can_seal) { 120 } else { 0 }
        }
        (Phase::Translating, PageSlot::Open(page)) => {
            let shortfall: u8 = Colour::ALL
                .into_iter()
                .map(|colour| page.cost[colour].saturating_sub(character.tentacles[colour]))
                .sum();
            if shortfall <= chaos_count { 50 + 5 * count_new_tokens(game, town) } else { 5 }
        }
        (Phase::Translating, PageSlot::Hidden) => 14,
        (Phase::Translating, PageSlot::Empty) => 0,
    };
    gain + 2 * destination.tentacles.filter_madness().count_all() as i32 - risk
}
