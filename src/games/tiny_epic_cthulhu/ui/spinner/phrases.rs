//! The words and pictures of a step's notes, for the screen and for speech alike.

use super::{
    labels,
    view::{View, format_town_number},
};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Colour, Location, Piece, Symbol, Tentacle, TownId, Track,
            spinner::{Note, Site, Step, StepKind},
        },
        ui::{names, pictures, reminder_card},
    },
    ui::prelude::*,
};

/// A picture with its accessible name. With a `site`, a tap on it reports that track as full.
#[derive(Clone)]
pub struct Picture {
    pub sprite: String,
    pub name: String,
    pub site: Option<Site>,
}

/// An icon, a heading, pictures, a text and a destination, in that order. Any of them may be empty.
#[derive(Clone, Default)]
pub struct Phrase {
    pub is_curse: bool,
    /// Whether a line break precedes the phrase.
    pub starts_line: bool,
    /// A sprite that repeats what the words say.
    pub icon: Option<String>,
    pub heading: String,
    pub pictures: Vec<Picture>,
    pub text: String,
    pub destination: String,
    /// Shown in place of `destination`, unless it is empty.
    pub short_destination: String,
}

impl Phrase {
    fn from_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    fn from_move(picture: Picture, destination: String) -> Self {
        Self { pictures: vec![picture], destination, ..Self::default() }
    }

    fn with_icon(self, sprite: String) -> Self {
        Self { icon: Some(sprite), ..self }
    }

    fn with_heading(self, heading: String) -> Self {
        Self { heading, ..self }
    }

    fn with_picture(self, picture: Picture) -> Self {
        Self { pictures: vec![picture], ..self }
    }

    /// Returns the phrase as a sentence.
    pub fn format_sentence(&self) -> String {
        let names = join_with_commas(self.pictures.iter().map(|picture| picture.name.clone()));
        let destination = if self.destination.is_empty() {
            String::new()
        } else {
            t!("jtw-to", place = self.destination.as_str())
        };
        let parts = [self.heading.as_str(), &names, &self.text, &destination];
        let sentence = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        format!("{}.", sentence.trim_end_matches(['.', ':']))
    }
}

/// Returns the phrases of `step`. Pieces with the same destination share one, unless other notes lie between them.
///
/// `previous_steps` are those listed before `step`, and determine the town of a [`Note::Reveal`].
pub fn build_phrases(view: View, previous_steps: &[Step], step: &Step) -> Vec<Phrase> {
    let mut is_after_power = false;
    let (mut phrases, mut group_start, mut spawn_count) = (Vec::<Phrase>::new(), 0, 0);
    for &note in &step.notes {
        let Some(mut phrase) = build_phrase(view, previous_steps, step, note) else { continue };
        match note {
            Note::Power { .. } | Note::PowerBlocked(_) => is_after_power = true,
            Note::Drawn { .. } | Note::BagEmpty => phrase.starts_line = std::mem::take(&mut is_after_power),
            Note::Reveal => phrase.starts_line = true,
            _ => {}
        }
        let is_mergeable =
            matches!(note, Note::Drawn { .. } | Note::Collected(_) | Note::Paid { .. } | Note::Die(_));
        let is_same_group = |other: &&mut Phrase| {
            (&other.heading, &other.destination) == (&phrase.heading, &phrase.destination)
        };
        match phrases[group_start..].iter_mut().find(is_same_group).filter(|_| is_mergeable) {
            Some(group) => group.pictures.extend(phrase.pictures),
            None => phrases.push(phrase),
        }
        if let Note::Spawn { colour, .. } = note {
            spawn_count += 1;
            // A power's three shamblers have one colour, and so one substitute.
            if step.kind == StepKind::Spawn || spawn_count % 3 == 0 {
                phrases.push(build_substitute(view, colour));
            }
        }
        if !is_mergeable {
            group_start = phrases.len();
        }
    }
    phrases
}

fn build_phrase(view: View, previous_steps: &[Step], step: &Step, note: Note) -> Option<Phrase> {
    let create_picture = |piece, site| Picture { site, ..create_piece_picture(view, piece) };
    let picture = |piece| create_picture(piece, None);
    let tentacle_picture = |colour: Colour| picture(Piece::Tentacle(colour.into()));
    Some(match note {
        Note::Symbol(symbol) => {
            let text = match symbol {
                Symbol::Recover => t!("jtw-recover"),
                Symbol::Chaos => t!("jtw-chaos"),
                Symbol::ExtraDraw => t!("jtw-extra-draw"),
                // The note of the power follows.
                Symbol::Fear | Symbol::Rage | Symbol::Greed => return None,
            };
            Phrase::from_text(text).with_icon(pictures::get_sprite("symbol", symbol))
        }
        Note::Power { colour, town } => {
            Phrase::from_text(reminder_card::format_power(view.guide.old_one, Some(colour)))
                .with_icon(pictures::get_sprite("symbol", colour))
                .with_heading(t!(
                    "jtw-power",
                    colour = t!("tec-of" / colour),
                    towns = format_power_range(view, town)
                ))
        }
        Note::PowerBlocked(colour) => {
            Phrase::from_text(t!("jtw-power-blocked", colour = t!("tec-of" / colour)))
                .with_icon(pictures::get_sprite("symbol", colour))
        }
        Note::DrawCount(count) if step.notes.len() == 1 => {
            Phrase::from_text(t!("tec-event-draw-started", count = count))
        }
        Note::DrawCount(_) => return None,
        Note::Drawn { tentacle, to, site } => {
            Phrase::from_move(create_picture(Piece::Tentacle(tentacle), site), format_destination(view, to))
        }
        Note::BagEmpty => Phrase::from_text(t!("tec-event-bag-empty")),
        Note::Spawn { town, colour, site } => Phrase {
            short_destination: if step.kind == StepKind::Spawn {
                String::new()
            } else {
                format_town_number(town)
            },
            ..Phrase::from_move(create_picture(Piece::Shambler(colour), site), view.format_town(town))
        },
        Note::OldOneMoves(town) => Phrase { destination: view.format_town(town), ..Phrase::default() }
            .with_icon(pictures::get_sprite("old-one", view.guide.old_one))
            .with_heading(t!("tec-old-one" / view.guide.old_one)),
        Note::Cursed(track) => {
            let heading = match track {
                Track::Shamblers(town) if step.kind != StepKind::Curse => {
                    t!("jtw-cursed-track", track = view.format_town(town)) + "."
                }
                _ => t!("jtw-curse-heading"),
            };
            Phrase { is_curse: true, heading, text: t!("jtw-curse" / track), ..Phrase::default() }
        }
        Note::Strength(count) => Phrase::from_text(t!("jtw-strength-now", count = count)),
        Note::Delirium(count) => Phrase::from_text(t!("jtw-delirium-now", count = count)),
        Note::LosesTentacles { seat, colour, count } => Phrase {
            heading: t!("jtw-loses", name = view.format_seat(seat)),
            pictures: vec![tentacle_picture(colour); count.into()],
            ..Phrase::default()
        },
        Note::LosesRune { seat, colour } => Phrase::default()
            .with_picture(picture(Piece::Rune(colour)))
            .with_heading(t!("jtw-loses", name = view.format_seat(seat))),
        Note::Takes { seat, colour, count } => Phrase {
            heading: t!("jtw-takes", name = view.format_seat(seat)),
            pictures: vec![tentacle_picture(colour); count.into()],
            ..Phrase::default()
        },
        Note::Moves { seat, town } => Phrase::from_move(picture(Piece::Figure(seat)), view.format_town(town)),
        Note::Stays { seat, town } => Phrase::from_text(t!("jtw-stays", town = view.format_town(town)))
            .with_picture(picture(Piece::Figure(seat))),
        Note::Reveal => Phrase::from_text(match find_assistant_town(view, previous_steps, step) {
            Some(town) => t!("jtw-reveal", town = view.format_town(town)),
            None => t!("jtw-reveal-own-town"),
        }),
        Note::Collected(colour) => {
            Phrase::from_move(tentacle_picture(colour), t!("jtw-its-mat")).with_heading(t!("jtw-collects"))
        }
        Note::Paid { seat, tentacle } => {
            let destination = if tentacle == Tentacle::Chaos { Location::Supply } else { Location::Discard };
            let heading = if view.game.is_player(seat) { t!("jtw-you-pay") } else { t!("jtw-pays") };
            Phrase::from_move(picture(Piece::Tentacle(tentacle)), format_destination(view, destination))
                .with_heading(heading)
        }
        Note::Translated(colour) => {
            Phrase::from_text(t!("jtw-translated")).with_picture(picture(Piece::Rune(colour)))
        }
        Note::PicksShambler(colour) => Phrase::default()
            .with_picture(picture(Piece::Shambler(colour)))
            .with_heading(t!("jtw-tries-banish")),
        Note::PicksPortal { colour, slot } => Phrase::default()
            .with_heading(t!("jtw-tries-seal", portal = names::format_portal_slot(view.game, colour, slot))),
        Note::Die(value) => Phrase::default().with_picture(Picture {
            sprite: format!("tec-die-{value}"),
            name: t!("tec-die", value = value),
            site: None,
        }),
        Note::Reroll => Phrase::from_text(t!("jtw-reroll")),
        Note::Banished(colour) => Phrase::from_move(
            picture(Piece::Shambler(colour)),
            format_destination(view, Location::ShamblerMat),
        )
        .with_heading(t!("jtw-topmost")),
        Note::Discards { colour, count } => {
            Phrase::from_text(t!("jtw-discards", colour = t!("tec-of" / colour), count = count))
        }
        // The guide does not know whether a player sealed with chaos.
        Note::Sealed { colour, slot, .. } if step.notes.first() == Some(&note) => {
            Phrase::from_text(t!("jtw-sealed-slot", slot = labels::format_slot(colour, slot)) + ".")
        }
        Note::Sealed { colour, slot, tentacle } => {
            Phrase::from_move(picture(Piece::Tentacle(tentacle)), labels::format_slot(colour, slot))
        }
        Note::PortalClosed(colour) => {
            Phrase::from_text(t!("jtw-portal-closed", colour = t!("tec-of" / colour)))
        }
        Note::Fails => Phrase::from_text(t!("jtw-fails", step = <&str>::from(step.kind))),
        Note::PhaseTwo => {
            Phrase::from_text(t!("jtw-phase-two")).with_heading(t!("jtw-phase", number = 2) + ".")
        }
    })
}

/// Returns the town of the last [`Note::Moves`] or [`Note::Stays`] up to and including `step`.
///
/// Falls back to the guide's current steps, because a list of undone steps omits the notes that still apply.
fn find_assistant_town(view: View, previous_steps: &[Step], step: &Step) -> Option<TownId> {
    let steps = view.guide.split_steps().0.iter().chain(previous_steps).chain([step]);
    steps.flat_map(|step| &step.notes).rev().find_map(|note| match *note {
        Note::Moves { town, .. } | Note::Stays { town, .. } => Some(town),
        _ => None,
    })
}

fn create_piece_picture(view: View, piece: Piece) -> Picture {
    Picture {
        sprite: pictures::get_piece_sprite(view.game, piece),
        name: names::format_piece(view.game, piece, 1),
        site: None,
    }
}

/// States which shamblers replace one of `colour` when the shambler mat has none.
fn build_substitute(view: View, colour: Colour) -> Phrase {
    let [_, substitutes @ ..] = colour.list_in_cyclic_order();
    let [first, mut second] = substitutes.map(|colour| create_piece_picture(view, Piece::Shambler(colour)));
    second.name = t!("jtw-or-else", piece = second.name);
    Phrase { heading: t!("jtw-substitute"), pictures: vec![first, second], ..Phrase::default() }
}

/// Names the three towns that a power reaches from `town`.
pub fn format_power_range(view: View, town: TownId) -> String {
    let towns = town.list_with_neighbours();
    if towns.iter().all(|town| view.format_town(*town) == t!("tec-town-unnamed", number = town.index() + 1)) {
        t!("jtw-towns", numbers = join_with_commas(towns.map(format_town_number)))
    } else {
        join_with_commas(towns.map(|town| view.format_town(town)))
    }
}

fn format_destination(view: View, location: Location) -> String {
    match location {
        Location::Character(seat) if view.game.is_player(seat) => t!("jtw-your-mat"),
        Location::OldOne => t!("tec-track-energy"),
        Location::Town(_) | Location::Character(_) => names::format_location(view.game, location),
        _ => names::format_location(view.game, location).to_lowercase(),
    }
}
