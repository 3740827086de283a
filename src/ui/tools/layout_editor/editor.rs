//! The room editor with a palette of tiles and things, and an inspector, for any level that is a [`Layout`].

use egui::{Context, Panel, Response, Sense, Stroke, StrokeKind, Ui, Vec2};

use super::{RoomEditor, Tool, placing::Placing};
use crate::{
    engine::{Game, History, Pack, Place, Problem, history::MergeKey, wording::counted},
    grid::{Area, Cell, Layout, MOST_THINGS, Mask, Room, Size, Tile},
    picture::Shape,
    ui::{
        arcade,
        canvas::{Gesture, MaskLayer},
        cartridge::Cartridge,
        context::{AppContext, CommandSender, Messages},
        document::{Status, session::Session},
        input::{commands::Command, keymap::Keymap, tool::Toolbox},
        shapes,
        side_panel::{problems_section, side_panel},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, section},
    },
};

const SWATCH: f32 = 44.0;

pub(crate) trait Furnished: Pack {
    type Game: Game<Level = Self>;
    type Thing: Clone + PartialEq;

    /// With their names, if there is more to paint than walls.
    const TILES: &[(Tile, &str)] = &[];
    const FIRST_IN_HAND: Self::Thing;

    fn layout(&self) -> &Layout<Self::Thing>;
    fn layout_mut(&mut self) -> &mut Layout<Self::Thing>;
    fn name(thing: &Self::Thing) -> String;

    /// Each with the cells that its figure spans.
    fn palette() -> Vec<(Self::Thing, f32)>;
    fn figure(thing: &Self::Thing, cell: Cell, room: &Room) -> Vec<Shape>;

    /// Drawn over the plain room, when a cell is some points wide.
    fn ground(_room: &Room, _within: Area, _cell: f32) -> Vec<Shape> {
        Vec::new()
    }

    /// The cells to tint as errors.
    fn cut_off(&self) -> Mask;

    fn properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext);
    fn thing_properties(ui: &mut Ui, thing: &mut Self::Thing);
}

/// A level, its problems, and the cells that are cut off in it.
type Checked<L> = (L, Vec<Problem>, Mask);

fn checked<'a, L: Furnished>(known: &'a mut Option<Checked<L>>, level: &L) -> &'a Checked<L> {
    known.take_if(|(known, ..)| known != level);
    known.get_or_insert_with(|| (level.clone(), L::Game::check(level), level.cut_off()))
}

pub(crate) struct FurnishedEditor<L: Furnished> {
    pub room: RoomEditor<L>,
    placing: Placing,
    held: L::Thing,
    checked: Option<Checked<L>>,
    cut_off: MaskLayer,
}

impl<L: Furnished> Default for FurnishedEditor<L> {
    fn default() -> Self {
        let mut room = RoomEditor::default();
        *room.ink() = L::TILES.first().copied();
        Self {
            room,
            placing: Placing::default(),
            held: L::FIRST_IN_HAND,
            checked: None,
            cut_off: MaskLayer::default(),
        }
    }
}

/// A button that shows a figure, which stands in the cell at the origin and spans some cells.
fn swatch(ui: &mut Ui, name: &str, is_held: bool, figure: &[Shape], span: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    let ring = if is_held { (2.0, colours(ui).accent_line).into() } else { Stroke::NONE };
    ui.painter().rect(rect, theme::RADIUS, colours(ui).wall, ring, StrokeKind::Inside);
    widgets::dress(ui, &response, name, Some(is_held), theme::RADIUS);
    let side = 28.0 / span;
    shapes::paint(&ui.painter_at(rect), figure, rect.center() - Vec2::splat(side / 2.0), side);
    response.on_hover_text(name)
}

impl<L: Furnished> FurnishedEditor<L> {
    pub fn takes(&self, command: Command) -> bool {
        match command {
            Command::Cut | Command::Copy => self.room.has_selection(),
            Command::Tool(Tool::Place) => true,
            _ => super::offers(command),
        }
    }

    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<L>,
        messages: &mut Messages,
        toolbox: &mut Toolbox,
    ) {
        match command {
            Command::Tool(tool) => toolbox.tool = tool,
            Command::Brush(step) => toolbox.resize_brush(step),
            Command::Cancel if self.room.canvas.is_gripped() => {
                self.interrupt(Gesture::Cancel, history)
            }
            Command::Cancel => self.room.deselect(),
            Command::Delete if !self.room.has_selection() => {
                self.placing.selected.take().into_iter().for_each(|cell| {
                    _ = history
                        .edit("Remove a thing", |level| _ = level.layout_mut().put(cell, None))
                });
            }
            _ => self.room.run(command, ctx, history, messages, toolbox),
        }
    }

    fn interrupt(&mut self, ending: Gesture, history: &mut History<L>) {
        self.room.interrupt(ending, history);
        self.placing.handle(ending, &self.held, history);
    }

    pub fn settle(&mut self, history: &mut History<L>) {
        self.interrupt(Gesture::SETTLE, history);
    }

    pub fn status(
        &self,
        session: &Session<L::Game>,
        keymap: &Keymap,
        toolbox: &Toolbox,
        game: &Cartridge,
    ) -> Status {
        match session.playtest {
            None => self.room.status(
                keymap,
                toolbox,
                counted(session.history.level().layout().things().len(), "thing"),
            ),
            Some(_) => Status::of_playtest(game, keymap, String::new()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<L::Game>, app: &mut AppContext) {
        if !self.takes(Command::Tool(app.workspace.toolbox.tool)) {
            app.workspace.toolbox.tool = Tool::Place;
        }
        super::toolbar(ui, &mut app.commands, &app.workspace.toolbox, &[&[Tool::Place]], true);
        side_panel(ui, session, app, &[], |ui, _, session, app| self.inspector(ui, session, app));
        Panel::bottom("things")
            .resizable(false)
            .frame(theme::panel(ui, 8, 8))
            .show(ui, |ui| self.palette(ui, &mut app.workspace.toolbox));
        widgets::canvas_bar(ui, "options", 40.0, |ui| {
            super::tool_options(
                ui,
                &mut app.commands,
                &mut app.workspace.toolbox,
                self.room.has_selection(),
            )
        });
        widgets::canvas(ui, |ui| self.canvas(ui, &mut session.history, app));
        self.room.show_dialog(ui, &mut session.history);
    }

    fn palette(&mut self, ui: &mut Ui, toolbox: &mut Toolbox) {
        let tool = &mut toolbox.tool;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for &(tile, name) in L::TILES {
                let mut sample = Room::new(Mask::empty(Size::new(1, 2))).outdoors();
                // A building shows its front to the street below it.
                sample.paint([sample.size().area()], Tile::Floor);
                sample.paint([Area::of(Cell::default())], tile);
                let is_held = tool.paints() && *self.room.ink() == Some((tile, name));
                if swatch(
                    ui,
                    name,
                    is_held,
                    &L::ground(&sample, Area::of(Cell::default()), SWATCH),
                    0.9,
                )
                .clicked()
                {
                    *self.room.ink() = Some((tile, name));
                    *tool = Some(*tool)
                        .filter(|&tool| tool.paints() && tool != Tool::Eraser)
                        .unwrap_or(Tool::Pencil);
                }
            }
            ui.add_space(if L::TILES.is_empty() { 0.0 } else { 12.0 });
            for (thing, span) in L::palette() {
                let figure = L::figure(&thing, Cell::default(), &Room::default());
                if swatch(
                    ui,
                    &L::name(&thing),
                    self.held == thing && *tool == Tool::Place,
                    &figure,
                    span,
                )
                .clicked()
                {
                    (self.held, *tool) = (thing, Tool::Place);
                }
            }
        });
    }

    fn canvas(&mut self, ui: &mut Ui, history: &mut History<L>, app: &AppContext) {
        for gesture in self.room.listen(ui, history, app, true, true) {
            if app.workspace.toolbox.tool == Tool::Place {
                self.placing.handle(gesture, &self.held, history);
            }
            ui.request_repaint();
        }
        let (level, layout) = (history.level(), history.level().layout());
        let scene = self.room.draw_room(ui, level, &app.settings, &app.workspace);
        let (_, problems, cut_off) = checked(&mut self.checked, level);
        let (origin, visible) = (scene.view.corner(Cell::default()), scene.view.visible());
        shapes::paint(
            &scene.painter,
            &L::ground(&layout.room, visible, scene.view.cell),
            origin,
            scene.view.cell,
        );
        self.cut_off.region(
            &scene,
            cut_off,
            scene.colours.error.gamma_multiply(0.2),
            scene.colours.error,
        );
        for (cell, thing) in
            layout.things().iter().filter(|(cell, _)| visible.contains(*cell)).take(MOST_THINGS)
        {
            shapes::paint(
                &scene.painter,
                &L::figure(thing, *cell, &layout.room),
                origin,
                scene.view.cell,
            );
        }
        let faulty = problems.iter().filter_map(|problem| {
            if let Place::Cell(cell) = problem.place {
                Some((cell.into(), scene.colours.error))
            } else {
                None
            }
        });
        let selected = self
            .placing
            .selected
            .filter(|&cell| layout.get(cell).is_some())
            .map(|cell| (cell, scene.colours.accent_line));
        faulty
            .chain(selected)
            .for_each(|(cell, colour)| scene.outline(scene.view.area(Area::of(cell)), 2.0, colour));
        self.room.draw_tools(&scene, level, app);
        self.room.draw_guides(ui, &scene, level, &app.settings, &app.workspace, &[]);
    }

    fn inspector(&mut self, ui: &mut Ui, session: &mut Session<L::Game>, app: &mut AppContext) {
        L::properties(ui, session, app);
        ui.separator();
        self.selection(ui, &mut session.history, &mut app.commands);
        let problems = checked(&mut self.checked, session.history.level()).1.clone();
        if let Some(Place::Cell(cell)) = problems_section(ui, &session.provenance, problems) {
            self.room.canvas.jump_to(cell.into());
        }
        arcade::watch_button(ui, &mut app.commands);
    }

    fn selection(&mut self, ui: &mut Ui, history: &mut History<L>, commands: &mut CommandSender) {
        let Some(cell) = self.placing.selected else { return };
        let Some(mut thing) = history.level().layout().get(cell).cloned() else { return };
        section(ui, &format!("{} at {cell}", L::name(&thing)), |ui| {
            commands.icon_button(ui, Icon::Trash, Command::Delete, true)
        });
        L::thing_properties(ui, &mut thing);
        if history.level().layout().get(cell) != Some(&thing) {
            history.edit_more(
                MergeKey::new("thing").of_item((cell.x, cell.y)),
                &format!("Change the thing at {cell}"),
                |level| _ = level.layout_mut().put(cell, Some(thing)),
            );
        }
        ui.separator();
    }
}
