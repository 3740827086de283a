//! The editor's layout, its tools, and what they do to the board.
//!
//! The *rack* is the upright board that holds the discs. The *table* is the settings of the rack's
//! look and of each seat's occupant, colour and shape.

use egui::{Rect, Ui};

use super::{properties::show_properties, verdict::Verdict};
use crate::{
    engine::History,
    games::four::{
        rules::{Four, Level, Slot},
        ui::{
            rack::{self, choose_look, paint_block, paint_rack},
            settings::Table,
            tokens::paint_disc,
        },
    },
    ui::{
        board::{self, BoardInput, PaintStroke, Touch},
        context::AppContext,
        document::session::Session,
        input::HeldInput,
        side_panel::side_panel,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// What a click or a drag on the board does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    /// Drops a disc of the player to move, and makes it the next player's turn.
    #[default]
    DropInTurn,
    /// Fills cells with a player's disc, a block or nothing.
    Paint(Slot),
}

impl Tool {
    /// Returns the tools for a level with this many players, in the order of the palette.
    fn all(players: usize) -> impl Iterator<Item = Self> {
        let discs = (0..players as u8).map(Slot::Disc);
        let slots = discs.chain([Slot::Blocked, Slot::Empty]);
        [Self::DropInTurn].into_iter().chain(slots.map(Self::Paint))
    }

    fn name(self) -> String {
        match self {
            Self::DropInTurn => tr!("four-tool-drop").into(),
            Self::Paint(Slot::Empty) => tr!("four-tool-clear").into(),
            Self::Paint(Slot::Blocked) => tr!("four-tool-block").into(),
            Self::Paint(Slot::Disc(player)) => tr!("four-tool-place", player = player + 1),
        }
    }

    /// Paints the picture on the tool's button.
    fn paint_icon(self, ui: &Ui, rect: Rect, table: &Table) {
        let painter = ui.painter();
        let colours = colours(ui);
        let centre = rect.center();
        match self {
            Self::DropInTurn => Icon::Save.paint(painter, centre, 20.0, colours.text),
            Self::Paint(Slot::Empty) => Icon::Eraser.paint(painter, centre, 20.0, colours.text),
            Self::Paint(Slot::Blocked) => paint_block(painter, rect.shrink(6.0), colours.muted),
            Self::Paint(Slot::Disc(player)) => {
                paint_disc(painter, table, player.into(), centre, 26.0);
            }
        }
    }
}

/// The state of the editor.
#[derive(Default)]
pub(in crate::games::four::ui) struct Editor {
    tool: Tool,
    /// The drag that is painting cells, if there is one.
    stroke: PaintStroke<Slot>,
    /// The search for who wins the level with best play.
    verdict: Verdict,
}

impl Editor {
    /// Returns how to use the selected tool, for the status bar.
    pub fn hint(&self) -> &'static str {
        match self.tool {
            Tool::DropInTurn => tr!("four-hint-drop"),
            Tool::Paint(_) => tr!("four-hint-paint"),
        }
    }

    /// Stops working out who wins, until the editor is next shown.
    pub fn pause_search(&mut self) {
        self.verdict.pause();
    }

    /// Commits the stroke under way, if there is one, as one undo step.
    pub fn end_stroke(&mut self, history: &mut History<Level>) {
        self.stroke.finish(history);
    }

    /// Shows the palette, the side panel and the rack.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &mut BoardInput,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        let tools = Tool::all(session.history.level().players);
        widgets::tool_palette(ui, &mut self.tool, tools, Tool::name, |ui, rect, tool| {
            tool.paint_icon(ui, rect, &Table::of(&app.settings));
        });
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            show_properties(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            if let Some(cell) = board::show_problems(ui, session, app) {
                input.cursor = Some(cell);
            }
            self.verdict.show(ui, session.history.level());
            ui.separator();
            choose_look(ui, &mut Table::of_mut(&mut app.settings).look);
        });
        widgets::canvas(ui, |ui| {
            self.show_rack(ui, input, &mut session.history, &Table::of(&app.settings), &app.input);
        });
    }

    /// Applies this frame's input to the board, and paints it with its problems and the tool's
    /// cursor.
    fn show_rack(
        &mut self,
        ui: &Ui,
        input: &mut BoardInput,
        history: &mut History<Level>,
        table: &Table,
        held: &HeldInput,
    ) {
        let grid = rack::lay_out(ui.max_rect(), &history.level().board);
        let describe = |cell| rack::describe_cell(&history.level().board, cell);
        for touch in input.read_touches(ui, grid, grid.rect, held, describe) {
            self.apply_touch(touch, history);
        }
        let level = history.level();
        // No disc is falling.
        paint_rack(ui, grid, &level.board, table, None);
        board::outline_problems(ui, grid, &level.check());
        if let Some(cell) = input.pointed_cell(ui, grid, grid.rect) {
            match self.tool {
                Tool::DropInTurn => {
                    let above = rack::above_column(grid, cell.x);
                    paint_disc(ui.painter(), table, level.first_player, above, grid.cell_size);
                }
                Tool::Paint(_) => grid.draw_outline(ui.painter(), cell, colours(ui).text),
            }
        }
        input.draw_cursor(ui, grid);
    }

    /// Drops a disc or follows a stroke. The right button clears cells, whatever the tool.
    fn apply_touch(&mut self, touch: Touch, history: &mut History<Level>) {
        if self.tool == Tool::DropInTurn
            && let Touch::Press { at, secondary: false } = touch
        {
            history.edit(phrase!("four-edit-drop"), |level| drop_disc(level, at.x));
            return;
        }
        let slot = match self.tool {
            Tool::Paint(slot) => slot,
            Tool::DropInTurn => Slot::Empty,
        };
        let put = |level: &mut Level, cell, slot| level.board.set(cell, slot);
        // The left button paints `slot`, and the right one clears.
        self.stroke.handle(touch, [slot, Slot::Empty], phrase!("four-edit-paint"), history, put);
    }
}

/// Drops a disc of the player to move down the column at `x`, if there is room, and makes it the
/// next player's turn.
fn drop_disc(level: &mut Level, x: i32) {
    let Some(landing) = level.board.fall_path(x).last() else { return };
    level.board.set(landing, Slot::Disc((level.first_player % level.players) as u8));
    level.first_player = (level.first_player + 1) % level.players;
}
