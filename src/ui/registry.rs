//! What the shell knows of each game before the game's code has loaded.

use std::{rc::Rc, sync::OnceLock};

use futures_util::future::join3;

use super::{
    GameModule,
    frame::DynSession,
    game_assets::{are_game_assets_loaded, are_static_assets_loaded, load_game_assets, load_static_assets},
    lazy::LazyModule,
};
use crate::engine::{Journal, LoadError};

static GAMES: OnceLock<&'static [GameDescriptor]> = OnceLock::new();

type SessionLoader = fn(String, Journal) -> Result<Rc<dyn DynSession>, LoadError>;

/// A game or a tool in the registry. Its first fields repeat the constants of its `GameUi`.
pub struct GameDescriptor {
    pub id: &'static str,
    pub parent_id: &'static str,
    pub title: &'static str,
    pub prefix: &'static str,
    pub has_box: bool,
    /// For a tool, the message id of the button that starts it from its parent's page.
    pub(super) start_label_id: Option<&'static str>,
    /// For the main way to play its parent, the message id of the link to its new-game page.
    pub(super) main_label_id: Option<&'static str>,
    pub(super) has_own_assets: bool,
    pub(super) module: LazyModule<&'static dyn GameModule>,
    pub(super) eager_start: Option<fn(bool)>,
    pub(super) eager_loader: Option<SessionLoader>,
}

impl PartialEq for GameDescriptor {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl GameDescriptor {
    /// Makes this a tool, started by a button with the message `label_id` on its parent's page.
    pub const fn with_start_label(mut self, label_id: &'static str) -> Self {
        self.start_label_id = Some(label_id);
        self
    }

    /// Makes this the main way to play its parent, whose page then leads with a link that has the message `label_id`,
    /// and starts this one's practice game. The attribute `.parent-practice` labels the parent's own.
    pub const fn with_main_label(mut self, label_id: &'static str) -> Self {
        self.main_label_id = Some(label_id);
        self
    }

    /// Gives this tool text, a style sheet and sprites under its own id, which load on top of its parent's.
    pub const fn with_own_assets(mut self) -> Self {
        self.has_own_assets = true;
        self
    }

    /// Returns the game's code if everything that [`Self::load_module`] loads is present.
    pub(super) fn get_loaded_module(&self) -> Option<&'static dyn GameModule> {
        self.module.get_value().filter(|_| {
            are_game_assets_loaded(self.parent_id)
                && (!self.has_own_assets || are_static_assets_loaded(self.id))
        })
    }

    /// Loads the game's code, text, style, sprites and box profile.
    pub async fn load_module(&self) -> Result<&'static dyn GameModule, LoadError> {
        let own_assets =
            async { if self.has_own_assets { load_static_assets(self.id).await } else { Some(()) } };
        let (module, assets, own_assets) =
            join3(self.module.load_value(), load_game_assets(self.parent_id), own_assets).await;
        assets.and(own_assets).and(module).ok_or(LoadError::Offline)
    }

    /// Starts a practice game and opens it. Does nothing unless the code for that has loaded.
    pub(super) fn start_practice_game(&self, has_tutorial: bool) {
        if let Some(start) = self.eager_start {
            start(has_tutorial);
        } else if let Some(module) = self.module.get_value() {
            module.start_practice_game(has_tutorial);
        }
    }

    /// Loads `journal` into the calling scope, downloading no more of the game than a turn needs.
    pub(super) async fn load_session(
        &self,
        save_id: String,
        journal: Journal,
    ) -> Result<Rc<dyn DynSession>, LoadError> {
        let Some(load) = self.eager_loader else {
            return self.load_module().await?.load_session(save_id, journal);
        };
        load_game_assets(self.parent_id).await.ok_or(LoadError::Offline)?;
        load(save_id, journal)
    }
}

/// Sets the registry, once. `games` must not be empty, and its first is on the home screen.
pub fn register_games(games: &'static [GameDescriptor]) {
    GAMES.get_or_init(|| games);
}

/// Returns every game and tool.
///
/// # Panics
/// Before [`register_games`].
pub fn list_games() -> &'static [GameDescriptor] {
    GAMES.get().expect("register_games was called")
}

/// Returns the game on the home screen.
pub fn get_home_game() -> &'static GameDescriptor {
    &list_games()[0]
}

/// Returns the game or tool with this `id`.
pub fn find_game(id: &str) -> Result<&'static GameDescriptor, LoadError> {
    list_games().iter().find(|game| game.id == id).ok_or_else(|| LoadError::UnknownGame(id.to_owned()))
}
