//! The boards of the puzzles. Every piece is a button, so touch and keyboard input are equivalent.
//!
//! A move directly follows the tap that selects its piece, so it bypasses the input lock.

use crate::{
    games::mansions::{
        rules::{
            Action,
            puzzle::{Bolt, Code, Lock, Picture, PuzzleKind, Tower},
        },
        ui::{action_text::format_puzzle_move, table_session::TableSession},
    },
    ui::prelude::*,
};

/// A rectangle of cells, with a zero-based origin.
#[derive(Clone, Copy)]
struct GridArea {
    row: u8,
    column: u8,
    row_span: u8,
    column_span: u8,
}

impl GridArea {
    /// Returns the `length` cells from `offset` in the lane of `bolt`.
    fn from_lane(bolt: Bolt, offset: u8, length: u8) -> Self {
        if bolt.is_vertical {
            Self { row: offset, column: bolt.lane, row_span: length, column_span: 1 }
        } else {
            Self { row: bolt.lane, column: offset, row_span: 1, column_span: length }
        }
    }
}

fn render_symbol(symbol: u8) -> Element {
    rsx! { span { class: "glyph glyph-{symbol}", "{symbol + 1}" } }
}

/// Renders each guess with its score, newest first.
pub(super) fn render_guesses(code: &Code) -> Element {
    let render_score = |guess: &[u8]| {
        let score = code.score_guess(guess);
        render_chips(&[
            Chip::from_count("mom-success".to_owned(), score.exact_count.into(), t!("mom-right-place")),
            Chip::from_count(
                "mom-investigation".to_owned(),
                score.misplaced_count.into(),
                t!("mom-wrong-place"),
            ),
        ])
    };
    rsx! {
        ol { class: "guesses", tabindex: 0, aria_label: t!("mom-guesses"),
            for guess in code.guesses.iter().rev() { li { {guess.iter().copied().map(render_symbol)} {render_score(guess)} } }
        }
    }
}

/// Renders the editor of the next guess, which `selection` holds.
pub(super) fn render_guess_editor(code: &Code, selection: &Binding<Vec<u8>>) -> Element {
    let (symbols, length): (Vec<_>, _) = ((0..code.symbol_count).collect(), code.secret.len());
    render_sequence_editor(
        &t!("mom-your-guess", count = length),
        selection.clone(),
        &symbols,
        length,
        &|symbol| Button::new((symbol + 1).to_string()).content(render_symbol(*symbol)),
    )
}

fn render_grid(class: &str, column_count: u8, row_count: u8, items: Vec<(GridArea, Element)>) -> Element {
    rsx! {
        div { class, style: "--columns:{column_count};--rows:{row_count}",
            for (area, item) in items {
                div { style: "grid-area:{area.row + 1}/{area.column + 1}/span {area.row_span}/span {area.column_span}", {item} }
            }
        }
    }
}

/// Returns a tap handler that selects the piece at `index`, or deselects it.
fn bind_toggle(selection: &Binding<Vec<u8>>, index: u8) -> impl Fn() + use<> {
    selection
        .bind_edit(move |selected| *selected = if *selected == [index] { Vec::new() } else { vec![index] })
}

/// Renders the tiles. Those that `legal_moves` can swap with the selected one are targets.
pub(super) fn render_picture_board(
    session: TableSession,
    picture: &Picture,
    legal_moves: &[Vec<u8>],
    selection: &Binding<Vec<u8>>,
) -> Element {
    let (column_count, row_count) = (picture.column_count, picture.count_rows());
    let (selected_cell, image_url) = (selection.value.first(), session.find_picture_url());
    let render_tile = |(cell, &tile): (u8, &u8)| {
        let (image_row, image_column) = picture.get_coordinates(tile);
        let content = rsx! {
            svg { "aria-hidden": true, view_box: "{image_column} {image_row} 1 1", preserve_aspect_ratio: "none",
                if image_url.is_none() { r#use { href: "#mom-mansion", width: column_count, height: row_count } }
            }
            if image_url.is_some() { span { class: "fragment", style: "--column:{image_column};--row:{image_row}" } }
        };
        let button = Button::new(t!("mom-piece-at", piece = tile + 1, cell = cell + 1))
            .content(content)
            .pressed(selected_cell == Some(&cell));
        let element = match legal_moves.iter().find(|swap| Some(&swap[0]) == selected_cell && swap[1] == cell)
        {
            Some(swap) => {
                button.class("target").on_tap(session.bind_action(Action::MakePuzzleMove(swap.clone())))
            }
            None => button.on_tap(bind_toggle(selection, cell)),
        };
        let (row, column) = picture.get_coordinates(cell);
        (GridArea { row, column, row_span: 1, column_span: 1 }, element)
    };
    let grid = render_grid(
        "grid picture",
        column_count,
        row_count,
        (0..).zip(&picture.tiles).map(render_tile).collect(),
    );
    // A rule holds the image once, instead of each tile.
    let rule = image_url.as_ref().map(|url| format!(".mom .fragment::before{{background-image:url({url})}}"));
    rsx! { {grid} if let Some(rule) = rule { div { hidden: true, style { {rule} } } } }
}

/// Renders the bolts, and a target for each of `legal_moves` that slides the selected one.
pub(super) fn render_lock_board(
    session: TableSession,
    lock: &Lock,
    legal_moves: &[Vec<u8>],
    selection: &Binding<Vec<u8>>,
) -> Element {
    let mut items = Vec::new();
    for (index, &bolt) in (0..).zip(&lock.bolts) {
        let (area, is_selected) =
            (GridArea::from_lane(bolt, bolt.offset, bolt.length), selection.value == [index]);
        let label = t!(
            "mom-bolt",
            number = index + 1,
            upright = u8::from(bolt.is_vertical),
            length = bolt.length,
            row = area.row + 1,
            column = area.column + 1
        );
        let (class, content) =
            if index == 0 { ("bolt key", render_icon("mom-key")) } else { ("bolt", render_text(index + 1)) };
        let button = Button::new(label).class(class).content(content).pressed(is_selected);
        items.push((area, button.on_tap(bind_toggle(selection, index))));
        // The targets follow their bolt in tab order. Each covers the cell that the leading end would reach.
        for slide in legal_moves.iter().filter(|slide| is_selected && slide[0] == index) {
            let leading_cell = if slide[1] > bolt.offset { slide[1] + bolt.length - 1 } else { slide[1] };
            let target = Button::new(format_puzzle_move(PuzzleKind::Lock, slide))
                .class("target")
                .content(rsx! { "●" })
                .on_tap(session.bind_action(Action::MakePuzzleMove(slide.clone())));
            items.push((GridArea::from_lane(bolt, leading_cell, 1), target));
        }
    }
    render_grid("grid lock", Lock::SIDE_LENGTH, Lock::SIDE_LENGTH, items)
}

/// Renders the pegs. Those that `legal_moves` can move the selected peg's top disc to are targets.
pub(super) fn render_tower_board(
    session: TableSession,
    tower: &Tower,
    legal_moves: &[Vec<u8>],
    selection: &Binding<Vec<u8>>,
) -> Element {
    let render_peg = |(peg, discs): (u8, &Vec<u8>)| {
        let sizes = join_with_commas(discs.iter().map(|disc| (disc + 1).to_string()));
        let content = rsx! { for disc in discs { i { class: "glyph-{disc % 6}", style: "--size:{disc}" } } };
        let button = Button::new(t!("mom-peg", number = peg + 1, discs = sizes))
            .content(content)
            .pressed(selection.value == [peg]);
        let element = match legal_moves.iter().find(|pegs| selection.value == pegs[..1] && pegs[1] == peg) {
            Some(pegs) => {
                button.class("target").on_tap(session.bind_action(Action::MakePuzzleMove(pegs.clone())))
            }
            None => button.on_tap(bind_toggle(selection, peg)),
        };
        (GridArea { row: 0, column: peg, row_span: 1, column_span: 1 }, element)
    };
    render_grid("grid tower", 3, 1, (0..).zip(&tower.pegs).map(render_peg).collect())
}
