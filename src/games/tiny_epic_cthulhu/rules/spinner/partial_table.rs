//! A tracked game that stands for a partly known table.
//!
//! Unknown tracks are empty, unknown sources are inexhaustible, and players are out of every power's range. A missing
//! component has placeholder values, so the caller must ask for it before a result depends on it.

use super::guide::{Checkpoint, Guide, iter_assistant_seats};
use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, Character, Colour, ComponentValue, Components, Direction, Game, Location, Mat, Page, Pile,
    Portals, SHAMBLER_COUNT, Stream, Tentacle, Town, TownId, TownSide, Track,
};

/// More than any task takes from one pile.
const INEXHAUSTIBLE: Pile = Pile([100; 5]);

/// Creates the game at `checkpoint`, which must be one of `guide`.
pub(super) fn create_game(guide: &Guide, components: &Components, checkpoint: &Checkpoint) -> Game {
    let (setup, state) = (guide.build_setup(), &checkpoint.state);
    let mut game = Game::new_in_progress(
        setup,
        complete_components(guide, components, checkpoint),
        guide.physical_streams,
    );
    game.tasks.clone_from(&checkpoint.tasks);
    (game.turn.round_index, game.turn.spin) = (checkpoint.round_index, checkpoint.spin);
    let table = &mut game.table;
    (table.phase, table.strength, table.old_one) = (state.phase, state.strength, state.old_one);
    (table.energy[Tentacle::Eldritch], table.bag) = (state.energy, state.bag);
    for colour in Colour::ALL {
        table.portals[colour] = state.portals[colour].map(|is_sealed| is_sealed.then_some(colour.into()));
    }
    for (seat, assistant) in iter_assistant_seats(guide.seating).zip(&state.assistants) {
        table[seat] = assistant.character;
    }
    reset_unknown_parts(&mut game);
    game
}

/// Copies the kept parts of `game` to `checkpoint`.
pub(super) fn store_game(game: &Game, checkpoint: &mut Checkpoint) {
    let (table, state) = (&game.table, &mut checkpoint.state);
    checkpoint.tasks.clone_from(&game.tasks);
    (checkpoint.round_index, checkpoint.spin) = (game.turn.round_index, game.turn.spin);
    (state.phase, state.strength, state.old_one) = (table.phase, table.strength, table.old_one);
    state.energy = table.energy[Tentacle::Eldritch];
    state.portals = ByColour(table.portals.0.map(|slots| slots.map(|seal| seal.is_some())));
    // The limits matter only after the players have entered counts that contradict each other.
    if !game.is_physical(Stream::Bag) {
        state.bag = Pile(Tentacle::ALL.map(|tentacle| table.bag[tentacle].min(tentacle.count_in_box())));
    }
    for (seat, assistant) in iter_assistant_seats(game.setup.seating).zip(&mut state.assistants) {
        let runes = ByColour(table[seat].runes.0.map(|count| count.min(Page::COUNT_IN_BOX)));
        assistant.character = Character { runes, ..table[seat] };
    }
}

/// Resets every part of the table that the guide does not keep.
pub(super) fn reset_unknown_parts(game: &mut Game) {
    let distant_town = game.table.old_one.offset_by(Direction::Clockwise, 2);
    for seat in game.setup.iter_seats() {
        if game.is_player(seat) {
            game.table[seat] = Character { town: distant_town, ..Character::default() };
        }
    }
    if game.is_physical(Stream::Bag) {
        game.table.bag = Pile(Tentacle::ALL.map(Tentacle::count_in_box));
    }
    let table = &mut game.table;
    (table.towns, table.necronomicon, table.discard) = Default::default();
    (table.supply, table.shambler_mat) = (INEXHAUSTIBLE, INEXHAUSTIBLE);
}

/// Fills `track` to its capacity, if that is known.
pub(super) fn fill_track(game: &mut Game, track: Track) {
    let capacity = game.find_track_capacity(track).unwrap_or_default();
    let (location, tentacle) = match track {
        Track::Madness { town, colour } => (Location::Town(town), colour.into()),
        Track::Temperament { seat, colour } => (Location::Character(seat), colour.into()),
        Track::Chaos(seat) => (Location::Character(seat), Tentacle::Chaos),
        Track::Energy => (Location::OldOne, Tentacle::Eldritch),
        Track::Shamblers(town) => {
            // Mixed colours leave a shambler of each colour on the mat.
            let colours: Vec<_> = Colour::ALL.into_iter().cycle().take(capacity.into()).collect();
            return set_shamblers(&mut game.table[town], &colours);
        }
    };
    if let Some(pile) = game.table.get_pile_mut(location) {
        pile[tentacle] = capacity;
    }
}

/// Sets the shambler track of `town` to `colours`, from the bottom up.
pub(super) fn set_shamblers(town: &mut Town, colours: &[Colour]) {
    town.shamblers = std::array::from_fn(|index| colours.get(index).copied());
}

/// Returns `components` with placeholders for the towns, the shamblers, and any missing mat or portals.
pub(super) fn complete_components(
    guide: &Guide,
    components: &Components,
    checkpoint: &Checkpoint,
) -> Components {
    let setup = guide.build_setup();
    let side =
        TownSide { shambler_track: TownSide::MAX_CAPACITY, ..TownSide::from_reported_values(String::new()) };
    let mut completed = Components { towns: vec![side; TownId::COUNT], ..components.clone() };
    completed.values.insert(ComponentValue::Shamblers(ByColour([SHAMBLER_COUNT as u8 / 3; 3])));
    if components.find_portals(guide.old_one).is_none() {
        let portals = Portals { order: Colour::ALL.into(), ..Portals::from_reported_values(guide.old_one) };
        completed.values.insert(ComponentValue::Portals(portals));
    }
    let mut assistants = checkpoint.state.assistants.iter();
    for seat in setup.iter_seats() {
        let (investigator, side) = (setup.get_investigator(seat), setup.get_role(seat).to_mat_side());
        let assistant = guide.find_assistant(seat).and_then(|_| assistants.next());
        if assistant.is_none() || components.find_assistant_mat(investigator).is_none() {
            let mut rerolls = vec![0; Mat::MAX_SPACES];
            rerolls[0] = assistant.and_then(|assistant| assistant.initial_rerolls).unwrap_or(0);
            // With the minimum capacity, the track is full whenever the real one may be.
            let chaos_track = *Mat::CHAOS_CAPACITIES.start();
            completed.values.insert(ComponentValue::Mat(Mat {
                investigator,
                side,
                chaos_track,
                rerolls,
                ability: None,
            }));
        }
    }
    completed
}
