//! The INI dialect of scenarios: no inline comments, escapes or continuations, and the first duplicate wins.

use rustc_hash::FxHashSet;

/// The maximum magnitude of a number, which keeps geometry and health finite.
const MAX_MAGNITUDE: f32 = 100_000.0;

/// One section, with its entries in file order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section<'a> {
    pub name: &'a str,
    /// A line without `=` is a key with an empty value.
    pub entries: Vec<(&'a str, &'a str)>,
}

/// Parses `text`. Every text is valid: entries outside a named section are ignored.
pub fn parse_sections(text: &str) -> Vec<Section<'_>> {
    let (mut sections, mut is_in_section) = (Vec::<Section>::new(), false);
    let (mut section_names, mut keys) = (FxHashSet::default(), FxHashSet::default());
    for line in text.split(['\r', '\n']).map(str::trim) {
        if line.starts_with('[') {
            let name = line.trim_matches(['[', ']']);
            is_in_section = !name.is_empty() && section_names.insert(name);
            sections.extend(is_in_section.then_some(Section { name, entries: Vec::new() }));
            keys = FxHashSet::default();
        } else if is_in_section && !line.is_empty() && !line.starts_with(['#', ';']) {
            let (key, value) = line.split_once('=').unwrap_or((line, ""));
            if keys.insert(key.trim())
                && let Some(section) = sections.last_mut()
            {
                section.entries.push((key.trim(), value.trim().trim_matches('"')));
            }
        }
    }
    sections
}

/// Parses a finite number, clamped to [`MAX_MAGNITUDE`]. Any other `text` gives 0.
pub(super) fn parse_number(text: &str) -> f32 {
    let number = text.trim().parse::<f32>().ok().filter(|number| number.is_finite());
    number.map_or(0.0, |number| number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE))
}

impl<'a> Section<'a> {
    /// Returns the value of `key`.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|(other, _)| *other == key).map(|(_, value)| *value)
    }

    /// Returns the value of `key`, or an empty string.
    pub fn get_text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default().to_owned()
    }

    /// Returns the space-separated items of `key`.
    pub fn get_list(&self, key: &str) -> Vec<String> {
        self.get(key).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
    }

    /// Returns `default` if `key` is absent, and `false` if its value is not a boolean.
    pub fn get_flag(&self, key: &str, default: bool) -> bool {
        self.get(key).map_or(default, |value| value.trim().eq_ignore_ascii_case("true"))
    }

    /// Returns `default` if `key` is absent, and 0 if its value is not a number.
    pub fn get_number(&self, key: &str, default: f32) -> f32 {
        self.get(key).map_or(default, parse_number)
    }

    /// Returns `default` if `key` is absent, and 0 if its value is not a non-negative integer.
    pub fn get_count(&self, key: &str, default: u16) -> u16 {
        let parse_count = |value: &str| value.trim().parse::<u32>().unwrap_or(0).min(u16::MAX.into()) as u16;
        self.get(key).map_or(default, parse_count)
    }
}
