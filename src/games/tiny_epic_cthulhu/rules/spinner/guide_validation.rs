//! The invariants of a guide, and the preconditions of its actions.

use super::{
    action::GuideAction,
    guide::{Checkpoint, Guide, Status, iter_assistant_seats},
    jobs,
    kept::{Assistant, KeptState},
    partial_table,
    question::{Answer, Question},
    tasks,
};
use crate::{
    engine::are_distinct,
    games::tiny_epic_cthulhu::rules::{
        Colour, Components, Location, Mat, OldOneSide, Page, Phase, Pile, RuleError, Stream, Tentacle,
        TownSide,
    },
};

impl Guide {
    /// Returns the strength at which the game is lost, or an upper bound while the mat is missing.
    pub fn get_max_strength(&self, components: &Components, phase: Phase) -> u8 {
        let side = components.find_old_one_side(self.old_one, phase);
        side.map_or(OldOneSide::MAX_SPACES, |side| side.draws.len()) as u8
    }

    /// Returns the capacity of the energy track, or an upper bound while the mat is missing.
    pub fn get_max_energy(&self, components: &Components, phase: Phase) -> u8 {
        let side = components.find_old_one_side(self.old_one, phase);
        side.map_or(*OldOneSide::ENERGY_CAPACITIES.end(), |side| side.energy_track)
    }
}

impl Assistant {
    /// Returns the capacity of its track for `tentacle`, or an upper bound while its mat is missing.
    pub fn get_max_tentacles(&self, components: &Components, tentacle: Tentacle) -> u8 {
        let mat = components.find_assistant_mat(self.investigator);
        match tentacle {
            Tentacle::Chaos => mat.map_or(*Mat::CHAOS_CAPACITIES.end(), |mat| mat.chaos_track),
            Tentacle::Eldritch => 0,
            _ => Mat::TEMPERAMENT_CAPACITY,
        }
    }

    /// Returns the delirium at which the game is lost, or an upper bound while its mat is missing.
    pub fn get_max_delirium(&self, components: &Components) -> u8 {
        let mat = components.find_assistant_mat(self.investigator);
        mat.map_or(Mat::MAX_SPACES, |mat| mat.rerolls.len()) as u8
    }
}

/// Checks the invariants of `guide`.
pub(super) fn validate_guide(guide: &Guide, components: &Components) -> Result<(), RuleError> {
    validate_names(&guide.town_names)?;
    let is_valid_status = match guide.get_question() {
        Some(Question::Draw(bag)) => bag.count_all() > 0,
        _ => true,
    };
    is_valid_status.ok_or(RuleError::CorruptState)?;
    // The set-up is built from `current`, so that is checked first.
    [&guide.current, &guide.origin].into_iter().try_for_each(|checkpoint| {
        validate_kept_state(guide, &checkpoint.state)?;
        is_valid_checkpoint(guide, components, checkpoint).ok_or(RuleError::CorruptState)
    })
}

fn is_valid_checkpoint(guide: &Guide, components: &Components, checkpoint: &Checkpoint) -> bool {
    let get_investigators = |state: &KeptState| {
        state.assistants.iter().map(|assistant| assistant.investigator).collect::<Vec<_>>()
    };
    get_investigators(&checkpoint.state) == get_investigators(guide.state())
        && checkpoint.tasks.iter().all(|task| tasks::is_supported(*task))
        && partial_table::create_game(guide, components, checkpoint).has_valid_tasks()
        && checkpoint.answers.iter().all(|(question, answer)| question.accepts(answer))
        && checkpoint.spin.is_none_or(|spin| spin.front.is_opposite(spin.tail))
}

/// Checks `state` against the bounds that hold for any component values, which the players may still correct.
fn validate_kept_state(guide: &Guide, state: &KeptState) -> Result<(), RuleError> {
    let (unknown, seats) = (Components::default(), iter_assistant_seats(guide.seating));
    let investigators: Vec<_> = state.assistants.iter().map(|assistant| assistant.investigator).collect();
    (investigators.len() == iter_assistant_seats(guide.seating).count() && are_distinct(&investigators))
        .ok_or(RuleError::InvalidValue)?;
    validate_pile(state.bag)?;
    (state.strength <= guide.get_max_strength(&unknown, state.phase)
        && state.energy <= guide.get_max_energy(&unknown, state.phase))
    .ok_or(RuleError::OverCapacity(Location::OldOne))?;
    (state.phase == Phase::Sealing || state.count_seals() == 0).ok_or(RuleError::SealInPhaseOne)?;
    seats.zip(&state.assistants).try_for_each(|(seat, assistant)| {
        let character = assistant.character;
        let fits =
            |tentacle| character.tentacles[tentacle] <= assistant.get_max_tentacles(&unknown, tentacle);
        (Tentacle::ALL.into_iter().all(fits)
            && character.delirium <= assistant.get_max_delirium(&unknown)
            && Colour::ALL.into_iter().all(|colour| character.runes[colour] <= Page::COUNT_IN_BOX)
            && assistant.initial_rerolls.is_none_or(|count| count <= Question::MAX_REROLLS))
        .ok_or(RuleError::OverCapacity(Location::Character(seat)))
    })
}

/// Checks that the box has every tentacle of `pile`.
pub(super) fn validate_pile(pile: Pile) -> Result<(), RuleError> {
    pile.find_excess().map_or(Ok(()), |tentacle| Err(RuleError::TentacleCount(tentacle)))
}

fn validate_names(names: &[String]) -> Result<(), RuleError> {
    names.iter().all(|name| name.chars().count() <= TownSide::MAX_NAME_LENGTH).ok_or(RuleError::InvalidValue)
}

/// Checks that `answer` answers the pending question.
pub(super) fn validate_answer(guide: &Guide, answer: &Answer) -> Result<(), RuleError> {
    let question = guide.get_question().ok_or(RuleError::UnexpectedAction)?;
    match (question, answer) {
        (Question::Discard { .. }, Answer::Pile(discard)) => {
            let bag = guide.state().bag;
            validate_pile(Pile(Tentacle::ALL.map(|tentacle| bag[tentacle].saturating_add(discard[tentacle]))))
        }
        (Question::Bag, Answer::Pile(bag)) => validate_pile(*bag),
        (Question::Draw(_), Answer::Nothing) => {
            guide.is_physical(Stream::Bag).ok_or(RuleError::UnexpectedAction)
        }
        _ => question.accepts(answer).ok_or(RuleError::UnexpectedAction),
    }
}

/// Checks that `guide` can take `action`.
pub(super) fn validate_action(
    guide: &Guide,
    components: &Components,
    action: &GuideAction,
) -> Result<(), RuleError> {
    let require_idle = || (guide.status == Status::Idle).ok_or(RuleError::UnexpectedAction);
    match action {
        GuideAction::ConfirmAndSpin(side) => {
            require_idle()?;
            (side.is_valid() && (side.old_one, side.phase) == (guide.old_one, guide.state().phase))
                .ok_or(RuleError::InvalidValue)
        }
        GuideAction::Start(job) => {
            require_idle()?;
            jobs::validate_job(&partial_table::create_game(guide, components, &guide.current), *job)
        }
        GuideAction::Answer(answer) => validate_answer(guide, answer),
        GuideAction::ToggleFull(site) => {
            let mut notes = guide.current.steps.iter().flat_map(|step| &step.notes);
            notes.any(|note| note.get_site() == Some(*site)).ok_or(RuleError::UnexpectedAction)
        }
        GuideAction::Correct(state) => validate_kept_state(guide, state),
        GuideAction::SetNextTurn(round_index) => {
            require_idle()?;
            (usize::from(*round_index) < guide.seating.get_turn_order().len()).ok_or(RuleError::InvalidValue)
        }
        GuideAction::AddAssistant { seating, investigator, .. } => {
            require_idle()?;
            let is_free =
                guide.iter_assistants().all(|(_, assistant)| assistant.investigator != *investigator);
            (is_free && guide.list_larger_seatings().contains(seating)).ok_or(RuleError::InvalidValue)
        }
        GuideAction::RemoveAssistant(seat) => {
            require_idle()?;
            guide.find_assistant(*seat).is_some().ok_or(RuleError::UnexpectedAction)
        }
        GuideAction::NameTowns(names) => validate_names(names),
        GuideAction::End(_) => (!matches!(guide.status, Status::Over(_))).ok_or(RuleError::UnexpectedAction),
    }
}
