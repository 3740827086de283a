//! The television that every screen of the console is shown on.

use egui::{
    Align2, CentralPanel, Color32, FontId, Frame, Mesh, Rect, Role, Sense, StrokeKind, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};

use crate::{
    engine::wording::excerpt,
    ui::{
        retro::{self, ALARM, DIM, GLASS},
        widgets,
    },
};

const ROOM: Color32 = Color32::from_rgb(0x15, 0x12, 0x1C);
const CASE: Color32 = Color32::from_rgb(0x3A, 0x36, 0x45);
const BEZEL: Color32 = Color32::from_rgb(0x22, 0x1F, 0x2A);
const STRIPES: [Color32; 3] = [
    Color32::from_rgb(0xFF, 0x6B, 0x5E),
    Color32::from_rgb(0xFF, 0xC9, 0x33),
    Color32::from_rgb(0x4F, 0xD1, 0xE8),
];
const LARGEST: egui::Vec2 = vec2(1240.0, 860.0);
const CHIN: f32 = 44.0;

pub(super) struct Face<'a> {
    pub banner: (String, Color32),
    pub player: &'a str,
    pub failure: Option<String>,
    /// A dialog has the input.
    pub is_blocked: bool,
}

/// Gives what the content gave, and whether the set's Back button was clicked.
pub(super) fn show<T>(
    ui: &mut Ui,
    face: Face<'_>,
    content: impl FnOnce(&mut Ui) -> T,
) -> (T, bool) {
    let panel = CentralPanel::no_frame().frame(Frame::new().fill(ROOM));
    let shown = panel.show(ui, |ui| {
        let case = Rect::from_center_size(
            ui.max_rect().center(),
            LARGEST.min(ui.max_rect().size() - vec2(16.0, 16.0)),
        );
        let glass = case.shrink(20.0).with_max_y(case.max.y - CHIN - 6.0);
        let (title, colour) = face.banner;
        ui.painter().rect_filled(case, 22, CASE);
        ui.painter().rect(glass, 20, GLASS, (7.0, BEZEL), StrokeKind::Outside);
        scan_lines(ui, glass.shrink2(vec2(8.0, 12.0)), colour);
        let is_back = chin(ui, case.with_min_y(case.max.y - CHIN).shrink2(vec2(30.0, 0.0)));

        let is_small = glass.height() < 520.0;
        let page = glass.shrink2(if is_small { vec2(20.0, 14.0) } else { vec2(40.0, 28.0) });
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
        ui.set_clip_rect(glass);
        retro::darken(ui);
        if face.is_blocked {
            ui.disable();
        }
        let player = format!("Player: {}", excerpt(face.player, 20));
        let name =
            ui.painter().text(page.right_top(), Align2::RIGHT_TOP, player, retro::font(), DIM);
        ui.scope(|ui| {
            ui.set_max_width(page.width() - name.width() - 16.0);
            retro::heading(ui, &title, if is_small { 3.0 } else { 5.0 }, colour);
        });
        if let Some(failure) = face.failure {
            retro::text(ui, widgets::typeset(&failure), ALARM);
        }
        ui.add_space(if is_small { 0.0 } else { 8.0 });
        (content(ui), is_back)
    });
    shown.inner
}

fn scan_lines(ui: &Ui, glass: Rect, colour: Color32) {
    let mut mesh = Mesh::default();
    for line in 0..(glass.height() / 4.0) as usize {
        let top = (glass.min.y + 4.0 * line as f32).round();
        let glow = 1.0 - (2.0 * (top - glass.min.y) / glass.height() - 1.0).powi(2);
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(glass.x_range(), top..=top + 2.0),
            colour.gamma_multiply(0.05 * glow),
        );
    }
    ui.painter().add(mesh);
}

/// The maker's badge, the keys, and a button that goes back.
fn chin(ui: &Ui, rect: Rect) -> bool {
    let painter = ui.painter();
    for (colour, index) in STRIPES.into_iter().zip(0u8..) {
        let corner = rect.left_center() + vec2(0.0, 5.0 * f32::from(index) - 7.0);
        painter.rect_filled(Rect::from_min_size(corner, vec2(26.0, 4.0)), 1, colour);
    }
    retro::lettering(
        painter,
        rect.left_center() + vec2(36.0, -7.0),
        "Ghostwright",
        2.0,
        retro::BRIGHT.gamma_multiply(0.8),
    );
    let button = Rect::from_center_size(pos2(rect.max.x - 48.0, rect.center().y), vec2(96.0, 26.0));
    let response = ui.interact(button, ui.make_persistent_id("back"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Go back"));
    painter.rect_filled(button, 13, if response.hovered() { ROOM } else { BEZEL });
    let font = FontId::monospace(12.0);
    painter.text(button.center(), Align2::CENTER_CENTER, "Esc  Back", font.clone(), retro::BRIGHT);
    painter.text(
        button.left_center() - vec2(20.0, 0.0),
        Align2::RIGHT_CENTER,
        "Arrows choose · Enter picks",
        font,
        retro::BRIGHT.gamma_multiply(0.7),
    );
    response.clicked()
}
