//! Pencil, eraser, shapes and fill.

use egui::Align2;

use super::{GridLevel, Tool, Toolbox, split_warning::SplitWarning};
use crate::{
    engine::History,
    grid::{Area, Cell, Mask, Room, Symmetry, Tile, shapes},
    ui::{
        canvas::{Gesture, MaskLayer, Scene},
        input::commands::Command,
        widgets,
    },
};

struct Stroke {
    toolbox: Toolbox,
    tile: Tile,
    from: Cell,
    to: Cell,
}

/// What a click would cover, with what it was worked out from.
struct Preview {
    toolbox: Toolbox,
    room: Room,
    /// The cells from which a click would cover the same.
    valid_from: Mask,
    cells: Mask,
}

#[derive(Default)]
pub(super) struct Painting {
    /// The tile in hand and its name, in a level that has more than walls.
    pub ink: Option<(Tile, &'static str)>,
    stroke: Option<Stroke>,
    /// Where Shift+click draws a line from.
    last_point: Option<Cell>,
    preview: Option<Preview>,
    layer: MaskLayer,
    split_warning: SplitWarning,
}

/// What the tool covers between two cells, before symmetry.
fn footprint(toolbox: Toolbox, room: &Room, from: Cell, to: Cell) -> Vec<Area> {
    let area = Area::spanning(from, to);
    match (toolbox.tool, toolbox.filled) {
        (Tool::Rectangle, true) => vec![area],
        (Tool::Rectangle, false) => shapes::frame(area, toolbox.brush),
        (Tool::Ellipse, true) => shapes::ellipse(area),
        (Tool::Ellipse, false) => shapes::ring(area, toolbox.brush),
        (Tool::Fill, _) => room.patch_at(from).runs().collect(),
        _ => shapes::stroke(from, to, toolbox.brush),
    }
}

fn mirrored(
    areas: Vec<Area>,
    symmetry: Symmetry,
    room: &Room,
) -> impl Iterator<Item = Area> + use<> {
    let size = room.size();
    areas.into_iter().flat_map(move |area| symmetry.images(area, size))
}

impl Stroke {
    fn is_freehand(&self) -> bool {
        matches!(self.toolbox.tool, Tool::Pencil | Tool::Eraser)
    }

    /// A freehand stroke adds to the draft, and a shape replaces it.
    fn extend_to<L: GridLevel>(&mut self, cell: Cell, history: &mut History<L>) {
        if self.is_freehand() {
            self.from = self.to;
        } else {
            history.abort();
        }
        self.to = cell;
        let room = history.draft().room_mut();
        let areas = footprint(self.toolbox, room, self.from, self.to);
        room.paint(mirrored(areas, self.toolbox.symmetry, room), self.tile);
    }
}

impl Painting {
    fn tile(&self) -> Tile {
        self.ink.map_or(Tile::Wall, |(tile, _)| tile)
    }

    pub fn handle<L: GridLevel>(
        &mut self,
        gesture: Gesture,
        toolbox: Toolbox,
        history: &mut History<L>,
    ) {
        match gesture {
            Gesture::Press { spot, secondary, modifiers } => {
                let clears = (toolbox.tool == Tool::Eraser) != secondary;
                let tile = if clears { Tile::Floor } else { self.tile() };
                let joins = modifiers.shift
                    && matches!(toolbox.tool, Tool::Pencil | Tool::Eraser | Tool::Line);
                let from = self.last_point.filter(|_| joins).unwrap_or(spot.cell);
                self.stroke
                    .insert(Stroke { toolbox, tile, from, to: from })
                    .extend_to(spot.cell, history);
            }
            Gesture::Drag(spot) => {
                let moved = |stroke: &&mut Stroke| {
                    stroke.to != spot.cell && stroke.toolbox.tool != Tool::Fill
                };
                if let Some(stroke) = self.stroke.as_mut().filter(moved) {
                    stroke.extend_to(spot.cell, history);
                }
            }
            Gesture::Release(_) => {
                if let Some(Stroke { toolbox, tile, to, .. }) = self.stroke.take() {
                    let what = match self.ink {
                        Some((ink, name)) if ink == tile => {
                            format!("paint {}", name.to_lowercase())
                        }
                        Some(_) => "clear".into(),
                        None if tile == Tile::Wall => "paint walls".into(),
                        None => "clear walls".into(),
                    };
                    history.commit(&format!("{}: {what}", Command::Tool(toolbox.tool).label()));
                    self.last_point = Some(to);
                }
            }
            Gesture::Cancel => self.stroke.take().into_iter().for_each(|_| history.abort()),
        }
    }

    /// The axes of symmetry, and what the tool would cover or the size of the shape being drawn.
    pub fn draw(&mut self, scene: &Scene, toolbox: Toolbox, room: &Room, pointed: Option<Cell>) {
        draw_axes(scene, toolbox.symmetry, room);
        let colours = scene.colours;
        if let Some(stroke) =
            self.stroke.as_ref().filter(|stroke| stroke.toolbox.tool.has_two_ends())
        {
            let size = Area::spanning(stroke.from, stroke.to).size();
            let at = scene.view.area(Area::of(stroke.to)).right_bottom() + egui::vec2(6.0, 6.0);
            widgets::tag(&scene.painter, at, Align2::LEFT_TOP, &size.to_string(), colours.text);
            return;
        }
        let Some(cell) = pointed.filter(|&cell| room.size().contains(cell)) else { return };
        let joins = matches!(toolbox.tool, Tool::Pencil | Tool::Eraser | Tool::Line)
            && self.stroke.is_none()
            && scene.painter.ctx().input(|input| input.modifiers.shift);
        let from = self.last_point.filter(|_| joins).unwrap_or(cell);
        let (is_fill, is_wall) = (toolbox.tool == Tool::Fill, self.tile() == Tile::Wall);
        self.preview.take_if(|known| {
            !(is_fill
                && known.toolbox == toolbox
                && known.room == *room
                && known.valid_from.contains(cell))
        });
        let preview = self.preview.get_or_insert_with(|| {
            let areas = footprint(toolbox, room, from, cell);
            Preview {
                toolbox,
                room: room.clone(),
                valid_from: Mask::of_areas(room.size(), areas.iter().copied()),
                cells: Mask::of_areas(room.size(), mirrored(areas, toolbox.symmetry, room)),
            }
        });
        let clears = !is_wall || toolbox.tool == Tool::Eraser || is_fill && !room.is_free(cell);
        let tint = if clears { colours.floor } else { colours.wall_edge };
        self.layer.region(
            scene,
            &preview.cells,
            tint.gamma_multiply(0.45),
            colours.text.gamma_multiply(0.8),
        );
        let floor = if clears { Mask::union } else { Mask::without }(room.floor(), &preview.cells);
        self.split_warning.draw(scene, [room.clone(), Room::new(floor)], cell);
    }
}

fn draw_axes(scene: &Scene, symmetry: Symmetry, room: &Room) {
    let rect = scene.view.area(room.size().area());
    let (upright, level) =
        ([rect.center_top(), rect.center_bottom()], [rect.left_center(), rect.right_center()]);
    let axes = match symmetry {
        Symmetry::Off => &[][..],
        Symmetry::MirrorX => &[upright],
        Symmetry::MirrorY => &[level],
        Symmetry::MirrorBoth | Symmetry::FourFold => &[upright, level],
    };
    let colour = scene.colours.text.gamma_multiply(0.45);
    for axis in axes {
        let on_screen = axis.map(|end| scene.view.rect.expand(2.0).clamp(end));
        scene.painter.extend(egui::Shape::dashed_line(&on_screen, (1.0, colour), 6.0, 5.0));
    }
    if symmetry == Symmetry::FourFold {
        scene.painter.circle_stroke(rect.center(), 9.0, (1.0, colour));
    }
}
