//! The pages that are read between levels: chapters' titles, story cards, and a list of any levels
//! that are skipped because they cannot be played.
//!
//! A [`Leaf`] is one such page. A [`Page`] is something else: what any screen is given to draw. A
//! *stop* is one level of the playlist, with the story before it.

use std::{collections::VecDeque, ops::Range};

use egui::{Align2, FontId, Key, Label, Pos2, RichText, Shape, Stroke, Ui, UiBuilder, vec2};

use super::{
    lettering::{Text, show_title},
    page::{Page, Step, footer_height, menu_height},
    playlist::{Chapter, Playlist, Prelude},
};
use crate::{
    language::{Message, level_words},
    ui::{
        form_factor::FormFactor,
        retro::{self, BRIGHT, GLASS, Item, Menu},
        widgets,
    },
};

/// What [`TEXT_SIZE`] is on a small screen, in points.
const SMALL_TEXT_SIZE: f32 = 18.0;
/// The share of its usual height that a heading has on a short screen.
const SHORT_HEADING_SCALE: f32 = 0.72;
/// The width that is kept at each end of the footer when the menu stands in it, in points.
const FOOTER_END_WIDTH: f32 = 110.0;
/// The greatest width of the text, in points.
const TEXT_WIDTH: f32 = 680.0;
/// The size of the text's font, in points.
const TEXT_SIZE: f32 = 22.0;
/// The height of a chapter's number and title with the ornament below them, in points.
const HEADING_HEIGHT: f32 = 130.0;
/// The most characters of a card that are shown.
const MAX_CARD_CHARS: usize = 20_000;
/// The most levels that the page about those left out lists.
const MAX_LISTED: usize = 8;
/// How far an arrow key scrolls a long card, in points.
const SCROLL_STEP: f32 = 60.0;

/// One page of a story.
struct Leaf {
    /// The chapter whose title heads the page, if one does.
    chapter: Option<Chapter>,
    text: Message,
}

/// Some pages, which are read in order.
pub(super) struct Story {
    /// The pages that are left. The first is on show.
    leaves: VecDeque<Leaf>,
    /// What follows the last page.
    sequel: Step,
}

impl Story {
    /// Returns the pages that come before the levels at the indices `stops`, or `None` if there are
    /// none. The index after the last level stands for the ending. `sequel` is where to go
    /// afterwards.
    pub fn of(playlist: &Playlist, stops: Range<usize>, sequel: Step) -> Option<Self> {
        let mut leaves = VecDeque::new();
        let left_out = playlist.broken_levels().filter(|(index, _)| stops.contains(index));
        let mut lines: Vec<Message> = left_out
            .map(|(_, broken)| {
                message!("pack-left-out", level = &broken.label, cause = &broken.cause)
            })
            .collect();
        if lines.len() > MAX_LISTED {
            let more = lines.split_off(MAX_LISTED).len();
            lines.push(message!("pack-left-out-more", more));
        }
        if !lines.is_empty() {
            let lines = Message::joined(lines, "\n");
            let text = Message::worded_by(move || widgets::with_curly_quotes(&lines.text()));
            leaves.push_back(Leaf { chapter: None, text });
        }
        for index in stops {
            let prelude = playlist.stops.get(index).map_or(&playlist.ending, |stop| &stop.prelude);
            leaves.extend(leaves_of(prelude));
        }
        (!leaves.is_empty()).then_some(Self { leaves, sequel })
    }

    /// Shows the first page that is left, and turns it when the player goes on.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page<'_>) -> Option<Step> {
        let Some(leaf) = self.leaves.front() else { return Some(self.sequel) };
        ui.painter().rect_filled(page.rect, 0, GLASS.gamma_multiply(0.35));
        let screen = page.rect;
        // A short screen has no height to spare, so there the menu stands in the footer.
        let (menu_room, below_menu) = if FormFactor::of(ui).is_short {
            (screen.shrink2(vec2(FOOTER_END_WIDTH, 0.0)), 4.0)
        } else {
            (screen, footer_height(ui) + screen.height() * 0.08)
        };
        let menu_top = screen.max.y - below_menu - menu_height(ui, 1);
        ui.push_id(self.leaves.len(), |ui| show_leaf(ui, page, leaf, menu_top - 16.0));

        let items = vec![Item::new(tr!("pack-story-go-on"), ())];
        if page.within(menu_room).show_menu(ui, menu_top, &mut Menu::default(), items).is_some() {
            self.leaves.pop_front();
            ui.request_repaint();
        }
        let is_skipped = page.show_footer(ui, tr!("pack-story-keys"), tr!("pack-story-skip"));
        (is_skipped || self.leaves.is_empty()).then_some(self.sequel)
    }
}

/// Returns a page for each card. A chapter's title heads the first, or has one to itself.
fn leaves_of(prelude: &Prelude) -> Vec<Leaf> {
    let mut chapter = prelude.chapter.clone();
    let mut leaves = Vec::new();
    for card in &prelude.cards {
        let text: String = card.trim().replace('\r', "").chars().take(MAX_CARD_CHARS).collect();
        leaves.push(Leaf { chapter: chapter.take(), text: Message::of_level_words(text) });
    }
    if chapter.is_some() {
        leaves.push(Leaf { chapter, text: Message::default() });
    }
    leaves
}

/// Shows a page in the middle of the screen, above the y coordinate `bottom`. A long one scrolls.
fn show_leaf(ui: &mut Ui, page: &Page<'_>, leaf: &Leaf, bottom: f32) {
    let margin = ((page.rect.width() - TEXT_WIDTH) / 2.0).max(24.0);
    let room = page.rect.shrink2(vec2(margin, 24.0)).with_max_y(bottom);
    let form = FormFactor::of(ui);
    let scale = if form.is_short { SHORT_HEADING_SCALE } else { 1.0 };
    let font = FontId::proportional(if form.is_small() { SMALL_TEXT_SIZE } else { TEXT_SIZE });
    let text_height = ui.painter().layout(leaf.text.text(), font.clone(), BRIGHT, room.width());
    let heading_height = if leaf.chapter.is_some() { HEADING_HEIGHT * scale } else { 30.0 };
    let spare = (room.height() - heading_height - text_height.size().y).max(0.0);
    let (heading, body) = room
        .with_min_y(room.min.y + spare / 2.0)
        .split_top_bottom_at_y(room.min.y + spare / 2.0 + heading_height);

    if let Some(Chapter { number, title }) = &leaf.chapter {
        let number = tr!("pack-chapter", number);
        let number = Text::line(&number, FontId::monospace(17.0), BRIGHT, room.width());
        number.show(ui, heading.center_top(), Align2::CENTER_TOP);
        let size = vec2(page.rect.width() * 0.86, 49.0 * scale);
        let place =
            Align2::CENTER_TOP.anchor_size(heading.center_top() + vec2(0.0, 34.0 * scale), size);
        show_title(ui, place, Align2::CENTER_CENTER, level_words(title), page.colour);
    }
    paint_ornament(ui, page, heading.center_bottom() - vec2(0.0, 24.0 * scale));

    let steps_down = retro::take_presses(ui, Key::ArrowDown) as f32
        - retro::take_presses(ui, Key::ArrowUp) as f32;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(body));
    form.scroll_area().auto_shrink(false).show(ui, |ui| {
        if steps_down != 0.0 {
            ui.scroll_with_delta(vec2(0.0, -steps_down * SCROLL_STEP));
        }
        let text = RichText::new(leaf.text.text()).font(font).color(BRIGHT);
        ui.vertical_centered(|ui| ui.add(Label::new(text).selectable(false).wrap()));
    });
}

/// Paints a diamond between two rules.
fn paint_ornament(ui: &Ui, page: &Page<'_>, centre: Pos2) {
    let corners = [vec2(0.0, -5.0), vec2(5.0, 0.0), vec2(0.0, 5.0), vec2(-5.0, 0.0)];
    let diamond = corners.map(|corner| centre + corner).to_vec();
    ui.painter().add(Shape::convex_polygon(diamond, page.colour, Stroke::NONE));
    for side in [-1.0, 1.0] {
        let rule = [14.0, 90.0].map(|x| centre + vec2(side * x, 0.0));
        ui.painter().line_segment(rule, (1.0, page.colour.gamma_multiply(0.6)));
    }
}
