//! Opening packages: the variants that authors produce, the limits, and errors with their locations.

use pnakotic::games::mansions::rules::keeper::{
    format::{ErrorKind, MAX_ENTRY_COUNT, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, Package},
    list_required_packs,
};

use crate::support::{HEADER, build_archive, build_quest};

fn open_quest(text: &[u8]) -> Result<Package, String> {
    Package::open(build_archive(&[("quest.ini", text), ("events.ini", b"[EventA]")]))
        .map_err(|error| error.to_string())
}

#[test]
fn an_error_names_the_file_the_section_and_the_key() {
    let cases = [
        (HEADER.replace("19", "22"), "quest.ini [Quest] format: unsupported-format: 22"),
        (HEADER.replace("19", "3"), "quest.ini [Quest] format: unsupported-format: 3"),
        (HEADER.replace("MoM", "D2E"), "quest.ini [Quest] type: other-game: D2E"),
        (String::new(), "quest.ini [Quest]: missing-section"),
        (build_quest("[QuestData]|lost.ini"), "quest.ini [QuestData] lost.ini: missing-file: lost.ini"),
        (build_quest("[QuestData]|events.ini|[EventA]"), "events.ini [EventA]: duplicate-component"),
        (
            build_quest("[EventB]|operations=x,=,1 y,+"),
            "quest.ini [EventB] operations: invalid-expression: y,+",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(open_quest(text.as_bytes()).err().as_deref(), Some(expected));
    }
}

#[test]
fn byte_order_marks_and_line_endings_are_read() {
    let text = build_quest("[EventŻ]");
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        utf16,
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\n").into(),
    ] {
        assert_eq!(open_quest(&bytes).unwrap().root.components[0].name, "EventŻ");
    }
}

#[test]
fn paths_ignore_case_separators_and_an_enclosing_directory() {
    let quest = build_quest("[QuestData]|Data\\events.ini");
    let files: [(&str, &[u8]); 2] =
        [("Story/Quest.ini", quest.as_bytes()), ("Story/data/Events.INI", b"[EventA]")];
    assert_eq!(Package::open(build_archive(&files)).unwrap().root.components.len(), 1);
}

/// Returns an archive whose directory declares `size` for `quest.ini`.
fn build_archive_with_size(size: usize) -> Vec<u8> {
    let mut bytes = build_archive(&[("quest.ini", build_quest(&"[EventA]|".repeat(1000)).as_bytes())]);
    let offset = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap() + 24;
    bytes[offset..offset + 4].copy_from_slice(&(size as u32).to_le_bytes());
    bytes
}

#[test]
fn limits_apply_before_anything_is_unpacked() {
    let get_error = |bytes| Package::open(bytes).err().unwrap().kind;
    assert_eq!(get_error(build_archive_with_size(MAX_UNPACKED_BYTES + 1)), ErrorKind::UnpackedTooLarge);
    assert_eq!(get_error(build_archive_with_size(MAX_TEXT_BYTES + 1)), ErrorKind::TextTooLarge);
    assert_eq!(get_error(build_archive_with_size(10)), ErrorKind::CorruptFile);
    let mut bytes = build_archive(&[]);
    bytes[10..12].copy_from_slice(&(MAX_ENTRY_COUNT as u16 + 1).to_le_bytes());
    assert_eq!(get_error(bytes), ErrorKind::TooManyEntries);
}

#[test]
fn media_is_found_by_language_and_accepted_by_content() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x04\0\0\0\x02\0\x08\x02\0\0\0";
    let files: [(&str, &[u8]); 5] = [
        ("quest.ini", HEADER.as_bytes()),
        ("img/a.png", png),
        ("img/Polish/a.png", png),
        ("vector.png", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("list.ogg", b"#EXTM3U\nsegment.ts"),
    ];
    let package = Package::open(build_archive(&files)).unwrap();
    let paths = ["Polish", "English"]
        .map(|language| package.resolve_media_path(&package.root, language, "img\\a.png").unwrap());
    assert_eq!(paths, ["img/Polish/a.png", "img\\a.png"]);
    assert_eq!(package.read_image(&paths[1]).unwrap().size, [1024.0, 512.0]);
    assert!(package.read_image("vector.png").is_none() && package.read_sound("list.ogg").is_none());
}

#[test]
fn the_packs_of_undeclared_tiles_are_required() {
    let text = build_quest("[TileA]|side=Foyer|[TileB]|side=Kitchen")
        .replace("type=MoM", "type=MoM\npacks=MoMBase BtT");
    assert_eq!(list_required_packs(&open_quest(text.as_bytes()).unwrap().root), ["BtT", "MoM1ET"]);
}
