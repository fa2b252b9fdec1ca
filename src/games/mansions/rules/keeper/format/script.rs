//! The keys that Event, Token, Door, UI, Spawn and Puzzle sections share.

use super::{
    error::{ErrorKind, ScenarioError},
    expression::{Condition, Operation},
    ini::Section,
    markup::parse_color,
};

/// The maximum number of buttons of one event.
const MAX_BUTTON_COUNT: u16 = 100;

/// What becomes of a button whose condition fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonFallback {
    Disable,
    Hide,
    /// The button works regardless.
    Enable,
}

/// One button of an event.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptButton {
    /// The text before its references are expanded.
    pub label: String,
    /// The names of events or the paths of quests, of which one runs.
    pub successors: Vec<String>,
    pub condition: Condition,
    pub fallback: ButtonFallback,
    pub color: Option<u32>,
}

/// The use of a number that the players enter.
#[derive(Clone, Debug, PartialEq)]
pub enum Quota {
    /// Entries accumulate over attempts. Reaching this total presses button 1, and anything less button 2.
    Total(u16),
    /// The entry is assigned to this variable.
    Variable(String),
}

/// What running a component does.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub is_displayed: bool,
    pub trigger: String,
    pub operations: Vec<Operation>,
    pub added_names: Vec<String>,
    pub removed_names: Vec<String>,
    pub buttons: Vec<ScriptButton>,
    pub has_random_successor: bool,
    pub quota: Option<Quota>,
    pub audio_path: String,
    pub music_paths: Vec<String>,
    pub is_highlighted: bool,
    /// Whether the position bounds the camera, and so is no location on the board.
    pub is_camera_bound: bool,
    /// The event whose recorded investigators are preselected.
    pub selection_source: String,
    pub min_selection_size: u16,
    /// 0 for no limit.
    pub max_selection_size: u16,
    /// Pnakotic's own key `effects`, for the selected investigator.
    pub effects: Vec<String>,
    /// Pnakotic's own key `partyeffects`, for every investigator.
    pub party_effects: Vec<String>,
}

/// Parses the value of `key` in `section` of `file` with `parse`.
pub(super) fn parse_expression<T>(
    file: &str,
    section: &Section,
    key: &str,
    parse: fn(&str) -> Result<T, &str>,
) -> Result<T, ScenarioError> {
    parse(section.get(key).unwrap_or_default())
        .map_err(|token| ScenarioError::new(ErrorKind::InvalidExpression, [file, section.name, key], token))
}

fn parse_button(file: &str, section: &Section, number: u16) -> Result<ScriptButton, ScenarioError> {
    let key = format!("event{number}");
    let value = section.get(&key).unwrap_or_default();
    // The legacy form is `successors,variable,operator,operand[,action]`.
    let (successors, legacy_suffix) = value.split_once(',').unwrap_or((value, ""));
    let mut condition = parse_expression(file, section, &format!("{key}Condition"), Condition::parse)?;
    if condition.count_terms() == 0 {
        condition = Condition::parse_conjunction(legacy_suffix).unwrap_or_default();
    }
    let action = section.get(&format!("{key}ConditionAction")).or(legacy_suffix.split(',').nth(3));
    let label = section.get(&format!("button{number}")).map(str::to_owned);
    Ok(ScriptButton {
        label: label.unwrap_or_else(|| format!("{{qst:{}.button{number}}}", section.name)),
        successors: successors.split_whitespace().map(str::to_owned).collect(),
        condition,
        fallback: match action.unwrap_or_default().to_ascii_lowercase().as_str() {
            "hide" => ButtonFallback::Hide,
            "none" => ButtonFallback::Enable,
            _ => ButtonFallback::Disable,
        },
        color: section
            .get(&format!("buttoncolor{number}"))
            .and_then(parse_color)
            .filter(|color| *color != 0xff_ffff),
    })
}

impl Script {
    pub(super) fn parse(file: &str, section: &Section) -> Result<Self, ScenarioError> {
        let is_displayed = section.get_flag("display", true);
        let button_count = section.get_count("buttons", 0).clamp(is_displayed.into(), MAX_BUTTON_COUNT);
        let quota = match section.get("quota").unwrap_or_default() {
            name if name.starts_with(|first: char| !first.is_ascii_digit()) => {
                Some(Quota::Variable(name.to_owned()))
            }
            _ => Some(section.get_count("quota", 0)).filter(|total| *total > 0).map(Quota::Total),
        };
        Ok(Self {
            is_displayed,
            trigger: section.get_text("trigger"),
            operations: parse_expression(file, section, "operations", Operation::parse_list)?,
            added_names: section.get_list("add"),
            removed_names: section.get_list("remove"),
            buttons: (1..=button_count)
                .map(|number| parse_button(file, section, number))
                .collect::<Result<_, _>>()?,
            has_random_successor: section.get_flag("randomevents", false),
            quota,
            audio_path: section.get_text("audio"),
            music_paths: section.get_list("music"),
            is_highlighted: section.get_flag("highlight", false),
            is_camera_bound: section.get_flag("mincam", false) || section.get_flag("maxcam", false),
            selection_source: section.get_text("hero"),
            min_selection_size: section.get_count("minhero", 0),
            max_selection_size: section.get_count("maxhero", 0),
            effects: section.get_list("effects"),
            party_effects: section.get_list("partyeffects"),
        })
    }

    /// Returns whether running this script can show or change anything.
    pub fn has_effect(&self) -> bool {
        self.is_displayed
            || !self.operations.is_empty()
            || !self.added_names.is_empty()
            || !self.removed_names.is_empty()
            || self.buttons.iter().any(|button| !button.successors.is_empty())
    }

    /// Returns whether the players select investigators in this event's dialog.
    pub fn has_selection(&self) -> bool {
        self.min_selection_size > 0 || self.max_selection_size > 0
    }
}
