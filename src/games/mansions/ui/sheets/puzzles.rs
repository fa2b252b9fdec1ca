//! The sheet that starts a puzzle attempt.

use crate::{
    games::mansions::{
        rules::{
            Action, Game, Skill,
            puzzle::{Puzzle, PuzzleKind},
        },
        ui::{
            controls::{render_action_button, render_closing_button},
            puzzle_text::{describe_puzzle, format_size},
            table_session::TableSession,
        },
    },
    ui::prelude::*,
};

fn create_skill_button(game: &Game, skill: Skill) -> Button {
    let value = game.get_selected_investigator().get_skill(skill);
    Button::new(format!("{} {value}", t!("mom-skill" / skill))).class("half")
}

/// Renders the puzzle at `index`. It asks for a skill if the puzzle has none, or `edited_index` equals `index`.
fn render_unsolved_puzzle(
    session: TableSession,
    game: &Game,
    (index, puzzle): (u8, &Puzzle),
    mut edited_index: Signal<Option<u8>>,
) -> Element {
    let (title, details) = describe_puzzle(game, index, puzzle);
    let mut buttons = match game.create_resume_action(index).filter(|_| edited_index() != Some(index)) {
        Some(action) => vec![
            render_closing_button(session, Button::new(t!("mom-action-resume-puzzle")), action),
            Button::new(t!("mom-change-skill")).on_tap(move || edited_index.set(Some(index))),
        ],
        None => {
            let render_skill = |skill| {
                render_closing_button(
                    session,
                    create_skill_button(game, skill),
                    Action::ResumePuzzle { index, skill },
                )
            };
            Skill::ALL.map(render_skill).into()
        }
    };
    buttons.push(render_action_button(
        session,
        Button::new(t!("mom-discard")),
        Action::DiscardPuzzle { index },
    ));
    render_card(title, render_choices(&details, buttons))
}

/// The unsolved puzzles, then the skill and each kind and size of a new one.
#[component]
pub(super) fn PuzzlesSheet(session: TableSession) -> Element {
    let (game, selected_skill, edited_index) =
        (session.get_game(), use_signal(|| Skill::Observation), use_signal(|| None));
    let render_sizes = |kind: PuzzleKind| {
        let buttons = (0..Puzzle::SIZE_COUNT).map(|size| {
            let button = Button::new(format_size(kind.get_parameters(size)));
            render_closing_button(
                session,
                button,
                Action::StartPuzzle { kind, size, skill: selected_skill() },
            )
        });
        render_choices(&t!("mom-new-puzzle" / kind), buttons)
    };
    let skill_label = t!("mom-puzzle-skill", name = &game.get_selected_investigator().card.name);
    rsx! {
        for entry in (0..).zip(&game.puzzles) { {render_unsolved_puzzle(session, &game, entry, edited_index)} }
        {render_picker(&skill_label, Binding::from_signal(selected_skill), &Skill::ALL, &|skill| create_skill_button(&game, *skill))}
        {PuzzleKind::ALL.into_iter().map(render_sizes)}
    }
}
