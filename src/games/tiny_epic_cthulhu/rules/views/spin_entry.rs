//! Identifying a physical spin by as few questions as possible.

use crate::games::tiny_epic_cthulhu::rules::{Colour, Spin, Symbol, Task, TownId};

/// One thing that a player reads off the wheel.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SpinField {
    Front,
    Symbol,
    /// The town and the colour at the tail.
    Tail,
    /// The colour at the tail, where its town does not matter.
    Colour,
}

impl SpinField {
    /// Returns every spin that a physical wheel could show, whether or not the entered wheel has it.
    pub fn list_all_spins() -> Vec<Spin> {
        let mut spins = Vec::new();
        for front in TownId::ALL {
            for tail in TownId::ALL.into_iter().filter(|tail| tail.get_distance(front) == 2) {
                for colour in Colour::ALL {
                    spins.extend(Symbol::ALL.map(|symbol| Spin { symbol, front, tail, colour }));
                }
            }
        }
        spins
    }

    /// Returns the first field that affects `task` and differs among `candidates`, or `None` if any of them will do.
    pub fn find_next(task: Task, candidates: &[Spin]) -> Option<Self> {
        let relevant_fields: &[Self] = match task {
            Task::Spin => &[Self::Front, Self::Symbol, Self::Tail],
            Task::PlaceShambler => &[Self::Front, Self::Colour],
            _ => &[Self::Front],
        };
        relevant_fields.iter().copied().find(|field| field.group_spins(candidates).len() > 1)
    }

    /// Partitions `spins` into non-empty groups by this field, in ascending order of its value.
    pub fn group_spins(self, spins: &[Spin]) -> Vec<Vec<Spin>> {
        let mut groups = vec![Vec::new(); TownId::COUNT * Colour::ALL.len()];
        for spin in spins {
            let index = match self {
                Self::Front => spin.front.index(),
                Self::Symbol => spin.symbol as usize,
                Self::Tail => spin.tail.index() * Colour::ALL.len() + spin.colour as usize,
                Self::Colour => spin.colour as usize,
            };
            groups[index].push(*spin);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}
