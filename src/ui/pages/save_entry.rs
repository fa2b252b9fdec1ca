//! The saves in a list, and the description of each.

use dioxus::prelude::*;

use crate::{
    device::storage::Collection,
    engine::{GameMetadata, GameSummary},
    storage::{SaveEntry, StorageEvent},
    ui::{
        data::{get_repository, use_storage_listener},
        localization::{
            find_message, format_storage_error, format_time, format_turn_count, get_language, load_resource,
            strip_bidi_controls,
        },
        notice::show_notice,
        registry::find_game,
        widgets::{format_player_name, join_with_commas},
    },
};

/// Lists the saves that pass `filter`, and lists them again after each change.
///
/// It also loads the text that describes the first `described_count` of them.
pub(super) fn use_saves(described_count: usize, filter: fn(&SaveEntry) -> bool) -> Resource<Vec<SaveEntry>> {
    let saves = use_resource(move || load_saves(described_count, filter));
    use_storage_listener(move |event| {
        if matches!(
            event,
            StorageEvent::SavesChanged | StorageEvent::EntryChanged { collection: Collection::Labels, .. }
        ) {
            { saves }.restart();
        }
    });
    saves
}

async fn load_saves(described_count: usize, filter: fn(&SaveEntry) -> bool) -> Vec<SaveEntry> {
    let (mut saves, error) = get_repository().list_saves().await;
    if let Some(error) = error {
        show_notice(format_storage_error(&error));
    }
    saves.retain(filter);
    for summary in saves.iter().take(described_count).filter_map(|save| save.summary.as_ref()) {
        if let Ok(game) = find_game(&summary.game_id) {
            load_resource(get_language(), game.parent_id).await;
        }
    }
    saves
}

/// Returns the set-up choices and players as text, omitting any tag that has no message.
pub(super) fn format_tags(summary: &GameSummary) -> Vec<String> {
    let metadata = &summary.metadata;
    let tags = metadata.tags.iter().filter_map(|tag| find_message(get_language(), tag, &[]));
    let players = (!metadata.players.iter().all(String::is_empty)).then(|| {
        join_with_commas(
            metadata.players.iter().zip(0..=u8::MAX).map(|(name, seat)| format_player_name(name, seat)),
        )
    });
    metadata.is_practice.then(|| t!("practice")).into_iter().chain(tags).chain(players).collect()
}

/// Returns the winner if that is one player, and otherwise the cause of the end.
fn format_result(metadata: &GameMetadata) -> Option<String> {
    let result = metadata.result.as_ref()?;
    match result
        .winner
        .and_then(|seat| Some(format_player_name(metadata.players.get(usize::from(seat))?, seat)))
    {
        Some(name) => Some(t!("winner", name = name)),
        None => find_message(get_language(), &result.cause, &[]),
    }
}

/// Renders a save's heading, set-up and progress. The heading is `name`, or else the result or the game's title.
pub(super) fn render_save_description(name: &str, summary: Option<&GameSummary>) -> Element {
    let name = Some(strip_bidi_controls(name.to_owned())).filter(|name| !name.trim().is_empty());
    let Some(summary) = summary else {
        return rsx! { span { class: "entry", b { {name.unwrap_or_else(|| t!("save-unnamed"))} } } };
    };
    let (title, prefix) =
        find_game(&summary.game_id).map_or((summary.game_id.as_str(), ""), |game| (game.title, game.prefix));
    let title = title.to_owned();
    let (mut setup, mut progress) = (
        format_tags(summary),
        vec![format_turn_count(prefix, summary.metadata.turn_count), format_time(summary.updated_ms)],
    );
    let heading = match (name, format_result(&summary.metadata)) {
        (Some(name), result) => {
            setup.insert(0, title);
            progress.splice(..0, result);
            name
        }
        (None, result) => result.unwrap_or(title),
    };
    rsx! {
        span { class: "entry",
            b { {heading} }
            small { {setup.join(" · ")} }
            small { {progress.join(" · ")} }
        }
    }
}
