//! Compares the games of an [`Archive`](super::archive::Archive) with the saves, then stores what is new.

use std::hash::BuildHasher;

use futures_util::future::LocalBoxFuture;
use rustc_hash::FxBuildHasher;

use super::{OpenError, Repository, SaveEntry, StorageEvent, archive::ArchivedGame};
use crate::{
    device::storage::{Collection, StorageError},
    engine::{GameSummary, Journal, LoadError, to_json},
};

/// Validates every step of a journal under its game's rules, and summarizes it.
pub type JournalValidator<'a> =
    &'a dyn Fn(Journal) -> LocalBoxFuture<'static, Result<GameSummary, LoadError>>;

/// What importing a game does.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportAction {
    /// Creates the save `id`.
    Create,
    /// Appends to the save `id`, whose `stored_count` records are a prefix of the game.
    Append { stored_count: usize },
}

/// A valid game that adds something.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportedGame {
    pub id: String,
    pub action: ImportAction,
    pub name: String,
    pub journal: Journal,
    pub summary: GameSummary,
}

/// A game that cannot be imported whole.
#[derive(Clone, Debug, PartialEq)]
pub struct RejectedGame {
    /// Its position in the file, from 1.
    pub number: usize,
    pub name: String,
    pub error: LoadError,
    /// Whether the steps before the error are imported.
    pub is_recovered: bool,
}

/// The effect of importing some games. Creating it changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportPlan {
    pub games: Vec<ImportedGame>,
    /// The number of games whose every record is already in a save.
    pub existing_count: usize,
    pub rejected: Vec<RejectedGame>,
}

/// The saves that are not deleted, each with the hash of its start record once that has been read.
type SaveIndex = Vec<(SaveEntry, Option<u64>)>;

fn hash_start_record(journal: &Journal) -> u64 {
    FxBuildHasher.hash_one(journal.copy_until(0).to_lines(0))
}

impl Repository {
    /// Returns the longest valid prefix of the records `lines` with its summary, and the error that ended it.
    ///
    /// Fails if not even the start is valid.
    pub async fn recover_journal(
        lines: &[String],
        validate: JournalValidator<'_>,
    ) -> Result<(Journal, GameSummary, Option<LoadError>), LoadError> {
        let (mut journal, mut first_error) = Journal::from_valid_prefix(lines.iter().map(String::as_str))?;
        loop {
            match validate(journal.clone()).await {
                Ok(summary) => return Ok((journal, summary, first_error)),
                Err(
                    error @ (LoadError::InvalidState(step @ 1..)
                    | LoadError::InvalidField { step: step @ 1.., .. }),
                ) => {
                    journal = journal.copy_until((step - 1).min(journal.current_index()));
                    first_error.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// Validates `games` and decides what each would add.
    ///
    /// A game is the same as a save if it has that save's id or, in a file without ids, the same start. A
    /// prefix of the save adds nothing, a continuation is appended, and anything else becomes a new save.
    pub async fn plan_import(
        &self,
        games: Vec<Result<ArchivedGame, LoadError>>,
        validate: JournalValidator<'_>,
    ) -> Result<ImportPlan, StorageError> {
        let (saves, error) = self.list_saves().await;
        error.map_or(Ok(()), Err)?;
        let mut used_ids: Vec<_> = saves.iter().map(|save| save.id.clone()).collect();
        used_ids.extend(
            self.context.backend.list_entries(Collection::Erased).await?.into_iter().map(|(id, _)| id),
        );
        let mut index: SaveIndex =
            saves.into_iter().filter(|save| !save.label.is_deleted).map(|save| (save, None)).collect();
        let archived_ids: Vec<_> = games.iter().flatten().filter_map(|game| game.id.clone()).collect();
        let mut plan = ImportPlan::default();
        for (number, game) in (1..).zip(games) {
            // Yields, so that the screen is painted between games.
            self.context.environment.create_timer(0).await;
            let name = game.as_ref().map(|game| game.name.clone()).unwrap_or_default();
            let mut reject_game = |error, is_recovered| {
                plan.rejected.push(RejectedGame { number, name: name.clone(), error, is_recovered })
            };
            let Ok(game) = game.map_err(|error| reject_game(error, false)) else { continue };
            let recovered = Self::recover_journal(&game.lines, validate).await;
            let Ok((journal, summary, error)) = recovered.map_err(|error| reject_game(error, false)) else {
                continue;
            };
            if let Some(error) = error {
                reject_game(error, true);
            }
            let (id, action) =
                match self.find_same_save(&mut index, game.id.as_ref(), &archived_ids, &journal).await? {
                    Some((_, stored_count)) if stored_count >= journal.record_count() => {
                        plan.existing_count += 1;
                        continue;
                    }
                    Some((id, stored_count)) => (id, ImportAction::Append { stored_count }),
                    None => {
                        let free_id = game.id.filter(|id| !used_ids.contains(id));
                        (free_id.unwrap_or_else(|| self.context.generate_save_id()), ImportAction::Create)
                    }
                };
            used_ids.push(id.clone());
            // Two games of one file must not append to the same save.
            index.retain(|(save, _)| save.id != id);
            let summary = GameSummary { updated_ms: game.updated_ms, ..summary };
            plan.games.push(ImportedGame { id, action, name, journal, summary });
        }
        Ok(plan)
    }

    /// Returns the id and record count of a save that contains `journal`, or else of one that it continues.
    async fn find_same_save(
        &self,
        index: &mut SaveIndex,
        archived_id: Option<&String>,
        archived_ids: &[String],
        journal: &Journal,
    ) -> Result<Option<(String, usize)>, StorageError> {
        if let Some(position) = index.iter().position(|(save, _)| Some(&save.id) == archived_id) {
            index.swap(0, position);
        }
        let (start_hash, mut continued) = (hash_start_record(journal), None);
        for (save, known_hash) in index {
            let has_same_id = Some(&save.id) == archived_id;
            let is_other_game =
                save.summary.as_ref().is_some_and(|summary| summary.game_id != journal.game_id());
            if is_other_game
                || known_hash.is_some_and(|hash| hash != start_hash)
                || !has_same_id && archived_ids.contains(&save.id)
            {
                continue;
            }
            let stored = match self.load_journal(&save.id).await {
                Ok(stored) => stored,
                Err(OpenError::Storage(error)) => return Err(error),
                Err(OpenError::NotFound | OpenError::Load(_)) => continue,
            };
            *known_hash = Some(hash_start_record(&stored));
            let found = Some((save.id.clone(), stored.record_count()));
            if journal.is_prefix_of(&stored) {
                return Ok(found);
            }
            if stored.is_prefix_of(journal) && (has_same_id || archived_id.is_none()) {
                continued = continued.or(found);
            }
        }
        Ok(continued)
    }

    /// Stores the games of `plan`, and resolves once they are durable.
    ///
    /// It stops at the first failure. The games before it stay, so importing the file again adds the rest.
    pub async fn apply_import(&self, plan: &ImportPlan) -> Result<(), StorageError> {
        let mut result = Ok(());
        for game in &plan.games {
            result = self.store_imported_game(game).await;
            if result.is_err() {
                break;
            }
        }
        self.context.events.emit_event(StorageEvent::SavesChanged);
        result
    }

    async fn store_imported_game(&self, game: &ImportedGame) -> Result<(), StorageError> {
        let stored_count = match game.action {
            ImportAction::Create => 0,
            ImportAction::Append { stored_count } => stored_count,
        };
        // The label comes first, since a repeated import skips a game whose records are stored.
        if stored_count == 0 && !game.name.is_empty() {
            let label = super::SaveLabel { name: game.name.clone(), is_deleted: false };
            self.context
                .backend
                .write_entry(Collection::Labels, game.id.clone(), to_json(&label).to_string())
                .await?;
        }
        let (lines, summary) = (game.journal.to_lines(stored_count), to_json(&game.summary).to_string());
        self.context.backend.append_records(game.id.clone(), stored_count, lines, summary).await
    }
}
