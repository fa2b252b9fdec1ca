//! Turns a state into the network's input. Only face-up pieces and entered component values are read.

mod box_summary;
mod encoder;
mod forecast;
mod pages;
mod reach;
mod seals;
mod table;

pub use self::{
    box_summary::{BoxSummary, TownEffect},
    encoder::{FEATURE_COUNT, Features},
    pages::count_new_tokens,
};
use self::{encoder::Encoder, forecast::Forecast};
use crate::games::tiny_epic_cthulhu::rules::{Game, Phase, Seat};

/// Encodes `game` from the position of the player who acts next. The other characters are averaged.
pub fn extract_features(game: &Game, summary: &BoxSummary) -> Features {
    let forecast = &Forecast::new(game, summary);
    let player = find_next_player(game);
    let others = game.setup.iter_seats().filter(|seat| *seat != player);
    let encode_seat = |encoder: &mut Encoder, seat: Seat| {
        table::encode_character(encoder, forecast, seat);
        seals::encode_runes(encoder, forecast, seat);
        match game.table.phase {
            Phase::Translating => pages::encode_pages(encoder, forecast, seat),
            Phase::Sealing => seals::encode_seals(encoder, forecast, seat),
        }
    };
    let mut encoder = Encoder::new();
    table::encode_turn(&mut encoder, forecast, player);
    table::encode_bag(&mut encoder, forecast);
    table::encode_towns(&mut encoder, forecast, player);
    seals::encode_team_runes(&mut encoder, forecast);
    encode_seat(&mut encoder, player);
    encoder.add_sum(others, 1.0 / (game.table.characters.len() - 1) as f32, |encoder, seat| {
        encode_seat(encoder, seat);
        encoder.add_flag(game.table[seat].town == game.table[player].town);
    });
    match game.table.phase {
        Phase::Translating => pages::encode_necronomicon(&mut encoder, forecast),
        Phase::Sealing => seals::encode_portals(&mut encoder, forecast),
    }
    encoder.into_features()
}

/// Returns the active player, or else the next one, or the active assistant in a game with no players.
fn find_next_player(game: &Game) -> Seat {
    let turn_order = game.setup.seating.get_turn_order();
    let mut seats = turn_order.iter().cycle().skip(game.turn.round_index.into()).take(turn_order.len());
    seats.find(|seat| game.is_player(**seat)).copied().unwrap_or(game.get_active_seat())
}
