//! The *map*: the screen on which a pack's levels are chosen. It has every level's card by chapter,
//! and the details of the selected one.
//!
//! The *tally* is how many levels are done, with the medals. A level is *open* if it is not locked.

use egui::{
    Align2, FontId, Key, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, UiBuilder, Vec2, WidgetInfo,
    style::ScrollAnimation, vec2,
};

use super::{
    badges,
    journey::tally,
    lettering::{Text, show_title},
    level_card, map_details,
    map_layout::{MapLayout, Section},
    page::{Page, Step, footer_height},
};
use crate::{
    language::level_words,
    ui::{
        form_factor::{FormFactor, TOUCH_TARGET},
        retro::{self, BRIGHT, DIM, GLASS},
        style::theme,
    },
};

/// The greatest width of the map, in points.
const MAX_WIDTH: f32 = 1240.0;
/// The least margin at its sides, in points.
const MARGIN: f32 = 36.0;
/// The height of the header, in points.
const HEADER_HEIGHT: f32 = 72.0;
/// What [`MARGIN`] is on a small screen, in points.
const SMALL_MARGIN: f32 = 16.0;
/// The height of the header's first row on a small screen, in points.
const SMALL_HEADER_HEIGHT: f32 = 56.0;
/// The height of the header's second row, which a narrow screen has for the tally, in points.
const TALLY_HEIGHT: f32 = 32.0;
/// The number of rows that Page Up and Page Down move by.
const PAGE_ROWS: isize = 3;

/// The state of the map.
pub(super) struct LevelMap {
    /// The index of the selected level.
    selected: usize,
    /// The selection that was last scrolled into view.
    revealed: Option<usize>,
    /// The size of the screen at that time.
    screen_size: Vec2,
}

impl LevelMap {
    /// Returns the map with the level at an index selected.
    pub fn at(selected: usize) -> Self {
        Self { selected, revealed: None, screen_size: Vec2::ZERO }
    }

    /// Shows the map for one frame, and returns where to go once the player has chosen.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page<'_>) -> Option<Step> {
        let screen = page.rect;
        if self.screen_size != screen.size() {
            self.screen_size = screen.size();
            self.revealed = None;
        }
        ui.painter().rect_filled(screen, 0, GLASS.gamma_multiply(0.5));
        let form = FormFactor::of(ui);
        let least_margin = if form.is_small() { SMALL_MARGIN } else { MARGIN };
        let margin = ((screen.width() - MAX_WIDTH) / 2.0).max(least_margin);
        let column = screen.shrink2(vec2(margin, 0.0));
        let (header, rest) = column.split_top_bottom_at_y(screen.min.y + header_height(form));
        // On a handheld screen the way back is in the header, and there is no footer.
        let footer = if form.is_handheld() { 4.0 } else { footer_height(ui) };
        let (body, details) =
            rest.split_top_bottom_at_y(screen.max.y - footer - map_details::height(form));

        let layout = MapLayout::new(page.playlist, column.width());
        self.move_by_keys(ui, &layout);
        let is_entered =
            retro::take_presses(ui, Key::Enter) + retro::take_presses(ui, Key::Space) > 0;
        let view = Rect::from_x_y_ranges(screen.x_range(), body.y_range());
        let is_clicked = self.show_cards(ui, page, view, &layout, margin);

        ui.painter().rect_filled(screen.with_min_y(details.min.y), 0, GLASS.gamma_multiply(0.9));
        let is_played = map_details::show(ui, page, details, self.selected);
        let is_left = if form.is_handheld() {
            show_handheld_header(ui, page, header)
        } else {
            show_header(ui, page, header);
            page.show_footer(ui, tr!("pack-map-keys"), tr!("pack-title"))
        };
        if is_left {
            return Some(Step::Title);
        }
        let standing = page.journey.standings.get(self.selected)?;
        let is_chosen = (is_entered || is_clicked || is_played) && standing.is_open;
        // The story is not told again before a level that is done.
        let step = if standing.best.is_some() { Step::Play } else { Step::Approach };
        is_chosen.then(|| step(self.selected))
    }

    /// Moves the selection by the arrow keys, Home, End, Page Up and Page Down.
    fn move_by_keys(&mut self, ui: &Ui, layout: &MapLayout) {
        let net = |forwards, backwards| {
            retro::take_presses(ui, forwards) as isize - retro::take_presses(ui, backwards) as isize
        };
        let last = layout.cards.len().saturating_sub(1);
        let sideways = net(Key::ArrowRight, Key::ArrowLeft)
            + net(Key::End, Key::Home) * layout.cards.len() as isize;
        let rows = net(Key::ArrowDown, Key::ArrowUp) + PAGE_ROWS * net(Key::PageDown, Key::PageUp);
        self.selected = layout.below(self.selected.saturating_add_signed(sideways).min(last), rows);
    }

    /// Shows the chapters and the cards that are in view, `margin` points from its left. Returns
    /// whether a card was clicked, which is then the selected one.
    fn show_cards(
        &mut self,
        ui: &mut Ui,
        page: &mut Page<'_>,
        view: Rect,
        layout: &MapLayout,
        margin: f32,
    ) -> bool {
        let mut is_clicked = false;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(view));
        ui.set_clip_rect(view);
        FormFactor::of(ui).scroll_area().id_salt("map").auto_shrink(false).show(ui, |ui| {
            let (_, whole) = ui.allocate_space(vec2(ui.available_width(), layout.height));
            let offset = whole.min.to_vec2() + vec2(margin, 0.0);
            if self.revealed != Some(self.selected) && !layout.cards.is_empty() {
                let wanted = layout.surroundings(self.selected).translate(offset);
                ui.scroll_to_rect_animation(wanted, None, ScrollAnimation::none());
                ui.request_repaint();
            }
            for section in &layout.sections {
                show_heading(ui, page, section, offset);
            }
            for (index, card) in layout.cards.iter().enumerate() {
                let card = card.translate(offset);
                if ui.is_rect_visible(card) {
                    paint_trail(ui, page, layout, index, offset);
                    is_clicked |= self.show_card(ui, page, card, index);
                }
            }
            self.revealed = Some(self.selected);
        });
        is_clicked
    }

    /// Shows one card, and selects it if the pointer moves over it. Returns whether it was clicked.
    fn show_card(&mut self, ui: &Ui, page: &mut Page<'_>, card: Rect, index: usize) -> bool {
        let response = ui.interact(card, ui.make_persistent_id(index), Sense::CLICK);
        let is_selected = index == self.selected;
        let name = level_card::describe(page, index);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
        // A pointer that rests on the map must not fight the keys.
        let is_touch = FormFactor::of(ui).is_touch;
        let has_moved =
            ui.input(|input| input.pointer.delta() != Vec2::ZERO && !input.any_touches());
        let is_pointed_at = response.hovered() && has_moved && !is_touch;
        if (is_pointed_at || response.clicked()) && !is_selected {
            self.selected = index;
            ui.request_repaint();
        }
        level_card::paint(ui.painter(), page, card, index, is_selected);
        if page.journey.next == Some(index) {
            level_card::paint_next_tag(ui.painter(), page, card);
        }
        // A finger cannot point at a card to read about it, so its first tap only selects.
        response.clicked() && (is_selected || !is_touch)
    }
}

/// Shows the pack's name, and at the right how much of it is done.
fn show_header(ui: &Ui, page: &Page<'_>, header: Rect) {
    let tally = show_tally(ui, page, header.right_center());
    let padding = if FormFactor::of(ui).is_small() { 8.0 } else { 21.0 };
    let room = header.with_max_x(tally - 20.0).shrink2(vec2(0.0, padding));
    show_title(ui, room, Align2::LEFT_CENTER, &page.playlist.title(), page.colour);
}

/// Returns the height of the header, in points.
fn header_height(form: FormFactor) -> f32 {
    if form.is_narrow {
        SMALL_HEADER_HEIGHT + TALLY_HEIGHT
    } else if form.is_short {
        SMALL_HEADER_HEIGHT
    } else {
        HEADER_HEIGHT
    }
}

/// Shows the header with a back button at its left, and returns whether that or Escape was pressed.
fn show_handheld_header(ui: &Ui, page: &Page<'_>, header: Rect) -> bool {
    let is_narrow = FormFactor::of(ui).is_narrow;
    let first_row = if is_narrow { header.with_max_y(header.max.y - TALLY_HEIGHT) } else { header };
    let rest = first_row.with_min_x(first_row.min.x + TOUCH_TARGET + 12.0);
    if is_narrow {
        let room = rest.shrink2(vec2(0.0, 8.0));
        show_title(ui, room, Align2::LEFT_CENTER, &page.playlist.title(), page.colour);
        show_tally(ui, page, header.right_bottom() - vec2(0.0, TALLY_HEIGHT / 2.0 + 4.0));
    } else {
        show_header(ui, page, rest);
    }
    page.show_back_arrow(ui, first_row, tr!("pack-title"))
}

/// Shows how many levels are done and the medals, ending at `right`. Returns the x coordinate at
/// which they begin.
fn show_tally(ui: &Ui, page: &Page<'_>, mut right: Pos2) -> f32 {
    let (height, gap) = if FormFactor::of(ui).is_small() { (26.0, 10.0) } else { (32.0, 20.0) };
    if page.has_medals() {
        let row = badges::show_medal_counts(ui, right, Align2::RIGHT_CENTER, height, page.journey);
        right.x = row.min.x - gap;
    }
    let done = tr!("pack-done", tally = tally(&page.journey.standings));
    let done = Text::line(&done, retro::text_font(ui), BRIGHT, 260.0);
    done.show(ui, right + vec2(0.0, 4.0), Align2::RIGHT_CENTER).min.x
}

/// Shows a chapter's number and title, and how much of it is done, with a rule between them.
fn show_heading(ui: &Ui, page: &Page<'_>, section: &Section, offset: Vec2) {
    let rect = section.heading.translate(offset);
    let Some(chapter) = &page.playlist.stops[section.levels.start].prelude.chapter else { return };
    if !ui.is_rect_visible(rect) {
        return;
    }
    let painter = ui.painter();
    let small = FontId::monospace(13.0);
    let line = rect.translate(vec2(0.0, -4.0));
    let (number, size) = if FormFactor::of(ui).is_narrow {
        (chapter.number.to_string(), 16.0)
    } else {
        (tr!("pack-chapter", number = chapter.number), 19.0)
    };
    let number =
        painter.text(line.left_center(), Align2::LEFT_CENTER, number, small.clone(), page.colour);
    let done = tally(&page.journey.standings[section.levels.clone()]);
    let done = painter.text(line.right_center(), Align2::RIGHT_CENTER, done, small, DIM);
    let gap = vec2(14.0, 0.0);
    let room = done.min.x - number.max.x - 3.0 * gap.x;
    let title = Text::line(level_words(&chapter.title), theme::strong(size), BRIGHT, room);
    let title = title.show(ui, number.right_center() + gap, Align2::LEFT_CENTER);
    let rule = [title.right_center() + gap, done.left_center() - gap];
    painter.line_segment(rule, (1.0, DIM.gamma_multiply(0.3)));
}

/// Paints the line from a card to the next in its row: solid if that level is open, and dotted if
/// not.
fn paint_trail(ui: &Ui, page: &Page<'_>, layout: &MapLayout, index: usize, offset: Vec2) {
    let card = layout.cards[index];
    let Some(next) = layout.cards.get(index + 1).filter(|next| next.min.y == card.min.y) else {
        return;
    };
    let ends = [card.right_center() + offset, next.left_center() + offset];
    if page.journey.standings[index + 1].is_open {
        ui.painter().line_segment(ends, Stroke::new(4.0, page.colour));
    } else {
        ui.painter().extend(Shape::dotted_line(&ends, DIM.gamma_multiply(0.6), 7.0, 1.5));
    }
}
