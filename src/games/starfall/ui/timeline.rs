//! The waves on a timeline, with a lane for each kind, and the playhead that previews them.

use egui::{Align2, Panel, Rect, RichText, Sense, Ui, WidgetInfo, pos2, vec2};

use super::command_list::StarfallCommand;
use crate::{
    engine::{
        History, TICKS_PER_SECOND,
        wording::{clock, counted},
    },
    formats::BuiltInLevels,
    games::starfall::{
        art::enemy_colour,
        rules::{Input, Kind, Level, Starfall, State, Wave},
    },
    ui::{
        context::CommandSender,
        input::{HeldInput, commands::GameCommand},
        shapes,
        style::{
            icons::Icon,
            theme::{self, INK, colours},
        },
        widgets::{self, Pointer, Touch},
    },
};

const LANE: f32 = 19.0;
const RULER: f32 = 18.0;
const BLOCK_WIDTH: f32 = 24.0;
/// In steps: the time shown after the last wave, and what a dragged wave snaps to.
const TAIL: u32 = 12 * TICKS_PER_SECOND;
const SNAP: u32 = TICKS_PER_SECOND / 2;
/// The most of a stage that is played through for a preview.
const LONGEST_PREVIEW: u32 = 120 * TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Playhead {
    steps: f32,
    pub is_running: bool,
    /// The wave that it began at, and the game so far.
    rehearsal: Option<(usize, State)>,
}

impl Playhead {
    pub fn step(&self) -> u32 {
        self.steps as u32
    }

    pub fn go_to(&mut self, step: u32) {
        (self.steps, self.is_running) = (step as f32, false);
    }

    /// The engine's own game at the playhead, if nothing had been shot since the sky was last clear.
    pub fn preview(&mut self, ui: &Ui, level: &Level) -> Option<&State> {
        if self.is_running {
            self.steps += ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32;
            if self.step() > span(level) {
                self.go_to(0);
            }
            ui.request_repaint();
        }
        let now = self.step();
        let stage = level.stage_of(level.waves.iter().rposition(|wave| wave.launch_step <= now)?);
        let first = stage
            .clone()
            .find(|&wave| level.waves[wave].launch_step + LONGEST_PREVIEW >= now)
            .unwrap_or(*stage.end());
        let wanted = (now - level.waves[first].launch_step).min(LONGEST_PREVIEW);
        self.rehearsal.take_if(|(began, state)| {
            *began != first || state.ticks > wanted || state.level() != level
        });
        if self.rehearsal.is_none() {
            self.rehearsal = Some((first, State::preview(level, first).ok()?));
        }
        let (_, state) = self.rehearsal.as_mut()?;
        while state.ticks < wanted && state.step(Input::WAIT).is_ok() {}
        Some(state)
    }
}

fn span(level: &Level) -> u32 {
    (level.waves.last().map_or(0, |wave| wave.launch_step) + TAIL).max(30 * TICKS_PER_SECOND)
}

/// Puts a wave among the others by its time, and gives its place.
pub(super) fn insert(level: &mut Level, wave: Wave) -> usize {
    let place = level.waves.partition_point(|other| other.launch_step <= wave.launch_step);
    level.waves.insert(place, wave);
    place
}

#[derive(Clone, Copy)]
enum Grip {
    Playhead,
    /// Where the wave was taken hold of, with its time and the timeline's span then.
    Wave {
        x: f32,
        at: u32,
        span: u32,
    },
}

#[derive(Default)]
pub(super) struct WaveTimeline {
    pointer: Pointer,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
struct Axis {
    rect: Rect,
    span: u32,
}

impl Axis {
    fn x(self, step: u32) -> f32 {
        self.rect.min.x + self.rect.width() * step as f32 / self.span as f32
    }

    fn steps(self, width: f32) -> f32 {
        width / self.rect.width() * self.span as f32
    }

    fn lane(self, kind: Kind) -> Rect {
        Rect::from_min_size(
            self.rect.min + vec2(0.0, RULER + LANE * f32::from(kind as u8)),
            vec2(self.rect.width(), LANE),
        )
    }

    /// Waves of one kind at one time stand side by side.
    fn block(self, level: &Level, index: usize) -> Rect {
        let Wave { launch_step: at, kind, .. } = level.waves[index];
        let twins = level.waves[..index]
            .iter()
            .filter(|other| (other.launch_step, other.kind) == (at, kind))
            .count();
        Rect::from_min_size(
            pos2(self.x(at) + (BLOCK_WIDTH + 1.0) * twins as f32, self.lane(kind).min.y + 1.0),
            vec2(BLOCK_WIDTH, LANE - 2.0),
        )
    }
}

impl WaveTimeline {
    pub fn settle(&mut self, history: &mut History<Level>) {
        if let Some(Grip::Wave { .. }) = self.grip.take() {
            history.commit("Move a wave");
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        history: &mut History<Level>,
        selected: &mut usize,
        playhead: &mut Playhead,
        commands: &mut CommandSender,
        input: &HeldInput,
    ) {
        let height = RULER + 5.0 * LANE + 48.0;
        Panel::bottom("waves")
            .exact_size(height)
            .resizable(false)
            .frame(theme::panel(ui, 12, 6))
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    commands.transport(ui, playhead.is_running, true);
                    ui.label(RichText::new(clock(playhead.step())).font(theme::code()));
                    widgets::at_right(ui, |ui| {
                        commands
                            .bind(ui.button("Play from this wave"), StarfallCommand::PlayFromWave);
                        let add = |ui: &mut Ui| {
                            widgets::captioned(
                                ui,
                                "Add a wave",
                                (Icon::Plus, colours(ui).text),
                                "Add a wave".into(),
                                colours(ui).raised,
                            )
                        };
                        if ui
                            .add_enabled(history.level().waves.len() < Level::MOST_WAVES, add)
                            .on_hover_text("At the playhead")
                            .clicked()
                        {
                            history.edit("Add a wave", |level| {
                                *selected = add_wave(level, playhead.step())
                            });
                            playhead.go_to(history.level().waves[*selected].launch_step);
                        }
                    });
                });
                let rect = ui.available_rect_before_wrap();
                let span = if let Some(Grip::Wave { span, .. }) = self.grip {
                    span
                } else {
                    span(history.level())
                };
                let axis = Axis { rect: rect.with_min_x(rect.min.x + 64.0), span };
                let response = ui.interact(
                    axis.rect,
                    ui.make_persistent_id("time"),
                    Sense::CLICK | Sense::DRAG,
                );
                response.widget_info(|| WidgetInfo::slider(true, playhead.step().into(), "Time"));
                for touch in self.pointer.listen(ui, axis.rect, input.blocked, |place| place) {
                    self.touch(touch, axis, history, selected, playhead);
                }
                paint(ui, axis, history.level(), *selected, playhead.step());
            });
    }

    fn touch(
        &mut self,
        touch: Touch<egui::Pos2>,
        axis: Axis,
        history: &mut History<Level>,
        selected: &mut usize,
        playhead: &mut Playhead,
    ) {
        if let Touch::Press { at: place, .. } = touch {
            let level = history.level();
            let pressed =
                (0..level.waves.len()).rfind(|&index| axis.block(level, index).contains(place));
            *selected = pressed.unwrap_or(*selected);
            self.grip = Some(pressed.map_or(Grip::Playhead, |index| Grip::Wave {
                x: place.x,
                at: level.waves[index].launch_step,
                span: axis.span,
            }));
        }
        match (touch, self.grip) {
            (Touch::Release(_), _) => self.settle(history),
            (Touch::Press { at: place, .. } | Touch::Drag(place), Some(Grip::Playhead)) => {
                playhead.go_to((axis.steps(place.x - axis.rect.min.x) as u32).min(axis.span))
            }
            (
                Touch::Press { at: place, .. } | Touch::Drag(place),
                Some(Grip::Wave { x, at, .. }),
            ) => {
                let snapped =
                    ((at as f32 + axis.steps(place.x - x)) / SNAP as f32).round() as u32 * SNAP;
                let at =
                    if (place.x - x).abs() < 4.0 { at } else { snapped.min(Level::LATEST_LAUNCH) };
                if history.level().waves[*selected].launch_step != at {
                    let level = history.draft();
                    let wave = level.waves.remove(*selected);
                    *selected = insert(level, Wave { launch_step: at, ..wave });
                }
                playhead.go_to(at);
            }
            _ => {}
        }
    }
}

/// Into a row that is free, and after any wave that is already at that moment.
fn add_wave(level: &mut Level, step: u32) -> usize {
    let mut at = step / SNAP * SNAP;
    while level.waves.iter().any(|wave| wave.launch_step == at) {
        at += 6 * SNAP;
    }
    let place = insert(
        level,
        Wave { launch_step: at.min(Level::LATEST_LAUNCH), ..Starfall::starter().waves.remove(0) },
    );
    let is_free = |&row: &i32| {
        level
            .stage_of(place)
            .filter(|&other| other != place)
            .all(|other| level.waves[other].slots.iter().all(|slot| slot.y != row))
    };
    match [2, 3, 1, 4, 0].into_iter().find(is_free) {
        Some(row) => level.waves[place].slots.iter_mut().for_each(|slot| slot.y = row),
        None => level.waves[place].waits = true,
    }
    place
}

fn paint(ui: &Ui, axis: Axis, level: &Level, selected: usize, now: u32) {
    let (painter, colours) = (ui.painter(), colours(ui));
    for kind in Kind::ALL {
        let lane = axis.lane(kind);
        painter.rect_filled(lane.shrink2(vec2(0.0, 1.0)), 2, colours.raised.gamma_multiply(0.6));
        painter.text(
            lane.left_center() - vec2(64.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{kind:?}"),
            theme::small(),
            colours.muted,
        );
    }
    let gap = [5, 10, 30, 60, 300, 600]
        .into_iter()
        .find(|&seconds| axis.steps(48.0) < (seconds * TICKS_PER_SECOND) as f32)
        .unwrap_or(1200);
    for seconds in (0..axis.span / TICKS_PER_SECOND - 1).step_by(gap as usize) {
        let at = pos2(axis.x(seconds * TICKS_PER_SECOND), axis.rect.min.y);
        painter.text(
            at + vec2(3.0, 1.0),
            Align2::LEFT_TOP,
            format!("{}:{:02}", seconds / 60, seconds % 60),
            theme::small(),
            colours.muted,
        );
        painter.vline(at.x, at.y..=at.y + RULER, (1.0, colours.hover));
    }
    let lanes = axis.rect.min.y + RULER..=axis.lane(Kind::Asteroid).max.y;
    for (index, wave) in level.waves.iter().enumerate() {
        if wave.waits {
            let ends =
                [lanes.start(), lanes.end()].map(|&y| pos2(axis.x(wave.launch_step) - 2.0, y));
            painter.extend(egui::Shape::dashed_line(&ends, (1.5, colours.text), 4.0, 3.0));
        }
        let (block, ring) = (
            axis.block(level, index),
            if index == selected { (2.0, colours.text).into() } else { egui::Stroke::NONE },
        );
        painter.rect(
            block,
            3,
            shapes::colour(enemy_colour(wave.kind)),
            ring,
            egui::StrokeKind::Outside,
        );
        painter.text(block.center(), Align2::CENTER_CENTER, index + 1, theme::strong(11.0), INK);
        let label = ui.interact(block, ui.make_persistent_id(("wave", index)), Sense::hover());
        let name = format!(
            "Wave {}: {}",
            index + 1,
            counted(wave.slots.len(), &format!("{:?}", wave.kind).to_lowercase())
        );
        label.widget_info(|| {
            WidgetInfo::selected(egui::Role::Button, true, index == selected, &name)
        });
        label.on_hover_text(name);
    }
    painter.vline(axis.x(now), axis.rect.min.y..=*lanes.end(), (2.0, colours.accent_line));
}
