//! Validates and runs what the players ask for, through the functions of the tracked game.

use super::{
    action::{CurseKind, Job},
    guide::{Checkpoint, Guide, Status},
    partial_table,
    question::Question,
    report::{Note, StepKind},
    resolver::{Resolved, Resolver},
    tasks,
};
use crate::games::tiny_epic_cthulhu::rules::{
    AssistantAction, AssistantOrder, ByColour, Colour, Components, DrawTarget, Event, EventKind, Game,
    Location, Page, PageSlot, Payment, Phase, Rule, RuleError, Seat, Stream, Tentacle, Track,
    actions::{payment, seal, translate},
    assistant, effects, wheel_phase,
};

/// The valid dice counts of a player's roll.
pub(super) const DICE_COUNTS: std::ops::RangeInclusive<u8> = 1..=3;

/// Runs `guide` from its origin until it stops. Returns the point reached, the reason, and the events on the way.
pub(super) fn run_guide(guide: &Guide, components: &Components) -> (Checkpoint, Status, Vec<Event>) {
    let mut resolver = Resolver::new(guide, components);
    let status = loop {
        if let Some(outcome) = resolver.game.get_outcome() {
            resolver.game.emit_event(Rule::End, EventKind::Ended(outcome));
            resolver.flush_events();
            break Status::Over(outcome);
        }
        // Only these two jobs interrupt the tasks. Any other job waits for those of the job before it.
        let job = resolver.checkpoint.jobs.first().copied();
        let result =
            match job.filter(|job| resolver.is_idle() || matches!(job, Job::PhaseTwo | Job::CountBag)) {
                Some(job) => resolve_job(&mut resolver, job).map(|()| _ = resolver.checkpoint.jobs.remove(0)),
                None if resolver.is_idle() => break Status::Idle,
                None => tasks::resolve_task(&mut resolver),
            };
        match result {
            Ok(()) => resolver.commit_work(),
            Err(question) => break Status::Asking(question),
        }
    };
    let (checkpoint, events) = resolver.finish();
    (checkpoint, status, events)
}

/// Checks that `job` is possible for some contents of the unknown parts of `game`.
pub(super) fn validate_job(game: &Game, job: Job) -> Result<(), RuleError> {
    let table = &game.table;
    match job {
        Job::Turn => Ok(()),
        Job::Draw => {
            find_player(game).ok_or(RuleError::UnexpectedAction)?;
            (table.bag.count_all() > 0).ok_or(RuleError::NotInBag)
        }
        Job::Roll(dice_count) => DICE_COUNTS.contains(&dice_count).ok_or(RuleError::DiceCount),
        Job::Curse(CurseKind::Temperament | CurseKind::Chaos) => {
            find_player(game).is_some().ok_or(RuleError::UnexpectedAction)
        }
        Job::Curse(_) => Ok(()),
        Job::Seal { colour, slot } => {
            (table.phase == Phase::Sealing).ok_or(RuleError::PhaseTwoOnly)?;
            find_player(game).ok_or(RuleError::UnexpectedAction)?;
            (table.portals[colour].get(usize::from(slot)) == Some(&None)).ok_or(RuleError::Sealed)
        }
        Job::PhaseTwo => (table.phase == Phase::Translating).ok_or(RuleError::UnexpectedAction),
        Job::Order(order) => {
            game.can_give_orders(order.assistant).ok_or(RuleError::UnexpectedAction)?;
            let mut game = game.clone();
            let town = game.table[order.assistant].town;
            partial_table::set_shamblers(&mut game.table[town], &[Colour::Fear]);
            game.table[town].page =
                PageSlot::Open(Page { cost: ByColour::default(), numbers: [0; 5], rune: Colour::Fear });
            give_player_chaos(&mut game);
            assistant::validate_order(&game, order)
        }
        Job::Spend { seat, colour } => {
            game.can_give_orders(seat).ok_or(RuleError::UnexpectedAction)?;
            (table[seat].tentacles[colour] > 0).ok_or(RuleError::CannotPay)
        }
        Job::CountBag => (!game.is_physical(Stream::Bag)).ok_or(RuleError::UnexpectedAction),
    }
}

/// Returns the active character if it is a player, or else any player.
fn find_player(game: &Game) -> Option<Seat> {
    std::iter::once(game.get_active_seat()).chain(game.setup.iter_seats()).find(|seat| game.is_player(*seat))
}

/// The players check their own mats, so the active one can always pay for an order.
fn give_player_chaos(game: &mut Game) {
    let seat = game.get_active_seat();
    game.table[seat].tentacles[Tentacle::Chaos] = 1;
}

fn resolve_job(resolver: &mut Resolver, job: Job) -> Resolved {
    // A correction may have made the job impossible since it was started. A draw reports an empty bag itself.
    if validate_job(&resolver.game, job).is_err_and(|error| error != RuleError::NotInBag) {
        return Ok(());
    }
    let player = find_player(&resolver.game).unwrap_or(Seat::ALL[0]);
    match job {
        Job::Turn => {
            let round_index = resolver.game.get_next_round_index();
            wheel_phase::start_turn(&mut resolver.game, round_index);
        }
        Job::Draw => {
            resolver.begin_step(StepKind::Draw);
            effects::start_draw(
                &mut resolver.game,
                player,
                DrawTarget::Character(player),
                1,
                Rule::ShamblerDraw,
            );
        }
        Job::Roll(dice_count) => {
            let values = (0..dice_count).map(|_| resolver.ask_die()).collect::<Resolved<Vec<_>>>()?;
            resolver.begin_step(StepKind::Roll);
            for value in values {
                resolver.game.emit_event(Rule::Reroll, EventKind::Rolled { value });
            }
        }
        Job::Curse(kind) => resolve_curse(resolver, kind, player)?,
        Job::Seal { colour, slot } => {
            resolver.begin_step(StepKind::Seal);
            resolver.game.table[player].tentacles[colour] = 1;
            seal::seal_slot(
                &mut resolver.game,
                colour,
                slot,
                &Payment(vec![(player, colour.into())]),
                Rule::Seal,
            );
        }
        Job::PhaseTwo => {
            resolver.read_discard(false)?;
            resolver.begin_step(StepKind::PhaseTwo);
            translate::start_phase_two(&mut resolver.game);
        }
        Job::Order(order) => resolve_order(resolver, order)?,
        Job::Spend { seat, colour } => {
            resolver.begin_step(StepKind::Payment);
            payment::apply_payment(
                &mut resolver.game,
                &Payment(vec![(seat, colour.into())]),
                Rule::AssistantHelp,
            );
        }
        Job::CountBag => resolver.game.table.bag = resolver.ask_pile(Question::Bag)?,
    }
    Ok(())
}

/// Fills a track of `kind` and places one more piece on it. Its town, and a temperament's colour, are arbitrary.
fn resolve_curse(resolver: &mut Resolver, kind: CurseKind, seat: Seat) -> Resolved {
    if kind == CurseKind::Energy {
        resolver.require_old_one_side()?;
        resolver.read_discard(true)?;
    }
    resolver.begin_step(StepKind::Curse);
    let game = &mut resolver.game;
    let town = game.table.old_one;
    let (location, tentacle) = match kind {
        CurseKind::Madness(colour) => (Location::Town(town), colour.into()),
        CurseKind::Energy => (Location::OldOne, Tentacle::Eldritch),
        CurseKind::Temperament => (Location::Character(seat), Tentacle::Fear),
        CurseKind::Chaos => (Location::Character(seat), Tentacle::Chaos),
        CurseKind::Shamblers => {
            game.emit_event(Rule::ShamblerCurse, EventKind::Cursed(Track::Shamblers(town)));
            return Ok(());
        }
    };
    if let Some(track) = Track::from_location(location, tentacle) {
        partial_table::fill_track(game, track);
        effects::place_tentacle(game, tentacle, Location::Supply, location, Rule::from_curse(track));
    }
    Ok(())
}

/// Asks what `order` depends on. If the answers make it illegal, nothing is spent.
fn resolve_order(resolver: &mut Resolver, order: AssistantOrder) -> Resolved {
    let mut reading = None;
    let kind = match order.action {
        AssistantAction::Move(_) => StepKind::Move,
        AssistantAction::Translate => {
            reading = resolver.read_page(order.assistant)?;
            StepKind::Translate
        }
        AssistantAction::Banish => {
            resolver.read_shamblers(order.assistant)?;
            StepKind::Banish
        }
        AssistantAction::Seal => {
            resolver.require_portals()?;
            StepKind::Seal
        }
    };
    give_player_chaos(&mut resolver.game);
    if assistant::validate_order(&resolver.game, order).is_err() {
        resolver.begin_step(kind);
        resolver.add_note(Note::Fails);
        return Ok(());
    }
    assistant::apply_order(&mut resolver.game, order);
    // The first event is the chaos that buys the action, which has a step of its own.
    let action_events = resolver.game.events.split_off(1);
    resolver.begin_step(StepKind::Payment);
    resolver.flush_events();
    resolver.begin_step(kind);
    resolver.game.events = action_events;
    tasks::complete_translation(resolver, reading);
    Ok(())
}
