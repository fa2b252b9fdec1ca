//! Probabilities from the rules' own weighted outcomes. No game's seed is an input.

use std::hash::Hash;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rustc_hash::FxHashMap;

use super::{GameRules, Prompt, rng::select_weighted};

/// The most actions that exact enumeration applies, which bounds its time on a slow phone.
const EXACT_ACTION_BUDGET: usize = 6_000;
/// The number of playouts when exact enumeration exceeds its budget.
pub const SAMPLE_COUNT: u32 = 800;

/// For each of `N` classes of event, the probability that it occurs at least once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probabilities<const N: usize> {
    pub values: [f64; N],
    /// `false` if `values` are estimates from [`SAMPLE_COUNT`] playouts.
    pub is_exact: bool,
}

/// The events to count, and the state at which to stop.
pub struct ProbabilityQuery<'a, G: GameRules, const N: usize> {
    /// Returns, for each class, whether the event belongs to it.
    pub classify_event: &'a dyn Fn(&G::Event) -> [bool; N],
    /// Returns whether the state ends the query.
    pub is_finished: &'a dyn Fn(&G) -> bool,
}

/// A state, and for each class whether it occurred on the path to that state.
type Node<G, const N: usize> = (G, [bool; N]);

impl<G: GameRules + Eq + Hash, const N: usize> ProbabilityQuery<'_, G, N> {
    /// Applies `first_action`, if any, then follows every chance outcome and the suggestion at each choice.
    /// Returns `None` if `first_action` is invalid.
    pub fn compute_probabilities(
        &self,
        game: &G,
        first_action: Option<&G::Action>,
    ) -> Option<Probabilities<N>> {
        let mut root = (game.clone(), [false; N]);
        if let Some(action) = first_action {
            game.validate_action(action).ok()?;
            self.advance_node(&mut root, action, &mut Vec::new());
        }
        Some(self.enumerate_outcomes(&root).unwrap_or_else(|| self.sample_outcomes(&root)))
    }

    /// `action` must be valid. `events` is a scratch buffer.
    fn advance_node(
        &self,
        (game, occurred): &mut Node<G, N>,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) {
        game.apply_action_unchecked(action, events);
        for event in events.drain(..) {
            occurred
                .iter_mut()
                .zip((self.classify_event)(&event))
                .for_each(|(flag, matches)| *flag |= matches);
        }
    }

    /// Returns the weighted actions that follow `game`, or `None` at a leaf.
    fn list_branches(&self, game: &G) -> Option<Vec<(G::Action, u32)>> {
        if (self.is_finished)(game) {
            return None;
        }
        match game.current_prompt() {
            Prompt::Chance { outcomes, .. } => Some(outcomes),
            Prompt::Choice { .. } => Some(vec![(game.suggest_action()?, 1)]),
            Prompt::ComponentValue(_) | Prompt::GameOver(_) => None,
        }
    }

    /// Searches breadth first and merges equal nodes. Returns `None` past [`EXACT_ACTION_BUDGET`].
    fn enumerate_outcomes(&self, root: &Node<G, N>) -> Option<Probabilities<N>> {
        let (mut values, mut budget, mut events) = ([0.0; N], EXACT_ACTION_BUDGET, Vec::new());
        let mut frontier = vec![(root.clone(), self.list_branches(&root.0), 1.0)];
        while !frontier.is_empty() {
            budget = budget
                .checked_sub(frontier.iter().flat_map(|(_, branches, _)| branches).map(Vec::len).sum())?;
            let mut children = FxHashMap::<Node<G, N>, f64>::default();
            for (node, branches, probability) in frontier {
                let Some(branches) = branches else {
                    add_probability(&mut values, node.1, probability);
                    continue;
                };
                let total_weight: u32 = branches.iter().map(|(_, weight)| weight).sum();
                for (action, weight) in &branches {
                    let mut child = node.clone();
                    self.advance_node(&mut child, action, &mut events);
                    let probability = probability * f64::from(*weight) / f64::from(total_weight);
                    if (self.is_finished)(&child.0) {
                        add_probability(&mut values, child.1, probability);
                    } else {
                        *children.entry(child).or_default() += probability;
                    }
                }
            }
            let expand_node = |(node, probability): (Node<G, N>, f64)| {
                let branches = self.list_branches(&node.0);
                (node, branches, probability)
            };
            frontier = children.into_iter().map(expand_node).collect();
        }
        Some(Probabilities { values, is_exact: true })
    }

    fn sample_outcomes(&self, root: &Node<G, N>) -> Probabilities<N> {
        // The seed is constant, so a state always gives the same estimates.
        let mut generator = ChaCha8Rng::from_seed([0; 32]);
        let (mut values, mut events) = ([0.0; N], Vec::new());
        let root_branches = self.list_branches(&root.0);
        for _ in 0..SAMPLE_COUNT {
            let mut node = root.clone();
            let mut next_branches;
            let mut branches = root_branches.as_deref();
            while let Some(outcomes) = branches {
                self.advance_node(&mut node, select_weighted(generator.next_u64(), outcomes), &mut events);
                next_branches = self.list_branches(&node.0);
                branches = next_branches.as_deref();
            }
            add_probability(&mut values, node.1, 1.0 / f64::from(SAMPLE_COUNT));
        }
        Probabilities { values, is_exact: false }
    }
}

fn add_probability<const N: usize>(sums: &mut [f64; N], occurred: [bool; N], probability: f64) {
    sums.iter_mut().zip(occurred).filter(|(_, occurred)| *occurred).for_each(|(sum, _)| *sum += probability);
}
