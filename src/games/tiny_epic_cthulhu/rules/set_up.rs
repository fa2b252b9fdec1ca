//! Set-up (pp. 3-5).

use std::rc::Rc;

use super::{
    Character, Components, EventKind, Game, Location, Page, PageSlot, Piece, Pile, Rule, Seat, Setup, Spin,
    Table, Task, Tentacle, Town, TownId, Track, Turn, effects,
};

impl Game {
    /// Creates a game whose next tasks are the spins and draws of set-up.
    pub fn new(setup: Setup, components: Components, physical_streams: [bool; 3]) -> Self {
        let mut game =
            create_game(setup, components, physical_streams, Task::BetweenTurns { round_index: 0 });
        let mut tasks = vec![Task::PlaceOldOne];
        tasks.extend(setup.iter_seats().map(|_| Task::PlaceShambler));
        tasks.extend(setup.iter_seats().map(Task::PlaceCharacter));
        tasks.extend(TownId::ALL.into_iter().flat_map(|town| [Task::StockTown(town); 2]));
        game.push_tasks(tasks);
        game
    }

    /// Creates a game that waits for a correction with the table of a game in progress.
    pub fn new_in_progress(setup: Setup, components: Components, physical_streams: [bool; 3]) -> Self {
        create_game(setup, components, physical_streams, Task::Join)
    }
}

/// Returns the table before the spins and draws of set-up.
pub fn create_table(setup: &Setup) -> Table {
    let (held_chaos, discarded_chaos) = match setup.iter_seats().count() {
        2 => (2, 0),
        3 => (1, 1),
        _ => (0, 4),
    };
    let extra_eldritch = setup.difficulty.count_extra_eldritch();
    let tentacles = Pile([0, 0, 0, 0, Town::ELDRITCH_CAPACITY]);
    let town = Town { tentacles, page: PageSlot::Hidden, pages_dealt: 1, ..Town::default() };
    let character = Character { tentacles: Pile([0, 0, 0, held_chaos, 0]), ..Character::default() };
    Table {
        bag: Pile([9, 9, 9, 0, 3 + extra_eldritch]),
        discard: Pile([3, 3, 3, discarded_chaos, 0]),
        supply: Pile([0, 0, 0, 3, 5 - extra_eldritch]),
        shambler_mat: Pile([3, 3, 3, 0, 0]),
        towns: [town; TownId::COUNT],
        characters: setup.iter_seats().map(|_| character).collect(),
        deck_size: Page::COUNT_IN_BOX - TownId::COUNT as u8,
        ..Table::default()
    }
}

/// Places the Great Old One at the front of `spin`.
pub fn place_old_one(game: &mut Game, spin: Spin) {
    game.emit_event(Rule::SetUp, EventKind::Spun(spin));
    game.table.old_one = spin.front;
    // The reveal runs last, so that the players have dealt the pages when they are asked to read one.
    game.tasks.insert(1, Task::Reveal(spin.front));
    game.emit_move(Rule::SetUp, Piece::OldOne, Location::OutOfPlay, Location::Town(spin.front));
}

/// Places a shambler at the front of `spin`, or spins again if that track is full.
pub fn place_shambler(game: &mut Game, spin: Spin) {
    game.emit_event(Rule::SetUp, EventKind::Spun(spin));
    if game.is_track_full(Track::Shamblers(spin.front)) {
        game.push_tasks([Task::PlaceShambler]);
    } else {
        effects::spawn_shambler(game, spin.front, spin.colour, Rule::SetUp);
    }
}

/// Places the figure of `seat` at the front of `spin`.
pub fn place_character(game: &mut Game, seat: Seat, spin: Spin) {
    game.emit_event(Rule::SetUp, EventKind::Spun(spin));
    game.table[seat].town = spin.front;
    game.emit_move(Rule::SetUp, Piece::Figure(seat), Location::OutOfPlay, Location::Town(spin.front));
}

/// Moves the drawn `tentacle` from the bag to `town`.
pub fn stock_town(game: &mut Game, town: TownId, tentacle: Tentacle) {
    game.emit_event(Rule::SetUp, EventKind::Drew { tentacle, bag: game.table.bag.filter_madness() });
    effects::place_tentacle(game, tentacle, Location::Bag, Location::Town(town), Rule::SetUp);
}

fn create_game(setup: Setup, components: Components, physical_streams: [bool; 3], base_task: Task) -> Game {
    Game {
        setup,
        components: Rc::new(components),
        physical_streams,
        has_phone_mats: true,
        automatic_choices: Vec::new(),
        table: create_table(&setup),
        turn: Turn::default(),
        revealed_pages: Rc::default(),
        tasks: vec![base_task],
        events: Vec::new(),
    }
}
