//! How closely a word of the reference matches a word of a query, from 0 to 1.

use super::word::Word;

/// The similarity of two inflections of one word.
pub(super) const SAME_STEM: f32 = 0.9;
/// The similarity of an incomplete word to its completion.
const PREFIX: f32 = 0.6;
/// The similarity of words that derive from one root.
const SAME_ROOT: f32 = 0.55;
const TYPO: f32 = 0.4;

/// The shortest query word that is also compared as a prefix, if the query has other words.
const MIN_PREFIX_LENGTH: usize = 3;
const MIN_ROOT_LENGTH: usize = 4;
/// The longest verbal prefix, such as the Polish `za` or `prze`.
const MAX_AFFIX_LENGTH: usize = 4;
const MIN_TYPO_LENGTH: usize = 5;
const MIN_DOUBLE_TYPO_LENGTH: usize = 9;

/// Compares the spelling and the stems. With `is_only_word`, a `query` of any length may be a prefix.
pub(super) fn compare_words(query: &Word, word: &Word, is_only_word: bool) -> f32 {
    if query.text == word.text {
        1.0
    } else if query.stem == word.stem {
        SAME_STEM
    } else if word.text.starts_with(&query.text) && (is_only_word || query.text.len() >= MIN_PREFIX_LENGTH) {
        PREFIX
    } else if have_same_root(&query.stem, &word.stem) {
        SAME_ROOT
    } else {
        0.0
    }
}

/// Compares by edit distance, for a `query` whose stem the reference does not contain.
pub(super) fn compare_misspelled_words(query: &Word, word: &Word) -> f32 {
    let is_near = |left: &str, right: &str| {
        let max_distance = match left.len().max(right.len()) {
            ..MIN_TYPO_LENGTH => return false,
            MIN_TYPO_LENGTH..MIN_DOUBLE_TYPO_LENGTH => 1,
            _ => 2,
        };
        left.chars().next() == right.chars().next()
            && left.len().abs_diff(right.len()) <= max_distance
            && strsim::osa_distance(left, right) <= max_distance
    };
    if is_near(&query.text, &word.text) || is_near(&query.stem, &word.stem) { TYPO } else { 0.0 }
}

/// Returns whether the stems differ only in a derivational suffix or a verbal prefix, which stemming keeps.
fn have_same_root(left: &str, right: &str) -> bool {
    let (shorter, longer) = if left.len() <= right.len() { (left, right) } else { (right, left) };
    let common_length = shorter.bytes().zip(longer.bytes()).take_while(|(left, right)| left == right).count();
    let has_common_start = common_length >= MIN_ROOT_LENGTH && common_length * 3 >= shorter.len() * 2;
    let has_common_end = shorter.len() > MIN_ROOT_LENGTH
        && longer.find(shorter).is_some_and(|offset| offset <= MAX_AFFIX_LENGTH);
    has_common_start || has_common_end
}
