//! A table under correction, in which changing a field and changing it back loses nothing.

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, Game, NECRONOMICON_SIZE, Page, Phase, Table, Tentacle, TownId, TurnPosition,
};

/// The fields of "Fix the table", and the values that other fields have overwritten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CorrectionDraft {
    pub table: Table,
    pub lost_page_count: u8,
    pub position: TurnPosition,
    /// The page that each town last showed face up.
    pub last_open_pages: [Option<Page>; TownId::COUNT],
    /// The Necronomicon as it last was in Phase 1.
    last_rows: Option<[u8; NECRONOMICON_SIZE as usize]>,
    /// The portals as they last were in Phase 2.
    last_portals: ByColour<[Option<Tentacle>; 2]>,
}

impl CorrectionDraft {
    /// Creates a draft that equals the table and turn position of `game`.
    pub fn new(game: &Game) -> Self {
        Self {
            table: game.table.clone(),
            lost_page_count: game.table.count_lost_pages() as u8,
            position: game.get_turn_position(),
            last_open_pages: TownId::ALL.map(|town| game.table[town].page.get_open_page()),
            last_rows: None,
            last_portals: ByColour::default(),
        }
    }

    /// Like [`Table::set_phase`], but restores the Necronomicon or the portals as they last were in `phase`.
    pub fn set_phase(&mut self, phase: Phase) {
        if phase != self.table.phase {
            self.edit_table(|table| table.set_phase(phase));
            if let (Phase::Translating, Some(rows)) = (phase, self.last_rows) {
                self.table.necronomicon = rows;
            }
        }
    }

    /// Like [`Table::set_necronomicon_row`], but restores the portals on a return to Phase 2.
    pub fn set_necronomicon_row(&mut self, row_index: usize, token_count: u8) {
        self.edit_table(|table| table.set_necronomicon_row(row_index, token_count));
    }

    fn edit_table(&mut self, edit: impl FnOnce(&mut Table)) {
        match self.table.phase {
            Phase::Translating => self.last_rows = Some(self.table.necronomicon),
            Phase::Sealing => self.last_portals = self.table.portals,
        }
        edit(&mut self.table);
        if self.table.phase == Phase::Sealing {
            self.table.portals = self.last_portals;
        }
    }
}
