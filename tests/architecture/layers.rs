//! What each layer may import and mention.

use std::collections::BTreeMap;

use crate::imports::{Import, ImportGraph, Mention};

/// The layers from the lowest to the highest. A file may import its own layer and those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Layer {
    Search,
    Engine,
    Device,
    Storage,
    Ui,
    GameRules,
    GameUi,
    /// `games/<name>/mod.rs`.
    GameRoot,
    /// `games/mod.rs`.
    GameList,
    App,
    /// `lib.rs` and `main.rs`.
    CrateRoot,
}

/// Returns the layer of `file` and the game that it belongs to, or `None` if it is in no layer.
fn classify_file(file: &str) -> Option<(Layer, Option<&str>)> {
    Some(match file.trim_end_matches(".rs").split('/').skip(1).collect::<Vec<_>>()[..] {
        ["search", ..] => (Layer::Search, None),
        ["engine", ..] => (Layer::Engine, None),
        ["device", ..] => (Layer::Device, None),
        ["storage", ..] => (Layer::Storage, None),
        ["ui", ..] => (Layer::Ui, None),
        ["games", game, "rules", ..] => (Layer::GameRules, Some(game)),
        ["games", game, "ui", ..] => (Layer::GameUi, Some(game)),
        ["games", game, "mod"] => (Layer::GameRoot, Some(game)),
        ["games", "mod"] => (Layer::GameList, None),
        ["app", ..] => (Layer::App, None),
        ["lib" | "main"] => (Layer::CrateRoot, None),
        _ => return None,
    })
}

fn get_layer(file: &str) -> Option<Layer> {
    classify_file(file).map(|(layer, _)| layer)
}

/// Returns the rule that `import` breaks, if any.
pub fn find_broken_rule(import: &Import) -> Option<&'static str> {
    let (layer, game) = classify_file(&import.mention.file)?;
    let (target_layer, target_game) = classify_file(&import.target_file)?;
    if target_game.is_some() && target_game != game && !matches!(layer, Layer::App | Layer::GameList) {
        Some(if game.is_some() { "no game imports another" } else { "only app/ names games" })
    } else if layer == Layer::GameRules && !matches!(target_layer, Layer::GameRules | Layer::Engine) {
        Some("rules import engine/ alone")
    } else {
        (target_layer > layer).then_some("imports point down the layers")
    }
}

/// Returns a line for each file that is in no layer, and for each pair of files with a forbidden import.
pub fn find_layer_violations(graph: &ImportGraph) -> Vec<String> {
    let mut violations = BTreeMap::new();
    for import @ Import { mention: Mention { file, line, text }, target_file, .. } in &graph.imports {
        if let Some(rule) = find_broken_rule(import) {
            violations
                .entry((file, target_file))
                .or_insert_with(|| format!("{file}:{line} ({text}) -> {target_file}: {rule}"));
        }
    }
    let unclassified = graph.files.iter().filter(|file| get_layer(file).is_none());
    unclassified
        .map(|file| format!("{file}: every file is in a layer"))
        .chain(violations.into_values())
        .collect()
}

/// Returns a line for each use of Dioxus in a game's rules, `storage/`, `engine/` or `search/`.
pub fn find_dioxus_violations(graph: &ImportGraph) -> Vec<String> {
    let is_forbidden = |file: &str| {
        matches!(get_layer(file), Some(Layer::GameRules | Layer::Storage | Layer::Engine | Layer::Search))
    };
    format_violations(&graph.dioxus_paths, is_forbidden)
}

/// Returns a line for each `target_arch` or `target_os` outside `device/` and `main.rs`.
pub fn find_target_violations(graph: &ImportGraph) -> Vec<String> {
    let is_forbidden = |file: &str| file != "src/main.rs" && get_layer(file) != Some(Layer::Device);
    format_violations(&graph.target_conditions, is_forbidden)
}

fn format_violations(mentions: &[Mention], is_forbidden: impl Fn(&str) -> bool) -> Vec<String> {
    let forbidden = mentions.iter().filter(|mention| is_forbidden(&mention.file));
    let mut lines: Vec<_> =
        forbidden.map(|Mention { file, line, text }| format!("{file}:{line} ({text})")).collect();
    lines.dedup();
    lines
}
