//! The file that export writes and import reads. `docs/saves.md` specifies its format.

use std::{collections::BTreeMap, fmt::Write, ops::Range};

use serde::Deserialize;
use serde_json::{Map, Value, error::Category, value::RawValue};

use super::Settings;
use crate::engine::{FORMAT_VERSION, Journal, LoadError, MAX_RECORDS, from_json, to_json};

/// The limit on the size of one file.
pub const MAX_BYTES: usize = 128 << 20;
/// The limit on the nesting of arrays and objects.
pub const MAX_DEPTH: usize = 32;
/// The length at which the name of a save is cut.
pub const MAX_NAME_CHARS: usize = 60;
const MAX_ID_BYTES: usize = 32;
const FORMAT_NAME: &str = "pnakotic";
/// As milliseconds these times fall in 1970 to 1973, and as seconds from 2001 on, so they are seconds.
const TIMES_IN_SECONDS: Range<u64> = 1_000_000_000..100_000_000_000;

/// The location of the attachment ids in a start record, whose patch has the whole position under the empty key.
const ATTACHMENT_IDS_POINTER: &str = "/start/step/changes//game/attachments";

/// Returns the attachment ids of the save whose records are `lines`.
pub(super) fn list_attachment_ids(lines: &[String]) -> Vec<String> {
    let start: Option<Value> = lines.first().and_then(|line| serde_json::from_str(line).ok());
    let ids = start.as_ref().and_then(|start| start.pointer(ATTACHMENT_IDS_POINTER)?.as_array());
    ids.into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}

/// One save in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct ArchivedGame {
    /// The id of the save, which identifies it across devices.
    pub id: Option<String>,
    pub name: String,
    /// The time of the last record, in milliseconds since the Unix epoch.
    pub updated_ms: u64,
    /// One JSON text for each record. Records that cannot be parsed are kept as they are.
    pub lines: Vec<String>,
}

impl ArchivedGame {
    /// Parses the records.
    pub fn to_journal(&self) -> Result<Journal, LoadError> {
        Journal::from_lines(self.lines.iter().map(String::as_str))
    }

    fn to_text(&self) -> String {
        let id = self.id.as_ref().map_or(String::new(), |id| format!("\"id\":{},", Value::from(id.as_str())));
        let name = Value::from(self.name.as_str());
        let mut text = format!("\n{{{id}\"name\":{name},\"updated\":{},\"records\":[", self.updated_ms);
        for (index, line) in self.lines.iter().enumerate() {
            let separator = if index == 0 { "" } else { "," };
            _ = match serde_json::from_str::<&RawValue>(line) {
                // A record starts at depth 4 of the file.
                Ok(_) if check_depth(line, 4).is_ok() => write!(text, "{separator}\n{line}"),
                _ => write!(text, "{separator}\n{}", Value::from(line.as_str())),
            };
        }
        escape_non_ascii(text + "\n]}")
    }
}

/// The content of a file. `Game` is a `Result` after parsing, where one invalid game does not reject the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Archive<Game = ArchivedGame> {
    pub games: Vec<Game>,
    /// The box profiles by game id, not validated.
    pub boxes: Map<String, Value>,
    /// Present in a backup of a whole device.
    pub settings: Option<Settings>,
    /// The ids and the base64 texts of the attachments that the games use.
    pub attachments: Vec<(String, String)>,
}

/// An archive as it is parsed.
pub type ParsedArchive = Archive<Result<ArchivedGame, LoadError>>;

impl Default for Archive {
    fn default() -> Self {
        Self { games: Vec::new(), boxes: Map::new(), settings: None, attachments: Vec::new() }
    }
}

/// An object whose values stay unparsed until the limits are checked.
type RawFields<'a> = BTreeMap<String, &'a RawValue>;

/// Parses the text of a file.
pub fn parse_archive(text: &str) -> Result<ParsedArchive, LoadError> {
    (text.len() <= MAX_BYTES).ok_or(LoadError::TooLarge(MAX_BYTES >> 10))?;
    let text = text.trim_start_matches('\u{feff}');
    (!text.trim().is_empty()).ok_or(LoadError::Empty)?;
    // The file is written in ASCII, so these characters come from an editor's other encoding.
    if text.contains('\u{fffd}') || text.contains('\0') {
        let is_export = text.contains(FORMAT_NAME) || text.contains("p\0n\0a");
        return Err(if is_export { LoadError::Encoding } else { LoadError::UnknownFormat });
    }
    check_depth(text, 0)?;
    let file: RawFields = serde_json::from_str(text).map_err(|error| match error.classify() {
        _ if !text.contains(FORMAT_NAME) => LoadError::UnknownFormat,
        Category::Eof => LoadError::Truncated,
        Category::Syntax => LoadError::Syntax(error.line()),
        Category::Data | Category::Io => LoadError::UnknownFormat,
    })?;
    parse_field::<Value>(&file, "format")
        .is_ok_and(|name| name == FORMAT_NAME)
        .ok_or(LoadError::UnknownFormat)?;
    match parse_field::<Value>(&file, "version")?.as_u64() {
        Some(1..=FORMAT_VERSION) => {}
        Some(version @ 1..) => return Err(LoadError::NewerVersion(version)),
        _ => return Err(build_field_error("version")),
    }
    let games = parse_field::<Vec<&RawValue>>(&file, "games")?.into_iter().map(parse_game).collect();
    let Value::Object(boxes) = parse_field(&file, "boxes")? else { return Err(build_field_error("boxes")) };
    let settings = from_json(&parse_field(&file, "settings").unwrap_or(Value::Null))
        .map_err(|error| build_field_error(&format!("settings.{}", error.path)))?;
    let attachments: Vec<(String, String)> =
        if file.contains_key("attachments") { parse_field(&file, "attachments")? } else { Vec::new() };
    // An id becomes a file name.
    let is_valid_id = |id: &str| {
        (1..=2 * MAX_ID_BYTES).contains(&id.len())
            && id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'-'))
    };
    attachments.iter().all(|(id, _)| is_valid_id(id)).ok_or_else(|| build_field_error("attachments"))?;
    Ok(Archive { games, boxes, settings, attachments })
}

impl Archive {
    /// Serializes the archive as files of at most `max_bytes` each, unless one game or attachment alone is larger.
    ///
    /// The boxes and settings are in the first. The text is ASCII, which no editor's encoding can change.
    pub fn to_files(&self, max_bytes: usize) -> Vec<String> {
        const FOOTER: &str = "]}\n";
        let build_header = |boxes: &Map<String, Value>, settings: Option<&Settings>| {
            let settings =
                settings.map_or(String::new(), |settings| format!("\"settings\":{},\n", to_json(settings)));
            let boxes = Value::Object(boxes.clone());
            escape_non_ascii(format!(
                "{{\"format\":\"{FORMAT_NAME}\",\"version\":{FORMAT_VERSION},\n{settings}\"boxes\":{boxes},\n\"games\":["
            ))
        };
        let (mut files, mut file) = (Vec::new(), build_header(&self.boxes, self.settings.as_ref()));
        for (index, game) in self.games.iter().map(ArchivedGame::to_text).enumerate() {
            if index > 0 && file.len() + ",".len() + game.len() + FOOTER.len() > max_bytes {
                files.push(std::mem::replace(&mut file, build_header(&Map::new(), None)) + FOOTER);
            } else if index > 0 {
                file.push(',');
            }
            file += &game;
        }
        for (index, (id, text)) in self.attachments.iter().enumerate() {
            const LIST_START: &str = "],\n\"attachments\":[";
            let entry = escape_non_ascii(format!("\n{}", to_json(&[id, text])));
            let is_full = file.len() + LIST_START.len() + entry.len() + FOOTER.len() > max_bytes;
            if is_full {
                files.push(std::mem::replace(&mut file, build_header(&Map::new(), None)) + FOOTER);
            }
            file.extend([if is_full || index == 0 { LIST_START } else { "," }, &entry]);
        }
        files.push(file + FOOTER);
        files
    }
}

/// `serde_json` has no depth limit while it skips a value, and names no cause when it parses one.
fn check_depth(text: &str, mut depth: usize) -> Result<(), LoadError> {
    let (mut is_in_string, mut bytes) = (false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_in_string && depth == MAX_DEPTH => return Err(LoadError::TooDeep(MAX_DEPTH)),
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn build_field_error(path: &str) -> LoadError {
    LoadError::InvalidFileField { path: path.to_owned() }
}

fn parse_field<'a, T: Deserialize<'a>>(fields: &RawFields<'a>, name: &str) -> Result<T, LoadError> {
    fields
        .get(name)
        .and_then(|raw| serde_json::from_str(raw.get()).ok())
        .ok_or_else(|| build_field_error(name))
}

fn parse_game(game: &RawValue) -> Result<ArchivedGame, LoadError> {
    let game: RawFields = serde_json::from_str(game.get()).map_err(|_| build_field_error("records"))?;
    let records: Vec<&RawValue> = parse_field(&game, "records")?;
    (records.len() <= MAX_RECORDS).ok_or(LoadError::TooManyRecords(MAX_RECORDS))?;
    let Value::String(name) = parse_field(&game, "name")? else { return Err(build_field_error("name")) };
    let updated =
        parse_field::<Value>(&game, "updated")?.as_u64().ok_or_else(|| build_field_error("updated"))?;
    // An id becomes a file name and part of an address, so any other form is ignored.
    let is_valid_id = |id: &&str| {
        (1..=MAX_ID_BYTES).contains(&id.len())
            && id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z'))
    };
    Ok(ArchivedGame {
        id: parse_field::<Value>(&game, "id")
            .unwrap_or_default()
            .as_str()
            .filter(is_valid_id)
            .map(str::to_owned),
        name: name.chars().take(MAX_NAME_CHARS).collect(),
        updated_ms: if TIMES_IN_SECONDS.contains(&updated) { updated * 1000 } else { updated },
        lines: records.iter().map(|record| record.get().to_owned()).collect(),
    })
}

fn escape_non_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => escaped.push(char::from(byte)),
            _ => _ = write!(escaped, "\\u{unit:04x}"),
        }
    }
    escaped
}
