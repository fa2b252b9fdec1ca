//! The sentences that tell a step and a whole game.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Deed, Event, Game, Location, StepSummary, Story, Track},
        ui::{messages, names},
    },
    ui::prelude::*,
};

/// Tells `events`, which led to `game`: who did what, then every curse, power and marker.
pub fn format_step(game: &Game, events: &[Event]) -> String {
    let summary = StepSummary::from_events(game, events);
    let old_one = names::format_location(game, Location::OldOne);
    let mut sentences = Vec::new();
    if !summary.deeds.is_empty() {
        let deeds = format_series(summary.deeds.iter().map(|deed| format_deed(game, *deed)).collect());
        let name =
            summary.actor.map_or_else(|| t!("tec-told-assistant"), |seat| names::format_seat(game, seat));
        sentences.push(t!("tec-told-deeds", name = name, deeds = deeds));
    } else if let Some(town) = summary.old_one_town.filter(|_| summary.cursed_tracks.is_empty()) {
        sentences.push(t!("tec-told-old-one", name = old_one, to = names::format_destination(game, town)));
    }
    sentences.extend(summary.remark.map(|kind| messages::format_event(game, kind)));
    if !summary.cursed_tracks.is_empty() {
        let tracks = format_cursed_tracks(game, &summary.cursed_tracks);
        sentences.push(t!("tec-told-curses", count = summary.cursed_tracks.len(), tracks = tracks));
    }
    if !summary.powers.is_empty() {
        let colours = join_with_commas(summary.powers.iter().copied().map(names::format_colour));
        sentences.push(t!("tec-told-power" / game.setup.old_one, colours = colours));
    }
    if summary.has_strength_risen && !summary.has_phase_two_started {
        sentences.push(t!(
            "tec-told-strength",
            value = game.table.strength,
            max = game.get_max_strength(game.table.phase)
        ));
    }
    for seat in summary.delirium_seats.iter().filter(|seat| seat.index() < game.table.characters.len()) {
        sentences.push(t!(
            "tec-told-delirium",
            name = names::format_seat(game, *seat),
            value = game.table[*seat].delirium
        ));
    }
    if summary.has_phase_two_started {
        sentences.push(t!("tec-told-phase-two"));
    }
    sentences.join(" ")
}

/// Tells a finished `game` from all its `events`.
pub fn format_story(game: &Game, events: &[Event]) -> Vec<String> {
    let story = Story::from_events(game, events);
    let mut paragraphs = Vec::new();
    if !story.mad_seats.is_empty() {
        let names =
            format_series(story.mad_seats.iter().map(|seat| names::format_seat(game, *seat)).collect());
        paragraphs.push(t!("tec-story-mad", names = names));
    }
    paragraphs.push(t!(
        "tec-story",
        old_one = names::format_location(game, Location::OldOne),
        powers = story.power_count,
        curses = story.curse_count,
        pages = story.translation_count,
        shamblers = story.banish_count,
        seals = story.seal_count
    ));
    paragraphs
}

fn format_deed(game: &Game, deed: Deed) -> String {
    match deed {
        Deed::Walk(town) => t!("tec-deed" / deed, to = names::format_destination(game, town)),
        Deed::Draw { count } => t!("tec-deed" / deed, count = count),
        Deed::Banish(colour) | Deed::Seal(colour) => t!("tec-deed" / deed, colour = <&str>::from(colour)),
        _ => t!("tec-deed" / deed),
    }
}

/// Names each owner once, followed by its cursed tracks.
fn format_cursed_tracks(game: &Game, tracks: &[Track]) -> String {
    let describe_track = |track: &Track| match *track {
        Track::Energy => (Location::OldOne, names::format_track(game, *track)),
        Track::Madness { town, colour } => (Location::Town(town), names::format_colour(colour)),
        Track::Shamblers(town) => (Location::Town(town), t!("tec-told-shamblers")),
        Track::Temperament { seat, colour } => (Location::Character(seat), names::format_colour(colour)),
        Track::Chaos(seat) => (Location::Character(seat), t!("tec-tentacle-chaos")),
    };
    let (mut remaining, mut groups): (Vec<_>, _) = (tracks.iter().map(describe_track).collect(), Vec::new());
    while let Some(&(owner, _)) = remaining.first() {
        let kinds =
            join_with_commas(remaining.extract_if(.., |(other, _)| *other == owner).map(|(_, kind)| kind));
        groups.push(if owner == Location::OldOne {
            kinds
        } else {
            format!("{} ({kinds})", names::format_location(game, owner))
        });
    }
    join_with_commas(groups)
}

/// Joins `items` with commas, and the last with "and".
fn format_series(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("tec-series", first = join_with_commas(items), last = last) }
}
