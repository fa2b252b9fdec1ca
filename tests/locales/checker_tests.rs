//! Tests of the coverage checks themselves, on source in memory.

use std::{collections::BTreeSet, path::Path};

use crate::{
    coverage::{find_missing_messages, find_unused_messages},
    source_index::SourceIndex,
};

const CHESS_SOURCE: &str = r#"
named_enum! { Piece { King, DarkBishop, #[strum(serialize = "castle")] Rook } }
#[derive(strum::IntoStaticStr)]
enum Event { Check, Mate { winner: u8 }, Moved(Piece) }
fn format_event(event: Event) -> String {
    match event {
        Event::Moved(piece) => { t!("chess-piece" / piece) }
        _ => t!("chess-event" / event),
    }
}
// A comment about "chess-piece-queen".
fn render() { rsx! { {t!("chess-title")} {format_message(&format!("chess-end-{}", "draw"))} } }
"#;
const IDS: [&str; 7] = [
    "chess-end-draw",
    "chess-event-check",
    "chess-event-mate",
    "chess-piece-castle",
    "chess-piece-dark-bishop",
    "chess-piece-king",
    "chess-title",
];

fn build_index() -> SourceIndex {
    let mut index = SourceIndex::default();
    index.add_file(Path::new("src/games/chess/ui.rs"), CHESS_SOURCE);
    index.add_file(Path::new("src/games/go/ui.rs"), r#"const NAME: &str = "stone";"#);
    index
}

#[test]
fn complete_messages_pass_both_checks() {
    assert_eq!(find_missing_messages(&build_index(), &IDS.into(), &[]), [""; 0]);
    assert_eq!(find_unused_messages(&build_index(), &IDS.into()), [""; 0]);
}

#[test]
fn one_missing_message_is_reported() {
    for (id, expected) in [
        ("chess-title", "12: chess-title"),
        ("chess-piece-castle", "7: chess-piece-castle, for Piece::Rook (2 present)"),
        ("chess-piece-dark-bishop", "7: chess-piece-dark-bishop, for Piece::DarkBishop (2 present)"),
        ("chess-event-mate", "8: chess-event-mate, for Event::Mate (1 present)"),
    ] {
        let ids = &BTreeSet::from(IDS) - &[id].into();
        assert_eq!(
            find_missing_messages(&build_index(), &ids, &[]),
            [format!("src/games/chess/ui.rs:{expected}")]
        );
    }
}

#[test]
fn partial_prefix_must_have_its_number_of_messages() {
    let ids = &BTreeSet::from(IDS) - &["chess-piece-king"].into();
    let count_failures = |count| find_missing_messages(&build_index(), &ids, &[("chess", count)]).len();
    assert_eq!([2, 3].map(count_failures), [0, 1]);
}

#[test]
fn suffix_from_a_comment_an_identifier_or_another_enum_or_game_is_unused() {
    for id in [
        "chess-piece-queen",
        "chess-piece-winner",
        "chess-piece-check",
        "chess-piece-stone",
        "chess-end-stone",
    ] {
        let ids = &BTreeSet::from(IDS) | &[id].into();
        assert_eq!(find_unused_messages(&build_index(), &ids), [id]);
    }
}
