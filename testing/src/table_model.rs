//! A model of the physical table that changes only by the moves that the app lists.

use std::fmt::Debug;

use pnakotic::engine::{GameRules, Journal, LastOperation, Seed, Session};

use crate::{RandomPlayer, TestRng};

/// Describes a game's physical table as a value of type `T`.
pub struct TableModel<'a, G: GameRules, T> {
    /// Returns everything that lies on the table in a state, cards included, without using the code that lists moves.
    pub read_table: &'a dyn Fn(&G) -> T,
    /// Applies the moves that the screen lists from the first state to the second, as a player would.
    pub apply_moves: &'a dyn Fn(&mut T, &G, &G),
    /// Returns a random correction, which is skipped if the rules reject it.
    pub create_correction: &'a dyn Fn(&G, &mut TestRng) -> Option<G::Action>,
}

impl<G: GameRules, T: Clone + Debug + PartialEq> TableModel<'_, G, T> {
    /// Plays `game` for `operation_count` random steps, Undos, Redos, confirmations, reloads and corrections.
    ///
    /// # Panics
    /// If the listed moves do not turn the model into the app's table.
    pub fn play_game(&self, player: &RandomPlayer<G>, game: G, seed: u64, operation_count: usize) {
        let mut rng = TestRng::new(seed);
        let mut session = Session::new(game, Seed::from_bits(seed), false).expect("a valid initial state");
        let mut table = (self.read_table)(session.game());
        for index in 0..operation_count {
            let context = format!("seed {seed}, operation {index}");
            match rng.pick_weighted(&OPERATIONS) {
                Operation::Step => {
                    let Some(action) = player.choose_action(session.game(), &mut rng) else { continue };
                    self.confirm_rewind(&session, &mut table);
                    session.apply_action(&action).expect("a legal action");
                    self.apply_listed_moves(&session, &mut table);
                }
                Operation::Undo => session.undo_step().expect("undo"),
                Operation::Redo => session.redo_step().expect("redo"),
                Operation::PutBack => {
                    self.confirm_rewind(&session, &mut table);
                    session.confirm_table();
                }
                Operation::Reload => {
                    let lines = session.journal().to_lines(0);
                    let journal = Journal::from_lines(lines.iter().map(String::as_str)).expect("records");
                    session = Session::from_journal(journal).expect("a valid position");
                }
                Operation::Fix => {
                    if let Some(outdated) = session.find_outdated_table() {
                        (self.apply_moves)(&mut table, &outdated, session.game());
                    }
                    assert_eq!(table, (self.read_table)(session.game()), "{context}: before a correction");
                    let correction = (self.create_correction)(session.game(), &mut rng);
                    if correction.is_some_and(|action| session.apply_action(&action).is_ok()) {
                        table = (self.read_table)(session.game());
                        self.apply_listed_moves(&session, &mut table);
                    } else {
                        session.sync_table();
                    }
                }
            }
            let mut updated = table.clone();
            self.confirm_rewind(&session, &mut updated);
            let (_, target) = session.get_table_states().expect("valid states");
            let expected = if session.game().is_settled() { session.game() } else { &target };
            assert_eq!(updated, (self.read_table)(expected), "{context}");
        }
    }

    /// Applies the listed moves if they come from Undo or Redo. Those of a step have been applied already.
    fn confirm_rewind(&self, session: &Session<G>, table: &mut T) {
        if matches!(session.journal().last_operation(), LastOperation::Undo(_) | LastOperation::Redo(_)) {
            self.apply_listed_moves(session, table);
        }
    }

    fn apply_listed_moves(&self, session: &Session<G>, table: &mut T) {
        let (before, after) = session.get_table_states().expect("valid states");
        (self.apply_moves)(table, &before, &after);
    }
}

#[derive(Clone, Copy)]
enum Operation {
    Step,
    Undo,
    Redo,
    PutBack,
    Reload,
    Fix,
}

const OPERATIONS: [(Operation, u32); 6] = [
    (Operation::Step, 55),
    (Operation::Undo, 24),
    (Operation::Redo, 9),
    (Operation::PutBack, 5),
    (Operation::Reload, 1),
    (Operation::Fix, 6),
];
