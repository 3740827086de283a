//! The mapping between cells and the screen, and the panning and zooming that change it.
//!
//! A room is *fitted* when all of it is in view, as large as the canvas allows. *Points* are egui's
//! units of the screen, each of one or more pixels.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

use super::gesture::Spot;
use crate::grid::{Area, Cell, MAX_SIDE, Size};

/// The space round a fitted room for the rulers and the resize handles, in points.
const FIT_MARGIN: f32 = 32.0;
/// The space round a fitted room on a handheld screen, which has neither of those, in points.
const HANDHELD_FIT_MARGIN: f32 = 6.0;
/// The largest cell that fitting a room gives, in points.
const MAX_FITTED_CELL: f32 = 64.0;
/// The largest cell that zooming in gives, in points.
const MAX_CELL: f32 = 160.0;
/// The furthest zoom out, as the factor by which a cell may be smaller than when the room is
/// fitted.
const MAX_ZOOM_OUT: f32 = 4.0;
/// The smallest cell whose content can be made out, in points.
const READABLE_CELL: f32 = 16.0;
/// The smallest cell that is rounded to whole pixels, in pixels.
const MIN_SNAPPED_PIXELS: f32 = 6.0;
/// How far the centre of the view may leave the room, as a fraction of the canvas.
const MAX_OVERSCROLL: f32 = 0.45;
/// How far inside the room the centre of the view stays when zooming to a cell, as a fraction of
/// the canvas.
const EDGE_INSET: f32 = 0.4;
/// The number of cells that are kept in view round a cell that is revealed.
const REVEAL_MARGIN_CELLS: f32 = 3.0;
/// The side of the canvas that is assumed until it is first laid out, in points.
const INITIAL_CANVAS_SIDE: f32 = 600.0;

/// Where a room lies on the screen. Drawing and hit testing both use it, so they agree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    /// The part of the screen that is drawn in.
    pub rect: Rect,
    /// The screen position of the room's top left corner.
    origin: Pos2,
    /// The side of a cell, in points.
    pub cell_size: f32,
}

impl View {
    /// Returns the view of a room in the middle of a rectangle, as large as fits.
    pub fn fitted(rect: Rect, room: Size) -> Self {
        let cell = (rect.size() / extent(room)).min_elem();
        Self { rect, origin: rect.center() - extent(room) * cell / 2.0, cell_size: cell }
    }

    /// Returns the screen position of a point that is measured in cells.
    pub fn screen_pos(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.cell_size
    }

    /// Returns the screen position of a cell's top left corner.
    pub fn corner(&self, cell: Cell) -> Pos2 {
        self.origin + vec2(cell.x as f32, cell.y as f32) * self.cell_size
    }

    /// Returns the screen position of a cell's centre.
    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.corner(cell) + Vec2::splat(self.cell_size / 2.0)
    }

    /// Returns the rectangle of the screen that an area covers.
    pub fn screen_rect(&self, area: Area) -> Rect {
        Rect::from_min_max(self.corner(area.min), self.corner(area.max + Cell::new(1, 1)))
    }

    /// Returns the place in the room that lies under a screen position.
    ///
    /// It is bounded, so that a drag far off a tiny room is not a line of millions of cells.
    pub fn spot(&self, position: Pos2) -> Spot {
        let limit = Vec2::splat(2.0 * MAX_SIDE as f32);
        let exact = ((position - self.origin) / self.cell_size).clamp(-limit, limit).to_pos2();
        Spot { cell: Cell::new(exact.x.floor() as i32, exact.y.floor() as i32), exact }
    }

    /// Returns the cells that are on the screen, inside the room or not.
    pub fn visible_cells(&self) -> Area {
        Area::spanning(self.spot(self.rect.min).cell, self.spot(self.rect.max).cell)
    }
}

/// Returns a room's size as a vector, in cells.
fn extent(room: Size) -> Vec2 {
    vec2(room.width as f32, room.height as f32)
}

/// What the camera looks at, and how closely.
#[derive(Clone, Copy)]
struct Framing {
    /// The point of the room that is in the middle of the canvas, in cells.
    centre: Pos2,
    /// The side of a cell in points, before it is rounded to whole pixels.
    cell_size: f32,
}

/// The pan and zoom of a canvas.
pub(super) struct Camera {
    /// The framing that was chosen, or `None` while the whole room is kept fitted.
    chosen: Option<Framing>,
    /// The canvas's part of the screen.
    rect: Rect,
    room: Size,
    pixels_per_point: f32,
    /// Whether the screen is small or touched, so that a fitted room takes nearly all the canvas.
    pub is_handheld: bool,
}

impl Default for Camera {
    fn default() -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(INITIAL_CANVAS_SIDE));
        Self {
            chosen: None,
            rect,
            room: Size::new(1, 1),
            pixels_per_point: 1.0,
            is_handheld: false,
        }
    }
}

impl Camera {
    /// Returns whether the room is no larger than when it is fitted.
    pub fn is_zoomed_out(&self) -> bool {
        self.framing().cell_size <= self.fitted_framing().cell_size
    }

    /// Sets the canvas and the room for this frame. A room of another size is fitted afresh.
    pub fn lay_out(&mut self, rect: Rect, room: Size, pixels_per_point: f32) {
        let chosen = if room == self.room { self.chosen } else { None };
        *self = Self { chosen, rect, room, pixels_per_point, ..*self };
    }

    /// Returns the framing that shows the whole room.
    fn fitted_framing(&self) -> Framing {
        let margin = if self.is_handheld { HANDHELD_FIT_MARGIN } else { FIT_MARGIN };
        let space = (self.rect.size() - Vec2::splat(2.0 * margin)).max(Vec2::splat(FIT_MARGIN));
        let cell_size = (space / extent(self.room)).min_elem().min(MAX_FITTED_CELL);
        Framing { centre: (extent(self.room) / 2.0).to_pos2(), cell_size }
    }

    /// Returns the chosen framing, or else the one that fits the room.
    fn framing(&self) -> Framing {
        self.chosen.unwrap_or_else(|| self.fitted_framing())
    }

    /// Rounds a cell size down to whole pixels, which keeps the cells even and their edges sharp.
    ///
    /// A very small size is left as it is.
    fn snap_to_pixels(&self, cell_size: f32) -> f32 {
        let pixels = cell_size * self.pixels_per_point;
        if pixels < MIN_SNAPPED_PIXELS { cell_size } else { pixels.floor() / self.pixels_per_point }
    }

    /// Returns where the room lies on the screen, lined up with whole pixels.
    pub fn view(&self) -> View {
        let framing = self.framing();
        let cell = self.snap_to_pixels(framing.cell_size);
        let origin = self.rect.center() - framing.centre.to_vec2() * cell;
        View {
            rect: self.rect,
            origin: origin.round_to_pixels(self.pixels_per_point),
            cell_size: cell,
        }
    }

    /// Shows the whole room, and keeps doing so until the next pan or zoom.
    pub fn fit(&mut self) {
        self.chosen = None;
    }

    /// Centres on a point that is measured in cells, as far as part of the room stays in view.
    pub fn centre_on(&mut self, point: Pos2) {
        let slack = self.rect.size() * MAX_OVERSCROLL / self.view().cell_size;
        let centre = point.clamp((-slack).to_pos2(), (extent(self.room) + slack).to_pos2());
        self.chosen = Some(Framing { centre, ..self.framing() });
    }

    /// Moves the room across the screen by a distance in points.
    pub fn pan(&mut self, by: Vec2) {
        self.centre_on(self.framing().centre - by / self.view().cell_size);
    }

    /// Scales the room by a factor, and keeps what lies under the screen position `about` in place.
    pub fn zoom(&mut self, factor: f32, about: Pos2) {
        let from_centre = about - self.rect.center();
        let anchor = self.framing().centre + from_centre / self.view().cell_size;
        let min_cell = self.fitted_framing().cell_size / MAX_ZOOM_OUT;
        let cell_size = (self.framing().cell_size * factor).clamp(min_cell, MAX_CELL);
        self.chosen = Some(Framing { centre: anchor, cell_size });
        self.centre_on(anchor - from_centre / self.snap_to_pixels(cell_size));
    }

    /// Pans as little as will bring a cell well into view.
    pub fn reveal(&mut self, cell: Cell) {
        if self.chosen.is_none() {
            return;
        }
        let view = self.view();
        let margin = (view.cell_size * REVEAL_MARGIN_CELLS).min(view.rect.size().min_elem() / 3.0);
        let position = view.centre(cell);
        self.pan(view.rect.shrink(margin).clamp(position) - position);
    }

    /// Zooms and pans to a cell, unless it is already in view and large enough to read.
    pub fn zoom_to(&mut self, cell: Cell) {
        let view = self.view();
        let is_in_view = view.rect.shrink(view.cell_size / 2.0).contains(view.centre(cell));
        if is_in_view && view.cell_size >= READABLE_CELL {
            return;
        }
        let cell_size = self.framing().cell_size.max(READABLE_CELL);
        self.chosen = Some(Framing { cell_size, ..self.framing() });
        // Near an edge it shows more of the room and less of the void, while the cell stays in
        // view.
        let room = extent(self.room);
        let inset = (self.rect.size() * EDGE_INSET / self.view().cell_size).min(room / 2.0);
        self.centre_on(Spot::from(cell).exact.clamp(inset.to_pos2(), (room - inset).to_pos2()));
        self.reveal(cell);
    }
}
