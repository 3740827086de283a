//! The editor's colours, fonts and spacing, in a dark theme and a light one.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Id,
    Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui, Visuals, style::Widgets, vec2,
};

/// The radius of a control's corners, in points.
pub(crate) const RADIUS: u8 = 4;
/// The radius of the corners of a window or a menu, in points.
const POPUP_RADIUS: u8 = 6;
/// The height of a control or of a list's row, in points.
pub(crate) const ROW: f32 = 24.0;

/// The colours of one theme.
#[derive(PartialEq)]
pub(crate) struct Palette {
    /// The background of the area in which a level is shown.
    pub canvas: Color32,
    /// The background of panels and dialogs.
    pub panel: Color32,
    /// The fill of a control at rest.
    pub raised: Color32,
    /// The fill of a control under the pointer.
    pub hover: Color32,
    pub text: Color32,
    /// The colour of secondary text.
    pub muted: Color32,
    /// The highlight, which is only for the selection and for Play.
    pub accent: Color32,
    /// The accent as a thin line or as text.
    pub accent_line: Color32,
    /// The fill of the main button among several.
    pub primary: Color32,
    pub error: Color32,
    pub warning: Color32,
    pub success: Color32,
    /// The top of a wall.
    pub wall: Color32,
    /// The lit edge of a wall.
    pub wall_edge: Color32,
    /// The shaded side of a wall.
    pub wall_face: Color32,
    pub floor: Color32,
    /// The colour of ghosts and of their paths.
    pub ghost: Color32,
    /// The colours that tell players apart, in the players' order.
    pub players: [Color32; 8],
}

impl Palette {
    /// Returns the dark theme's colours, with a game's dark `ground` and bright `colour` for its greys.
    pub(super) const fn dark_on(ground: Color32, colour: Color32) -> Self {
        Self {
            canvas: mix(ground, Color32::BLACK, 35),
            panel: ground,
            raised: mix(ground, colour, 16),
            hover: mix(ground, colour, 28),
            text: mix(Color32::WHITE, colour, 10),
            muted: mix(mix(Color32::WHITE, colour, 45), ground, 20),
            primary: colour,
            ..DARK
        }
    }

    /// Returns the light theme's colours, with tints of a game's `ground` and `colour` for its greys.
    pub(super) const fn light_on(ground: Color32, colour: Color32) -> Self {
        Self {
            canvas: mix(Color32::WHITE, colour, 30),
            panel: mix(Color32::WHITE, colour, 12),
            raised: mix(Color32::WHITE, colour, 36),
            hover: mix(Color32::WHITE, colour, 55),
            text: ground,
            muted: mix(ground, colour, 25),
            primary: ground,
            ..LIGHT
        }
    }
}

/// Returns a colour that is `percent` of the way from one to another.
const fn mix(from: Color32, to: Color32, percent: u16) -> Color32 {
    const fn channel(from: u8, to: u8, percent: u16) -> u8 {
        ((from as u16 * (100 - percent) + to as u16 * percent) / 100) as u8
    }
    Color32::from_rgb(
        channel(from.r(), to.r(), percent),
        channel(from.g(), to.g(), percent),
        channel(from.b(), to.b(), percent),
    )
}

/// Returns the colour that is written as `0xRRGGBB`.
pub(crate) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The near-black of drawings, which keep their colours in both themes.
pub(crate) const INK: Color32 = rgb(0x12151A);
/// The near-white of drawings, which keep their colours in both themes.
pub(crate) const PAPER: Color32 = rgb(0xFFF8EE);

/// The dark theme's colours.
const DARK: Palette = Palette {
    canvas: rgb(0x12151A),
    panel: rgb(0x1B1F26),
    raised: rgb(0x272C36),
    hover: rgb(0x343B48),
    text: rgb(0xD5DBE8),
    muted: rgb(0x97A1B5),
    accent: rgb(0xFFC933),
    accent_line: rgb(0xFFC933),
    primary: rgb(0xD5DBE8),
    error: rgb(0xFF7B72),
    warning: rgb(0xFF9E57),
    success: rgb(0x6FD68A),
    wall: rgb(0x4A5468),
    wall_edge: rgb(0x69768F),
    wall_face: rgb(0x353C4B),
    floor: rgb(0x222833),
    ghost: rgb(0xB79CFF),
    players: [
        rgb(0x4FD1E8),
        rgb(0x8FDB6B),
        rgb(0xFFA45C),
        rgb(0xFF8FC7),
        rgb(0x7FA8FF),
        rgb(0xE8DC7A),
        rgb(0x5FE0B7),
        rgb(0xD9BFA6),
    ],
};

/// The light theme's colours.
const LIGHT: Palette = Palette {
    canvas: rgb(0xE2E6ED),
    panel: rgb(0xF7F8FB),
    raised: rgb(0xE6E9F0),
    hover: rgb(0xD3D9E4),
    text: rgb(0x1D2330),
    muted: rgb(0x545E72),
    accent: rgb(0xFFC933),
    accent_line: rgb(0x8A5C00),
    primary: rgb(0x1D2330),
    error: rgb(0xBC2E26),
    warning: rgb(0xA34A00),
    success: rgb(0x17733A),
    wall: rgb(0x7C889F),
    wall_edge: rgb(0xA3ADC0),
    wall_face: rgb(0x5E697F),
    floor: rgb(0xFBFAF6),
    ghost: rgb(0x7048D6),
    players: [
        rgb(0x087C94),
        rgb(0x3B8020),
        rgb(0xB85A0A),
        rgb(0xC0327F),
        rgb(0x2F62D0),
        rgb(0x80730A),
        rgb(0x0B8062),
        rgb(0x85664A),
    ],
};

/// Returns the colours for a room that is drawn in a game's own dark art, given its floor's and its
/// walls'. The rest are the dark theme's, whichever theme is in use.
pub(crate) const fn night_palette(floor: Color32, wall: Color32) -> Palette {
    Palette { floor, wall, wall_edge: wall, wall_face: wall, ..DARK }
}

/// A game's colours, which egui keeps while they stand in for the theme's.
#[derive(Clone, Copy, Default, PartialEq)]
struct Worn(Option<&'static Palette>);

impl Worn {
    fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn put_on(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// Returns the colours in use: a game's while they are worn, and otherwise the theme's.
pub(crate) fn colours(ctx: &Context) -> &'static Palette {
    Worn::of(ctx).0.unwrap_or_else(|| palette(ctx.theme()))
}

/// Gives the whole window a game's colours for the theme in use, or with `None` the theme's own.
/// `root` is the window's `Ui`, in which nothing has been shown yet.
pub(crate) fn wear(root: &mut Ui, colours: Option<&'static Palette>) {
    if Worn::of(root) == Worn(colours) {
        return;
    }
    Worn(colours).put_on(root);
    for theme in [Theme::Dark, Theme::Light] {
        let worn = colours.filter(|_| theme == root.theme()).unwrap_or(palette(theme));
        root.ctx().style_mut_of(theme, |style| restyle(style, worn));
    }
    root.set_style(root.global_style());
}

/// Shows the rest of a `Ui` in some dark colours, whatever the theme.
pub(super) fn with_dark_palette<R>(
    ui: &mut Ui,
    colours: &'static Palette,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let before = Worn::of(ui);
    Worn(Some(colours)).put_on(ui);
    ui.set_style(ui.ctx().style_of(Theme::Dark));
    restyle(ui.style_mut(), colours);
    let shown = contents(ui);
    before.put_on(ui);
    shown
}

/// Returns a theme's colours.
pub(crate) fn palette(theme: Theme) -> &'static Palette {
    match theme {
        Theme::Dark => &DARK,
        Theme::Light => &LIGHT,
    }
}

/// Returns the colour of the canvas in a style, to which the window is cleared.
pub(crate) fn canvas_of(visuals: &Visuals) -> Color32 {
    visuals.extreme_bg_color
}

/// Returns the semibold font, at a size in points.
pub(crate) fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// Returns the font of captions and other small print.
pub(crate) fn small() -> FontId {
    FontId::proportional(11.0)
}

/// Returns the fixed-width font of scripts and moves.
pub(crate) fn code() -> FontId {
    FontId::monospace(13.0)
}

/// Returns a panel's frame, with its horizontal and vertical padding in points.
pub(crate) fn panel(ctx: &Context, horizontal: i8, vertical: i8) -> Frame {
    Frame::new().fill(colours(ctx).panel).inner_margin(Margin::symmetric(horizontal, vertical))
}

/// Lightens controls that stand on the canvas, whose colour in the light theme is nearly their own.
pub(crate) fn stand_out_from_canvas(ui: &mut Ui) {
    if !ui.visuals().dark_mode {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = colours(ui).panel;
    }
}

/// Returns the frame of a dialog, or of a card that floats over the canvas.
pub(crate) fn card(ctx: &Context) -> Frame {
    Frame::popup(&ctx.global_style()).inner_margin(16)
}

/// Gives egui the fonts and both themes.
pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, palette(theme)));
    }
}

/// The bytes of a font in `assets/fonts`. A web page has a smaller cut of it, with only Latin letters.
macro_rules! font_file {
    ($name:literal) => {
        if cfg!(target_arch = "wasm32") {
            include_bytes!(concat!("../../../assets/fonts/web/", $name))
        } else {
            include_bytes!(concat!("../../../assets/fonts/", $name))
        }
    };
}

/// Returns the embedded fonts, with egui's own behind them for the glyphs that they lack.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Monospace).cloned().unwrap_or_default();
    let faces: [(&str, FontFamily, &'static [u8]); 3] = [
        ("Inter", FontFamily::Proportional, font_file!("Inter-Regular.otf")),
        ("Inter SemiBold", strong(0.0).family, font_file!("Inter-SemiBold.otf")),
        ("JetBrains Mono", FontFamily::Monospace, font_file!("JetBrainsMono-Regular.ttf")),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

/// Sets a style's fonts, spacing and colours.
fn restyle(style: &mut Style, colours: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Small, small()),
        (TextStyle::Heading, strong(16.0)),
        (TextStyle::Monospace, code()),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(36.0, ROW);
    spacing.slider_rail_height = 4.0;
    restyle_visuals(&mut style.visuals, colours);
    restyle_widgets(&mut style.visuals.widgets, colours);
}

/// Sets the look of panels, popups, text and selections.
fn restyle_visuals(visuals: &mut Visuals, colours: &Palette) {
    let shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_corner_radius = CornerRadius::same(POPUP_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(POPUP_RADIUS);
    visuals.window_stroke = Stroke::new(1.0, colours.hover);
    visuals.extreme_bg_color = colours.canvas;
    visuals.text_edit_bg_color = Some(colours.raised);
    visuals.weak_text_color = Some(colours.muted);
    visuals.error_fg_color = colours.error;
    visuals.warn_fg_color = colours.warning;
    visuals.selection.bg_fill = colours.panel.lerp_to_gamma(colours.accent, 0.28);
    visuals.selection.stroke = Stroke::new(1.0, colours.accent_line);
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.stroke = Stroke::new(1.5, colours.text);
    // A blinking caret would keep an idle window repainting.
    visuals.text_cursor.blink = false;
}

/// Sets the look of a control in each of its states.
fn restyle_widgets(widgets: &mut Widgets, colours: &Palette) {
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, Stroke::new(1.0, colours.raised)),
        (&mut widgets.inactive, colours.raised, Stroke::NONE),
        (&mut widgets.hovered, colours.hover, Stroke::NONE),
        (&mut widgets.open, colours.hover, Stroke::NONE),
        (&mut widgets.active, colours.hover, Stroke::new(1.0, colours.accent_line)),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.2, colours.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}
