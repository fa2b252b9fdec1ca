//! What surrounds every screen: start-up loading, the language, notices and the crash screen.

use dioxus::prelude::*;
use futures_util::future::{join, join3};

use crate::{
    device::{self, bridge},
    ui::{
        address::Address,
        crash::HAS_CRASHED,
        data::{Delivery, ExportScope, SETTINGS, get_repository, start_export},
        game_assets::{SHARED_SPRITES_PATH, load_game_assets},
        localization::{get_language, is_resource_loaded, load_resource, negotiate_language, set_language},
        navigation::{replace_address, use_navigation_tracking},
        notice::Notice,
        registry::get_home_game,
        widgets::{Button, render_page},
    },
};

/// Loads the settings and the first screen's assets. Returns the shared sprite sheet.
async fn load_initial_assets() -> Option<String> {
    // The system's language is the likely one, so its text loads in parallel with the settings.
    set_language(negotiate_language(&device::list_system_languages()));
    let text = join(load_resource(get_language(), "common"), load_game_assets(get_home_game().parent_id));
    // Settings that cannot be read have their defaults.
    let entries = async {
        get_repository().load_settings().await?;
        get_repository().load_drafts().await
    };
    join3(device::fetch_asset(SHARED_SPRITES_PATH), entries, text).await.0
}

/// Renders `children` once their text has loaded, and calls `on_ready` each time that it has for a language.
#[component]
pub fn Shell(on_ready: EventHandler, children: Element) -> Element {
    let sprites = use_resource(load_initial_assets);
    let requested_language = use_memo(|| {
        let requested: Vec<_> =
            SETTINGS.read().language.clone().into_iter().chain(device::list_system_languages()).collect();
        negotiate_language(&requested)
    });
    let loaded_language = use_resource(move || async move {
        let (has_started, language) = (sprites.read().is_some(), requested_language());
        has_started.then_some(())?;
        if load_resource(language, "common").await.is_some() {
            set_language(language);
        }
        assert!(is_resource_loaded(get_language(), "common"), "common.ftl could not be loaded");
        on_ready(());
        Some(get_language())
    });
    use_effect(move || {
        if let Some(Some(language)) = loaded_language() {
            let crash_text = bridge::CrashText {
                title: t!("crash-title"),
                description: t!("crash"),
                reload_label: t!("crash-reload"),
                export_label: t!("crash-export"),
            };
            bridge::apply_document_settings(language, SETTINGS.read().theme.into(), crash_text);
        }
    });
    rsx! {
        div { class: "sprite-sheet", aria_hidden: true, dangerous_inner_html: sprites().flatten() }
        // Messages are not reactive, so a new language remounts the screen.
        for language in loaded_language().flatten() {
            Screen { key: "{language}", {children.clone()} }
        }
    }
}

#[component]
fn NavigationTracker() -> Element {
    use_navigation_tracking();
    VNode::empty()
}

#[component]
fn Screen(children: Element) -> Element {
    if cfg!(panic = "abort") {
        return rsx! { NavigationTracker {} {children} Notice {} };
    }
    rsx! {
        NavigationTracker {}
        ErrorBoundary { handle_error: |errors: ErrorContext| render_crash_screen(Some(errors)),
            if HAS_CRASHED() { {render_crash_screen(None)} } else { {children} }
            Notice {}
        }
    }
}

fn render_crash_screen(errors: Option<ErrorContext>) -> Element {
    let restart_app = move || {
        replace_address(Address::HOME);
        errors.iter().for_each(ErrorContext::clear_errors);
        *HAS_CRASHED.write() = false;
    };
    render_page(
        t!("crash-title"),
        rsx! {
            p { {t!("crash")} }
            {Button::new(t!("crash-export")).on_tap(|| start_export(ExportScope::All, Delivery::Download))}
            {Button::new(t!("crash-reload")).class("big").on_tap(restart_app)}
        },
    )
}
