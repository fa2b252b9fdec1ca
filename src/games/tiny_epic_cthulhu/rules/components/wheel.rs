//! The Wheel of Madness: one angle determines the symbol, both towns and the colour.

use serde::{Deserialize, Serialize};

use crate::{
    engine::named_enum,
    games::tiny_epic_cthulhu::rules::{Colour, TownId, TownSide},
};

/// Angular steps per edge. Half an edge, and up to six equal spaces, are whole numbers of steps.
const STEPS_PER_EDGE: usize = 60;
const STEPS_PER_REVOLUTION: usize = TownId::COUNT * STEPS_PER_EDGE;

named_enum! {
    /// A symbol on the wheel. The first three are powers, in the order of [`Colour`].
    Symbol { Fear, Rage, Greed, Recover, Chaos, ExtraDraw }
}

/// The result of one spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spin {
    /// The symbol under the pointer's front.
    pub symbol: Symbol,
    pub front: TownId,
    pub tail: TownId,
    /// The colour on the town's edge at the pointer's tail.
    pub colour: Colour,
}

/// The arrangement of symbols on the wheel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wheel {
    /// Five edges clockwise, each with its symbols clockwise and equally wide.
    Printed(Vec<Vec<Symbol>>),
    /// A house rule: all symbols are equally likely at every angle.
    Even,
}

/// A contiguous range of angular steps with one result.
#[derive(Clone, Copy)]
struct Sector {
    spin: Spin,
    start: usize,
    width: u32,
}

impl Wheel {
    /// The maximum number of symbols on one edge.
    pub const MAX_EDGE_LENGTH: usize = 6;

    /// Creates a printed wheel with no symbols, for a form to fill in.
    pub fn new_blank() -> Self {
        Self::Printed(vec![Vec::new(); TownId::COUNT])
    }

    /// Returns whether the wheel is even, or has five edges of valid length.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Printed(edges) => {
                edges.len() == TownId::COUNT
                    && edges.iter().all(|edge| (1..=Self::MAX_EDGE_LENGTH).contains(&edge.len()))
            }
            Self::Even => true,
        }
    }

    /// Returns every spin, weighted by its angle, when edge `facing` touches town 0. A spin may occur twice.
    ///
    /// # Panics
    /// If `towns` is not five valid sides.
    pub fn list_spins(&self, facing: u8, towns: &[TownSide]) -> Vec<(Spin, u32)> {
        self.list_sectors(facing, towns).into_iter().map(|sector| (sector.spin, sector.width)).collect()
    }

    /// Returns the angle of the pointer's front for `spin`, in degrees clockwise from the centre of town 0.
    pub fn compute_angle(&self, facing: u8, towns: &[TownSide], spin: Spin) -> u32 {
        // A physical spin that the entered wheel lacks gets the most similar sector.
        let rank_sector = |Sector { spin: other, .. }: &Sector| {
            (
                other.front != spin.front,
                other.tail != spin.tail,
                other.symbol != spin.symbol,
                other.colour != spin.colour,
            )
        };
        let sector = self
            .list_sectors(facing, towns)
            .into_iter()
            .min_by_key(rank_sector)
            .expect("a wheel has a sector");
        let step = sector.start + sector.width as usize / 2;
        ((step + STEPS_PER_REVOLUTION - STEPS_PER_EDGE / 2) * 360 / STEPS_PER_REVOLUTION % 360) as u32
    }

    fn list_sectors(&self, facing: u8, towns: &[TownSide]) -> Vec<Sector> {
        let mut sectors: Vec<Sector> = Vec::new();
        // A step includes its starting boundary, so a boundary belongs to the clockwise symbol.
        for step in 0..STEPS_PER_REVOLUTION {
            let tail_step = (step + STEPS_PER_REVOLUTION / 2) % STEPS_PER_REVOLUTION;
            let (front, tail) = (TownId::ALL[step / STEPS_PER_EDGE], TownId::ALL[tail_step / STEPS_PER_EDGE]);
            let symbol = match self {
                Self::Printed(edges) => {
                    get_edge_item(&edges[(front.index() + usize::from(facing)) % TownId::COUNT], step)
                }
                Self::Even => Symbol::Fear,
            };
            let spin =
                Spin { symbol, front, tail, colour: get_edge_item(&towns[tail.index()].edge, tail_step) };
            match sectors.last_mut() {
                Some(last) if last.spin == spin => last.width += 1,
                _ => sectors.push(Sector { spin, start: step, width: 1 }),
            }
        }
        if *self == Self::Even {
            let expand_symbols = |sector: Sector| {
                Symbol::ALL.map(|symbol| Sector { spin: Spin { symbol, ..sector.spin }, ..sector })
            };
            return sectors.into_iter().flat_map(expand_symbols).collect();
        }
        sectors
    }
}

/// Returns the item of `edge` at angular step `step`.
fn get_edge_item<T: Copy>(edge: &[T], step: usize) -> T {
    edge[step % STEPS_PER_EDGE * edge.len() / STEPS_PER_EDGE]
}
