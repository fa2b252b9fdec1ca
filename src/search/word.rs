//! Splits text into words, and normalizes them for comparison.

use frostem::Stemmer;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A word in lower case without diacritics.
pub(super) struct Word {
    pub text: String,
    /// `text` without its inflection.
    pub stem: String,
}

impl Word {
    /// Normalizes the lower-case `token`. Without a `stemmer`, the stem is the whole word.
    pub fn new(token: &str, stemmer: Option<Stemmer>) -> Self {
        let stem = stemmer.map_or(token.into(), |stemmer| stemmer.stem(token));
        Self { text: remove_diacritics(token), stem: remove_diacritics(&stem) }
    }
}

/// Returns the words of `text` in lower case. Any apostrophe separates words, as all other punctuation does.
pub(super) fn split_tokens(text: &str) -> Vec<String> {
    let is_separator = |character: char| !character.is_alphanumeric() && !is_combining_mark(character);
    let is_word = |token: &&str| !token.chars().all(is_combining_mark);
    text.to_lowercase().split(is_separator).filter(is_word).map(str::to_owned).collect()
}

/// Returns the lower-case `text` without diacritics. Unicode has no decomposition for `ł`.
pub(super) fn remove_diacritics(text: &str) -> String {
    text.replace('ł', "l").nfd().filter(|character| !is_combining_mark(*character)).collect()
}
