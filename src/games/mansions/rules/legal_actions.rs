//! The actions to list at each choice.

use super::{
    Action, Dice, Game, Goal, Harm, Skill, SkillTest, StatusFlag, Task, TurnAction, puzzle::PuzzleKind,
};

impl Game {
    /// Returns the tests that the rulebook defines, for the selected investigator and for each monster.
    pub fn list_rulebook_tests(&self) -> Vec<SkillTest> {
        let create_strength_test = |goal| SkillTest::new(Skill::Strength, goal);
        let mut tests =
            vec![SkillTest::new(Skill::Agility, Goal::Extinguish), create_strength_test(Goal::MoveBarricade)];
        for index in 0..self.table.monsters.len() as u8 {
            let goals = [Goal::PushMonster { index }, Goal::BreakBarricade { index }];
            tests.extend(goals.map(create_strength_test));
        }
        for (opponent, _) in self.table.iter_other_seats(Some(self.selected_seat)) {
            tests.push(create_strength_test(Goal::PushInvestigator { opponent }));
            tests.extend(Skill::STEAL_OPTIONS.map(|skill| SkillTest::new(skill, Goal::Steal { opponent })));
        }
        tests
    }

    /// Returns the actions that fit the pending task, not yet validated.
    ///
    /// An action with a free-form number or text is represented by a sample at most.
    pub(super) fn list_candidate_actions(&self) -> Vec<Action> {
        match self.task {
            Task::Roll(roll) => (0..=roll.dice.investigations)
                .map(|clue_count| Action::AcceptRoll { clue_count })
                .chain([
                    Action::Reroll(Dice { blanks: 1, ..Dice::default() }),
                    Action::Reroll(roll.dice),
                    Action::ConvertDice(Dice { investigations: 1, ..Dice::default() }),
                ])
                .collect(),
            Task::GainCondition { seat, harm } => (0..=self.table[seat].get_track(harm).face_up)
                .map(|count| Action::KeepFaceUp { count })
                .collect(),
            Task::SolvePuzzle(attempt) => self.puzzles[usize::from(attempt.puzzle_index)]
                .list_moves()
                .into_iter()
                .map(Action::MakePuzzleMove)
                .chain([Action::EndAttempt])
                .chain([true, false].map(|costs_clue| Action::GainPuzzleMove { costs_clue }))
                .collect(),
            Task::Idle => self.list_idle_candidates(),
            Task::GeneratePuzzle { .. } | Task::Packed | Task::GameOver(_) => Vec::new(),
        }
    }

    fn list_idle_candidates(&self) -> Vec<Action> {
        let create_test_action = |skill, goal| Action::StartTest(SkillTest::new(skill, goal));
        let mut actions = vec![
            Action::EndTurn,
            Action::AdvancePhase,
            Action::EndGame { is_won: true },
            Action::EndGame { is_won: false },
            Action::AdjustClues { delta: 1 },
            Action::AdjustClues { delta: -1 },
            Action::EnterFire,
            Action::AddFire,
            Action::DamageMonster { index: 0, damage: 1 },
            Action::SetMonsterInFire { index: 0, is_in_fire: true },
        ];
        actions.extend((0..self.puzzles.len() as u8).filter_map(|index| self.create_resume_action(index)));
        actions.extend(TurnAction::ALL.map(Action::SpendAction));
        actions.extend(self.table.iter_seats().map(|(seat, _)| Action::Select { seat }));
        for harm in Harm::ALL {
            for is_face_up in [true, false] {
                actions.extend([
                    Action::Suffer { harm, is_face_up, count: 2 },
                    Action::Flip { harm, is_face_up },
                    Action::Heal { harm, is_face_up },
                    create_test_action(Skill::Will, Goal::Negates { harm, is_face_up, count: 3 }),
                ]);
            }
        }
        for index in 0..self.table.possessions.len() as u8 {
            let holders = [None, Some(self.selected_seat)];
            actions.extend(holders.map(|holder| Action::TransferPossession { index, holder }));
            actions.push(Action::DiscardPossession { index });
        }
        actions.extend(StatusFlag::ALL.map(Action::ToggleFlag));
        actions.extend(PuzzleKind::ALL.map(|kind| Action::StartPuzzle {
            kind,
            size: 0,
            skill: Skill::Observation,
        }));
        actions.extend(Skill::ALL.map(|skill| create_test_action(skill, Goal::Difficulty { count: 2 })));
        actions.extend(self.list_rulebook_tests().into_iter().map(Action::StartTest));
        actions
    }
}
