//! The selection of questions: the players are asked only for what changes the best decision.

use crate::games::claustrophobia::rules::{Game, Question, Stage, Tile};

/// The expected loss, in wounds, that is accepted to save a question.
const MAX_REGRET: f64 = 0.08;

/// An answer to every question, indexed by [`Question`].
pub(super) type Survey = [u8; Question::ALL.len()];

impl Game {
    /// Returns the possible answers to `question`, of which there is at least one. The first is the likeliest.
    pub(in crate::games::claustrophobia::rules) fn list_answers(&self, question: Question) -> Vec<u8> {
        match question {
            Question::EntryDistance => (1..=Question::MAX_DISTANCE).chain([Question::NO_ENTRY]).collect(),
            Question::WarriorAtOpening => vec![1, 0],
            Question::NearTroglodytes => {
                (0..=self.table.count_all_troglodytes().min(Question::MAX_NEAR_COUNT)).rev().collect()
            }
            Question::TileCapacity => vec![Tile::CAPACITIES[1], Tile::CAPACITIES[0]],
        }
    }

    /// Returns every survey that agrees with the answers so far. A question of another stage has its first answer.
    fn list_surveys(&self) -> Vec<Survey> {
        let answers = self.solo.iter().flat_map(|solo| &solo.answers);
        let mut surveys = vec![Survey::default()];
        for question in Question::ALL {
            let mut options = self.list_answers(question);
            if let Some((_, answer)) = answers.clone().find(|(other, _)| *other == question) {
                options = vec![*answer];
            } else if (question == Question::TileCapacity) != (self.stage == Stage::HumanActions) {
                options.truncate(1);
            }
            let extend_survey = |mut survey: Survey| {
                options.iter().map(move |answer| {
                    survey[question as usize] = *answer;
                    survey
                })
            };
            surveys = surveys.into_iter().flat_map(extend_survey).collect();
        }
        surveys
    }

    /// Returns the index of the option with the best mean score over the possible surveys or, if knowing the
    /// survey would gain more than [`MAX_REGRET`], the unanswered question that gains most.
    ///
    /// `score_option` takes an index below `option_count`, which must not be 0.
    pub(super) fn select_option(
        &self,
        option_count: usize,
        score_option: &dyn Fn(usize, Survey) -> f64,
    ) -> Result<usize, Question> {
        let score_options =
            |survey| (survey, Vec::from_iter((0..option_count).map(|index| score_option(index, survey))));
        let rows: Vec<_> = self.list_surveys().into_iter().map(score_options).collect();
        // Returns the best option over the surveys that satisfy `predicate`, with its total score.
        let find_best_option = |predicate: &dyn Fn(Survey) -> bool| {
            let rows = rows.iter().filter(|(survey, _)| predicate(*survey));
            find_maximum(
                (0..option_count).map(|index| (index, rows.clone().map(|(_, scores)| scores[index]).sum())),
            )
            .unwrap_or_default()
        };
        let (best_index, uninformed_total) = find_best_option(&|_| true);
        let informed_total: f64 =
            rows.iter().map(|(_, scores)| scores.iter().copied().fold(f64::MIN, f64::max)).sum();
        if informed_total - uninformed_total <= MAX_REGRET * rows.len() as f64 {
            return Ok(best_index);
        }
        let is_open = |question: &Question| {
            rows.iter().any(|(survey, _)| survey[*question as usize] != rows[0].0[*question as usize])
        };
        let evaluate_question = |question: Question| {
            let evaluate_answer = |answer| find_best_option(&|survey| survey[question as usize] == answer).1;
            (question, self.list_answers(question).into_iter().map(evaluate_answer).sum())
        };
        find_maximum(Question::ALL.into_iter().filter(is_open).map(evaluate_question))
            .map_or(Ok(best_index), |(question, _)| Err(question))
    }
}

/// Returns the first of `entries` that has the highest score.
fn find_maximum<T>(entries: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    entries.reduce(|best, entry| if entry.1 > best.1 { entry } else { best })
}
