//! Painting a pack's items: levels, story cards and the headings of chapters.
//!
//! A *verdict* says whether a level can be won. A *spike* is a level that is rated well above the
//! levels just before it.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, StrokeKind, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::overview::Listed;
use crate::{
    analysis::Winnability,
    engine::wording::{capitalise, excerpt},
    language::decimal,
    ui::{
        style::{
            icons::Icon,
            theme::{self, Palette, colours},
        },
        widgets,
    },
};

/// The radius of a card's corners, in points.
pub(super) const CORNER_RADIUS: u8 = 6;
/// The room inside a card's edge, in points.
const PADDING: f32 = 6.0;
/// The height of a level's picture, in points.
const PICTURE_HEIGHT: f32 = 108.0;
/// The distance from one line of a card to the next, in points.
const LINE: f32 = 18.0;
/// The most characters of a text that are laid out.
const MAX_CHARS: usize = 400;
/// The most lines of its text that a story card shows.
const STORY_LINES: usize = 8;

/// Returns the icon and the colour of a verdict. `None` stands for one that is not yet known.
pub(super) fn mark_of(winnability: Option<Winnability>, colours: &Palette) -> (Icon, Color32) {
    match winnability {
        None => (Icon::Clock, colours.muted),
        Some(Winnability::Winnable) => (Icon::Tick, colours.success),
        Some(Winnability::Endless) => (Icon::Restart, colours.muted),
        Some(Winnability::Unknown) => (Icon::Search, colours.muted),
        Some(Winnability::Unwinnable | Winnability::Unplayable) => (Icon::Close, colours.error),
    }
}

/// Paints a level's picture, name, verdict, rating, goal and par.
pub(super) fn paint_level(painter: &Painter, rect: Rect, level: &Listed<'_>) {
    let colours = colours(painter.ctx());
    let frame = rect.shrink(PADDING).with_max_y(rect.top() + PADDING + PICTURE_HEIGHT);
    paint_picture(painter, frame, level);

    let lines = frame.shrink2(vec2(3.0, 0.0));
    let start = |line: u8| lines.left_bottom() + vec2(0.0, PADDING + f32::from(line) * LINE);
    let number = level.number.to_string();
    let number =
        painter.text(start(0), Align2::LEFT_TOP, number, theme::strong(13.0), colours.muted);
    let name_start = number.right_top() + vec2(6.0, 0.0);
    let name_width = lines.right() - name_start.x;
    paint_line(painter, name_start, name_width, &level.name(), theme::strong(13.0), colours.text);

    let (icon, colour) = mark_of(level.winnability(), colours);
    icon.paint(painter, start(1) + vec2(6.0, 8.0), 14.0, colour);
    let verdict_start = start(1) + vec2(17.0, 1.0);
    let font = FontId::proportional(12.0);
    painter.text(verdict_start, Align2::LEFT_TOP, level.short_verdict(), font, colour);
    if let Some(rating) = level.rating() {
        let end = start(1) + vec2(lines.width(), 0.0);
        let text = decimal(rating, 1);
        painter.text(end, Align2::RIGHT_TOP, text, theme::strong(13.0), colours.ghost);
    }
    let mut figures = capitalise(&level.target_phrases().join(" · "));
    if let Some(facts) = level.facts().filter(|_| figures.is_empty()) {
        figures = facts.game.title.into();
    }
    paint_line(painter, start(2), lines.width(), &figures, theme::small(), colours.muted);
}

/// Paints a level's picture in its frame, with a tag if it is a spike or has warnings.
fn paint_picture(painter: &Painter, frame: Rect, level: &Listed<'_>) {
    let colours = colours(painter.ctx());
    painter.rect_filled(frame, theme::RADIUS, colours.canvas);
    if level.file_error().is_some() {
        Icon::Alert.paint(painter, frame.center(), 32.0, colours.error);
    } else if let Some(paint) = level.picture() {
        paint(&painter.with_clip_rect(frame), frame.shrink(PADDING));
    } else {
        widgets::NoPicture::Yet.paint(painter, frame, colours.muted);
    }
    let corners = frame.shrink(3.0);
    if level.spike.is_some() {
        let corner = corners.right_top();
        widgets::paint_tag(
            painter,
            corner,
            Align2::RIGHT_TOP,
            tr!("pack-editor-spike-tag"),
            colours.warning,
        );
    }
    if let Some(tag) = level.players_tag() {
        // A spike's tag is at the top right.
        let corner = corners.left_top() + Vec2::Y * level.spike.map_or(0.0, |_| LINE + PADDING);
        widgets::paint_tag(painter, corner, Align2::LEFT_TOP, &tag, colours.players[0]);
    }
    let warnings = level.problems().filter(|problem| !problem.is_error()).count();
    if warnings > 0 {
        let tag = if level.is_repeat() {
            tr!("pack-editor-repeated-tag").into()
        } else {
            tr!("pack-editor-warnings", count = warnings)
        };
        let corner = corners.left_bottom();
        widgets::paint_tag(painter, corner, Align2::LEFT_BOTTOM, &tag, colours.warning);
    }
}

/// Paints a story card, under a word that says what kind it is.
pub(super) fn paint_story(painter: &Painter, rect: Rect, kind: &str, text: &str) {
    let colours = colours(painter.ctx());
    painter.rect_stroke(rect, CORNER_RADIUS, (1.0, colours.hover), StrokeKind::Inside);
    let inner = rect.shrink(2.0 * PADDING);
    painter.text(inner.min, Align2::LEFT_TOP, kind, theme::strong(11.0), colours.muted);
    let (text, colour) = match text.trim() {
        "" => (tr!("pack-editor-no-text").into(), colours.muted),
        text => (excerpt(text, MAX_CHARS), colours.text),
    };
    let mut job = LayoutJob::simple(text, FontId::proportional(13.0), colour, inner.width());
    job.wrap.max_rows = STORY_LINES;
    painter.galley(inner.min + Vec2::Y * (LINE + 2.0), painter.layout_job(job), colour);
}

/// Paints a chapter's heading, with the number of its levels.
pub(super) fn paint_heading(painter: &Painter, rect: Rect, title: &str, levels: usize) {
    let colours = colours(painter.ctx());
    let inner = rect.shrink(PADDING);
    let count = tr!("pack-editor-levels", count = levels);
    let count = painter.text(
        inner.right_center(),
        Align2::RIGHT_CENTER,
        count,
        theme::small(),
        colours.muted,
    );
    let title = if title.trim().is_empty() { tr!("pack-editor-nameless-chapter") } else { title };
    let width = count.left() - inner.left() - 2.0 * PADDING;
    let title = paint_line(painter, inner.min, width, title, theme::strong(15.0), colours.text);
    let (start, end) = (title.right() + 2.0 * PADDING, count.left() - 2.0 * PADDING);
    if start < end {
        painter.hline(start..=end, rect.center().y, (1.0, colours.hover));
    }
}

/// Paints one line of text from its top left corner, cut short at a width. Returns its rectangle.
pub(super) fn paint_line(
    painter: &Painter,
    corner: Pos2,
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(excerpt(text, MAX_CHARS), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(job);
    let rect = Rect::from_min_size(corner, galley.size());
    painter.galley(corner, galley, colour);
    rect
}
