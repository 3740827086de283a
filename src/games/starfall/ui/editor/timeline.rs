//! The editor's timeline: the panel under the field of play, where waves are added and dragged and
//! the playhead is moved.
//!
//! A *wave* is a group of enemies, and the *playhead* marks the moment that is previewed.

use egui::{Event, Modifiers, Panel, Pos2, Response, RichText, Sense, Ui, WidgetInfo};

use super::{
    playhead::timeline_length,
    selection::Selection,
    time_axis::TimeAxis,
    waves::{self, SNAP_STEPS},
};
use crate::{
    analysis::Failure,
    engine::{History, wording::format_ticks},
    games::starfall::{rules::Level, ui::command_list::StarfallCommand},
    ui::{
        context::CommandSender,
        input::HeldInput,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, Pointer, Touch},
    },
};

/// The height of the row of buttons with the panel's margins, in points.
const TOOLBAR_HEIGHT: f32 = 48.0;
/// How far the pointer must go before a held wave moves, in points.
const DRAG_THRESHOLD: f32 = 4.0;

/// What the pointer holds.
#[derive(Clone, Copy)]
enum Drag {
    Playhead,
    /// The selected waves, by the current one.
    Wave(WaveDrag),
}

/// The values at the start of a wave's drag, from which its new time is worked out.
#[derive(Clone, Copy)]
struct WaveDrag {
    /// The pointer's `x` on the screen, in points.
    pointer_x: f32,
    launch_step: u32,
    /// The timeline keeps this length, in steps, so that its scale does not change under the drag.
    timeline_length: u32,
    /// The number of waves that move.
    wave_count: usize,
}

impl WaveDrag {
    /// Returns the step at which the wave is launched once the pointer has come to `x`.
    fn launch_step_at(self, x: f32, axis: TimeAxis) -> u32 {
        let distance = x - self.pointer_x;
        if distance.abs() < DRAG_THRESHOLD {
            return self.launch_step;
        }
        let step = self.launch_step as f32 + axis.steps_in(distance);
        let snapped = (step / SNAP_STEPS as f32).round() as u32 * SNAP_STEPS;
        snapped.min(Level::LATEST_LAUNCH)
    }
}

/// The state of the timeline's panel.
#[derive(Default)]
pub(super) struct WaveTimeline {
    pointer: Pointer,
    drag: Option<Drag>,
}

impl WaveTimeline {
    /// Ends the drag under way. That of a wave is one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        if let Some(Drag::Wave(drag)) = self.drag.take() {
            history.commit(message!("starfall-undo-move", count = drag.wave_count));
        }
    }

    /// Shows the panel, and applies this frame's presses and drags in it. `failures` are those of the
    /// simulated bot.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        history: &mut History<Level>,
        selection: &mut Selection,
        commands: &mut CommandSender,
        input: &HeldInput,
        failures: &[Failure],
    ) {
        let panel = Panel::bottom("waves")
            .exact_size(TimeAxis::HEIGHT + TOOLBAR_HEIGHT)
            .resizable(false)
            .frame(theme::panel(ui, 12, 6));
        panel.show(ui, |ui| {
            ui.horizontal(|ui| show_toolbar(ui, history, selection, commands));
            let length = match self.drag {
                Some(Drag::Wave(drag)) => drag.timeline_length,
                Some(Drag::Playhead) | None => timeline_length(history.level()),
            };
            let axis = TimeAxis::new(ui.available_rect_before_wrap(), length);
            let id = ui.make_persistent_id("time");
            let slider = ui.interact(axis.rect, id, Sense::CLICK | Sense::DRAG);
            slider.widget_info(|| {
                WidgetInfo::slider(
                    true,
                    selection.playhead.step().into(),
                    tr!("starfall-field-time"),
                )
            });
            for touch in self.pointer.read_touches(ui, axis.rect, input.is_blocked, |point| point) {
                match touch {
                    Touch::Press { at, .. } => {
                        self.take_hold(
                            at,
                            modifiers_of_press(ui),
                            axis,
                            history.level(),
                            selection,
                        );
                        self.drag_to(at.x, axis, history, selection);
                    }
                    Touch::Drag(to) => self.drag_to(to.x, axis, history, selection),
                    Touch::Release(at) => self.release(at.x, history, selection),
                }
            }
            axis.show(ui, history.level(), selection);
            axis.show_losses(ui, history.level(), failures);
        });
    }

    /// Holds the wave under a press with the rest of its selection, or the playhead if there is no
    /// wave. With Ctrl the wave is added to the selection or taken out, and with Shift the selection
    /// reaches to it.
    fn take_hold(
        &mut self,
        at: Pos2,
        modifiers: Modifiers,
        axis: TimeAxis,
        level: &Level,
        selection: &mut Selection,
    ) {
        match axis.wave_at(level, at) {
            None => self.drag = Some(Drag::Playhead),
            Some(index) if modifiers.command => selection.toggle(index, level),
            Some(index) if modifiers.shift => selection.extend_to(index, level),
            Some(index) => {
                let group = if selection.contains(index) { selection.waves() } else { vec![index] };
                self.drag = Some(Drag::Wave(WaveDrag {
                    pointer_x: at.x,
                    launch_step: level.waves[index].launch_step,
                    timeline_length: axis.length,
                    wave_count: group.len(),
                }));
                selection.select_group(index, group, level);
            }
        }
    }

    /// Lets go. A wave that was clicked, and not dragged, is left as the only one selected.
    fn release(&mut self, x: f32, history: &mut History<Level>, selection: &mut Selection) {
        if let Some(Drag::Wave(drag)) = self.drag
            && (x - drag.pointer_x).abs() < DRAG_THRESHOLD
        {
            selection.narrow();
        }
        self.finish_gesture(history);
    }

    /// Moves whatever is held. The playhead goes along with a wave.
    fn drag_to(
        &self,
        x: f32,
        axis: TimeAxis,
        history: &mut History<Level>,
        selection: &mut Selection,
    ) {
        match self.drag {
            Some(Drag::Playhead) => {
                let step = axis.steps_in(x - axis.rect.min.x) as u32;
                selection.playhead.go_to(step.min(axis.length));
            }
            Some(Drag::Wave(drag)) => {
                waves::reschedule(history.draft_mut(), selection, drag.launch_step_at(x, axis));
            }
            None => {}
        }
    }
}

/// Returns the modifier keys that were down at this frame's last press of a button.
fn modifiers_of_press(ui: &Ui) -> Modifiers {
    let of_press = |event: &Event| match *event {
        Event::PointerButton { pressed: true, modifiers, .. } => Some(modifiers),
        _ => None,
    };
    ui.input(|input| input.events.iter().rev().find_map(of_press)).unwrap_or_default()
}

/// Shows the playhead's buttons and time, and the buttons that add a wave and play from one.
fn show_toolbar(
    ui: &mut Ui,
    history: &mut History<Level>,
    selection: &mut Selection,
    commands: &mut CommandSender,
) {
    let step = selection.playhead.step();
    // The buttons are always enabled.
    commands.transport_buttons(ui, selection.playhead.is_running(), true);
    ui.label(RichText::new(format_ticks(step)).font(theme::code()));
    widgets::at_right(ui, |ui| {
        commands.bind(ui.button(tr!("starfall-play-from-wave")), StarfallCommand::PlayFromWave);
        let has_room = history.level().waves.len() < Level::MOST_WAVES;
        if ui
            .add_enabled(has_room, add_button)
            .on_hover_text(tr!("starfall-add-wave-tip"))
            .clicked()
        {
            history.edit(phrase!("starfall-add-wave"), |level| {
                selection.select(waves::add_new(level, step), level);
            });
        }
    });
}

/// Shows the button that adds a wave.
fn add_button(ui: &mut Ui) -> Response {
    let name = tr!("starfall-add-wave");
    let colours = colours(ui);
    widgets::icon_text_button(ui, name, (Icon::Plus, colours.text), name.into(), colours.raised)
}
