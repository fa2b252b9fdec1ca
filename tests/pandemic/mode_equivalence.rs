//! A summoning-only game, whose questions are answered from a tracked game, keeps the same board as that game.

use std::collections::VecDeque;

use pnakotic_testing::{TestRng, apply_actions};

use crate::{random_play::create_game, scenario::*};

const GAME_COUNT: usize = 140;

/// Two games that receive the same cards and rolls. The tracked one is a practice game, whose suggestions play it.
struct GamePair {
    tracked: Game,
    summoning_only: Game,
    rng: TestRng,
}

/// The inputs that one turn of the summoning-only game took.
#[derive(Default)]
struct TurnInputs {
    has_evil_stirs: bool,
    report_count: usize,
    question_count: usize,
}

impl GamePair {
    fn new(seed: usize) -> Self {
        let setup = create_game(seed).setup;
        let create_mode = |is_summoning_only: bool| {
            let setup = Setup { is_practice: !is_summoning_only, is_summoning_only, ..setup.clone() };
            Game::new(setup, &[BoxEntry::Tsathoggua { discard_count: 3 }], [false; 3])
        };
        let mut pair = Self {
            tracked: create_mode(false),
            summoning_only: create_mode(true),
            rng: TestRng::new(seed as u64),
        };
        while pair.tracked.is_setting_up() {
            let action = [choose_input(&pair.tracked, &mut pair.rng)];
            apply_actions(&mut pair.tracked, &action);
            apply_actions(&mut pair.summoning_only, &action);
        }
        pair
    }

    /// Plays the tracked game's actions with blank rolls, and reports the seals, defeats and Occultist's moves.
    fn play_actions(&mut self, inputs: &mut TurnInputs) {
        while self.tracked.outcome.is_none() && self.tracked.get_current_task() != Task::DrawCards {
            let mut abilities = self.tracked.list_abilities_and_trades();
            abilities.retain(|action| matches!(action, MoveCultist | MoveShoggoth));
            let action = match self.tracked.get_current_task() {
                Task::RollSanity(_) => Action::RollDie(Blank),
                _ if !abilities.is_empty() && self.rng.roll_percent(15) => {
                    Action::Perform(self.rng.pick_item(&abilities))
                }
                _ => choose_input(&self.tracked, &mut self.rng),
            };
            for event in apply_actions(&mut self.tracked, [action]) {
                let (report, locations) = match event {
                    Event::GateSealed { town, .. } => (BoardReport::SealGate(town), vec![]),
                    Event::ShoggothRemoved(location) => (BoardReport::DefeatShoggoth(location), vec![]),
                    Event::CultistMoved { destination, .. } => (BoardReport::MoveCultist, vec![destination]),
                    Event::ShoggothMoved { origin, destination } => {
                        (BoardReport::MoveShoggoth, vec![origin, destination])
                    }
                    _ => continue,
                };
                inputs.report_count += 1;
                apply_actions(&mut self.summoning_only, [Action::Report(report)]);
                self.select_locations(&locations);
            }
        }
    }

    /// Answers each pending location question of the summoning-only game, except those with a single option.
    fn select_locations(&mut self, locations: &[Location]) {
        for (index, location) in locations.iter().enumerate() {
            let is_origin = index + 1 < locations.len();
            let is_asked = match self.summoning_only.get_current_task() {
                Task::SelectShoggoth | Task::Locate(_) => true,
                Task::MoveShoggoth { .. } => !is_origin,
                _ => false,
            };
            if is_asked {
                apply_actions(&mut self.summoning_only, [Action::SelectLocation(*location)]);
            }
        }
    }

    /// Ends the turn of the summoning-only game, and returns the board with its listed cultists added, and the
    /// inputs that the tracked game also needs.
    fn end_summoning_only_turn(
        &mut self,
        draw: Action,
        inputs: &mut TurnInputs,
    ) -> ([u8; 24], VecDeque<Action>) {
        let (game, table) = (&mut self.summoning_only, &self.tracked.table);
        let (mut cultist_counts, mut shared_inputs) = (table.cultist_counts, VecDeque::new());
        let (turn_number, mut action) = (game.turn.number, draw);
        loop {
            let before = game.clone();
            apply_actions(game, [action]);
            for (area, pieces) in game.compute_difference_from(&before).piece_moves {
                if let (Area::Location(location), Some(&(Piece::Cultist, delta))) = (area, pieces.first()) {
                    cultist_counts[location as usize] += delta as u8;
                }
            }
            if game.outcome.is_some() || game.turn.number != turn_number {
                return (cultist_counts, shared_inputs);
            }
            let task = game.get_current_task();
            inputs.question_count += usize::from(
                task != Task::PauseForRelics && matches!(game.current_prompt(), Prompt::Choice { .. }),
            );
            action = match task {
                Task::PauseForRelics => Action::Continue,
                Task::AddCultist(location) => Action::CountCultists(cultist_counts[location as usize]),
                Task::Locate(_) => Action::SelectLocation(table.get_active_player().location),
                Task::ResolveAtlachNacha(investigator) => {
                    Action::SelectLocation(table.get_player(investigator).location)
                }
                _ => {
                    let input = choose_input(game, &mut self.rng);
                    shared_inputs.push_back(input.clone());
                    input
                }
            };
        }
    }

    /// Ends the turn of the tracked game with `shared_inputs`. A roll for meeting a shoggoth is blank.
    fn end_tracked_turn(&mut self, draw: Action, mut shared_inputs: VecDeque<Action>) {
        let game = &mut self.tracked;
        let (turn_number, mut events) = (game.turn.number, apply_actions(game, [draw]));
        while game.outcome.is_none() && game.turn.number == turn_number {
            let action = match game.get_current_task() {
                Task::RollSanity(_) if events.last() != Some(&Event::EvilStirsStarted) => {
                    Action::RollDie(Blank)
                }
                Task::PauseForRelics | Task::ResolveAtlachNacha(_) => Action::Continue,
                Task::ResolveShuddeMell { .. } => choose_input(game, &mut self.rng),
                task => shared_inputs.pop_front().unwrap_or_else(|| panic!("no shared input for {task:?}")),
            };
            events = apply_actions(game, [action]);
        }
        game.table.players.iter_mut().for_each(|player| player.sanity = MAX_SANITY);
    }

    /// Plays one turn of both games, and returns its inputs, or `None` if it ends the game.
    fn play_turn(&mut self, seed: usize) -> Option<TurnInputs> {
        let mut inputs = TurnInputs::default();
        self.play_actions(&mut inputs);
        let mut cultist_counts = self.tracked.table.cultist_counts;
        if self.tracked.outcome.is_none() {
            let draw = choose_input(&self.tracked, &mut self.rng);
            inputs.has_evil_stirs = draw != Action::DrawCards { evil_stirs_count: 0 };
            let shared_inputs;
            (cultist_counts, shared_inputs) = self.end_summoning_only_turn(draw.clone(), &mut inputs);
            self.end_tracked_turn(draw, shared_inputs);
        }
        if self.tracked.outcome.is_some_and(|outcome| REPORTED_LOSSES.contains(&outcome)) {
            return None;
        }
        let [expected, actual] =
            [&self.tracked, &self.summoning_only].map(|Game { table, outcome, .. }| {
                let shoggoth_counts = Location::ALL.map(|location| table.count_shoggoths_at(location));
                (
                    outcome,
                    shoggoth_counts,
                    table.gates,
                    &table.awakened_old_ones,
                    &table.summoning_deck,
                    table.active_index,
                )
            });
        assert_eq!(actual, expected, "seed {seed}");
        assert_eq!(cultist_counts, self.tracked.table.cultist_counts, "seed {seed}");
        self.tracked.outcome.is_none().then_some(inputs)
    }
}

/// Returns a random chance outcome, or else the suggestion.
fn choose_input(game: &Game, rng: &mut TestRng) -> Action {
    match game.current_prompt() {
        Prompt::Chance { outcomes, .. } => rng.pick_weighted(&outcomes),
        prompt => game.suggest_action().unwrap_or_else(|| panic!("no suggestion at {prompt:?}")),
    }
}

#[test]
fn summoning_only_game_matches_a_tracked_game_and_rarely_asks() {
    let mut turns = Vec::new();
    for seed in 0..GAME_COUNT {
        let mut pair = GamePair::new(seed);
        turns.extend(std::iter::from_fn(|| pair.play_turn(seed)));
    }
    let compute_mean = |get_value: fn(&TurnInputs) -> usize| {
        turns.iter().map(get_value).sum::<usize>() as f64 / turns.len() as f64
    };
    let one_tap_share = compute_mean(|turn| (turn.question_count == 0 && !turn.has_evil_stirs).into());
    let (question_rate, report_rate) =
        (compute_mean(|turn| turn.question_count), compute_mean(|turn| turn.report_count));
    println!(
        "{} turns: {one_tap_share:.2} end in one tap; {question_rate:.2} questions and {report_rate:.2} reports a turn",
        turns.len()
    );
    assert!(turns.len() > 1000 && one_tap_share > 0.55 && question_rate < 0.5);
}
