//! The traits that a game's screens implement.

use std::{fmt::Display, rc::Rc, str::FromStr};

use dioxus::prelude::*;

use super::{Feedback, frame::SessionHandle, widgets::MoveRow};
use crate::engine::{BoxProfile, ChecklistItem, GameRules, Session};

/// The value of one series of a game's chart in one state.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartPoint {
    /// The message id of the series.
    pub label_id: &'static str,
    pub value: u32,
    /// The top of the scale.
    pub max: u32,
}

/// A coach's account of a game, for Look back.
pub struct GameAnalysis {
    /// The message id of the estimate's name.
    pub label_id: &'static str,
    /// The estimated chance to win after each step.
    pub percentages: Vec<u32>,
    pub moments: Vec<MomentSummary>,
}

/// Steps that changed the chance to win.
pub struct MomentSummary {
    /// The step directly before them, from which play can resume.
    pub start_index: usize,
    /// The last of them.
    pub end_index: usize,
    pub title: String,
    pub text: String,
}

/// The screens and text of a game. The shell adds saving, Undo, the menu, "Why?", the log, the reference,
/// history and sharing.
pub trait GameUi: GameRules {
    /// The published title, which is not translated.
    const TITLE: &'static str;
    /// The prefix of the game's message ids and sprite ids, and the class that scopes its CSS.
    const PREFIX: &'static str;
    /// The id of the game whose text, sprites and box profile this one uses. A tool names its game here.
    const PARENT_ID: &'static str = Self::ID;
    /// The sheet that the menu hides while the odds are switched off.
    const ODDS_SHEET: Option<Self::Sheet> = None;

    /// The game's own sheets. `Display` and `FromStr` convert to and from the end of the address, such as
    /// `locations/1`. Its first segment names the sheet's title and icon.
    type Sheet: Display + FromStr + Clone + PartialEq + 'static;

    /// Returns the game's own sheets that the menu lists.
    fn list_menu_sheets() -> Vec<Self::Sheet>;

    /// Returns the state that `Practice game` starts from.
    fn create_practice_game() -> Self;

    /// Renders the page that starts a real game, usually with `render_new_game_page`.
    fn render_new_game() -> Element;

    /// Renders the page at `path` if it belongs to "My box", usually with `render_box_page`.
    fn render_box_page(_path: &[&str]) -> Option<Element> {
        None
    }

    /// Renders the page `reminders`, a summary of the rules that needs no game in progress.
    fn render_reminder_page() -> Option<Element> {
        None
    }

    /// Renders everything below the top bar, including the main button.
    fn render_turn(handle: SessionHandle<Self>) -> Element;

    /// Renders the body of one of the game's own sheets. With `None`, the menu shows instead.
    fn render_sheet(_handle: SessionHandle<Self>, _sheet: Self::Sheet) -> Option<Element> {
        None
    }

    /// Returns what to move so that the physical table of `before` becomes this one: a row for each place to touch.
    fn build_move_rows(&self, _before: &Self) -> Vec<MoveRow> {
        Vec::new()
    }

    /// Returns the paragraphs that tell the story of a finished game on the end screen.
    fn format_story(_handle: SessionHandle<Self>) -> Vec<String> {
        Vec::new()
    }

    /// Returns the sprite that heads the end screen, in place of the common one.
    fn get_end_sprite(&self) -> Option<String> {
        None
    }

    /// Renders every piece, with no controls.
    fn render_table(&self) -> Element;

    /// Renders how to arrange the components so that the table matches this initial state of a deal.
    fn render_deal_layout(&self) -> Element {
        VNode::empty()
    }

    /// Returns the two lines of the top bar, for a game that is not over.
    fn format_status(&self) -> (String, String);

    /// Returns what `action` does in this state: the main button's label, and afterwards the step's name.
    fn format_action(&self, action: &Self::Action) -> String;

    /// Returns what to move and what comes next, for a screen reader.
    fn format_announcement(handle: SessionHandle<Self>) -> String;

    /// Returns `event` as a sentence for "Why?" and the log, or an empty string to omit it.
    fn format_event(&self, event: &Self::Event) -> String;

    /// Returns `error` as a sentence for the player.
    fn format_error(&self, error: &Self::Error) -> String;

    /// Returns the sound, vibration and motion of a step with these `events`.
    fn get_feedback(_events: &[Self::Event]) -> Feedback {
        Feedback::default()
    }

    /// Returns the ids of the reference's entries, in reading order.
    fn list_topics() -> Vec<&'static str>;

    /// Returns one point for each series of the chart, in a fixed order.
    fn get_chart_points(&self) -> Vec<ChartPoint> {
        Vec::new()
    }

    /// Returns the coach's account of `session`, if the game has a coach.
    fn analyze_game(_session: &Session<Self>) -> Option<GameAnalysis> {
        None
    }

    /// Returns the name of the component that prints `value`, and a picture of the value.
    fn describe_box_value(_value: &Self::BoxValue) -> (String, Element) {
        (String::new(), VNode::empty())
    }
}

/// The screens of a game that has a box profile.
pub trait BoxUi: GameUi {
    /// Returns every component, with the items of each group adjacent.
    fn build_checklist(profile: &BoxProfile<Self::BoxValue>) -> Vec<ChecklistItem<Self::BoxValue>>;

    /// Renders a form that starts from `value`, with `extra_controls` above a main button named `label`.
    fn render_box_form(
        value: Self::BoxValue,
        label: String,
        on_submit: Rc<dyn Fn(Self::BoxValue)>,
        extra_controls: Element,
    ) -> Element;
}

/// Returns the two lines of the top bar for any state.
pub(super) fn format_top_bar<G: GameUi>(game: &G) -> (String, String) {
    if game.build_metadata().result.is_some() {
        (t!("game-over"), G::TITLE.to_owned())
    } else {
        game.format_status()
    }
}
