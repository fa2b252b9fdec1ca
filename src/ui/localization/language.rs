//! The available languages and the current one.

use std::cell::Cell;

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

const DEFAULT_LANGUAGE: &str = "en";

thread_local! {
    static CURRENT_LANGUAGE: Cell<&'static str> = const { Cell::new(DEFAULT_LANGUAGE) };
}

/// Returns the name of each directory in `assets/locales/`.
pub fn list_languages() -> impl Iterator<Item = &'static str> {
    env!("PNAKOTIC_LANGUAGES").split(',')
}

/// Returns the available language that best matches the `requested` tags, or else English.
pub fn negotiate_language(requested: &[String]) -> &'static str {
    let (requested, available) =
        (convert_vec_str_to_langids_lossy(requested), convert_vec_str_to_langids_lossy(list_languages()));
    let matches = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
    let best = matches.first().and_then(|best| list_languages().find(|code| best.normalizing_eq(code)));
    best.unwrap_or(DEFAULT_LANGUAGE)
}

/// Returns the language that messages are formatted in.
pub fn get_language() -> &'static str {
    CURRENT_LANGUAGE.get()
}

/// Sets the language that messages are formatted in. It does not re-render anything.
pub fn set_language(language: &'static str) {
    CURRENT_LANGUAGE.set(language);
}
