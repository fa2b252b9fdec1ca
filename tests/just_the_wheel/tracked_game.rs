//! A guide whose questions are answered from a tracked game makes the same decisions and keeps the same state.

use std::collections::{BTreeMap, VecDeque};

use pnakotic_testing::TestRng;

use crate::fixtures::*;

/// What the players of a tracked game could see during one of its top-level actions.
#[derive(Default)]
struct Observations {
    /// The spins, draws and dice, in order.
    outcomes: VecDeque<Action>,
    /// The discard mat each time that it went into the bag.
    discards: VecDeque<Pile>,
    full_sites: Vec<Site>,
    /// The question of each tentacle of Cthulhu's power.
    shares: Vec<Question>,
    /// The towns after the wheel's steps.
    towns: [Town; 5],
    translated_page: Option<PageReading>,
}

impl Observations {
    fn from_events(before: &Game, events: &[Event], after: &Game) -> Self {
        let mut seen = Self { towns: before.table.towns, ..Self::default() };
        let (mut last_draw, mut spawn_rule, mut is_wheel_phase) =
            (None::<(u8, Tentacle)>, Rule::Spawn, false);
        for &Event { rule, kind } in events {
            let draw_index = last_draw.map(|(index, _)| index);
            match kind {
                EventKind::Spun(spin) => {
                    is_wheel_phase = true;
                    seen.outcomes.push_back(Action::Spin(spin));
                }
                EventKind::Stays | EventKind::MovesTowards(_) => is_wheel_phase = false,
                EventKind::Rolled { value } => seen.outcomes.push_back(Action::Die(value)),
                EventKind::Drew { tentacle, .. } => {
                    last_draw = Some((draw_index.map_or(0, |index| index + 1), tentacle));
                    seen.outcomes.push_back(Action::Draw(tentacle));
                }
                EventKind::Cursed(Track::Energy) | EventKind::MarkerMoved { piece: Piece::Flipped, .. } => {
                    seen.discards.push_back(Pile::default());
                    seen.translated_page.iter_mut().for_each(|page| page.is_last |= rule == Rule::PhaseTwo);
                }
                EventKind::Cursed(Track::Madness { .. }) => {
                    seen.full_sites.extend(last_draw.map(|(index, tentacle)| Site::Draw { index, tentacle }))
                }
                EventKind::Cursed(Track::Shamblers(town)) => seen.full_sites.push(match spawn_rule {
                    Rule::Spawn => Site::WheelSpawn,
                    _ => Site::PowerSpawn { draw_index, town },
                }),
                EventKind::Revealed(town) => {
                    seen.towns[town.index()].page = PageSlot::Open(*after.revealed_pages.last().unwrap())
                }
                EventKind::Moved { piece, count, from, to } => {
                    if is_wheel_phase {
                        seen.update_towns(piece, count, from, to);
                    }
                    match (piece, from, to) {
                        (Piece::Shambler(_), Location::ShamblerMat, _) => spawn_rule = rule,
                        (Piece::Tentacle(tentacle), Location::Discard, Location::Bag) => {
                            seen.discards.back_mut().unwrap()[tentacle] += count
                        }
                        (Piece::Tentacle(tentacle), Location::ShamblerMat, Location::Character(seat)) => {
                            seen.shares.push(Question::Share {
                                seat,
                                colour: tentacle.to_colour().unwrap(),
                                draw_index,
                            })
                        }
                        (Piece::Rune(rune), Location::Town(town), _) if rule == Rule::AssistantTranslate => {
                            let cost = seen.towns[town.index()].page.get_open_page().unwrap().cost;
                            seen.translated_page = Some(PageReading { cost, rune, is_last: false });
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        seen
    }

    fn update_towns(&mut self, piece: Piece, count: u8, from: Location, to: Location) {
        match (piece, from, to) {
            (Piece::Tentacle(tentacle), Location::Town(town), _) => {
                self.towns[town.index()].tentacles[tentacle] -= count
            }
            (Piece::Tentacle(tentacle), _, Location::Town(town)) => {
                self.towns[town.index()].tentacles[tentacle] += count
            }
            // In the wheel's steps, shamblers leave a town only all together.
            (Piece::Shambler(_), Location::Town(town), _) => {
                self.towns[town.index()].shamblers = Default::default()
            }
            (Piece::Shambler(colour), _, Location::Town(town)) => {
                *self.towns[town.index()].shamblers.iter_mut().find(|space| space.is_none()).unwrap() =
                    Some(colour)
            }
            _ => {}
        }
    }

    /// Returns what a player would tell `guide` next, or `None` if it needs nothing that they saw.
    ///
    /// As on a screen, the draws come before the reports of full tracks.
    fn take_action(&mut self, guide: &Guide) -> Option<SpinnerAction> {
        let question = guide.get_question();
        if question.and_then(Question::to_stream).is_some()
            && let Some(outcome) = self.outcomes.pop_front()
        {
            return Some(SpinnerAction::Input(outcome));
        }
        let notes = guide.split_steps().0.iter().flat_map(|step| &step.notes);
        let mut sites = notes.filter_map(|note| note.get_site());
        if let Some(site) = sites.find(|site| self.full_sites.contains(site) && !guide.is_full(*site)) {
            return Some(create_toggle(site));
        }
        let answer = match question? {
            Question::Discard { .. } => Answer::Pile(self.discards.pop_front()?),
            share @ Question::Share { .. } => {
                Answer::Number(self.shares.iter().filter(|other| **other == share).count() as u8)
            }
            Question::Shamblers(town) => {
                Answer::Shamblers(self.towns[town.index()].shamblers.into_iter().flatten().collect())
            }
            Question::Tentacles(seat) => {
                let pile = self.towns[guide.find_assistant(seat)?.character.town.index()].tentacles;
                let is_in_town =
                    |set: &ByColour<u8>| Colour::ALL.into_iter().all(|colour| set[colour] <= pile[colour]);
                Answer::Tentacles(guide.list_collect_options(seat).into_iter().find(is_in_town).unwrap())
            }
            Question::Page(_) => self.translated_page.map_or(Answer::Nothing, Answer::Page),
            _ => return None,
        };
        Some(answer.into())
    }
}

/// Returns what the guide is told of `action`. Of a player's own action, that is only what changes its kept state.
fn list_jobs(game: &Game, action: &Action, events: &[Event]) -> Vec<Job> {
    let list_event_jobs = |event: &Event| match event.kind {
        EventKind::Drew { .. } => vec![Job::Draw],
        EventKind::MarkerMoved { piece: Piece::Flipped, .. } => vec![Job::PhaseTwo],
        EventKind::Moved {
            piece: Piece::Tentacle(tentacle), from: Location::Character(seat), to, ..
        } => {
            let spend =
                (!game.is_player(seat)).then(|| Job::Spend { seat, colour: tentacle.to_colour().unwrap() });
            let seal = if let Location::Portal { colour, slot } = to {
                Some(Job::Seal { colour, slot })
            } else {
                None
            };
            spend.into_iter().chain(seal).collect()
        }
        _ => Vec::new(),
    };
    match *action {
        Action::NextTurn => vec![Job::Turn],
        Action::Order(order) => vec![Job::Order(order)],
        _ => events.iter().flat_map(list_event_jobs).collect(),
    }
}

/// Returns the events of `events` that state an assistant's decisions and their results.
fn filter_decisions(events: &[Event]) -> Vec<Event> {
    use Rule::{AssistantBanish, AssistantCollect, AssistantMove, AssistantSeal, AssistantTranslate};
    let is_decision = |event: &&Event| match event.rule {
        // The guide never learns of the next page, or of one that the assistant cannot pay for.
        AssistantTranslate => {
            !matches!(event.kind, EventKind::CannotPay | EventKind::Moved { piece: Piece::NewPage, .. })
        }
        rule => matches!(rule, AssistantMove | AssistantCollect | AssistantSeal | AssistantBanish),
    };
    events.iter().filter(is_decision).copied().collect()
}

fn extract_kept_state(game: &Game) -> KeptState {
    let table = &game.table;
    let create_assistant = |seat| Assistant {
        investigator: game.setup.get_investigator(seat),
        character: table[seat],
        initial_rerolls: None,
    };
    KeptState {
        phase: table.phase,
        strength: table.strength,
        energy: table.energy[ELDRITCH],
        old_one: table.old_one,
        portals: ByColour(table.portals.0.map(|slots| slots.map(|seal| seal.is_some()))),
        bag: table.bag,
        assistants: game
            .setup
            .iter_seats()
            .filter(|seat| !game.is_player(*seat))
            .map(create_assistant)
            .collect(),
    }
}

/// Starts a tracked game and a guide at the same table. With `is_late`, that table is a page or two from phase 2.
fn start_games(setup: Setup, seed: u64, is_late: bool) -> (Session<Game>, Spinner) {
    let mut tracked = Session::new(practice::create_game(setup), Seed::from_bits(seed), false).unwrap();
    if is_late {
        let mut table = tracked.game().table.clone();
        table.necronomicon = [5, 5, 4, 5, 4];
        table.characters.iter_mut().for_each(|character| character.runes = ByColour([2, 1, 2]));
        table.recompute_bag_and_deck(0);
        tracked.apply_action(&Action::Correct(Box::new(Correction { table, position: None }))).unwrap();
    }
    let mut spinner = start_guide(setup.old_one, practice::create_components(&setup), seed).game().clone();
    let state = extract_kept_state(tracked.game());
    for (index, assistant) in state.assistants.iter().enumerate() {
        let seating = if index + 1 == state.assistants.len() { setup.seating } else { Seating::Solo };
        apply_actions(&mut spinner, [create_assistant(seating, assistant.investigator)]);
    }
    correct_state(&mut spinner, |kept| *kept = state);
    (tracked, spinner)
}

/// Plays one top-level action of `tracked` with all of its choices, and returns it with its events.
fn play_action(tracked: &mut Session<Game>, rng: &mut TestRng) -> (Action, Vec<Event>) {
    let (mut actions, mut events) = (Vec::new(), Vec::new());
    loop {
        let game = tracked.game();
        let action = if rng.roll_percent(80) {
            game.suggest_action().unwrap()
        } else {
            rng.pick_item(&game.legal_actions())
        };
        events.extend(tracked.apply_action(&action).unwrap());
        actions.push(action);
        let game = tracked.game();
        if game.get_outcome().is_some()
            || matches!(game.get_current_task(), Task::Act | Task::BetweenTurns { .. })
        {
            return (actions.swap_remove(0), events);
        }
    }
}

/// What the compared games contained.
#[derive(Default)]
struct Coverage {
    /// The number of questions in each turn of an assistant.
    question_counts: Vec<usize>,
    /// The number of occurrences of each rule, by phase.
    rule_counts: BTreeMap<(u8, &'static str), usize>,
}

fn compare_games(setup: Setup, seed: u64, coverage: &mut Coverage) {
    let ((mut tracked, mut spinner), mut rng) = (start_games(setup, seed, seed % 2 == 1), TestRng::new(seed));
    loop {
        let before = tracked.game().clone();
        let (action, events) = play_action(&mut tracked, &mut rng);
        let (game, context) = (tracked.game(), format!("seed {seed}, {setup:?}, {action:?}: {events:?}"));
        let mut observations = Observations::from_events(&before, &events, game);
        if matches!(action, Action::Act(_)) {
            observations.outcomes.retain(|outcome| matches!(outcome, Action::Draw(_)));
        }
        let (mut guide_events, mut question_count) = (Vec::new(), 0);
        for job in list_jobs(game, &action, &events) {
            let mut next_action = Some(SpinnerAction::from(job));
            while let Some(action) = next_action {
                question_count += usize::from(matches!(action, SpinnerAction::Guide(GuideAction::Answer(_))));
                spinner
                    .apply_action(&action, &mut guide_events)
                    .unwrap_or_else(|error| panic!("{action:?}: {error:?}, {context}"));
                next_action = observations.take_action(get_guide(&spinner));
            }
        }
        let guide = get_guide(&spinner);
        if let Some(outcome) = game.get_outcome() {
            let is_mad =
                |(seat, _): (Seat, &Assistant)| game.table[seat].delirium == game.get_max_delirium(seat);
            // Only the players see the towns' shamblers and their own delirium.
            if matches!(outcome, Outcome::Won | Outcome::LostStrength) || guide.iter_assistants().any(is_mad)
            {
                assert_eq!(guide.status, Status::Over(outcome), "{context}");
            }
            return;
        }
        assert_eq!((guide.status, guide.state()), (Status::Idle, &extract_kept_state(game)), "{context}");
        assert_eq!(guide.get_next_seat(), game.get_next_seat(), "{context}");
        assert_eq!(filter_decisions(&guide_events), filter_decisions(&events), "{context}");
        if action == Action::NextTurn && !game.is_player(game.get_active_seat()) {
            coverage.question_counts.push(question_count);
        }
        for event in guide_events {
            *coverage.rule_counts.entry((before.table.phase.to_number(), event.rule.into())).or_default() +=
                1;
        }
    }
}

#[test]
fn the_guide_agrees_with_a_tracked_game_after_every_action() {
    use Seating::{NoPlayers, Solo, SoloTwoAssistants, ThreeWithAssistant, Two, TwoWithAssistants};
    let seatings = [Solo, SoloTwoAssistants, TwoWithAssistants, Solo, ThreeWithAssistant, NoPlayers, Two];
    let mut question_counts = Vec::new();
    for (old_one, first_seed) in OldOne::ALL.into_iter().zip((0..).step_by(100)) {
        let mut coverage = Coverage::default();
        for (seed, seating) in (first_seed..first_seed + 28).zip(seatings.into_iter().cycle()) {
            compare_games(Setup { old_one, seating, ..Setup::default() }, seed, &mut coverage);
        }
        let common_rules = [
            Rule::from_power(old_one),
            Rule::MadnessCurse,
            Rule::ShamblerCurse,
            Rule::EnergyCurse,
            Rule::TemperamentCurse,
            Rule::AssistantCollect,
            Rule::AssistantBanish,
        ];
        let phase_rules = [
            (1, Rule::AssistantTranslate),
            (1, Rule::PhaseTwo),
            (1, Rule::AssistantHelp),
            (2, Rule::AssistantSeal),
        ];
        for (phase, rule) in
            common_rules.into_iter().flat_map(|rule| [(1, rule), (2, rule)]).chain(phase_rules)
        {
            assert!(
                coverage.rule_counts.contains_key(&(phase, rule.into())),
                "{old_one:?} lacks {rule:?} in phase {phase}"
            );
        }
        question_counts.extend(coverage.question_counts);
    }
    question_counts.sort_unstable();
    let [median, p95] = [50, 95].map(|percent| question_counts[question_counts.len() * percent / 100]);
    println!("{} assistant turns; questions: median {median}, p95 {p95}", question_counts.len());
    assert!(median <= 4, "the median is {median} questions");
}
