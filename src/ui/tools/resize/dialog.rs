//! Resizing the room, by a dialog or by dragging an edge. Both say first what would be lost.

use egui::{Align2, Context, CursorIcon, Grid, Key, Rect, TextEdit, Ui, vec2};

use super::GridLevel;
use crate::{
    engine::{
        History,
        wording::{counted, listed},
    },
    grid::{Area, Cell, Direction, MAX_SIDE, Resize, Size},
    ui::{
        canvas::{Gesture, RoomPicture, Scene, Spot, View},
        style::{icons::Icon, theme::colours},
        widgets::{self, modal},
    },
};

const ANCHORS: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "middle",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];
const MOST_NAMED: usize = 4;

/// A sentence about what a resize would cut away, and whether that is more than bare floor.
fn losses<L: GridLevel>(level: &L, resize: Resize) -> (String, bool) {
    let ((walls, floor), mut things) = (resize.lost(level.room()), level.things_lost_by(resize));
    let serious = walls > 0 || !things.is_empty();
    if things.len() > MOST_NAMED {
        let others = things.drain(MOST_NAMED - 1..).count();
        things.push(format!("{others} more actors"));
    }
    things.extend(
        [(walls, "wall"), (floor, "free cell")]
            .into_iter()
            .filter(|&(n, _)| n > 0)
            .map(|(n, noun)| counted(n, noun)),
    );
    (
        if things.is_empty() {
            "Nothing is lost".into()
        } else {
            format!("Removes {}", listed(&things))
        },
        serious,
    )
}

fn apply<L: GridLevel>(resize: Resize, history: &mut History<L>) {
    history.edit(&format!("Resize to {}", resize.frame.size()), |level| level.resize(resize));
}

/// The grip just outside the middle of a side.
fn handle(view: &View, frame: Area, side: Direction) -> Rect {
    let (rect, out) = (view.area(frame), vec2(side.offset().x as f32, side.offset().y as f32));
    let size = if out.x == 0.0 { vec2(32.0, 4.0) } else { vec2(4.0, 32.0) };
    Rect::from_center_size(rect.center() + out * (rect.size() / 2.0 + vec2(5.0, 5.0)), size)
}

struct Form {
    width: String,
    height: String,
    anchor: Cell,
    keep_wall: bool,
    /// Until the height is typed in, a square room stays square.
    square: bool,
    needs_focus: bool,
    picture: Option<RoomPicture>,
}

#[derive(Default)]
pub(super) struct Resizing {
    drag: Option<(Direction, Area)>,
    form: Option<Form>,
}

impl Resizing {
    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    pub fn open(&mut self, size: Size, anchor: Cell) {
        let (width, height) = (size.width.to_string(), size.height.to_string());
        self.form = Some(Form {
            square: width == height,
            width,
            height,
            anchor,
            keep_wall: true,
            needs_focus: true,
            picture: None,
        });
    }

    fn side_at(view: &View, room: Size, spot: Spot) -> Option<Direction> {
        let is_on = |&side: &Direction| {
            handle(view, room.area(), side).expand(6.0).contains(view.at(spot.exact))
        };
        Direction::ALL.into_iter().find(is_on).filter(|_| !room.contains(spot.cell))
    }

    /// Gives whether the gesture was on an edge.
    pub fn handle<L: GridLevel>(
        &mut self,
        gesture: Gesture,
        view: &View,
        history: &mut History<L>,
    ) -> bool {
        let room = history.level().room().size();
        let Some((side, frame)) = &mut self.drag else {
            if let Gesture::Press { spot, secondary: false, .. } = gesture {
                self.drag = Self::side_at(view, room, spot).map(|side| (side, room.area()));
            }
            return self.drag.is_some();
        };
        match gesture {
            Gesture::Drag(spot) => {
                // The grip is outside the edge, by more than a cell when zoomed far out.
                let grip = vec2(side.offset().x as f32, side.offset().y as f32) * 5.0 / view.cell;
                let line = (spot.exact - grip).round();
                let (x, y) = (line.x as i32, line.y as i32);
                match side {
                    Direction::Left => frame.min.x = x.clamp(room.width - MAX_SIDE, room.width - 1),
                    Direction::Up => frame.min.y = y.clamp(room.height - MAX_SIDE, room.height - 1),
                    Direction::Right => frame.max.x = x.clamp(1, MAX_SIDE) - 1,
                    Direction::Down => frame.max.y = y.clamp(1, MAX_SIDE) - 1,
                }
            }
            Gesture::Release(_) => {
                let (resize, anchor) =
                    (Resize { frame: *frame, keep_wall: true }, Cell::new(1, 1) - side.offset());
                self.drag = None;
                if losses(history.level(), resize).1 {
                    self.open(resize.frame.size(), anchor);
                } else {
                    apply(resize, history);
                }
            }
            Gesture::Press { .. } | Gesture::Cancel => self.drag = None,
        }
        true
    }

    pub fn draw<L: GridLevel>(&self, scene: &Scene, level: &L, pointed: Option<Spot>) {
        let (view, colours, room) = (&scene.view, scene.colours, level.room().size());
        let hovered = || pointed.and_then(|spot| Self::side_at(view, room, spot));
        let (active, frame) =
            self.drag.map_or_else(|| (hovered(), room.area()), |(side, frame)| (Some(side), frame));
        for side in Direction::ALL {
            let colour = if active == Some(side) { colours.text } else { colours.wall };
            scene.painter.rect_filled(handle(view, frame, side), 2, colour);
        }
        let Some(side) = active else { return };
        let cursor = if side.offset().x == 0 {
            CursorIcon::ResizeVertical
        } else {
            CursorIcon::ResizeHorizontal
        };
        scene.painter.ctx().set_cursor_icon(cursor);
        let (mut text, mut colour) = ("Drag to resize the room".to_owned(), colours.text);
        if self.drag.is_some() {
            let (losses, serious) = losses(level, Resize { frame, keep_wall: true });
            text = format!("{} · {losses}", frame.size());
            colour = if serious { colours.warning } else { colours.text };
            scene.outline(view.area(frame), 2.0, colour);
        }
        widgets::tag(
            &scene.painter,
            view.rect.center_top() + vec2(0.0, 36.0),
            Align2::CENTER_TOP,
            &text,
            colour,
        );
    }

    pub fn show_dialog<L: GridLevel>(&mut self, ctx: &Context, history: &mut History<L>) {
        let Some(form) = &mut self.form else { return };
        let (answer, escaped) =
            modal::modal(ctx, "Resize the room", 420.0, |ui| form.show(ui, history.level()));
        if let Some(Some(resize)) = answer {
            apply(resize, history);
        }
        if answer.is_some() || escaped {
            self.form = None;
            ctx.memory_mut(egui::Memory::stop_text_input);
            ctx.request_repaint();
        }
    }
}

impl Form {
    fn resize(&self, room: Size) -> Option<Resize> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        Some(Resize::anchored(
            room,
            Size::new(side(&self.width)?, side(&self.height)?),
            self.anchor,
            self.keep_wall,
        ))
    }

    /// Once answered, gives the resize, or none for Cancel.
    fn show<L: GridLevel>(&mut self, ui: &mut Ui, level: &L) -> Option<Option<Resize>> {
        let room = level.room();
        let mut entered = false;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| entered = self.fields(ui));
            let (_, within) = ui.allocate_space(vec2(ui.available_width(), 150.0));
            self.preview(ui, within, level);
        });
        ui.add_enabled(
            room.is_walled(),
            egui::Checkbox::new(&mut self.keep_wall, "Move the outer wall with the edges"),
        );
        let resize = self.resize(room.size());
        let (text, serious) = match resize {
            Some(resize) => losses(level, resize),
            None => (format!("Each side must be a whole number from 1 to {MAX_SIDE}"), true),
        };
        ui.horizontal_wrapped(|ui| {
            let (icon, colour) = if serious {
                (Icon::Alert, colours(ui).warning)
            } else {
                (Icon::Tick, colours(ui).muted)
            };
            widgets::icon(ui, icon, colour);
            ui.colored_label(colour, text);
        });
        let accepted =
            modal::buttons_when(ui, resize.is_some(), &[("Resize", true), ("Cancel", false)])
                .or(entered.then_some(true))?;
        if accepted { resize.map(Some) } else { Some(None) }
    }

    /// Gives whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let field = |ui: &mut Ui, label: &str, text: &mut String, focus: bool| {
            let response = widgets::property(ui, label, |ui| {
                ui.add(TextEdit::singleline(text).desired_width(74.0).margin(4))
            });
            if focus || response.gained_focus() {
                widgets::focus_with_all_selected(&response, text);
            }
            response
        };
        let focus = !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus);
        let width = field(ui, "Width", &mut self.width, focus);
        if width.changed() && self.square {
            self.height.clone_from(&self.width);
        }
        let height = field(ui, "Height", &mut self.height, false);
        self.square &= !height.changed();
        widgets::property(ui, "Anchor", |ui| {
            Grid::new("anchors").spacing([2.0, 2.0]).min_col_width(0.0).show(ui, |ui| {
                for (anchor, name) in Size::new(3, 3).area().cells().zip(ANCHORS) {
                    let (name, chosen) = (format!("Anchor {name}"), self.anchor == anchor);
                    let icon = if chosen { Icon::Stop } else { Icon::Rectangle };
                    if widgets::icon_button(ui, icon, &name, 26.0, Some(chosen))
                        .on_hover_text(&name)
                        .clicked()
                    {
                        self.anchor = anchor;
                    }
                    if anchor.x == 2 {
                        ui.end_row();
                    }
                }
            })
        });
        (width.lost_focus() || height.lost_focus())
            && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// The room with the new outline over it.
    fn preview<L: GridLevel>(&mut self, ui: &Ui, within: Rect, level: &L) {
        let old = level.room().size().area();
        let frame = self.resize(old.size()).map_or(old, |resize| resize.frame);
        let both = old.union(frame);
        let view = View::fitted(within.shrink(2.0), both.size());
        let place = |area: Area| view.area(area.shifted(Cell::default() - both.min));
        self.picture
            .get_or_insert_with(|| RoomPicture::new(ui, level.room()))
            .paint(ui.painter(), place(old));
        ui.painter().rect_stroke(
            place(frame),
            0,
            (2.0, colours(ui).accent_line),
            egui::StrokeKind::Middle,
        );
    }
}
