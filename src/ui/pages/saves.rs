//! The games in progress, and the deleted ones.

use dioxus::{core::spawn_forever, prelude::*};

use super::save_entry::{render_save_description, use_saves};
use crate::{
    storage::SaveEntry,
    ui::{
        address::Address,
        data::get_repository,
        localization::format_storage_error,
        navigation::navigate_to,
        notice::show_notice,
        registry::find_game,
        widgets::{Button, ConfirmButton, render_icon, render_link, render_page, render_section},
    },
};

/// The number of rows that a list shows at first, and that "Show more" adds.
pub(super) const PAGE_SIZE: usize = 20;

fn start_erasing(save_ids: Vec<String>) {
    spawn_forever(async move {
        if let Err(error) = get_repository().erase_deleted_saves(&save_ids).await {
            show_notice(format_storage_error(&error));
        }
    });
}

/// The list of every unfinished or deleted save.
#[component]
pub fn SavesPage() -> Element {
    let mut visible_count = use_signal(|| PAGE_SIZE);
    let saves = use_saves(usize::MAX, |save| save.label.is_deleted || !save.is_finished());
    let saves = saves.read();
    let (deleted, active): (Vec<_>, Vec<_>) = saves.iter().flatten().partition(|save| save.label.is_deleted);
    let deleted_ids: Vec<_> = deleted.iter().map(|save| save.id.clone()).collect();
    render_page(
        t!("saves"),
        rsx! {
            if saves.is_some() && active.is_empty() { p { class: "muted", {t!("saves-none")} } }
            ul { class: "list", {active.iter().take(visible_count()).map(|save| render_active_save(save))} }
            if active.len().max(deleted.len()) > visible_count() { {Button::new(t!("show-more")).on_tap(move || visible_count += PAGE_SIZE)} }
            if !deleted.is_empty() {
                {render_section(t!("saves-deleted"), rsx! {
                    ul { class: "list", {deleted.iter().take(visible_count()).map(|save| render_deleted_save(save))} }
                    ConfirmButton { label: t!("saves-erase", count = deleted.len()), on_confirm: move |()| start_erasing(deleted_ids.clone()) }
                })}
            }
        },
    )
}

/// The unfinished saves of `game_id`, for its own page.
#[component]
pub(super) fn GameSaves(game_id: &'static str) -> Element {
    let saves = use_saves(0, |save| !save.label.is_deleted && !save.is_finished());
    let saves = saves.read();
    let is_main_mode =
        |id: &str| find_game(id).is_ok_and(|tool| tool.parent_id == game_id && tool.main_label_id.is_some());
    let is_of_game = |save: &&SaveEntry| {
        save.summary
            .as_ref()
            .is_some_and(|summary| summary.game_id == game_id || is_main_mode(&summary.game_id))
    };
    let rows: Vec<_> =
        saves.iter().flatten().filter(is_of_game).take(PAGE_SIZE).map(render_active_save).collect();
    rsx! { if !rows.is_empty() { {render_section(t!("saves"), rsx! { ul { class: "list", {rows.into_iter()} } })} } }
}

fn bind_deletion(save: &SaveEntry, is_deleted: bool) -> impl Fn() + use<> {
    let save_id = save.id.clone();
    move || get_repository().edit_label(&save_id, move |label| label.is_deleted = is_deleted)
}

fn render_active_save(save: &SaveEntry) -> Element {
    let details_address = Address::for_save_details(&save.id);
    rsx! {
        li { key: "{save.id}",
            {render_link("button", Address::for_session(&save.id), render_save_description(&save.label.name, save.summary.as_ref()))}
            {Button::new(t!("save-manage")).class("plain").content(render_icon("fix")).on_tap(move || navigate_to(details_address.clone()))}
            {Button::new(t!("save-delete")).class("plain").content(render_icon("delete")).on_tap(bind_deletion(save, true))}
        }
    }
}

fn render_deleted_save(save: &SaveEntry) -> Element {
    rsx! {
        li { key: "{save.id}",
            {render_save_description(&save.label.name, save.summary.as_ref())}
            {Button::new(t!("save-restore")).icon("undo").on_tap(bind_deletion(save, false))}
        }
    }
}
