//! One save: its name, its export, and deleting it.

use dioxus::prelude::*;

use super::links::render_export_buttons;
use crate::{
    storage::archive::MAX_NAME_CHARS,
    ui::{
        address::Address,
        data::{ExportScope, get_repository},
        navigation::replace_address,
        widgets::{Binding, Button, render_page, render_text_field},
    },
};

/// The details page of the save `save_id`.
#[component]
pub fn SaveDetailsPage(save_id: ReadSignal<String>) -> Element {
    let label =
        use_resource(
            move || async move { get_repository().load_label(&save_id()).await.unwrap_or_default() },
        );
    let Some(label) = label() else { return VNode::empty() };
    let rename_save = move |name: String| {
        get_repository().edit_label(&save_id(), move |label| label.name.clone_from(&name))
    };
    let delete_save = move || {
        get_repository().edit_label(&save_id(), |label| label.is_deleted = true);
        replace_address(Address::for_saves());
    };
    render_page(
        t!("save-manage"),
        rsx! {
            {render_text_field(&t!("save-name"), Binding::new(label.name, rename_save), MAX_NAME_CHARS)}
            {render_export_buttons(ExportScope::Save(save_id()))}
            {Button::new(t!("save-delete")).class("danger").icon("delete").on_tap(delete_save)}
        },
    )
}
