//! The code in a deal or gift link.

use pnakotic::{
    engine::LoadError,
    storage::link::{MAX_BYTES, decode_link, encode_link},
};
use serde_json::json;

#[test]
fn a_folded_link_decodes_and_a_corrupt_one_does_not() {
    let content = json!({ "name": "Żółw", "numbers": (0..200).collect::<Vec<_>>() });
    let code = encode_link(&content);
    assert_eq!(decode_link(&format!("{}\r\n {}", &code[..70], &code[70..])), Ok(content.clone()));
    for index in 0..code.len() - 1 {
        assert_eq!(decode_link(&code[..index]), Err(LoadError::InvalidLink));
        let changed = decode_link(
            &[&code[..index], if &code[index..=index] == "A" { "B" } else { "A" }, &code[index + 1..]]
                .concat(),
        );
        assert!(changed.is_err() || changed == Ok(content.clone()));
    }
}

#[test]
fn text_after_the_code_is_ignored() {
    // The lengths cover each alignment of the code's end.
    for length in 0..12 {
        let content = json!((0..length).collect::<Vec<_>>());
        for suffix in [".", ").", "\"", " a", " and tell me", " tonight, zażółć"] {
            assert_eq!(decode_link(&(encode_link(&content) + suffix)), Ok(content.clone()), "{suffix:?}");
        }
    }
}

#[test]
fn a_short_link_cannot_decompress_past_the_limit() {
    let code = encode_link(&json!("a".repeat(4 * MAX_BYTES)));
    assert!(code.len() < 4000);
    assert_eq!(decode_link(&code), Err(LoadError::TooLarge(MAX_BYTES >> 10)));
}
