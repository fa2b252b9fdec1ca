//! What to do with the page cards under one town.

use std::cmp::Ordering;

use crate::games::tiny_epic_cthulhu::rules::{Game, Page, PageSlot, TownId};

/// One handling of a town's page card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageMove {
    TurnUp(Page),
    TurnDown,
    /// Removes the card, which has been translated.
    TakeOff,
    /// Deals `count` cards face down. All but the last have been translated too.
    Deal {
        count: u8,
    },
    /// Returns the last `count` cards dealt here to the deck, including any that still lies here.
    ReturnToDeck {
        count: u8,
    },
    /// Lays a translated card back. `page` is `None` unless the two states identify it.
    PutBack {
        page: Option<Page>,
        is_face_up: bool,
    },
}

/// Returns the moves, in order, that turn the page of `town` in `before` into that in `after`.
pub(super) fn list_page_moves(before: &Game, after: &Game, town: TownId) -> Vec<PageMove> {
    let (old, new) = (before.table[town], after.table[town]);
    let count = new.pages_dealt.abs_diff(old.pages_dealt);
    let take_off = |slot| (slot != PageSlot::Empty).then_some(PageMove::TakeOff);
    let turn_up = new.page.get_open_page().map(PageMove::TurnUp);
    let put_back = || match new.page {
        PageSlot::Empty => None,
        PageSlot::Open(page) => Some(PageMove::PutBack { page: Some(page), is_face_up: true }),
        PageSlot::Hidden => {
            Some(PageMove::PutBack { page: find_translated_page(before, after), is_face_up: false })
        }
    };
    let moves = match (new.pages_dealt.cmp(&old.pages_dealt), old.page, new.page) {
        (Ordering::Greater, ..) => {
            let last = if new.page == PageSlot::Empty { Some(PageMove::TakeOff) } else { turn_up };
            [take_off(old.page), Some(PageMove::Deal { count }), last]
        }
        (Ordering::Less, ..) => [Some(PageMove::ReturnToDeck { count }), put_back(), None],
        _ if old.page == new.page => [None; 3],
        (_, PageSlot::Hidden, PageSlot::Open(_)) => [turn_up, None, None],
        (_, PageSlot::Open(_), PageSlot::Hidden) => [Some(PageMove::TurnDown), None, None],
        _ => [take_off(old.page), put_back(), None],
    };
    moves.into_iter().flatten().collect()
}

/// Returns the page that was revealed and translated between `earlier` and `later`, if there is exactly one.
fn find_translated_page(later: &Game, earlier: &Game) -> Option<Page> {
    let is_translated = |page: &&Page| {
        !earlier.revealed_pages.contains(page)
            && later.table.towns.iter().all(|town| town.page != PageSlot::Open(**page))
    };
    let mut pages = later.revealed_pages.iter().filter(is_translated);
    pages.next().copied().filter(|_| pages.next().is_none())
}
