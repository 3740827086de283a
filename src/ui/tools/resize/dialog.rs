//! The dialog that asks for a room's new size.
//!
//! The anchor is the corner, side or middle of the room that stays put as its size changes.

use egui::{Checkbox, Context, Grid, Key, Rect, Response, StrokeKind, TextEdit, Ui, vec2};

use super::losses::Losses;
use crate::{
    grid::{Area, Cell, MAX_SIDE, Resize, Room, Size},
    language::Phrase,
    ui::{
        canvas::{RoomThumbnail, View},
        style::{icons::Icon, theme::colours},
        tools::level::RoomLevel,
        widgets::{self, modal},
    },
};

/// The width of the dialog, in points.
const DIALOG_WIDTH: f32 = 420.0;
/// The height of the picture of the room, in points.
const PREVIEW_HEIGHT: f32 = 150.0;
/// The width of the field for a side, in points.
const FIELD_WIDTH: f32 = 74.0;
/// The side of an anchor's button, in points.
const ANCHOR_BUTTON_SIDE: f32 = 26.0;
/// The names of the anchors, in rows as their buttons are.
const ANCHOR_NAMES: [[Phrase; 3]; 3] = [
    [
        phrase!("editing-anchor-top-left"),
        phrase!("editing-anchor-top"),
        phrase!("editing-anchor-top-right"),
    ],
    [
        phrase!("editing-anchor-left"),
        phrase!("editing-anchor-middle"),
        phrase!("editing-anchor-right"),
    ],
    [
        phrase!("editing-anchor-bottom-left"),
        phrase!("editing-anchor-bottom"),
        phrase!("editing-anchor-bottom-right"),
    ],
];

/// How the dialog was closed.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    Resize(Resize),
    Cancel,
}

/// One of the buttons that close the dialog.
#[derive(Clone, Copy)]
enum Choice {
    Resize,
    Cancel,
}

/// The state of the dialog while it is open.
pub(super) struct ResizeDialog {
    /// The width as it is typed, which may not be a number.
    width: String,
    /// The height as it is typed, which may not be a number.
    height: String,
    /// The part of the room that stays put, as a column and a row from 0 to 2.
    anchor: Cell,
    /// Whether the wall round the room moves with its edges, so that the room stays enclosed.
    keep_wall: bool,
    /// Whether the height follows the width. A square room stays square until its height is typed
    /// in.
    stays_square: bool,
    /// Whether the width's field has yet to be given the focus.
    needs_focus: bool,
    /// The picture of the room, which is made when it is first shown.
    thumbnail: Option<RoomThumbnail>,
}

impl ResizeDialog {
    pub fn new(size: Size, anchor: Cell) -> Self {
        Self {
            width: size.width.to_string(),
            height: size.height.to_string(),
            anchor,
            keep_wall: true,
            stays_square: size.width == size.height,
            needs_focus: true,
            thumbnail: None,
        }
    }

    /// Returns the resize that the fields describe, or `None` if a side is not valid.
    fn resize(&self, room: Size) -> Option<Resize> {
        let size = Size::new(parse_side(&self.width)?, parse_side(&self.height)?);
        Some(Resize::anchored(room, size, self.anchor, self.keep_wall))
    }

    /// Shows the dialog, and returns its answer once it has one.
    pub fn show<L: RoomLevel>(&mut self, ctx: &Context, level: &L) -> Option<Answer> {
        let (answer, escaped) =
            modal::modal(ctx, tr!("editing-resize-title"), DIALOG_WIDTH, |ui| {
                self.show_body(ui, level)
            });
        if answer.is_none() && escaped { Some(Answer::Cancel) } else { answer }
    }

    fn show_body<L: RoomLevel>(&mut self, ui: &mut Ui, level: &L) -> Option<Answer> {
        let room = level.room();
        let mut pressed_enter = false;
        ui.horizontal_top(|ui| {
            pressed_enter = ui.vertical(|ui| self.show_fields(ui)).inner;
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
            self.draw_preview(ui, rect, room);
        });
        let keep_wall = Checkbox::new(&mut self.keep_wall, tr!("editing-move-outer-wall"));
        ui.add_enabled(room.has_outer_wall(), keep_wall);

        let resize = self.resize(room.size());
        if let Some(resize) = resize {
            let losses = Losses::of(level, resize);
            show_notice(ui, losses.summary, losses.is_serious);
        } else {
            // `true` shows it as a warning.
            show_notice(ui, tr!("editing-bad-side", most = MAX_SIDE.to_string()), true);
        }

        let choices =
            [(tr!("editing-resize"), Choice::Resize), (tr!("editing-cancel"), Choice::Cancel)];
        match modal::buttons_when(ui, resize.is_some(), &choices) {
            Some(Choice::Cancel) => Some(Answer::Cancel),
            Some(Choice::Resize) => resize.map(Answer::Resize),
            None if pressed_enter => resize.map(Answer::Resize),
            None => None,
        }
    }

    /// Shows the width, the height and the anchor, and returns whether Enter was pressed in a
    /// field.
    fn show_fields(&mut self, ui: &mut Ui) -> bool {
        let takes_focus = self.needs_focus && !ui.is_sizing_pass();
        if takes_focus {
            self.needs_focus = false;
        }
        let width = show_side_field(ui, tr!("editing-width"), &mut self.width, takes_focus);
        if width.changed() && self.stays_square {
            self.height.clone_from(&self.width);
        }
        // `false` keeps this field from taking the focus.
        let height = show_side_field(ui, tr!("editing-height"), &mut self.height, false);
        if height.changed() {
            self.stays_square = false;
        }
        widgets::property(ui, tr!("editing-anchor"), |ui| {
            let grid = Grid::new("anchors").spacing([2.0, 2.0]).min_col_width(0.0);
            grid.show(ui, |ui| self.show_anchor_buttons(ui))
        });
        let left_a_field = width.lost_focus() || height.lost_focus();
        left_a_field && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn show_anchor_buttons(&mut self, ui: &mut Ui) {
        for (y, row) in (0..).zip(ANCHOR_NAMES) {
            for (x, name) in (0..).zip(row) {
                let anchor = Cell::new(x, y);
                let is_chosen = self.anchor == anchor;
                let icon = if is_chosen { Icon::Stop } else { Icon::Rectangle };

                let button = widgets::icon_button(
                    ui,
                    icon,
                    name.text(),
                    ANCHOR_BUTTON_SIDE,
                    Some(is_chosen),
                );
                if button.on_hover_text(name).clicked() {
                    self.anchor = anchor;
                }
            }
            ui.end_row();
        }
    }

    /// Draws the room with its new bounds over it, as large as both fit in a rectangle.
    fn draw_preview(&mut self, ui: &Ui, within: Rect, room: &Room) {
        let old_frame = room.size().area();
        let new_frame = self.resize(room.size()).map_or(old_frame, |resize| resize.frame);
        let both = old_frame.union(new_frame);
        let view = View::fitted(within.shrink(2.0), both.size());
        let screen_rect = |area: Area| view.screen_rect(area.shifted(Cell::default() - both.min));

        let thumbnail = self.thumbnail.get_or_insert_with(|| RoomThumbnail::new(ui, room));
        thumbnail.paint(ui.painter(), screen_rect(old_frame), colours(ui));
        let outline = (2.0, colours(ui).accent_line);
        ui.painter().rect_stroke(screen_rect(new_frame), 0, outline, StrokeKind::Middle);
    }
}

/// Returns the number that a field holds, if a room's side can be that long.
fn parse_side(text: &str) -> Option<i32> {
    let side = text.trim().parse().ok()?;
    (1..=MAX_SIDE).contains(&side).then_some(side)
}

/// Shows the field for one side. Its text is selected as it gains the focus, so typing replaces it.
fn show_side_field(ui: &mut Ui, label: &str, text: &mut String, takes_focus: bool) -> Response {
    let response = widgets::property(ui, label, |ui| {
        ui.add(TextEdit::singleline(text).desired_width(FIELD_WIDTH).margin(4))
    });
    if takes_focus || response.gained_focus() {
        widgets::focus_with_all_selected(&response, text);
    }
    response
}

/// Shows the line that says what the resize would do, or why it cannot be made.
fn show_notice(ui: &mut Ui, text: String, is_warning: bool) {
    let icon = if is_warning { Icon::Alert } else { Icon::Tick };
    let colour = if is_warning { colours(ui).warning } else { colours(ui).muted };
    ui.horizontal_wrapped(|ui| {
        widgets::icon(ui, icon, colour);
        ui.colored_label(colour, text);
    });
}
