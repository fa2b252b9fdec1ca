//! Mythos events, activations, attacks, evade checks and horror checks, from `encounters.txt`.

use std::sync::LazyLock;

use super::effect::{Effect, find_variant};
use crate::{
    engine::named_enum,
    games::mansions::rules::{Goal, Harm, Skill, SkillTest},
};

named_enum! {
    /// The occasion of an encounter, which is the first word of its id.
    EncounterKind { Mythos, Activation, Attack, Evade, Horror }
}

named_enum! {
    /// The type of an attack.
    WeaponKind { Heavy, Bladed, Firearm, Spell, Unarmed }
}

/// A quantity by which investigators are compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Skill(Skill),
    Harm(Harm),
    Clues,
    Possessions,
}

/// The investigators that an encounter affects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The players say who: the one who acts, is nearest, or is at the location.
    Chosen,
    Random,
    /// Each in turn.
    All,
    Nobody,
    Highest(Measure),
    Lowest(Measure),
}

/// How a monster moves before it attacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub space_count: u8,
    /// Whether it attacks within range, instead of in its space.
    pub is_ranged: bool,
}

/// One encounter. Its text has the key `id` in the stock dictionary.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    pub id: &'static str,
    pub kind: EncounterKind,
    /// All must apply: the suffixes of `$mythos…` variables, a weapon type, a monster's id or its trait.
    pub tags: Vec<&'static str>,
    pub target: Target,
    pub movement: Option<Movement>,
    /// With the goal `Negates`, the test applies the harm itself.
    pub test: Option<SkillTest>,
    /// Applied on a pass, or unconditionally if there is no test.
    pub pass_effects: Vec<Effect>,
    pub failure_effects: Vec<Effect>,
}

fn parse_measure(name: &str) -> Option<Measure> {
    match name {
        "clues" => Some(Measure::Clues),
        "items" => Some(Measure::Possessions),
        _ => find_variant(&Skill::ALL, name)
            .map(Measure::Skill)
            .or(find_variant(&Harm::ALL, name).map(Measure::Harm)),
    }
}

fn parse_target(text: &str) -> Option<Target> {
    Some(match text.split_once('-') {
        Some(("most", name)) => Target::Highest(parse_measure(name)?),
        Some(("least", name)) => Target::Lowest(parse_measure(name)?),
        _ => {
            [
                ("", Target::Chosen),
                ("random", Target::Random),
                ("all", Target::All),
                ("nobody", Target::Nobody),
            ]
            .into_iter()
            .find(|(name, _)| *name == text)?
            .1
        }
    })
}

fn parse_test(text: &str) -> Option<SkillTest> {
    let (skill, goal) = text.split_once(' ')?;
    let goal = match Effect::parse(goal) {
        Some(Effect::Suffer { harm, is_face_up, count }) => Goal::Negates { harm, is_face_up, count },
        _ => Goal::Difficulty { count: goal.parse().ok()? },
    };
    Some(SkillTest::new(find_variant(&Skill::ALL, skill)?, goal))
}

fn parse_encounter(line: &'static str) -> Option<Encounter> {
    let mut fields = line.split('|');
    let [id, tags, target, test, on_pass, on_failure] =
        std::array::from_fn(|_| fields.next().unwrap_or_default());
    let kind = find_variant(&EncounterKind::ALL, id.split('-').next()?)?;
    let (movement, target) = if kind == EncounterKind::Activation {
        let (reach, target) = target.split_once(' ').unwrap_or((target, ""));
        let movement = Movement {
            space_count: reach.trim_end_matches('r').parse().ok()?,
            is_ranged: reach.ends_with('r'),
        };
        (Some(movement), target)
    } else {
        (None, target)
    };
    let parse_effects = |text: &str| text.split_whitespace().map(Effect::parse).collect::<Option<Vec<_>>>();
    Some(Encounter {
        id,
        kind,
        tags: tags.split_whitespace().collect(),
        target: parse_target(target)?,
        movement,
        test: if test.is_empty() { None } else { Some(parse_test(test)?) },
        pass_effects: parse_effects(on_pass)?,
        failure_effects: parse_effects(on_failure)?,
    })
}

static ENCOUNTERS: LazyLock<Vec<Encounter>> = LazyLock::new(|| {
    let lines = include_str!("encounters.txt").lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| parse_encounter(line).unwrap_or_else(|| panic!("invalid line in encounters.txt: {line}")))
        .collect()
});

/// Returns every encounter, in file order.
pub fn list_encounters() -> &'static [Encounter] {
    &ENCOUNTERS
}

/// Returns the encounter `id`.
pub fn find_encounter(id: &str) -> Option<&'static Encounter> {
    ENCOUNTERS.iter().find(|encounter| encounter.id == id)
}

impl Encounter {
    /// Returns the location tag of a mythos event that affects whoever is there.
    pub fn get_location(&self) -> Option<&'static str> {
        self.tags
            .get(1)
            .copied()
            .filter(|_| self.kind == EncounterKind::Mythos && self.target == Target::Chosen)
    }
}

impl WeaponKind {
    /// Returns the type of attack of an item with the traits that `has_trait` accepts, if it is a weapon.
    pub fn from_traits(has_trait: &dyn Fn(&str) -> bool) -> Option<Self> {
        let traits = ["heavyweapon", "bladedweapon", "firearm", "spellattack"];
        traits.into_iter().zip(Self::ALL).find(|(name, _)| has_trait(name)).map(|(_, kind)| kind)
    }
}
