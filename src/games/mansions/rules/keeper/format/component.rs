//! The sections of a quest. The prefix of a section's name selects its type.

use std::rc::Rc;

use super::{
    error::{ErrorKind, ScenarioError},
    expression::{Condition, Operation},
    ini::{Section, parse_number},
    markup::parse_color,
    script::{Script, parse_expression},
};

/// The last format in which every section named `EventEnd…` ends the game.
const LAST_IMPLICIT_END_FORMAT: u16 = 8;

/// A position on the board, with `x` to the right and `y` up. A small tile is 7 by 3.5.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A map tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The catalog id, with its `TileSide` prefix.
    pub side_id: String,
    /// Replaces the side, unless it is empty.
    pub image_path: String,
    /// The pixel of the image that lies at the tile's position, with `y` down. `None` for its centre.
    pub image_anchor: Option<Point>,
}

/// A token or a door on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// The catalog id of a token, an item or a monster.
    pub type_id: String,
    pub image_path: String,
    /// The width and the height. `None` for the size of the image.
    pub size: Option<[f32; 2]>,
}

/// A UI section: an image or a text over the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub image_path: String,
    /// Whether `size` and the position are fractions of the screen's height, instead of its width.
    pub has_vertical_units: bool,
    pub size: f32,
    /// For each axis, -1 to measure from the left or top edge, 1 from the opposite edge, and 0 from the centre.
    pub alignment: [i8; 2],
    pub text_color: Option<u32>,
    pub has_border: bool,
}

/// The choice of an item or a monster: the first of `names`, or else a random match that is not in `names`.
#[derive(Clone, Debug, PartialEq)]
pub struct Selector {
    pub names: Vec<String>,
    /// A match has all of these.
    pub traits: Vec<String>,
    /// A match has any of these, unless there are none.
    pub trait_pool: Vec<String>,
}

/// A health value that depends on the number of investigators.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Health {
    pub base: f32,
    pub per_investigator: f32,
}

/// An event that adds a monster.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    pub selector: Selector,
    pub extra_health: Health,
    /// Whether the monster skips this round's activation.
    pub is_activated: bool,
}

/// A type of monster. An empty or absent value is inherited from `base_id`.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomMonster {
    pub base_id: String,
    pub traits: Vec<String>,
    pub image_path: String,
    pub health: Option<Health>,
    pub horror: Option<u16>,
    pub awareness: Option<u16>,
    /// Without their `Activation` prefix, or a single event.
    pub activations: Vec<String>,
    pub evade_event: String,
    pub horror_event: String,
    /// Each weapon type that has texts of its own, with their number.
    pub attacks: Vec<(String, u16)>,
}

/// A QItem section.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub selector: Selector,
    pub is_starting: bool,
    pub inspect_event: String,
}

/// The parameters of a Puzzle section.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSettings {
    pub class: String,
    /// A text with the icon of the skill.
    pub skill_text: String,
    pub level: u16,
    pub alternate_level: u16,
    pub image_path: String,
    /// A code's symbols, from 1. Empty for a random code.
    pub solution: Vec<u8>,
}

/// The type of a section, with the keys of that type.
#[derive(Clone, Debug, PartialEq)]
pub enum ComponentKind {
    Event,
    Tile(Tile),
    Token(Token),
    Door(Token),
    Overlay(Overlay),
    Spawn(Spawn),
    Puzzle(PuzzleSettings),
    Monster(CustomMonster),
    Activation,
    Item(Item),
    /// An MPlace section, which only Descent uses.
    Placement,
}

/// One section of a quest.
#[derive(Clone, Debug, PartialEq)]
pub struct Component {
    pub name: String,
    /// The path of the file that defines it.
    pub file: Rc<str>,
    pub position: Option<Point>,
    /// Counterclockwise, in degrees.
    pub rotation: f32,
    pub condition: Condition,
    /// Whether a tap runs the script of this token, door or overlay.
    pub is_clickable: bool,
    /// `None` for a type that cannot run.
    pub script: Option<Script>,
    pub kind: ComponentKind,
}

impl Selector {
    fn parse(section: &Section, names_key: &str) -> Self {
        let [names, traits, trait_pool] = [names_key, "traits", "traitpool"].map(|key| section.get_list(key));
        Self { names, traits, trait_pool }
    }

    /// Returns whether the choice is by traits.
    pub fn is_random(&self) -> bool {
        !self.traits.is_empty() || !self.trait_pool.is_empty()
    }

    /// Returns whether a candidate with the traits that `has_trait` accepts is a match.
    pub fn matches_traits(&self, has_trait: &dyn Fn(&str) -> bool) -> bool {
        self.traits.iter().all(|name| has_trait(name))
            && (self.trait_pool.is_empty() || self.trait_pool.iter().any(|name| has_trait(name)))
    }
}

impl Health {
    fn parse(section: &Section, keys: [&str; 2]) -> Option<Self> {
        let [base, per_investigator] = keys.map(|key| section.get_number(key, 0.0));
        keys.iter().any(|key| section.get(key).is_some()).then_some(Self { base, per_investigator })
    }

    /// Returns the value for `party_size` investigators, rounded half to even.
    pub fn compute_total(self, party_size: usize) -> i32 {
        (self.base + self.per_investigator * party_size as f32).round_ties_even() as i32
    }
}

fn parse_tile(section: &Section) -> Tile {
    let side = section.get("side").unwrap_or_default();
    let anchor = Point { x: section.get_number("left", 0.0), y: section.get_number("top", 0.0) };
    Tile {
        side_id: format!("TileSide{}", side.strip_prefix("TileSide").unwrap_or(side)),
        image_path: section.get_text("customImage"),
        image_anchor: (anchor != Point::default()).then_some(anchor),
    }
}

fn parse_token(section: &Section, default_type: &str) -> Token {
    let size = match section.get("tokensize").unwrap_or_default() {
        "medium" => Some([2.0, 1.0]),
        "huge" => Some([2.0, 2.0]),
        "massive" => Some([3.0, 2.0]),
        "Original" => None,
        size => Some([Some(parse_number(size)).filter(|size| *size > 0.0).unwrap_or(1.0); 2]),
    };
    let type_id = section.get("type").unwrap_or(default_type).to_owned();
    Token { type_id, image_path: section.get_text("customImage"), size }
}

fn parse_overlay(section: &Section) -> Overlay {
    let parse_alignment = |key| match section.get(key) {
        Some("left" | "top") => -1,
        Some("right" | "bottom") => 1,
        _ => 0,
    };
    Overlay {
        image_path: section.get_text("image"),
        has_vertical_units: section.get_flag("vunits", false),
        size: section.get_number("size", 1.0),
        alignment: ["halign", "valign"].map(parse_alignment),
        text_color: section
            .get("textcolor")
            .and_then(parse_color)
            .filter(|color| ![0, 0xff_ffff].contains(color)),
        has_border: section.get_flag("border", false),
    }
}

fn parse_monster(section: &Section) -> CustomMonster {
    let parse_attack = |entry: &String| {
        let (weapon, count) = entry.split_once(':').unwrap_or((entry, "1"));
        (weapon.to_owned(), count.parse().unwrap_or(0))
    };
    let get_rating = |key| section.get(key).map(|_| section.get_count(key, 0));
    CustomMonster {
        base_id: section.get_text("base"),
        traits: section.get_list("traits"),
        image_path: section.get_text("image"),
        health: Health::parse(section, ["health", "healthperhero"]),
        horror: get_rating("horror"),
        awareness: get_rating("awareness"),
        activations: section.get_list("activation"),
        evade_event: section.get_text("evadeevent"),
        horror_event: section.get_text("horrorevent"),
        attacks: section.get_list("attacks").iter().map(parse_attack).collect(),
    }
}

fn parse_puzzle(section: &Section) -> PuzzleSettings {
    PuzzleSettings {
        class: section.get("class").unwrap_or("slide").to_owned(),
        skill_text: section.get_text("skill"),
        level: section.get_count("puzzlelevel", 4),
        alternate_level: section.get_count("puzzlealtlevel", 3),
        image_path: section.get_text("image"),
        solution: section
            .get_list("puzzlesolution")
            .iter()
            .filter_map(|symbol| symbol.parse().ok())
            .collect(),
    }
}

fn parse_kind(section: &Section) -> Option<ComponentKind> {
    let has_prefix = |prefix| section.name.starts_with::<&str>(prefix);
    Some(match () {
        () if has_prefix("Event") => ComponentKind::Event,
        () if has_prefix("Tile") => ComponentKind::Tile(parse_tile(section)),
        () if has_prefix("Token") => ComponentKind::Token(parse_token(section, "TokenSearch")),
        () if has_prefix("Door") => ComponentKind::Door(parse_token(section, "TokenDoorInside")),
        () if has_prefix("UI") => ComponentKind::Overlay(parse_overlay(section)),
        () if has_prefix("Spawn") => ComponentKind::Spawn(Spawn {
            selector: Selector::parse(section, "monster"),
            extra_health: Health::parse(section, ["uniquehealth", "uniquehealthhero"]).unwrap_or_default(),
            is_activated: section.get_flag("activated", false),
        }),
        () if has_prefix("Puzzle") => ComponentKind::Puzzle(parse_puzzle(section)),
        () if has_prefix("CustomMonster") => ComponentKind::Monster(parse_monster(section)),
        () if has_prefix("Activation") => ComponentKind::Activation,
        () if has_prefix("QItem") || has_prefix("StartingItem") => ComponentKind::Item(Item {
            selector: Selector::parse(section, "itemname"),
            is_starting: section.get_flag("starting", true),
            inspect_event: section.get_text("inspect"),
        }),
        () if has_prefix("MPlace") => ComponentKind::Placement,
        () => return None,
    })
}

impl Component {
    /// Parses `section` of `file`. Returns `None` for a section of an unknown type.
    pub(super) fn parse(
        file: &Rc<str>,
        section: &Section,
        format: u16,
    ) -> Result<Option<Self>, ScenarioError> {
        use ComponentKind::{Door, Event, Overlay, Puzzle, Spawn, Token};
        let Some(kind) = parse_kind(section) else { return Ok(None) };
        let is_runnable = matches!(kind, Event | Token(_) | Door(_) | Overlay(_) | Spawn(_) | Puzzle(_));
        let mut script = is_runnable.then(|| Script::parse(file, section)).transpose()?;
        if let Some(script) = &mut script
            && format <= LAST_IMPLICIT_END_FORMAT
            && section.name.starts_with("EventEnd")
        {
            script.operations.extend(Operation::parse("$end,=,1"));
        }
        let condition = match section.get("vartests") {
            _ if matches!(kind, Token(_)) => Condition::default(),
            Some(_) => parse_expression(file, section, "vartests", Condition::parse)?,
            None => parse_expression(file, section, "conditions", Condition::parse_conjunction)?,
        };
        let [x, y] = ["xposition", "yposition"].map(|key| section.get(key).map(parse_number));
        let legacy_name = section.name.strip_prefix("StartingItem").map(|suffix| format!("QItem{suffix}"));
        Ok(Some(Self {
            name: legacy_name.unwrap_or_else(|| section.name.to_owned()),
            file: file.clone(),
            position: x.or(y).map(|_| Point { x: x.unwrap_or(0.0), y: y.unwrap_or(0.0) }),
            rotation: section.get_number("rotation", 0.0),
            condition,
            is_clickable: matches!(kind, Token(_) | Door(_) | Overlay(_))
                && section.get_flag("clickeffect", true)
                && script.as_ref().is_some_and(Script::has_effect),
            script,
            kind,
        }))
    }

    /// Returns whether this is a token, a door or an overlay, whose dialog can be cancelled.
    pub fn is_cancelable(&self) -> bool {
        matches!(self.kind, ComponentKind::Token(_) | ComponentKind::Door(_) | ComponentKind::Overlay(_))
    }

    /// Returns whether this is a UI section.
    pub fn is_overlay(&self) -> bool {
        matches!(self.kind, ComponentKind::Overlay(_))
    }

    /// Returns whether this is a Tile section.
    pub fn is_tile(&self) -> bool {
        matches!(self.kind, ComponentKind::Tile(_))
    }

    /// Creates an error about `value` in this section's `key`.
    pub fn create_error(&self, kind: ErrorKind, key: &str, value: &str) -> ScenarioError {
        ScenarioError::new(kind, [&self.file, &self.name, key], value)
    }
}
