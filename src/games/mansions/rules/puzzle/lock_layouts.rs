//! The layouts that lock generation starts from.

use serde::{Deserialize, Serialize};

use super::rng::PuzzleRng;

/// Rows separated by spaces, with `a` for the key piece. Each takes 17 moves and has at most 300 positions.
const BASE_LAYOUTS: [&str; 16] = [
    ".hhbbf ..emmf i.eaaf i.ekdd gcck.. glljjj",
    "kfddee kf.c.m aa.c.m llggbn i...bn ihhjjj",
    "bbb.ec mmggec aah.ef iih..f .lkk.f .ljjdd",
    "fbbdd. f.cck. nlaak. nl.ijj emmi.. ehhggg",
    ".llgg. eefnjj aafn.. b.incc b.immh bkkddh",
    "dimmn. di.hn. caah.l cooekl f..ekg fbbjjg",
    "lnneee lggkmm laak.f b.ciif b.c..h jj.ddh",
    "kkkigg ...i.j ...aaj dllhhh deeccc dbbfff",
    "hhhl.f ..ilef aaice. mggcbb m...nd kkjjnd",
    "hhd..l ..dkkl aa.i.m gnni.m gbbeee ffccjj",
    "nhjjll nh.ccb .haa.b iiddge k...ge kmmfff",
    "kdhhoo kdff.. iaac.. il.cjj blee.g bmmnng",
    "dlhhib dl.eib kaae.c kjjggc k.m.nn ffm...",
    "ihhhcc i.jjj. aafg.. kkfg.e dbbb.e dlll.e",
    "mmm..k ffeb.k aaeb.g cddiig c...ll cjjhhh",
    "kkk.cg nni.cg aai..d hhfj.d ..fjmm eebbll",
];

/// One layout on each line, in the notation of [`BASE_LAYOUTS`]. Each has at most 300 positions, of which
/// at least 24 are exactly 12 moves from a solution. Any two differ in at least 2 bolts.
const EXTENDED_LAYOUTS: &str = include_str!("lock_layouts.txt");
/// The `min_move_count` from which too few mutations succeed for [`BASE_LAYOUTS`] to give distinct locks.
const MIN_EXTENDED_MOVE_COUNT: u8 = 8;

/// The set of layouts that a game draws from. A game keeps its set, so its seed always gives the same locks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum LockLayouts {
    /// The 16 layouts of format version 1.
    #[default]
    Base,
    /// 192 other layouts for the two hardest sizes.
    Extended,
}

impl LockLayouts {
    pub(super) fn draw_layout(self, min_move_count: u8, rng: &mut PuzzleRng) -> &'static str {
        let layouts: Vec<_> = if self == Self::Extended && min_move_count >= MIN_EXTENDED_MOVE_COUNT {
            EXTENDED_LAYOUTS.lines().collect()
        } else {
            BASE_LAYOUTS.into()
        };
        layouts[usize::from(rng.draw_below(layouts.len() as u8))]
    }
}
