//! A transient line at the top of the screen, such as why an action was rejected.

use dioxus::{core::spawn_forever, prelude::*};

use crate::device;

const BASE_DURATION_MS: u32 = 2500;
const DURATION_PER_BYTE_MS: u32 = 50;

/// The text, with a sequence number that keeps an old timer from clearing a newer text.
static NOTICE: GlobalSignal<(u32, String)> = Signal::global(Default::default);

/// Shows `text` for a time that grows with its length, replacing any other notice.
pub fn show_notice(text: String) {
    let (sequence_number, duration_ms) =
        (NOTICE.peek().0 + 1, BASE_DURATION_MS + DURATION_PER_BYTE_MS * text.len() as u32);
    *NOTICE.write() = (sequence_number, text);
    spawn_forever(async move {
        device::sleep(duration_ms).await;
        if NOTICE.peek().0 == sequence_number {
            dismiss_notice();
        }
    });
}

/// Hides the current notice, if any.
pub fn dismiss_notice() {
    if !NOTICE.peek().1.is_empty() {
        NOTICE.write().1.clear();
    }
}

/// The live region that holds the notice.
#[component]
pub fn Notice() -> Element {
    let text = NOTICE.read().1.clone();
    rsx! {
        div { id: "notice", role: "status", if !text.is_empty() { p { {text} } } }
    }
}
