//! The repository as the screens use it: reactive reads, typed box profiles, and errors as notices.

mod boxes;
mod drafts;
mod export;
mod repository;
mod saves;
mod settings;

pub use self::{
    boxes::{
        clear_box, edit_box_profile, get_box_json, get_box_profile, is_box_corrupt, is_box_loaded, load_box,
        store_box_values,
    },
    drafts::{discard_mounted_drafts, use_draft},
    export::{Delivery, ExportScope, start_export, use_last_backup_ms},
    repository::{SETTINGS, WRITE_STATUS, get_repository, use_repository_provider, use_storage_listener},
    saves::{create_save, generate_seed, load_game_metadata, start_game},
    settings::edit_settings,
};
