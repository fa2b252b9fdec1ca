//! The native store: a JSON Lines file for each save, and a small file for each entry.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{Collection, StorageError};

const SAVES_DIRECTORY: &str = "games";

/// The operations of [`StorageBackend`](super::StorageBackend), blocking, on one directory.
pub struct FileStorage {
    root: PathBuf,
    /// The id, record count and byte length of the save last appended to, which avoids recounting its lines.
    last_append: Option<(String, usize, u64)>,
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl FileStorage {
    /// Uses the directory `root`, which the first write creates.
    pub fn new(root: PathBuf) -> Self {
        Self { root, last_append: None }
    }

    /// An id can come from an address, so one that is not a plain file name is reported as not found.
    fn build_path(&self, directory: &str, id: &str, extension: &str) -> io::Result<PathBuf> {
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(self.root.join(directory).join(id).with_extension(extension))
    }

    /// Reads the entry `id` of `collection`.
    pub fn read_entry(&self, collection: Collection, id: &str) -> Result<Option<String>, StorageError> {
        Ok(ignore_not_found(
            self.build_path(collection.into(), id, "json").and_then(|path| read_lossy(&path)),
        )?)
    }

    /// Reads every entry of `collection`. A save without a summary is listed with an empty one.
    pub fn list_entries(&self, collection: Collection) -> Result<Vec<(String, String)>, StorageError> {
        let mut entries = Vec::new();
        for id in self.list_ids(collection.into(), "json")? {
            let text = match self.read_entry(collection, &id) {
                // An unreadable summary must not hide the other saves, and its own save may still open.
                Err(_) if collection == Collection::Summaries => None,
                result => result?,
            };
            entries.push((id, text.unwrap_or_default()));
        }
        if collection == Collection::Summaries {
            let listed: HashSet<_> = entries.iter().map(|(id, _)| id.clone()).collect();
            let has_records = |id: &String| self.read_records(id).is_ok_and(|records| !records.is_empty());
            let unlisted =
                self.list_ids(SAVES_DIRECTORY, "jsonl")?.into_iter().filter(|id| !listed.contains(id));
            entries.extend(unlisted.filter(has_records).map(|id| (id, String::new())));
        }
        Ok(entries)
    }

    fn list_ids(&self, directory: &str, extension: &str) -> io::Result<Vec<String>> {
        let entries =
            ignore_not_found(fs::read_dir(self.root.join(directory)))?.into_iter().flatten().flatten();
        let paths = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|other| other == extension));
        Ok(paths.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect())
    }

    /// Replaces the entry `id` of `collection` by renaming a temporary file over it.
    pub fn write_entry(&self, collection: Collection, id: &str, text: &str) -> Result<(), StorageError> {
        let path = self.build_path(collection.into(), id, "json")?;
        let temporary_path = path.with_extension(format!("{}.part", std::process::id()));
        let mut file = open_or_create(&temporary_path)?;
        file.set_len(0)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        Ok(fs::rename(temporary_path, path)?)
    }

    /// Reads the records of save `id`. A last line without a newline is a torn write, and is omitted.
    pub fn read_records(&self, id: &str) -> Result<Vec<String>, StorageError> {
        let text = self.build_path(SAVES_DIRECTORY, id, "jsonl").and_then(|path| read_lossy(&path));
        let text = ignore_not_found(text)?.unwrap_or_default();
        Ok(text[..text.rfind('\n').unwrap_or(0)].lines().map(str::to_owned).collect())
    }

    /// Appends `lines` to a save that has exactly `stored_count` records, and returns once they are on disk.
    pub fn append_records(
        &mut self,
        id: &str,
        stored_count: usize,
        lines: &[String],
        summary: &str,
    ) -> Result<(), StorageError> {
        let mut file = open_or_create(&self.build_path(SAVES_DIRECTORY, id, "jsonl")?)?;
        file.lock()?;
        let file_length = file.metadata()?.len();
        let end_offset = match self.last_append.take() {
            Some((last_id, count, length))
                if (last_id.as_str(), count, length) == (id, stored_count, file_length) =>
            {
                length
            }
            _ => {
                let mut bytes = Vec::new();
                file.read_to_end(&mut bytes)?;
                if bytes.iter().filter(|byte| **byte == b'\n').count() != stored_count {
                    return Err(StorageError::Conflict);
                }
                bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |index| index as u64 + 1)
            }
        };
        let text = lines.join("\n") + "\n";
        let mut write_lines = || {
            file.set_len(end_offset)?;
            file.seek(SeekFrom::Start(end_offset))?;
            file.write_all(text.as_bytes())?;
            file.sync_data()?;
            if stored_count == 0 && cfg!(unix) {
                File::open(self.root.join(SAVES_DIRECTORY))?.sync_all()?;
            }
            self.write_entry(Collection::Summaries, id, summary)
        };
        // A failed append is rolled back, so that its retry is not a conflict.
        write_lines().inspect_err(|_| _ = file.set_len(end_offset))?;
        self.last_append = Some((id.to_owned(), stored_count + lines.len(), end_offset + text.len() as u64));
        Ok(())
    }

    /// Removes the records, summary and label of save `id`.
    pub fn erase_save(&self, id: &str) -> Result<(), StorageError> {
        let files = [
            (SAVES_DIRECTORY, "jsonl"),
            (Collection::Summaries.into(), "json"),
            (Collection::Labels.into(), "json"),
        ];
        for (directory, extension) in files {
            ignore_not_found(self.build_path(directory, id, extension).and_then(fs::remove_file))?;
        }
        Ok(())
    }
}

fn open_or_create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Invalid UTF-8 is replaced, so that one corrupt record does not hide the others.
fn read_lossy(path: &Path) -> io::Result<String> {
    fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn ignore_not_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
