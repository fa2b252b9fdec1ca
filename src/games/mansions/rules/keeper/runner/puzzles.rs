//! Opens a scenario's puzzles as attempts of the table, and keeps their progress in between.

use super::context::Runner;
use crate::games::mansions::rules::{
    Game, Skill,
    keeper::{
        dialog::Dialog,
        format::{Component, ErrorKind, PuzzleSettings, expression::Scope, markup::parse_spans},
        test_detection::find_skill,
    },
    puzzle::{Code, Puzzle, PuzzleParameters},
};

impl Runner<'_> {
    fn generate_puzzle(&mut self, settings: &PuzzleSettings) -> Option<Puzzle> {
        let [level, alternate_level] =
            [settings.level, settings.alternate_level].map(|level| level.min(99) as u8);
        let parameters = match settings.class.as_str() {
            "code" => PuzzleParameters::Code { length: level, symbol_count: alternate_level },
            "image" => PuzzleParameters::Picture { column_count: level, row_count: alternate_level },
            "slide" => PuzzleParameters::Lock { min_move_count: level },
            "tower" => PuzzleParameters::Tower { min_move_count: level },
            _ => return None,
        };
        self.charge_work(1_000);
        let secret: Vec<_> = settings.solution.iter().map(|symbol| symbol.wrapping_sub(1)).collect();
        let symbol_count = settings.solution.iter().copied().fold(alternate_level, u8::max);
        let fixed_code = Puzzle::Code(Code { symbol_count, secret, guesses: Vec::new() });
        if settings.class == "code" && fixed_code.is_valid() {
            return Some(fixed_code);
        }
        let seed = self.keeper.variables.draw_below(u32::MAX);
        Some(Puzzle::from_parameters(parameters.clamp_to_limits(), seed, self.keeper.game.lock_layouts))
    }

    /// Starts an attempt of the selected investigator at the puzzle `component`.
    pub fn open_puzzle(&mut self, component: &Component, settings: &PuzzleSettings) {
        let Some(puzzle) =
            self.keeper.quest.puzzles.remove(&component.name).or_else(|| self.generate_puzzle(settings))
        else {
            return self.report_error(component.create_error(
                ErrorKind::UnknownPuzzle,
                "class",
                &settings.class,
            ));
        };
        let skill =
            parse_spans(&settings.skill_text).iter().find_map(find_skill).unwrap_or(Skill::Observation);
        self.open_dialog(Dialog::Puzzle { name: component.name.clone() });
        self.update_table(|game, events| {
            if game.puzzles.len() == Game::MAX_PUZZLES {
                game.remove_puzzle(0);
            }
            let attempt = game.create_attempt(game.selected_seat, game.puzzles.len() as u8, skill);
            game.puzzles.push(puzzle);
            game.start_attempt(attempt, events);
        });
    }

    /// Closes the puzzle `name` after the table has ended its attempt. Only a solved `puzzle` has a successor.
    pub fn close_puzzle(&mut self, name: String, index: u8, puzzle: Puzzle) {
        self.close_dialog();
        if !puzzle.is_solved() {
            self.keeper.game.remove_puzzle(index.into());
            self.keeper.quest.puzzles.insert(name, puzzle);
        } else if let Some(script) =
            self.quest.clone().get_component(&name).and_then(|component| component.script.as_ref())
        {
            self.finish_event(script, script.buttons.first());
        }
    }
}
