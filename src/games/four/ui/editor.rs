//! Laying out a board and its starting position.

use egui::Ui;

use super::{
    analysis::Verdict,
    art::{self, paint_block, paint_disc},
    seats,
    settings::FourSettings,
};
use crate::{
    engine::History,
    games::four::rules::{Board, Detector, Four, Level, Slot},
    grid::{Cell, Size},
    profile::Settings,
    ui::{
        board::{self, BoardInput, Stroke, Touch},
        context::{AppContext, Workspace},
        document::session::Session,
        side_panel::{name_property, side_panel, text_property},
        style::{icons::Icon, theme::colours},
        widgets::{self, property},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    /// Drops a disc of whoever moves first, and passes the move on.
    #[default]
    Turns,
    Paint(Slot),
}

#[derive(Default)]
pub(super) struct Editor {
    tool: Tool,
    pub stroke: Stroke<Slot>,
    verdict: Verdict,
}

fn name(tool: Tool) -> String {
    match tool {
        Tool::Turns => "Drop discs in turn".into(),
        Tool::Paint(Slot::Empty) => "Clear cells".into(),
        Tool::Paint(Slot::Blocked) => "Block cells".into(),
        Tool::Paint(Slot::Disc(player)) => format!("Place player {}'s discs", player + 1),
    }
}

impl Editor {
    pub fn hint(&self) -> &'static str {
        if self.tool == Tool::Turns {
            "Click a column to drop the next disc"
        } else {
            "Click or drag to paint cells"
        }
    }

    pub fn rest(&mut self) {
        self.verdict.pause();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &mut BoardInput,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        self.toolbar(ui, session.history.level().players, &app.settings);
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            properties(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            input.cursor = board::list_problems(ui, session).or(input.cursor);
            self.verdict.show(ui, session.history.level());
            ui.separator();
            seats::looks(ui, &mut app.settings);
        });
        widgets::canvas(ui, |ui| {
            let (history, table) =
                (&mut session.history, &app.settings.game::<FourSettings>().four);
            let grid = art::lay_out(ui, &history.level().board);
            for touch in input.listen(ui, grid, grid.rect, &app.input, |cell| {
                art::cell_name(&history.level().board, cell)
            }) {
                self.touch(touch, history);
            }
            let level = history.level();
            art::paint_rack(ui, grid, &level.board, table, None);
            board::mark_problems(ui, grid, &level.check());
            match input.pointed(ui, grid, grid.rect) {
                Some(Cell { x, .. }) if self.tool == Tool::Turns => {
                    let above =
                        grid.square(Cell::new(x, -1)).center() - egui::vec2(0.0, 0.15 * grid.cell);
                    paint_disc(ui.painter(), table, level.first_player, above, grid.cell);
                }
                Some(cell) => grid.outline(ui.painter(), cell, colours(ui).text),
                None => {}
            }
            input.show_cursor(ui, grid);
        });
    }

    fn touch(&mut self, touch: Touch, history: &mut History<Level>) {
        let slot = match (touch, self.tool) {
            (Touch::Press { at, secondary: false }, Tool::Turns) => {
                history.edit(
                    "Drop a disc",
                    |Level { board, first_player: first, players, .. }| {
                        if let Some(landing) = board.fall_path(at.x).last() {
                            board.set(landing, Slot::Disc((*first % *players) as u8));
                            *first = (*first + 1) % *players;
                        }
                    },
                );
                return;
            }
            (_, Tool::Paint(slot)) => slot,
            (_, Tool::Turns) => Slot::Empty,
        };
        self.stroke.follow(
            touch,
            [slot, Slot::Empty],
            "Paint the board",
            history,
            |level, cell, slot| level.board.set(cell, slot),
        );
    }

    fn toolbar(&mut self, ui: &mut Ui, players: usize, settings: &Settings) {
        let discs = (0..players as u8).map(Slot::Disc);
        let tools = [Tool::Turns]
            .into_iter()
            .chain(discs.chain([Slot::Blocked, Slot::Empty]).map(Tool::Paint));
        widgets::palette(ui, &mut self.tool, tools, name, |ui, rect, tool| match tool {
            Tool::Turns => Icon::Save.paint(ui.painter(), rect.center(), 20.0, colours(ui).text),
            Tool::Paint(Slot::Empty) => {
                Icon::Eraser.paint(ui.painter(), rect.center(), 20.0, colours(ui).text)
            }
            Tool::Paint(Slot::Blocked) => {
                paint_block(ui.painter(), rect.shrink(6.0), colours(ui).muted)
            }
            Tool::Paint(Slot::Disc(player)) => paint_disc(
                ui.painter(),
                &settings.game::<FourSettings>().four,
                player.into(),
                rect.center(),
                26.0,
            ),
        });
    }
}

fn properties(ui: &mut Ui, history: &mut History<Level>, workspace: &mut Workspace) {
    name_property(ui, history, workspace, |level| &mut level.name);
    text_property(ui, "Notes", true, history, |level| &mut level.notes);
    let mut level = history.level().clone();
    let Size { mut width, mut height } = level.board.size();
    property(ui, "Columns", |ui| widgets::stepper(ui, "columns", &mut width, Board::SIDE_LENGTHS));
    property(ui, "Rows", |ui| widgets::stepper(ui, "rows", &mut height, Board::SIDE_LENGTHS));
    level.board = level.board.resized(Size::new(width, height));
    property(ui, "Line", |ui| {
        widgets::stepper(ui, "line", &mut level.line_length, Level::LINE_LENGTHS)
    });
    property(ui, "Players", |ui| {
        for players in Level::PLAYER_COUNTS {
            if ui
                .selectable_value(&mut level.players, players, players.to_string())
                .accessible_name(format!("{players} players"))
                .changed()
            {
                level.first_player %= players;
            }
        }
    });
    property(ui, "To move", |ui| {
        for seat in 0..level.players {
            ui.selectable_value(&mut level.first_player, seat, (seat + 1).to_string())
                .accessible_name(format!("Player {} moves first", seat + 1));
        }
    });
    property(ui, "Detector", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.selectable_value(&mut level.detector, Detector::Modular, "Modular")
            .on_hover_text("Finds a line by arithmetic on the cells' numbers");
        ui.selectable_value(&mut level.detector, Detector::Matrix, "Matrix")
            .on_hover_text("Finds a line by scanning each row, column and diagonal");
    });
    if level != *history.level() {
        let name = if level.board == history.level().board {
            "Change the rules"
        } else {
            "Resize the board"
        };
        history.edit(name, |old| *old = level);
    }
}
