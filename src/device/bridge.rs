//! The features that only the page's script can provide, on the web and in a native window alike.

use std::cell::Cell;

use serde::Deserialize;
use serde_json::Value;

pub use super::message::CrashText;
use super::{message::BridgeMessage, request_from_bridge, send_bridge_message, set_idle_timer_disabled};
use crate::engine::from_json;

thread_local! {
    static WAKE_LOCK_COUNT: Cell<u32> = const { Cell::new(0) };
}

/// Keeps the screen on until every instance is dropped.
pub struct WakeLock(());

impl WakeLock {
    /// Acquires the lock.
    #[expect(clippy::new_without_default, reason = "creating a lock has a side effect")]
    pub fn new() -> Self {
        set_wake_lock_count(WAKE_LOCK_COUNT.get() + 1);
        Self(())
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        set_wake_lock_count(WAKE_LOCK_COUNT.get() - 1);
    }
}

fn set_wake_lock_count(count: u32) {
    WAKE_LOCK_COUNT.set(count);
    set_idle_timer_disabled(count > 0);
    send_bridge_message(&BridgeMessage::SetWakeLock { is_enabled: count > 0 });
}

/// Plays the wheel's ticks if `has_spin`, then a low impact if `has_impact`, on the channels that are on.
pub fn play_feedback(has_spin: bool, has_impact: bool, is_sound_on: bool, is_vibration_on: bool) {
    send_bridge_message(&BridgeMessage::PlayFeedback { has_spin, has_impact, is_sound_on, is_vibration_on });
}

/// Starts the audio device ahead of the first sound.
pub fn prepare_audio() {
    send_bridge_message(&BridgeMessage::PrepareAudio);
}

/// Cancels any speech, then reads `text` with an on-device voice for `language`, if there is one.
pub fn speak_text(text: &str, language: &str) {
    send_bridge_message(&BridgeMessage::SpeakText { text, language });
}

/// Cancels the speech that is playing or pending.
pub fn cancel_speech() {
    send_bridge_message(&BridgeMessage::CancelSpeech);
}

/// Returns whether the device has a voice for `language` that needs no network.
pub async fn has_local_voice(language: &str) -> bool {
    request_from_bridge(&BridgeMessage::HasLocalVoice { language }, "").await == true
}

/// Focuses the first match of `selectors`. Unless `is_forced`, it does so only if the focus was lost.
pub fn move_focus(selectors: &[&str], is_forced: bool) {
    send_bridge_message(&BridgeMessage::MoveFocus { selectors, is_forced });
}

/// Sets the document's `language` and `theme`, and the text to show after a panic.
pub fn apply_document_settings(language: &str, theme: &str, crash_text: CrashText) {
    send_bridge_message(&BridgeMessage::ApplyDocumentSettings { language, theme, crash_text });
}

/// Starts downloading every file that offline use needs.
pub fn install_offline_cache() {
    send_bridge_message(&BridgeMessage::InstallOfflineCache);
}

/// Asks the browser not to evict the store.
pub fn request_persistent_storage() {
    send_bridge_message(&BridgeMessage::RequestPersistentStorage);
}

/// Whether the platform may evict the store.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StorageDurability {
    Persistent,
    /// The browser may evict it when the device is low on space.
    Evictable,
    /// Safari evicts it after seven days without a visit. The home-screen app has a separate store.
    EvictableUntilInstalled,
}

/// Asks the browser not to evict the store, and returns the result. A native store is always persistent.
pub async fn request_storage_durability() -> StorageDurability {
    if cfg!(not(target_arch = "wasm32")) {
        return StorageDurability::Persistent;
    }
    from_json(&request_from_bridge(&BridgeMessage::RequestPersistentStorage, "").await)
        .unwrap_or(StorageDurability::Evictable)
}

/// The outcome of [`share_file`].
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FileShareOutcome {
    Shared,
    Cancelled,
    /// No share sheet opened.
    Unavailable,
}

/// Opens the share sheet with a file.
pub async fn share_file(name: &str, text: &str) -> FileShareOutcome {
    from_json(&request_from_bridge(&BridgeMessage::ShareFile { name }, text).await)
        .unwrap_or(FileShareOutcome::Unavailable)
}

/// The outcome of [`share_link`].
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ShareOutcome {
    Shared,
    Copied,
    Failed,
}

/// Opens the share sheet with `link`, or copies it to the clipboard if there is none.
pub async fn share_link(link: &str) -> ShareOutcome {
    from_json(&request_from_bridge(&BridgeMessage::ShareLink { link }, "").await)
        .unwrap_or(ShareOutcome::Failed)
}

/// The outcome of [`pick_file`].
pub enum PickedFile {
    Text(String),
    TooLarge,
    Unreadable,
    Cancelled,
}

/// Opens the file picker and reads the chosen file, unless it exceeds `max_bytes`.
pub async fn pick_file(max_bytes: usize) -> PickedFile {
    request_file(max_bytes, false).await
}

/// Like [`pick_file`], but the text is the file's bytes in base64.
pub async fn pick_binary_file(max_bytes: usize) -> PickedFile {
    request_file(max_bytes, true).await
}

/// Replaces the music or the sound effects with `playlist`, which has one sound in base64 on each line. Music repeats.
pub fn play_audio(is_music: bool, playlist: &str) {
    let playlist = playlist.to_owned();
    dioxus::core::spawn_forever(async move {
        _ = request_from_bridge(&BridgeMessage::PlayAudio { is_music }, &playlist).await
    });
}

async fn request_file(max_bytes: usize, is_binary: bool) -> PickedFile {
    // The reply is matched by its JSON type, which moves the text instead of copying it.
    match request_from_bridge(&BridgeMessage::PickFile { max_bytes, is_binary }, "").await {
        Value::String(text) => PickedFile::Text(text),
        Value::Number(_) => PickedFile::TooLarge,
        Value::Bool(_) => PickedFile::Unreadable,
        _ => PickedFile::Cancelled,
    }
}
