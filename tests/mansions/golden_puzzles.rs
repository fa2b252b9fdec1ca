//! Golden values of puzzle generation, computed by commit c3a61ae. Do not regenerate them: a save or a deal
//! must give the same puzzles in every version.

use pnakotic::engine::{Seed, Session, to_json};
use serde::Deserialize;
use serde_json::Value;

use crate::fixtures::{
    puzzle::{LockLayouts, Puzzle, PuzzleKind},
    *,
};

/// The puzzles of a game that starts a code, a picture and a lock of `size`, in that order.
#[derive(Deserialize)]
struct GoldenGame {
    seed: Seed,
    size: u8,
    puzzles: Value,
}

/// Covers the stream name, the byte order of the puzzle's seed and the generators.
#[test]
fn the_puzzles_of_a_game_seed_are_unchanged() {
    let golden_games: Vec<GoldenGame> = serde_json::from_str(include_str!("golden_puzzles.json")).unwrap();
    assert_eq!(golden_games.len(), 8);
    for GoldenGame { seed, size, puzzles: expected } in golden_games {
        let mut session =
            Session::new(Game { lock_layouts: LockLayouts::Base, ..create_game(2) }, seed.clone(), false)
                .unwrap();
        for kind in [PuzzleKind::Code, PuzzleKind::Picture, PuzzleKind::Lock] {
            session.apply_action(&StartPuzzle { kind, size, skill: Skill::Lore }).unwrap();
            session.apply_action(&EndAttempt).unwrap();
        }
        assert_eq!(to_json(&session.game().puzzles), expected, "seed {seed}, size {size}");
    }
}

fn compute_fnv1a_hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Covers the branches that few seeds reach, such as each base layout of a lock.
#[test]
fn the_hash_of_200_puzzles_of_each_kind_is_unchanged() {
    for (kind, expected) in [
        (PuzzleKind::Code, 0x7c65_8bb1_2274_941a),
        (PuzzleKind::Picture, 0xd62b_0192_b30b_0d17),
        (PuzzleKind::Lock, 0x5c09_2637_8a2c_9bd9),
    ] {
        let json: String = (0..200_u32)
            .map(|index| {
                Puzzle::generate(kind, (index % 4) as u8, index.wrapping_mul(0x9e37_79b9), LockLayouts::Base)
            })
            .map(|puzzle| to_json(&puzzle).to_string())
            .collect();
        assert_eq!(compute_fnv1a_hash(&json), expected, "{kind:?}");
    }
}

#[test]
fn a_deal_from_format_version_1_keeps_the_base_layouts() {
    let mut json = to_json(&create_game(2));
    json.as_object_mut().unwrap().remove("lock_layouts").unwrap();
    let game: Game = serde_json::from_value(json).unwrap();
    assert_eq!(game.create_initial_state().lock_layouts, LockLayouts::Base);
}

/// The hash was computed by the commit that added the extended layouts.
#[test]
fn the_extended_layouts_change_only_the_two_hardest_sizes_and_are_unchanged() {
    let generate_lock = |size, seed, layouts| Puzzle::generate(PuzzleKind::Lock, size, seed, layouts);
    let mut json = String::new();
    for seed in 0..40 {
        let size = (seed % 4) as u8;
        let lock = generate_lock(size, seed, LockLayouts::Extended);
        assert_eq!(lock == generate_lock(size, seed, LockLayouts::Base), size < 2, "seed {seed}");
        json += &to_json(&lock).to_string();
    }
    assert_eq!(compute_fnv1a_hash(&json), 0x28c3_57ad_1274_3f37);
}
