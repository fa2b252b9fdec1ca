//! The form that starts a real game.

use super::{
    score::{list_real_games, load_score_corrections},
    text,
};
use crate::{
    engine::{GameMetadata, GameRules},
    games::cthulhu_realms::rules::{Game, Player, Seat, score, set_up},
    ui::prelude::*,
};

/// The form for the players and their names, which default to those of the most recent real game.
#[component]
pub(super) fn NewGamePage() -> Element {
    let saves = use_resource(list_real_games);
    rsx! { if let Some(saves) = saves() { PlayersForm { saves } } }
}

#[component]
fn PlayersForm(saves: ReadSignal<Vec<(String, GameMetadata)>>) -> Element {
    let history: Vec<_> = saves.read().iter().map(|(_, metadata)| metadata.clone()).collect();
    let previous_names = history.first().map_or(&[][..], |metadata| &metadata.players);
    let player_count = use_draft("player-count", || set_up::clamp_player_count(previous_names.len()));
    let names: Signal<[String; set_up::MAX_PLAYERS as usize]> = use_draft("names", || {
        std::array::from_fn(|index| previous_names.get(index).cloned().unwrap_or_default())
    });
    let is_first_player_manual = use_draft("manual-first-player", || false);
    let get_seated_names = move || names.read()[..player_count().into()].to_vec();
    let scored_save_ids = use_memo(move || {
        let (saves, names) = (saves.read(), get_seated_names());
        let scored_saves = saves.iter().filter(|(_, metadata)| score::is_scored_game(&names, metadata));
        scored_saves.map(|(save_id, _)| save_id.clone()).collect::<Vec<_>>()
    });
    let loaded_corrections = use_resource(move || async move {
        let save_ids = scored_save_ids();
        (load_score_corrections(&save_ids).await, save_ids)
    });
    // The resource keeps its previous value while it loads for other names.
    let corrections = loaded_corrections()
        .filter(|(_, save_ids)| *save_ids == scored_save_ids())
        .map(|(corrections, _)| corrections);
    let (seated_names, is_score_loaded) = (get_seated_names(), corrections.is_some());
    let players = score::create_players(&seated_names, &history, &corrections.unwrap_or_default());
    let game = Game::new(players, is_first_player_manual());
    let error_text = game.validate_state().err().map(|error| game.format_error(&error));
    let render_name_field = |seat: Seat| {
        let index = usize::from(seat);
        let name = Binding::new(seated_names[index].clone(), move |name| { names }.write()[index] = name);
        render_text_field(&format_player_name("", seat), name, Player::MAX_NAME_LENGTH)
    };
    let render_win_count = |seat: Seat| {
        render_labeled_value(text::format_player(&game, seat), rsx! { b { "{game.count_wins(seat)}" } })
    };
    let create_count_button = |count: &u8| Button::new(count.to_string());
    let form = rsx! {
        {render_picker(&t!("cr-how-many"), Binding::from_signal(player_count), &set_up::PLAYER_COUNTS, &create_count_button)}
        {render_hint(t!("cr-seats-about", count = player_count()))}
        {render_group("names", game.table.iter_seats().map(render_name_field))}
        if is_score_loaded && game.table.players.iter().any(|player| player.win_count > 0) {
            {render_card(t!("cr-games-won"), render_all(game.table.iter_seats().map(render_win_count)))}
        }
        {render_switch(t!("cr-choose-first"), Binding::from_signal(is_first_player_manual))}
    };
    render_new_game_page(
        form,
        SubmitBar::new(t!("start")).enabled_if(is_score_loaded).error(error_text),
        move || game.clone(),
    )
}
