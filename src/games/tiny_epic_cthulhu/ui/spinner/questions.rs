//! The questions about the physical table, each with its main button.

use super::{
    controls::{render_ask, render_colour_sequence, render_keypad, render_pile_editor},
    labels, steps,
    view::View,
};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            ByColour, Colour, Page, Pile, Seat, Tentacle, TownSide,
            spinner::{Answer, PageReading, Question, Spinner},
        },
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// Returns the text of `question`, which is empty for a component value.
pub fn format_question(view: View, question: Question) -> String {
    match question {
        Question::Spin => t!("tec-ask-spin"),
        Question::Draw(_) => t!("jtw-ask-draw"),
        Question::Die => t!("jtw-ask-die"),
        Question::Discard { is_curse: true, .. } => t!("jtw-ask-discard-curse"),
        Question::Discard { .. } => t!("jtw-ask-discard"),
        Question::Bag => t!("jtw-ask-bag"),
        Question::Share { seat, colour, .. } => {
            t!("jtw-ask-share", name = view.format_seat(seat), colour = t!("tec-of" / colour))
        }
        Question::Shamblers(_) => t!("jtw-ask-shamblers"),
        Question::Tentacles(_) => t!("jtw-ask-tentacles"),
        Question::Page(_) => t!("jtw-ask-page"),
        Question::Rerolls(_) => t!("jtw-ask-rerolls"),
        Question::OldOneSide | Question::Portals | Question::DieFaces | Question::Mat(_) => String::new(),
    }
}

/// Renders `question`, which must be one that has an empty answer.
pub fn render_question(view: View, question: Question) -> Element {
    let session = view.session;
    let later_steps = view.guide.split_steps().1;
    let title = rsx! {
        for (index, step) in later_steps.iter().enumerate() { {steps::render_step(view, &later_steps[..index], step)} }
        span {
            {format_question(view, question)}
            if let Question::Page(seat) = question { " " {render_holdings(view, seat)} }
        }
    };
    let answer_number = move |number| _ = session.dispatch_action(Answer::Number(number).into());
    let render_form = move |body: Element, primary: Element| {
        rsx! { {render_ask(title.clone(), body)} {render_guide_footer(session, primary)} }
    };
    let render_answer_button = move |answer: Answer| {
        let label = labels::format_answer(Some(question), &answer);
        render_primary_button(label, true, session.bind_action(answer.into()))
    };
    let render_with_primary = {
        let render_form = render_form.clone();
        move |body: Element, answer: Answer| render_form(body, render_answer_button(answer))
    };
    let form = match question {
        Question::Discard { .. } | Question::Bag => {
            let pile = if question == Question::Bag { view.spinner.bag } else { Pile::default() };
            render_with_draft("pile", (pile, Tentacle::Fear), move |binding| {
                let pile = binding.value.0;
                render_with_primary(render_pile_editor(binding), Answer::Pile(pile))
            })
        }
        Question::Shamblers(_) => render_with_draft("shamblers", Vec::new(), move |binding| {
            let answer = Answer::Shamblers(binding.value.clone());
            let editor = render_colour_sequence(
                &t!("tec-shamblers-upwards"),
                binding,
                "shambler",
                TownSide::MAX_CAPACITY.into(),
            );
            render_with_primary(editor, answer)
        }),
        Question::Tentacles(seat) => {
            render_with_primary(render_collect_options(view, seat), Answer::Tentacles(ByColour::default()))
        }
        Question::Page(_) => render_with_draft("page", (Vec::new(), false), move |binding| {
            let fields = render_page_fields(session, &binding);
            // `Answer::Nothing` would discard the entered cost.
            let primary = if binding.value.0.is_empty() {
                render_answer_button(Answer::Nothing)
            } else {
                render_primary_button(t!("jtw-tap-rune"), false, || {})
            };
            render_form(fields, primary)
        }),
        Question::Share { colour, .. } => render_with_primary(
            render_keypad(Tentacle::from(colour).count_in_box(), answer_number),
            Answer::Number(0),
        ),
        _ => render_with_primary(render_keypad(Question::MAX_REROLLS, answer_number), Answer::Number(0)),
    };
    render_keyed(session.with_session(|session| session.journal().current_index()), form)
}

/// Renders "Why?" beside `primary`.
pub fn render_guide_footer(session: SessionHandle<Spinner>, primary: Element) -> Element {
    render_footer(vec![Button::new(t!("why")).on_tap(session.bind_common_sheet(CommonSheet::Why))], primary)
}

fn render_holdings(view: View, seat: Seat) -> Element {
    let pile =
        view.guide.find_assistant(seat).map(|assistant| assistant.character.tentacles).unwrap_or_default();
    rsx! { span { class: "unbroken", role: "img", aria_label: names::format_pile(pile), {pictures::render_pile_icons(pile)} } }
}

fn render_collect_options(view: View, seat: Seat) -> Element {
    let render_option = |set: ByColour<u8>| {
        let button = Button::new(labels::format_answer(None, &Answer::Tentacles(set)));
        view.render_action(
            button.content(pictures::render_tentacles(set.iter_colours().map(Tentacle::from))),
            Answer::Tentacles(set),
        )
    };
    let options = view.guide.list_collect_options(seat).into_iter().filter(|set| set.count_all() > 0);
    render_group("choices sets", options.map(render_option))
}

/// Renders the cost and, once it has a tentacle, the rest. A tap on the rune submits the page.
fn render_page_fields(session: SessionHandle<Spinner>, binding: &Binding<(Vec<Colour>, bool)>) -> Element {
    let (cost, is_last) = (binding.value.0.iter().copied().collect::<ByColour<u8>>(), binding.value.1);
    let render_rune = |rune: Colour| {
        let answer = Answer::Page(PageReading { cost, rune, is_last });
        pictures::create_icon_button(
            labels::format_answer(None, &answer),
            &pictures::get_sprite("rune", rune),
        )
        .on_tap(session.bind_action(answer.into()))
    };
    rsx! {
        // Above the cost, so that its buttons stay in place when this appears.
        if cost.count_all() > 0 {
            p { class: "page-hint", {t!("jtw-hint-book-full")} }
            div { class: "page-rest",
                {Button::new(t!("jtw-book-full")).pressed(is_last).on_tap(binding.bind_edit(|(_, is_last)| *is_last = !*is_last))}
                span { {t!("jtw-then-rune")} }
                {Colour::ALL.into_iter().map(render_rune)}
            }
        }
        {render_colour_sequence(&t!("tec-field-cost"), binding.project_field(|(cost, _)| cost), "tentacle", Page::MAX_COST as usize)}
    }
}
