//! Every language has every message, every lookup finds its message, and every message is used.

mod checker_tests;
mod coverage;
mod enums;
mod messages;
mod source_index;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use messages::{Messages, list_files, load_messages};
use source_index::SourceIndex;

/// The prefixes that only some variants of an enum reach, because of a condition outside any enclosing `match`.
///
/// Each is given by its game and the number of variants with a message, which a failure prints as "present".
/// Deleting one of those messages therefore fails the test, and renaming one does not.
const PARTIAL_PREFIXES: &[(&str, usize)] = &[
    ("claustrophobia", 3),     // The scenarios that bar a room.
    ("claustrophobia", 3),     // The scenarios that have a track.
    ("claustrophobia", 6),     // The Destiny spaces that require particular dice.
    ("mansions", 12),          // The events that can be the verdict of a test.
    ("mansions", 36),          // The actions whose label is not returned early.
    ("pandemic", 2),           // The gate states that are also pieces.
    ("pandemic", 3),           // The actions that have a button in the tray.
    ("pandemic", 12),          // The reminders that have a message of their own.
    ("pandemic", 21),          // The tasks that prompt for input.
    ("pandemic", 13),          // The logged moves that are made in words.
    ("pandemic", 13),          // The logged moves that are reversed in words.
    ("tiny_epic_cthulhu", 4),  // The locations that have a short name.
    ("tiny_epic_cthulhu", 23), // The events that have a message of their own.
];

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| load_messages(Path::new("assets/locales/en")));

static SOURCE_INDEX: LazyLock<SourceIndex> = LazyLock::new(|| {
    let mut index = SourceIndex::default();
    for path in list_files(Path::new("src")).iter().filter(|path| path.extension() == Some("rs".as_ref())) {
        index.add_file(path, &fs::read_to_string(path).unwrap());
    }
    index
});

/// Returns the ids of the English messages, without those of attributes.
fn list_english_ids() -> BTreeSet<&'static str> {
    ENGLISH.keys().map(String::as_str).filter(|id| !id.contains('.')).collect()
}

fn list_language_directories() -> Vec<PathBuf> {
    fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn every_language_has_the_same_messages_and_no_unknown_variable() {
    let english_ids: BTreeSet<_> = ENGLISH.keys().collect();
    for directory in list_language_directories() {
        let translations = load_messages(&directory);
        let translated_ids = translations.keys().collect();
        let unmatched_ids: Vec<_> = english_ids.symmetric_difference(&translated_ids).collect();
        assert!(unmatched_ids.is_empty(), "{directory:?} and English differ in {unmatched_ids:?}");
        for (id, message) in &translations {
            assert!(
                message.variables.is_subset(&ENGLISH[id].variables),
                "{directory:?}: {id} has a variable that English lacks"
            );
        }
    }
}

#[test]
fn polish_plurals_have_few_and_many() {
    for (id, message) in load_messages(Path::new("assets/locales/pl")) {
        for keys in message.selector_keys.iter().filter(|keys| keys.contains("few")) {
            assert!(keys.contains("many") || keys.contains("other"), "{id} has no form for 5");
        }
        for keys in message.selector_keys.iter().filter(|keys| keys.contains("many")) {
            assert!(keys.contains("few"), "{id} has no form for 2");
        }
    }
}

#[test]
fn no_message_is_missing() {
    let lookup_count = SOURCE_INDEX.lookups.len();
    assert!(lookup_count > 300, "only {lookup_count} lookups were found");
    let ids = ENGLISH.keys().map(String::as_str).collect();
    let failures = coverage::find_missing_messages(&SOURCE_INDEX, &ids, PARTIAL_PREFIXES);
    assert!(failures.is_empty(), "missing messages:\n{}", failures.join("\n"));
}

#[test]
fn no_message_is_unused() {
    let unused_ids = coverage::find_unused_messages(&SOURCE_INDEX, &list_english_ids());
    assert!(unused_ids.is_empty(), "unused messages: {unused_ids:?}");
}

#[test]
fn each_reference_entry_has_a_name_a_text_and_valid_links() {
    for id in list_english_ids() {
        for (infix, paired_infix) in [("-rule-", "-ref-"), ("-ref-", "-rule-")] {
            assert!(
                !id.contains(infix) || ENGLISH.contains_key(&id.replacen(infix, paired_infix, 1)),
                "{id} has no {paired_infix} message"
            );
        }
    }
    for path in list_files(Path::new("assets/locales")) {
        let mut game_prefix = String::new();
        for line in fs::read_to_string(&path).unwrap().lines() {
            if let Some((prefix, _)) = line.split_once("-ref-") {
                game_prefix = prefix.to_owned();
            }
            for topic in line.trim().strip_prefix(".see =").unwrap_or_default().split_whitespace() {
                let id = format!("{game_prefix}-ref-{topic}");
                assert!(ENGLISH.contains_key(&id), "{path:?} links to the unknown topic {topic}");
            }
        }
    }
}
