//! Random play of whole games.

use pnakotic::engine::{GameRules, Journal, Prompt, Seed, Session, from_json};

use crate::{TestRng, apply_actions, tamper_state};

/// A player that picks actions at random and asserts the contract of [`GameRules`] at each step.
pub struct RandomPlayer<'a, G: GameRules> {
    /// The percentage of choices that take the suggestion instead of a random legal action.
    pub suggestion_percent: u32,
    /// Returns the action for a [`Prompt::ComponentValue`].
    pub supply_value: &'a dyn Fn(&G, &mut TestRng) -> G::Action,
    /// The number of steps within which a game must end.
    pub max_steps: usize,
}

impl<G: GameRules> RandomPlayer<'_, G> {
    /// Plays `game` to its end.
    ///
    /// # Panics
    /// If a listed action is rejected, a state is invalid, the game exceeds `max_steps`, or Undo, Redo or a
    /// round trip through the save changes anything.
    pub fn play_game(&self, game: G, seed: u64) -> Session<G> {
        let mut rng = TestRng::new(seed);
        let mut session = Session::new(game, Seed::from_bits(seed), true).expect("a valid initial state");
        for step in 0..self.max_steps {
            let Some(action) = self.choose_action(session.game(), &mut rng) else {
                assert_save_round_trips(&session);
                return session;
            };
            let before = session.game().clone();
            let events = session
                .apply_action(&action)
                .unwrap_or_else(|error| panic!("seed {seed}: {action:?}: {error:?}"));
            assert_eq!(session.game().validate_state(), Ok(()), "seed {seed}, step {step}: {action:?}");
            if rng.roll_percent(10) {
                let after = session.game().clone();
                session.undo_step().expect("undo");
                assert_eq!(session.game(), &before, "seed {seed}: state after undo");
                session.redo_step().expect("redo");
                assert_eq!(session.game(), &after, "seed {seed}: state after redo");
                session.undo_step().expect("undo");
                assert_eq!(
                    session.apply_action(&action),
                    Ok(events),
                    "seed {seed}: events of the repeated step"
                );
                assert_eq!(session.game(), &after, "seed {seed}: state after the repeated step");
            }
            if rng.roll_percent(1) {
                assert_save_round_trips(&session);
            }
        }
        panic!("seed {seed}: the game did not end within {} steps", self.max_steps)
    }

    /// Plays `game`, then mutates each of its states `mutation_count` times. Each mutant that passes
    /// [`GameRules::validate_state`] is passed to `inspect` and played on. Returns the number of those mutants.
    ///
    /// # Panics
    /// If a listed action of such a mutant is rejected or leaves an invalid state.
    pub fn play_tampered_games(
        &self,
        game: G,
        seed: u64,
        mutation_count: usize,
        inspect: &dyn Fn(&G),
    ) -> usize {
        let (mut rng, mut accepted_count) = (TestRng::new(seed), 0);
        for game in
            self.play_game(game, seed).iter_games().flat_map(|game| std::iter::repeat_n(game, mutation_count))
        {
            let mutant = from_json::<G>(&tamper_state(&game, &mut rng));
            let Some(mut mutant) = mutant.ok().filter(|game| game.validate_state().is_ok()) else { continue };
            accepted_count += 1;
            for _ in 0..5 {
                inspect(&mutant);
                let Some(action) = self.choose_action(&mutant, &mut rng) else { break };
                apply_actions(&mut mutant, [action]);
            }
        }
        accepted_count
    }

    /// Returns the next action, or `None` if the game is over.
    ///
    /// # Panics
    /// If the prompt, the legal actions, the suggestion and the metadata contradict each other.
    pub fn choose_action(&self, game: &G, rng: &mut TestRng) -> Option<G::Action> {
        let (prompt, legal, suggestion) =
            (game.current_prompt(), game.legal_actions(), game.suggest_action());
        if !matches!(prompt, Prompt::Choice { .. }) {
            assert_eq!((&legal[..], &suggestion), (&[][..], &None), "at {prompt:?}");
        }
        Some(match prompt {
            Prompt::Choice { .. } => {
                let suggestion = suggestion.expect("a suggestion at a choice");
                assert!(legal.contains(&suggestion), "{suggestion:?} is not in {legal:?}");
                if rng.roll_percent(self.suggestion_percent) { suggestion } else { rng.pick_item(&legal) }
            }
            Prompt::Chance { outcomes, .. } => {
                assert!(outcomes.iter().all(|(_, weight)| *weight > 0), "a weight of zero in {outcomes:?}");
                rng.pick_weighted(&outcomes)
            }
            Prompt::ComponentValue(_) => (self.supply_value)(game, rng),
            Prompt::GameOver(result) => {
                assert_eq!(game.build_metadata().result, Some(result));
                return None;
            }
        })
    }
}

fn assert_save_round_trips<G: GameRules>(session: &Session<G>) {
    let lines = session.journal().to_lines(0);
    let journal = Journal::from_lines(lines.iter().map(String::as_str)).expect("parsable records");
    let loaded = Session::<G>::from_untrusted_journal(journal).expect("valid steps");
    assert_eq!(loaded.game(), session.game());
    assert_eq!(loaded.journal(), session.journal());
    assert_eq!(loaded.get_table_states(), session.get_table_states());
    assert_eq!(loaded.get_tutorial_topic(), session.get_tutorial_topic());
}
