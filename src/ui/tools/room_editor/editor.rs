//! A canvas with the room's tools on it. Gestures for a game's own tools pass through.

use egui::{Color32, Context, CursorIcon, Modifiers, Ui};

use super::{
    GridLevel, Tool, paint::Painting, repair::Repair, resize::Resizing, selection::Selecting,
};
use crate::{
    engine::{History, wording::counted},
    formats::room_text::Clip,
    grid::{Area, Cell, Direction, Orientation, Tile},
    profile::Settings,
    ui::{
        canvas::{Canvas, Gesture, Listening, Minimap, RoomView, Scene},
        context::{AppContext, Messages, Workspace},
        document::Status,
        input::{commands::Command, keymap::Keymap, tool::Toolbox},
    },
};

const JUMP: i32 = 8;

pub(crate) struct RoomEditor<L> {
    pub canvas: Canvas,
    pub repair: Repair,
    view: RoomView,
    minimap: Minimap,
    painting: Painting,
    selecting: Selecting<L>,
    resizing: Resizing,
}

impl<L> Default for RoomEditor<L> {
    fn default() -> Self {
        Self {
            canvas: Canvas::default(),
            repair: Repair::default(),
            view: RoomView::default(),
            minimap: Minimap::default(),
            painting: Painting::default(),
            selecting: Selecting::default(),
            resizing: Resizing::default(),
        }
    }
}

impl<L: GridLevel> RoomEditor<L> {
    pub fn has_selection(&self) -> bool {
        self.selecting.cells().is_some()
    }

    /// The tile that the tools paint, and its name, in a level that has more than walls.
    pub fn ink(&mut self) -> &mut Option<(Tile, &'static str)> {
        &mut self.painting.ink
    }

    pub fn has_dialog(&self) -> bool {
        self.resizing.has_dialog()
    }

    /// Lays the canvas out and works the tool in hand, if it is `armed` and one of the room's.
    pub fn listen(
        &mut self,
        ui: &mut Ui,
        history: &mut History<L>,
        app: &AppContext,
        armed: bool,
        space_pans: bool,
    ) -> Vec<Gesture> {
        let toolbox = app.workspace.toolbox;
        self.selecting.drop_if_outdated(history.committed());
        if !armed || !toolbox.tool.selects() {
            self.selecting.clear();
        }
        let listening = Listening { pointer: !app.input.blocked, space_pans };
        let mut gestures = self.canvas.listen(ui, history.level().room().size(), listening);
        let view = self.canvas.view();
        gestures.retain(|&gesture| {
            if !armed || self.resizing.handle(gesture, &view, history) {
                return false;
            }
            if toolbox.tool.paints() {
                self.painting.handle(gesture, toolbox, history);
            } else if toolbox.tool.selects() {
                self.selecting.handle(gesture, toolbox.tool, history);
            }
            true
        });
        gestures
    }

    /// Ends the gesture under way with a release or a cancel.
    pub fn interrupt(&mut self, ending: Gesture, history: &mut History<L>) {
        self.canvas.let_go();
        self.resizing.handle(Gesture::Cancel, &self.canvas.view(), history);
        self.painting.handle(ending, super::Toolbox::default(), history);
        self.selecting.handle(ending, Tool::Select, history);
    }

    pub fn draw_room(
        &mut self,
        ui: &Ui,
        level: &L,
        settings: &Settings,
        workspace: &Workspace,
    ) -> Scene {
        let scene = self.canvas.scene(ui, level.room().size());
        self.view.draw(&scene, level.room(), settings.show_grid && !workspace.play_only);
        scene
    }

    /// What goes over the game's own drawing: the tool's preview, the selection and the cursor.
    pub fn draw_tools(&mut self, scene: &Scene, level: &L, app: &AppContext) {
        let (toolbox, pointed) = (app.workspace.toolbox, self.canvas.pointed());
        let cell = pointed.map(|spot| spot.cell);
        if toolbox.tool.paints() {
            self.painting.draw(scene, toolbox, level.room(), cell);
        }
        self.repair.draw(scene);
        self.selecting.draw(scene);
        if let Some(cell) = cell.filter(|&cell| level.room().size().contains(cell)) {
            let over_selection = self.selecting.cells().is_some_and(|cells| cells.contains(cell));
            if self.canvas.cursor().is_none() && over_selection {
                scene.painter.ctx().set_cursor_icon(CursorIcon::Move);
            } else if !toolbox.tool.paints() {
                scene.outline(
                    scene.view.area(Area::of(cell)),
                    1.0,
                    scene.colours.text.gamma_multiply(0.6),
                );
            }
        }
        if let Some(cursor) = self.canvas.cursor() {
            scene.outline(
                scene.view.area(Area::of(cursor)).expand(2.0),
                2.0,
                scene.colours.accent_line,
            );
        }
        self.resizing.draw(scene, level, pointed);
    }

    /// The rulers and the minimap, with `marks` as dots on it.
    pub fn draw_guides(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        level: &L,
        settings: &Settings,
        workspace: &Workspace,
        marks: &[(Cell, Color32)],
    ) {
        if !workspace.play_only {
            RoomView::rulers(scene, level.room(), self.canvas.pointed().map(|spot| spot.cell));
        }
        if settings.show_minimap {
            self.minimap.show(ui, scene, &mut self.canvas, level.room(), marks);
        }
    }

    pub fn show_dialog(&mut self, ctx: &Context, history: &mut History<L>) {
        self.resizing.show_dialog(ctx, history);
    }

    pub fn paste(
        &mut self,
        text: &str,
        history: &mut History<L>,
        messages: &mut Messages,
        toolbox: &mut Toolbox,
    ) {
        match Clip::from_text(text) {
            Ok(clip) => {
                let before = history.level().room().size();
                self.selecting.paste(clip, self.canvas.pointed().map(|spot| spot.cell), history);
                self.canvas.hide_cursor();
                toolbox.tool = Tool::Select;
                let after = history.level().room().size();
                if after != before {
                    messages.say(format!("The room grew to {after} to hold what was pasted"));
                }
            }
            Err(error) => messages.warn(format!("The clipboard is not a room: {error}")),
        }
    }

    /// Lets go of the selection, or else hides the cursor.
    pub fn deselect(&mut self) {
        if self.has_selection() { self.selecting.clear() } else { self.canvas.hide_cursor() }
    }

    /// Runs the room's commands, and ignores any other.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<L>,
        messages: &mut Messages,
        toolbox: &mut Toolbox,
    ) {
        let room = history.level().room().size();
        self.selecting.drop_if_outdated(history.committed());
        match command {
            Command::Zoom(steps) => self.canvas.zoom(steps),
            Command::Fit => self.canvas.fit(),
            Command::Resize => self.resizing.open(room, Cell::default()),
            Command::OpenWalls => self.repair.open_walls(history),
            Command::FillPockets => Repair::fill_pockets(history),
            Command::SelectAll => {
                toolbox.tool = Tool::Select;
                self.selecting.select_all(history.level());
            }
            Command::Copy | Command::Cut => {
                self.selecting.copy().into_iter().for_each(|text| ctx.copy_text(text));
                if command == Command::Cut {
                    self.selecting.delete("Cut", history);
                }
            }
            Command::Delete => self.selecting.delete("Delete selection", history),
            Command::Turn(turn) if self.has_selection() => {
                let is_flip = matches!(turn, Orientation::FLIP_X | Orientation::FLIP_Y);
                self.selecting.turn(
                    turn,
                    if is_flip { "Flip selection" } else { "Rotate selection" },
                    history,
                );
            }
            Command::Turn(turn) | Command::TurnLevel(turn) => {
                let name = Command::TurnLevel(turn).label();
                history.edit(name, |level| level.turn(turn));
                messages.say(name);
            }
            Command::Cursor(way) => self.step(way, 1, history),
            Command::CursorJump(way) => self.step(way, JUMP, history),
            Command::CursorDraw(way) => self.use_tool(false, Some(way), history, toolbox),
            Command::Apply => self.use_tool(false, None, history, toolbox),
            Command::ApplyOther => self.use_tool(true, None, history, toolbox),
            _ => {}
        }
    }

    fn step(&mut self, way: Direction, cells: i32, history: &mut History<L>) {
        if self.has_selection() && !self.canvas.is_gripped() {
            self.selecting.nudge(Cell::default().towards(way, cells), history);
        } else {
            self.canvas.move_cursor(way, cells, history.level().room().size());
        }
    }

    /// A click at the cursor, or a drag of one cell. A tool with two ends stays pressed.
    fn use_tool(
        &mut self,
        secondary: bool,
        going: Option<Direction>,
        history: &History<L>,
        toolbox: &Toolbox,
    ) {
        let (room, tool) = (history.level().room().size(), toolbox.tool);
        if going.is_none() || !self.canvas.is_gripped() {
            self.canvas.toggle_press(secondary, room);
        }
        going.into_iter().for_each(|way| self.canvas.move_cursor(way, 1, room));
        let deletes = secondary && matches!(tool, Tool::Game(tool) if tool.places_and_aims);
        if self.canvas.is_gripped() && (deletes || !tool.has_two_ends()) {
            self.canvas.toggle_press(secondary, room);
        }
    }

    /// The hints for the tool in hand, and the cell, selection and zoom with `figure` among them.
    pub fn status(&self, keymap: &Keymap, toolbox: &Toolbox, figure: String) -> Status {
        let (tool, key) = (toolbox.tool, |command| keymap.hint(command));
        let hints = match (self.canvas.cursor(), self.canvas.is_gripped()) {
            (Some(_), true) => format!(
                "Arrows move this end · {} finishes · {} cancels",
                key(Command::Apply),
                key(Command::Cancel)
            ),
            (Some(_), false) if !self.has_selection() => format!(
                "Arrows move the cursor · {} is a click · {} is a right-click · Shift+arrows drag",
                key(Command::Apply),
                key(Command::ApplyOther),
            ),
            _ => match self.painting.ink.filter(|_| tool.paints() && tool != Tool::Eraser) {
                Some((_, name)) => format!(
                    "Paints {} · The right button clears · Space+drag to pan",
                    name.to_lowercase()
                ),
                None => tool.hints().to_owned(),
            },
        };
        let figures = [
            self.canvas.pointed().map(|spot| spot.cell.to_string()),
            self.selecting
                .cells()
                .map(|cells| format!("{} selected", counted(cells.count(), "cell"))),
            Some(figure),
            Some(format!("{:.0}%", self.canvas.view().cell / 32.0 * 100.0)),
        ];
        Status {
            mode: Command::Tool(tool).label(),
            hints,
            figures: figures.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
        }
    }
}

impl Gesture {
    /// Ends a gesture where it is, with no modifier held.
    pub const SETTLE: Self = Self::Release(Modifiers::NONE);
}
