//! A box profile or a deal as the last segment of a link: JSON, compressed with zlib, in URL-safe base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};
use serde_json::{Value, json};

use crate::engine::{FORMAT_VERSION, LoadError};

/// The limit on both the code and its decompressed JSON.
pub const MAX_BYTES: usize = 256 << 10;

/// Encodes `content` with the format version.
pub fn encode_link(content: &Value) -> String {
    URL_SAFE_NO_PAD
        .encode(deflate::compress_to_vec_zlib(json!([FORMAT_VERSION, content]).to_string().as_bytes(), 9))
}

/// Returns whether `character` can be part of a code.
pub fn is_code_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Decodes the content at the start of `text`.
///
/// White space is ignored, since mail programs fold long links. So is whatever follows the code, such as a
/// full stop or the rest of a sentence: the zlib stream marks its own end, and its checksum covers the content.
pub fn decode_link(text: &str) -> Result<Value, LoadError> {
    let too_large = LoadError::TooLarge(MAX_BYTES >> 10);
    (text.len() <= MAX_BYTES).ok_or(too_large.clone())?;
    let mut code: String = text
        .split_whitespace()
        .flat_map(str::chars)
        .take_while(|character| is_code_character(*character))
        .collect();
    // Zero bits complete the last group of four, whose unused bits trailing text may have set.
    code.extend(std::iter::repeat_n('A', code.len().next_multiple_of(4) - code.len()));
    let compressed = URL_SAFE_NO_PAD.decode(code).or(Err(LoadError::InvalidLink))?;
    let json = inflate::decompress_to_vec_zlib_with_limit(&compressed, MAX_BYTES).map_err(|error| {
        if error.status == inflate::TINFLStatus::HasMoreOutput { too_large } else { LoadError::InvalidLink }
    })?;
    let json = str::from_utf8(&json).or(Err(LoadError::InvalidLink))?;
    let mut pair: Value = serde_json::from_str(json).or(Err(LoadError::InvalidLink))?;
    match pair[0].as_u64() {
        Some(1..=FORMAT_VERSION) => pair.get_mut(1).map(Value::take).ok_or(LoadError::InvalidLink),
        Some(version @ 1..) => Err(LoadError::NewerVersion(version)),
        _ => Err(LoadError::InvalidLink),
    }
}
