//! A state of "Just the wheel" with what its screens need to name things and to dispatch actions.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{
            Game, Seat, Setup, TownId,
            spinner::{Guide, GuideAction, KeptState, Spinner, SpinnerAction},
        },
        ui::names,
    },
    ui::prelude::*,
};

/// Creates a tracked game with the characters and town names of `spinner`, for the functions that format those.
pub fn create_naming_game(spinner: &Spinner) -> Game {
    let mut components = (*spinner.get_active_components()).clone();
    let Some(guide) = &spinner.guide else { return Game::new(Setup::default(), components, [false; 3]) };
    for ((side, name), number) in components.towns.iter_mut().zip(&guide.town_names).zip(1_u8..) {
        if !name.is_empty() {
            side.name.clone_from(name);
        } else if side.name == number.to_string() {
            side.name = t!("tec-town-unnamed", number = number);
        }
    }
    Game::new(guide.build_setup(), components, [false; 3])
}

/// Returns the position of `town`, from 1, as text.
pub fn format_town_number(town: TownId) -> String {
    (town.index() + 1).to_string()
}

/// A state that has a guide, in its session.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub session: SessionHandle<Spinner>,
    pub spinner: &'a Spinner,
    pub guide: &'a Guide,
    /// See [`create_naming_game`].
    pub game: &'a Game,
}

/// Calls `read` with the view of `spinner`, or returns `None` if it has no guide.
pub fn with_view<T>(
    session: SessionHandle<Spinner>,
    spinner: &Spinner,
    read: impl FnOnce(View) -> T,
) -> Option<T> {
    let guide = spinner.guide.as_ref()?;
    Some(read(View { session, spinner, guide, game: &create_naming_game(spinner) }))
}

/// Returns the correction that applies `edit` to the kept state of `guide`.
pub fn build_correction(guide: &Guide, edit: impl FnOnce(&mut KeptState)) -> SpinnerAction {
    let mut state = guide.state().clone();
    edit(&mut state);
    SpinnerAction::Guide(GuideAction::Correct(state))
}

impl View<'_> {
    pub fn format_town(self, town: TownId) -> String {
        names::format_town(self.game, town)
    }

    pub fn format_seat(self, seat: Seat) -> String {
        names::format_seat(self.game, seat)
    }

    pub fn is_legal(self, action: &SpinnerAction) -> bool {
        self.spinner.validate_action(action).is_ok()
    }

    /// Finishes `button` to dispatch `action`. If that is illegal, the button is dimmed and a tap gives the reason.
    pub fn render_action(self, button: Button, action: impl Into<SpinnerAction>) -> Element {
        let action = action.into();
        button.dimmed(!self.is_legal(&action)).on_tap(self.session.bind_action(action))
    }

    /// Like [`Self::render_action`], and closes the sheet.
    pub fn render_closing_action(self, button: Button, action: impl Into<SpinnerAction>) -> Element {
        let action = action.into();
        button.dimmed(!self.is_legal(&action)).on_tap(self.session.bind_action_and_close(action))
    }
}
