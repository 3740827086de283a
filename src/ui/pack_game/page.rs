//! What a pack's screens other than its levels have in common: the [`Page`] that they are given,
//! and the [`Step`] that they can ask for.
//!
//! The *map* is the screen on which levels are chosen, and the *finale* is the last screen. The
//! *host* is the desktop's window or the web page, whichever shows the pack.

use egui::{Align2, Color32, FontId, Key, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::{journey::Journey, playlist::Playlist, thumbnails::Thumbnails};
use crate::{
    language::Phrase,
    ui::{
        form_factor::{FormFactor, TOUCH_TARGET},
        retro::{self, BRIGHT, DIM, GLASS, Item, Menu, PLATE},
        style::icons::Icon,
    },
};

/// The height of the footer's button where no finger has to hit it, in points.
const BUTTON_HEIGHT: f32 = 26.0;
/// The gap above that button and below it, in points.
const BUTTON_MARGIN: f32 = 7.0;
/// The width of a menu, in points.
const MENU_WIDTH: f32 = 400.0;
/// The padding round a menu's rows, in points.
const MENU_PADDING: f32 = 8.0;

/// What a screen is given to draw: the pack, the player's progress, and the area to fill.
pub(super) struct Page<'a> {
    pub playlist: &'a Playlist,
    /// The player's progress on each level.
    pub journey: &'a Journey,
    pub thumbnails: &'a mut Thumbnails,
    /// The screen, or the part of it that is being filled.
    pub rect: Rect,
    /// The pack's own colour.
    pub colour: Color32,
    pub venue: Venue,
}

/// Where a screen asks to go next. Each number is a level's index.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Title,
    /// Show the map with this level selected, or with `None` the one to go on with.
    Map(Option<usize>),
    /// Show the story that comes before a level, and then play it.
    Approach(usize),
    /// Play a level at once.
    Play(usize),
    /// Go on from a level to whatever follows it.
    Onward(usize),
    /// Show the story that follows the last level, and then the finale.
    Ending,
    Finale,
    /// Forget the player's progress in the pack.
    StartOver,
    Exit(Exit),
}

/// What the game asks its host to do.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    /// Close the game.
    Leave,
    /// Let the user say who is playing. The game stays open.
    ChoosePlayer,
    /// Give the player's attempts as a file. The game stays open.
    SaveAttempts,
    /// Show the licences of what the program holds. The game stays open.
    ShowLicences,
}

/// Where a game is played, which decides what its menus offer besides the levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Venue {
    /// The desktop's window, which has registered players. `way_out` is the label of the title
    /// screen's item that leaves the game.
    Desktop { way_out: Phrase },
    /// A web page, which has one player and nowhere to leave to.
    WebPage,
}

/// The label of the menu item that gives the player's attempts as a file.
pub(super) const SAVE_ATTEMPTS: Phrase = phrase!("pack-save-attempts");

/// Returns the height that a menu of some rows takes, in points.
pub(super) fn menu_height(ui: &Ui, rows: usize) -> f32 {
    rows as f32 * Menu::row_height(ui) + 2.0 * MENU_PADDING
}

/// Returns the height of the footer, which is the strip along the bottom, in points.
pub(super) fn footer_height(ui: &Ui) -> f32 {
    FormFactor::of(ui).control_height(BUTTON_HEIGHT) + 2.0 * BUTTON_MARGIN
}

impl Page<'_> {
    /// Returns the same page for a part of the screen.
    pub fn within(&mut self, rect: Rect) -> Page<'_> {
        let Self { playlist, journey, colour, venue, .. } = *self;
        Page { playlist, journey, thumbnails: self.thumbnails, rect, colour, venue }
    }

    /// Returns whether any of the pack's levels gives medals, or has given one.
    pub fn has_medals(&self) -> bool {
        let mut levels = self.playlist.stops.iter().filter_map(|stop| stop.level.as_ref().ok());
        levels.any(|level| level.terms.par.is_some())
            || self.journey.standings.iter().any(|standing| standing.medal.is_some())
    }

    /// Shows a menu on a dark panel, centred across the page with its top at the y coordinate
    /// `top`. Returns the value of the item that was chosen.
    pub fn show_menu<T>(
        &self,
        ui: &mut Ui,
        top: f32,
        menu: &mut Menu,
        items: Vec<Item<T>>,
    ) -> Option<T> {
        let size = vec2(MENU_WIDTH.min(self.rect.width() - 24.0), menu_height(ui, items.len()));
        let plate = Align2::CENTER_TOP.anchor_size([self.rect.center().x, top].into(), size);
        ui.painter().rect_filled(plate, 10, GLASS.gamma_multiply(0.82));
        let rows = plate.shrink(MENU_PADDING).with_max_y(plate.max.y);
        menu.show(&mut ui.new_child(UiBuilder::new().max_rect(rows)), self.colour, items)
    }

    /// Shows the hint `keys` along the bottom, with a button labelled `way_back` that does what
    /// Escape does. Returns whether the button or Escape was pressed.
    pub fn show_footer(&self, ui: &Ui, keys: &str, way_back: &str) -> bool {
        let form = FormFactor::of(ui);
        let margin = if form.is_small() { 12.0 } else { 24.0 };
        let strip = self.rect.with_min_y(self.rect.max.y - footer_height(ui));
        let strip = strip.shrink2(vec2(margin, BUTTON_MARGIN));
        let painter = ui.painter();
        let label = if form.is_touch {
            painter.layout_no_wrap(way_back.into(), retro::font(), BRIGHT)
        } else {
            let font = FontId::monospace(12.0);
            painter.text(strip.left_center(), Align2::LEFT_CENTER, keys, font.clone(), DIM);
            painter.layout_no_wrap(tr!("pack-escape-to", way_back), font, BRIGHT)
        };
        let button = strip.with_min_x(strip.max.x - label.size().x - 28.0);
        let is_pressed = self.show_way_back(ui, button, way_back);
        painter.galley(button.center() - label.size() / 2.0, label, BRIGHT);
        is_pressed
    }

    /// Shows a round button with an arrow, which does what Escape does, at the left of a strip.
    /// Returns whether either was pressed.
    pub fn show_back_arrow(&self, ui: &Ui, strip: Rect, way_back: &str) -> bool {
        let size = vec2(TOUCH_TARGET, TOUCH_TARGET);
        let button = Align2::LEFT_CENTER.anchor_size(strip.left_center(), size);
        let is_pressed = self.show_way_back(ui, button, way_back);
        Icon::Previous.paint(ui.painter(), button.center(), 24.0, BRIGHT);
        is_pressed
    }

    /// Shows a blank button that does what Escape does, and returns whether either was pressed.
    fn show_way_back(&self, ui: &Ui, button: Rect, name: &str) -> bool {
        let response = ui.interact(button, ui.make_persistent_id("way back"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let fill = if response.hovered() { PLATE.lerp_to_gamma(self.colour, 0.3) } else { PLATE };
        ui.painter().rect_filled(button, button.height() / 2.0, fill);
        retro::take_presses(ui, Key::Escape) > 0 || response.clicked()
    }
}
