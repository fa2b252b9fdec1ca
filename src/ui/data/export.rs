//! Hands an export to the user as files.

use dioxus::{core::spawn_forever, prelude::*};

use super::repository::get_repository;
use crate::{
    device::{
        self,
        bridge::{self, FileShareOutcome},
        storage::StorageError,
    },
    storage::{Backup, archive::MAX_BYTES},
    ui::{localization::format_storage_error, notice::show_notice},
};

/// The time of the last complete backup since the app started.
static SESSION_BACKUP_MS: GlobalSignal<Option<u64>> = Signal::global(|| None);

/// What to export.
#[derive(Clone, Debug, PartialEq)]
pub enum ExportScope {
    /// Every save, box profile and setting.
    All,
    /// What the store has not accepted yet.
    Unsaved,
    /// The save with this id.
    Save(String),
    /// The box profile of the game with this id.
    Box(&'static str),
}

/// How the files reach the user.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Download,
    /// Through the share sheet, or as a download where there is none.
    Share,
}

/// Returns the time of the last complete backup, if there was one. The outer `None` means that it is unknown.
pub fn use_last_backup_ms() -> Option<Option<u64>> {
    let stored = use_resource(|| async { get_repository().load_last_backup_ms().await.ok() });
    SESSION_BACKUP_MS().map(Some).or(stored().flatten())
}

/// Exports `scope` in the background, and reports the outcome as a notice.
pub fn start_export(scope: ExportScope, delivery: Delivery) {
    spawn_forever(async move {
        match export_files(scope, delivery).await {
            Ok(notices) if notices.is_empty() => {}
            Ok(notices) => show_notice(notices.join(" ")),
            Err(error) => show_notice(format!("{} {}", t!("export-failed"), format_storage_error(&error))),
        }
    });
}

/// Returns what the user needs to be told about the files.
async fn export_files(scope: ExportScope, delivery: Delivery) -> Result<Vec<String>, StorageError> {
    let (repository, mut notices) = (get_repository(), Vec::new());
    let mut is_complete_backup = false;
    let (kind, archive) = match scope {
        ExportScope::All => match repository.export_all().await? {
            Backup::Complete(archive) => {
                is_complete_backup = true;
                ("all", archive)
            }
            Backup::UnsavedOnly(archive) => {
                notices.push(t!("export-unsaved-only"));
                ("unsaved", archive)
            }
        },
        ExportScope::Unsaved => ("unsaved", repository.export_unsaved()),
        ExportScope::Save(id) => ("game", repository.export_save(&id).await?),
        ExportScope::Box(game_id) => ("box", repository.export_box(game_id).await?),
    };
    let (files, time_ms) = (archive.to_files(MAX_BYTES), device::get_time_ms());
    drop(archive);
    let file_count = files.len();
    if file_count > 1 {
        notices.push(t!("export-parts", count = file_count));
    }
    for (number, text) in (1..).zip(files) {
        let part = if file_count > 1 { format!("-part-{number}-of-{file_count}") } else { String::new() };
        let name = format!("pnakotic-{kind}-{}{part}.json", time_ms / 1000);
        // A share sheet opens only once for each tap.
        if delivery == Delivery::Share && file_count == 1 {
            match bridge::share_file(&name, &text).await {
                FileShareOutcome::Shared => continue,
                FileShareOutcome::Cancelled => return Ok(Vec::new()),
                FileShareOutcome::Unavailable => {}
            }
        }
        notices.extend(device::save_file(&name, &text).await?.map(|path| t!("export-saved", path = path)));
    }
    if is_complete_backup {
        *SESSION_BACKUP_MS.write() = Some(time_ms);
        // If the write fails, the next start shows an earlier date, which only prompts another backup.
        spawn_forever(async move { _ = repository.store_last_backup_ms(time_ms).await });
    }
    Ok(notices)
}
