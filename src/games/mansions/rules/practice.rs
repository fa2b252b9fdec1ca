//! The practice game: a script of the same actions that players use.
//!
//! Its investigators, monsters and story are made up.

use super::{
    Action, Card, ComponentValue, Event, Game, Goal, Harm, Skill, SkillTest, Species, StatusFlag, TurnAction,
    checklist::PRACTICE_SPECIES, list_known_species, puzzle::PuzzleKind,
};
use crate::engine::BoxProfile;

pub(super) const SCRIPT_LENGTH: u8 = 30;

/// One step of the practice script.
pub struct ScriptStep {
    /// Its position in the script.
    index: u8,
    /// The suffix of the message id of its story text.
    pub story_id: &'static str,
    /// The seat to select before `action`.
    pub seat: u8,
    pub action: Action,
}

impl ScriptStep {
    /// Returns whether `action` applies to the selected investigator.
    fn has_investigator(&self) -> bool {
        !matches!(
            self.action,
            Action::AdvancePhase | Action::Spawn(_) | Action::DamageMonster { .. } | Action::EndGame { .. }
        )
    }
}

/// Creates the practice game at the start of its script.
pub fn create_game() -> Game {
    let create_card = |name: &str, limits, skills| Card { limits, skills, ..Card::new_blank(name) };
    let cards = vec![
        create_card("Nora Vale", [7, 7], [2, 4, 5, 3, 4, 3]),
        create_card("Tobias Reed", [6, 8], [5, 3, 3, 4, 2, 4]),
    ];
    Game { script_index: Some(0), ..Game::new(cards, false) }
}

fn create_species() -> [Species; 2] {
    PRACTICE_SPECIES.map(|(name, values)| Species::new(name, values))
}

/// Returns the story id, the seat and the action of each step.
fn build_script() -> [(&'static str, u8, Action); SCRIPT_LENGTH as usize] {
    let [lurker, moth] = create_species();
    let start_test = |skill, goal| Action::StartTest(SkillTest::new(skill, goal));
    let start_puzzle = |kind| Action::StartPuzzle { kind, size: 0, skill: Skill::Observation };
    let negate_three = |harm, is_face_up| Goal::Negates { harm, is_face_up, count: 3 };
    [
        ("arrive", 0, Action::AdjustClues { delta: 4 }),
        ("letter", 1, Action::AdjustClues { delta: 3 }),
        ("desk", 0, start_test(Skill::Observation, Goal::Difficulty { count: 2 })),
        ("searched", 0, Action::SpendAction(TurnAction::Other)),
        ("safe", 0, start_puzzle(PuzzleKind::Code)),
        ("done", 0, Action::EndTurn),
        ("door", 1, start_test(Skill::Strength, Goal::MoveBarricade)),
        ("lamp", 1, Action::SpendAction(TurnAction::SetFire)),
        ("dusk", 0, Action::AdvancePhase),
        ("lurker", 0, Action::Spawn(lurker)),
        ("moth", 0, Action::Spawn(moth)),
        ("stir", 0, Action::AdvancePhase),
        ("claws", 0, start_test(Skill::Agility, negate_three(Harm::Damage, false))),
        ("stare", 0, Action::AdvancePhase),
        ("wings", 1, start_test(Skill::Will, negate_three(Harm::Horror, true))),
        ("dawn", 0, Action::AdvancePhase),
        ("shove", 1, start_test(Skill::Strength, Goal::PushMonster { index: 0 })),
        ("shelf", 1, Action::DamageMonster { index: 0, damage: 4 }),
        ("beam", 1, Action::Suffer { harm: Harm::Damage, is_face_up: false, count: 6 }),
        ("flames", 0, start_test(Skill::Agility, Goal::Extinguish)),
        ("portrait", 0, start_puzzle(PuzzleKind::Picture)),
        ("midnight", 0, Action::AdvancePhase),
        ("candle", 0, Action::DamageMonster { index: 0, damage: 2 }),
        ("gloom", 1, Action::ToggleFlag(StatusFlag::InDarkness)),
        ("whisper", 1, start_test(Skill::Lore, Goal::Difficulty { count: 2 })),
        ("quiet", 0, Action::AdvancePhase),
        ("key", 0, Action::AdjustClues { delta: 2 }),
        ("gate", 0, start_puzzle(PuzzleKind::Lock)),
        ("run", 0, Action::SpendAction(TurnAction::Move)),
        ("out", 0, Action::EndGame { is_won: true }),
    ]
}

impl Game {
    /// Returns the species that this game offers, each with whether its values are confirmed. A practice
    /// game ignores `profile`.
    pub fn list_spawnable_species(&self, profile: &BoxProfile<ComponentValue>) -> Vec<(Species, bool)> {
        if self.is_practice() {
            create_species().map(|species| (species, true)).into()
        } else {
            list_known_species(profile)
        }
    }

    /// Returns the next step that is valid once no task is pending, skipping those that other actions have
    /// invalidated. It is `None` in a real game and while a card is blank.
    pub fn find_next_script_step(&self) -> Option<ScriptStep> {
        let start_index = self.script_index.filter(|_| self.find_seat_with_blank_card().is_none())?;
        (0..).zip(build_script()).skip(start_index.into()).find_map(|(index, (story_id, seat, action))| {
            let seat = if self.table.validate_in_play(seat).is_ok() { seat } else { self.selected_seat };
            self.validate_idle_action(seat, &action).ok()?;
            Some(ScriptStep { index, story_id, seat, action })
        })
    }

    /// Applies the next step and advances the script if `action` is [`Action::AdvanceScript`] or equals that
    /// step. Otherwise returns `false` and changes nothing.
    pub(super) fn try_apply_script_step(&mut self, action: &Action, events: &mut Vec<Event>) -> bool {
        let matches_action = |step: &ScriptStep| {
            *action == Action::AdvanceScript
                || *action == step.action && (self.selected_seat == step.seat || !step.has_investigator())
        };
        let Some(step) = self.find_next_script_step().filter(matches_action) else { return false };
        if step.has_investigator() {
            self.selected_seat = step.seat;
        }
        self.script_index = Some((step.index + 1).min(SCRIPT_LENGTH - 1));
        self.dispatch_action(&step.action, events);
        // A further `AdjustClues` merges with this one, so the selection must not change.
        if !matches!(action, Action::AdjustClues { .. })
            && let Some(next_step) = self.find_next_script_step()
            && next_step.has_investigator()
        {
            self.selected_seat = next_step.seat;
        }
        true
    }
}
