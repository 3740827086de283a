//! The drawing of a television on which every screen of the console, where games are chosen, is
//! shown. The *glass* is the television's own screen, inside its *case*.

use egui::{
    Align2, CentralPanel, Color32, FontId, Frame, Mesh, Painter, Pos2, Rect, Response, Role, Sense,
    StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::screen::{Banner, Step};
use crate::{
    engine::wording::excerpt,
    ui::{
        retro::{self, ALARM, BRIGHT, DIM, GLASS},
        widgets,
    },
};

/// The colour of the room behind the television.
const ROOM: Color32 = Color32::from_rgb(0x15, 0x12, 0x1C);
/// The colour of the television's case.
const CASE: Color32 = Color32::from_rgb(0x3A, 0x36, 0x45);
/// The colour of the rim round the glass, and of the Back button.
const BEZEL: Color32 = Color32::from_rgb(0x22, 0x1F, 0x2A);
/// The colours of the stripes on the maker's badge, from the top.
const BADGE_STRIPES: [Color32; 3] = [
    Color32::from_rgb(0xFF, 0x6B, 0x5E),
    Color32::from_rgb(0xFF, 0xC9, 0x33),
    Color32::from_rgb(0x4F, 0xD1, 0xE8),
];
/// The largest that the case gets, in points.
const MAX_CASE_SIZE: Vec2 = vec2(1240.0, 860.0);
/// The height of the strip of the case below the glass, in points.
const CONTROL_STRIP_HEIGHT: f32 = 44.0;
/// The height of the glass, in points, below which the margins and the title are made smaller.
const COMPACT_BELOW_HEIGHT: f32 = 520.0;
/// The distance from one scan line to the next, in points.
const SCAN_LINE_PITCH: f32 = 4.0;
/// The most characters of the player's name that the header shows.
const MAX_NAME_CHARS: usize = 20;

/// What the television shows above a screen's content.
pub(super) struct Header<'a> {
    pub banner: Banner,
    pub player_name: &'a str,
    /// A message about something that went wrong.
    pub failure: Option<String>,
}

/// Shows the television with a header and some content on it. The content is disabled if
/// `is_blocked` is set, as it is while a dialog is open.
///
/// Returns the content's step, or else [`Step::Back`] if the television's own button was clicked.
pub(super) fn show(
    ui: &mut Ui,
    header: &Header<'_>,
    is_blocked: bool,
    content: impl FnOnce(&mut Ui) -> Option<Step>,
) -> Option<Step> {
    let panel = CentralPanel::no_frame().frame(Frame::new().fill(ROOM));
    let shown = panel.show(ui, |ui| {
        let room = ui.max_rect();
        let case_size = MAX_CASE_SIZE.min(room.size() - vec2(16.0, 16.0));
        let case = Rect::from_center_size(room.center(), case_size);
        let glass = case.shrink(20.0).with_max_y(case.max.y - CONTROL_STRIP_HEIGHT - 6.0);
        let strip = case.with_min_y(case.max.y - CONTROL_STRIP_HEIGHT).shrink2(vec2(30.0, 0.0));
        ui.painter().rect_filled(case, 22, CASE);
        ui.painter().rect(glass, 20, GLASS, (7.0, BEZEL), StrokeKind::Outside);
        paint_scan_lines(ui.painter(), glass.shrink2(vec2(8.0, 12.0)), header.banner.colour);
        paint_badge(ui.painter(), strip.left_center());
        let back = back_button(ui, strip);

        let is_compact = glass.height() < COMPACT_BELOW_HEIGHT;
        let page = glass.shrink2(if is_compact { vec2(20.0, 14.0) } else { vec2(40.0, 28.0) });
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
        ui.set_clip_rect(glass);
        retro::use_dark_style(ui);
        if is_blocked {
            ui.disable();
        }
        show_header(ui, page, header, is_compact);
        content(ui).or(back.clicked().then_some(Step::Back))
    });
    shown.inner
}

/// Shows the title and the player's name along the top of the page, and any failure below them.
fn show_header(ui: &mut Ui, page: Rect, header: &Header<'_>, is_compact: bool) {
    let player = tr!("console-player-is", name = excerpt(header.player_name, MAX_NAME_CHARS));
    let player_rect =
        ui.painter().text(page.right_top(), Align2::RIGHT_TOP, player, retro::font(), DIM);
    ui.scope(|ui| {
        ui.set_max_width(page.width() - player_rect.width() - 16.0);
        // This is the side of one pixel of the title's lettering, in points.
        let pixel_size = if is_compact { 3.0 } else { 5.0 };
        retro::heading(ui, &header.banner.title.text(), pixel_size, header.banner.colour);
    });
    if let Some(failure) = &header.failure {
        retro::text(ui, widgets::with_curly_quotes(failure), ALARM);
    }
    ui.add_space(if is_compact { 0.0 } else { 8.0 });
}

/// Paints faint lines across the glass (the television's screen), which are brightest half-way
/// down.
fn paint_scan_lines(painter: &Painter, glass: Rect, colour: Color32) {
    let mut mesh = Mesh::default();
    for line in 0..(glass.height() / SCAN_LINE_PITCH) as usize {
        let top = (glass.min.y + SCAN_LINE_PITCH * line as f32).round();
        let distance_from_middle = 2.0 * (top - glass.min.y) / glass.height() - 1.0;
        let glow = 1.0 - distance_from_middle.powi(2);
        let rect = Rect::from_x_y_ranges(glass.x_range(), top..=top + 2.0);
        mesh.add_colored_rect(rect, colour.gamma_multiply(0.05 * glow));
    }
    painter.add(mesh);
}

/// Paints the maker's stripes and name, given the middle of their left edge.
fn paint_badge(painter: &Painter, left: Pos2) {
    for (index, colour) in BADGE_STRIPES.into_iter().enumerate() {
        let corner = left + vec2(0.0, 5.0 * index as f32 - 7.0);
        painter.rect_filled(Rect::from_min_size(corner, vec2(26.0, 4.0)), 1, colour);
    }
    let name_corner = left + vec2(36.0, -7.0);
    retro::paint_lettering(painter, name_corner, "Ghostwright", 2.0, BRIGHT.gamma_multiply(0.8));
}

/// Shows the button that goes back at the right of the strip, with a reminder of the keys beside
/// it.
fn back_button(ui: &Ui, strip: Rect) -> Response {
    let rect = Rect::from_center_size(pos2(strip.max.x - 48.0, strip.center().y), vec2(96.0, 26.0));
    let response = ui.interact(rect, ui.make_persistent_id("back"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("console-go-back")));

    let painter = ui.painter();
    let font = FontId::monospace(12.0);
    painter.rect_filled(rect, 13, if response.hovered() { ROOM } else { BEZEL });
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        tr!("console-back-button"),
        font.clone(),
        BRIGHT,
    );
    let reminder = tr!("pack-menu-keys");
    let reminder_end = rect.left_center() - vec2(20.0, 0.0);
    painter.text(reminder_end, Align2::RIGHT_CENTER, reminder, font, BRIGHT.gamma_multiply(0.7));
    response
}
