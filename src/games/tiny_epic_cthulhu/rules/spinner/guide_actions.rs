//! Applies an action to a guide: changes its origin or its reports, then runs it again.

use std::rc::Rc;

use super::{
    action::{GuideAction, Job, Opening},
    guide::{Checkpoint, Guide, Status, iter_assistant_seats},
    jobs,
    kept::{Assistant, KeptState},
    question::{Answer, Question},
    report::remove_first,
};
use crate::games::tiny_epic_cthulhu::rules::{
    Character, ComponentValue, Components, Event, EventKind, Game, Investigator, Role, Rule, Seat, Seating,
    Setup, Stream, Task, TownId, set_up,
};

/// Creates a guide that first draws the towns' tentacles of set-up, unless the bag is physical.
pub(super) fn create_guide(opening: Opening, components: &Components) -> Guide {
    let Opening { old_one, difficulty, town, is_bag_physical } = opening;
    let setup = Setup { old_one, difficulty, seating: Seating::Two, ..Setup::default() };
    let Game { mut tasks, table, .. } = Game::new(setup, Components::default(), [false; 3]);
    tasks.retain(|task| match task {
        Task::StockTown(_) => !is_bag_physical,
        _ => matches!(task, Task::BetweenTurns { .. }),
    });
    let state = KeptState { old_one: town, bag: table.bag, ..KeptState::default() };
    let origin = Checkpoint { state, tasks, ..Checkpoint::default() };
    let mut guide = Guide {
        old_one,
        difficulty,
        seating: setup.seating,
        physical_streams: Stream::ALL.map(|stream| stream == Stream::Bag && is_bag_physical),
        town_names: Default::default(),
        current: origin.clone(),
        origin,
        full_sites: Vec::new(),
        status: Status::Idle,
    };
    (guide.current, guide.status, _) = jobs::run_guide(&guide, components);
    guide
}

/// Returns `guide` as it would start, with each figure in its current town.
pub(super) fn restart_guide(guide: &Guide, components: &Components) -> Guide {
    let opening = Opening {
        old_one: guide.old_one,
        difficulty: guide.difficulty,
        town: guide.state().old_one,
        is_bag_physical: false,
    };
    let mut restarted = Guide {
        seating: guide.seating,
        town_names: guide.town_names.clone(),
        ..create_guide(opening, components)
    };
    let create_assistant = |assistant: &Assistant| {
        create_assistant(guide.seating, assistant.investigator, assistant.character.town)
    };
    restarted.origin.state.assistants = guide.state().assistants.iter().map(create_assistant).collect();
    restarted.current.state.assistants.clone_from(&restarted.origin.state.assistants);
    restarted
}

/// Applies `edit` and runs `guide` again. Appends the events that the previous run did not have.
pub(super) fn edit_guide(
    guide: &mut Guide,
    components: &mut Rc<Components>,
    events: &mut Vec<Event>,
    edit: impl FnOnce(&mut Guide, &mut Rc<Components>),
) {
    let (_, _, mut old_events) = jobs::run_guide(guide, components);
    edit(guide, components);
    let new_events;
    (guide.current, guide.status, new_events) = jobs::run_guide(guide, components);
    // A full track may yet change an assistant's move, so `record_answer` emits that.
    let is_final = |event: &Event| event.rule != Rule::AssistantMove || guide.split_steps().1.is_empty();
    events.extend(
        new_events.into_iter().filter(|event| !remove_first(&mut old_events, event) && is_final(event)),
    );
}

/// Moves the origin to the current point, so that nothing before it is resolved again.
pub(super) fn advance_origin(guide: &mut Guide) {
    for note in guide.current.steps.iter_mut().flat_map(|step| &mut step.notes) {
        *note = note.without_site();
    }
    guide.origin = guide.current.clone();
    guide.full_sites.clear();
}

/// Applies `action`, which must be valid.
pub(super) fn apply_action(
    guide: &mut Guide,
    components: &mut Rc<Components>,
    action: &GuideAction,
    events: &mut Vec<Event>,
) {
    match action {
        GuideAction::NameTowns(names) => {
            guide.town_names = names.each_ref().map(|name| name.trim().to_owned())
        }
        GuideAction::End(outcome) => {
            advance_origin(guide);
            guide.status = Status::Over(*outcome);
            events.push(Event { rule: Rule::End, kind: EventKind::Ended(*outcome) });
        }
        GuideAction::ConfirmAndSpin(side) => {
            Rc::make_mut(components).values.insert(ComponentValue::OldOne(side.clone()));
            apply_action(guide, components, &GuideAction::Start(Job::Turn), events);
        }
        GuideAction::Start(job) => {
            // Repeated draws, rolls and payments extend one report.
            let is_repeated = matches!(
                (guide.origin.jobs.last(), job),
                (Some(Job::Draw), Job::Draw)
                    | (Some(Job::Roll(_)), Job::Roll(_))
                    | (Some(Job::Spend { .. }), Job::Spend { .. })
            );
            if !is_repeated {
                guide.current.steps.clear();
                guide.current.shamblers = None;
                advance_origin(guide);
            }
            edit_guide(guide, components, events, |guide, _| guide.origin.jobs.push(*job));
        }
        GuideAction::Answer(answer) => record_answer(guide, components, answer.clone(), events),
        GuideAction::ToggleFull(site) => edit_guide(guide, components, events, |guide, _| {
            if !remove_first(&mut guide.full_sites, site) {
                guide.full_sites.push(*site);
            }
        }),
        GuideAction::Correct(state) => {
            events.push(Event { rule: Rule::Correction, kind: EventKind::Corrected });
            edit_current(guide, components, events, |guide| guide.current.state = state.clone());
        }
        GuideAction::SetNextTurn(round_index) => edit_current(guide, components, events, |guide| {
            guide.current.tasks = vec![Task::BetweenTurns { round_index: *round_index }];
        }),
        GuideAction::AddAssistant { seating, investigator, town } => {
            edit_current(guide, components, events, |guide| {
                add_assistant(guide, *seating, *investigator, *town)
            })
        }
        GuideAction::RemoveAssistant(seat) => {
            edit_current(guide, components, events, |guide| remove_assistant(guide, *seat))
        }
    }
}

/// Applies `edit` to the current point, and continues the pending work from there.
pub(super) fn edit_current(
    guide: &mut Guide,
    components: &mut Rc<Components>,
    events: &mut Vec<Event>,
    edit: impl FnOnce(&mut Guide),
) {
    advance_origin(guide);
    edit_guide(guide, components, events, |guide, _| {
        edit(guide);
        advance_origin(guide);
    });
}

/// Records `answer` to the pending question. An assistant's first answer replaces the wheel's steps with its own.
pub(super) fn record_answer(
    guide: &mut Guide,
    components: &mut Rc<Components>,
    answer: Answer,
    events: &mut Vec<Event>,
) {
    let Some(question) = guide.get_question() else { return };
    let is_assistant_question =
        matches!(question, Question::Shamblers(_) | Question::Tentacles(_) | Question::Page(_));
    let (steps, later_steps) = guide.split_steps();
    if is_assistant_question && steps.iter().any(|step| step.kind.to_letter().is_some()) {
        guide.current.steps = later_steps.to_vec();
        let (_, _, turn_events) = jobs::run_guide(guide, components);
        events.extend(turn_events.into_iter().filter(|event| event.rule == Rule::AssistantMove));
        advance_origin(guide);
    }
    edit_guide(guide, components, events, |guide, _| guide.origin.answers.push((question, answer)));
}

/// Creates an assistant in `town` with the mat that set-up gives it in `seating`.
fn create_assistant(seating: Seating, investigator: Investigator, town: TownId) -> Assistant {
    let character = set_up::create_table(&Setup { seating, ..Setup::default() }).characters[0];
    Assistant { investigator, character: Character { town, ..character }, initial_rerolls: None }
}

fn add_assistant(guide: &mut Guide, seating: Seating, investigator: Investigator, town: TownId) {
    let has_started = guide.current.spin.is_some();
    let assistants = &mut guide.current.state.assistants;
    assistants.push(create_assistant(seating, investigator, town));
    if !has_started {
        // The chaos of set-up depends on the number of characters.
        let tentacles = create_assistant(seating, investigator, town).character.tentacles;
        assistants.iter_mut().for_each(|assistant| assistant.character.tentacles = tentacles);
    }
    let new_seat = iter_assistant_seats(seating).last().filter(|_| guide.is_player_turn());
    set_seating(guide, seating, new_seat);
}

fn remove_assistant(guide: &mut Guide, seat: Seat) {
    let others = guide.iter_assistants().filter(|(other, _)| *other != seat);
    guide.current.state.assistants = others.map(|(_, assistant)| *assistant).collect();
    guide.current.steps.clear();
    let seating = if guide.state().assistants.is_empty() { Seating::Two } else { Seating::Solo };
    set_seating(guide, seating, guide.is_player_turn().then_some(Seat::ALL[0]));
}

/// Changes the seating. With `next_seat`, the player's turn in progress becomes the one before that seat's.
fn set_seating(guide: &mut Guide, seating: Seating, next_seat: Option<Seat>) {
    let order = seating.get_turn_order();
    let next_index = match (next_seat, &guide.current.tasks[..]) {
        (Some(seat), _) => order.iter().position(|other| *other == seat).unwrap_or(0),
        (None, [Task::BetweenTurns { round_index }]) => usize::from(*round_index) % order.len(),
        _ => 0,
    };
    let round_index = (next_index + order.len() - 1) % order.len();
    let is_player_turn =
        next_seat.is_some() && seating.get_roles()[order[round_index].index()] == Role::Player;
    guide.seating = seating;
    guide.current.round_index = round_index as u8;
    guide.current.tasks =
        vec![if is_player_turn { Task::Act } else { Task::BetweenTurns { round_index: next_index as u8 } }];
}
