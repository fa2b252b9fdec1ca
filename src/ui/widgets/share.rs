//! A link for another phone, with its QR code.

use std::fmt::Write;

use dioxus::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Button;
use crate::{
    device::bridge::{ShareOutcome, share_link},
    ui::notice::show_notice,
};

/// The width, in modules, of the light margin that scanners need.
const QUIET_ZONE: i32 = 4;

/// Renders `url` as a QR code and as text, with a button that shares it.
pub fn render_share_link(url: String) -> Element {
    let shared_url = url.clone();
    let start_sharing = move || {
        let url = shared_url.clone();
        spawn(async move {
            match share_link(&url).await {
                ShareOutcome::Shared => {}
                ShareOutcome::Copied => show_notice(t!("link-copied")),
                ShareOutcome::Failed => show_notice(t!("link-copy-by-hand")),
            }
        });
    };
    rsx! {
        {render_qr_code(&url)}
        label { class: "text", span { {t!("link")} } input { readonly: true, value: url } }
        {Button::new(t!("link-share")).icon("share").on_tap(start_sharing)}
    }
}

fn render_qr_code(url: &str) -> Element {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else {
        return rsx! { p { class: "muted", {t!("qr-too-long")} } };
    };
    let mut path = String::new();
    for (x, y) in (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|(x, y)| code.get_module(*x, *y))
    {
        _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    }
    let size = code.size() + 2 * QUIET_ZONE;
    rsx! { svg { class: "qr", role: "img", "aria-label": t!("qr"), view_box: "0 0 {size} {size}", path { d: path } } }
}
