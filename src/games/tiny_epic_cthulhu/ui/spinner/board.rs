//! The wheel among its towns, and beside it everything that the guide keeps.

use super::{
    sheet_address::SheetKind,
    view::{View, build_correction, format_town_number},
};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Phase, Seat, Spin, Stream, TownId,
            spinner::{Assistant, Guide, KeptState, Spinner, SpinnerAction},
        },
        ui::{dial::Dial, names, pictures},
    },
    ui::prelude::*,
};

/// One of the two counts on the Great Old One's mat.
#[derive(Clone, Copy, PartialEq)]
pub enum Gauge {
    Strength,
    Energy,
}

impl Gauge {
    pub fn format_name(self) -> String {
        if self == Self::Strength { t!("tec-strength") } else { t!("tec-energy") }
    }

    pub fn get_sprite(self) -> &'static str {
        if self == Self::Strength { "tec-strength" } else { "tec-tentacle-eldritch" }
    }

    pub fn get_value(self, state: &KeptState) -> u8 {
        if self == Self::Strength { state.strength } else { state.energy }
    }

    fn get_max(self, spinner: &Spinner, guide: &Guide) -> u8 {
        let get_max = if self == Self::Strength { Guide::get_max_strength } else { Guide::get_max_energy };
        get_max(guide, &spinner.components, guide.state().phase)
    }

    /// Returns the correction that adds `delta`, or `None` if the track has no such space.
    pub fn build_correction(self, spinner: &Spinner, delta: i8) -> Option<SpinnerAction> {
        let guide = spinner.guide.as_ref()?;
        let value = self.get_value(guide.state()).checked_add_signed(delta)?;
        let set_value = |state: &mut KeptState| {
            *(if self == Self::Strength { &mut state.strength } else { &mut state.energy }) = value
        };
        (delta < 0 || value <= self.get_max(spinner, guide)).then(|| build_correction(guide, set_value))
    }
}

/// Renders the wheel of `spinner` with its pointer at `spin`, and `render_label` of each town round it.
pub fn render_ring(
    spinner: &Spinner,
    spin: Option<Spin>,
    render_label: &dyn Fn(TownId) -> Element,
) -> Element {
    rsx! {
        div { class: "ring",
            Dial { components: spinner.get_active_components(), spin }
            for town in TownId::ALL { span { class: "ring-label", style: "--town-angle:{72 * town.index()}deg", {render_label(town)} } }
        }
    }
}

/// Renders the kept state of `view`, round the wheel with its pointer at `spin`.
pub fn render_board(view: View, spin: Option<Spin>) -> Element {
    let (guide, state) = (view.guide, view.guide.state());
    let bind_sheet = |kind: SheetKind| view.session.bind_sheet(kind.to_sheet());
    let old_one_sprite = pictures::get_sprite("old-one", guide.old_one);
    let render_label = |town: TownId| {
        let figures = guide.iter_assistants().filter(|(_, assistant)| assistant.character.town == town);
        rsx! {
            b { {format_town_number(town)} }
            if state.old_one == town { {render_icon(&old_one_sprite)} }
            for (seat, _) in figures { {render_icon(&pictures::get_figure_sprite(view.game, seat))} }
        }
    };
    let old_one =
        rsx! { b { {t!("tec-old-one" / guide.old_one)} } " " small { {view.format_town(state.old_one)} } };
    let phase = rsx! {
        span { {t!("jtw-phase", number = state.phase.to_number())} }
        if state.phase == Phase::Sealing { " " small { {render_picture("tec-portal", &t!("tec-portals"))} "{state.count_seals()}/6" } }
    };
    let bag = rsx! {
        {render_icon("tec-location-bag")}
        if !guide.is_physical(Stream::Bag) { small { "{state.bag.count_all()}" } }
    };
    rsx! {
        div { class: "kept-board",
            div { class: "kept",
                {Button::new(t!("tec-old-one") + ":").class("wide old-one").named_content(old_one).on_tap(bind_sheet(SheetKind::OldOne))}
                {render_gauge(view, Gauge::Strength)}
                {render_gauge(view, Gauge::Energy)}
                {Button::new(t!("count-correct", name = t!("tec-phase"))).named_content(phase).on_tap(bind_sheet(SheetKind::Fix))}
                {Button::new(t!("tec-location-bag")).named_content(bag).on_tap(bind_sheet(SheetKind::Bag))}
            }
            {render_ring(view.spinner, spin, &render_label)}
            div { class: "kept",
                {Button::new(t!("reminders")).class("reminders-button").icon("rules").on_tap(bind_sheet(SheetKind::Reminders))}
                for (seat, assistant) in guide.iter_assistants() { {render_assistant(view, seat, assistant)} }
                if !guide.list_larger_seatings().is_empty() {
                    {Button::new(t!("jtw-add-assistant")).class("wide add").on_tap(bind_sheet(SheetKind::NewAssistant))}
                }
            }
        }
    }
}

fn render_gauge(view: View, gauge: Gauge) -> Element {
    let state = view.guide.state();
    let has_mat = view.spinner.components.find_old_one_side(view.guide.old_one, state.phase).is_some();
    let content = rsx! {
        {render_icon(gauge.get_sprite())}
        small { b { "{gauge.get_value(state)}" } if has_mat { "/{gauge.get_max(view.spinner, view.guide)}" } }
    };
    view.session.render_count(
        gauge.format_name(),
        content,
        move |spinner| spinner.guide.as_ref().map_or(0, |guide| gauge.get_value(guide.state()).into()),
        move |spinner, delta| gauge.build_correction(spinner, delta),
    )
}

fn render_assistant(view: View, seat: Seat, assistant: &Assistant) -> Element {
    let character = assistant.character;
    let content = rsx! {
        small {
            {render_icon(&pictures::get_figure_sprite(view.game, seat))}
            span { {render_picture("tec-page-open", &t!("tec-runes"))} "{character.runes.count_all()}" }
            span { {render_picture("tec-delirium", &t!("tec-delirium"))} "{character.delirium}" }
        }
        span { class: "holdings", role: "img", aria_label: names::format_pile(character.tentacles), {pictures::render_pile_icons(character.tentacles)} }
    };
    let button = Button::new(names::format_character(view.game, seat)).class("wide assistant");
    button
        .named_content(content)
        .on_tap(view.session.bind_sheet(SheetKind::Assistant.with_index(seat.index())))
}
