//! Finished games and win rates.

use dioxus::prelude::*;

use super::{
    save_entry::{render_save_description, use_saves},
    saves::PAGE_SIZE,
};
use crate::{
    engine::{WinRate, WinRateSubject, compute_win_rates},
    ui::{
        address::Address,
        localization::{format_message, format_percent},
        registry::find_game,
        widgets::{
            Binding, Button, format_player_name, render_link, render_meter, render_page, render_picker,
            render_section,
        },
    },
};

fn render_win_rate(rate: &WinRate) -> Element {
    let name = match rate.subject {
        WinRateSubject::Team(tag) => format_message(tag, &[]),
        WinRateSubject::Side(tag, side) => {
            format!("{} · {}", format_message(tag, &[]), format_message(side, &[]))
        }
        WinRateSubject::Player(name, seat) => format_player_name(name, seat),
    };
    let fraction = f64::from(rate.win_count) / f64::from(rate.game_count);
    let text = t!(
        "history-rate",
        won = rate.win_count,
        played = rate.game_count,
        percent = format_percent(fraction)
    );
    render_meter(rsx! { {name} }, fraction, text)
}

/// The history of `game_id` and its tools. Real and practice games are counted separately.
#[component]
pub(super) fn HistoryPage(game_id: &'static str) -> Element {
    let selected_is_practice = use_signal(|| None);
    let mut visible_count = use_signal(|| PAGE_SIZE);
    let saves = use_saves(0, |save| !save.label.is_deleted && save.is_finished());
    let saves = saves.read();
    let summaries = saves.iter().flatten().filter_map(|save| Some((save, save.summary.as_ref()?)));
    let is_listed = |id: &str| id == game_id || find_game(id).is_ok_and(|tool| tool.parent_id == game_id);
    let mut games: Vec<_> = summaries.filter(|(_, summary)| is_listed(&summary.game_id)).collect();
    let has_only_practice =
        !games.is_empty() && games.iter().all(|(_, summary)| summary.metadata.is_practice);
    let is_practice = selected_is_practice().unwrap_or(has_only_practice);
    games.retain(|(_, summary)| summary.metadata.is_practice == is_practice);
    let rate_groups =
        compute_win_rates(&games.iter().map(|(_, summary)| &summary.metadata).collect::<Vec<_>>());
    let create_button =
        |is_practice: &bool| Button::new(if *is_practice { t!("practice") } else { t!("history-real") });
    let selection =
        Binding::new(is_practice, move |is_practice| { selected_is_practice }.set(Some(is_practice)));
    render_page(
        t!("history"),
        rsx! {
            {render_picker(&t!("history-kind"), selection, &[false, true], &create_button)}
            if saves.is_some() && games.is_empty() { p { class: "muted", {t!("history-none")} } }
            if !rate_groups.is_empty() {
                {render_section(t!("history-wins"), rsx! { for rates in &rate_groups { div { class: "card", {rates.iter().map(render_win_rate)} } } })}
            }
            if !games.is_empty() {
                {render_section(t!("history-games", count = games.len()), rsx! { ul { class: "list",
                    for (save, summary) in games.iter().take(visible_count()) {
                        li { {render_link("button", Address::for_review(&save.id), render_save_description(&save.label.name, Some(summary)))} }
                    }
                } })}
            }
            if games.len() > visible_count() { {Button::new(t!("show-more")).on_tap(move || visible_count += PAGE_SIZE)} }
        },
    )
}
