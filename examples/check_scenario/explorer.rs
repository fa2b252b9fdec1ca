//! A seeded player that prefers what it has tried least.

use std::{collections::BTreeSet, hash::BuildHasher};

use pnakotic::{
    engine::{GameRules, Prompt},
    games::mansions::rules::{
        Action, Card, Game, Harm, Phase, Task,
        keeper::{
            Dialog, Keeper, KeeperAction, KeeperEvent, TraceEntry,
            format::Package,
            get_party_size_range,
            stock::{iter_entries, list_pack_ids},
        },
        puzzle::Puzzle,
    },
};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The number of steps without an event that is new to the run, after which the run is abandoned.
const MAX_IDLE_STEP_COUNT: usize = 600;
/// The number of rounds after which a run is abandoned.
const MAX_ROUND_COUNT: u16 = 50;

/// The habits of one run. Varying them reaches both the events of haste and those of delay.
#[derive(Clone, Copy)]
struct Strategy {
    /// The mean number of actions in an investigator phase.
    actions_per_round: u32,
    /// The percentage of choices that defeat a monster while there is one.
    defeat_percent: u32,
    /// The percentage of choices that ignore how often each option has been tried.
    uniform_percent: u32,
    elimination_round: Option<u16>,
    /// The round from which the party only ends each phase, so that the scenario's timers run out.
    passive_round: Option<u16>,
    /// Selects a quarter of the tokens that the run leaves alone while it has others, which varies their order.
    avoidance_salt: Option<usize>,
}

/// The results of all runs of one package.
pub struct Explorer {
    generator: ChaCha8Rng,
    /// The number of times that each option has been chosen, by dialog and action.
    choice_counts: FxHashMap<String, u32>,
    /// The state before each step that reached a new event, from which later runs may go on differently.
    checkpoints: Vec<Keeper>,
    pub reached: BTreeSet<TraceEntry>,
    pub errors: BTreeSet<String>,
}

impl Explorer {
    pub fn new() -> Self {
        Self {
            generator: ChaCha8Rng::from_seed([0; 32]),
            choice_counts: FxHashMap::default(),
            checkpoints: Vec::new(),
            reached: BTreeSet::new(),
            errors: BTreeSet::new(),
        }
    }

    fn draw_below(&mut self, bound: usize) -> usize {
        (self.generator.next_u64() % bound as u64) as usize
    }

    fn draw_item<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.draw_below(items.len())].clone()
    }

    fn draw_chance(&mut self, percent: u32) -> bool {
        self.draw_below(100) < percent as usize
    }

    /// Creates a game with a random party, whose values are made up, and with all boxes or only the required ones.
    fn create_game(&mut self, package: &Package) -> Keeper {
        let party_size = self.draw_item(&Vec::from_iter(get_party_size_range(&package.root)));
        let mut names: Vec<_> = iter_entries("Hero").map(|entry| &entry.id["Hero".len()..]).collect();
        let mut create_card = |_| {
            let name = names.swap_remove(self.draw_below(names.len()));
            Card { limits: [8, 8], skills: [3, 4, 3, 4, 3, 4], ..Card::new_blank(name) }
        };
        let game = Game::new((0..party_size).map(&mut create_card).collect(), false);
        let pack_ids =
            if self.draw_chance(30) { list_pack_ids().map(str::to_owned).into() } else { Vec::new() };
        Keeper::new(game, package, &pack_ids)
    }

    /// Plays one game, from the start or from a checkpoint. Returns whether the scenario ended it.
    pub fn play_run(&mut self, package: &Package) -> bool {
        let mut keeper = if !self.checkpoints.is_empty() && self.draw_chance(50) {
            // Later checkpoints are the harder ones to reach.
            let count = self.checkpoints.len();
            let index = self.draw_below(count).max(self.draw_below(count));
            self.checkpoints[index].clone()
        } else {
            self.create_game(package)
        };
        let strategy = Strategy {
            actions_per_round: self.draw_item(&[1, 3, 6, 12, 40]),
            defeat_percent: self.draw_item(&[0, 5, 30, 30]),
            uniform_percent: self.draw_item(&[5, 30, 100]),
            elimination_round: self
                .draw_chance(12)
                .then(|| keeper.game.table.round + self.draw_below(20) as u16),
            passive_round: self.draw_chance(25).then(|| keeper.game.table.round + self.draw_below(6) as u16),
            avoidance_salt: self.draw_chance(50).then(|| self.draw_below(1 << 16)),
        };
        let (mut run_events, mut idle_step_count) = (BTreeSet::new(), 0);
        while idle_step_count < MAX_IDLE_STEP_COUNT {
            let action = match keeper.current_prompt() {
                _ if keeper.dialog == Some(Dialog::Outcome) => return true,
                Prompt::GameOver(_) => return true,
                Prompt::Chance { outcomes, .. } => self.draw_item(&outcomes).0,
                _ => self.choose_action(&keeper, strategy),
            };
            if keeper.game.table.round > MAX_ROUND_COUNT
                || matches!(action, KeeperAction::Table(Action::EndGame { .. }))
            {
                break;
            }
            let previous_count = run_events.len();
            run_events.extend(self.apply_action(&mut keeper, &action));
            idle_step_count = if run_events.len() > previous_count { 0 } else { idle_step_count + 1 };
        }
        false
    }

    fn apply_action(&mut self, keeper: &mut Keeper, action: &KeeperAction) -> Vec<TraceEntry> {
        let (previous, mut events, reached_count) = (keeper.clone(), Vec::new(), self.reached.len());
        keeper
            .validate_action(action)
            .unwrap_or_else(|error| panic!("{action:?} was rejected with {error:?}"));
        let trace = keeper.apply_traced_action(action, &mut events);
        self.reached.extend(trace.iter().cloned());
        if self.reached.len() > reached_count {
            self.checkpoints.push(previous);
        }
        for event in events {
            if let KeeperEvent::Failed(error) = event {
                self.errors.insert(error.to_string());
            }
        }
        if let Err(error) = keeper.validate_state() {
            self.errors.insert(format!("internal error: {action:?} left an invalid state ({error:?})"));
        }
        trace
    }

    /// Returns the correction that heals everyone, and eliminates one investigator if `strategy` says so.
    fn find_correction(keeper: &Keeper, strategy: Strategy) -> Option<Action> {
        let mut table = keeper.game.table.clone();
        for (investigator, harm) in
            (0..table.investigators.len() as u8).flat_map(|seat| Harm::ALL.map(|harm| (seat, harm)))
        {
            *table[investigator].get_track_mut(harm) = Default::default();
        }
        if table.get_last_round().is_none()
            && strategy.elimination_round.is_some_and(|round| round <= table.round)
        {
            table.set_eliminated(0, true);
            table.possessions.iter_mut().for_each(|possession| possession.holder = Some(1));
        }
        (table != keeper.game.table).then(|| Action::CorrectTable(Box::new(table)))
    }

    fn choose_puzzle_action(&mut self, puzzle: &Puzzle, moves_left: u8) -> Action {
        let solving_move =
            if let Puzzle::Code(code) = puzzle { Some(code.secret.clone()) } else { puzzle.suggest_move() };
        match solving_move {
            _ if puzzle.is_solved() || self.draw_chance(2) => Action::EndAttempt,
            _ if moves_left == 0 => Action::GainPuzzleMove { costs_clue: false },
            solving_move => solving_move.map_or(Action::EndAttempt, Action::MakePuzzleMove),
        }
    }

    fn choose_action(&mut self, keeper: &Keeper, strategy: Strategy) -> KeeperAction {
        if let Some((attempt, puzzle)) = keeper.game.get_current_attempt() {
            return self.choose_puzzle_action(puzzle, attempt.moves_left).into();
        }
        let suggestion = keeper.suggest_action().expect("a choice has a suggestion");
        let table = &keeper.game.table;
        let dialog_name = match &keeper.dialog {
            _ if keeper.game.task != Task::Idle || keeper.error.is_some() || !keeper.has_begun => {
                return suggestion;
            }
            Some(Dialog::Event(dialog)) => dialog.name.as_str(),
            Some(Dialog::CustomMovement { name }) => name,
            Some(_) => return suggestion,
            None if let Some(correction) = Self::find_correction(keeper, strategy) => {
                return correction.into();
            }
            None if !table.monsters.is_empty() && self.draw_chance(strategy.defeat_percent) => {
                return Action::DamageMonster {
                    index: self.draw_below(table.monsters.len()) as u8,
                    damage: u8::MAX,
                }
                .into();
            }
            None => "",
        };
        let end_phase = KeeperAction::from(Action::AdvancePhase);
        let action_count = if table.phase == Phase::Investigators { strategy.actions_per_round } else { 1 };
        let mut actions = keeper.legal_actions();
        let is_passive = strategy.passive_round.is_some_and(|round| round <= table.round);
        if actions.contains(&end_phase) && (is_passive || self.draw_below(action_count as usize + 1) == 0) {
            return end_phase;
        }
        actions.retain(|action| match action {
            KeeperAction::Cancel => dialog_name.starts_with("Activation"),
            KeeperAction::Table(_) => false,
            // Stock attacks run no event, and the test of a text does not choose its button.
            KeeperAction::Attack { .. } | KeeperAction::Roll { .. } => self.draw_chance(3),
            KeeperAction::EnterResult { .. } => {
                keeper.find_scenario().is_some_and(|(_, quest)| keeper.find_quota(&quest).is_some())
            }
            _ => true,
        });
        let is_avoided = |action: &KeeperAction, salt: usize| matches!(action, KeeperAction::Activate { name } if FxBuildHasher.hash_one((salt, name)).is_multiple_of(4));
        if let Some(salt) = strategy.avoidance_salt.filter(|_| self.draw_chance(95))
            && !actions.iter().all(|action| is_avoided(action, salt))
        {
            actions.retain(|action| !is_avoided(action, salt));
        }
        let format_key = |action: &KeeperAction| format!("{} {dialog_name} {action:?}", keeper.quest.path);
        let get_count =
            |action: &KeeperAction| self.choice_counts.get(&format_key(action)).copied().unwrap_or(0);
        let min_count = actions.iter().map(get_count).min();
        let rare_actions: Vec<_> =
            actions.iter().filter(|action| Some(get_count(action)) == min_count).cloned().collect();
        let action = match min_count {
            None => return suggestion,
            Some(_) if self.draw_chance(strategy.uniform_percent) => self.draw_item(&actions),
            Some(_) => self.draw_item(&rare_actions),
        };
        *self.choice_counts.entry(format_key(&action)).or_default() += 1;
        action
    }
}
