//! Loads a save and renders its frame.

use dioxus::prelude::*;

use super::{InputLock, layout::render_frame};
use crate::{
    storage::{OpenError, StorageEvent},
    ui::{
        data::{get_repository, use_storage_listener},
        lazy::LazyModule,
        pages::open_error::render_open_error,
        registry::{GameDescriptor, find_game},
        widgets::render_keyed,
    },
};

type RenderOpenError = fn(String, OpenError) -> Element;

static OPEN_ERROR_PAGE: LazyModule<RenderOpenError> = lazy_module!(pages, RenderOpenError, render_open_error);

/// Provides the session as a context of the calling scope.
async fn load_session(save_id: String) -> Result<(&'static GameDescriptor, InputLock), OpenError> {
    let journal = get_repository().load_journal(&save_id).await?;
    let game = find_game(journal.game_id())?;
    Ok((game, provide_context(game.load_session(save_id, journal).await?).input_lock()))
}

/// The turn screen of the save `save_id`, under the sheet at `sheet_path` unless that is empty.
#[component]
pub fn SessionScreen(save_id: String, sheet_path: Vec<String>) -> Element {
    render_keyed(save_id.clone(), rsx! { ReloadingSession { save_id, sheet_path } })
}

/// Remounts the session whenever another window has changed its save.
#[component]
fn ReloadingSession(save_id: String, sheet_path: Vec<String>) -> Element {
    let load_count = use_signal(|| 0);
    let own_id = save_id.clone();
    use_storage_listener(move |event| {
        if matches!(event, StorageEvent::SaveSuperseded { id, .. } if *id == own_id) {
            *{ load_count }.write() += 1;
        }
    });
    render_keyed(load_count(), rsx! { LoadedSession { save_id, sheet_path } })
}

#[component]
fn LoadedSession(save_id: String, sheet_path: Vec<String>) -> Element {
    let mut result = use_signal(|| None);
    use_hook(|| {
        let save_id = save_id.clone();
        spawn(async move {
            result.set(Some(load_session(save_id.clone()).await));
            // A cached label can be written again if the browser clears the store.
            _ = get_repository().load_label(&save_id).await;
        })
    });
    match result() {
        Some(Ok((game, input_lock))) => render_frame(game, input_lock, sheet_path),
        Some(Err(error)) => OPEN_ERROR_PAGE.render_when_loaded(|render| render(save_id, error)),
        None => VNode::empty(),
    }
}
