//! A board on the screen, and what the pointer and the keys do to its cells.

use egui::{Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    grid::{Cell, Size},
    ui::{
        input::{
            HeldInput,
            commands::{Command, Control},
        },
        style::theme::{INK, colours},
        widgets::{self, Pointer},
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub rect: Rect,
    /// Points to a side.
    pub cell: f32,
    size: Size,
    /// Whether it is seen from the far side.
    pub is_turned: bool,
}

impl Grid {
    /// As large as fits, with room for `margin` cells in all round it.
    pub fn fit(within: Rect, size: Size, margin: Vec2) -> Self {
        let cells = vec2(size.width as f32, size.height as f32);
        let cell = (within.size() / (cells + margin)).min_elem().floor().clamp(8.0, 140.0);
        let corner = (within.center() - cells * cell / 2.0).round();
        Self::at(corner, cell, size)
    }

    pub fn at(corner: Pos2, cell: f32, size: Size) -> Self {
        let rect = Rect::from_min_size(corner, vec2(size.width as f32, size.height as f32) * cell);
        Self { rect, cell, size, is_turned: false }
    }

    fn as_seen(self, cell: Cell) -> Cell {
        if self.is_turned {
            Cell::new(self.size.width - 1, self.size.height - 1) - cell
        } else {
            cell
        }
    }

    pub fn square(self, cell: Cell) -> Rect {
        let Cell { x, y } = self.as_seen(cell);
        Rect::from_min_size(
            self.rect.min + vec2(x as f32, y as f32) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    /// It may be off the board.
    pub fn cell_at(self, point: Pos2) -> Cell {
        let along = ((point - self.rect.min) / self.cell).floor();
        self.as_seen(Cell::new(along.x as i32, along.y as i32))
    }

    pub fn outline(self, painter: &Painter, cell: Cell, colour: egui::Color32) {
        painter.rect_stroke(
            self.square(cell),
            4,
            (5.0, INK.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
        painter.rect_stroke(self.square(cell).shrink(1.0), 3, (3.0, colour), StrokeKind::Inside);
    }
}

/// A cell may be off the board, except in a press.
pub(crate) type Touch = widgets::Touch<Cell>;

#[derive(Default)]
pub(crate) struct BoardInput {
    /// Shown once a key has moved it.
    pub cursor: Option<Cell>,
    pointer: Pointer,
    commands: Vec<Command>,
}

impl BoardInput {
    /// Gives whether the command is one for the cursor.
    pub fn take(&mut self, command: Command) -> bool {
        let is_ours = matches!(
            command,
            Command::Cursor(_) | Command::Apply | Command::ApplyOther | Command::Player(..)
        );
        self.commands.extend(is_ours.then_some(command));
        is_ours
    }

    pub fn is_held(&self) -> bool {
        self.pointer.is_held()
    }

    pub fn let_go(&mut self) {
        self.pointer.let_go();
    }

    /// `reach` is where a press counts; it lands on the nearest cell. `name` describes a cell to a screen reader.
    pub fn listen(
        &mut self,
        ui: &Ui,
        grid: Grid,
        reach: Rect,
        input: &HeldInput,
        name: impl Fn(Cell) -> String,
    ) -> Vec<Touch> {
        let area = grid.size.area();
        let response =
            ui.interact(reach, ui.make_persistent_id("board"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Board"));
        for cell in area.cells() {
            let square = ui.interact(grid.square(cell), response.id.with(cell), Sense::hover());
            square.widget_info(|| WidgetInfo::labeled(Role::Label, true, name(cell)));
        }

        let mut touches = Vec::new();
        self.cursor = self.cursor.map(|cursor| area.clamp(cursor));
        for command in self.commands.drain(..) {
            let was_shown = self.cursor.is_some();
            let cell = self
                .cursor
                .get_or_insert(grid.as_seen(Cell::new(grid.size.width / 2, grid.size.height - 2)));
            match command {
                Command::Cursor(way) | Command::Player(_, Control::Move(way)) => {
                    *cell = grid.as_seen(area.clamp(grid.as_seen(*cell).step(way)));
                }
                _ if was_shown => touches.extend([
                    Touch::Press { at: *cell, secondary: command == Command::ApplyOther },
                    Touch::Release(*cell),
                ]),
                _ => {}
            }
        }
        for mut touch in self.pointer.listen(ui, reach, input.blocked, |place| grid.cell_at(place))
        {
            if let Touch::Press { at, .. } = &mut touch {
                (*at, self.cursor) = (area.clamp(*at), None);
            }
            touches.push(touch);
        }
        touches
    }

    /// The keys' cell, or else the pointer's.
    pub fn pointed(&self, ui: &Ui, grid: Grid, reach: Rect) -> Option<Cell> {
        let pointer = ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(reach));
        self.cursor.or(pointer.map(|pointer| grid.size.area().clamp(grid.cell_at(pointer))))
    }

    pub fn show_cursor(&self, ui: &Ui, grid: Grid) {
        self.cursor
            .into_iter()
            .for_each(|cell| grid.outline(ui.painter(), cell, colours(ui).accent));
    }
}
