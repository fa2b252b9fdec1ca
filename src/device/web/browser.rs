//! The clock, randomness, languages, downloads and file export of the browser.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::page_script::request_from_bridge;
use crate::device::{message::BridgeMessage, storage::StorageError};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &js_sys::Function, delay_ms: u32);

    #[wasm_bindgen(js_namespace = pnakotic, js_name = fetchText)]
    fn fetch_text(path: &str) -> Promise;
}

pub(super) fn get_window() -> web_sys::Window {
    web_sys::window().expect("a window")
}

/// Does nothing: the page's wake lock is the only mechanism.
pub fn set_idle_timer_disabled(_is_disabled: bool) {}

/// Downloads the text of the file at `path` in `assets/`. Returns `None` on any failure, or a hash mismatch.
pub async fn fetch_asset(path: &str) -> Option<String> {
    JsFuture::from(fetch_text(path)).await.ok()?.as_string()
}

/// Resolves after `duration_ms`.
pub async fn sleep(duration_ms: u32) {
    _ = JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(&resolve, duration_ms))).await;
}

/// Returns the milliseconds since the Unix epoch.
pub fn get_time_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Returns at least 53 random low bits, for a new seed or id. No game outcome uses them.
pub fn generate_random_bits() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// Returns the browser's language tags in order of preference.
pub fn list_system_languages() -> Vec<String> {
    get_window().navigator().languages().iter().filter_map(|language| language.as_string()).collect()
}

/// Returns the part of a shared link before its `#`.
pub fn get_site_url() -> String {
    let url = get_window().location().href().unwrap_or_default();
    url.split(['#', '?']).next().unwrap_or_default().to_owned()
}

/// Downloads `text` as the file `name`. Returns no path, since the browser shows the destination.
pub async fn save_file(name: &str, text: &str) -> Result<Option<String>, StorageError> {
    request_from_bridge(&BridgeMessage::SaveFile { name }, text).await;
    Ok(None)
}

/// Returns the local `[year, month, day]` that is `days_earlier` before the date of `time_ms`.
pub fn get_local_date(time_ms: u64, days_earlier: u8) -> [u32; 3] {
    let time = js_sys::Date::new(&(time_ms as f64).into());
    let day = time.get_date() as i32 - i32::from(days_earlier);
    let date = js_sys::Date::new_with_year_month_day(time.get_full_year(), time.get_month() as i32, day);
    [date.get_full_year(), date.get_month() + 1, date.get_date()]
}
