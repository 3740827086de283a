//! The map: every level's card by chapter, and the details of the selected one.

use egui::{
    Align2, FontId, Key, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, UiBuilder, Vec2,
    WidgetInfo, style::ScrollAnimation, vec2,
};

use super::{
    badges,
    journey::tally,
    lettering::{Text, show_title},
    level_card,
    map_layout::{MapLayout, Section},
    page::{FOOTER_HEIGHT, Page, Step},
};
use crate::{
    engine::wording::{capitalise, pluralise},
    ui::{
        retro::{self, ALARM, BRIGHT, DIM, GLASS},
        style::theme,
        widgets,
    },
};

/// The greatest width of the map, in points.
const MAX_WIDTH: f32 = 1240.0;
/// The least margin at its sides, in points.
const MARGIN: f32 = 36.0;
/// The height of the header, in points.
const HEADER_HEIGHT: f32 = 72.0;
/// The height of the selected level's details, in points.
const DETAILS_HEIGHT: f32 = 74.0;
/// The number of rows that Page Up and Page Down move by.
const PAGE_ROWS: isize = 3;

/// The state of the map.
pub(super) struct LevelMap {
    /// The index of the selected level.
    selected: usize,
    /// The selection that was last scrolled into view.
    revealed: Option<usize>,
}

impl LevelMap {
    /// Returns the map with the level at an index selected.
    pub fn at(selected: usize) -> Self {
        Self { selected, revealed: None }
    }

    /// Shows the map for one frame.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page<'_>) -> Option<Step> {
        let screen = page.rect;
        ui.painter().rect_filled(screen, 0, GLASS.gamma_multiply(0.5));
        let margin = ((screen.width() - MAX_WIDTH) / 2.0).max(MARGIN);
        let column = screen.shrink2(vec2(margin, 0.0));
        let (header, rest) = column.split_top_bottom_at_y(screen.min.y + HEADER_HEIGHT);
        let (body, details) =
            rest.split_top_bottom_at_y(screen.max.y - FOOTER_HEIGHT - DETAILS_HEIGHT);

        let layout = MapLayout::new(page.playlist, column.width());
        self.move_by_keys(ui, &layout);
        let is_entered =
            retro::take_presses(ui, Key::Enter) + retro::take_presses(ui, Key::Space) > 0;
        let view = Rect::from_x_y_ranges(screen.x_range(), body.y_range());
        let clicked = self.show_cards(ui, page, view, &layout, margin);

        show_header(ui, page, header);
        ui.painter().rect_filled(screen.with_min_y(details.min.y), 0, GLASS.gamma_multiply(0.9));
        show_details(ui, page, details, self.selected);
        if page.show_footer(ui, "Arrows choose · Enter plays", "Title") {
            return Some(Step::Title);
        }
        let standing = page.journey.standings.get(self.selected)?;
        let is_chosen = (is_entered || clicked) && standing.is_open;
        // The story is not told again before a level that is done.
        let step = if standing.best.is_some() { Step::Play } else { Step::Approach };
        is_chosen.then(|| step(self.selected))
    }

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
        ScrollArea::vertical().id_salt("map").auto_shrink(false).show(ui, |ui| {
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
        let is_pointed_at =
            response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        if (is_pointed_at || response.clicked()) && !is_selected {
            self.selected = index;
            ui.request_repaint();
        }
        level_card::paint(ui.painter(), page, card, index, is_selected);
        if page.journey.next == Some(index) {
            level_card::paint_next_tag(ui.painter(), page, card);
        }
        response.clicked()
    }
}

/// Shows the pack's name, and at the right how much of it is done.
fn show_header(ui: &Ui, page: &Page<'_>, header: Rect) {
    let mut right = header.right_center();
    if page.has_medals() {
        let row = badges::show_medal_counts(ui, right, Align2::RIGHT_CENTER, 32.0, page.journey);
        right.x = row.min.x - 20.0;
    }
    let done = format!("{} done", tally(&page.journey.standings));
    let done = Text::line(&done, retro::font(), BRIGHT, 200.0);
    let done = done.show(ui, right + vec2(0.0, 4.0), Align2::RIGHT_CENTER);
    let room = header.with_max_x(done.min.x - 20.0).shrink2(vec2(0.0, 21.0));
    show_title(ui, room, Align2::LEFT_CENTER, &page.playlist.name, page.colour);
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
    let number = format!("Chapter {}", chapter.number);
    let number =
        painter.text(line.left_center(), Align2::LEFT_CENTER, number, small.clone(), page.colour);
    let done = tally(&page.journey.standings[section.levels.clone()]);
    let done = painter.text(line.right_center(), Align2::RIGHT_CENTER, done, small, DIM);
    let gap = vec2(14.0, 0.0);
    let room = done.min.x - number.max.x - 3.0 * gap.x;
    let title = Text::line(&chapter.title, theme::strong(19.0), BRIGHT, room);
    let title = title.show(ui, number.right_center() + gap, Align2::LEFT_CENTER);
    let rule = [title.right_center() + gap, done.left_center() - gap];
    painter.line_segment(rule, (1.0, DIM.gamma_multiply(0.3)));
}

/// Paints the way from a card to the next in its row: solid if that is open, and dotted if not.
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

/// Shows a level's name, its notes or why it cannot be played, and the player's best on it.
fn show_details(ui: &Ui, page: &Page<'_>, rect: Rect, index: usize) {
    let Some(stop) = page.playlist.stops.get(index) else { return };
    let standing = &page.journey.standings[index];
    let top = rect.min.y + 22.0;
    let result = describe_result(page, index);
    let result = Text::line(&result, retro::font(), page.colour, rect.width() * 0.6);
    let result = result.show(ui, [rect.max.x, top].into(), Align2::RIGHT_CENTER);
    let room = result.min.x - rect.min.x - 16.0;
    let name = stop.name();
    let name = Text::line(&name, theme::strong(18.0), BRIGHT, room);
    name.paint(ui.painter(), [rect.min.x, top].into(), Align2::LEFT_CENTER);

    let (words, colour) = match &stop.level {
        Err(broken) => (widgets::with_curly_quotes(&broken.cause), ALARM),
        Ok(_) if !standing.is_open => ("Win the levels before it to open it.".into(), DIM),
        Ok(level) if level.notes.is_empty() => (level.game.tagline.into(), DIM),
        Ok(level) => (level.notes.clone(), DIM),
    };
    let font = FontId::proportional(14.0);
    let text = Text { words: &words, font, colour, width: rect.width(), rows: 2 };
    text.show(ui, [rect.min.x, top + 16.0].into(), Align2::LEFT_TOP);
}

/// Returns the player's best on a level, and what there is to aim for.
fn describe_result(page: &Page<'_>, index: usize) -> String {
    let Some(level) = page.playlist.level(index) else { return String::new() };
    let standing = &page.journey.standings[index];
    let mut parts = Vec::from_iter(badges::name_of_result(standing));
    if standing.has_changed {
        parts.push("the level has changed since".into());
    } else if let Some(measure) = standing.best.and_then(|best| best.measure) {
        parts.push(format!("best {measure}"));
    }
    if let Some(par) = level.terms.par {
        parts.push(format!("par {}", pluralise(par, "step")));
    } else if !level.terms.must_be_won {
        parts.push("no win needed".into());
    }
    capitalise(&parts.join(" · "))
}
