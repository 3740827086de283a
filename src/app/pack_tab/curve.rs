//! The curve of a pack's difficulty: each level's rating, in playing order.
//!
//! A *spike* is a level that is rated well above the levels just before it.

use egui::{
    Align2, Mesh, Painter, Panel, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};

use super::{cards, draft::Item, grid::Scene, overview::Listed, selection::Selection};
use crate::{
    analysis::Assessment,
    language::{decimal, level_words},
    ui::{
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The greatest height of the curve's panel, in points.
const HEIGHT: f32 = 168.0;
/// The greatest share of the tab's height that the panel takes.
const HEIGHT_SHARE: f32 = 0.32;
/// The width of the ratings beside the chart, in points.
const AXIS_WIDTH: f32 = 22.0;
/// The height of the chapters' titles below the chart, in points.
const TITLES_HEIGHT: f32 = 18.0;
/// The least width for each level at which every one gets a mark, in points.
const MIN_MARKED_WIDTH: f32 = 12.0;
/// The ratings at which a horizontal grid line is drawn.
const RULED_RATINGS: [f64; 3] = [1.0, 5.0, 10.0];
/// The opacity of the area under the curve.
const AREA_OPACITY: f32 = 0.12;

/// The rectangle of the chart, which gives each level a column.
struct Chart {
    rect: Rect,
    /// The width of a column, in points.
    column: f32,
}

impl Chart {
    /// Returns the left edge of the column of the level with this many before it.
    fn edge(&self, levels_before: usize) -> f32 {
        self.rect.left() + levels_before as f32 * self.column
    }

    /// Returns the y coordinate of a rating on the screen.
    fn height_of(&self, rating: f64) -> f32 {
        self.rect.bottom() - self.rect.height() * (rating / Assessment::TOP_RATING) as f32
    }

    /// Returns a level's point, which lies on the floor of the chart if it has no rating.
    fn point_of(&self, level: &Listed<'_>) -> Pos2 {
        let x = self.edge(level.number) - self.column / 2.0;
        pos2(x, self.height_of(level.rating().unwrap_or(0.0)))
    }
}

/// Shows the curve in a panel at the bottom. A click on it selects a level.
pub(super) fn show(ui: &mut Ui, scene: &Scene<'_>, selection: &mut Selection) {
    let height = HEIGHT.min(ui.available_height() * HEIGHT_SHARE).round();
    let panel = Panel::bottom("curve").exact_size(height).resizable(false);
    panel.frame(theme::panel(ui, 12, 6)).show(ui, |ui| {
        let summary = summary_of(&scene.overview.levels);
        widgets::section(ui, tr!("pack-editor-difficulty"), |ui| _ = ui.weak(&summary));
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("pack-editor-curve")));
        let rect = Rect::from_min_max(
            area.min + vec2(AXIS_WIDTH, 4.0),
            area.max - vec2(0.0, TITLES_HEIGHT),
        );
        let levels = &scene.overview.levels;
        let chart = Chart { rect, column: rect.width() / levels.len() as f32 };
        let pointed = response.hover_pos().or(response.interact_pointer_pos());
        let pointed =
            pointed.and_then(|at| levels.get(((at.x - rect.left()) / chart.column) as usize));

        let painter = ui.painter();
        paint_axes(painter, &chart, scene);
        paint_line(painter, &chart, levels);
        for level in levels {
            paint_mark(painter, &chart, level, selection.contains(level.index));
        }
        if levels.iter().all(|level| level.rating().is_none()) {
            widgets::say_chart_is_empty(ui, rect, tr!("pack-editor-no-ratings"));
        }
        if let Some(level) = pointed {
            painter.circle_stroke(chart.point_of(level), 6.0, (1.5, colours(ui).text));
            if response.on_hover_text_at_pointer(level.description()).clicked() {
                selection.select_one(level.index);
            }
        }
    });
}

/// Returns the line above the chart, which counts the rated levels and the spikes.
fn summary_of(levels: &[Listed<'_>]) -> String {
    let rated = levels.iter().filter_map(Listed::rating).count();
    let spikes = levels.iter().filter(|level| level.spike.is_some()).count();
    tr!("pack-editor-curve-summary", rated, count = levels.len(), spikes)
}

/// Paints the lines of some ratings, and the start and the title of each chapter.
fn paint_axes(painter: &Painter, chart: &Chart, scene: &Scene<'_>) {
    let colours = colours(painter.ctx());
    for rating in RULED_RATINGS {
        let y = chart.height_of(rating);
        painter.hline(chart.rect.x_range(), y, (1.0, colours.raised));
        let end = pos2(chart.rect.left() - 6.0, y);
        painter.text(end, Align2::RIGHT_CENTER, rating, theme::small(), colours.muted);
    }
    for (index, item) in scene.draft.items.iter().enumerate() {
        let Item::Chapter(title) = item else { continue };
        let left = chart.edge(scene.overview.levels_before(index));
        let right = chart.edge(scene.overview.levels_before(scene.draft.chapter_at(index).end));
        let rows = chart.rect.top()..=chart.rect.bottom() + TITLES_HEIGHT;
        painter.vline(left, rows, (1.0, colours.hover));
        if right - left > 2.0 * AXIS_WIDTH {
            let corner = pos2(left + 5.0, chart.rect.bottom() + 5.0);
            let width = right - left - 10.0;
            cards::paint_line(
                painter,
                corner,
                width,
                level_words(title),
                theme::small(),
                colours.muted,
            );
        }
    }
}

/// Paints the line through the ratings and the area under it. Both break at a level with no rating.
fn paint_line(painter: &Painter, chart: &Chart, levels: &[Listed<'_>]) {
    let colour = colours(painter.ctx()).ghost;
    let mut area = Mesh::default();
    let mut lines = Vec::new();
    for pair in levels.windows(2).filter(|pair| pair.iter().all(|level| level.rating().is_some())) {
        let (from, to) = (chart.point_of(&pair[0]), chart.point_of(&pair[1]));
        let first = area.vertices.len() as u32;
        for corner in [from, to, pos2(to.x, chart.rect.bottom()), pos2(from.x, chart.rect.bottom())]
        {
            area.colored_vertex(corner, colour.gamma_multiply(AREA_OPACITY));
        }
        area.add_triangle(first, first + 1, first + 2);
        area.add_triangle(first, first + 2, first + 3);
        lines.push(Shape::line_segment([from, to], Stroke::new(1.5, colour)));
    }
    painter.add(area);
    painter.extend(lines);
}

/// Paints a level's mark: a dot at its rating, a warning sign if it is a spike, or else its
/// verdict.
fn paint_mark(painter: &Painter, chart: &Chart, level: &Listed<'_>, is_selected: bool) {
    let colours = colours(painter.ctx());
    let point = chart.point_of(level);
    let has_room = chart.column >= MIN_MARKED_WIDTH;
    let (icon, colour) = cards::mark_of(level.winnability(), colours);
    if let Some(rise) = level.spike {
        painter.circle_filled(point, 3.5, colours.warning);
        Icon::Alert.paint(painter, point - vec2(0.0, 13.0), 14.0, colours.warning);
        if has_room {
            let (start, text) = (point + vec2(9.0, -13.0), format!("+{}", decimal(rise, 1)));
            painter.text(start, Align2::LEFT_CENTER, text, theme::small(), colours.warning);
        }
    } else if level.rating().is_some() {
        painter.circle_filled(point, if has_room { 3.0 } else { 1.0 }, colours.ghost);
    } else if has_room || icon == Icon::Close {
        icon.paint(painter, point - vec2(0.0, 2.0), 11.0, colour);
    }
    if is_selected {
        painter.circle_stroke(point, 6.5, (2.0, colours.accent_line));
    }
}
