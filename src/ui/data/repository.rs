//! Creates the app's [`Repository`], and mirrors its state into signals through one subscription.

use dioxus::{
    core::{provide_root_context, spawn_forever},
    prelude::*,
};
use futures_util::future::LocalBoxFuture;
use serde_json::Value;

use crate::{
    device::{self, storage::Collection},
    storage::{Environment, Repository, Settings, StorageEvent, WriteStatus},
    ui::{localization::format_storage_error, notice::show_notice},
};

/// The current settings. They are changed through `edit_settings`.
pub static SETTINGS: GlobalSignal<Settings> = Signal::global(Settings::default);
/// What is being written, and whether a write has failed.
pub static WRITE_STATUS: GlobalSignal<WriteStatus> = Signal::global(WriteStatus::default);
/// The loaded box profiles by game id.
pub(super) static BOXES: GlobalSignal<Vec<(String, Value)>> = Signal::global(Vec::new);

struct DioxusEnvironment;

impl Environment for DioxusEnvironment {
    fn spawn_task(&self, task: LocalBoxFuture<'static, ()>) {
        spawn_forever(task);
    }

    fn create_timer(&self, duration_ms: u32) -> LocalBoxFuture<'static, ()> {
        Box::pin(device::sleep(duration_ms))
    }

    fn get_time_ms(&self) -> u64 {
        device::get_time_ms()
    }

    fn generate_random_bits(&self) -> u64 {
        device::generate_random_bits()
    }
}

/// Creates the repository. The root component calls it before anything uses [`get_repository`].
pub fn use_repository_provider() {
    use_hook(|| provide_root_context(Repository::new(device::create_storage_backend(), DioxusEnvironment)));
    use_storage_listener(apply_storage_event);
}

/// Returns the app's repository.
pub fn get_repository() -> Repository {
    consume_context()
}

/// Calls the `listener` of the first render after each change in the repository, until the component unmounts.
pub fn use_storage_listener(listener: impl Fn(&StorageEvent) + 'static) {
    use_hook(|| get_repository().add_listener(listener));
}

/// Copies the box profile of `game_id` into [`BOXES`].
pub(super) fn mirror_box(game_id: &str) {
    let entry = (game_id.to_owned(), get_repository().get_box(game_id));
    if !BOXES.peek().contains(&entry) {
        let mut boxes = BOXES.write();
        boxes.retain(|(id, _)| id != game_id);
        boxes.push(entry);
    }
}

fn apply_storage_event(event: &StorageEvent) {
    match event {
        StorageEvent::WriteStatusChanged => *WRITE_STATUS.write() = get_repository().get_write_status(),
        StorageEvent::EntryChanged { collection: Collection::Boxes, id } => mirror_box(id),
        StorageEvent::EntryChanged { collection: Collection::Settings, .. } => {
            *SETTINGS.write() = get_repository().get_settings()
        }
        StorageEvent::EntryWriteFailed(error) => {
            show_notice(format!("{} {}", t!("not-saved"), format_storage_error(error)))
        }
        StorageEvent::SaveSuperseded { is_forked: true, .. } => show_notice(t!("save-forked")),
        StorageEvent::SaveSuperseded { is_forked: false, .. } => show_notice(t!("storage-error-conflict")),
        StorageEvent::SaveRestored => show_notice(t!("save-restored")),
        StorageEvent::EntryChanged { .. } | StorageEvent::SavesChanged => {}
    }
}
