//! Android, iOS, and a desktop window for trying them out.

mod assets;
mod storage;
mod system;
mod web_view;
#[cfg(feature = "mobile")]
mod window;

pub use self::{
    assets::fetch_asset,
    storage::create_storage_backend,
    system::{
        generate_random_bits, get_local_date, get_site_url, get_time_ms, list_system_languages,
        load_navigation_stack, save_file, sleep, store_navigation_stack, traverse_history_back,
    },
};
pub(super) use self::{
    system::set_idle_timer_disabled,
    web_view::{request_from_bridge, send_bridge_message},
};
#[cfg(feature = "mobile")]
pub use window::launch_app;
