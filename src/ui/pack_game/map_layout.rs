//! Where the chapters and the cards lie on the map, measured from its top left corner.
//!
//! The *map* is the screen on which a pack's levels are chosen, with a card for each.

use std::ops::Range;

use egui::{Rect, pos2, vec2};

use super::{level_card::CAPTION_HEIGHT, playlist::Playlist};

/// The least width of a card, in points.
const MIN_CARD_WIDTH: f32 = 150.0;
/// The most cards in a row.
const MAX_COLUMNS: usize = 6;
/// The fewest cards that a row has room for, if the window is wide enough.
const MIN_COLUMNS: usize = 4;
/// The fewest cards that a row has room for, however narrow the window is.
const PHONE_COLUMNS: usize = 2;
/// The gap between cards, in points.
const GAP: f32 = 28.0;
/// The height of a chapter's heading, in points.
const HEADING_HEIGHT: f32 = 42.0;
/// The height of a card's picture, as a share of the card's width.
const PICTURE_SHAPE: f32 = 0.64;

/// A chapter, or the levels before the first.
pub(super) struct Section {
    /// The rectangle of its heading, which has no height if there is no heading.
    pub heading: Rect,
    /// The indices of its levels.
    pub levels: Range<usize>,
}

/// The place of everything on the map.
pub(super) struct MapLayout {
    pub sections: Vec<Section>,
    /// Each level's card.
    pub cards: Vec<Rect>,
    /// The indices of the levels in each row.
    rows: Vec<Range<usize>>,
    /// The height of the whole map, in points.
    pub height: f32,
}

impl MapLayout {
    /// Lays a playlist out in a width. Each chapter begins a new row.
    pub fn new(playlist: &Playlist, width: f32) -> Self {
        let runs = || playlist.stops.chunk_by(|_, stop| stop.prelude.chapter.is_none());
        let longest = runs().map(<[_]>::len).max().unwrap_or(0);
        let fitting = ((width + GAP) / (MIN_CARD_WIDTH + GAP)) as usize;
        let columns = longest.clamp(MIN_COLUMNS, MAX_COLUMNS).min(fitting).max(PHONE_COLUMNS);
        let pitch = (width + GAP) / columns as f32;
        let size = vec2(pitch - GAP, (pitch - GAP) * PICTURE_SHAPE + CAPTION_HEIGHT).floor();

        let mut layout =
            Self { sections: Vec::new(), cards: Vec::new(), rows: Vec::new(), height: GAP / 2.0 };
        for run in runs() {
            let levels = layout.cards.len()..layout.cards.len() + run.len();
            let height = if run[0].prelude.chapter.is_some() { HEADING_HEIGHT } else { 0.0 };
            let heading = Rect::from_min_size(pos2(0.0, layout.height), vec2(width, height));
            layout.height += height + 6.0;
            for first in levels.clone().step_by(columns) {
                let row = first..levels.end.min(first + columns);
                let corners = (0..row.len()).map(|x| pos2(pitch * x as f32, layout.height).round());
                layout.cards.extend(corners.map(|corner| Rect::from_min_size(corner, size)));
                layout.rows.push(row);
                layout.height += size.y + GAP;
            }
            layout.height -= GAP / 2.0;
            layout.sections.push(Section { heading, levels });
        }
        layout.height += GAP / 2.0;
        layout
    }

    /// Returns the index of the card that is `rows` below another, or above it if that is negative.
    /// It stops at the first or the last row, and at the end of a shorter one.
    pub fn below(&self, index: usize, rows: isize) -> usize {
        let Some(from) = self.rows.iter().position(|row| row.contains(&index)) else { return 0 };
        let to = &self.rows[from.saturating_add_signed(rows).min(self.rows.len() - 1)];
        (to.start + index - self.rows[from].start).min(to.end - 1)
    }

    /// Returns what to bring into view for a card: itself, and the room for a heading above it.
    pub fn surroundings(&self, index: usize) -> Rect {
        let card = self.cards[index];
        card.expand(GAP / 2.0).with_min_y(card.min.y - HEADING_HEIGHT - GAP)
    }
}
