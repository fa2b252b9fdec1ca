//! Maps each address to its screen. `ui::address` builds the same addresses.

#![expect(unreachable_code, reason = "`Routable` formats the parse error of a `String`, which is `!`")]

use dioxus::prelude::*;

use super::shell::Shell;
use crate::{
    device::{self, bridge},
    ui::{
        frame::SessionScreen,
        lazy::LazyModule,
        pages::{
            backup::BackupPage, game::GamePage, home::HomePage, review::ReviewPage, save::SaveDetailsPage,
            saves::SavesPage, settings::SettingsPage,
        },
        registry::get_home_game,
    },
};

/// The delay before the likely next screens are downloaded, so that they do not slow the first one.
const PREFETCH_DELAY_MS: u32 = 500;

/// Every address in the app.
#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[layout(Layout)]
    #[route("/", HomePage)]
    Home {},
    #[route("/settings")]
    Settings {},
    #[route("/saves")]
    Saves {},
    #[route("/saves/:save_id")]
    SaveDetails { save_id: String },
    #[route("/backup")]
    Backup {},
    #[route("/play/:save_id/:..sheet_path", SessionScreen)]
    Session { save_id: String, sheet_path: Vec<String> },
    #[route("/review/:save_id")]
    Review { save_id: String },
    #[route("/:game_id/:..path")]
    Game { game_id: String, path: Vec<String> },
}

/// The pages that the first download omits.
struct LazyPages {
    render_settings: fn() -> Element,
    render_saves: fn() -> Element,
    render_save_details: fn(String) -> Element,
    render_backup: fn() -> Element,
    render_review: fn(String) -> Element,
    render_game: fn(String, Vec<String>) -> Element,
}

const LAZY_PAGES: LazyPages = LazyPages {
    render_settings: || rsx! { SettingsPage {} },
    render_saves: || rsx! { SavesPage {} },
    render_save_details: |save_id| rsx! { SaveDetailsPage { save_id } },
    render_backup: || rsx! { BackupPage {} },
    render_review: |save_id| rsx! { ReviewPage { save_id } },
    render_game: |game_id, path| rsx! { GamePage { game_id, path } },
};

static PAGES: LazyModule<&'static LazyPages> = lazy_module!(pages, &'static LazyPages, &LAZY_PAGES);

async fn prefetch_modules() {
    device::sleep(PREFETCH_DELAY_MS).await;
    PAGES.load_value().await;
    _ = get_home_game().load_module().await;
    bridge::install_offline_cache();
}

#[component]
fn Layout() -> Element {
    rsx! { Shell { on_ready: |()| _ = dioxus::core::spawn_forever(prefetch_modules()), Outlet::<Route> {} } }
}

#[component]
fn Settings() -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_settings)())
}

#[component]
fn Saves() -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_saves)())
}

#[component]
fn SaveDetails(save_id: String) -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_save_details)(save_id))
}

#[component]
fn Backup() -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_backup)())
}

#[component]
fn Review(save_id: String) -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_review)(save_id))
}

#[component]
fn Game(game_id: String, path: Vec<String>) -> Element {
    PAGES.render_when_loaded(|pages| (pages.render_game)(game_id, path))
}
