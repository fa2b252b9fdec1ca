//! The files of `assets/`, embedded in the binary.

use include_dir::{Dir, include_dir};

pub(super) static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) fn get_embedded_text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

/// Returns the text of the file at `path` in `assets/`.
pub async fn fetch_asset(path: &str) -> Option<String> {
    get_embedded_text(path).map(str::to_owned)
}
