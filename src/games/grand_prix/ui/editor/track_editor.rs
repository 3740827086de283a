//! The editor as a whole: its layout and its commands.
//!
//! A *knot* is a point that the track's centre line passes through. The keys act on the selected
//! one.

use egui::Ui;

use super::{
    edits,
    gestures::{GestureTarget, Gestures},
    inspector,
    overlay::Overlay,
    simulator::Simulator,
    speed_panel,
    survey_cache::SurveyCache,
    view::View,
};
use crate::{
    engine::{History, Place, Vector, history::MergeKey, vector},
    games::grand_prix::{
        art::GRASS,
        rules::{GrandPrix, Level},
        ui::{camera::Camera, scene, settings::Garage},
    },
    grid::Direction,
    ui::{
        arcade,
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        input::commands::Command,
        shapes::to_color32,
        side_panel::{problems_section, side_panel},
        widgets,
    },
};

/// The metres by which an arrow key moves a knot.
const NUDGE: f32 = 2.0;
/// The metres by which [`Command::CursorJump`] moves a knot.
const JUMP: f32 = 16.0;

/// The editor of one track.
#[derive(Default)]
pub(crate) struct TrackEditor {
    /// The index of the selected knot. After an edit it may be out of range until the next frame.
    selected: usize,
    /// The camera.
    view: View,
    gestures: Gestures,
    /// The track as laid out from the level, with its problems.
    surveys: SurveyCache,
    /// The background search for the quickest possible lap.
    simulator: Simulator,
}

impl TrackEditor {
    /// Returns an editor that has already laid a level out and checked it.
    pub fn new(level: &Level) -> Self {
        let mut editor = Self::default();
        editor.surveys.get(level);
        editor
    }

    /// Exchanges the cached track and problems with another editor's.
    pub fn swap_surveys(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.surveys, &mut other.surveys);
    }

    /// Returns whether a command means something while a track is being edited.
    pub fn handles(command: Command) -> bool {
        matches!(
            command,
            Command::Cursor(_)
                | Command::CursorJump(_)
                | Command::Apply
                | Command::Delete
                | Command::StepBack
                | Command::StepForward
                | Command::ResizeBrush(_)
                | Command::Zoom(_)
                | Command::Fit
        )
    }

    /// Runs one of the commands that it [`handles`](Self::handles).
    pub fn run(&mut self, command: Command, history: &mut History<Level>) {
        match command {
            Command::Fit => self.view.fit(),
            Command::Zoom(notches) => self.view.zoom(notches),
            _ => self.run_on_selected(command, history),
        }
    }

    /// Runs a command that needs a selected knot, if there is one.
    fn run_on_selected(&mut self, command: Command, history: &mut History<Level>) {
        let index = self.selected;
        let level = history.level();
        let count = level.knots.len();
        let Some(&knot) = level.knots.get(index) else { return };
        match command {
            Command::StepBack => self.selected = (index + count - 1) % count,
            Command::StepForward => self.selected = (index + 1) % count,
            Command::Cursor(direction) => nudge_knot(history, index, direction, NUDGE),
            Command::CursorJump(direction) => nudge_knot(history, index, direction, JUMP),
            Command::ResizeBrush(metres) => {
                edits::set_width(history, index, knot.width + metres as f32);
            }
            Command::Apply if edits::can_add_knot(level) => {
                let half_way_to_next = index as f32 + 0.5;
                self.selected = history.draft_mut().insert(half_way_to_next);
                history.commit(edits::ADD_KNOT);
            }
            Command::Delete => edits::remove_knot(history, index),
            _ => {}
        }
    }

    /// Ends the gesture in progress, as one undo step or none.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.gestures.finish(history);
    }

    /// Shows the side panel, the plot of speed and the canvas.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        let last_knot = session.history.level().knots.len().saturating_sub(1);
        self.selected = self.selected.min(last_knot);
        // The panel has no extra pages.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            self.show_inspector(ui, session, &mut app.commands, &mut app.workspace);
        });

        let history = &mut session.history;
        let entry = &mut Garage::of_mut(&mut app.settings).entries[0];
        self.simulator.refresh(ui, history.level(), *entry);
        let plot_cursor = speed_panel::show(ui, &self.simulator, entry);

        widgets::canvas(ui, |ui| {
            let camera = self.handle_pointer(ui, history, app.input.is_blocked);
            self.paint(ui, camera, history.level(), plot_cursor);
        });
    }

    /// Shows the side panel's contents. A click on a problem moves the view to it.
    fn show_inspector(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<GrandPrix>,
        commands: &mut CommandSender,
        workspace: &mut Workspace,
    ) {
        inspector::track_properties(ui, &mut session.history, workspace);
        inspector::knot_properties(ui, &mut session.history, self.selected, commands);
        let problems = self.surveys.get(session.history.level()).problems.clone();
        if let Some(Place::Cell([x, y])) = problems_section(ui, &session.provenance, problems) {
            self.view.close_in_on(vector(x as f32, y as f32));
        }
        arcade::watch_bot_button(ui, commands);
    }

    /// Applies the pointer's input to the view and the track, and returns the camera to paint with.
    /// If `is_blocked`, no gesture begins.
    fn handle_pointer(
        &mut self,
        ui: &Ui,
        history: &mut History<Level>,
        is_blocked: bool,
    ) -> Camera {
        let Self { selected, view, gestures, surveys, .. } = self;
        let camera = view.navigate(ui, history.level());
        gestures.apply(ui, is_blocked, GestureTarget { history, selected, camera, surveys });
        *camera
    }

    /// Paints the canvas. `plot_cursor` is the point that the pointer is over in the plot of speed.
    fn paint(&mut self, ui: &Ui, camera: Camera, level: &Level, plot_cursor: Option<Vector>) {
        let painter = &ui.painter_at(ui.max_rect());
        let survey = self.surveys.get(level);
        if let Some(track) = &survey.track {
            // No sector has a yellow flag.
            scene::paint_track(painter, camera, track, |_| false);
        } else {
            painter.rect_filled(ui.max_rect(), 0, to_color32(GRASS));
        }

        let overlay = Overlay { ui, painter, camera };
        if let Some(lap) = self.simulator.lap() {
            overlay.paint_ideal_lap(lap);
        }
        overlay.paint_marks(level);
        overlay.paint_handles(level, self.selected);
        overlay.paint_problems(&survey.problems);
        if let Some(at) = plot_cursor {
            overlay.paint_plot_cursor(at);
        }
    }
}

/// Moves a knot by some metres in a direction. A run of these moves is one undo step.
fn nudge_knot(history: &mut History<Level>, index: usize, direction: Direction, metres: f32) {
    let offset = direction.offset();
    let by = vector(offset.x as f32, offset.y as f32) * metres;
    history.edit_merging(MergeKey::new("move-point"), edits::MOVE_KNOT, |level| {
        edits::move_knot(level, index, by);
    });
}
