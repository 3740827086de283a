//! The layout editor's state, its commands, and the arrangement of its panels.
//!
//! A layout is a room with things on it, which are the objects that stand on its cells. The palette
//! offers the tiles and things to place, and the inspector is the side panel. Whatever is in hand
//! is the selected tool, tile or thing. The *ink* is the tile that the painting tools put down.

use egui::{Context, Panel, Ui, pos2};

use super::{
    drawing::LayoutView, findings::Findings, inspector::show_thing, level::LayoutLevel,
    palette::show_palette, place_tool::PlaceTool,
};
use crate::{
    engine::{History, Place},
    grid::Cell,
    profile::Settings,
    ui::{
        HAS_EDITOR,
        canvas::Gesture,
        context::{AppContext, Messages, Workspace},
        document::{Status, session::Session},
        game_info::GameInfo,
        input::{
            HeldInput,
            commands::Command,
            keymap::Keymap,
            tool::{Tool, Toolbox},
        },
        side_panel::{self, side_panel},
        style::theme,
        tools::{
            paint::Ink,
            room_editor::{RoomEditor, offers},
            toolbar::{show_tool_options, show_toolbar},
        },
        verdict::paint_failures,
        widgets,
    },
};

/// The tools that follow the room's in the toolbar.
const LAYOUT_TOOLS: &[&[Tool]] = &[&[Tool::Place]];
/// The height of the bar of the tool's options, in points.
const OPTIONS_BAR_HEIGHT: f32 = 40.0;

/// The editor of a level that is a layout: the room's tools, a palette and an inspector.
pub(crate) struct LayoutEditor<L: LayoutLevel> {
    pub room_editor: RoomEditor<L>,
    place_tool: PlaceTool<L>,
    layout_view: LayoutView,
    /// What was wrong with the level when it was last checked.
    findings: Option<Findings<L>>,
}

impl<L: LayoutLevel> Default for LayoutEditor<L> {
    fn default() -> Self {
        let mut room_editor = RoomEditor::default();
        if let Some(&(tile, name)) = L::TILES.first() {
            room_editor.set_ink(Ink { tile, name });
        }
        Self {
            room_editor,
            place_tool: PlaceTool::default(),
            layout_view: LayoutView::default(),
            findings: None,
        }
    }
}

impl<L: LayoutLevel> LayoutEditor<L> {
    /// Returns whether a command is one of the editor's, and can run now.
    pub fn can_run(&self, command: Command) -> bool {
        match command {
            Command::Cut | Command::Copy | Command::DuplicateSelection => {
                self.room_editor.has_selection() || self.place_tool.selected.is_some()
            }
            Command::Tool(Tool::Place) => true,
            _ => offers(command),
        }
    }

    /// Runs one of the editor's commands, and ignores any other.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<L>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        match command {
            _ if !HAS_EDITOR => {}
            Command::Tool(tool) => workspace.toolbox.tool = tool,
            Command::ResizeBrush(step) => workspace.toolbox.resize_brush(step),
            Command::Cancel if self.room_editor.canvas.has_gesture() => {
                self.end_gesture(Gesture::Cancel, history);
            }
            Command::Cancel => self.room_editor.deselect(),
            Command::Delete if !self.room_editor.has_selection() => {
                self.place_tool.remove_selected(history);
            }
            Command::Cut | Command::Copy | Command::DuplicateSelection
                if !self.room_editor.has_selection() =>
            {
                self.run_on_thing(command, ctx, history, messages, workspace);
            }
            _ => self.room_editor.run(command, ctx, history, messages, workspace),
        }
    }

    /// Cuts, copies or duplicates the thing that the inspector shows, as a selection of its cell.
    fn run_on_thing(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<L>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        let has_thing = |&cell: &Cell| history.level().layout().get(cell).is_some();
        let Some(cell) = self.place_tool.selected.filter(has_thing) else { return };
        self.room_editor.select_cell(history.level(), cell);
        if command == Command::DuplicateSelection {
            workspace.toolbox.tool = Tool::Select;
            self.place_tool.selected = None;
            self.room_editor.run(command, ctx, history, messages, workspace);
            return;
        }
        self.room_editor.run(Command::Copy, ctx, history, messages, workspace);
        self.room_editor.deselect();
        // The ground under the thing stays.
        if command == Command::Cut {
            self.place_tool.remove_selected(history);
        }
    }

    /// Finishes the gesture under way, as one undo step or none.
    pub fn finish_gesture(&mut self, history: &mut History<L>) {
        self.end_gesture(Gesture::FINISH, history);
    }

    /// Ends the gesture under way with a release or a cancel.
    fn end_gesture(&mut self, ending: Gesture, history: &mut History<L>) {
        self.room_editor.end_gesture(ending, history);
        self.place_tool.handle(ending, history);
    }

    /// Returns what the status bar says: the tool's hints, or the game's keys during a playtest.
    pub fn status(
        &self,
        session: &Session<L::Game>,
        keymap: &Keymap,
        toolbox: &Toolbox,
        game: &GameInfo,
    ) -> Status {
        if session.playtest.is_some() {
            // The empty string leaves the figures at the right of the status bar blank.
            return Status::of_playtest(game, keymap, String::new());
        }
        let thing_count = session.history.level().layout().things().len();
        self.room_editor.status(keymap, toolbox, tr!("editing-thing-count", count = thing_count))
    }

    /// Shows the whole editor: the toolbar, the inspector, the palette, the options and the canvas.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<L::Game>, app: &mut AppContext) {
        // All tabs share the tool in hand, so it may be another game's.
        let toolbox = &mut app.workspace.toolbox;
        if !self.can_run(Command::Tool(toolbox.tool)) {
            toolbox.tool = Tool::Place;
        }
        // `true` says that the tools are active, so the one in hand is highlighted.
        show_toolbar(ui, &mut app.commands, toolbox, LAYOUT_TOOLS, true);
        // The empty slice adds no pages to the usual ones.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            self.show_inspector(ui, session, app);
        });

        let toolbox = &mut app.workspace.toolbox;
        Panel::bottom("things").resizable(false).frame(theme::panel(ui, 8, 8)).show(ui, |ui| {
            show_palette(
                ui,
                &mut self.room_editor,
                &mut self.place_tool.in_hand,
                &mut toolbox.tool,
            );
        });
        widgets::canvas_bar(ui, "options", OPTIONS_BAR_HEIGHT, |ui| {
            show_tool_options(ui, &mut app.commands, toolbox, self.room_editor.has_selection());
        });
        widgets::canvas(ui, |ui| {
            self.handle_input(ui, &mut session.history, &app.workspace, &app.input);
            self.room_editor.report(&mut app.messages);
            self.draw_level(ui, session, &app.settings, &app.workspace);
        });
        self.room_editor.show_dialog(ui, &mut session.history);
    }

    /// Lays the canvas out, and works the tool in hand.
    fn handle_input(
        &mut self,
        ui: &mut Ui,
        history: &mut History<L>,
        workspace: &Workspace,
        input: &HeldInput,
    ) {
        let tools_active = true;
        let space_pans = true;
        for gesture in self.room_editor.handle_input(
            ui,
            history,
            workspace.toolbox,
            input,
            tools_active,
            space_pans,
        ) {
            if workspace.toolbox.tool == Tool::Place {
                self.place_tool.handle(gesture, history);
            }
            ui.request_repaint();
        }
    }

    /// Draws the room, its things, its problems and the bots' failures, the tools' previews, and the
    /// rulers and minimap.
    fn draw_level(
        &mut self,
        ui: &Ui,
        session: &Session<L::Game>,
        settings: &Settings,
        workspace: &Workspace,
    ) {
        let level = session.history.level();
        let scene = self.room_editor.draw_room(ui, level, settings, workspace);
        let findings = Findings::cached(&mut self.findings, level);
        self.layout_view.draw(&scene, level, findings, self.place_tool.selected);
        paint_failures(&scene.painter, session.verdict.failures(), |at| {
            scene.view.screen_pos(pos2(at.x, at.y))
        });
        self.room_editor.draw_tools(&scene, level, workspace.toolbox);
        // The empty slice puts no marks on the minimap.
        self.room_editor.draw_guides(ui, &scene, level, settings, workspace, &[]);
    }

    /// Shows the level's properties, the selected thing's, the problems and the verdict.
    fn show_inspector(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<L::Game>,
        app: &mut AppContext,
    ) {
        L::show_properties(ui, session, app);
        ui.separator();
        if let Some(cell) = self.place_tool.selected {
            show_thing(ui, cell, &mut session.history, &mut app.commands);
        }
        let findings = Findings::cached(&mut self.findings, session.history.level());
        let clicked = side_panel::findings(ui, session, app, findings.problems.clone());
        if let Some(Place::Cell(cell)) = clicked {
            self.room_editor.canvas.jump_to(cell.into());
        }
    }
}
