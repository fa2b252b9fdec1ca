//! What to do in a browser that may evict the store.

use dioxus::prelude::*;

use crate::{
    device::bridge::{StorageDurability, request_storage_durability},
    ui::{
        address::Address,
        widgets::{render_card, render_hint, render_link},
    },
};

fn render_install_card(transfer_advice: Element) -> Element {
    render_card(t!("install-title"), rsx! { p { {t!("install-about")} } {transfer_advice} })
}

/// Recommends installing the app before anything is entered, if the installed app would have a separate store.
#[component]
pub(super) fn InstallAdvice() -> Element {
    let durability = use_resource(request_storage_durability);
    if durability() != Some(StorageDurability::EvictableUntilInstalled) {
        return VNode::empty();
    }
    render_install_card(render_link("button", Address::for_backup(), rsx! { {t!("install-transfer-link")} }))
}

/// Says that the store may be evicted, if so, and how to transfer it to the installed app.
#[component]
pub(super) fn EvictionAdvice() -> Element {
    let durability = use_resource(request_storage_durability);
    match durability() {
        None | Some(StorageDurability::Persistent) => VNode::empty(),
        Some(StorageDurability::Evictable) => render_hint(t!("storage-evictable")),
        Some(StorageDurability::EvictableUntilInstalled) => {
            render_install_card(rsx! { p { {t!("install-transfer")} } })
        }
    }
}
