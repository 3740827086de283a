//! The editor's layout and commands, and the sky where a wave is drawn and the level previewed.
//!
//! A *wave* is a group of enemies. It flies in along its *path* to its *slots*, which are its
//! places in the *formation*. The *playhead* marks the moment that is previewed. The *sky* is the
//! field of play. The *current* wave is the selected one that the tools draw on.

use egui::{Align2, Context, Rect, Ui, Vec2};
use strum::VariantArray;

use super::{
    curve::CurveEditor,
    formation::{self, FormationTool},
    inspector,
    path::{Gesture, PathTool},
    selection::Selection,
    timeline::WaveTimeline,
    wave_commands::WaveCommands,
};
use crate::{
    engine::History,
    games::starfall::{
        art,
        rules::{Kind, Level, Ship, Starfall, Wave},
        ui::{command_list::StarfallCommand, sky::Sky},
    },
    ui::{
        context::{AppContext, Messages},
        document::{Status, session::Session},
        input::{
            HeldInput,
            commands::{Command, GameCommand},
            tool::Tool,
        },
        side_panel::side_panel,
        style::{icons::Icon, theme::colours},
        widgets::{self, section},
    },
};

/// The opacity of the preview at the current wave's launch, so that the wave stands out from it.
const FADED_PREVIEW_OPACITY: f32 = 0.3;

/// The part of the current wave that the pointer and the keys edit.
#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Mode {
    /// The slots that its enemies take.
    #[default]
    Formation,
    /// The path that it flies in along.
    Path,
}

impl Mode {
    fn button_name(self) -> String {
        match self {
            Self::Formation => tr!("starfall-tool-formation").into(),
            Self::Path => tr!("starfall-tool-path").into(),
        }
    }

    fn paint_button(ui: &Ui, button: Rect, mode: Self) {
        let icon = match mode {
            Self::Formation => Icon::Pencil,
            Self::Path => Icon::Route,
        };
        icon.paint(ui.painter(), button.center(), 20.0, colours(ui).text);
    }
}

/// The editor of one tab.
#[derive(Default)]
pub(crate) struct Editor {
    selection: Selection,
    mode: Mode,
    formation: FormationTool,
    path: PathTool,
    /// The panel that shows when each wave is launched.
    timeline: WaveTimeline,
    /// The chart of the difficulty by score.
    curve: CurveEditor,
}

impl Editor {
    /// Returns whether a command means something while editing.
    pub fn handles(command: Command) -> bool {
        match command {
            Command::Cursor(_)
            | Command::Apply
            | Command::ApplySecondary
            | Command::Cancel
            | Command::Paste
            | Command::Tool(Tool::Pencil)
            | Command::PlayPause
            | Command::StepBack
            | Command::StepForward
            | Command::ToStart
            | Command::ToEnd => true,
            _ => needs_a_wave(command) || StarfallCommand::of(command).is_some(),
        }
    }

    /// Returns whether a command can run while this level is being edited.
    pub fn can_run(command: Command, level: &Level) -> bool {
        if needs_a_wave(command) { !level.waves.is_empty() } else { Self::handles(command) }
    }

    /// Runs a command that the editor [handles](Self::handles).
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Starfall>,
        messages: &mut Messages,
    ) {
        let level = session.history.level();
        let selection = &mut self.selection;
        selection.keep_within(level);
        match StarfallCommand::of(command) {
            Some(StarfallCommand::DrawPath) => self.mode = Mode::Path,
            Some(StarfallCommand::PlayFromWave) => {
                session.start_playtest(Some([selection.current() as i32, 0]), messages);
            }
            Some(StarfallCommand::SelectEarlier) => {
                let earlier = selection.waves().first().and_then(|first| first.checked_sub(1));
                selection.add(earlier, level);
            }
            Some(StarfallCommand::SelectLater) => {
                let later = selection.waves().last().map(|last| last + 1);
                selection.add(later, level);
            }
            None => self.run_shared(command, ctx, &mut session.history, messages),
        }
    }

    /// Runs a command that all games share. The commands that step through a playtest select the
    /// previous, next, first or last wave here.
    fn run_shared(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let wave = self.selection.current();
        match command {
            Command::Tool(Tool::Pencil) => self.mode = Mode::Formation,
            Command::Cancel => {
                self.formation.hide_cursor();
                self.selection.narrow();
            }
            Command::Cut => self.wave_commands(history, messages).cut(ctx),
            Command::Copy => self.wave_commands(history, messages).copy(ctx),
            Command::DuplicateSelection => self.wave_commands(history, messages).duplicate(),
            Command::Delete => self.wave_commands(history, messages).delete(),
            Command::Reorient(orientation) => {
                self.wave_commands(history, messages).reorient(orientation);
            }
            Command::SelectAll => self.selection.add(0..Level::MOST_WAVES, history.level()),
            Command::StepBack => self.selection.select(wave.saturating_sub(1), history.level()),
            Command::StepForward => self.selection.select(wave + 1, history.level()),
            Command::ToStart => self.selection.select(0, history.level()),
            Command::ToEnd => self.selection.select(usize::MAX, history.level()),
            Command::PlayPause => self.selection.playhead.toggle_running(),
            _ => match self.mode {
                Mode::Formation => self.formation.run(command),
                Mode::Path => self.path.run(command, wave, history),
            },
        }
    }

    /// Adds the waves that the clipboard's text holds at the playhead, or says why it cannot.
    pub fn paste(&mut self, text: &str, history: &mut History<Level>, messages: &mut Messages) {
        self.wave_commands(history, messages).paste(text);
    }

    fn wave_commands<'a>(
        &'a mut self,
        history: &'a mut History<Level>,
        messages: &'a mut Messages,
    ) -> WaveCommands<'a> {
        WaveCommands { history, selection: &mut self.selection, messages }
    }

    /// Ends any drag that is under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.formation.finish_gesture(history);
        self.timeline.finish_gesture(history);
        self.curve.finish_gesture(history);
        self.path.finish_gesture(history);
    }

    /// Returns the status bar for the selected tool. `figures` is its text about the size of the
    /// level.
    pub fn status(&self, figures: String) -> Status {
        match self.mode {
            Mode::Formation => {
                let hints = tr!("starfall-hints-formation");
                Status { mode: tr!("starfall-mode-formation"), hints: hints.into(), figures }
            }
            Mode::Path => {
                let hints = tr!("starfall-hints-path");
                Status { mode: tr!("starfall-mode-path"), hints: hints.into(), figures }
            }
        }
    }

    /// Shows the tools, the side panel, the timeline and the sky.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        self.selection.keep_within(session.history.level());
        let modes = Mode::VARIANTS.iter().copied();
        widgets::tool_palette(ui, &mut self.mode, modes, Mode::button_name, Mode::paint_button);
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            inspector::show_level(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            inspector::show_waves(ui, &mut session.history, &mut self.selection, app);
            section(ui, tr!("starfall-curve-heading"), |_| {});
            self.curve.show(ui, &mut session.history, &app.input);
            ui.separator();
            inspector::show_findings(ui, session, &mut self.selection, app);
        });
        // The side panel may have undone steps.
        self.selection.keep_within(session.history.level());
        let history = &mut session.history;
        let failures = session.verdict.failures();
        self.timeline.show(
            ui,
            history,
            &mut self.selection,
            &mut app.commands,
            &app.input,
            failures,
        );
        widgets::canvas(ui, |ui| {
            let sky = Sky::fit(ui.max_rect(), Vec2::splat(2.0 * Level::PATH_MARGIN as f32));
            if self.selection.current() < history.level().waves.len() {
                self.edit_wave(ui, sky, history, &app.input);
            }
            self.paint(ui, sky, history.level(), app.settings.reduced_motion);
        });
    }

    /// Applies this frame's presses and drags in the sky to the current wave, which must exist.
    fn edit_wave(&mut self, ui: &Ui, sky: Sky, history: &mut History<Level>, input: &HeldInput) {
        sky.add_widget(ui);
        match self.mode {
            Mode::Formation => self.formation.edit(ui, sky, history, &mut self.selection, input),
            Mode::Path => {
                for touch in self.path.listen(ui, sky, input) {
                    if self.path.touch(touch, self.selection.current(), history) == Gesture::Over {
                        self.finish_gesture(history);
                    }
                }
            }
        }
    }

    /// Paints the preview at the playhead, with the selected waves over it.
    fn paint(&mut self, ui: &Ui, sky: Sky, level: &Level, reduced_motion: bool) {
        let wave = level.waves.get(self.selection.current());
        let playhead = &mut self.selection.playhead;
        let is_at_launch = wave.is_some_and(|wave| wave.launch_step == playhead.step());

        let mut painter = sky.clipped_painter(ui);
        sky.paint_backdrop(&painter, level.backdrop, playhead.step() as f32, reduced_motion);
        if !playhead.is_running() {
            formation::paint_empty_slots(ui.painter(), sky);
        }
        // The ship is upright, with a little thrust.
        sky.paint(&painter, &art::ship(Ship::START, 0.0, 0.3));
        playhead.advance(ui, level);
        if let Some(state) = playhead.preview(level) {
            painter.set_opacity(if is_at_launch { FADED_PREVIEW_OPACITY } else { 1.0 });
            sky.paint(&painter, &art::scene(state, 0.0));
        }

        self.paint_other_selected_waves(ui, sky, level);
        match wave {
            Some(wave) => self.paint_wave(ui, sky, wave, is_at_launch),
            None => show_note(ui, sky, tr!("starfall-no-wave-note")),
        }
    }

    /// Paints the slots and paths of the selected waves apart from the current one, without their
    /// enemies or handles.
    fn paint_other_selected_waves(&self, ui: &Ui, sky: Sky, level: &Level) {
        for (index, wave) in level.waves.iter().enumerate() {
            if index != self.selection.current() && self.selection.contains(index) {
                formation::paint_taken_slots(ui.painter(), sky, wave, false);
                if wave.kind != Kind::Asteroid {
                    self.path.paint(ui, sky, wave, false);
                }
            }
        }
    }

    /// Paints the current wave's slots and path. Its enemies are shown only at its launch.
    fn paint_wave(&self, ui: &Ui, sky: Sky, wave: &Wave, is_at_launch: bool) {
        formation::paint_taken_slots(ui.painter(), sky, wave, is_at_launch);
        if wave.kind != Kind::Asteroid {
            self.path.paint(ui, sky, wave, self.mode == Mode::Path);
        } else if self.mode == Mode::Path {
            show_note(ui, sky, tr!("starfall-asteroids-note"));
        }
        if self.mode == Mode::Formation {
            self.formation.paint_pointed_slot(ui, sky);
        }
    }
}

/// Returns whether a command acts on the selected waves, and so cannot run in a level with none.
fn needs_a_wave(command: Command) -> bool {
    matches!(
        command,
        Command::Cut
            | Command::Copy
            | Command::DuplicateSelection
            | Command::Delete
            | Command::SelectAll
            | Command::Reorient(_)
    )
}

/// Writes a note in the middle of the sky.
fn show_note(ui: &Ui, sky: Sky, text: &str) {
    widgets::paint_tag(
        ui.painter(),
        sky.rect.center(),
        Align2::CENTER_CENTER,
        text,
        colours(ui).text,
    );
}
