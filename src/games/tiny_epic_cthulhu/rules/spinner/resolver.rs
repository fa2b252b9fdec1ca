//! One run of a guide from its origin: the partly known table, the recorded answers and the report.

use std::rc::Rc;

use super::{
    guide::{Checkpoint, Guide, iter_assistant_seats},
    notes, partial_table,
    question::{Answer, PageReading, Question},
    report::{Note, Site, Step, StepKind},
};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, Components, Event, Game, Page, PageSlot, Pile, Seat, Stream, Task, Track, flow,
};

/// The value of a task or a job, or the question that it needs first. It must ask before it changes the kept state.
pub(super) type Resolved<T = ()> = Result<T, Question>;

/// The state of one run.
pub(super) struct Resolver<'a> {
    pub guide: &'a Guide,
    /// The entered values, without placeholders.
    pub components: &'a Components,
    pub game: Game,
    /// Its kept state and tasks are stale until [`Self::finish`], and its answers are those not yet used.
    pub checkpoint: Checkpoint,
    /// The answers that the current task or job has used.
    used_answers: Vec<(Question, Answer)>,
    /// The placement of the current task, if its track is unknown.
    site: Option<Site>,
    /// The index of the latest draw.
    pub draw_index: Option<u8>,
    shambler_curse_count: u8,
    events: Vec<Event>,
}

impl<'a> Resolver<'a> {
    pub fn new(guide: &'a Guide, components: &'a Components) -> Self {
        Self {
            guide,
            components,
            game: partial_table::create_game(guide, components, &guide.origin),
            checkpoint: guide.origin.clone(),
            used_answers: Vec::new(),
            site: None,
            draw_index: None,
            shambler_curse_count: 0,
            events: Vec::new(),
        }
    }

    /// Returns the point that the run has reached, with the answers of an incomplete task, and the run's events.
    pub fn finish(mut self) -> (Checkpoint, Vec<Event>) {
        partial_table::store_game(&self.game, &mut self.checkpoint);
        self.checkpoint.steps.retain(|step| !step.notes.is_empty());
        (Checkpoint { answers: self.used_answers, ..self.checkpoint }, self.events)
    }

    /// Records the events of the completed task or job, and resets the unknown parts of the table.
    pub fn commit_work(&mut self) {
        self.flush_events();
        self.used_answers.clear();
        self.site = None;
        partial_table::reset_unknown_parts(&mut self.game);
    }

    /// Converts the events that the game has emitted so far.
    pub fn flush_events(&mut self) {
        for event in std::mem::take(&mut self.game.events) {
            if let Some(note) = notes::build_note(&self.game, event, self.site) {
                self.add_note(note);
            }
            if notes::is_certain(&self.game, event) {
                self.events.push(event);
            }
        }
    }

    /// Removes the current step if it has no note, so that the one before it continues.
    pub fn drop_empty_step(&mut self) {
        self.checkpoint.steps.pop_if(|step| step.notes.is_empty());
    }

    /// Starts a step of the report, unless the last one is of `kind`.
    pub fn begin_step(&mut self, kind: StepKind) {
        self.drop_empty_step();
        if kind == StepKind::Roll || self.checkpoint.steps.last().is_none_or(|step| step.kind != kind) {
            self.checkpoint.steps.push(Step { kind, notes: Vec::new() });
        }
    }

    /// Appends `note` to the current step. Consecutive shares of one assistant become one note.
    pub fn add_note(&mut self, note: Note) {
        if let Note::Cursed(Track::Shamblers(_)) = note {
            self.shambler_curse_count = self.shambler_curse_count.saturating_add(1);
        }
        let Some(Step { notes, .. }) = self.checkpoint.steps.last_mut() else { return };
        match (notes.last_mut(), note) {
            (Some(Note::Takes { seat, count, .. }), Note::Takes { seat: taker, .. }) if *seat == taker => {
                *count = count.saturating_add(1)
            }
            _ => notes.push(note),
        }
    }

    /// Runs the current task with `input`.
    pub fn run_task(&mut self, input: Option<&Action>) {
        flow::run_task(&mut self.game, input);
    }

    /// Runs the current task with its suggested option, if it has any.
    pub fn run_suggestion(&mut self) {
        let options = flow::list_options(&self.game);
        self.run_task(options.first());
    }

    /// Consumes the first recorded answer to `question`.
    pub fn ask(&mut self, question: Question) -> Resolved<Answer> {
        let answers = &mut self.checkpoint.answers;
        let index = answers.iter().position(|(asked, _)| *asked == question).ok_or(question)?;
        let (_, answer) = answers.remove(index);
        self.used_answers.push((question, answer.clone()));
        Ok(answer)
    }

    pub fn ask_number(&mut self, question: Question) -> Resolved<u8> {
        if let Answer::Number(number) = self.ask(question)? { Ok(number) } else { Err(question) }
    }

    pub fn ask_pile(&mut self, question: Question) -> Resolved<Pile> {
        if let Answer::Pile(pile) = self.ask(question)? { Ok(pile) } else { Err(question) }
    }

    /// Returns the value of one die, first requiring its faces unless the dice are physical.
    pub fn ask_die(&mut self) -> Resolved<u8> {
        (self.guide.is_physical(Stream::Dice) || self.components.find_die().is_some())
            .ok_or(Question::DieFaces)?;
        self.ask_number(Question::Die)
    }

    pub fn require_old_one_side(&self) -> Resolved {
        self.game.find_old_one_side().is_some().ok_or(Question::OldOneSide)
    }

    pub fn require_portals(&self) -> Resolved {
        self.components.find_portals(self.guide.old_one).is_some().ok_or(Question::Portals)
    }

    pub fn require_mat(&self, seat: Seat) -> Resolved {
        let investigator = self.game.setup.get_investigator(seat);
        self.components.find_assistant_mat(investigator).is_some().ok_or(Question::Mat(seat))
    }

    /// Requires the reroll count of the assistant at `seat`. At delirium 0 that one number stands for the mat.
    pub fn require_rerolls(&mut self, seat: Seat) -> Resolved {
        let Err(mat_question) = self.require_mat(seat) else { return Ok(()) };
        let index = iter_assistant_seats(self.guide.seating).position(|other| other == seat);
        let index = index.filter(|_| self.game.table[seat].delirium == 0).ok_or(mat_question)?;
        if self.checkpoint.state.assistants[index].initial_rerolls.is_none() {
            let count = self.ask_number(Question::Rerolls(seat))?;
            self.checkpoint.state.assistants[index].initial_rerolls = Some(count);
            self.game.components =
                Rc::new(partial_table::complete_components(self.guide, self.components, &self.checkpoint));
        }
        Ok(())
    }

    /// Sets the discard mat, which is about to go into the bag. A physical bag needs no counts.
    pub fn read_discard(&mut self, is_curse: bool) -> Resolved {
        if !self.guide.is_physical(Stream::Bag) {
            let question = Question::Discard { is_curse, shambler_curse_count: self.shambler_curse_count };
            self.game.table.discard = self.ask_pile(question)?;
        }
        Ok(())
    }

    /// Sets the shamblers in the town of `seat`, asking at most once in a report.
    pub fn read_shamblers(&mut self, seat: Seat) -> Resolved {
        let town = self.game.table[seat].town;
        let colours = match self.checkpoint.shamblers.take().filter(|(known_town, _)| *known_town == town) {
            Some((_, colours)) => colours,
            None => match self.ask(Question::Shamblers(town))? {
                Answer::Shamblers(colours) => colours,
                _ => return Err(Question::Shamblers(town)),
            },
        };
        partial_table::set_shamblers(&mut self.game.table[town], &colours);
        self.checkpoint.shamblers = Some((town, colours));
        Ok(())
    }

    /// Sets and returns the page in the town of `seat`, unless that assistant cannot pay for it.
    pub fn read_page(&mut self, seat: Seat) -> Resolved<Option<PageReading>> {
        let character = self.game.table[seat];
        if character.tentacles.count_all() == 0 {
            return Ok(None);
        }
        let Answer::Page(reading) = self.ask(Question::Page(seat))? else { return Ok(None) };
        self.game.table[character.town].page =
            PageSlot::Open(Page { cost: reading.cost, numbers: [0; 5], rune: reading.rune });
        Ok(Some(reading))
    }

    /// Prepares `track` for one more piece: fills it if the players reported `site`, or asks what its curse needs.
    pub fn prepare_track(&mut self, track: Track, site: Site) -> Resolved {
        match track {
            Track::Energy => {
                self.require_old_one_side()?;
                if self.game.is_track_full(track) {
                    self.read_discard(true)?;
                }
            }
            Track::Temperament { seat, .. } | Track::Chaos(seat) if !self.game.is_player(seat) => {
                if self.game.is_track_full(track) {
                    self.require_mat(seat)?;
                }
            }
            _ => {
                self.site = Some(site);
                if self.guide.is_full(site) {
                    partial_table::fill_track(&mut self.game, track);
                }
            }
        }
        Ok(())
    }

    /// Returns whether only the base task is left.
    pub fn is_idle(&self) -> bool {
        matches!(self.game.get_current_task(), Task::Act | Task::BetweenTurns { .. })
    }
}
