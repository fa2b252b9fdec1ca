//! The browser.

mod browser;
mod history;
mod indexed_db;
mod page_script;

use std::rc::Rc;

use dioxus::{prelude::Element, web};

pub(super) use self::{
    browser::set_idle_timer_disabled,
    page_script::{request_from_bridge, send_bridge_message},
};
pub use self::{
    browser::{
        fetch_asset, generate_random_bits, get_local_date, get_site_url, get_time_ms, list_system_languages,
        save_file, sleep,
    },
    history::{load_navigation_stack, store_navigation_stack, traverse_history_back},
    indexed_db::create_storage_backend,
};
use super::message::BridgeMessage;

/// Runs `root` in the page. Routes follow a `#`, so any static host can serve the app from any sub-path.
pub fn launch_app(root: fn() -> Element) {
    std::panic::set_hook(Box::new(|panic| {
        send_bridge_message(&BridgeMessage::ShowCrashScreen { detail: &panic.to_string() })
    }));
    web::launch::launch_cfg(root, web::Config::new().history(Rc::new(history::create_history())));
}
