//! The home screen, and the ways to start each game.

use dioxus::prelude::*;

use super::save_entry::{render_save_description, use_saves};
use crate::storage::SaveEntry;
use crate::ui::{
    address::Address,
    data::{ExportScope, SETTINGS, WRITE_STATUS, edit_settings, get_repository},
    frame::render_save_warning,
    game_assets::{are_game_assets_loaded, load_game_assets},
    lazy::render_placeholder,
    localization::{format_message, format_time},
    navigation::navigate_to,
    notice::show_notice,
    registry::{GameDescriptor, get_home_game, list_games},
    widgets::{Button, render_icon, render_link, render_section},
};

fn render_tile(name: String, icon: &str, address: Address) -> Element {
    render_link("button", address, rsx! { {render_icon(icon)} span { {name} } })
}

fn is_in_progress(save: &SaveEntry) -> bool {
    !save.label.is_deleted && !save.is_finished()
}

/// Returns the most recent of `saves` that is in progress and belongs to `tool`.
fn find_save_of<'a>(saves: &'a [SaveEntry], tool: &GameDescriptor) -> Option<&'a SaveEntry> {
    let has_tool = |save: &SaveEntry| save.summary.as_ref().is_some_and(|summary| summary.game_id == tool.id);
    saves.iter().find(|save| is_in_progress(save) && has_tool(save))
}

/// The home screen, with a link to the most recent game in progress.
#[component]
pub fn HomePage() -> Element {
    let saves = use_saves(1, is_in_progress);
    let game_id = get_home_game().parent_id;
    if are_game_assets_loaded(game_id) {
        render_home(saves.read().as_deref().unwrap_or_default())
    } else {
        render_placeholder(game_id, Box::new(move || Box::pin(load_game_assets(game_id))))
    }
}

/// Renders the home screen without reading the repository. `saves` are those in progress, most recent first.
pub fn render_home(saves: &[SaveEntry]) -> Element {
    let home_game = get_home_game();
    let other_games = list_games().iter().skip(1).filter(|game| game.id == game.parent_id);
    let resume_link = saves.first().map(|save| {
        let description = render_save_description(&save.label.name, save.summary.as_ref());
        let content =
            rsx! { {render_icon("forward")} span { class: "visually-hidden", {t!("resume")} } {description} };
        render_link("button resume", Address::for_session(&save.id), content)
    });
    rsx! {
        main { class: "page body home", tabindex: 0,
            // The link replaces the emblem and the tagline, so that no button moves when it has loaded.
            div { class: "hero",
                if resume_link.is_none() { {render_icon("emblem")} }
                h1 { tabindex: -1, "Pnakotic" }
                if resume_link.is_none() { p { class: "muted", {t!("tagline")} } }
                {resume_link}
            }
            {WRITE_STATUS.read().error.as_ref().map(|error| render_save_warning(error, ExportScope::All))}
            {render_section(home_game.title.to_owned(), render_ways_to_play(home_game, saves))}
            {render_section(t!("other-games"), rsx! { div { class: "list",
                for game in other_games { {render_link("button", Address::for_game(game.id, &[]), rsx! { {game.title} })} }
            } })}
            nav { class: "tiles three",
                {render_tile(t!("saves"), "saves", Address::for_saves())}
                {render_tile(t!("backup"), "download", Address::for_backup())}
                {render_tile(t!("settings"), "settings", Address::for_settings())}
            }
            // The style sheet shows the one that matches `<html data-offline>`, also before the app runs.
            p { class: "muted small offline-status",
                span { "data-status": "ready", {t!("unofficial")} }
                span { "data-status": "incomplete", {t!("unofficial-incomplete")} }
                span { "data-status": "unavailable", {t!("unofficial-unavailable")} }
            }
        }
    }
}

/// The first practice game of each title has the tutorial.
fn start_practice_game(game: &'static GameDescriptor) {
    let has_tutorial = SETTINGS.peek().started_tutorials.iter().all(|id| id != game.id);
    game.start_practice_game(has_tutorial);
    if has_tutorial {
        edit_settings(|settings| settings.mark_tutorial_started(game.id));
    }
}

/// Yields each tool of `game` with the id of its label.
fn iter_tools(game: &GameDescriptor) -> impl Iterator<Item = (&'static GameDescriptor, &'static str)> {
    list_games()
        .iter()
        .filter(|tool| tool.parent_id == game.id)
        .filter_map(|tool| Some((tool, tool.start_label_id?)))
}

async fn start_tool(tool: &'static GameDescriptor) {
    match tool.load_module().await {
        Ok(module) => module.start_practice_game(false),
        Err(_) => show_notice(t!("offline")),
    }
}

/// Reads the saves itself, because the tap may come before the home screen has listed them.
async fn resume_or_start_tool(tool: &'static GameDescriptor) {
    let (saves, _) = get_repository().list_saves().await;
    match find_save_of(&saves, tool) {
        Some(save) => navigate_to(Address::for_session(&save.id)),
        None => start_tool(tool).await,
    }
}

fn render_practice_button(game: &'static GameDescriptor) -> Element {
    Button::new(t!("practice-game")).class("practice").on_tap(move || start_practice_game(game))
}

/// Renders the links to the pages of `game`, after `first_tiles`.
fn render_page_tiles(game: &GameDescriptor, first_tiles: Vec<Element>) -> Element {
    let get_address = |page| Address::for_game(game.id, &[page]);
    rsx! {
        div { class: "tiles three",
            {first_tiles.into_iter()}
            if game.has_box { {render_tile(t!("my-box"), "values", get_address("box"))} }
            {render_tile(t!("rules"), "rules", get_address("rules"))}
            {render_tile(t!("history"), "history", get_address("history"))}
        }
    }
}

/// Renders each way to play `game` beside what it does, with its tools first. A tool resumes its save among `saves`.
fn render_ways_to_play(game: &'static GameDescriptor, saves: &[SaveEntry]) -> Element {
    let render_way = |control: Element, about: String, extra: Option<Element>| {
        rsx! { div { class: "way", {control} p { {about} } {extra} } }
    };
    let render_tool = |(tool, label_id): (&'static GameDescriptor, &str)| {
        let button = Button::new(format_message(label_id, &[])).class("big");
        let button = button.on_tap(move || _ = spawn(resume_or_start_tool(tool)));
        match find_save_of(saves, tool).and_then(|save| save.summary.as_ref()) {
            Some(summary) => {
                let restart = Button::new(t!("home-start-anew")).on_tap(move || _ = spawn(start_tool(tool)));
                render_way(button, t!("home-resumes", time = format_time(summary.updated_ms)), Some(restart))
            }
            None => render_way(button, format_message(&format!("{label_id}.about"), &[]), None),
        }
    };
    let new_game = render_link("button", Address::for_game(game.id, &["new"]), rsx! { {t!("new-game")} });
    let reminders = iter_tools(game)
        .take(1)
        .map(|(tool, _)| render_tile(t!("reminders"), "log", Address::for_game(tool.id, &["reminders"])));
    rsx! {
        {iter_tools(game).map(render_tool)}
        {render_way(new_game, t!("home-new-game"), None)}
        {render_way(render_practice_button(game), t!("home-practice-game"), None)}
        {render_page_tiles(game, reminders.collect())}
    }
}

/// Renders the ways to start `game`, and the links to its pages.
pub(super) fn render_start_options(game: &'static GameDescriptor) -> Element {
    let render_tool = |(tool, label_id)| {
        Button::new(format_message(label_id, &[])).on_tap(move || _ = spawn(start_tool(tool)))
    };
    let render_new_link =
        |class, id, label: String| render_link(class, Address::for_game(id, &["new"]), rsx! { {label} });
    let mut tools = list_games().iter().filter(|tool| tool.parent_id == game.id);
    let (main_link, other_ways) = match tools.find_map(|tool| Some((tool, tool.main_label_id?))) {
        None => (render_new_link("button big", game.id, t!("new-game")), vec![render_practice_button(game)]),
        Some((tool, label_id)) => {
            let parent_practice = Button::new(format_message(&format!("{label_id}.parent-practice"), &[]));
            let other_ways = vec![
                Button::new(t!("practice-game"))
                    .class("practice")
                    .on_tap(move || _ = spawn(start_tool(tool))),
                render_new_link("button", game.id, t!("new-game")),
                parent_practice.on_tap(move || start_practice_game(game)),
            ];
            (render_new_link("button big", tool.id, format_message(label_id, &[])), other_ways)
        }
    };
    rsx! {
        p { class: "muted", {format_message(&format!("{}-about", game.prefix), &[])} }
        {main_link}
        div { class: "row", {other_ways.into_iter()} {iter_tools(game).map(render_tool)} }
        {render_page_tiles(game, Vec::new())}
    }
}
