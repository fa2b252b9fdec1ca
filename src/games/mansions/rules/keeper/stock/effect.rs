//! The effects of encounters, written as `name` or `name:count`.

use crate::{
    engine::named_enum,
    games::mansions::rules::{Harm, StatusFlag},
};

named_enum! {
    /// An effect on the positions of figures, which only the players track.
    Instruction {
        /// The investigator may move 1 space.
        Step,
        /// The investigator moves 1 space towards the nearest monster.
        Lure,
        /// The investigator moves 1 space away from the nearest other investigator.
        Stray,
        /// The monster moves 1 space away.
        Repel,
        /// The investigator completes the action that provoked an evade check.
        Evade,
        /// The investigator loses that action.
        Forfeit,
    }
}

/// One change to the affected investigator or monster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Suffer {
        harm: Harm,
        is_face_up: bool,
        count: u8,
    },
    /// Discards cards, face-down ones first.
    Heal {
        harm: Harm,
        count: u8,
    },
    /// Turns face-down cards face up.
    Flip {
        harm: Harm,
        count: u8,
    },
    GainClues {
        count: u8,
    },
    LoseClues {
        count: u8,
    },
    /// Gains a condition, or places Darkness or Fire in the investigator's space.
    GainFlag(StatusFlag),
    /// Drops a random Common Item.
    DropItem,
    /// Discards a random Common Item.
    DiscardItem,
    DamageMonster {
        count: u8,
    },
    /// Deals the weapon's damage plus `bonus`.
    WeaponDamage {
        bonus: u8,
    },
    /// Deals the test's result, plus the weapon's damage if there is a weapon.
    ResultDamage,
    Instruct(Instruction),
}

/// Returns the one of `variants` whose kebab-case name is `name`.
pub(super) fn find_variant<T: Copy + Into<&'static str>>(variants: &[T], name: &str) -> Option<T> {
    variants.iter().copied().find(|variant| (*variant).into() == name)
}

impl Effect {
    /// Parses `token`. The count is from 1 to 9, and 1 by default.
    pub fn parse(token: &str) -> Option<Self> {
        let (name, count) = token.split_once(':').unwrap_or((token, "1"));
        let count = count.parse().ok().filter(|count| (1..=9).contains(count))?;
        let find_harm = |prefix: &str| find_variant(&Harm::ALL, name.strip_prefix(prefix)?);
        Some(match name {
            _ if let Some(harm) = find_harm("") => Self::Suffer { harm, is_face_up: true, count },
            _ if let Some(harm) = find_harm("facedown-") => Self::Suffer { harm, is_face_up: false, count },
            _ if let Some(harm) = find_harm("heal-") => Self::Heal { harm, count },
            _ if let Some(harm) = find_harm("flip-") => Self::Flip { harm, count },
            _ if let Some(flag) = find_variant(&StatusFlag::ALL, name) => Self::GainFlag(flag),
            "clue" => Self::GainClues { count },
            "lose-clue" => Self::LoseClues { count },
            "drop" => Self::DropItem,
            "discard" => Self::DiscardItem,
            "hit" => Self::DamageMonster { count },
            "weapon" => Self::WeaponDamage { bonus: 0 },
            "weapon-plus" => Self::WeaponDamage { bonus: count },
            "result" => Self::ResultDamage,
            _ => Self::Instruct(find_variant(&Instruction::ALL, name)?),
        })
    }
}
