//! The practice box. Every value that is not a reported one is our own invention, not the publisher's.

use super::{
    ByColour, Colour, ComponentValue, Components, DieFaces, Game, Investigator, Mat, MatSide,
    NECRONOMICON_SIZE, OldOne, OldOneSide, Page, Phase, Portals, Setup, StepCount, StepLocation, Symbol,
    Tentacle, TentacleFilter, TownSide, TownStep, Wheel,
};
use crate::engine::BoxProfile;

/// Creates a practice game with the choices of `setup`.
pub fn create_game(setup: Setup) -> Game {
    let setup = Setup { is_practice: true, ..setup };
    Game::new(setup, create_components(&setup), [false; 3])
}

/// Returns every component value that a game with `setup` needs.
pub fn create_components(setup: &Setup) -> Components {
    Components { towns: list_towns(), facing: Some(0), ..Components::from_profile(&create_profile(), setup) }
}

/// Returns the 30 page cards: ten designs, each in the three colours.
pub fn list_pages() -> Vec<Page> {
    // Each cost is in cyclic order from the rune's colour. Each row index shifts by two per colour.
    const DESIGNS: [([u8; 3], &[u8]); 10] = [
        ([1, 1, 0], &[0, 1]),
        ([1, 0, 1], &[0, 2, 3]),
        ([2, 0, 0], &[1, 4]),
        ([0, 1, 1], &[2, 3, 4]),
        ([1, 1, 0], &[0, 2, 4]),
        ([1, 1, 1], &[0, 1, 2, 3]),
        ([2, 1, 0], &[1, 2, 3, 4]),
        ([0, 2, 0], &[1, 3, 4]),
        ([1, 0, 2], &[0, 0, 1, 3]),
        ([1, 0, 0], &[2, 4]),
    ];
    let create_page = |rune: Colour, (cost, row_indices): ([u8; 3], &[u8])| {
        let mut page = Page { cost: ByColour::default(), numbers: [0; 5], rune };
        for (colour, count) in rune.list_in_cyclic_order().into_iter().zip(cost) {
            page.cost[colour] = count;
        }
        for row_index in row_indices {
            page.numbers[usize::from((row_index + 2 * rune as u8) % NECRONOMICON_SIZE)] += 1;
        }
        page
    };
    Colour::ALL.into_iter().flat_map(|rune| DESIGNS.map(|design| create_page(rune, design))).collect()
}

/// Returns the cards that are not in `revealed_pages`, or all cards if corrections have revealed every one.
pub(super) fn list_unrevealed_pages(revealed_pages: &[Page]) -> Vec<Page> {
    let unrevealed: Vec<_> = list_pages().into_iter().filter(|page| !revealed_pages.contains(page)).collect();
    if unrevealed.is_empty() { list_pages() } else { unrevealed }
}

fn create_profile() -> BoxProfile<ComponentValue> {
    use Symbol::{Chaos, ExtraDraw, Fear, Greed, Rage, Recover};
    let edges = [
        [Recover, Fear, Chaos],
        [ExtraDraw, Recover, Rage],
        [Chaos, Greed, Recover],
        [Fear, ExtraDraw, Chaos],
        [Rage, Recover, Greed],
    ];
    let mut values = vec![
        ComponentValue::Wheel(Wheel::Printed(edges.map(Vec::from).into())),
        ComponentValue::Die(DieFaces([2; 3])),
        ComponentValue::Shamblers(ByColour([5; 3])),
    ];
    for investigator in Investigator::ALL {
        let create_mat =
            |side| Mat { rerolls: vec![0, 1, 2, 3], ..Mat::from_reported_values(investigator, side) };
        values.extend(MatSide::ALL.map(create_mat).map(ComponentValue::Mat));
    }
    for old_one in OldOne::ALL {
        values.extend(
            Phase::ALL.map(|phase| ComponentValue::OldOne(OldOneSide::from_reported_values(old_one, phase))),
        );
        values.push(ComponentValue::Portals(Portals {
            order: Colour::ALL.into(),
            ..Portals::from_reported_values(old_one)
        }));
    }
    values.into_iter().collect()
}

/// Each name is the suffix of a message id, so that it can be translated.
fn list_towns() -> Vec<TownSide> {
    use {
        StepCount::{Fixed, Rolled},
        StepLocation::{Discard, MyMat},
        TentacleFilter::{AnyMadness, Only},
        TownStep::{Banish, ChooseTown, Draw, ReduceDelirium, Spend, Transfer, Travel},
    };
    let actions = [
        ("library", vec![Transfer { filter: AnyMadness, count: Fixed(1), from: Discard, to: MyMat }]),
        ("docks", vec![ChooseTown, Travel]),
        ("chapel", vec![Spend { filter: AnyMadness, count: 2 }, ReduceDelirium]),
        ("market", vec![TownStep::Roll { dice_count: 1, target: 1 }, Draw { count: Rolled, to: MyMat }]),
        ("tower", vec![Spend { filter: Only(Tentacle::Chaos), count: 1 }, ChooseTown, Banish]),
    ];
    let create_side = |((name, steps), first_colour): ((&str, _), Colour)| TownSide {
        edge: first_colour.list_in_cyclic_order().into(),
        action: Some(steps),
        ..TownSide::from_reported_values(name.to_owned())
    };
    actions.into_iter().zip(Colour::ALL.into_iter().cycle()).map(create_side).collect()
}
