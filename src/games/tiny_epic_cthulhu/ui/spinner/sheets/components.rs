//! The choice of wheel, bag and dice, the towns' names, and the component values.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Action, ComponentValue, Stream, TownId, TownSide,
            spinner::{GuideAction, Spinner, SpinnerAction},
        },
        ui::{
            sheets::render_fairness,
            spinner::{
                sheet_address::SheetKind,
                value_prompts::{build_value_action, find_unconfirmed_side},
                view::{View, create_naming_game},
            },
        },
    },
    ui::prelude::*,
};

pub(super) fn render_chance(session: SessionHandle<Spinner>, spinner: &Spinner) -> Element {
    let render_stream = |stream: Stream| {
        let is_physical = spinner.is_physical(stream);
        let toggle = SpinnerAction::Input(Action::SetPhysical { stream, is_physical: !is_physical });
        session.render_switch(t!("tec-real" / stream), is_physical, toggle)
    };
    let other_wheel = SpinnerAction::SelectWheel { is_even: !spinner.is_even_wheel };
    rsx! {
        if spinner.guide.is_some() {
            {Stream::ALL.into_iter().map(render_stream)}
            {Button::new(spinner.format_action(&other_wheel)).on_tap(session.bind_action_and_close(other_wheel))}
        }
        if spinner.is_even_wheel { {render_hint(t!("tec-hint-even"))} }
        {render_fairness(&create_naming_game(spinner), &session.with_session(|session| session.get_events_since(0)))}
    }
}

pub(super) fn render_values(
    session: SessionHandle<Spinner>,
    spinner: &Spinner,
    index: Option<usize>,
) -> Element {
    let values = spinner.components.values.values();
    session.render_values_sheet(
        values,
        index,
        |index| SheetKind::Values.with_index(index),
        build_value_action,
    )
}

/// Renders the form for the face-up side of the Great Old One's mat, or returns `None` once that is entered.
pub(super) fn render_old_one_mat(view: View) -> Option<Element> {
    let value = ComponentValue::OldOne(find_unconfirmed_side(view.spinner)?);
    Some(view.session.render_value_editor(value, t!("box-confirm"), build_value_action))
}

pub(super) fn render_town_names(view: View) -> Element {
    let session = view.session;
    render_with_draft("town-names", view.guide.town_names.clone(), move |names| {
        let render_name = |index: usize| {
            let label = t!("tec-town-unnamed", number = index + 1);
            render_text_field(
                &label,
                names.project_field(move |names| &mut names[index]),
                TownSide::MAX_NAME_LENGTH,
            )
        };
        let save =
            session.bind_action_and_close(SpinnerAction::Guide(GuideAction::NameTowns(names.value.clone())));
        rsx! {
            {render_hint(t!("jtw-hint-towns"))}
            {(0..TownId::COUNT).map(render_name)}
            {render_primary_button(t!("jtw-save-names"), true, save)}
        }
    })
}
