//! The state of a guide, and the queries over it.

use serde::{Deserialize, Serialize};

use super::{
    action::Job,
    kept::{Assistant, KeptState},
    question::{Answer, Question},
    report::{Site, Step},
};
use crate::games::tiny_epic_cthulhu::rules::{
    Colour, ComponentKey, Difficulty, MatSide, OldOne, Outcome, Role, Seat, Seating, Setup, Spin, Stream,
    Task, TownId,
};

/// Why a guide has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// No work is pending.
    Idle,
    Asking(Question),
    Over(Outcome),
}

/// A point between two tasks, from which a guide can run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub state: KeptState,
    /// As `Turn::round_index`.
    pub round_index: u8,
    /// The spin of the current turn.
    pub spin: Option<Spin>,
    /// The jobs to run before `tasks`, in order.
    pub jobs: Vec<Job>,
    /// The task stack of a tracked game.
    pub tasks: Vec<Task>,
    /// The shamblers that the players have reported for the current report, with their town.
    pub shamblers: Option<(TownId, Vec<Colour>)>,
    /// The report so far.
    pub steps: Vec<Step>,
    /// The answers that are available to the work after this point.
    pub answers: Vec<(Question, Answer)>,
}

/// A guide through one game, in which the physical table is authoritative.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub old_one: OldOne,
    pub difficulty: Difficulty,
    /// [`Seating::Two`] stands for any number of players without an assistant.
    pub seating: Seating,
    /// For each `Stream`, whether the players use the physical component.
    pub physical_streams: [bool; 3],
    /// Empty for a town that has its default name.
    pub town_names: [String; TownId::COUNT],
    /// The start of the work that a change to `full_sites` resolves again.
    pub(super) origin: Checkpoint,
    /// The placements after `origin` whose tracks were full.
    pub(super) full_sites: Vec<Site>,
    /// The result of running from `origin`.
    pub(super) current: Checkpoint,
    pub status: Status,
}

/// Yields the seats of `seating` that assistants occupy.
pub(super) fn iter_assistant_seats(seating: Seating) -> impl Iterator<Item = Seat> {
    let seats = Seat::ALL.into_iter().zip(seating.get_roles());
    seats.filter(|(_, role)| **role != Role::Player).map(|(seat, _)| seat)
}

impl Guide {
    /// Returns what the guide knows about the table.
    pub fn state(&self) -> &KeptState {
        &self.current.state
    }

    /// Returns the pending question, if any.
    pub fn get_question(&self) -> Option<Question> {
        if let Status::Asking(question) = self.status { Some(question) } else { None }
    }

    /// Returns whether the players use the physical component for `stream`.
    pub fn is_physical(&self, stream: Stream) -> bool {
        self.physical_streams[stream as usize]
    }

    /// Returns whether the players have reported the track of `site` as full.
    pub fn is_full(&self, site: Site) -> bool {
        self.full_sites.contains(&site)
    }

    /// Returns whether a player is taking actions.
    pub fn is_player_turn(&self) -> bool {
        self.current.tasks.first() == Some(&Task::Act)
    }

    /// Returns the character whose turn it is, or was last.
    pub fn get_active_seat(&self) -> Seat {
        self.seating.get_turn_order()[usize::from(self.current.round_index)]
    }

    /// Yields each assistant with its seat.
    pub fn iter_assistants(&self) -> impl Iterator<Item = (Seat, &Assistant)> {
        iter_assistant_seats(self.seating).zip(&self.state().assistants)
    }

    /// Returns the assistant at `seat`, or `None` for a player.
    pub fn find_assistant(&self, seat: Seat) -> Option<&Assistant> {
        self.iter_assistants().find(|(other, _)| *other == seat).map(|(_, assistant)| assistant)
    }

    /// Returns the seatings that have one more assistant than the current one, the most common first.
    pub fn list_larger_seatings(&self) -> Vec<Seating> {
        let has_one_more =
            |seating: &Seating| iter_assistant_seats(*seating).count() == self.state().assistants.len() + 1;
        Seating::ALL.into_iter().filter(has_one_more).collect()
    }

    /// Returns the set-up of a tracked game with the same assistants. Its players' investigators are arbitrary.
    pub fn build_setup(&self) -> Setup {
        let Self { old_one, difficulty, seating, .. } = *self;
        let mut setup = Setup { old_one, difficulty, seating, ..Setup::default() };
        for (seat, assistant) in self.iter_assistants() {
            setup.assign_investigator(seat, assistant.investigator);
        }
        setup
    }

    /// Returns the steps to carry out now, and those that lead up to an assistant's first question.
    ///
    /// The second list is separate so that the steps of the wheel stay on screen until that question is answered.
    pub fn split_steps(&self) -> (&[Step], &[Step]) {
        let steps = &self.current.steps;
        let last_wheel_index = steps.iter().rposition(|step| step.kind.to_letter().is_some());
        steps.split_at(last_wheel_index.map_or(steps.len(), |index| index + 1))
    }

    /// Returns the component value that the pending question asks for, if it asks for one.
    pub fn find_missing_value(&self) -> Option<ComponentKey> {
        Some(match self.get_question()? {
            Question::OldOneSide => ComponentKey::OldOne(self.old_one, self.state().phase),
            Question::Portals => ComponentKey::Portals(self.old_one),
            Question::DieFaces => ComponentKey::Die,
            Question::Mat(seat) => {
                ComponentKey::Mat(self.build_setup().get_investigator(seat), MatSide::Assistant)
            }
            _ => return None,
        })
    }
}
