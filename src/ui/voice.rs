//! Reads each result aloud, if the settings ask for it.

use dioxus::prelude::*;

use super::{data::SETTINGS, localization::get_language};
use crate::device::bridge;

/// Speaks `result` whenever it changes after the first render. `None`, for a step in progress, cancels the speech.
pub(super) fn use_voice(result: Option<String>) {
    let is_enabled = use_memo(|| SETTINGS.read().voice);
    let mut is_first_render = use_hook(|| CopyValue::new(true));
    use_effect(use_reactive!(|result| {
        if !is_first_render.replace(false) && *is_enabled.peek() {
            match result.filter(|text| !text.is_empty()) {
                Some(text) => bridge::speak_text(&text, get_language()),
                None => bridge::cancel_speech(),
            }
        }
    }));
    let mut was_enabled = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        if was_enabled.replace(is_enabled()) {
            bridge::cancel_speech();
        }
    });
    use_drop(|| {
        if SETTINGS.peek().voice {
            bridge::cancel_speech();
        }
    });
}
