//! The rules text of stock encounters, which is generated from their data.

use super::scenario::Scenario;
use crate::{
    games::mansions::{
        rules::{
            Goal, Piece, SkillTest, StatusFlag,
            keeper::stock::{Effect, Encounter, Measure, Target},
        },
        ui::moves::describe_piece,
    },
    ui::prelude::*,
};

fn format_effect(effect: Effect) -> String {
    let format_delta =
        |piece, delta: i16| format!("{} {}", describe_piece(piece).1, format_signed(delta.into()));
    match effect {
        Effect::Suffer { harm, is_face_up, count } => {
            format_delta(Piece::HarmCard { harm, is_face_up }, count.into())
        }
        Effect::Heal { harm, count } => {
            format!("{} {}", t!("mom-harm" / harm), format_signed((-i16::from(count)).into()))
        }
        Effect::Flip { harm, count } => t!("mom-keeper-flip", harm = t!("mom-harm" / harm), count = count),
        Effect::GainClues { count } => format_delta(Piece::Clue, count.into()),
        Effect::LoseClues { count } => format_delta(Piece::Clue, -i16::from(count)),
        Effect::GainFlag(StatusFlag::InDarkness) => t!("mom-keeper-darkness"),
        Effect::GainFlag(StatusFlag::InFire) => t!("mom-keeper-fire"),
        Effect::GainFlag(flag) => t!("mom-flag" / flag),
        Effect::DropItem => t!("mom-keeper-drop"),
        Effect::DiscardItem => t!("mom-keeper-discard"),
        Effect::DamageMonster { count } => t!("mom-keeper-hit", count = count),
        Effect::WeaponDamage { bonus } => t!("mom-keeper-weapon-hit", bonus = bonus),
        Effect::ResultDamage => t!("mom-keeper-result-hit"),
        Effect::Instruct(instruction) => t!("mom-keeper-instruction" / instruction),
    }
}

fn format_effects(effects: &[Effect]) -> String {
    join_with_commas(effects.iter().copied().map(format_effect))
}

/// Returns the skill of `test`, with its modifier and its difficulty if it has them.
pub(super) fn format_short_test(test: SkillTest) -> String {
    let modifier = if test.modifier == 0 { String::new() } else { format_signed(test.modifier.into()) };
    let difficulty =
        if let Goal::Difficulty { count } = test.goal { format!("; {count}") } else { String::new() };
    format!("{}{modifier}{difficulty}", t!("mom-skill" / test.skill))
}

/// Returns the test of `encounter` and what each result does, as sentences.
pub(super) fn format_stakes(encounter: &Encounter) -> String {
    let Some(test) = encounter.test else { return format_outcome(encounter, true) };
    let skill = t!("mom-skill" / test.skill);
    let sentences = match test.goal {
        Goal::Negates { harm, is_face_up, count } => {
            vec![t!(
                "mom-keeper-negates",
                effect = format_effect(Effect::Suffer { harm, is_face_up, count }),
                skill = skill
            )]
        }
        _ => {
            let [on_pass, on_failure] =
                [&encounter.pass_effects, &encounter.failure_effects].map(|effects| format_effects(effects));
            let on_pass = (!on_pass.is_empty()).then(|| t!("mom-keeper-on-pass", effects = on_pass));
            let on_failure =
                (!on_failure.is_empty()).then(|| t!("mom-keeper-on-failure", effects = on_failure));
            [Some(format!("({})", format_short_test(test))), on_pass, on_failure]
                .into_iter()
                .flatten()
                .collect()
        }
    };
    sentences.join(" ")
}

fn format_sentence(effects: &[Effect]) -> String {
    let text = format_effects(effects);
    let mut characters = text.chars();
    characters
        .next()
        .map_or(String::new(), |first| format!("{}{}.", first.to_uppercase(), characters.as_str()))
}

fn select_effects(encounter: &Encounter, is_passed: bool) -> &[Effect] {
    if is_passed { &encounter.pass_effects } else { &encounter.failure_effects }
}

/// Returns the effects of a pass or a failure as a sentence, which is empty if there are none.
pub(super) fn format_outcome(encounter: &Encounter, is_passed: bool) -> String {
    format_sentence(select_effects(encounter, is_passed))
}

/// Like [`format_outcome`], with only the effects that the players must apply themselves.
pub(super) fn format_instructions(encounter: &Encounter, is_passed: bool) -> String {
    let is_manual =
        |effect: &Effect| matches!(effect, Effect::Instruct(_) | Effect::GainFlag(StatusFlag::InDarkness));
    format_sentence(&Vec::from_iter(select_effects(encounter, is_passed).iter().copied().filter(is_manual)))
}

/// Returns the trait that made `encounter` select its investigator, if any.
pub(super) fn format_criterion(encounter: &Encounter) -> Option<String> {
    let (Target::Highest(measure) | Target::Lowest(measure)) = encounter.target else { return None };
    let name = match measure {
        Measure::Skill(skill) => t!("mom-skill" / skill),
        Measure::Harm(harm) => t!("mom-harm" / harm),
        Measure::Clues => t!("mom-clues"),
        Measure::Possessions => t!("mom-keeper-items"),
    };
    Some(t!(
        "mom-keeper-criterion",
        highest = u8::from(matches!(encounter.target, Target::Highest(_))),
        name = name
    ))
}

/// Returns the instruction to choose the investigator of a mythos event that has a location.
pub(super) fn format_location_hint(scenario: &Scenario, encounter: &Encounter) -> Option<String> {
    Some(t!("mom-keeper-nearest", location = scenario.get_stock_label("location", encounter.get_location()?)))
}

/// Returns how the monster of the activation `encounter` moves, and whom it attacks.
pub(super) fn format_movement(encounter: &Encounter) -> String {
    let Some(movement) = encounter.movement else { return String::new() };
    let target = format_criterion(encounter);
    t!(
        "mom-keeper-movement",
        count = movement.space_count,
        ranged = u8::from(movement.is_ranged),
        nearest = u8::from(target.is_none()),
        criterion = target.unwrap_or_default()
    )
}
