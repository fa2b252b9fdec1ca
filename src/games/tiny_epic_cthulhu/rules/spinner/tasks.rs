//! Runs a task of the tracked game, after supplying the unknown parts of the table that it reads.

use super::{
    action::Job,
    question::{Answer, PageReading, Question},
    report::{Note, Site, StepKind},
    resolver::{Resolved, Resolver},
};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, AssistantStep, BagDraw, Colour, EventKind, Mat, PageSlot, Phase, Roll, RollPurpose, Rule, Seat,
    Stream, Task, Tentacle, Track, actions::seal, effects, flow, wheel_phase,
};

/// Returns whether [`resolve_task`] can run `task`, or it is a base task.
pub(super) fn is_supported(task: Task) -> bool {
    match task {
        Task::Draw(draw) => draw.held.is_none() && !draw.can_swap,
        Task::Roll(roll) => !matches!(roll.purpose, RollPurpose::Town { .. }),
        Task::StockTown(_)
        | Task::BetweenTurns { .. }
        | Task::Spin
        | Task::Recover
        | Task::Power(_)
        | Task::Share { .. }
        | Task::StartWheelDraw { .. }
        | Task::Spawn { .. }
        | Task::MoveOldOne(_)
        | Task::Act
        | Task::Reveal(_)
        | Task::FaceShamblers(_)
        | Task::DiscardAfterBanish { .. }
        | Task::Assistant { .. } => true,
        _ => false,
    }
}

/// Runs the current task, which must not be the base task.
pub(super) fn resolve_task(resolver: &mut Resolver) -> Resolved {
    match resolver.game.get_current_task() {
        Task::StockTown(_) => {
            resolver.begin_step(StepKind::SetUp);
            let input = ask_draw(resolver)?.map(Action::Draw);
            resolver.run_task(input.as_ref());
        }
        Task::Spin => {
            let Answer::Spin(spin) = resolver.ask(Question::Spin)? else { return Err(Question::Spin) };
            resolver.begin_step(StepKind::Symbol);
            resolver.run_task(Some(&Action::Spin(spin)));
        }
        // The players choose the colour, and neither mat is kept.
        Task::Recover => resolver.run_task(None),
        Task::Share { colour, .. } => resolve_share(resolver, colour)?,
        Task::StartWheelDraw { .. } => {
            resolver.require_old_one_side()?;
            resolver.begin_step(StepKind::WheelDraw);
            resolver.run_task(None);
        }
        Task::Draw(draw) => resolve_draw(resolver, draw)?,
        Task::Spawn { town, rule, .. } => {
            let mut site = Site::PowerSpawn { draw_index: resolver.draw_index, town };
            if rule == Rule::Spawn {
                resolver.begin_step(StepKind::Spawn);
                site = Site::WheelSpawn;
            }
            resolver.prepare_track(Track::Shamblers(town), site)?;
            resolver.run_task(None);
        }
        Task::MoveOldOne(town) => {
            resolver.begin_step(StepKind::OldOneMove);
            resolver.add_note(Note::OldOneMoves(town));
            resolver.run_task(None);
        }
        Task::Reveal(town) => {
            resolver.game.table[town].page = PageSlot::Hidden;
            if resolver.game.can_reveal_page(town) {
                resolver.drop_empty_step();
                resolver.add_note(Note::Reveal);
            }
            resolver.run_task(None);
        }
        Task::FaceShamblers(seat) => {
            resolver.read_shamblers(seat)?;
            resolver.begin_step(StepKind::Draw);
            resolver.run_task(None);
        }
        Task::Roll(roll) => resolve_roll(resolver, roll)?,
        Task::Assistant { seat, step } => resolve_assistant_step(resolver, seat, step)?,
        _ => resolver.run_suggestion(),
    }
    Ok(())
}

/// Returns the tentacle that the current task draws, or `None` if there is none to draw.
fn ask_draw(resolver: &mut Resolver) -> Resolved<Option<Tentacle>> {
    let bag = resolver.game.get_drawable_tentacles();
    if bag.count_all() == 0 {
        return Ok(None);
    }
    Ok(if let Answer::Tentacle(tentacle) = resolver.ask(Question::Draw(bag))? {
        Some(tentacle)
    } else {
        None
    })
}

fn resolve_draw(resolver: &mut Resolver, draw: BagDraw) -> Resolved {
    let Some(tentacle) = ask_draw(resolver)? else {
        resolver.run_task(None);
        return Ok(());
    };
    let index = resolver.draw_index.map_or(0, |index| index.saturating_add(1));
    let destination = effects::get_destination(&resolver.game, draw.target, tentacle);
    if let Some(track) = Track::from_location(destination, tentacle) {
        resolver.prepare_track(track, Site::Draw { index, tentacle })?;
    }
    resolver.draw_index = Some(index);
    resolver.run_task(Some(&Action::Draw(tentacle)));
    // The contents of a physical bag are unknown, so its draws have no expected frequency.
    if resolver.guide.is_physical(Stream::Bag) {
        resolver.game.events.retain(|event| !matches!(event.kind, EventKind::Drew { .. }));
    }
    Ok(())
}

/// Gives each assistant in range the number of tentacles that the players report. Their own shares are not kept.
fn resolve_share(resolver: &mut Resolver, colour: Colour) -> Resolved {
    let mut recipients = Vec::new();
    for seat in resolver.game.list_seats_in_power_range() {
        let count = resolver.ask_number(Question::Share { seat, colour, draw_index: resolver.draw_index })?;
        if resolver.game.table[seat].tentacles[colour] + count > Mat::TEMPERAMENT_CAPACITY {
            resolver.require_mat(seat)?;
        }
        recipients.extend(std::iter::repeat_n(seat, count.into()));
    }
    resolver.run_task(None);
    for seat in recipients {
        if resolver.game.get_outcome().is_none() {
            wheel_phase::share_one_tentacle(&mut resolver.game, colour, 1, seat);
            resolver.flush_events();
        }
    }
    Ok(())
}

fn resolve_roll(resolver: &mut Resolver, roll: Roll) -> Resolved {
    if roll.is_rolling() {
        let value = resolver.ask_die()?;
        resolver.run_task(Some(&Action::Die(value)));
        return Ok(());
    }
    if let RollPurpose::Banish(_) = roll.purpose {
        resolver.read_shamblers(roll.seat)?;
    }
    if matches!(flow::list_options(&resolver.game).first(), Some(Action::Reroll(_) | Action::Decline)) {
        resolver.require_rerolls(roll.seat)?;
    }
    resolver.run_suggestion();
    Ok(())
}

fn resolve_assistant_step(resolver: &mut Resolver, seat: Seat, step: AssistantStep) -> Resolved {
    let (character, mut reading) = (resolver.game.table[seat], None);
    match step {
        AssistantStep::Move => resolver.begin_step(StepKind::Move),
        AssistantStep::Draw => {
            resolver.read_shamblers(seat)?;
            resolver.begin_step(StepKind::Draw);
        }
        AssistantStep::Reveal => {}
        AssistantStep::Collect => {
            if Colour::ALL
                .into_iter()
                .any(|colour| !resolver.game.is_track_full(Track::Temperament { seat, colour }))
                && let Answer::Tentacles(counts) = resolver.ask(Question::Tentacles(seat))?
            {
                for colour in Colour::ALL {
                    resolver.game.table[character.town].tentacles[colour] = counts[colour];
                }
            }
            resolver.begin_step(StepKind::Collect);
        }
        AssistantStep::Seal => {
            if seal::validate_position(&resolver.game, seat).is_ok() && character.runes.count_all() > 0 {
                resolver.require_portals()?;
            }
            resolver.begin_step(StepKind::Seal);
        }
        AssistantStep::Translate => {
            if resolver.game.table.phase == Phase::Translating {
                reading = resolver.read_page(seat)?;
            }
            resolver.begin_step(StepKind::Translate);
        }
        AssistantStep::Banish => {
            resolver.read_shamblers(seat)?;
            resolver.begin_step(StepKind::Banish);
        }
    }
    resolver.run_task(None);
    complete_translation(resolver, reading);
    Ok(())
}

/// Runs the translation that has just been pushed, if any, so that its page need not be kept.
///
/// Phase 2 follows as a job, because the players count the discard mat after the payment.
pub(super) fn complete_translation(resolver: &mut Resolver, reading: Option<PageReading>) {
    let Some(reading) = reading else { return };
    if let Task::Translate { .. } = resolver.game.get_current_task() {
        resolver.run_suggestion();
        if reading.is_last {
            resolver.checkpoint.jobs.push(Job::PhaseTwo);
        }
    } else {
        resolver.add_note(Note::Fails);
    }
}
