//! The result of checking one package.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use pnakotic::games::mansions::rules::keeper::{
    format::{Component, ComponentKind, ErrorKind, Package, Quest, ROOT_QUEST_PATH},
    library::register_package,
};
use serde::Serialize;

use crate::explorer::Explorer;

/// One line of the output.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub file: String,
    /// The number of `Event…` sections, in the root quest and in every quest that a successor names.
    pub events: usize,
    pub events_reached: usize,
    pub runs: u32,
    /// The runs that the scenario ended, as opposed to those that were abandoned.
    pub runs_ended: u32,
    pub errors: Vec<String>,
    /// Each event that no run reached, with the reason.
    #[serde(skip)]
    pub unreached: Vec<(String, String)>,
}

fn iter_successors(component: &Component) -> impl Iterator<Item = &String> {
    component.script.iter().flat_map(|script| &script.buttons).flat_map(|button| &button.successors)
}

/// Returns the quests that successors lead to, by path, and adds the errors that no run is needed to find.
fn load_quests(package: &Package, errors: &mut BTreeSet<String>) -> BTreeMap<String, Rc<Quest>> {
    let (mut quests, mut paths) = (BTreeMap::<_, Rc<Quest>>::new(), vec![ROOT_QUEST_PATH.to_owned()]);
    while let Some(path) = paths.pop() {
        match package.load_quest(&path) {
            Ok(quest) if quests.values().any(|other| Rc::ptr_eq(other, &quest)) => {}
            Ok(quest) => {
                let names = quest.components.iter().flat_map(iter_successors);
                paths.extend(
                    names
                        .filter(|name| quest.get_component(name).is_none() && package.has_file(name))
                        .cloned(),
                );
                quests.insert(path, quest);
            }
            Err(error) => _ = errors.insert(error.to_string()),
        }
    }
    quests
}

/// Returns whether `source` can run the event `name`.
fn refers_to(source: &Component, name: &str) -> bool {
    match &source.kind {
        ComponentKind::Item(item) => item.inspect_event == name,
        ComponentKind::Monster(monster) => monster
            .activations
            .iter()
            .chain([&monster.evade_event, &monster.horror_event])
            .any(|other| other == name),
        _ => iter_successors(source).any(|successor| successor == name),
    }
}

fn explain_unreached(quest: &Quest, event: &Component, is_reached: &dyn Fn(&Component) -> bool) -> String {
    let sources: Vec<_> = quest.components.iter().filter(|source| refers_to(source, &event.name)).collect();
    let trigger = event.script.as_ref().map_or("", |script| &script.trigger);
    let is_second_puzzle_button = |source: &&Component| {
        let first_button = source.script.as_ref().and_then(|script| script.buttons.first());
        matches!(source.kind, ComponentKind::Puzzle(_))
            && first_button.is_none_or(|button| !button.successors.contains(&event.name))
    };
    if !sources.is_empty() && trigger.is_empty() && sources.iter().all(is_second_puzzle_button) {
        return format!("it follows a later button of {}, and a puzzle has only its first", sources[0].name);
    }
    match sources.iter().find(|source| source.script.is_none() || is_reached(source)) {
        Some(source) => format!(
            "{} leads to it, but its condition or an earlier successor prevented that in every run",
            source.name
        ),
        None if !trigger.is_empty() => format!("its trigger {trigger} never fired while its conditions held"),
        None if sources.is_empty() => "it has no trigger, and no button leads to it".to_owned(),
        None => {
            let names: Vec<_> = sources.iter().map(|source| source.name.as_str()).collect();
            format!("only unreached components lead to it: {}", names.join(" "))
        }
    }
}

impl Report {
    pub fn from_error(file: &str, error: String) -> Self {
        Self { file: file.to_owned(), errors: vec![error], ..Self::default() }
    }

    /// Plays the package `bytes` `run_count` times.
    pub fn from_package(file: &str, bytes: Vec<u8>, run_count: u32) -> Self {
        let package = match Package::open(bytes) {
            Ok(package) => register_package(package),
            Err(error) => return Self::from_error(file, error.to_string()),
        };
        let (mut explorer, mut report) = (Explorer::new(), Self { file: file.to_owned(), ..Self::default() });
        let loop_name = <&str>::from(ErrorKind::EndlessLoop);
        // Each step into an endless loop uses the whole budget, so further runs would be slow.
        while report.runs < run_count && !explorer.errors.iter().any(|error| error.contains(loop_name)) {
            report.runs += 1;
            report.runs_ended += u32::from(explorer.play_run(&package));
        }
        // Successors may spell the path of one quest in several ways.
        let get_directory = |path: &str| package.load_quest(path).ok().map(|quest| quest.directory.clone());
        let reached: BTreeSet<_> =
            explorer.reached.iter().map(|(path, name)| (get_directory(path), name.as_str())).collect();
        for quest in load_quests(&package, &mut explorer.errors).values() {
            let is_reached =
                |component: &Component| reached.contains(&(Some(quest.directory.clone()), &*component.name));
            for event in quest.components.iter().filter(|component| component.kind == ComponentKind::Event) {
                report.events += 1;
                if is_reached(event) {
                    report.events_reached += 1;
                } else {
                    let reason = explain_unreached(quest, event, &is_reached);
                    report.unreached.push((format!("{}{}", quest.directory, event.name), reason));
                }
            }
        }
        Self { errors: explorer.errors.into_iter().collect(), ..report }
    }
}
