//! What a file would add, shown before anything changes.

use std::rc::Rc;

use dioxus::prelude::*;
use serde_json::Value;

use super::{
    merge_preview::{render_box_changes, render_merge_buttons},
    open_error::validate_journal,
    save_entry::render_save_description,
};
use crate::{
    device::{bridge, storage::StorageError},
    engine::LoadError,
    storage::{ImportAction, ImportPlan, ImportedGame, RejectedGame, Settings, archive::parse_archive},
    ui::{
        GameModule,
        data::{SETTINGS, edit_settings, get_repository},
        localization::{format_load_error, format_storage_error, strip_bidi_controls},
        registry::find_game,
    },
};

const MAX_LISTED_GAMES: usize = 20;

/// The validated content of a file.
pub(super) struct CheckedImport {
    plan: ImportPlan,
    boxes: Vec<(&'static dyn GameModule, Value)>,
    box_errors: Vec<LoadError>,
    /// Those that this device lacks.
    attachments: Vec<(String, String)>,
    /// Present in a backup of a whole device, whose choices for "Same as last time" are imported too.
    settings: Option<Settings>,
}

async fn validate_box(game_id: &str, json: &Value) -> Result<&'static dyn GameModule, LoadError> {
    let module = find_game(game_id)?.load_module().await?;
    module.preview_box_merge(json).map(|_| module)
}

impl CheckedImport {
    /// Parses and validates the `text` of a file. The error is a message for the user.
    pub async fn from_text(text: &str) -> Result<Self, String> {
        let archive = parse_archive(text).map_err(|error| format_load_error(&error))?;
        let plan = get_repository()
            .plan_import(archive.games, &validate_journal)
            .await
            .map_err(|error| format_storage_error(&error))?;
        let attachments = get_repository()
            .select_new_attachments(archive.attachments)
            .await
            .map_err(|error| format_storage_error(&error))?;
        let mut import =
            Self { plan, attachments, boxes: Vec::new(), box_errors: Vec::new(), settings: archive.settings };
        for (game_id, json) in archive.boxes {
            match validate_box(&game_id, &json).await {
                Ok(module) => import.boxes.push((module, json)),
                Err(error) => import.box_errors.push(error),
            }
        }
        Ok(import)
    }

    /// Returns whether the file's settings would replace ones that the user has chosen, or `None` if they are the same.
    fn compare_settings(&self) -> Option<bool> {
        let (imported, current) = (self.settings.as_ref()?, SETTINGS.peek());
        // A device that has only the defaults has nothing to pass on.
        let adds_nothing =
            imported.has_same_preferences(&current) || imported.has_same_preferences(&Settings::default());
        (!adds_nothing).then(|| !current.has_same_preferences(&Settings::default()))
    }

    /// Stores the content, and resolves once it is durable. Existing values are overwritten only with `replace`.
    pub async fn store_content(&self, replace: bool) -> Result<(), StorageError> {
        let repository = get_repository();
        bridge::request_persistent_storage();
        for (id, text) in &self.attachments {
            repository.store_attachment(id, text.clone()).await?;
        }
        repository.apply_import(&self.plan).await?;
        for (module, json) in &self.boxes {
            module.merge_box(json, replace, self.settings.is_some());
        }
        if let Some(imported) = self.settings.clone() {
            let takes_preferences =
                self.compare_settings().is_some_and(|is_replacement| replace || !is_replacement);
            edit_settings(move |settings| settings.merge_from(&imported, takes_preferences));
        }
        repository.flush_entries().await
    }
}

fn render_rejection(name: String, text: String) -> Element {
    rsx! { p { class: "error", role: "alert", b { "{name}: " } {text} } }
}

fn render_rejected_game(game: &RejectedGame) -> Element {
    let name = if game.name.trim().is_empty() {
        t!("import-game-number", number = game.number)
    } else {
        strip_bidi_controls(game.name.clone())
    };
    let reason = format_load_error(&game.error);
    render_rejection(
        name,
        if game.is_recovered { format!("{reason} {}", t!("import-recovered")) } else { reason },
    )
}

fn render_game_list(heading: String, games: &[&ImportedGame]) -> Element {
    rsx! {
        if !games.is_empty() {
            p { {heading} }
            ul { class: "changes",
                for game in games.iter().take(MAX_LISTED_GAMES) { li { {render_save_description(&game.name, Some(&game.summary))} } }
            }
        }
    }
}

/// Renders what `import` would do. `on_accept` receives whether to overwrite existing values.
pub(super) fn render_import_preview(
    import: &CheckedImport,
    cancel_button: Element,
    on_accept: Rc<dyn Fn(bool)>,
) -> Element {
    let plan = &import.plan;
    let changes: Vec<_> =
        import.boxes.iter().flat_map(|(module, json)| module.preview_box_merge(json)).flatten().collect();
    let settings_change = import.compare_settings();
    let has_change = |is_replacement: bool| {
        settings_change == Some(is_replacement)
            || changes.iter().any(|change| change.old.is_some() == is_replacement)
    };
    let (has_additions, has_replacements) =
        (!plan.games.is_empty() || !import.attachments.is_empty() || has_change(false), has_change(true));
    let (created, continued): (Vec<_>, Vec<_>) =
        plan.games.iter().partition(|game| game.action == ImportAction::Create);
    rsx! {
        {plan.rejected.iter().take(MAX_LISTED_GAMES).map(render_rejected_game)}
        {import.box_errors.iter().take(MAX_LISTED_GAMES).map(|error| render_rejection(t!("my-box"), format_load_error(error)))}
        if !has_additions && !has_replacements { p { {t!("import-nothing")} " " {t!("nothing-changed")} } }
        if plan.existing_count > 0 { p { {t!("import-known", count = plan.existing_count)} } }
        {render_game_list(t!("import-games", count = created.len()), &created)}
        {render_game_list(t!("import-continued", count = continued.len()), &continued)}
        if !import.attachments.is_empty() { p { {t!("import-attachments")} } }
        if let Some(is_replacement) = settings_change {
            p { {if is_replacement { t!("import-settings-differ") } else { t!("import-settings") }} }
        }
        if !changes.is_empty() { {render_box_changes(&changes)} }
        {cancel_button}
        {render_merge_buttons(t!("import"), has_additions, has_replacements, on_accept)}
    }
}
