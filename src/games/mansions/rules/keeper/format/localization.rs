//! Localization files: a header `.,Language`, then records `key,value`.

use rustc_hash::FxHashMap;

const TRIPLE_BAR: &str = "|||";

/// The texts of one language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dictionary(FxHashMap<String, String>);

/// Returns the language that the first line of `text` names.
pub fn parse_language(text: &str) -> Option<&str> {
    let language = text.split(['\r', '\n']).next()?.split(',').nth(1)?.trim().trim_matches('"');
    (!language.is_empty()).then_some(language)
}

fn has_odd_quote_count(line: &str) -> bool {
    line.bytes().filter(|byte| *byte == b'"').count() % 2 == 1
}

fn strip_delimiters<'a>(value: &'a str, delimiter: &str) -> Option<&'a str> {
    value.trim_end().strip_prefix(delimiter)?.strip_suffix(delimiter)
}

fn decode_value(raw_value: &str) -> String {
    let value = raw_value.replace("\\n", "\n");
    let value = strip_delimiters(&value, TRIPLE_BAR).unwrap_or(&value);
    strip_delimiters(value, "\"").map_or_else(|| value.to_owned(), |quoted| quoted.replace("\"\"", "\""))
}

impl Dictionary {
    /// Adds the records of the file `text`. The first record of a key wins. Every text is valid.
    pub fn add_file(&mut self, text: &str) {
        let separator = if text.contains('\r') { '\r' } else { '\n' };
        let mut lines = text.split(separator).map(|line| line.trim_matches('\n')).skip(1);
        while let Some(line) = lines.next() {
            let Some((key, first_part)) = line.split_once(',') else { continue };
            if key.trim_start().starts_with("//") {
                continue;
            }
            let is_last_line: Option<fn(&str) -> bool> = if first_part.starts_with(TRIPLE_BAR) {
                strip_delimiters(first_part, TRIPLE_BAR)
                    .is_none()
                    .then_some(|line| line.trim_end().ends_with(TRIPLE_BAR))
            } else {
                (first_part.starts_with('"') && has_odd_quote_count(line)).then_some(has_odd_quote_count)
            };
            let mut value = first_part.to_owned();
            while let Some(is_last_line) = is_last_line
                && let Some(next_line) = lines.next()
            {
                value.extend(["\n", next_line]);
                if is_last_line(next_line) {
                    break;
                }
            }
            self.0.entry(key.to_owned()).or_insert_with(|| decode_value(&value));
        }
    }

    /// Returns the text of `key`, which may be blank.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Iterates over the keys in an unspecified order.
    pub fn iter_keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}
