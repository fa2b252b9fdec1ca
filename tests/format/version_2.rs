//! What format version 2 added: town ids and letters, a save's new pages, and an export's ids and settings.

use pnakotic::{
    games::tiny_epic_cthulhu::rules::{Game, TownSide},
    storage::archive::parse_archive,
};

use crate::{
    saves::{assert_box_is_read, assert_undo_and_redo},
    support::*,
};

const EXPORT: &str = include_str!("version-2/export.json");

#[test]
fn the_export_is_read_completely() {
    let archive = parse_archive(EXPORT).unwrap();
    assert_json_eq(&to_json(&archive.settings.unwrap().language), &"pl".into(), "language");
    assert_box_is_read::<Game>(&archive.boxes["tiny-epic-cthulhu"]);
    let save = archive.games[0].as_ref().unwrap();
    assert_eq!(save.id.as_deref(), Some("1a2f5444dd715f473"));
    assert_undo_and_redo::<Game>(&save.lines, &save.name);
    let session = open_session::<Game>(&save.lines);
    let towns = &session.game().components.towns;
    assert_eq!(
        towns.iter().map(TownSide::get_id).collect::<Vec<_>>(),
        ["A:012", "B:120", "C:201", "D:012", "E:120"]
    );
    assert_eq!((towns[0].get_default_letter(), towns[1].get_default_letter()), (None, Some("B")));
}
