//! Breadth-first search over the positions of a lock.

use rustc_hash::FxHashSet;

use super::{Lock, lock::Position};

/// The search limit. The generator rejects a lock with more reachable positions.
const MAX_POSITION_COUNT: usize = 300;

/// A visited position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    /// The first `[bolt_index, offset]` on a shortest path from a start position.
    first_slide: [u8; 2],
}

/// A breadth-first search that advances one depth at a time.
pub(super) struct Search<'a> {
    lock: &'a Lock,
    visited: FxHashSet<Position>,
    /// In order of depth.
    pub(super) nodes: Vec<Node>,
    /// The index in `nodes` where the frontier starts.
    frontier_start: usize,
    /// The greatest depth at which a position was found.
    pub(super) depth: u8,
}

impl<'a> Search<'a> {
    pub(super) fn new(lock: &'a Lock, start_positions: &[Position]) -> Self {
        let mut search =
            Self { lock, visited: FxHashSet::default(), nodes: Vec::new(), frontier_start: 0, depth: 0 };
        for &position in start_positions {
            search.add_node(Node { position, first_slide: [0; 2] });
        }
        search
    }

    fn add_node(&mut self, node: Node) {
        if self.visited.insert(node.position) {
            self.nodes.push(node);
        }
    }

    /// Returns the nodes that have not been expanded.
    pub(super) fn get_frontier(&self) -> &[Node] {
        &self.nodes[self.frontier_start..]
    }

    pub(super) fn exceeds_limit(&self) -> bool {
        self.nodes.len() > MAX_POSITION_COUNT
    }

    /// Expands every frontier node. Returns `false` if that finds no new position or exceeds the limit.
    pub(super) fn expand_frontier(&mut self) -> bool {
        let (lock, frontier_end) = (self.lock, self.nodes.len());
        for index in self.frontier_start..frontier_end {
            let parent = self.nodes[index];
            lock.visit_slides(parent.position, &mut |bolt_index, offset| {
                self.add_node(Node {
                    position: parent.position.with_offset(bolt_index, offset),
                    first_slide: if self.depth == 0 {
                        [bolt_index as u8, offset]
                    } else {
                        parent.first_slide
                    },
                });
            });
            if self.exceeds_limit() {
                return false;
            }
        }
        let has_new_nodes = self.nodes.len() > frontier_end;
        self.frontier_start = frontier_end;
        self.depth = self.depth.saturating_add(has_new_nodes.into());
        has_new_nodes
    }
}

impl Lock {
    /// Returns the first `[bolt_index, offset]` of a shortest solution, if the search finds one.
    pub(super) fn suggest_slide(&self) -> Option<[u8; 2]> {
        let mut search = Search::new(self, &[self.encode_position()]);
        while search.expand_frontier() {
            if let Some(node) = search.get_frontier().iter().find(|node| self.is_solved_at(node.position)) {
                return Some(node.first_slide);
            }
        }
        None
    }
}
