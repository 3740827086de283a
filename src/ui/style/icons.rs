//! The editor's icons, each drawn as strokes on a grid of 20 × 20.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::grid::Direction;

/// The side of the grid that icons are drawn on.
const GRID: f32 = 20.0;
/// The width of a stroke, in units of the grid.
const STROKE_WIDTH: f32 = 1.6;
/// The least width of a stroke, in points, which keeps a small icon legible.
const THINNEST_STROKE: f32 = 1.3;

/// A small picture in one colour, which can be painted at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Select,
    Wand,
    Person,
    Ghost,
    Shield,
    Route,
    Flag,
    Play,
    Pause,
    Stop,
    ToStart,
    Previous,
    Next,
    Restart,
    /// An arrow that turns back on itself.
    Undo,
    Record,
    Arrow(Direction),
    /// Eight rays from one point.
    Burst,
    Clock,
    Trash,
    /// A block with an arrow to its left.
    Earlier,
    /// A block with an arrow to its right.
    Later,
    Close,
    Plus,
    Tick,
    Alert,
    Search,
    Expand,
    Menu,
    Save,
    /// Two sheets, one behind the other.
    Duplicate,
    FlipX,
    FlipY,
    Rotate,
}

/// Points on the grid, as x and y from its top left corner.
type Points = &'static [(f32, f32)];

/// One stroke or filled shape of an icon.
enum Part {
    /// A line through some points.
    Open(Points),
    /// The outline of a polygon.
    Closed(Points),
    /// A filled convex polygon.
    Solid(Points),
    /// The outline of a circle.
    Ring { x: f32, y: f32, radius: f32 },
    /// A filled circle.
    Dot { x: f32, y: f32, radius: f32 },
}

/// Returns the parts of an icon. Those of an arrow point to the right.
#[rustfmt::skip]
fn parts(icon: Icon) -> &'static [Part] {
    use Part::{Closed, Dot, Open, Ring, Solid};
    match icon {
        Icon::Pencil => &[Closed(&[(3., 17.), (4., 12.5), (13.5, 3.), (17., 6.5), (7.5, 16.)]), Open(&[(11.5, 5.), (15., 8.5)])],
        Icon::Eraser => &[Closed(&[(2.5, 12.), (11., 3.5), (17.5, 9.5), (10.5, 16.5), (7., 16.5)]), Open(&[(6.5, 8.), (13., 14.)]), Open(&[(10., 16.5), (17.5, 16.5)])],
        Icon::Line => &[Open(&[(4., 16.), (16., 4.)]), Dot { x: 4., y: 16., radius: 1.8 }, Dot { x: 16., y: 4., radius: 1.8 }],
        Icon::Rectangle => &[Closed(&[(3., 4.5), (17., 4.5), (17., 15.5), (3., 15.5)])],
        Icon::Ellipse => &[Ring { x: 10., y: 10., radius: 7. }],
        Icon::Fill => &[Closed(&[(2.5, 10.5), (9., 4.), (15., 10.), (8.5, 16.5)]), Open(&[(3., 10.5), (14.5, 10.5)]), Open(&[(9., 4.), (7., 2.)]), Dot { x: 17., y: 15., radius: 1.8 }],
        Icon::Select => &[Open(&[(3., 7.), (3., 3.), (7., 3.)]), Open(&[(13., 3.), (17., 3.), (17., 7.)]), Open(&[(17., 13.), (17., 17.), (13., 17.)]), Open(&[(7., 17.), (3., 17.), (3., 13.)]), Dot { x: 10., y: 3., radius: 0.9 }, Dot { x: 10., y: 17., radius: 0.9 }, Dot { x: 3., y: 10., radius: 0.9 }, Dot { x: 17., y: 10., radius: 0.9 }],
        Icon::Wand => &[Open(&[(3., 17.), (11., 9.)]), Open(&[(14., 2.), (14., 10.)]), Open(&[(10., 6.), (18., 6.)]), Dot { x: 6., y: 4.5, radius: 1. }, Dot { x: 16., y: 14., radius: 1. }],
        Icon::Person => &[Ring { x: 10., y: 6., radius: 3.2 }, Open(&[(3.5, 17.5), (4.3, 14.3), (6.7, 12.2), (10., 11.6), (13.3, 12.2), (15.7, 14.3), (16.5, 17.5)])],
        Icon::Ghost => &[Closed(&[(4., 17.), (4., 8.5), (4.8, 5.6), (7., 3.4), (10., 2.6), (13., 3.4), (15.2, 5.6), (16., 8.5), (16., 17.), (13., 14.8), (10., 17.), (7., 14.8)]), Dot { x: 7.8, y: 9., radius: 1.1 }, Dot { x: 12.2, y: 9., radius: 1.1 }],
        Icon::Shield => &[Closed(&[(10., 2.5), (16., 4.5), (16., 10.), (14., 14.5), (10., 17.5), (6., 14.5), (4., 10.), (4., 4.5)]), Dot { x: 7.8, y: 9., radius: 1.1 }, Dot { x: 12.2, y: 9., radius: 1.1 }],
        Icon::Route => &[Dot { x: 3.5, y: 15., radius: 1.8 }, Open(&[(3.5, 15.), (9., 15.), (9., 6.5), (17., 6.5)]), Open(&[(14., 3.5), (17., 6.5), (14., 9.5)])],
        Icon::Flag => &[Open(&[(5., 18.), (5., 3.)]), Closed(&[(5., 3.5), (16., 3.5), (13.5, 7.), (16., 10.5), (5., 10.5)])],
        Icon::Play => &[Solid(&[(6., 4.), (16., 10.), (6., 16.)])],
        Icon::Pause => &[Solid(&[(5., 4.), (8., 4.), (8., 16.), (5., 16.)]), Solid(&[(12., 4.), (15., 4.), (15., 16.), (12., 16.)])],
        Icon::Stop => &[Solid(&[(5., 5.), (15., 5.), (15., 15.), (5., 15.)])],
        Icon::ToStart => &[Open(&[(5., 4.5), (5., 15.5)]), Closed(&[(15., 5.), (8., 10.), (15., 15.)])],
        Icon::Previous => &[Open(&[(12.5, 4.5), (7., 10.), (12.5, 15.5)])],
        Icon::Next => &[Open(&[(7.5, 4.5), (13., 10.), (7.5, 15.5)])],
        Icon::Restart => &[Open(&[(4., 7.5), (6., 4.8), (10., 3.5), (14., 4.8), (16.2, 8.), (16.2, 12.), (14., 15.2), (10., 16.5), (6., 15.2), (4., 12.5)]), Open(&[(3.5, 3.), (3.5, 7.8), (8.3, 7.8)])],
        Icon::Undo => &[Open(&[(3.5, 8.), (12., 8.), (14.8, 8.9), (16.3, 11.), (16.3, 13.), (14.8, 15.1), (12., 16.), (8., 16.)]), Open(&[(7.5, 4.), (3.5, 8.), (7.5, 12.)])],
        Icon::Rotate => &[Open(&[(16., 7.5), (14., 4.8), (10., 3.5), (6., 4.8), (3.8, 8.), (3.8, 12.), (6., 15.2), (10., 16.5)]), Open(&[(16.5, 3.), (16.5, 7.8), (11.7, 7.8)])],
        Icon::Record => &[Dot { x: 10., y: 10., radius: 5. }],
        Icon::Arrow(_) => &[Open(&[(4., 10.), (16., 10.)]), Open(&[(11., 5.), (16., 10.), (11., 15.)])],
        Icon::Burst => &[Open(&[(10., 3.), (10., 17.)]), Open(&[(3., 10.), (17., 10.)]), Open(&[(5., 5.), (15., 15.)]), Open(&[(15., 5.), (5., 15.)])],
        Icon::Clock => &[Ring { x: 10., y: 10., radius: 6.5 }, Open(&[(10., 6.), (10., 10.), (13., 12.)])],
        Icon::Trash => &[Open(&[(3.5, 6.), (16.5, 6.)]), Open(&[(5.5, 6.), (6.3, 17.), (13.7, 17.), (14.5, 6.)]), Open(&[(8., 6.), (8., 3.), (12., 3.), (12., 6.)])],
        Icon::Earlier => &[Closed(&[(12., 5.), (17., 5.), (17., 15.), (12., 15.)]), Open(&[(7., 6.), (3., 10.), (7., 14.)])],
        Icon::Later => &[Closed(&[(3., 5.), (8., 5.), (8., 15.), (3., 15.)]), Open(&[(13., 6.), (17., 10.), (13., 14.)])],
        Icon::Close => &[Open(&[(5.5, 5.5), (14.5, 14.5)]), Open(&[(14.5, 5.5), (5.5, 14.5)])],
        Icon::Plus => &[Open(&[(10., 4.5), (10., 15.5)]), Open(&[(4.5, 10.), (15.5, 10.)])],
        Icon::Tick => &[Open(&[(4., 10.5), (8., 14.5), (16., 5.5)])],
        Icon::Alert => &[Closed(&[(10., 3.), (18., 16.5), (2., 16.5)]), Open(&[(10., 8.), (10., 11.8)]), Dot { x: 10., y: 14., radius: 0.9 }],
        Icon::Search => &[Ring { x: 8.5, y: 8.5, radius: 5. }, Open(&[(12.3, 12.3), (17., 17.)])],
        Icon::Expand => &[Open(&[(11.5, 3.5), (16.5, 3.5), (16.5, 8.5)]), Open(&[(3.5, 11.5), (3.5, 16.5), (8.5, 16.5)]), Open(&[(16.5, 3.5), (11.5, 8.5)]), Open(&[(3.5, 16.5), (8.5, 11.5)])],
        Icon::Menu => &[Open(&[(4., 5.), (16., 5.)]), Open(&[(4., 10.), (16., 10.)]), Open(&[(4., 15.), (16., 15.)])],
        Icon::Save => &[Open(&[(10., 3.), (10., 12.5)]), Open(&[(6., 8.5), (10., 12.5), (14., 8.5)]), Open(&[(3.5, 13.), (3.5, 16.5), (16.5, 16.5), (16.5, 13.)])],
        Icon::Duplicate => &[Closed(&[(7.5, 7.5), (16.5, 7.5), (16.5, 16.5), (7.5, 16.5)]), Open(&[(4.5, 12.5), (3.5, 12.5), (3.5, 3.5), (12.5, 3.5), (12.5, 4.5)])],
        Icon::FlipX => &[Closed(&[(7.5, 5.), (7.5, 15.), (2.5, 15.)]), Solid(&[(12., 3.5), (18.5, 15.7), (12., 15.7)])],
        Icon::FlipY => &[Closed(&[(5., 7.5), (15., 7.5), (15., 2.5)]), Solid(&[(3.5, 12.), (15.7, 12.), (15.7, 18.5)])],
    }
}

impl Icon {
    /// Paints the icon in a square whose side is `size` points.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let scale = size / GRID;
        let direction = match self {
            Self::Arrow(direction) => direction,
            _ => Direction::Right,
        };
        let x_axis = vec2(direction.offset().x as f32, direction.offset().y as f32) * scale;
        let middle = GRID / 2.0;
        let place = |x: f32, y: f32| centre + x_axis * (x - middle) - x_axis.rot90() * (y - middle);
        let place_all = |points: Points| points.iter().map(|&(x, y)| place(x, y)).collect();
        let stroke = Stroke::new((STROKE_WIDTH * scale).max(THINNEST_STROKE), colour);
        painter.extend(parts(self).iter().map(|part| match *part {
            Part::Open(points) => Shape::line(place_all(points), stroke),
            Part::Closed(points) => Shape::closed_line(place_all(points), stroke),
            Part::Solid(points) => Shape::convex_polygon(place_all(points), colour, Stroke::NONE),
            Part::Ring { x, y, radius } => {
                Shape::circle_stroke(place(x, y), radius * scale, stroke)
            }
            Part::Dot { x, y, radius } => Shape::circle_filled(place(x, y), radius * scale, colour),
        }));
    }
}
