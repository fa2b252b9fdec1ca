//! The page for a save that cannot be opened.

use dioxus::prelude::*;
use futures_util::future::LocalBoxFuture;

use crate::{
    engine::{GameSummary, Journal, LoadError},
    storage::{OpenError, Repository},
    ui::{
        data::{Delivery, ExportScope, create_save, get_repository, start_export},
        localization::format_open_error,
        navigation::replace_address,
        registry::find_game,
        widgets::{Button, render_error, render_hint, render_page, render_primary_button},
    },
};

/// Loads the game of `journal` and validates every step.
pub(super) fn validate_journal(journal: Journal) -> LocalBoxFuture<'static, Result<GameSummary, LoadError>> {
    Box::pin(async { find_game(journal.game_id())?.load_module().await?.validate_journal(journal) })
}

/// Renders `error`, with the export of the save and, if its start is valid, a way to continue in a copy.
pub fn render_open_error(save_id: String, error: OpenError) -> Element {
    rsx! { OpenErrorPage { save_id, error } }
}

#[component]
fn OpenErrorPage(save_id: ReadSignal<String>, error: OpenError) -> Element {
    let recovered = use_resource(move || async move {
        let lines = get_repository().load_lines(&save_id()).await.ok()?;
        let (journal, summary, error) = Repository::recover_journal(&lines, &validate_journal).await.ok()?;
        let name = get_repository().load_label(&save_id()).await.unwrap_or_default().name;
        error.map(|_| (journal, summary, name))
    });
    let recovery = recovered().flatten().map(|(journal, summary, name)| {
        let hint = render_hint(t!("save-recover-about", step = summary.step_count));
        let open_copy = move || replace_address(create_save(journal.clone(), summary.clone(), name.clone()));
        rsx! { {hint} {render_primary_button(t!("save-recover"), true, open_copy)} }
    });
    let export_save = move || start_export(ExportScope::Save(save_id()), Delivery::Download);
    render_page(
        t!("save-unreadable"),
        rsx! {
            {render_error(format_open_error(&error))}
            p { {t!("save-untouched")} }
            {Button::new(t!("export-file")).icon("download").on_tap(export_save)}
            {recovery}
        },
    )
}
