//! Expands the references in a scenario's text.

use super::{
    format::{
        ComponentKind, Quest,
        localization::Dictionary,
        markup::{Span, join_spans, parse_spans},
    },
    monster_type::MonsterType,
    state::Keeper,
    stock::find_entry_by_name_key,
};

/// The maximum depth of references within references.
const MAX_DEPTH: usize = 20;
/// The maximum number of references that one text expands.
const MAX_EXPANSION_COUNT: usize = 200;
/// The length in bytes at which a text is cut.
const MAX_TEXT_BYTES: usize = 32 << 10;
/// The maximum length of a reference in bytes, with its arguments.
const MAX_REFERENCE_BYTES: usize = 512;

/// What the references of a text resolve against.
#[derive(Clone, Copy)]
pub struct TextContext<'a> {
    pub quest: &'a Quest,
    /// The English name of the preferred language.
    pub language: &'a str,
    /// Our own names and texts in the app's language. Without it, a name is derived from its id.
    pub stock: Option<&'a Dictionary>,
    /// `None` in a preview.
    pub keeper: Option<&'a Keeper>,
    pub random_seat: Option<u8>,
    /// The type or the species name of the monster that `{0}` and `{type}` name, or empty.
    pub monster: &'a str,
}

/// Splits the `text` after a `{` at the colons outside nested braces. Returns the parts and the length up to `}`.
fn split_reference(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, byte) in text.bytes().enumerate().take(MAX_REFERENCE_BYTES) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth > 0 => depth -= 1,
            b':' | b'}' if depth == 0 => {
                parts.push(&text[start..index]);
                start = index + 1;
                if byte == b'}' {
                    return Some((parts, start));
                }
            }
            _ => {}
        }
    }
    None
}

fn truncate_text(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_TEXT_BYTES)]
}

/// Converts `UNIQUE_ITEM_OLD_KEYS` or `TokenOldKeys` into words.
fn derive_name(key: &str) -> String {
    let prefixes =
        ["COMMON_ITEM_", "UNIQUE_ITEM_", "UNIQUE_MONSTER_", "MONSTER_", "INVESTIGATOR_", "TILE_", "UI_"];
    let key = prefixes
        .iter()
        .chain(&["Token", "CustomMonster", "Hero"])
        .find_map(|prefix| key.strip_prefix(prefix))
        .unwrap_or(key);
    let (mut name, mut previous) = (String::new(), '_');
    for character in key.chars() {
        match character {
            '_' => name.push(' '),
            _ if character.is_uppercase() && previous.is_lowercase() => name.extend([' ', character]),
            _ if previous == '_' => name.push(character),
            _ => name.extend(character.to_lowercase()),
        }
        previous = character;
    }
    name
}

impl<'a> TextContext<'a> {
    /// Creates a context with no game, no stock dictionary and no monster.
    pub fn new(quest: &'a Quest, language: &'a str) -> Self {
        Self { quest, language, stock: None, keeper: None, random_seat: None, monster: "" }
    }

    /// Returns the text `key` of the quest, which is empty if it is missing.
    pub fn format_key(&self, key: &str) -> Vec<Span> {
        self.format_text(self.quest.find_text(self.language, key).unwrap_or_default())
    }

    /// Expands and parses `text`.
    pub fn format_text(&self, text: &str) -> Vec<Span> {
        parse_spans(&self.expand_references(text, 0, &mut { MAX_EXPANSION_COUNT }))
    }

    /// Returns the stock text or name `id`, or else words derived from `id`.
    pub fn get_stock_text(&self, id: &str) -> String {
        self.stock.and_then(|stock| stock.get(id)).map_or_else(|| derive_name(id), str::to_owned)
    }

    /// Returns the name of the catalog entry or the CustomMonster section `id`, without styles.
    pub fn format_name(&self, id: &str) -> String {
        join_spans(&self.format_text(&self.find_raw_name(id)), &|_| String::new())
    }

    fn find_raw_name(&self, id: &str) -> String {
        // A species name is a truncated id.
        let find_truncated = || {
            let mut names = self.quest.components.iter().map(|component| &component.name);
            let name = names.find(|name| id.starts_with("CustomMonster") && name.starts_with(id))?;
            MonsterType::find(self.quest, name)
        };
        let Some(monster_type) = MonsterType::find(self.quest, id).or_else(find_truncated) else {
            return self.get_stock_text(id);
        };
        match self.quest.find_text(self.language, &format!("{}.monstername", monster_type.id)) {
            Some(name) if !name.is_empty() => name.to_owned(),
            _ => self.get_stock_text(monster_type.stock.map_or(id, |entry| entry.id)),
        }
    }

    fn find_investigator_name(&self, seat: u8) -> Option<String> {
        Some(self.keeper?.game.table.get_investigator(seat)?.card.name.clone())
    }

    fn find_component_name(&self, name: &str) -> Option<String> {
        match &self.quest.get_component(name)?.kind {
            ComponentKind::Tile(tile) if tile.image_path.is_empty() => {
                Some(self.get_stock_text(&tile.side_id))
            }
            ComponentKind::Monster(_) => Some(self.find_raw_name(name)),
            ComponentKind::Event => {
                self.find_investigator_name(*self.keeper?.quest.selections.get(name)?.first()?)
            }
            _ => Some(self.find_raw_name(self.keeper?.quest.resolved_ids.get(name)?)),
        }
    }

    /// Returns the replacement of the reference with these `parts`, or `None` if they are no reference.
    fn resolve_reference(&self, parts: &[&str]) -> Option<String> {
        Some(match *parts {
            ["qst", key, ..] => {
                self.quest.find_text(self.language, key).map_or(key, truncate_text).to_owned()
            }
            ["ffg" | "val" | "pck", key, ..] => {
                self.get_stock_text(find_entry_by_name_key(key).map_or(key, |entry| entry.id))
            }
            ["c", name] => self.find_component_name(name).unwrap_or_else(|| name.to_owned()),
            ["rnd", "hero", ..] => self.find_investigator_name(self.random_seat?)?,
            ["var", name] => {
                // Adding zero turns -0 into 0.
                (self.keeper.map_or(0.0, |keeper| keeper.variables.get(name)) + 0.0).to_string()
            }
            ["0" | "type"] if !self.monster.is_empty() => self.find_raw_name(self.monster),
            _ => return None,
        })
    }

    fn expand_references(&self, text: &str, depth: usize, remaining_count: &mut usize) -> String {
        let (mut output, mut rest) = (String::new(), truncate_text(text));
        while output.len() < MAX_TEXT_BYTES
            && depth < MAX_DEPTH
            && *remaining_count > 0
            && let Some((before, after)) = rest.split_once('{')
        {
            output.push_str(before);
            let reference = split_reference(after);
            let Some((parts, length, mut value)) = reference
                .and_then(|(parts, length)| Some((parts.clone(), length, self.resolve_reference(&parts)?)))
            else {
                output.push('{');
                rest = after;
                continue;
            };
            for [pattern, replacement] in parts.get(2..).unwrap_or_default().as_chunks().0 {
                if !pattern.is_empty() {
                    value = truncate_text(&value.replacen(pattern, replacement, MAX_DEPTH)).to_owned();
                }
            }
            *remaining_count -= 1;
            output += &self.expand_references(&value, depth + 1, remaining_count);
            rest = &after[length..];
        }
        truncate_text(&(output + rest)).to_owned()
    }
}
