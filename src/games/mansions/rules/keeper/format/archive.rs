//! The ZIP container, within limits. Entries are unpacked into memory on demand, never to a file system.

use std::{
    cell::Cell,
    io::{Cursor, Read},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::error::{ErrorKind, ScenarioError};

/// The limit on the size of a package.
pub const MAX_ARCHIVE_BYTES: usize = 192 << 20;
/// The limit on the total size of a package's entries.
pub const MAX_UNPACKED_BYTES: usize = 512 << 20;
/// The limit on the number of a package's entries.
pub const MAX_ENTRY_COUNT: usize = 10_000;
/// The limit on the total size of the INI and localization files that are read from one package.
pub const MAX_TEXT_BYTES: usize = 32 << 20;
/// The size above which an image or a sound is treated as absent.
const MAX_MEDIA_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug)]
struct SharedBytes(Rc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub(super) struct Archive {
    zip: ZipArchive<Cursor<SharedBytes>>,
    /// The index and the size of each entry, by its normalized path from the directory of `quest.ini`.
    entries: FxHashMap<String, (usize, u64)>,
    remaining_text_bytes: Cell<u64>,
}

/// Returns `path` in lower case with `/` as its separator, and with `.` and `..` resolved within the root.
///
/// Case is ignored because most packages are written on Windows.
pub(super) fn normalize_path(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split(['/', '\\']) {
        match segment {
            "" | "." => {}
            ".." => _ = segments.pop(),
            _ => segments.push(segment),
        }
    }
    segments.join("/").to_lowercase()
}

/// Counts entries up to just above the limit. `zip` has no limit of its own, and allocates for every entry.
fn count_entries(bytes: &[u8]) -> usize {
    let trailer = &bytes[bytes.len().saturating_sub(usize::from(u16::MAX) + 22)..];
    let end_record = trailer.array_windows::<12>().rfind(|record| record.starts_with(b"PK\x05\x06"));
    match end_record.map(|record| u16::from_le_bytes([record[10], record[11]])) {
        // ZIP64 stores the count elsewhere.
        Some(u16::MAX) => bytes
            .array_windows()
            .rev()
            .filter(|window| *window == b"PK\x01\x02")
            .take(MAX_ENTRY_COUNT + 1)
            .count(),
        count => count.unwrap_or(0).into(),
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, replacing invalid sequences.
fn decode_text(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, rest @ ..] => String::from_utf16le_lossy(rest),
        [0xfe, 0xff, rest @ ..] => String::from_utf16be_lossy(rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

impl Archive {
    /// Reads the directory of the archive `bytes`, and checks the limits without unpacking anything.
    pub fn open(bytes: Rc<Vec<u8>>) -> Result<Self, ScenarioError> {
        (bytes.len() <= MAX_ARCHIVE_BYTES)
            .ok_or_else(|| ScenarioError::from_limit(ErrorKind::ArchiveTooLarge, MAX_ARCHIVE_BYTES >> 20))?;
        let check_count = |count: usize| {
            (count <= MAX_ENTRY_COUNT)
                .ok_or_else(|| ScenarioError::from_limit(ErrorKind::TooManyEntries, MAX_ENTRY_COUNT))
        };
        check_count(count_entries(&bytes))?;
        let build_error = |_| ScenarioError::new(ErrorKind::NotAnArchive, [""; 3], "");
        let mut zip = ZipArchive::new(Cursor::new(SharedBytes(bytes))).map_err(build_error)?;
        check_count(zip.len())?;
        let (mut files, mut total_size) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(build_error)?;
            total_size = total_size.saturating_add(file.size());
            if !file.is_dir() {
                files.push((normalize_path(&file.name().map_err(build_error)?), (index, file.size())));
            }
        }
        (total_size <= MAX_UNPACKED_BYTES as u64).ok_or_else(|| {
            ScenarioError::from_limit(ErrorKind::UnpackedTooLarge, MAX_UNPACKED_BYTES >> 20)
        })?;
        // An archive of a whole directory has `quest.ini` one level down.
        let roots = files.iter().filter_map(|(path, _)| path.strip_suffix("quest.ini"));
        let root = roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(|root| root.len());
        let entries = files
            .iter()
            .filter_map(|(path, entry)| Some((path.strip_prefix(root.unwrap_or(""))?.to_owned(), *entry)))
            .collect();
        Ok(Self { zip, entries, remaining_text_bytes: Cell::new(MAX_TEXT_BYTES as u64) })
    }

    fn find_entry(&self, path: &str) -> Option<(usize, u64)> {
        self.entries.get(&normalize_path(path)).copied()
    }

    pub fn has_file(&self, path: &str) -> bool {
        self.find_entry(path).is_some()
    }

    /// Unpacks at most `max_bytes`, whatever size the entry declares. Returns `None` if it is corrupt.
    fn unpack_entry(&self, index: usize, max_bytes: u64) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.zip.clone().by_index(index).ok()?.take(max_bytes).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Reading past the declared `size` makes `zip` verify the checksum.
    fn unpack_whole_entry(&self, index: usize, size: u64) -> Option<Vec<u8>> {
        self.unpack_entry(index, size + 1).filter(|bytes| bytes.len() as u64 == size)
    }

    /// Returns the content of the image or sound at `path`.
    pub fn read_media(&self, path: &str) -> Option<Vec<u8>> {
        let (index, size) = self.find_entry(path).filter(|(_, size)| *size <= MAX_MEDIA_BYTES)?;
        self.unpack_whole_entry(index, size)
    }

    /// Returns the start of the text file at `path`, which is enough for a header line.
    pub fn read_text_prefix(&self, path: &str) -> Option<String> {
        Some(decode_text(&self.unpack_entry(self.find_entry(path)?.0, 128)?))
    }

    /// Returns the text file at `path`, and charges its size to [`MAX_TEXT_BYTES`].
    pub fn read_text(&self, path: &str) -> Result<String, ScenarioError> {
        let build_error = |kind, value: &str| ScenarioError::new(kind, [path, "", ""], value);
        let (index, size) = self.find_entry(path).ok_or_else(|| build_error(ErrorKind::MissingFile, path))?;
        let remaining_bytes = self.remaining_text_bytes.get().checked_sub(size);
        self.remaining_text_bytes.set(
            remaining_bytes
                .ok_or_else(|| build_error(ErrorKind::TextTooLarge, &(MAX_TEXT_BYTES >> 20).to_string()))?,
        );
        let bytes =
            self.unpack_whole_entry(index, size).ok_or_else(|| build_error(ErrorKind::CorruptFile, ""))?;
        Ok(decode_text(&bytes))
    }
}
