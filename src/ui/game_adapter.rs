//! Implements [`GameModule`] for every game that implements [`GameUi`].

use std::{marker::PhantomData, rc::Rc};

use dioxus::prelude::*;
use serde_json::Value;

use super::{
    GameAnalysis, GameModule, GameUi,
    data::{edit_box_profile, generate_seed, get_box_profile, start_game},
    frame::{DynSession, format_step_name, provide_session, render_sheet},
    game_module::{BoxChangePreview, ChartStep, StepSnapshot},
    game_ui::format_top_bar,
    lazy::LazyModule,
    navigation::navigate_to,
    registry::GameDescriptor,
};
use crate::{
    device::get_time_ms,
    engine::{
        BoxProfile, BoxValue, BoxValueChange, GameSummary, Journal, LoadError, Seed, Session, from_json,
    },
};

struct GameAdapter<G>(PhantomData<fn() -> G>);

/// Returns the code of game `G`. Whatever refers to the result contains all of that code.
pub const fn create_game_module<G: GameUi>() -> &'static dyn GameModule {
    &GameAdapter::<G>(PhantomData)
}

impl GameDescriptor {
    /// Describes game `G`, whose code `module` loads.
    pub const fn new<G: GameUi>(module: LazyModule<&'static dyn GameModule>) -> Self {
        Self {
            id: G::ID,
            parent_id: G::PARENT_ID,
            title: G::TITLE,
            prefix: G::PREFIX,
            has_box: G::BoxValue::HAS_PROFILE,
            start_label_id: None,
            main_label_id: None,
            has_own_assets: false,
            module,
            eager_start: None,
            eager_loader: None,
        }
    }

    /// Puts the code that starts and plays `G` in the first download. Its sheets and pages stay lazy.
    pub const fn with_eager_turns<G: GameUi>(mut self) -> Self {
        self.eager_start = Some(start_practice_game::<G>);
        self.eager_loader = Some(load_session::<G>);
        self
    }
}

fn start_practice_game<G: GameUi>(has_tutorial: bool) {
    start_game(G::create_practice_game(), generate_seed(), has_tutorial, navigate_to);
}

fn load_session<G: GameUi>(save_id: String, journal: Journal) -> Result<Rc<dyn DynSession>, LoadError> {
    Ok(Rc::new(provide_session(save_id, Session::<G>::from_journal(journal)?)))
}

impl<G: GameUi> GameModule for GameAdapter<G> {
    fn start_practice_game(&self, has_tutorial: bool) {
        start_practice_game::<G>(has_tutorial);
    }

    fn load_session(&self, save_id: String, journal: Journal) -> Result<Rc<dyn DynSession>, LoadError> {
        load_session::<G>(save_id, journal)
    }

    fn render_sheet(&self, path: &[&str]) -> Element {
        render_sheet::<G>(consume_context(), path)
    }

    fn render_page(&self, path: &[&str]) -> Option<Element> {
        match path {
            ["new"] => Some(G::render_new_game()),
            ["reminders"] => G::render_reminder_page(),
            _ => G::render_box_page(path),
        }
    }

    fn list_topics(&self) -> Vec<&'static str> {
        G::list_topics()
    }

    fn create_deal(&self, state: &Value, seed: Seed) -> Result<(Journal, GameSummary), LoadError> {
        let game = from_json::<G>(state)
            .ok()
            .filter(|game| game.validate_state().is_ok())
            .ok_or(LoadError::InvalidLink)?;
        let session =
            Session::new(game.create_initial_state(), seed, false).or(Err(LoadError::InvalidLink))?;
        Ok((session.journal().clone(), session.build_summary(get_time_ms())))
    }

    fn render_deal_layout(&self, state: &Value) -> Element {
        from_json::<G>(state).map_or_else(|_| VNode::empty(), |game| game.render_deal_layout())
    }

    fn validate_journal(&self, journal: Journal) -> Result<GameSummary, LoadError> {
        Ok(Session::<G>::from_untrusted_journal(journal)?.build_summary(get_time_ms()))
    }

    fn build_chart(&self, journal: Journal) -> Result<Vec<ChartStep>, LoadError> {
        let build_step = |game: G| ChartStep {
            turn_count: game.build_metadata().turn_count,
            points: game.get_chart_points(),
        };
        Ok(Session::<G>::from_journal(journal)?.iter_games().map(build_step).collect())
    }

    fn analyze_game(&self, journal: Journal) -> Result<Option<GameAnalysis>, LoadError> {
        Ok(G::analyze_game(&Session::from_journal(journal)?))
    }

    fn build_snapshot(&self, journal: Journal, index: usize) -> Result<StepSnapshot, LoadError> {
        let session = Session::<G>::from_journal(journal)?;
        let game = session.get_game_at(index)?;
        Ok(StepSnapshot {
            step_name: format_step_name(&session, index),
            status: format_top_bar(&game),
            table: game.render_table(),
            is_finished: game.build_metadata().result.is_some(),
        })
    }

    fn preview_box_merge(&self, other: &Value) -> Result<Vec<BoxChangePreview>, LoadError> {
        let changes = get_box_profile::<G>().compute_changes_from(&BoxProfile::from_json(other.clone())?);
        let build_preview = |change: BoxValueChange<G::BoxValue>| {
            let (name, new) = G::describe_box_value(&change.new);
            BoxChangePreview { name, new, old: change.old.map(|old| G::describe_box_value(&old).1) }
        };
        Ok(changes.into_iter().map(build_preview).collect())
    }

    fn merge_box(&self, other: &Value, replace: bool, include_choices: bool) {
        if let Ok(other) = BoxProfile::from_json(other.clone()) {
            edit_box_profile::<G>(move |profile| profile.merge_from(&other, replace, include_choices));
        }
    }
}
