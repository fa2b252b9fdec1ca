//! The messages that Rust sends to the page's script, `assets/page.js`.

use serde::Serialize;

/// The text of the crash screen, which the script renders when no Rust code can run.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CrashText {
    pub title: String,
    pub description: String,
    pub reload_label: String,
    pub export_label: String,
}

/// A request to the script. Each variant has a handler of the same name in camel case.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BridgeMessage<'a> {
    SetWakeLock {
        is_enabled: bool,
    },
    PlayFeedback {
        has_spin: bool,
        has_impact: bool,
        is_sound_on: bool,
        is_vibration_on: bool,
    },
    PrepareAudio,
    SpeakText {
        text: &'a str,
        language: &'a str,
    },
    CancelSpeech,
    HasLocalVoice {
        language: &'a str,
    },
    MoveFocus {
        selectors: &'a [&'a str],
        is_forced: bool,
    },
    ApplyDocumentSettings {
        language: &'a str,
        theme: &'a str,
        crash_text: CrashText,
    },
    InstallOfflineCache,
    RequestPersistentStorage,
    /// The payload is the file's text.
    SaveFile {
        name: &'a str,
    },
    /// The payload is the file's text.
    ShareFile {
        name: &'a str,
    },
    ShareLink {
        link: &'a str,
    },
    PickFile {
        max_bytes: usize,
        is_binary: bool,
    },
    /// The payload has one sound in base64 on each line.
    PlayAudio {
        is_music: bool,
    },
    #[cfg(target_arch = "wasm32")]
    ShowCrashScreen {
        detail: &'a str,
    },
}

impl BridgeMessage<'_> {
    /// Serializes the message as a JSON object with a `type` field.
    pub fn to_json_text(&self) -> String {
        crate::engine::to_json(self).to_string()
    }
}
