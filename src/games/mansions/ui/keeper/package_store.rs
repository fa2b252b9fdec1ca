//! Moves packages between a picked file, the repository's attachments and the library.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::scenario::{LIBRARY_REVISION, format_scenario_error};
use crate::{
    device::{
        bridge::{PickedFile, pick_binary_file},
        storage::StorageError,
    },
    games::mansions::rules::keeper::{
        Keeper,
        format::{ErrorKind, MAX_ARCHIVE_BYTES, Package, ScenarioError},
        library::{find_package, register_package},
    },
    ui::{data::get_repository, localization::format_storage_error},
};

/// Makes `package` available to the rules and to the screens.
pub(super) fn publish_package(package: Package) -> Rc<Package> {
    let package = register_package(package);
    *LIBRARY_REVISION.write() += 1;
    package
}

/// Stores `package`, and resolves once it is durable. The error is a message for the user.
pub(super) async fn store_package(package: &Package) -> Result<(), String> {
    for (id, part) in
        Keeper::list_attachment_ids(package).iter().zip(package.bytes.chunks(Keeper::ATTACHMENT_BYTES))
    {
        let result = get_repository().store_attachment(id, BASE64_STANDARD.encode(part)).await;
        result.map_err(|error| format!("{} {}", t!("not-saved"), format_storage_error(&error)))?;
    }
    Ok(())
}

/// Opens the package `id` from its stored parts. Returns `false` if one is missing or does not match `id`.
pub(super) async fn load_package(id: &str, attachment_ids: &[String]) -> Result<bool, StorageError> {
    if find_package(id).is_some() {
        return Ok(true);
    }
    let mut bytes = Vec::new();
    for attachment_id in attachment_ids {
        let text = get_repository().load_attachment(attachment_id).await?;
        if bytes.len() > MAX_ARCHIVE_BYTES
            || text.is_none_or(|text| BASE64_STANDARD.decode_vec(text, &mut bytes).is_err())
        {
            return Ok(false);
        }
    }
    Ok(Package::open(bytes).ok().filter(|package| package.id == id).map(publish_package).is_some())
}

/// Opens the file picker and parses the chosen file. Returns `None` if it is cancelled. The error is a message.
pub(super) async fn pick_package() -> Option<Result<Package, String>> {
    let bytes = match pick_binary_file(MAX_ARCHIVE_BYTES).await {
        PickedFile::Cancelled => return None,
        PickedFile::TooLarge => {
            let error = ScenarioError::from_limit(ErrorKind::ArchiveTooLarge, MAX_ARCHIVE_BYTES >> 20);
            return Some(Err(format_scenario_error(&error)));
        }
        PickedFile::Text(text) => BASE64_STANDARD.decode(text).ok(),
        PickedFile::Unreadable => None,
    };
    let open_package = |bytes| Package::open(bytes).map_err(|error| format_scenario_error(&error));
    Some(bytes.map_or_else(|| Err(t!("import-unreadable")), open_package))
}
