//! The clock, randomness, languages and file export of the operating system.

use std::{
    fs::File,
    io::Write,
    time::{Duration, SystemTime},
};

use chrono::{DateTime, Datelike, Days, Local};

use super::web_view::request_from_bridge;
use crate::device::{message::BridgeMessage, storage::StorageError};

/// Keeps the screen on under iOS, whose web view may have no wake lock. Android's activity is asked by the page.
pub fn set_idle_timer_disabled(_is_disabled: bool) {
    #[cfg(target_os = "ios")]
    // SAFETY: both messages are UIKit's own, with these types, and components run on the main thread.
    unsafe {
        use objc2::{class, msg_send, runtime::AnyObject};
        let application: *mut AnyObject = msg_send![class!(UIApplication), sharedApplication];
        let () = msg_send![application, setIdleTimerDisabled: _is_disabled];
    }
}

/// Resolves after `duration_ms`.
pub async fn sleep(duration_ms: u32) {
    tokio::time::sleep(Duration::from_millis(duration_ms.into())).await;
}

/// Returns the milliseconds since the Unix epoch.
pub fn get_time_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}

/// Returns at least 53 random low bits, for a new seed or id. No game outcome uses them.
pub fn generate_random_bits() -> u64 {
    getrandom::u64().expect("the system's random source")
}

/// Returns the system's language tags in order of preference.
pub fn list_system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Returns the part of a shared link before its `#`. Without `PNAKOTIC_SITE` at build time, links must be pasted.
pub fn get_site_url() -> String {
    option_env!("PNAKOTIC_SITE").unwrap_or("pnakotic:").to_owned()
}

/// Returns nothing: a window's history does not outlive the process.
pub fn load_navigation_stack() -> Vec<String> {
    Vec::new()
}

/// Does nothing: see [`load_navigation_stack`].
pub fn store_navigation_stack(_addresses: &[String]) {}

/// Saves `text` as the file `name`. Returns its path, unless the platform shows the destination itself.
pub async fn save_file(name: &str, text: &str) -> Result<Option<String>, StorageError> {
    if cfg!(target_os = "android") {
        request_from_bridge(&BridgeMessage::SaveFile { name }, text).await;
        return Ok(None);
    }
    let user = directories::UserDirs::new().ok_or(StorageError::Unavailable("no home directory".into()))?;
    let directory = if cfg!(target_os = "ios") { user.document_dir() } else { user.download_dir() };
    let path = directory.unwrap_or(user.home_dir()).join(name);
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(Some(path.display().to_string()))
}

/// Returns the local `[year, month, day]` that is `days_earlier` before the date of `time_ms`.
pub fn get_local_date(time_ms: u64, days_earlier: u8) -> [u32; 3] {
    let time = DateTime::from_timestamp_millis(time_ms as i64).unwrap_or_default();
    let date = time.with_timezone(&Local).date_naive() - Days::new(days_earlier.into());
    [date.year_ce().1, date.month(), date.day()]
}

/// Goes back by `entry_count` entries of the router's in-memory history.
pub fn traverse_history_back(entry_count: usize) {
    if let Some(router) = dioxus::router::root_router() {
        (0..entry_count).for_each(|_| router.go_back());
    }
}
