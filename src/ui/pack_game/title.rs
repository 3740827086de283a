//! A pack's title screen: its name, the card of the next level between those of its neighbours, and
//! the main menu.

use egui::{Align2, FontId, Key, Rect, Ui, vec2};

use super::{
    backdrop::paint_glow,
    journey::tally,
    lettering::{Text, show_title},
    level_card,
    page::{Exit, Page, SAVE_ATTEMPTS, Step, Venue, footer_height, menu_height},
};
use crate::{
    engine::wording::excerpt,
    language::level_words,
    ui::{
        form_factor::FormFactor,
        retro::{self, ALARM, BRIGHT, DIM, Item, Menu},
    },
};

/// The gap below the menu or the caption on a small screen, in points.
const SMALL_MARGIN: f32 = 12.0;
/// What [`CAPTION_HEIGHT`] is on a small screen, where the line wraps more, in points.
const SMALL_CAPTION_HEIGHT: f32 = 84.0;
/// What [`MIN_MENU_ROWS`] is on a small screen.
const SMALL_MIN_MENU_ROWS: usize = 4;
/// The width of a card, as a multiple of its height.
const CARD_SHAPE: f32 = 1.3;
/// The greatest height of the pack's name, in points.
const MAX_TITLE_HEIGHT: f32 = 84.0;
/// The greatest height of the card in the middle, in points.
const MAX_CARD_HEIGHT: f32 = 290.0;
/// The height, in points, that the cards need to be worth showing.
const MIN_CARD_HEIGHT: f32 = 90.0;
/// The height that is kept for the line above the menu, in points.
const CAPTION_HEIGHT: f32 = 58.0;
/// The fewest rows that room is kept for, so that the screen stays still as the menu changes.
const MIN_MENU_ROWS: usize = 5;
/// The most characters of the player's name that the menu shows.
const MAX_PLAYER_CHARS: usize = 20;
/// For the cards beside the middle one, from the nearest: their size and their distance as shares
/// of its size, and how much they are darkened.
const NEIGHBOURS: [(f32, f32, f32); 2] = [(0.72, 0.82, 0.15), (0.52, 1.4, 0.4)];

/// What choosing an item does.
enum Choice {
    /// Go to another screen, or leave.
    Take(Step),
    /// With `true`, ask whether the progress is really to be erased. With `false`, stop asking.
    Ask(bool),
}

/// The state of the title screen.
#[derive(Default)]
pub(super) struct Title {
    menu: Menu,
    /// Whether it asks if the progress is really to be erased.
    is_asking: bool,
}

impl Title {
    /// Shows the screen for one frame, and returns where to go once the player has chosen. `player`
    /// is the name of whoever is playing.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page<'_>, player: &str) -> Option<Step> {
        let items = self.items(page, player);
        let layout = Layout::new(ui, page.rect.with_min_y(show_name(ui, page)), items.len());
        paint_cards(ui, page, layout.cards);
        self.show_caption(ui, page, player, layout.caption);

        let last = items.len() - 1;
        let chosen =
            page.within(layout.menu).show_menu(ui, layout.menu.min.y, &mut self.menu, items);
        // Escape only points at the way out, since it is pressed once too often so easily.
        let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
        if is_escaped && !self.is_asking && page.venue != Venue::WebPage {
            self.menu.selected = last;
            ui.request_repaint();
        }
        match chosen.or((is_escaped && self.is_asking).then_some(Choice::Ask(false)))? {
            Choice::Take(step) => Some(step),
            Choice::Ask(is_asking) => {
                *self = Self { is_asking, menu: Menu::default() };
                ui.request_repaint();
                None
            }
        }
    }

    /// Returns the rows of the main menu, or the two answers while it asks about erasing.
    fn items(&self, page: &Page<'_>, player: &str) -> Vec<Item<Choice>> {
        let item = |label: &str, step| Item::new(label, Choice::Take(step));
        if self.is_asking {
            return vec![
                Item::new(tr!("pack-keep-progress"), Choice::Ask(false)),
                item(tr!("pack-erase-progress"), Step::StartOver),
            ];
        }
        let Page { playlist, journey, .. } = page;
        let mut items = Vec::new();
        if playlist.is_single() {
            items.extend(
                playlist.playable_from(0).map(|only| item(tr!("pack-play"), Step::Approach(only))),
            );
        } else {
            if let Some(next) = journey.next {
                let label =
                    if journey.has_begun { tr!("pack-continue") } else { tr!("pack-start") };
                items.push(item(label, Step::Approach(next)).aside(playlist.stops[next].name()));
            }
            items.push(item(tr!("pack-levels"), Step::Map(None)).aside(tally(&journey.standings)));
            if journey.has_begun && journey.is_complete() {
                items.push(item(tr!("pack-ending"), Step::Ending));
            }
        }
        let start_over =
            journey.has_begun.then(|| Item::new(tr!("pack-start-over"), Choice::Ask(true)));
        match page.venue {
            Venue::Desktop { way_out } => {
                let player = excerpt(player, MAX_PLAYER_CHARS);
                items.push(item(tr!("pack-player"), Step::Exit(Exit::ChoosePlayer)).aside(player));
                items.extend(start_over);
                items.push(item(way_out.text(), Step::Exit(Exit::Leave)));
            }
            Venue::WebPage => {
                items.push(item(SAVE_ATTEMPTS.text(), Step::Exit(Exit::SaveAttempts)));
                items.extend(start_over);
                items.push(item(tr!("pack-licences"), Step::Exit(Exit::ShowLicences)));
            }
        }
        items
    }

    /// Shows the line below the cards: a question, a warning or a level's notes.
    fn show_caption(&self, ui: &Ui, page: &Page<'_>, player: &str, room: Rect) {
        let broken = page.playlist.broken_levels().count();
        let shown = page.playlist.level(featured(page));
        let (words, colour) = match shown {
            _ if self.is_asking && page.venue == Venue::WebPage => {
                (tr!("pack-ask-erase").into(), ALARM)
            }
            _ if self.is_asking => (tr!("pack-ask-erase-player", player), ALARM),
            _ if broken > 0 => (tr!("pack-broken-levels", count = broken), ALARM),
            Some(only) if page.playlist.is_single() && !only.notes.is_empty() => {
                (level_words(&only.notes).into(), BRIGHT)
            }
            _ => (shown.map_or("", |level| level.game.tagline.text()).into(), BRIGHT),
        };
        let (size, rows, margin) =
            if FormFactor::of(ui).is_small() { (14.0, 4, 24.0) } else { (16.0, 2, 48.0) };
        let width = (room.width() - margin).min(820.0);
        let text = Text { words: &words, font: FontId::proportional(size), colour, width, rows };
        text.show(ui, room.center() + vec2(0.0, 4.0), Align2::CENTER_CENTER);
    }
}

/// Where the parts below the pack's name go.
struct Layout {
    cards: Rect,
    caption: Rect,
    /// The menu hangs from the middle of this rectangle's top.
    menu: Rect,
}

impl Layout {
    /// Lays the parts out in `room`, for a menu of `rows` rows. The menu goes below the others, or
    /// on a short screen at their right.
    fn new(ui: &Ui, room: Rect, rows: usize) -> Self {
        let form = FormFactor::of(ui);
        let (least_rows, margin, caption_height) = if form.is_small() {
            (SMALL_MIN_MENU_ROWS, SMALL_MARGIN, SMALL_CAPTION_HEIGHT)
        } else {
            (MIN_MENU_ROWS, footer_height(ui), CAPTION_HEIGHT)
        };
        let height = menu_height(ui, rows.max(least_rows));
        let room = room.with_max_y(room.max.y - margin);
        let (rest, menu) = if form.is_short {
            let (left, right) = room.split_left_right_at_fraction(0.5);
            let top = (room.center().y - height / 2.0).min(room.max.y - height);
            (left.with_min_y(room.min.y + 6.0), right.with_min_y(top))
        } else {
            room.with_min_y(room.min.y + 20.0).split_top_bottom_at_y(room.max.y - height)
        };
        let (cards, caption) = rest.split_top_bottom_at_y(rest.max.y - caption_height);
        Self { cards, caption, menu }
    }
}

/// Returns the index of the level that the screen shows largest.
fn featured(page: &Page<'_>) -> usize {
    page.journey.next.or(page.playlist.playable_from(0)).unwrap_or(0)
}

/// Shows the pack's name and its author, and returns the y coordinate at which they end.
fn show_name(ui: &Ui, page: &Page<'_>) -> f32 {
    let screen = page.rect;
    let size = vec2(screen.width() * 0.86, (screen.height() * 0.11).min(MAX_TITLE_HEIGHT));
    let is_short = FormFactor::of(ui).is_short;
    let (top, credit_gap) = if is_short { (0.035, 6.0) } else { (0.085, 14.0) };
    let room = Align2::CENTER_TOP.anchor_size(screen.lerp_inside(vec2(0.5, top)), size);
    paint_glow(
        ui.painter(),
        room.center(),
        size * vec2(0.6, 1.9),
        page.colour.gamma_multiply(0.16),
    );
    show_title(ui, room, Align2::CENTER_CENTER, &page.playlist.title(), page.colour);
    if page.playlist.author.is_empty() {
        return room.max.y;
    }
    let credit = tr!("pack-author", author = &page.playlist.author);
    let credit = Text::line(&credit, retro::font(), DIM, size.x);
    credit.show(ui, room.center_bottom() + vec2(0.0, credit_gap), Align2::CENTER_TOP).max.y
}

/// Paints the featured level's card in the middle of `stage`, with its neighbours behind it.
fn paint_cards(ui: &Ui, page: &mut Page<'_>, stage: Rect) {
    let height = (stage.height() - 16.0).min(MAX_CARD_HEIGHT).min(stage.width() * 0.8 / CARD_SHAPE);
    let count = page.playlist.stops.len();
    if height < MIN_CARD_HEIGHT || count == 0 {
        return;
    }
    let size = vec2(height * CARD_SHAPE, height);
    let middle = featured(page);
    // The cards lie in a ring, of which no more are shown than can be without a repeat.
    let reach = (count - 1) / 2;
    for (index, (scale, shift, shade)) in NEIGHBOURS.into_iter().enumerate().take(reach).rev() {
        let distance = index + 1;
        for (side, index) in [(-1.0, middle + count - distance), (1.0, middle + distance)] {
            let centre = stage.center() + vec2(side * shift * size.x, 0.0);
            let card = Rect::from_center_size(centre.round(), (size * scale).round());
            if !FormFactor::of(ui).is_handheld() || stage.contains_rect(card) {
                level_card::paint_poster(ui.painter(), page, card, index % count, shade);
            }
        }
    }
    let card = Rect::from_center_size(stage.center().round(), size.round());
    // `true` lights the card up.
    level_card::paint(ui.painter(), page, card, middle, true);
}
