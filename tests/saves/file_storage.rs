//! The native store.

use std::fs;

use pnakotic::device::storage::{Collection, FileStorage, StorageError};
use tempfile::tempdir;

fn to_lines(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}

#[test]
fn a_torn_last_record_loses_only_that_step() {
    let root = tempdir().unwrap();
    FileStorage::new(root.path().into())
        .append_records("a", 0, &to_lines(&["one", "two", "żółć"]), "s")
        .unwrap();
    let path = root.path().join("games/a.jsonl");
    let bytes = fs::read(&path).unwrap();
    for length in "one\ntwo\n".len()..bytes.len() {
        fs::write(&path, &bytes[..length]).unwrap();
        let mut storage = FileStorage::new(root.path().into());
        assert_eq!(storage.read_records("a"), Ok(to_lines(&["one", "two"])));
        storage.append_records("a", 2, &to_lines(&["3"]), "s").unwrap();
        assert_eq!(storage.read_records("a"), Ok(to_lines(&["one", "two", "3"])));
    }
}

#[test]
fn two_windows_never_overwrite_each_other() {
    let root = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| FileStorage::new(root.path().into()));
    first.append_records("a", 0, &to_lines(&["start"]), "1").unwrap();
    second.append_records("a", 1, &to_lines(&["second"]), "2").unwrap();
    assert_eq!(first.append_records("a", 1, &to_lines(&["first"]), "3"), Err(StorageError::Conflict));
    assert_eq!(first.read_records("a"), Ok(to_lines(&["start", "second"])));
    assert_eq!(first.read_entry(Collection::Summaries, "a"), Ok(Some("2".into())));
}

#[test]
fn a_failed_append_can_be_retried_and_a_save_without_a_summary_is_listed() {
    let root = tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().into());
    fs::write(root.path().join("summaries"), "a file instead of the directory").unwrap();
    assert!(matches!(
        storage.append_records("a", 0, &to_lines(&["start"]), "1"),
        Err(StorageError::Unavailable(_))
    ));
    fs::remove_file(root.path().join("summaries")).unwrap();
    storage.append_records("a", 0, &to_lines(&["start"]), "1").unwrap();
    fs::remove_dir_all(root.path().join("summaries")).unwrap();
    assert_eq!(storage.list_entries(Collection::Summaries), Ok(vec![("a".into(), String::new())]));
    storage.erase_save("a").unwrap();
    assert_eq!(storage.list_entries(Collection::Summaries), Ok(Vec::new()));
}

#[test]
fn an_id_is_never_used_as_a_path() {
    let root = tempdir().unwrap();
    fs::create_dir_all(root.path().join("app/games")).unwrap();
    fs::write(root.path().join("secret.jsonl"), "secret\n").unwrap();
    assert_eq!(FileStorage::new(root.path().join("app")).read_records("../../secret"), Ok(Vec::new()));
}
