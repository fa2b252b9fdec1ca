//! Tests of the checks themselves, on source trees in memory.

use std::collections::BTreeMap;

use crate::{cycles::find_cycles, imports::ImportGraph, layers};

/// A tree that breaks no rule.
const BASE_TREE: [(&str, &str); 15] = [
    ("src/lib.rs", "#[macro_use] pub mod ui; pub mod app; pub mod device; pub mod engine; pub mod games;"),
    (
        "src/app/mod.rs",
        "use crate::games; fn list_games() { games::chess::rules::Board; games::go::rules::Stone; }",
    ),
    ("src/device/mod.rs", "#[cfg(target_os = \"ios\")] pub fn sleep() {}"),
    ("src/engine/mod.rs", "pub struct Seed;"),
    ("src/games/mod.rs", "pub mod chess; pub mod go;"),
    ("src/games/chess/mod.rs", "pub mod rules; mod ui;"),
    ("src/games/chess/rules/mod.rs", "mod board; mod piece; pub use self::{board::*, piece::Piece};"),
    (
        "src/games/chess/rules/board.rs",
        "use super::Piece; pub struct Board; pub fn count_moves() {} fn sort() {}",
    ),
    ("src/games/chess/rules/piece.rs", "use crate::engine::Seed; named_enum! { Piece { King } }"),
    (
        "src/games/chess/ui.rs",
        "use crate::ui::prelude::*; use super::rules::*; fn render(_: Board) { t!(); }",
    ),
    ("src/games/go/mod.rs", "pub mod rules;"),
    ("src/games/go/rules.rs", "pub struct Stone;"),
    ("src/ui/mod.rs", "#[macro_use] mod text; pub mod prelude;"),
    ("src/ui/prelude.rs", "pub use dioxus::prelude::*; pub use crate::{device::sleep, engine::Seed};"),
    ("src/ui/text.rs", "macro_rules! t { () => { $crate::device::sleep() } }"),
];
const BOARD: &str = "src/games/chess/rules/board.rs";
const PIECE: &str = "src/games/chess/rules/piece.rs";

/// Builds the graph of [`BASE_TREE`] with each of `additions` appended to its file as a new line.
fn build_graph(additions: &[(&str, &str)]) -> ImportGraph {
    let mut sources = BTreeMap::<&str, String>::new();
    for (file, text) in BASE_TREE.iter().chain(additions) {
        *sources.entry(file).or_default() += &format!("{text}\n");
    }
    ImportGraph::from_sources(&Vec::from_iter(sources))
}

#[test]
fn valid_tree_has_no_violations() {
    let graph = build_graph(&[("src/main.rs", "#[cfg(target_arch = \"wasm32\")] use pnakotic::app;")]);
    for check in [
        layers::find_layer_violations,
        layers::find_dioxus_violations,
        layers::find_target_violations,
        find_cycles,
    ] {
        assert_eq!(check(&graph), [""; 0]);
    }
}

#[test]
fn cycle_through_a_re_export_names_the_defining_files() {
    assert_eq!(
        find_cycles(&build_graph(&[(PIECE, "use super::Board;")])),
        [format!("{BOARD}:1 (super::Piece) -> {PIECE}:2 (super::Board) -> {BOARD}")]
    );
}

#[test]
fn every_form_of_import_closes_a_cycle() {
    for addition in [
        "use crate::games::chess::rules::{board::{Board as Grid}};",
        "pub use super::board::Board;",
        "pub use super::board::*;",
        "use super::*; impl Board {}",
        "use super::*; fn run() { let count_moves = count_moves(); }",
        "use super::*; fn run() { rsx! { div { onclick: move |_| count_moves(), onblur: |_| () } } }",
        "use super::*; fn run() { rsx! { \"{count_moves():?}\" } }",
        "use super::board::{self}; fn run() { board::count_moves(); }",
        "fn run() { use super::Board; }",
        "fn run() -> Vec<super::Board> {}",
        "fn run() { super::super::rules::Board::new(); }",
        "fn run() { rsx! { for _ in 0..crate::games::chess::rules::count_moves() {} } }",
        "macro_rules! run { () => { $crate::games::chess::rules::Board } }",
        "#[serde(default = \"super::count_moves\")] struct Clock;",
        "mod inner { use super::super::Board; }",
        "use super::board::GeneratedByMacro;",
    ] {
        assert_eq!(find_cycles(&build_graph(&[(PIECE, addition)])).len(), 1, "{addition}");
    }
}

#[test]
fn names_that_are_not_imports_close_no_cycle() {
    for addition in [
        "use super::*;",
        "use super::board::*; fn run() { sort(); }",
        "use super::*; struct Board; fn run(_: Board) {}",
        "use super::*; fn run(count_moves: u8) { count_moves; format!(\"{count_moves}\"); }",
        "use super::*; fn run() { game.count_moves(); Piece::Board; }",
        "use super::*; fn run() { rsx! { a { count_moves: game.count_moves(), board } } }",
        "use super::*; fn run() { rsx! { for count_moves in 0..2 { {count_moves} } } }",
        "/// See [`super::Board`].\npub(in crate::games::chess) fn run() { \"super::Board\"; }",
    ] {
        let graph = build_graph(&[(PIECE, addition)]);
        assert_eq!(find_cycles(&graph), [""; 0], "{addition}");
        assert_eq!(layers::find_layer_violations(&graph), [""; 0], "{addition}");
    }
}

#[test]
fn re_export_is_an_import_but_module_declaration_is_not() {
    let parent = ("src/engine/mod.rs", "mod rng;");
    let child = ("src/engine/rng.rs", "use super::Seed; pub struct Rng;");
    assert_eq!(find_cycles(&build_graph(&[parent, child])), [""; 0]);
    assert_eq!(find_cycles(&build_graph(&[parent, child, (parent.0, "pub use rng::Rng;")])).len(), 1);
}

#[test]
fn all_cycles_are_reported_shortest_first() {
    let graph = build_graph(&[
        ("src/engine/mod.rs", "mod a; mod b; mod c;"),
        ("src/engine/a.rs", "use super::b::B; pub struct A;"),
        ("src/engine/b.rs", "use super::c::C; pub struct B;"),
        ("src/engine/c.rs", "use super::{a::A, b::B}; pub struct C;"),
    ]);
    let cycles: Vec<_> = find_cycles(&graph).iter().map(|line| line.replace("src/engine/", "")).collect();
    assert_eq!(
        cycles,
        [
            "b.rs:1 (super::c::C) -> c.rs:1 (super::b::B) -> b.rs",
            "a.rs:1 (super::b::B) -> b.rs:1 (super::c::C) -> c.rs:1 (super::a::A) -> a.rs",
        ]
    );
}

#[test]
fn forbidden_imports_name_the_edge_and_the_rule() {
    let (upward, engine_only) = ("imports point down the layers", "rules import engine/ alone");
    for (file, path, target_file, rule) in [
        ("src/engine/mod.rs", "crate::device::sleep", "src/device/mod.rs", upward),
        ("src/device/mod.rs", "crate::ui::prelude::Seed", "src/ui/prelude.rs", upward),
        ("src/games/chess/ui.rs", "crate::app::list_games", "src/app/mod.rs", upward),
        (PIECE, "crate::device::sleep", "src/device/mod.rs", engine_only),
        (PIECE, "crate::games::go::rules::Stone", "src/games/go/rules.rs", "no game imports another"),
        (
            "src/ui/text.rs",
            "crate::games::go::rules::Stone",
            "src/games/go/rules.rs",
            "only app/ names games",
        ),
        ("src/lib.rs", "games::go::rules::Stone", "src/games/go/rules.rs", "only app/ names games"),
    ] {
        let graph = build_graph(&[(file, &format!("use {path};"))]);
        assert_eq!(
            layers::find_layer_violations(&graph),
            [format!("{file}:2 ({path}) -> {target_file}: {rule}")]
        );
    }
}

#[test]
fn macro_invocation_imports_the_defining_file() {
    assert_eq!(
        layers::find_layer_violations(&build_graph(&[(PIECE, "fn run() { t!(); }")])),
        [format!("{PIECE}:2 (t) -> src/ui/text.rs: rules import engine/ alone")]
    );
}

#[test]
fn file_outside_the_layers_is_reported() {
    let graph = build_graph(&[("src/util.rs", "")]);
    assert_eq!(layers::find_layer_violations(&graph), ["src/util.rs: every file is in a layer"]);
}

#[test]
fn dioxus_and_target_conditions_are_reported() {
    let graph = build_graph(&[
        ("src/storage/mod.rs", "use dioxus::prelude::*;"),
        (PIECE, "fn run() { dioxus_core::spawn(); }"),
        ("src/ui/text.rs", "const IS_WEB: bool = cfg!(target_arch = \"wasm32\");"),
        ("src/ui/mod.rs", "#[cfg(not(target_os = \"ios\"))] mod inner {}"),
    ]);
    assert_eq!(
        layers::find_dioxus_violations(&graph),
        [&format!("{PIECE}:2 (dioxus_core::spawn)"), "src/storage/mod.rs:1 (dioxus::prelude)"]
    );
    assert_eq!(
        layers::find_target_violations(&graph),
        ["src/ui/mod.rs:2 (target_os)", "src/ui/text.rs:2 (target_arch)"]
    );
}
