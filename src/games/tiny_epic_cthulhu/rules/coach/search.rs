//! Best-first expectimax over the rest of a player's turn.
//!
//! Equal states share a node, so the many rolls and orders of actions that lead to one state are searched once.

use std::{ops::Range, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    branches::{Branches, StateKind, classify_state, list_branches},
    evaluation::{Evaluator, Value},
};
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{Action, Event, Game, Task, TownId, Turn},
};

/// The utility that the search adds to an unexplored choice when it selects a node to expand.
const EXPLORATION_BONUS: f32 = 0.08;
/// The most edges that one branch may add by expanding transient states. It bounds the longest town actions.
const MAX_TRANSIENT_EDGES: usize = 80;

struct Node {
    game: Rc<Game>,
    value: Value,
    /// The indices of the outgoing edges. It is empty for a leaf.
    edges: Range<usize>,
    /// Whether a leaf to expand can be reached from here.
    is_open: bool,
}

struct Edge {
    /// The choice, or `None` for a chance outcome.
    action: Option<Action>,
    /// The probability of the chance outcome, or 1.
    probability: f32,
    node_index: usize,
    /// The number of times that the search has descended this edge.
    visit_count: u32,
}

/// An acyclic search graph. The root is the node at index 0.
pub struct Search<'a> {
    evaluator: &'a Evaluator<'a>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The node of each expandable state. It is never iterated, so its platform-dependent order has no effect.
    transpositions: FxHashMap<Rc<Game>, usize>,
    /// A scratch buffer.
    events: Vec<Event>,
}

impl<'a> Search<'a> {
    /// Evaluates each candidate of `game`, which must wait for a choice, then expands leaves until it has generated
    /// `node_budget` nodes or the turn is exhausted. A single candidate is not searched further.
    pub fn run(evaluator: &'a Evaluator<'a>, game: &Game, node_budget: usize) -> Self {
        let root = Node { game: Rc::new(game.clone()), value: Value::default(), edges: 0..0, is_open: false };
        let mut search = Self {
            evaluator,
            nodes: vec![root],
            edges: Vec::new(),
            transpositions: FxHashMap::default(),
            events: Vec::new(),
        };
        search.expand_node(0, None);
        while search.count_nodes() < node_budget && search.nodes[0].is_open && search.nodes[0].edges.len() > 1
        {
            search.expand_best_leaf(0);
        }
        search.update_descendants(0, &mut vec![false; search.nodes.len()]);
        search
    }

    /// Returns the value of the root under the best candidate.
    pub fn value(&self) -> Value {
        self.nodes[0].value
    }

    /// Returns the number of nodes generated, counting a shared one each time.
    pub fn count_nodes(&self) -> usize {
        1 + self.edges.len()
    }

    /// Yields each candidate at the root with its value.
    pub fn iter_candidates(&self) -> impl Iterator<Item = (&Action, Value)> {
        let edges = self.edges[self.nodes[0].edges.clone()].iter();
        edges.filter_map(|edge| Some((edge.action.as_ref()?, self.nodes[edge.node_index].value)))
    }

    /// Returns the best choices from the root, following the likeliest chance outcomes, each with the state after it.
    pub fn list_best_line(&self) -> Vec<(&Action, &Game)> {
        let (mut line, mut index) = (Vec::new(), 0);
        let compute_score = |edge: &Edge, child: &Node| {
            Some(if edge.action.is_some() { child.value.compute_utility() } else { edge.probability })
        };
        while let Some(edge_index) = self.find_best_edge(index, compute_score) {
            let edge = &self.edges[edge_index];
            index = edge.node_index;
            line.extend(edge.action.as_ref().map(|action| (action, &*self.nodes[index].game)));
        }
        line
    }

    /// Returns the index of the first edge from node `index` with the highest score, among those that have one.
    fn find_best_edge(
        &self,
        index: usize,
        compute_score: impl Fn(&Edge, &Node) -> Option<f32>,
    ) -> Option<usize> {
        let mut best: Option<(usize, f32)> = None;
        for edge_index in self.nodes[index].edges.clone() {
            let edge = &self.edges[edge_index];
            if let Some(score) = compute_score(edge, &self.nodes[edge.node_index])
                && best.is_none_or(|(_, best_score)| score > best_score)
            {
                best = Some((edge_index, score));
            }
        }
        best.map(|(edge_index, _)| edge_index)
    }

    /// Expands one leaf below the open node `index`, or closes a node whose leaves another path has exhausted.
    fn expand_best_leaf(&mut self, index: usize) {
        if self.nodes[index].edges.is_empty() {
            return self.expand_node(index, None);
        }
        let compute_priority = |edge: &Edge, child: &Node| {
            let visit_count = (1 + edge.visit_count) as f32;
            child.is_open.then(|| match edge.action {
                Some(_) => child.value.compute_utility() + EXPLORATION_BONUS / visit_count.sqrt(),
                None => edge.probability / visit_count,
            })
        };
        if let Some(edge_index) = self.find_best_edge(index, compute_priority) {
            self.edges[edge_index].visit_count += 1;
            self.expand_best_leaf(self.edges[edge_index].node_index);
        }
        self.update_node(index);
    }

    /// Adds and evaluates the children of node `index`. Transient ones are expanded up to `node_limit` nodes.
    fn expand_node(&mut self, index: usize, node_limit: Option<usize>) {
        let first_index = self.edges.len();
        let create_edge = |action, probability| Edge { action, probability, node_index: 0, visit_count: 0 };
        let mut games = Vec::new();
        match list_branches(&self.nodes[index].game, index == 0) {
            Branches::Choice(actions) => {
                for action in actions {
                    games.push(self.apply_actions(index, std::slice::from_ref(&action)));
                    self.edges.push(create_edge(Some(action), 1.0));
                }
            }
            Branches::Chance(outcomes) => {
                for (actions, probability) in outcomes {
                    games.push(self.apply_actions(index, &actions));
                    self.edges.push(create_edge(None, probability));
                }
            }
        }
        self.nodes[index].edges = first_index..self.edges.len();
        for (edge_index, game) in (first_index..).zip(games) {
            let node_limit = node_limit.unwrap_or(self.count_nodes() + MAX_TRANSIENT_EDGES);
            let is_swap = self.edges[edge_index].action == Some(Action::Swap);
            self.edges[edge_index].node_index = self.add_node(game, is_swap, node_limit);
        }
        self.update_node(index);
    }

    fn apply_actions(&mut self, index: usize, actions: &[Action]) -> Rc<Game> {
        let mut game = Game::clone(&self.nodes[index].game);
        for action in actions {
            game.apply_action_unchecked(action, &mut self.events);
        }
        self.events.clear();
        if game.get_current_task() == Task::Act {
            // These fields describe a finished action, and would only keep equal states apart.
            game.turn = Turn { collects_left: 0, target_town: TownId::default(), roll_sum: 0, ..game.turn };
        }
        Rc::new(game)
    }

    /// Returns the index of the node of `game`, which it adds and evaluates unless there is one.
    fn add_node(&mut self, game: Rc<Game>, is_swap: bool, node_limit: usize) -> usize {
        let index = self.nodes.len();
        if let Some(value) = Value::from_outcome(&game) {
            self.nodes.push(Node { game, value, edges: 0..0, is_open: false });
            return index;
        }
        let kind = classify_state(&game);
        // The Doctor's replacement is drawn at once, so that both of her options place the same number of tentacles.
        if is_swap || (kind == StateKind::Transient && self.count_nodes() < node_limit) {
            self.nodes.push(Node { game, value: Value::default(), edges: 0..0, is_open: false });
            self.expand_node(index, Some(node_limit));
            return index;
        }
        let shared_index = if kind == StateKind::Expandable {
            *self.transpositions.entry(game.clone()).or_insert(index)
        } else {
            index
        };
        if shared_index == index {
            let value = self.evaluator.evaluate_state(&game);
            self.nodes.push(Node { game, value, edges: 0..0, is_open: kind != StateKind::Horizon });
        }
        shared_index
    }

    /// Recomputes the expanded node `index` from its children.
    fn update_node(&mut self, index: usize) {
        let edges = &self.edges[self.nodes[index].edges.clone()];
        let get_child = |edge: &Edge| &self.nodes[edge.node_index];
        let best_index = self
            .find_best_edge(index, |edge, child| edge.action.as_ref().map(|_| child.value.compute_utility()));
        let value = match best_index {
            Some(edge_index) => get_child(&self.edges[edge_index]).value,
            None => edges.iter().fold(Value::default(), |sum, edge| {
                sum.add_weighted(get_child(edge).value, edge.probability)
            }),
        };
        let is_open = edges.iter().any(|edge| get_child(edge).is_open);
        (self.nodes[index].value, self.nodes[index].is_open) = (value, is_open);
    }

    /// Recomputes node `index` and all below it. An expansion updates only one of the paths to a shared node.
    fn update_descendants(&mut self, index: usize, is_updated: &mut [bool]) {
        if !self.nodes[index].edges.is_empty() && !std::mem::replace(&mut is_updated[index], true) {
            for edge_index in self.nodes[index].edges.clone() {
                self.update_descendants(self.edges[edge_index].node_index, is_updated);
            }
            self.update_node(index);
        }
    }
}
