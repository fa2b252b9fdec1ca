//! The story and the picture of the end screen.

use super::{
    icons::get_old_one_sprite_id,
    names::{format_investigator, format_old_one, format_town},
};
use crate::games::pandemic::rules::{Game, Gate, OldOne, Outcome, Town};

/// Returns a sentence each for the sealed gates, the awakened Old Ones and the insane investigators, if there are any.
pub(super) fn format_story(game: &Game) -> Vec<String> {
    let table = &game.table;
    let sealed_towns = Town::ALL.into_iter().filter(|town| table.get_gate(*town) != Gate::Open);
    let is_team_insane = game.outcome == Some(Outcome::Madness);
    let insane_players = table.players.iter().filter(|player| is_team_insane || !player.is_sane());
    let subjects: [(&str, Vec<_>); 3] = [
        ("sealed", sealed_towns.map(format_town).collect()),
        ("awakened", table.awakened_old_ones.iter().copied().map(format_old_one).collect()),
        ("insane", insane_players.map(|player| format_investigator(player.investigator)).collect()),
    ];
    let format_sentence = |(subject, names): (&str, Vec<String>)| {
        (!names.is_empty()).then(|| t!("pan-story" / subject, count = names.len(), names = names.join(", ")))
    };
    subjects.into_iter().filter_map(format_sentence).collect()
}

/// Returns the sprite of what ended `game`, or `None` if the common one applies.
pub(super) fn get_end_sprite_id(game: &Game) -> Option<&'static str> {
    match game.outcome? {
        Outcome::Won => Some("pan-elder-sign"),
        Outcome::Cthulhu => Some(get_old_one_sprite_id(OldOne::Cthulhu)),
        Outcome::NoCultists => Some("pan-cultist"),
        Outcome::NoShoggoths => Some("pan-shoggoth"),
        Outcome::Madness => Some("pan-madness"),
        Outcome::NoCards => None,
    }
}
