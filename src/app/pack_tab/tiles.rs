//! Where each of a pack's items lies: cards in rows, under headings as wide as the whole.

use std::ops::Range;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::draft::Item;
use crate::grid::Direction;

/// The least width of a card, in points. Cards widen to fill a row.
const MIN_CARD_WIDTH: f32 = 156.0;
/// The height of a card, in points.
const CARD_HEIGHT: f32 = 178.0;
/// The height of a chapter's heading, in points.
const HEADING_HEIGHT: f32 = 30.0;
/// The gap between items, in points.
const GAP: f32 = 10.0;
/// The room round them all, in points.
const MARGIN: f32 = 12.0;
/// The thickness of the line that shows where a drag would drop, in points.
const MARKER_WIDTH: f32 = 3.0;

/// The rectangle of each item, measured from the top left corner of the scrolling area.
#[derive(Default)]
pub(super) struct Tiles {
    pub rects: Vec<Rect>,
}

impl Tiles {
    /// Lays items out in an area of some width.
    pub fn of(items: &[Item], width: f32) -> Self {
        let width = (width - 2.0 * MARGIN).max(MIN_CARD_WIDTH);
        let columns = ((width + GAP) / (MIN_CARD_WIDTH + GAP)) as usize;
        let pitch = ((width + GAP) / columns as f32).floor();
        let mut rects: Vec<Rect> = Vec::new();
        let mut column = 0;
        for item in items {
            let is_in_new_row = column == 0 || item.is_chapter();
            let top = match rects.last() {
                Some(last) if is_in_new_row => last.bottom() + GAP,
                Some(last) => last.top(),
                None => GAP / 2.0,
            };
            if item.is_chapter() {
                rects.push(Rect::from_min_size(pos2(MARGIN, top), vec2(width, HEADING_HEIGHT)));
                column = 0;
            } else {
                let corner = pos2(MARGIN + column as f32 * pitch, top);
                rects.push(Rect::from_min_size(corner, vec2(pitch - GAP, CARD_HEIGHT)));
                column = (column + 1) % columns;
            }
        }
        Self { rects }
    }

    /// Returns the height of them all, with the margin below.
    pub fn height(&self) -> f32 {
        self.rects.last().map_or(0.0, |last| last.bottom() + MARGIN)
    }

    /// Returns the indices of the items that overlap an area vertically.
    pub fn within(&self, area: Rect) -> Range<usize> {
        let start = self.rects.partition_point(|rect| rect.bottom() < area.top());
        start..self.rects.partition_point(|rect| rect.top() <= area.bottom()).max(start)
    }

    /// Returns the index of the item that something dropped at a point would come before.
    pub fn gap_at(&self, point: Pos2) -> usize {
        self.rects.partition_point(|&rect| {
            if is_heading(rect) {
                rect.center().y < point.y
            } else if is_in_row_of(rect, point) {
                rect.center().x < point.x
            } else {
                rect.bottom() < point.y
            }
        })
    }

    /// Returns the line that marks the [gap](Self::gap_at) at a point.
    pub fn marker_at(&self, point: Pos2) -> Option<Rect> {
        let gap = self.gap_at(point);
        let before = gap.checked_sub(1).map(|index| self.rects[index]);
        let after = self.rects.get(gap).copied();
        let upright = |centre| Rect::from_center_size(centre, vec2(MARKER_WIDTH, CARD_HEIGHT));
        let flat = |centre, width| Rect::from_center_size(centre, vec2(width, MARKER_WIDTH));
        let (across, down) = (Vec2::X * GAP / 2.0, Vec2::Y * GAP / 2.0);
        Some(match (before, after) {
            (Some(card), _) if !is_heading(card) && is_in_row_of(card, point) => {
                upright(card.right_center() + across)
            }
            (_, Some(card)) if !is_heading(card) => upright(card.left_center() - across),
            (_, Some(heading)) => flat(heading.center_top() - down, heading.width()),
            (Some(card), None) if !is_heading(card) => upright(card.right_center() + across),
            (heading, None) => flat(heading?.center_bottom() + down, heading?.width()),
        })
    }

    /// Returns the item next to one in a direction, if there is any.
    pub fn neighbour(&self, index: usize, direction: Direction) -> Option<usize> {
        let from = *self.rects.get(index)?;
        let mut rects = self.rects.iter();
        let row = match direction {
            Direction::Left => return index.checked_sub(1),
            Direction::Right => return Some(index + 1).filter(|&next| next < self.rects.len()),
            Direction::Up => rects.rfind(|rect| rect.top() < from.top())?,
            Direction::Down => rects.find(|rect| rect.top() > from.top())?,
        };
        let distance = |index: &usize| (self.rects[*index].left() - from.left()).abs() as u32;
        self.within(*row).min_by_key(distance)
    }
}

/// Returns whether a rectangle is that of a chapter's heading.
fn is_heading(rect: Rect) -> bool {
    rect.height() < CARD_HEIGHT / 2.0
}

/// Returns whether a point is level with a rectangle, or with half of the gap round it.
fn is_in_row_of(rect: Rect, point: Pos2) -> bool {
    rect.expand(GAP / 2.0).y_range().contains(point.y)
}
