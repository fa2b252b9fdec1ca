//! The `GameRules` implementation of "Just the wheel", which dispatches to its guide if it has one.

use std::rc::Rc;

use super::{
    action::{CurseKind, GuideAction, Job, SpinnerAction},
    bare,
    guide::{Guide, Status},
    guide_actions, guide_validation,
    question::{Answer, Question},
    state::Spinner,
};
use crate::{
    engine::{GameMetadata, GameRules, Prompt},
    games::tiny_epic_cthulhu::rules::{
        Action, Colour, ComponentKey, ComponentValue, Components, Event, Game, RuleError, SpinField, Stream,
        Tentacle, flow,
    },
};

impl GameRules for Spinner {
    const ID: &'static str = "just-the-wheel";

    type Action = SpinnerAction;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<SpinnerAction, ComponentKey> {
        if let Some(Guide { status: Status::Over(outcome), .. }) = self.guide {
            return Prompt::GameOver(flow::build_result(outcome));
        }
        if let Some(key) = self.find_missing_value() {
            return Prompt::ComponentValue(key);
        }
        let Some(stream) = find_pending_stream(self) else { return Prompt::Choice { player: None } };
        let is_physical = self.is_physical(stream);
        let outcomes = match self.guide.as_ref().and_then(Guide::get_question) {
            Some(Question::Spin) if is_physical => {
                SpinField::list_all_spins().into_iter().map(|spin| (Action::Spin(spin), 1)).collect()
            }
            Some(Question::Draw(bag)) => stream.list_outcomes(&self.components, bag),
            _ => stream.list_outcomes(&self.get_active_components(), self.bag),
        };
        let outcomes =
            outcomes.into_iter().map(|(input, weight)| (SpinnerAction::Input(input), weight)).collect();
        Prompt::Chance { stream: stream.into(), is_physical, outcomes }
    }

    fn legal_actions(&self) -> Vec<SpinnerAction> {
        let Some(suggestion) = self.suggest_action() else { return Vec::new() };
        let mut actions = vec![SpinnerAction::Spin, SpinnerAction::SpinEven, SpinnerAction::Draw];
        actions.extend(Self::DICE_COUNTS.map(|dice_count| SpinnerAction::Roll { dice_count }));
        actions.extend(Tentacle::ALL.map(SpinnerAction::Return));
        actions.extend(Tentacle::ALL.map(SpinnerAction::Remove));
        actions.extend(self.guide.iter().flat_map(list_guide_actions).map(SpinnerAction::Guide));
        if !actions.contains(&suggestion) {
            actions.push(suggestion);
        }
        actions.retain(|action| self.validate_action(action).is_ok());
        actions
    }

    fn suggest_action(&self) -> Option<SpinnerAction> {
        if self.find_missing_value().is_some() || self.pending.is_some() {
            return None;
        }
        match self.guide.as_ref().map_or(Status::Idle, |guide| guide.status) {
            Status::Idle if self.is_even_wheel => Some(SpinnerAction::SpinEven),
            Status::Idle => Some(SpinnerAction::Spin),
            Status::Asking(Question::Bag) => Some(Answer::Pile(self.bag).into()),
            Status::Asking(question) => question.get_empty_answer().map(Into::into),
            Status::Over(_) => None,
        }
    }

    fn validate_action(&self, action: &SpinnerAction) -> Result<(), RuleError> {
        let is_over = matches!(self.guide, Some(Guide { status: Status::Over(_), .. }));
        if let Some(guide) = &self.guide
            && let Some(action) = to_guide_action(action)
        {
            return guide_validation::validate_action(guide, &self.components, &action);
        }
        match action {
            _ if is_over => Err(RuleError::UnexpectedAction),
            SpinnerAction::SelectWheel { .. } => Ok(()),
            SpinnerAction::Input(Action::SetPhysical { .. }) => {
                self.guide.is_some().ok_or(RuleError::UnexpectedAction)
            }
            SpinnerAction::Begin(_) => {
                (self.guide.is_none() && self.pending.is_none()).ok_or(RuleError::UnexpectedAction)
            }
            _ => match update_components(&self.components, action) {
                Some(result) => result.map(drop),
                None if self.guide.is_none() => bare::validate_action(self, action),
                None => Err(RuleError::UnexpectedAction),
            },
        }
    }

    fn apply_action_unchecked(&mut self, action: &SpinnerAction, events: &mut Vec<Event>) {
        match *action {
            SpinnerAction::Spin | SpinnerAction::CopyWheel(_) => self.is_even_wheel = false,
            SpinnerAction::SpinEven => self.is_even_wheel = true,
            SpinnerAction::SelectWheel { is_even } => self.is_even_wheel = is_even,
            SpinnerAction::Input(Action::Spin(spin))
            | SpinnerAction::Guide(GuideAction::Answer(Answer::Spin(spin))) => {
                (self.last_spin, self.spin_count) = (Some(spin), self.spin_count.saturating_add(1));
            }
            SpinnerAction::Begin(opening) => {
                let guide = Some(guide_actions::create_guide(opening, &self.components));
                *self = Self {
                    guide,
                    is_even_wheel: self.is_even_wheel,
                    ..Self::new((*self.components).clone())
                };
            }
            _ => {}
        }
        let updated = update_components(&self.components, action)
            .map(|result| Rc::new(result.expect("`action` has been validated")));
        match (&mut self.guide, updated) {
            (Some(guide), updated) => {
                apply_to_guide(guide, &mut self.components, action, updated, events);
                self.bag = guide.state().bag;
            }
            (None, Some(updated)) => self.components = updated,
            (None, None) => bare::apply_action(self, action, events),
        }
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.components.is_valid().ok_or(RuleError::InvalidValue)?;
        guide_validation::validate_pile(self.bag)?;
        self.last_spin.is_none_or(|spin| spin.front.is_opposite(spin.tail)).ok_or(RuleError::CorruptState)?;
        if let Some(guide) = &self.guide {
            (self.pending.is_none() && self.bag == guide.state().bag).ok_or(RuleError::CorruptState)?;
            return guide_validation::validate_guide(guide, &self.components);
        }
        let Some((stream, count)) = self.pending else { return Ok(()) };
        Self::DICE_COUNTS.contains(&count).ok_or(RuleError::CorruptState)?;
        (stream != Stream::Bag || self.bag.count_all() >= count.into()).ok_or(RuleError::NotInBag)
    }

    fn build_metadata(&self) -> GameMetadata {
        let mut metadata = GameMetadata {
            turn_count: self.spin_count,
            tags: vec!["tec-spinner".to_owned()],
            ..GameMetadata::default()
        };
        if let Some(guide) = &self.guide {
            metadata.tags.push(flow::format_tag("old-one", guide.old_one.into()));
            metadata.tags.push(flow::format_tag("difficulty", guide.difficulty.into()));
            if let Status::Over(outcome) = guide.status {
                metadata.result = Some(flow::build_result(outcome));
            }
        }
        metadata
    }

    fn is_settled(&self) -> bool {
        self.guide.as_ref().is_none_or(|guide| guide.get_question().is_none())
    }

    fn is_correction(action: &SpinnerAction) -> bool {
        matches!(
            action,
            SpinnerAction::Guide(
                GuideAction::Correct(_) | GuideAction::AddAssistant { .. } | GuideAction::RemoveAssistant(_)
            )
        )
    }

    fn extract_box_values(action: &SpinnerAction) -> Vec<ComponentValue> {
        match action {
            SpinnerAction::Input(input) => Game::extract_box_values(input),
            SpinnerAction::CopyWheel(layout) => {
                vec![ComponentValue::Wheel(layout.wheel.clone()), ComponentValue::LastFacing(layout.facing)]
            }
            SpinnerAction::Guide(GuideAction::ConfirmAndSpin(side)) => {
                vec![ComponentValue::OldOne(side.clone())]
            }
            _ => Vec::new(),
        }
    }

    fn create_initial_state(&self) -> Self {
        let initial = Self { is_even_wheel: self.is_even_wheel, ..Self::new((*self.components).clone()) };
        let guide = self.guide.as_ref().map(|guide| guide_actions::restart_guide(guide, &self.components));
        Self { bag: guide.as_ref().map_or(initial.bag, |guide| guide.state().bag), guide, ..initial }
    }

    fn create_deal_state(&self, history: impl Iterator<Item = Self>) -> Self {
        let mut history = history.filter(|spinner| spinner.guide.is_some() == self.guide.is_some());
        let mut start = self.clone();
        let first_spin = history.find(|spinner| {
            if spinner.spin_count == 0 {
                start = spinner.clone();
            }
            spinner.spin_count > 0
        });
        let first_spin = first_spin.as_ref().unwrap_or(self);
        let components = Rc::new(self.components.restore_spin_layout(&first_spin.components));
        Self { is_even_wheel: first_spin.is_even_wheel, components, ..start }.create_initial_state()
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.rule.to_topic()
    }
}

impl From<Answer> for SpinnerAction {
    fn from(answer: Answer) -> Self {
        Self::Guide(GuideAction::Answer(answer))
    }
}

impl From<Job> for SpinnerAction {
    fn from(job: Job) -> Self {
        Self::Guide(GuideAction::Start(job))
    }
}

fn find_pending_stream(spinner: &Spinner) -> Option<Stream> {
    match &spinner.guide {
        Some(guide) => guide.get_question()?.to_stream(),
        None => spinner.pending.map(|(stream, _)| stream),
    }
}

/// Returns the actions of `guide` that take no free-form value, legal or not.
fn list_guide_actions(guide: &Guide) -> Vec<GuideAction> {
    let mut jobs = vec![Job::PhaseTwo];
    jobs.extend(CurseKind::ALL.map(Job::Curse));
    for colour in Colour::ALL {
        jobs.extend([0, 1].map(|slot| Job::Seal { colour, slot }));
        jobs.extend(guide.iter_assistants().map(|(seat, _)| Job::Spend { seat, colour }));
    }
    for (seat, _) in guide.iter_assistants() {
        jobs.extend(Guide::iter_orders(seat, guide.suggest_order_payer(seat)));
    }
    let sites = guide.current.steps.iter().flat_map(|step| &step.notes).filter_map(|note| note.get_site());
    jobs.into_iter().map(GuideAction::Start).chain(sites.map(GuideAction::ToggleFull)).collect()
}

/// Returns what `action` means to a guide, or `None` if it is a setting, a component value or not for a guide.
fn to_guide_action(action: &SpinnerAction) -> Option<GuideAction> {
    Some(match *action {
        SpinnerAction::Spin | SpinnerAction::SpinEven => GuideAction::Start(Job::Turn),
        SpinnerAction::Draw => GuideAction::Start(Job::Draw),
        SpinnerAction::Roll { dice_count } => GuideAction::Start(Job::Roll(dice_count)),
        SpinnerAction::Input(Action::Spin(spin)) => GuideAction::Answer(Answer::Spin(spin)),
        SpinnerAction::Input(Action::Draw(tentacle)) => GuideAction::Answer(Answer::Tentacle(tentacle)),
        SpinnerAction::Input(Action::Die(value)) => GuideAction::Answer(Answer::Number(value)),
        SpinnerAction::Guide(ref action) => action.clone(),
        _ => return None,
    })
}

/// Returns `components` after `action`, or `None` if `action` carries no component value.
fn update_components(
    components: &Components,
    action: &SpinnerAction,
) -> Option<Result<Components, RuleError>> {
    match action {
        SpinnerAction::CopyWheel(layout) => Some(layout.apply_to(components).ok_or(RuleError::InvalidValue)),
        SpinnerAction::Input(
            input @ (Action::EnterValue(_) | Action::SetTowns(_) | Action::SetFacing(_)),
        ) => {
            let mut components = components.clone();
            Some(flow::update_components(&mut components, input).map(|()| components))
        }
        _ => None,
    }
}

/// Applies the valid `action` to `guide`. `updated` holds the components after it, if it changes them.
fn apply_to_guide(
    guide: &mut Guide,
    components: &mut Rc<Components>,
    action: &SpinnerAction,
    updated: Option<Rc<Components>>,
    events: &mut Vec<Event>,
) {
    if let Some(action) = to_guide_action(action) {
        guide_actions::apply_action(guide, components, &action, events);
    } else if let Some(updated) = updated {
        // A corrected value applies from here on. A missing one was not used before this point.
        if guide.find_missing_value().is_none() {
            guide_actions::advance_origin(guide);
        }
        guide_actions::edit_guide(guide, components, events, |_, components| *components = updated);
    } else if let SpinnerAction::Input(Action::SetPhysical { stream, is_physical }) = *action {
        guide_actions::edit_current(guide, components, events, |guide| {
            if stream == Stream::Bag && guide.is_physical(stream) && !is_physical {
                guide.current.jobs.insert(0, Job::CountBag);
            }
            guide.physical_streams[stream as usize] = is_physical;
        });
    }
}
