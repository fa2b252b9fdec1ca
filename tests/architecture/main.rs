//! Checks the import rules of `src/` by parsing it. Code under every `cfg` condition is checked.
//!
//! A failure prints every violation on a line of its own, with the paths of the files involved.

mod checker_tests;
mod cycles;
mod imports;
mod layers;
mod parser;
mod resolver;
mod symbols;
mod tokens;

use std::{fs, path::Path, sync::LazyLock};

use imports::ImportGraph;

static GRAPH: LazyLock<ImportGraph> = LazyLock::new(|| {
    let mut sources = Vec::new();
    read_sources(Path::new("src"), &mut sources);
    sources.sort();
    let graph = ImportGraph::from_sources(&sources);
    assert!(graph.imports.len() > sources.len(), "only {} imports were found", graph.imports.len());
    graph
});

/// Appends the path and the text of each Rust file under `directory` to `sources`.
fn read_sources(directory: &Path, sources: &mut Vec<(String, String)>) {
    for path in fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_sources(&path, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push((path.to_string_lossy().replace('\\', "/"), fs::read_to_string(&path).unwrap()));
        }
    }
}

#[track_caller]
fn assert_no_violations(violations: &[String]) {
    assert!(violations.is_empty(), "{} violations:\n{}", violations.len(), violations.join("\n"));
}

#[test]
fn imports_follow_the_layer_order() {
    assert_no_violations(&layers::find_layer_violations(&GRAPH));
}

#[test]
fn rules_storage_and_engine_do_not_use_dioxus() {
    assert_no_violations(&layers::find_dioxus_violations(&GRAPH));
}

#[test]
fn target_conditions_appear_only_in_device_and_main() {
    assert_no_violations(&layers::find_target_violations(&GRAPH));
}

#[test]
fn files_form_no_import_cycle() {
    assert_no_violations(&cycles::find_cycles(&GRAPH));
}
