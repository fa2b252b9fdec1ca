//! Random component values, for boxes that differ from the practice box.

use pnakotic::games::tiny_epic_cthulhu::rules::{
    ByColour, Colour, ComponentValue, Components, DieFaces, Mat, OldOneSide, Page, Phase, Portals, Setup,
    StepCount, StepLocation, Symbol, Tentacle, TentacleFilter, TownId, TownSide, TownStep, Wheel,
};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// A generator whose output depends only on its seed, and not on the release of `rand`.
pub struct Generator(ChaCha8Rng);

impl Generator {
    /// Creates a generator. Each `domain`, of at most 24 bytes, has its own sequence for a `seed`.
    pub fn new(domain: &str, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..8 + domain.len()].copy_from_slice(domain.as_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Returns an integer below `count`.
    pub fn pick_index(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    pub fn pick_item<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.pick_index(items.len())].clone()
    }

    /// Returns `items` in a random order.
    pub fn shuffle_items<T>(&mut self, items: impl Into<Vec<T>>) -> Vec<T> {
        let mut items = items.into();
        for index in 1..items.len() {
            items.swap(index, self.pick_index(index + 1));
        }
        items
    }
}

/// Returns random values for every component that `setup` uses, and a shuffled deck of pages.
pub fn create_random_box(setup: &Setup, generator: &mut Generator) -> (Components, Vec<Page>) {
    let mut values = vec![
        ComponentValue::Wheel(create_wheel(generator)),
        ComponentValue::Die(DieFaces(generator.pick_item(&[
            [2, 2, 2],
            [2, 2, 2],
            [1, 3, 2],
            [2, 3, 1],
            [1, 4, 1],
        ]))),
        ComponentValue::Shamblers(ByColour([5; 3])),
        ComponentValue::CollectIndex(generator.pick_item(&[1, 2, 3, 3, 4])),
        ComponentValue::Portals(Portals {
            old_one: setup.old_one,
            order: generator.shuffle_items(Colour::ALL),
            numbers: ByColour(
                [generator.pick_item(&[[3, 4], [3, 4], [2, 3], [2, 4], [3, 3], [4, 4], [3, 5]]); 3],
            ),
        }),
    ];
    let rerolls: &[u8] = generator.pick_item(&[
        &[0, 1, 2, 3][..],
        &[0, 1, 2],
        &[0, 1, 1, 2],
        &[0, 1, 1, 2, 3],
        &[0, 0, 1, 1, 2, 2],
    ]);
    let chaos_track = generator.pick_item(&[2, 2, 3]);
    for seat in setup.iter_seats() {
        let mat = Mat::from_reported_values(setup.get_investigator(seat), setup.get_role(seat).to_mat_side());
        values.push(ComponentValue::Mat(Mat { chaos_track, rerolls: rerolls.into(), ..mat }));
    }
    for phase in Phase::ALL {
        let (length, first_count) =
            (7 + generator.pick_index(3), phase.to_number() + generator.pick_item(&[1, 2, 2, 2]));
        let draws = (0..length).map(|index| first_count + (3 * index / length) as u8).collect();
        let energy_track = generator.pick_item(&[2, 2, 2, 2, 2, 3]);
        values.push(ComponentValue::OldOne(OldOneSide {
            old_one: setup.old_one,
            phase,
            energy_track,
            draws,
        }));
    }
    let towns = (0..TownId::COUNT).map(|index| create_town(index, generator)).collect();
    let components = Components { values: values.into_iter().collect(), towns, facing: Some(0) };
    (components, create_pages(generator))
}

fn create_wheel(generator: &mut Generator) -> Wheel {
    use Symbol::{Chaos, ExtraDraw, Fear, Greed, Rage, Recover};
    let edge_length = generator.pick_item(&[2, 3, 3, 4]);
    let mut symbols = Symbol::ALL.to_vec();
    symbols.resize_with(edge_length * TownId::COUNT, || {
        generator.pick_item(&[Fear, Rage, Greed, Recover, Recover, Recover, Chaos, Chaos, ExtraDraw])
    });
    Wheel::Printed(generator.shuffle_items(symbols).chunks(edge_length).map(Vec::from).collect())
}

fn create_town(index: usize, generator: &mut Generator) -> TownSide {
    let mut edge = generator.shuffle_items(Colour::ALL);
    edge.truncate(generator.pick_item(&[2, 3, 3]));
    TownSide {
        edge,
        madness_track: generator.pick_item(&[2, 3, 3, 3, 3, 4]),
        shambler_track: generator.pick_item(&[2, 3, 3, 3, 3, 4]),
        action: Some(create_town_action(generator)),
        ..TownSide::from_reported_values(format!("Random {index}"))
    }
}

/// Returns an optional cost or roll, followed by one effect.
fn create_town_action(generator: &mut Generator) -> Vec<TownStep> {
    use {
        StepCount::Fixed,
        StepLocation::{Bag, Discard, Energy, MyMat, ShamblerMat, Supply, Town},
        TentacleFilter::{AnyMadness, Only},
        TownStep::{Banish, ChooseTown, Draw, ReduceDelirium, Roll, Spend, Transfer, Travel},
    };
    let colour = Only(generator.pick_item(&Colour::ALL).into());
    let (filter, count) = (generator.pick_item(&[AnyMadness, colour]), Fixed(generator.pick_item(&[1, 2])));
    let costs = [
        Spend { filter, count: 1 },
        Spend { filter: AnyMadness, count: 2 },
        Spend { filter: Only(Tentacle::Chaos), count: 1 },
        Roll { dice_count: 2, target: 3 },
    ];
    // Each effect, after whether it always has a cost.
    let (has_cost, effect) = generator.pick_item(&[
        (false, vec![Transfer { filter, count: Fixed(1), from: Discard, to: MyMat }]),
        (false, vec![Transfer { filter, count: Fixed(1), from: ShamblerMat, to: MyMat }]),
        (false, vec![Transfer { filter, count, from: ShamblerMat, to: Discard }]),
        (false, vec![Transfer { filter, count, from: Town, to: Bag }]),
        (false, vec![ChooseTown, Travel]),
        (false, vec![Draw { count, to: MyMat }]),
        (true, vec![Transfer { filter: Only(Tentacle::Chaos), count: Fixed(1), from: Supply, to: MyMat }]),
        (true, vec![Transfer { filter: Only(Tentacle::Eldritch), count: Fixed(1), from: Energy, to: Bag }]),
        (true, vec![ReduceDelirium]),
        (true, vec![Banish]),
        (true, vec![ChooseTown, Banish]),
    ]);
    let cost = (has_cost || generator.pick_index(4) == 0).then(|| generator.pick_item(&costs));
    cost.into_iter().chain(effect).collect()
}

fn create_pages(generator: &mut Generator) -> Vec<Page> {
    let costs: &[usize] = generator.pick_item(&[&[1, 2, 2, 3][..], &[2, 2, 3], &[1, 2, 3], &[2, 3, 3]]);
    let extra_numbers: &[usize] = generator.pick_item(&[&[0, 1][..], &[0, 1, 1], &[0, 0, 1]]);
    let runes = Colour::ALL.into_iter().cycle().take(Page::COUNT_IN_BOX.into());
    let create_page = |rune| {
        let cost = generator.pick_item(costs);
        let colours = generator.shuffle_items([Colour::ALL; 2].concat());
        let numbers = generator.shuffle_items([1, 2, 3, 4, 5]);
        Page::from_printed_values(
            &colours[..cost],
            &numbers[..cost + generator.pick_item(extra_numbers)],
            rune,
        )
    };
    let pages: Vec<_> = runes.map(create_page).collect();
    generator.shuffle_items(pages)
}
