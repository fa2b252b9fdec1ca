//! The inputs that the guide needs from chance or from the physical table.

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, Colour, Page, Pile, Seat, Spin, Stream, Tentacle, TownId, TownSide,
};

/// One input that the guide needs. An answer is reused only for an equal question, so each has its context as fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Spin,
    /// Which of these tentacles is drawn.
    Draw(Pile),
    Die,

    /// The tentacles on the discard mat, which now go into the bag.
    Discard {
        /// Whether the cause is an energy curse rather than the start of phase 2.
        is_curse: bool,
        /// The number of shambler curses so far, each of which may have added an eldritch tentacle.
        shambler_curse_count: u8,
    },
    /// The tentacles in the bag.
    Bag,
    /// How many tentacles of `colour` the assistant at `seat` takes from Cthulhu's power.
    Share {
        seat: Seat,
        colour: Colour,
        /// The index of the draw that caused the power, if one did.
        draw_index: Option<u8>,
    },
    /// The shamblers in this town.
    Shamblers(TownId),
    /// The madness tentacles in the town of this assistant.
    Tentacles(Seat),
    /// The page in the town of this assistant, if it can pay for it.
    Page(Seat),
    /// The reroll count of this assistant at delirium 0.
    Rerolls(Seat),

    /// The face-up side of the Great Old One's mat. This and the following are component values.
    OldOneSide,
    Portals,
    DieFaces,
    Mat(Seat),
}

/// What the guide needs of a page that an assistant can pay for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageReading {
    pub cost: ByColour<u8>,
    pub rune: Colour,
    /// Whether its tokens complete the Necronomicon.
    pub is_last: bool,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Spin(Spin),
    Tentacle(Tentacle),
    /// The value of a die, or a count.
    Number(u8),
    Pile(Pile),
    /// From the bottom of the track up.
    Shamblers(Vec<Colour>),
    Tentacles(ByColour<u8>),
    Page(PageReading),
    /// The physical bag is empty, or the assistant has no page that it can pay for.
    Nothing,
}

impl Question {
    /// The maximum answer to [`Self::Rerolls`].
    pub const MAX_REROLLS: u8 = 3;

    /// Returns the source of chance that answers this question, if one does.
    pub fn to_stream(self) -> Option<Stream> {
        match self {
            Self::Spin => Some(Stream::Wheel),
            Self::Draw(_) => Some(Stream::Bag),
            Self::Die => Some(Stream::Dice),
            _ => None,
        }
    }

    /// Returns the answer that reports no pieces, or `None` for chance and for component values.
    pub fn get_empty_answer(self) -> Option<Answer> {
        Some(match self {
            Self::Discard { .. } | Self::Bag => Answer::Pile(Pile::default()),
            Self::Share { .. } | Self::Rerolls(_) => Answer::Number(0),
            Self::Shamblers(_) => Answer::Shamblers(Vec::new()),
            Self::Tentacles(_) => Answer::Tentacles(ByColour::default()),
            Self::Page(_) => Answer::Nothing,
            _ => return None,
        })
    }

    /// Returns whether `answer` has the type that this question takes, with every value in range.
    pub fn accepts(self, answer: &Answer) -> bool {
        match (self, answer) {
            (Self::Spin, Answer::Spin(spin)) => spin.front.is_opposite(spin.tail),
            (Self::Draw(bag), Answer::Tentacle(tentacle)) => bag[*tentacle] > 0,
            (Self::Draw(_) | Self::Page(_), Answer::Nothing) => true,
            (Self::Die, Answer::Number(value)) => *value <= 2,
            (Self::Discard { .. } | Self::Bag, Answer::Pile(pile)) => pile.find_excess().is_none(),
            (Self::Share { colour, .. }, Answer::Number(count)) => {
                *count <= Tentacle::from(colour).count_in_box()
            }
            (Self::Shamblers(_), Answer::Shamblers(colours)) => {
                colours.len() <= TownSide::MAX_CAPACITY.into()
            }
            (Self::Tentacles(_), Answer::Tentacles(counts)) => {
                counts.0.iter().all(|count| *count <= TownSide::MAX_CAPACITY)
            }
            (Self::Page(_), Answer::Page(page)) => page.cost.count_all() <= Page::MAX_COST,
            (Self::Rerolls(_), Answer::Number(count)) => *count <= Self::MAX_REROLLS,
            _ => false,
        }
    }
}
