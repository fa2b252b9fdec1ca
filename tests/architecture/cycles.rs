//! Import cycles between files.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::{
    imports::{ImportGraph, Mention},
    layers,
};

/// For each file, the files that define what it imports, each with its first mention.
type Edges<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a Mention>>;

/// Returns a line for the shortest cycle through each import that is on a cycle, shortest first.
///
/// An import that breaks a layer rule is omitted: it is reported as such, and would close a cycle through most files.
pub fn find_cycles(graph: &ImportGraph) -> Vec<String> {
    let mut edges = Edges::new();
    for import in &graph.imports {
        if import.is_definition && layers::find_broken_rule(import).is_none() {
            edges
                .entry(&import.mention.file)
                .or_default()
                .entry(&import.target_file)
                .or_insert(&import.mention);
        }
    }
    let mut cycles = BTreeSet::new();
    for (file, targets) in &edges {
        for mut cycle in targets.keys().filter_map(|target| find_shortest_path(&edges, target, file)) {
            let first_index = (0..cycle.len()).min_by_key(|index| cycle[*index]).unwrap_or(0);
            cycle.rotate_left(first_index);
            cycles.insert((cycle.len(), cycle));
        }
    }
    cycles.iter().map(|(_, cycle)| format_cycle(&edges, cycle)).collect()
}

/// Returns the files on a shortest path from `start` to `end`, both included.
fn find_shortest_path<'a>(edges: &Edges<'a>, start: &'a str, end: &'a str) -> Option<Vec<&'a str>> {
    let (mut predecessors, mut queue) = (BTreeMap::from([(start, None)]), VecDeque::from([start]));
    while let Some(file) = queue.pop_front() {
        if file == end {
            let mut path: Vec<_> = std::iter::successors(Some(end), |file| predecessors[file]).collect();
            path.reverse();
            return Some(path);
        }
        for target in edges.get(file).into_iter().flat_map(BTreeMap::keys) {
            predecessors.entry(target).or_insert_with(|| {
                queue.push_back(target);
                Some(file)
            });
        }
    }
    None
}

fn format_cycle(edges: &Edges, cycle: &[&str]) -> String {
    let format_edge = |(file, target): (&&str, &&str)| {
        let Mention { line, text, .. } = edges[file][target];
        format!("{file}:{line} ({text}) -> ")
    };
    cycle.iter().zip(cycle.iter().cycle().skip(1)).map(format_edge).collect::<String>() + cycle[0]
}
