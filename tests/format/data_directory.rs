//! The data directory of the native app, read through the file store.

use pnakotic::{
    device::storage::{Collection, FileStorage},
    engine::{GameRules, GameSummary},
    storage::{SaveLabel, Settings},
};
use serde_json::{Value, json};

use crate::{
    saves::{assert_box_is_read, assert_undo_and_redo},
    support::*,
};

fn open_storage() -> FileStorage {
    FileStorage::new(get_fixture_path("data-directory"))
}

fn read_entry(collection: Collection, id: &str) -> Option<Value> {
    open_storage().read_entry(collection, id).unwrap().map(|text| parse_json(&text))
}

pub fn native_saves_and_box_are_read<G: GameRules>() {
    let storage = open_storage();
    let mut summaries = storage.list_entries(Collection::Summaries).unwrap();
    summaries.retain(|(_, text)| parse_json(text)["game"] == G::ID);
    assert!(!summaries.is_empty(), "no save of {} is listed", G::ID);
    for (id, text) in summaries {
        let (summary, records) = (parse_json(&text), storage.read_records(&id).unwrap());
        assert_round_trip::<GameSummary>(&summary, &id);
        let actual = open_session::<G>(&records).build_summary(summary["updated"].as_u64().unwrap());
        assert_json_eq(&to_json(actual), &summary, &id);
        assert_undo_and_redo::<G>(&records, &id);
    }
    let stored_box = read_entry(Collection::Boxes, G::ID);
    assert_eq!(stored_box.is_some(), read_export::<G>().boxes.contains_key(G::ID));
    if let Some(stored) = stored_box {
        assert_box_is_read::<G>(&stored);
    }
}

#[test]
fn native_labels_and_settings_are_read() {
    assert_eq!(open_storage().list_entries(Collection::Summaries).unwrap().len(), 7);
    assert_eq!(open_storage().list_entries(Collection::Labels).unwrap().len(), 2);
    let read_label = |id| read_entry(Collection::Labels, id).unwrap();
    assert_eq!(read_label("1a2f5444dd715f472"), json!({ "name": "Friday night", "deleted": false }));
    assert_eq!(read_label("1a2f548baea279e38"), json!({ "name": "", "deleted": true }));

    let expected = json!({
        "language": "pl", "theme": "dark", "sound": false, "vibration": false, "odds": false, "tips": false,
        "taught": [
            "tiny-epic-cthulhu", "claustrophobia", "cthulhu-realms", "mansions-of-madness",
            "pandemic-reign-of-cthulhu",
        ],
    });
    assert_round_trip::<SaveLabel>(&read_label("1a2f548baea279e38"), "label");
    assert_round_trip::<Settings>(&expected, "settings");
    assert_eq!(read_entry(Collection::Settings, "app"), Some(expected));
}
