//! Adding an assistant, and the sheet that spends its tentacles, buys it actions and corrects its mat.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            AssistantAction, AssistantOrder, Character, Colour, Investigator, Page, Piece, Seat, Tentacle,
            spinner::{Assistant, Guide, GuideAction, Job, Spinner, SpinnerAction},
        },
        ui::{
            names, pictures,
            spinner::{
                controls::render_town_picker,
                labels,
                view::{View, build_correction, with_view},
            },
        },
    },
    ui::prelude::*,
};

/// Renders the choices for one more assistant, or returns `None` if there is no room. A tap on its town submits them.
pub(super) fn render_new_assistant(view: View) -> Option<Element> {
    let (session, game, seatings) = (view.session, view.game.clone(), view.guide.list_larger_seatings());
    let is_free = |investigator: &Investigator| {
        view.guide.iter_assistants().all(|(_, other)| other.investigator != *investigator)
    };
    let investigators: Vec<_> = Investigator::ALL.into_iter().filter(is_free).collect();
    let initial = (*seatings.first()?, *investigators.last()?);
    Some(render_with_draft("assistant", initial, move |binding| {
        let (seating, investigator) = binding.value;
        let add = move |town| {
            session.bind_action_and_close(SpinnerAction::Guide(GuideAction::AddAssistant {
                seating,
                investigator,
                town,
            }))()
        };
        let create_button = |investigator: &Investigator| {
            Button::new(t!("tec-investigator" / investigator))
                .icon(&pictures::get_sprite("figure", investigator))
                .class("third")
        };
        rsx! {
            {render_picker(&t!("jtw-its-character"), binding.project_field(|(_, investigator)| investigator), &investigators, &create_button)}
            {render_picker(&t!("tec-seating"), binding.project_field(|(seating, _)| seating), &seatings, &|seating| Button::new(t!("tec-seating" / seating)).class("half"))}
            {render_town_picker(&game, t!("jtw-ask-assistant-town"), None, render_icon(&pictures::get_sprite("figure", investigator)), add)}
        }
    }))
}

/// Renders the sheet of the assistant at `seat`, or returns `None` if there is none.
pub(super) fn render_assistant(view: View, seat: Seat) -> Option<Element> {
    let assistant = view.guide.find_assistant(seat)?;
    let remove = SpinnerAction::Guide(GuideAction::RemoveAssistant(seat));
    Some(rsx! {
        h3 { {view.format_seat(seat)} " · " {view.format_town(assistant.character.town)} }
        if view.guide.can_give_orders(seat) {
            {render_spending(view, seat, assistant.character)}
            {render_orders(view.session, seat, view.guide.suggest_order_payer(seat))}
        } else {
            {render_hint(t!("jtw-hint-orders"))}
        }
        h3 { {t!("jtw-its-mat-title")} }
        {render_corrections(view, seat, assistant)}
        {view.render_closing_action(Button::new(t!("jtw-remove-assistant")).class("danger"), remove)}
    })
}

fn render_spending(view: View, seat: Seat, character: Character) -> Element {
    let render_colour = |colour: Colour| {
        let (job, count) = (Job::Spend { seat, colour }, character.tentacles[colour].max(1));
        let content = pictures::render_tentacles(std::iter::repeat_n(colour.into(), count.into()));
        view.render_closing_action(
            Button::new(labels::format_job(view.game, view.guide, job)).content(content),
            job,
        )
    };
    render_choices(&t!("jtw-spend-title"), Colour::ALL.map(render_colour))
}

fn render_orders(session: SessionHandle<Spinner>, seat: Seat, initial_payer: Seat) -> Element {
    render_with_binding(initial_payer, move |payer| {
        let render_fields = |view: View| {
            let is_listed = |job: &Job| {
                !matches!(job, Job::Order(AssistantOrder { action: AssistantAction::Move(_), .. }))
                    || view.is_legal(&(*job).into())
            };
            let render_order = |job: Job| {
                view.render_closing_action(
                    Button::new(labels::format_job(view.game, view.guide, job)).class("third"),
                    job,
                )
            };
            let create_button = |payer: &Seat| {
                Button::new(if *payer == seat { t!("jtw-its-chaos") } else { t!("jtw-my-chaos") })
            };
            rsx! {
                {render_choices(&t!("tec-help"), Guide::iter_orders(seat, payer.value).filter(is_listed).map(render_order))}
                {render_picker(&t!("tec-help-payer"), payer.clone(), &[seat, view.guide.get_active_seat()], &create_button)}
            }
        };
        rsx! { {with_view(session, &session.get_game(), render_fields)} }
    })
}

/// Returns the correction that applies `edit` to the assistant at `seat`.
fn build_mat_correction(guide: &Guide, seat: Seat, edit: impl FnOnce(&mut Character)) -> SpinnerAction {
    let index = guide.iter_assistants().position(|(other, _)| other == seat).unwrap_or(0);
    build_correction(guide, |state| edit(&mut state.assistants[index].character))
}

fn render_corrections(view: View, seat: Seat, assistant: &Assistant) -> Element {
    let components = &view.spinner.components;
    let render_count = |piece: Piece, max_count: u8, select: &dyn Fn(&mut Character) -> &mut u8| {
        let count = *select(&mut { assistant.character });
        let build_step = |delta: i8| {
            let count = count.checked_add_signed(delta).filter(|count| delta < 0 || *count <= max_count)?;
            Some(build_mat_correction(view.guide, seat, |character| *select(character) = count))
        };
        let (name, icon) = (
            names::format_piece(view.game, piece, 2),
            render_icon(&pictures::get_piece_sprite(view.game, piece)),
        );
        view.session.render_count_stepper(&name, Some(icon), count.into(), [-1, 1].map(build_step))
    };
    let held_tentacles =
        Tentacle::ALL.map(|tentacle| (tentacle, assistant.get_max_tentacles(components, tentacle)));
    let (session, guide) = (view.session, view.guide.clone());
    let move_to = move |town| {
        _ = session.dispatch_action(build_mat_correction(&guide, seat, |character| character.town = town))
    };
    rsx! {
        for (tentacle, max_count) in held_tentacles.into_iter().filter(|(_, max_count)| *max_count > 0) {
            {render_count(Piece::Tentacle(tentacle), max_count, &|character| &mut character.tentacles[tentacle])}
        }
        for colour in Colour::ALL { {render_count(Piece::Rune(colour), Page::COUNT_IN_BOX, &|character| &mut character.runes[colour])} }
        {render_count(Piece::Delirium, assistant.get_max_delirium(components), &|character| &mut character.delirium)}
        {render_town_picker(view.game, t!("jtw-correct-town"), Some(assistant.character.town), render_icon(&pictures::get_figure_sprite(view.game, seat)), move_to)}
    }
}
