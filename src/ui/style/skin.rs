//! A game's *skin*: the colours and the pattern that its cards, menus and panels wear.

use egui::{Color32, Context, Frame, Theme, Ui, vec2};

use super::{
    theme::{self, Palette},
    trim::Trim,
};

/// The height of the band of pattern on a card, in points.
const TRIM_HEIGHT: f32 = 20.0;

/// The look of one game's cards, menus and panels.
pub(crate) struct Skin {
    /// The colours of its cards and menus in either theme, and of its panels in the dark one.
    dark: Palette,
    /// The colours of its panels in the light theme.
    light: Palette,
    trim: Trim,
}

impl Skin {
    /// Returns the skin of a game with a bright `colour` of its own, on a dark `ground`.
    pub const fn new(colour: Color32, ground: Color32, trim: Trim) -> Self {
        let dark = Palette::dark_on(ground, colour);
        Self { dark, light: Palette::light_on(ground, colour), trim }
    }

    /// Returns the game's own bright colour.
    pub fn colour(&self) -> Color32 {
        self.dark.primary
    }

    /// Returns the colours of the game's panels in the theme in use.
    pub fn palette(&self, ctx: &Context) -> &Palette {
        match ctx.theme() {
            Theme::Dark => &self.dark,
            Theme::Light => &self.light,
        }
    }

    /// Returns the frame of a card or a menu, with `padding` points inside its border.
    pub fn frame(&self, padding: i8) -> Frame {
        let frame = Frame::new().fill(self.dark.panel).stroke((2.0, self.colour()));
        frame.corner_radius(8).inner_margin(padding)
    }

    /// Shows the contents of a [`Self::frame`] in the game's colours, whatever the theme.
    pub fn dress<R>(&'static self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        theme::with_dark_palette(ui, &self.dark, contents)
    }

    /// Shows the game's pattern across the width of `ui`.
    pub fn show_trim(&self, ui: &mut Ui) {
        let (_, band) = ui.allocate_space(vec2(ui.available_width(), TRIM_HEIGHT));
        self.trim.paint(ui.painter(), band, self.colour());
        ui.add_space(4.0);
    }
}
