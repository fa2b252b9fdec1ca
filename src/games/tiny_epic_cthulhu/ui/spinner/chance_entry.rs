//! Entering the result of the physical wheel, bag or dice.

use super::{controls::render_ask, labels, questions, view::View};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Action, Game, Spin, SpinField, Task,
            spinner::{Answer, Question, Spinner, SpinnerAction},
        },
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// Renders a way to pick one of `outcomes`, which answer `question`.
pub fn render_chance_entry(view: View, question: Question, outcomes: Vec<(SpinnerAction, u32)>) -> Element {
    let (mut spins, mut buttons) = (Vec::new(), Vec::new());
    for (action, _) in outcomes {
        match action {
            SpinnerAction::Input(Action::Spin(spin)) => spins.push(spin),
            SpinnerAction::Input(Action::Draw(tentacle)) => {
                buttons.push(view.render_action(pictures::create_tentacle_button(tentacle), action))
            }
            SpinnerAction::Input(Action::Die(value)) => {
                buttons.push(view.render_action(pictures::create_die_button(&value), action))
            }
            _ => {}
        }
    }
    if question == Question::Spin {
        let (session, game) = (view.session, view.game.clone());
        let entry = render_with_binding(spins.clone(), move |candidates| {
            render_spin_entry(session, &game, &candidates, &spins)
        });
        return render_keyed(session.get_revision(), entry);
    }
    if let Question::Draw(_) = question {
        buttons.push(view.render_action(
            Button::new(labels::format_answer(Some(question), &Answer::Nothing)),
            Answer::Nothing,
        ));
    }
    render_ask(render_text(questions::format_question(view, question)), render_group("choices", buttons))
}

/// Asks for the next field in which `candidates`, a subset of `all_spins`, differ.
fn render_spin_entry(
    session: SessionHandle<Spinner>,
    game: &Game,
    candidates: &Binding<Vec<Spin>>,
    all_spins: &[Spin],
) -> Element {
    let Some(field) = SpinField::find_next(Task::Spin, &candidates.value) else { return VNode::empty() };
    let render_option = |group: Vec<Spin>| {
        let (spin, candidates) = (group[0], candidates.clone());
        let button = match field {
            SpinField::Front => Button::new(names::format_town(game, spin.front)),
            SpinField::Symbol => pictures::create_symbol_button(&spin.symbol),
            SpinField::Tail => Button::new(format!(
                "{}, {}",
                names::format_town(game, spin.tail),
                names::format_colour(spin.colour)
            ))
            .icon(&pictures::get_sprite("mark", spin.colour))
            .class("third"),
            SpinField::Colour => pictures::create_colour_button(&spin.colour),
        };
        button.on_tap(move || match group[..] {
            [spin] => _ = session.dispatch_action(SpinnerAction::Input(Action::Spin(spin))),
            _ => candidates.set(group.clone()),
        })
    };
    let all_spins = all_spins.to_vec();
    let restart = Button::new(t!("tec-start-over")).disabled(field == SpinField::Front);
    let body = rsx! {
        div { class: "choices", {field.group_spins(&candidates.value).into_iter().map(render_option)} }
        {restart.on_tap(candidates.bind_edit(move |spins| spins.clone_from(&all_spins)))}
    };
    render_ask(render_text(t!("tec-read" / field)), body)
}
