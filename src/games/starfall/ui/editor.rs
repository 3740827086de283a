//! The canvas, where a wave's formation and path are drawn and the level is previewed.

use egui::{Align2, Color32, Rect, Shape, Ui, Vec2, vec2};

use super::{
    command_list::StarfallCommand,
    curve::CurveEditor,
    sky::Sky,
    timeline::{Playhead, WaveTimeline},
};
use crate::{
    engine::{History, Vector, history::MergeKey, vector},
    games::starfall::{
        art::{self, enemy_colour},
        rules::{FIELD, Kind, Level, SLOTS, Ship, Starfall, Track, Wave, slot_centre},
    },
    grid::Cell,
    ui::{
        board::{BoardInput, Grid, Stroke},
        context::{AppContext, Messages},
        document::session::Session,
        input::{
            HeldInput,
            commands::{Command, GameCommand},
        },
        shapes,
        side_panel::side_panel,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        tools::Tool,
        widgets::{self, Pointer, Touch},
    },
};

/// In the sky's units: how near a press takes hold of a point, and how far apart a drawn path's points are.
const GRIP: f32 = 9.0;
const DRAWN_SPACING: f32 = 42.0;
/// How far an arrow key moves a point.
const NUDGE: i32 = 5;

#[derive(Clone, Copy)]
enum Grip {
    Point(usize),
    /// A press in the open, which adds a point, or draws the path afresh if it is dragged.
    Open {
        from: Vector,
        is_drawing: bool,
    },
}

#[derive(Default)]
pub(super) struct Editor {
    pub selected: usize,
    pub playhead: Playhead,
    pub curve: CurveEditor,
    timeline: WaveTimeline,
    draws_path: bool,
    slots: BoardInput,
    stroke: Stroke<bool>,
    pointer: Pointer,
    grip: Option<Grip>,
    point: usize,
}

/// The commands that mean something while editing.
pub(super) fn takes(command: Command) -> bool {
    use Command as C;
    matches!(
        command,
        C::Cursor(_) | C::Apply | C::ApplyOther | C::Cancel | C::Delete | C::Tool(Tool::Pencil)
    ) || StarfallCommand::of(command).is_some()
        || matches!(command, C::PlayPause | C::StepBack | C::StepForward | C::ToStart | C::ToEnd)
}

fn point(cell: Cell) -> Vector {
    vector(cell.x as f32, cell.y as f32)
}

fn rounded(at: Vector) -> Cell {
    let within = |along: f32, side: f32| {
        (along.round() as i32).clamp(-Level::PATH_MARGIN, side as i32 + Level::PATH_MARGIN)
    };
    Cell::new(within(at.x, FIELD.x), within(at.y, FIELD.y))
}

impl Editor {
    pub fn hint(&self) -> (&'static str, String) {
        match self.draws_path {
            true => ("Path", "Drag to draw the way in · click adds a point · drag a point to move it · right-click removes one".into()),
            false => ("Formation", "Click or drag over slots, in the order to fly in · right-click empties one".into()),
        }
    }

    pub fn select(&mut self, wave: usize, level: &Level) {
        self.selected = wave.min(level.waves.len().saturating_sub(1));
        self.playhead.go_to(level.waves.get(self.selected).map_or(0, |wave| wave.launch_step));
    }

    pub fn run(
        &mut self,
        command: Command,
        session: &mut Session<Starfall>,
        messages: &mut Messages,
    ) {
        let (history, selected) = (&mut session.history, self.selected);
        match command {
            _ if command == StarfallCommand::PlayFromWave.into() => {
                session.start_from(Some([selected as i32, 0]), messages)
            }
            _ if command == StarfallCommand::DrawPath.into() => self.draws_path = true,
            Command::Tool(Tool::Pencil) => self.draws_path = false,
            Command::Cancel => self.slots.cursor = None,
            Command::Delete => {
                _ = history.edit("Delete a wave", |level| {
                    _ = level.waves.drain(selected..level.waves.len().min(selected + 1))
                })
            }
            Command::StepBack => self.select(selected.saturating_sub(1), history.level()),
            Command::StepForward => self.select(selected + 1, history.level()),
            Command::ToStart => self.select(0, history.level()),
            Command::ToEnd => self.select(usize::MAX, history.level()),
            Command::PlayPause => self.playhead.is_running ^= true,
            _ if self.draws_path => self.key_path(command, history),
            _ => _ = self.slots.take(command),
        }
    }

    /// The arrows move the point that was touched last, Enter adds one after it, and Shift+Enter removes it.
    fn key_path(&mut self, command: Command, history: &mut History<Level>) {
        history.edit_more(MergeKey::new("path"), "Change the path", |level| {
            let Some(Wave { path, .. }) = level.waves.get_mut(self.selected) else { return };
            self.point = self.point.min(path.len().saturating_sub(1));
            match (command, path.get(self.point).copied()) {
                (Command::Cursor(way), Some(at)) => {
                    path[self.point] = rounded(point(at.towards(way, NUDGE)))
                }
                (Command::ApplyOther, Some(_)) => _ = path.remove(self.point),
                (Command::Apply, at) if path.len() < Level::MOST_POINTS => {
                    self.point += usize::from(at.is_some());
                    path.insert(
                        self.point,
                        rounded(at.map_or(FIELD * 0.5, |at| point(at) + vector(0.0, 30.0))),
                    );
                }
                _ => {}
            }
        });
    }

    pub fn settle(&mut self, history: &mut History<Level>) {
        self.stroke.end(history);
        self.timeline.settle(history);
        self.curve.settle(history);
        if self.grip.take().is_some() {
            history.commit("Change the path");
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        self.selected = self.selected.min(session.history.level().waves.len().saturating_sub(1));
        let name = |draws_path| {
            if draws_path { "Draw the path" } else { "Paint the formation" }.to_owned()
        };
        widgets::palette(ui, &mut self.draws_path, [false, true], name, |ui, rect, draws_path| {
            (if draws_path { Icon::Route } else { Icon::Pencil }).paint(
                ui.painter(),
                rect.center(),
                20.0,
                colours(ui).text,
            );
        });
        side_panel(ui, session, app, &[], |ui, _, session, app| self.inspector(ui, session, app));
        self.timeline.show(
            ui,
            &mut session.history,
            &mut self.selected,
            &mut self.playhead,
            &mut app.commands,
            &app.input,
        );
        widgets::canvas(ui, |ui| {
            let sky = Sky::fit(ui.max_rect(), Vec2::splat(2.0 * Level::PATH_MARGIN as f32));
            let grid = Grid::at(
                sky.place(slot_centre(Cell::new(0, 0)) - vector(13.0, 13.0)),
                26.0 * sky.scale,
                SLOTS,
            );
            if self.selected < session.history.level().waves.len() {
                self.edit(ui, sky, grid, &mut session.history, &app.input);
            }
            self.paint(ui, sky, grid, session.history.level());
        });
    }

    fn edit(
        &mut self,
        ui: &Ui,
        sky: Sky,
        grid: Grid,
        history: &mut History<Level>,
        input: &HeldInput,
    ) {
        let selected = self.selected;
        let field = ui.interact(sky.rect, ui.make_persistent_id("sky"), egui::Sense::hover());
        field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Sky"));
        if self.draws_path {
            for touch in
                self.pointer.listen(ui, ui.max_rect(), input.blocked, |place| sky.point_at(place))
            {
                self.touch_path(touch, history);
            }
            return;
        }
        let is_taken =
            |history: &History<Level>, slot| history.level().waves[selected].slots.contains(&slot);
        let name = |slot: Cell| {
            format!(
                "Slot {}, {}{}",
                slot.x + 1,
                slot.y + 1,
                if is_taken(history, slot) { " taken" } else { "" }
            )
        };
        for touch in self.slots.listen(ui, grid, grid.rect, input, name) {
            let fills = matches!(touch, Touch::Press { at, .. } if !is_taken(history, at));
            self.playhead.go_to(history.level().waves[selected].launch_step);
            self.stroke.follow(
                touch,
                [fills, false],
                "Change the formation",
                history,
                |level, slot, fills| {
                    let slots = &mut level.waves[selected].slots;
                    slots.retain(|&taken| fills || taken != slot);
                    slots.extend(
                        (fills && SLOTS.contains(slot) && !slots.contains(&slot)).then_some(slot),
                    );
                },
            );
        }
    }

    fn touch_path(&mut self, touch: Touch<Vector>, history: &mut History<Level>) {
        if !matches!(touch, Touch::Press { .. }) && self.grip.is_none() {
            return;
        }
        let path = &mut history.draft().waves[self.selected].path;
        match (touch, self.grip) {
            (Touch::Press { at, secondary }, _) => {
                let near = path.iter().rposition(|&known| point(known).is_within(GRIP, at));
                self.grip =
                    Some(near.map_or(Grip::Open { from: at, is_drawing: false }, Grip::Point));
                if secondary {
                    near.into_iter().for_each(|index| _ = path.remove(index));
                    self.settle(history);
                }
            }
            (Touch::Drag(at), Some(Grip::Point(index))) => {
                (path[index], self.point) = (rounded(at), index)
            }
            (Touch::Drag(at), Some(Grip::Open { from, is_drawing }))
                if !at.is_within(DRAWN_SPACING, from)
                    && (!is_drawing || path.len() < Level::MOST_POINTS) =>
            {
                if !is_drawing {
                    *path = vec![rounded(from)];
                }
                path.push(rounded(at));
                self.grip = Some(Grip::Open { from: at, is_drawing: true });
            }
            (Touch::Release(at), grip) => {
                self.point = match grip {
                    Some(Grip::Point(index)) => index,
                    Some(Grip::Open { from, is_drawing })
                        if !(is_drawing && at.is_within(2.0 * GRIP, from))
                            && path.len() < Level::MOST_POINTS =>
                    {
                        path.push(rounded(at));
                        path.len() - 1
                    }
                    _ => path.len().saturating_sub(1),
                };
                self.settle(history);
            }
            _ => {}
        }
    }

    fn paint(&mut self, ui: &Ui, sky: Sky, grid: Grid, level: &Level) {
        let (inside, painter) = (sky.paint_stars(ui, self.playhead.step() as f32), ui.painter());
        let wave = level.waves.get(self.selected);
        let is_at_wave = wave.is_some_and(|wave| wave.launch_step == self.playhead.step());
        for slot in SLOTS.area().cells().filter(|_| !self.playhead.is_running) {
            painter.rect_stroke(
                grid.square(slot).shrink(1.5),
                4,
                (1.0, Color32::from_white_alpha(22)),
                egui::StrokeKind::Inside,
            );
        }
        sky.paint(&inside, &art::ship(Ship::START, 0.0, 0.3));
        if let Some(state) = self.playhead.preview(ui, level) {
            let mut inside = inside.clone();
            // At a wave's own moment the others stand back, so that it can be told from them.
            inside.set_opacity(if is_at_wave { 0.3 } else { 1.0 });
            sky.paint(&inside, &art::scene(state, 0.0));
        }
        let Some(wave) = wave else {
            widgets::tag(
                painter,
                sky.rect.center(),
                Align2::CENTER_CENTER,
                "Add a wave on the timeline below",
                colours(ui).text,
            );
            return;
        };
        let tint = shapes::colour(enemy_colour(wave.kind));
        for (&slot, order) in wave.slots.iter().zip(1..).filter(|&(&slot, _)| SLOTS.contains(slot))
        {
            painter.rect_stroke(
                grid.square(slot).shrink(1.5),
                4,
                (1.0, tint.gamma_multiply(0.6)),
                egui::StrokeKind::Inside,
            );
            if is_at_wave {
                sky.paint(painter, &art::portrait(wave.kind, slot_centre(slot)));
                let badge = grid.square(slot).right_bottom() - vec2(5.0, 5.0);
                painter.circle_filled(badge, 6.5, theme::INK);
                painter.text(
                    badge,
                    Align2::CENTER_CENTER,
                    order,
                    theme::strong(9.0),
                    Color32::WHITE,
                );
            }
        }
        if wave.kind != Kind::Asteroid {
            self.paint_path(ui, sky, wave, tint);
        } else if self.draws_path {
            widgets::tag(
                painter,
                sky.rect.center(),
                Align2::CENTER_CENTER,
                "Asteroids have no path: each falls down its slot's column",
                colours(ui).text,
            );
        }
        if !self.draws_path {
            self.slots
                .pointed(ui, grid, grid.rect)
                .into_iter()
                .for_each(|slot| grid.outline(painter, slot, colours(ui).accent));
        }
    }

    fn paint_path(&self, ui: &Ui, sky: Sky, wave: &Wave, tint: Color32) {
        let (painter, path): (_, Vec<Cell>) =
            (ui.painter(), wave.path.iter().map(|&cell| rounded(point(cell))).collect());
        let line: Vec<_> = Track::through(&path).points().iter().map(|&at| sky.place(at)).collect();
        let stroke =
            egui::Stroke::new(2.0, tint.gamma_multiply(if self.draws_path { 1.0 } else { 0.5 }));
        for pair in line.windows(2).skip(5).step_by(14) {
            let ahead = (pair[1] - pair[0]).normalized() * 5.0;
            painter.line(
                vec![pair[1] - ahead + ahead.rot90(), pair[1], pair[1] - ahead - ahead.rot90()],
                stroke,
            );
        }
        if let (Some(&end), Some(&slot)) =
            (line.last(), wave.slots.first().filter(|&&slot| SLOTS.contains(slot)))
        {
            painter.extend(Shape::dashed_line(
                &[end, sky.place(slot_centre(slot))],
                (1.0, stroke.color),
                4.0,
                5.0,
            ));
        }
        painter.line(line, stroke);
        for (index, &cell) in path.iter().enumerate().filter(|_| self.draws_path) {
            let fill = if index == self.point { colours(ui).accent } else { Color32::WHITE };
            painter.rect(
                Rect::from_center_size(sky.place(point(cell)), Vec2::splat(10.0)),
                5,
                fill,
                (1.5, theme::INK),
                egui::StrokeKind::Outside,
            );
        }
    }
}
