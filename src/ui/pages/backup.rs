//! Export of everything, and import of a file or a pasted link.

use std::rc::Rc;

use dioxus::{core::spawn_forever, prelude::*};

use super::{
    import_preview::{CheckedImport, render_import_preview},
    links::render_export_buttons,
    storage_advice::EvictionAdvice,
};
use crate::{
    device::bridge::{PickedFile, pick_file},
    engine::LoadError,
    storage::{archive, link},
    ui::{
        address::Address,
        data::{ExportScope, use_last_backup_ms},
        localization::{format_load_error, format_storage_error, format_time},
        navigation::navigate_to,
        notice::show_notice,
        widgets::{
            Binding, Button, render_error, render_hint, render_page, render_section, render_text_field,
        },
    },
};

#[derive(Clone)]
enum ImportStage {
    Idle,
    /// With the text of the status line.
    Busy(String),
    Failed(String),
    Preview(Rc<CheckedImport>),
}

impl ImportStage {
    fn from_rejection(reason: String) -> Self {
        Self::Failed(format!("{reason} {}", t!("nothing-changed")))
    }
}

/// Returns the address of the first deal or gift link in `text`. Its last segment may run on past the code.
fn find_link_address(text: &str) -> Option<Address> {
    let text: String = text.split_whitespace().collect();
    // Some apps percent-encode the `#`, or the whole link inside one of their own.
    let text = percent_encoding::percent_decode_str(&text).decode_utf8_lossy();
    text.split('#').skip(1).map(Address::from_fragment).find_map(|address| match address.to_segments()[..] {
        [game_id, kind @ ("deal" | "gift"), code, ..] => {
            let code = code.split(|character| !link::is_code_character(character)).next()?;
            Some(Address::for_game(game_id, &[kind, code]))
        }
        _ => None,
    })
}

async fn check_picked_file(mut stage: Signal<ImportStage>) {
    let result = match pick_file(archive::MAX_BYTES).await {
        PickedFile::Text(text) => {
            stage.set(ImportStage::Busy(t!("import-checking")));
            CheckedImport::from_text(&text).await
        }
        PickedFile::TooLarge => Err(format_load_error(&LoadError::TooLarge(archive::MAX_BYTES >> 10))),
        PickedFile::Unreadable => Err(t!("import-unreadable")),
        PickedFile::Cancelled => return,
    };
    stage
        .set(result.map_or_else(ImportStage::from_rejection, |import| ImportStage::Preview(Rc::new(import))));
}

/// Runs to completion even if the page is left.
fn start_import(import: Rc<CheckedImport>, replace: bool, mut stage: Signal<ImportStage>) {
    stage.set(ImportStage::Busy(t!("import-saving")));
    spawn_forever(async move {
        let failure = import
            .store_content(replace)
            .await
            .err()
            .map(|error| t!("import-failed", reason = format_storage_error(&error)));
        match (stage.try_write(), failure) {
            (Ok(mut stage), Some(failure)) => *stage = ImportStage::Failed(failure),
            (stage, failure) => {
                _ = stage.map(|mut stage| *stage = ImportStage::Idle);
                show_notice(failure.unwrap_or_else(|| t!("imported")));
            }
        }
    });
}

#[component]
fn LastBackup() -> Element {
    // A no-break space reserves the line, so that the buttons do not move when the date has loaded.
    render_hint(match use_last_backup_ms() {
        None => "\u{a0}".to_owned(),
        Some(None) => t!("last-backup-none"),
        Some(Some(time_ms)) => t!("last-backup", time = format_time(time_ms)),
    })
}

/// The export and import page.
#[component]
pub fn BackupPage() -> Element {
    let mut stage = use_signal(|| ImportStage::Idle);
    let pasted_text = use_signal(String::new);
    let open_pasted_link = move || match find_link_address(&pasted_text()) {
        Some(address) => navigate_to(address),
        None => stage.set(ImportStage::from_rejection(format_load_error(&LoadError::InvalidLink))),
    };
    let is_busy = matches!(stage(), ImportStage::Busy(_));
    let status = match stage() {
        ImportStage::Preview(import) => {
            let accepted = import.clone();
            let on_accept = Rc::new(move |replace| start_import(accepted.clone(), replace, stage));
            let cancel = Button::new(t!("cancel")).on_tap(move || stage.set(ImportStage::Idle));
            return render_page(t!("import"), render_import_preview(&import, cancel, on_accept));
        }
        ImportStage::Idle => VNode::empty(),
        ImportStage::Busy(text) => rsx! { p { role: "status", {text} } },
        ImportStage::Failed(reason) => render_error(reason),
    };
    render_page(
        t!("backup"),
        rsx! {
            {render_section(t!("export-all"), rsx! {
                {render_hint(t!("export-about"))}
                LastBackup {}
                {render_export_buttons(ExportScope::All)}
            })}
            {render_section(t!("import"), rsx! {
                {render_hint(t!("import-about"))}
                {status}
                {Button::new(t!("import-choose")).icon("upload").disabled(is_busy).on_tap(move || _ = spawn(check_picked_file(stage)))}
                {render_text_field(&t!("import-paste"), Binding::from_signal(pasted_text), 2 * link::MAX_BYTES)}
                {Button::new(t!("import-follow")).disabled(pasted_text.read().is_empty()).on_tap(open_pasted_link)}
            })}
            EvictionAdvice {}
        },
    )
}
