//! The room editor's state, and its part in each frame: reading gestures, and drawing.
//!
//! A gesture is a press, its drags and its release. The tool in hand is the one that is selected.

use egui::{Color32, Context, CursorIcon, Ui};

use crate::{
    engine::History,
    grid::{Area, Cell, Mask},
    profile::Settings,
    ui::{
        canvas::{Canvas, Gesture, InputOptions, Minimap, RoomArt, RoomView, Scene},
        context::Workspace,
        input::{
            HeldInput,
            tool::{Tool, Toolbox},
        },
        tools::{
            level::RoomLevel,
            paint::{Ink, PaintTool},
            repair::Repair,
            resize::ResizeTool,
            selection::{Piece, SelectTool},
        },
    },
};

/// The opacity of the outline round the cell that is pointed at.
const HOVER_OPACITY: f32 = 0.6;

/// A canvas with the tools that paint, select, resize and repair a level's room.
///
/// In each frame a game has it handle the input and draw the room, then draws its own things, and
/// then has it draw the tools and the guides over those.
pub(crate) struct RoomEditor<L: RoomLevel> {
    pub canvas: Canvas,
    /// The buttons that connect a room that is in pieces.
    pub repair: Repair,
    pub(super) paint_tool: PaintTool,
    pub(super) select_tool: SelectTool<L>,
    pub(super) resize_tool: ResizeTool,
    room_view: RoomView,
    minimap: Minimap,
}

impl<L: RoomLevel> Default for RoomEditor<L> {
    fn default() -> Self {
        Self {
            canvas: Canvas::default(),
            repair: Repair::default(),
            paint_tool: PaintTool::default(),
            select_tool: SelectTool::default(),
            resize_tool: ResizeTool::default(),
            room_view: RoomView::default(),
            minimap: Minimap::default(),
        }
    }
}

impl<L: RoomLevel> RoomEditor<L> {
    /// Returns the selected cells, or `None` if there is no selection.
    pub fn selected_cells(&self) -> Option<&Mask> {
        self.select_tool.cells()
    }

    /// Returns a copy of what is selected, if anything is.
    pub fn selected_piece(&self) -> Option<Piece<L>> {
        self.select_tool.to_piece()
    }

    /// Selects one cell, in place of any others.
    pub fn select_cell(&mut self, level: &L, cell: Cell) {
        self.select_tool.select_cell(level, cell);
    }

    pub fn has_selection(&self) -> bool {
        self.select_tool.cells().is_some()
    }

    /// Returns the tile that the tools paint, or `None` in a level that has only walls.
    pub fn ink(&self) -> Option<Ink> {
        self.paint_tool.ink
    }

    pub fn set_ink(&mut self, ink: Ink) {
        self.paint_tool.ink = Some(ink);
    }

    /// Returns whether the dialog that resizes the room is open.
    pub fn has_dialog(&self) -> bool {
        self.resize_tool.has_dialog()
    }

    /// Shows the dialog that resizes the room, if it is open.
    pub fn show_dialog(&mut self, ctx: &Context, history: &mut History<L>) {
        self.resize_tool.show_dialog(ctx, history);
    }

    /// Lays the canvas out, and applies this frame's gestures if the selected tool is one of the
    /// room's.
    ///
    /// Returns the gestures for the game's own tools, which are all but those that drag an edge.
    /// Unless `tools_active` is set there are none, and the canvas only pans and zooms.
    /// `space_pans` is false while Space is a player's key.
    pub fn handle_input(
        &mut self,
        ui: &mut Ui,
        history: &mut History<L>,
        toolbox: Toolbox,
        input: &HeldInput,
        tools_active: bool,
        space_pans: bool,
    ) -> Vec<Gesture> {
        self.select_tool.clear_if_outdated(history.committed());
        if !tools_active || !toolbox.tool.selects() {
            self.select_tool.clear();
        }
        let options = InputOptions { accepts_pointer: !input.is_blocked, space_pans };
        let gestures = self.canvas.read_gestures(ui, history.level().room().size(), options);
        if tools_active { self.apply_gestures(gestures, toolbox, history) } else { Vec::new() }
    }

    /// Gives each gesture to the tool that it is for, and returns those that did not drag an edge.
    fn apply_gestures(
        &mut self,
        gestures: Vec<Gesture>,
        toolbox: Toolbox,
        history: &mut History<L>,
    ) -> Vec<Gesture> {
        let view = self.canvas.view();
        let mut passed_on = Vec::new();
        for gesture in gestures {
            let drags_edge = self.resize_tool.handle(gesture, &view, history);
            if drags_edge {
                continue;
            }
            if toolbox.tool.paints() {
                self.paint_tool.handle(gesture, toolbox, history);
            } else if toolbox.tool.selects() {
                self.select_tool.handle(gesture, toolbox.tool, history);
            }
            passed_on.push(gesture);
        }
        passed_on
    }

    /// Ends the gesture under way with a release or a cancel. The drag of an edge is always
    /// cancelled.
    pub fn end_gesture(&mut self, ending: Gesture, history: &mut History<L>) {
        self.canvas.abandon_gesture();
        self.resize_tool.cancel_drag();
        // Only a press reads the toolbox or the tool, so any will do here.
        self.paint_tool.handle(ending, Toolbox::default(), history);
        self.select_tool.handle(ending, Tool::Select, history);
    }

    /// Draws the room's floor and walls, and returns the scene for drawing over them.
    pub fn draw_room(
        &mut self,
        ui: &Ui,
        level: &L,
        settings: &Settings,
        workspace: &Workspace,
    ) -> Scene {
        self.draw_room_in(None, ui, level, settings, workspace)
    }

    /// Draws the room in a game's own art, or plain for `None`, and returns the scene for drawing
    /// over it.
    pub fn draw_room_in(
        &mut self,
        art: Option<&'static RoomArt>,
        ui: &Ui,
        level: &L,
        settings: &Settings,
        workspace: &Workspace,
    ) -> Scene {
        let mut scene = self.canvas.scene(ui, level.room().size());
        if let Some(art) = art {
            scene = Scene { colours: &art.colours, is_night: true, ..scene };
        }
        let shows_grid = settings.show_grid && !workspace.is_full_window;
        self.room_view.draw(&scene, level.room(), art, shows_grid);
        scene
    }

    /// Draws what goes over the game's own things: previews, the selection, the cursor and the
    /// handles.
    pub fn draw_tools(&mut self, scene: &Scene, level: &L, toolbox: Toolbox) {
        let pointed = self.canvas.pointed_cell();
        if toolbox.tool.paints() {
            self.paint_tool.draw(scene, toolbox, level.room(), pointed);
        }
        self.repair.draw_preview(scene);
        self.select_tool.draw(scene);
        if let Some(cell) = pointed
            && level.room().size().contains(cell)
        {
            self.draw_hover(scene, cell, toolbox.tool);
        }
        if let Some(cursor) = self.canvas.cursor() {
            let rect = scene.view.screen_rect(Area::from_cell(cursor)).expand(2.0);
            scene.draw_outline(rect, 2.0, scene.colours.accent_line);
        }
        self.resize_tool.draw(&scene.in_theme(), level, self.canvas.pointed_spot());
    }

    /// Shows that the pointer would move the selection, or else outlines the cell that is pointed
    /// at.
    fn draw_hover(&self, scene: &Scene, cell: Cell, tool: Tool) {
        if self.canvas.cursor().is_none() && self.select_tool.is_selected(cell) {
            scene.painter.ctx().set_cursor_icon(CursorIcon::Move);
        } else if !tool.paints() {
            let colour = scene.colours.text.gamma_multiply(HOVER_OPACITY);
            scene.draw_outline(scene.view.screen_rect(Area::from_cell(cell)), 1.0, colour);
        }
    }

    /// Draws the rulers and the minimap. `marks` are dots to put on the minimap.
    pub fn draw_guides(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        level: &L,
        settings: &Settings,
        workspace: &Workspace,
        marks: &[(Cell, Color32)],
    ) {
        if !workspace.is_full_window {
            RoomView::draw_rulers(&scene.in_theme(), level.room(), self.canvas.pointed_cell());
        }
        if settings.show_minimap {
            self.minimap.show(ui, scene, &mut self.canvas, level.room(), marks);
        }
    }
}
