//! The events of a step, reduced to what one sentence tells.

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Event, EventKind, Game, Location, Piece, Rule, Seat, TownId, Track,
};

/// Something that a character did.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    BuyAction,
    UseTown,
    Walk(TownId),
    Stay,
    Draw { count: u8 },
    Collect,
    Translate,
    Banish(Colour),
    FailBanish,
    Seal(Colour),
    FailSeal,
}

/// The notable events of one step. No list has duplicates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepSummary {
    /// Who did the deeds, or `None` for an assistant that the events do not identify.
    pub actor: Option<Seat>,
    pub deeds: Vec<Deed>,
    /// Where the wheel sent the Great Old One.
    pub old_one_town: Option<TownId>,
    pub cursed_tracks: Vec<Track>,
    pub powers: Vec<Colour>,
    pub has_strength_risen: bool,
    /// The characters whose delirium rose or fell.
    pub delirium_seats: Vec<Seat>,
    pub has_phase_two_started: bool,
    /// The result of a player's last roll, or why the step did nothing more.
    pub remark: Option<EventKind>,
}

impl StepSummary {
    /// Summarizes `events`, which led to `game`.
    pub fn from_events(game: &Game, events: &[Event]) -> Self {
        let active_seat = game.get_active_seat();
        let mut summary = Self { actor: Some(active_seat), ..Self::default() };
        let is_order =
            game.is_player(active_seat) && events.iter().any(|event| event.rule == Rule::AssistantHelp);
        if is_order {
            summary.actor = find_ordered_assistant(game, events);
        }
        for (index, event) in events.iter().enumerate() {
            summary.record_event(*event, game.is_player(active_seat));
            // An assistant that cannot pay for any seal makes no attempt.
            let has_rolled = || {
                events[..index]
                    .iter()
                    .any(|other| other.rule == event.rule && matches!(other.kind, EventKind::Rolled { .. }))
            };
            if let Some(deed) = classify_deed(*event).filter(|deed| *deed != Deed::FailSeal || has_rolled()) {
                push_unique(&mut summary.deeds, deed);
            }
        }
        summary
    }

    fn record_event(&mut self, Event { rule, kind }: Event, is_player_turn: bool) {
        match kind {
            EventKind::Spun(spin) if rule == Rule::Wheel => self.old_one_town = Some(spin.tail),
            EventKind::Cursed(track) => push_unique(&mut self.cursed_tracks, track),
            EventKind::Power(colour) => push_unique(&mut self.powers, colour),
            EventKind::MarkerMoved { piece: Piece::Strength, .. } => self.has_strength_risen = true,
            EventKind::MarkerMoved { piece: Piece::Flipped, .. } => self.has_phase_two_started = true,
            EventKind::MarkerMoved {
                piece: Piece::Delirium, location: Location::Character(seat), ..
            } => push_unique(&mut self.delirium_seats, seat),
            EventKind::BanishCost { .. } | EventKind::RollSum { .. } if is_player_turn => {
                self.remark = Some(kind)
            }
            EventKind::CannotPay | EventKind::NoEffect if rule == Rule::TownAction => {
                self.remark = Some(kind)
            }
            EventKind::ManualAction | EventKind::Corrected => self.remark = Some(kind),
            _ => {}
        }
    }
}

/// Returns the deed that `event` reports, if any.
pub(super) fn classify_deed(Event { rule, kind }: Event) -> Option<Deed> {
    use EventKind::{CannotPay, Declined, DrawStarted, Moved, NoEffect, Stays};
    Some(match (rule, kind) {
        (_, Moved { piece: Piece::Figure(_), to: Location::Town(town), .. }) => Deed::Walk(town),
        (_, Moved { piece: Piece::Rune(_), to: Location::Character(_), .. }) => Deed::Translate,
        (_, Moved { to: Location::Portal { colour, .. }, .. }) => Deed::Seal(colour),
        (
            Rule::Banish | Rule::AssistantBanish | Rule::TownAction,
            Moved { piece: Piece::Shambler(colour), .. },
        ) => Deed::Banish(colour),
        (Rule::Banish | Rule::AssistantBanish, CannotPay | Declined) => Deed::FailBanish,
        (Rule::Seal | Rule::AssistantSeal, NoEffect | CannotPay) => Deed::FailSeal,
        (Rule::Collect | Rule::AssistantCollect, Moved { .. }) => Deed::Collect,
        (Rule::ShamblerDraw, DrawStarted { count: count @ 1.. }) => Deed::Draw { count },
        (Rule::AssistantMove, Stays) => Deed::Stay,
        (Rule::Actions, _) => Deed::BuyAction,
        (Rule::TownAction, _) => Deed::UseTown,
        _ => return None,
    })
}

fn find_ordered_assistant(game: &Game, events: &[Event]) -> Option<Seat> {
    let assistants: Vec<_> = game.setup.iter_assistants(game.get_active_seat()).collect();
    let find_named = |event: &Event| match event.kind {
        EventKind::Moved { piece: Piece::Figure(seat), .. } => Some(seat),
        EventKind::Moved { piece: Piece::Rune(_), to: Location::Character(seat), .. } => Some(seat),
        _ => None,
    };
    if let [only] = assistants[..] { Some(only) } else { events.iter().find_map(find_named) }
}

fn push_unique<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
