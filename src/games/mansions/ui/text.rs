//! Localized names of components, tests and events.
//!
//! Indices may come from an imported save, so one that is out of range gives an empty name.

use crate::{
    games::mansions::rules::{ComponentValue, Event, Game, Goal, Monster, SkillTest, Species},
    ui::prelude::*,
};

/// Returns the id of the symbol `name` in the game's sprite sheet.
pub(super) fn format_sprite_id(name: impl Into<&'static str>) -> String {
    format!("mom-{}", name.into())
}

/// Localizes `name` if it is the id of a built-in species, and appends `token` unless it is 0.
fn format_monster_label(name: &str, token: u8) -> String {
    let name =
        find_message(get_language(), &format!("mom-species-{name}"), &[]).unwrap_or_else(|| name.to_owned());
    if token == 0 { name } else { format!("{name} #{token}") }
}

/// Returns the localized name of `species`.
pub(super) fn format_species_name(species: &Species) -> String {
    format_monster_label(&species.name, 0)
}

/// Returns the species and the ID token of `monster`.
pub(super) fn format_monster_name(monster: &Monster) -> String {
    format_monster_label(&monster.species.name, monster.token)
}

/// Returns the name of the monster at `index`.
pub(super) fn format_monster_name_at(game: &Game, index: u8) -> String {
    game.table.get_monster(index).map(format_monster_name).unwrap_or_default()
}

/// Returns the full name of the investigator at `seat`.
pub(super) fn format_investigator_name(game: &Game, seat: u8) -> String {
    game.table.get_investigator(seat).map(|investigator| investigator.card.name.clone()).unwrap_or_default()
}

/// Returns the name of the component that `value` belongs to.
pub(super) fn format_component_name(value: &ComponentValue) -> String {
    match value {
        ComponentValue::Species(species) => format_species_name(species),
        _ => value.get_name().to_owned(),
    }
}

/// Returns the awareness, the horror rating and the brawn of `species`.
pub(super) fn format_ratings(species: &Species) -> String {
    t!("mom-summary-ratings", awareness = species.awareness, horror = species.horror, brawn = species.brawn)
}

/// Returns `goal` with its count or its target.
pub(super) fn format_goal(game: &Game, goal: Goal) -> String {
    let (name, count, harm) = match goal {
        Goal::Difficulty { count } => (String::new(), count, 0),
        Goal::Negates { harm, count, .. } => (String::new(), count, harm as u8),
        Goal::PushMonster { index } | Goal::BreakBarricade { index } => {
            (format_monster_name_at(game, index), 0, 0)
        }
        Goal::PushInvestigator { opponent } | Goal::Steal { opponent } => {
            (game.table.get_short_name(opponent).to_owned(), 0, 0)
        }
        Goal::MoveBarricade | Goal::Extinguish | Goal::Tally => (String::new(), 0, 0),
    };
    t!("mom-goal" / goal, name = name, count = count, harm = harm)
}

/// Returns the skill and the goal of `test`. A monster's roll has no skill.
pub(super) fn format_test(game: &Game, test: SkillTest) -> String {
    let goal = format_goal(game, test.goal);
    if test.goal.is_for_monster() { goal } else { format!("{} · {goal}", t!("mom-skill" / test.skill)) }
}

/// Returns the display name of the subject of `event`. Only a monster's is localized.
pub(super) fn format_subject(game: &Game, event: &Event) -> String {
    match event.get_monster_token(|name| game.table.has_investigator_named(name)) {
        Some(token) => format_monster_label(&event.subject, token),
        None => event.subject.clone(),
    }
}

/// Returns the sentence that reports `event`, with `name` for its subject.
pub(super) fn format_event(event: &Event, name: &str) -> String {
    let [count, second, third] = event.arguments;
    t!("mom-event" / event.kind, name = name, count = count, second = second, third = third)
}
