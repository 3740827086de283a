//! The bar above a game, with the level's name, how the game stands, and the pause button.
//!
//! It is for small or touched screens. Its *emblem* is a small picture that the game may paint at
//! its left, such as the piece of the side to move.

use egui::{
    Color32, FontId, Panel, Rect, Sense, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::ui::{
    context::CommandSender,
    form_factor::TOUCH_TARGET,
    input::commands::Command,
    style::{
        icons::Icon,
        theme::{self, colours},
    },
    widgets,
};

/// The height of the bar, in points.
const HEIGHT: f32 = 48.0;
/// The gap between the buttons and the bar's edges, in points.
const BUTTON_MARGIN: f32 = 2.0;
/// The gap before the emblem and before the text, in points.
const INDENT: f32 = 10.0;
/// The side of the emblem, in points.
const EMBLEM_SIDE: f32 = 30.0;
/// The side of a button's icon, in points.
const ICON_SIDE: f32 = 22.0;
/// The height that the level's name takes, in points.
const NAME_HEIGHT: f32 = 16.0;

/// What the bar shows.
pub(crate) struct Bar<'a> {
    /// The level's name, which is left out if the status needs two rows.
    pub name: &'a str,
    /// How the game stands.
    pub status: &'a str,
    /// Whether there is a button for Restart beside the one for Pause.
    pub has_restart: bool,
    /// Whether room is kept at the left for an emblem.
    pub has_emblem: bool,
}

impl Bar<'_> {
    /// Shows the bar at the top of the space that is left, and returns the square for the emblem.
    pub fn show(self, ui: &mut Ui, commands: &mut CommandSender) -> Rect {
        let panel = Panel::top("handheld bar").exact_size(HEIGHT).resizable(false);
        let panel = panel.show_separator_line(false).frame(theme::panel(ui, 0, 0));
        let shown = panel.show(ui, |ui| {
            let (_, bar) = ui.allocate_space(ui.available_size());
            let mut right = bar.max.x - BUTTON_MARGIN;
            let restart =
                self.has_restart.then_some((Icon::Restart, tr!("play-restart"), Command::Restart));
            let pause = (Icon::Pause, tr!("play-pause"), Command::PauseMenu);
            for (icon, name, command) in [pause].into_iter().chain(restart) {
                right -= TOUCH_TARGET;
                let corner = [right, bar.min.y + BUTTON_MARGIN].into();
                if icon_button(
                    ui,
                    Rect::from_min_size(corner, Vec2::splat(TOUCH_TARGET)),
                    icon,
                    name,
                ) {
                    commands.send(command);
                }
            }
            let centre = bar.left_center() + vec2(INDENT + EMBLEM_SIDE / 2.0, 0.0);
            let emblem = Rect::from_center_size(centre, Vec2::splat(EMBLEM_SIDE));
            let left = INDENT + if self.has_emblem { emblem.max.x } else { bar.min.x };
            self.show_text(ui, bar.with_min_x(left).with_max_x(right));
            emblem
        });
        shown.inner
    }

    /// Shows the name above the status, or the status alone if that needs two rows.
    fn show_text(&self, ui: &Ui, room: Rect) {
        let colours = colours(ui);
        let lay_out = |text: &str, font: FontId, colour: Color32, max_rows: usize| {
            let wrap = TextWrapping { max_width: room.width(), max_rows, ..Default::default() };
            let job = LayoutJob::simple_singleline(text.into(), font, colour);
            ui.painter().layout_job(LayoutJob { wrap, ..job })
        };
        let status = lay_out(self.status, theme::strong(14.0), colours.text, 2);
        let name_height = if status.rows.len() == 1 { NAME_HEIGHT } else { 0.0 };
        let corner = room.left_center() - vec2(0.0, (name_height + status.size().y) / 2.0);
        let mut lines = vec![("status", self.status, corner + vec2(0.0, name_height), status)];
        if name_height > 0.0 {
            let name = lay_out(self.name, FontId::proportional(12.0), colours.muted, 1);
            lines.push(("name", self.name, corner, name));
        }
        for (key, words, corner, galley) in lines {
            let rect = Rect::from_min_size(corner, galley.size());
            widgets::expose_painted_text(ui, rect, ui.make_persistent_id(key), words);
            ui.painter().galley(corner, galley, colours.text);
        }
    }
}

/// Shows a button that has only an icon, and returns whether it was pressed.
pub(crate) fn icon_button(ui: &Ui, rect: Rect, icon: Icon, name: &str) -> bool {
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK);
    // `None` says that the button has no selected state.
    widgets::decorate_button(ui, &response, name, None, theme::RADIUS);
    icon.paint(ui.painter(), rect.center(), ICON_SIDE, colours(ui).text);
    response.clicked()
}
