//! The editor as a whole: its layout and its commands.
//!
//! A *knot* is a point that the track's centre line passes through. The keys act on the selected
//! ones.

use egui::{Context, Ui};

use super::{
    clipboard::SelectionEditor,
    crossings::crossings_section,
    edits,
    gestures::{GestureTarget, Gestures},
    inspector,
    overlay::Overlay,
    selection::Selection,
    simulator::Simulator,
    speed_panel,
    survey_cache::SurveyCache,
    view::View,
};
use crate::{
    analysis::Failure,
    engine::{History, Place, Vector, history::MergeKey, vector},
    games::grand_prix::{
        rules::{GrandPrix, Level},
        ui::{
            camera::Camera,
            medal_row::add_medal_row,
            scene::{self, Layer},
            settings::Garage,
        },
    },
    grid::Direction,
    ui::{
        context::{AppContext, Messages},
        document::session::Session,
        input::commands::Command,
        side_panel::{findings, side_panel},
        style::theme::colours,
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
    /// The selected knots. It must be told of the history before it is used.
    selection: Selection,
    /// Where the pointer was on the ground in the last frame, if it was over the canvas.
    pointer: Option<Vector>,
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
        needs_selection(command)
            || matches!(
                command,
                Command::StepBack
                    | Command::StepForward
                    | Command::CursorDraw(_)
                    | Command::SelectAll
                    | Command::Cancel
                    | Command::Paste
                    | Command::Reorient(_)
                    | Command::ReorientLevel(_)
                    | Command::Zoom(_)
                    | Command::Fit
            )
    }

    /// Returns whether one of the commands that it [`handles`](Self::handles) can run now.
    pub fn can_run(&self, command: Command) -> bool {
        !needs_selection(command) || !self.selection.is_empty()
    }

    /// Runs one of the commands that it [`handles`](Self::handles).
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        self.selection.follow(history);
        // One knot has no shape to flip, and is often selected just because it was moved last.
        let selected = self.selection.indices().len();
        let mut editor = SelectionEditor { history, selection: &mut self.selection, messages };
        match command {
            Command::Fit => self.view.fit(),
            Command::Zoom(notches) => self.view.zoom(notches),
            Command::Copy => editor.copy(ctx),
            Command::Cut => {
                editor.copy(ctx);
                editor.messages.notice = None;
                editor.remove(phrase!("grand-prix-undo-cut"));
            }
            Command::Delete if selected > 1 => {
                editor.remove(phrase!("grand-prix-undo-remove-points"));
            }
            Command::DuplicateSelection => editor.duplicate(),
            Command::Reorient(orientation) if selected > 1 => {
                editor.reorient(orientation);
                if selected == history.level().knots.len() {
                    self.view.fit();
                }
            }
            Command::Reorient(orientation) | Command::ReorientLevel(orientation) => {
                editor.reorient_track(orientation);
                self.view.fit();
            }
            Command::Cancel if self.gestures.cancel(history) => {}
            _ => self.run_on_knots(command, history),
        }
    }

    /// Runs a command that selects knots, or that changes the selected ones where they are.
    fn run_on_knots(&mut self, command: Command, history: &mut History<Level>) {
        let selection = &mut self.selection;
        let count = history.level().knots.len();
        match (command, selection.latest()) {
            _ if count == 0 => {}
            (Command::SelectAll, _) => selection.set(0..count),
            (Command::Cancel, _) => selection.clear(),
            (Command::StepBack | Command::StepForward, _) => {
                selection.set([selection.neighbour(command == Command::StepForward, count)]);
            }
            (Command::CursorDraw(direction), _) => {
                let is_forwards = matches!(direction, Direction::Right | Direction::Down);
                selection.add([selection.neighbour(is_forwards, count)]);
            }
            (Command::Cursor(direction), _) => nudge(history, selection, direction, NUDGE),
            (Command::CursorJump(direction), _) => nudge(history, selection, direction, JUMP),
            (Command::ResizeBrush(metres), _) => {
                edits::change_widths(history, selection.indices(), |width| width + metres as f32);
            }
            (Command::Apply, Some(index)) if edits::can_add_knot(history.level()) => {
                let half_way_to_next = index as f32 + 0.5;
                selection.set([history.draft_mut().insert(half_way_to_next)]);
                history.commit(edits::ADD_KNOT);
            }
            (Command::Delete, Some(index)) => edits::remove_knot(history, index),
            _ => {}
        }
    }

    /// Pastes the clipboard's text as knots at the pointer, or says why it cannot.
    pub fn paste(&mut self, text: &str, history: &mut History<Level>, messages: &mut Messages) {
        self.selection.follow(history);
        let mut editor = SelectionEditor { history, selection: &mut self.selection, messages };
        let has_replaced_track = editor.paste(text, self.pointer);
        if has_replaced_track {
            self.view.fit();
        }
    }

    /// Ends the gesture in progress, as one undo step or none.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.gestures.finish(history);
    }

    /// Shows the side panel, the plot of speed and the canvas.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        self.selection.follow(&session.history);
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            self.show_inspector(ui, session, app);
        });

        let history = &mut session.history;
        let entry = &mut Garage::of_mut(&mut app.settings).entries[0];
        self.simulator.refresh(ui, history.level(), *entry);
        let plot_cursor = speed_panel::show(ui, &self.simulator, entry);

        widgets::canvas(ui, |ui| {
            let camera = self.handle_pointer(ui, history, app.input.is_blocked);
            self.paint(ui, camera, history.level(), plot_cursor, session.verdict.failures());
        });
    }

    /// Shows the side panel's contents. A click on a problem moves the view to it.
    fn show_inspector(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<GrandPrix>,
        app: &mut AppContext,
    ) {
        let history = &mut session.history;
        inspector::track_properties(ui, history, &mut app.workspace);
        inspector::knot_properties(ui, history, &self.selection, &mut app.commands);
        let survey = self.surveys.get(history.level());
        crossings_section(ui, history, survey);
        if let Some(lap) = self.simulator.lap() {
            widgets::section(ui, tr!("grand-prix-editor-medals"), |_| {});
            add_medal_row(ui, lap.medals(history.level().laps as usize), colours(ui).text);
            ui.separator();
        }
        if let Some(Place::Cell([x, y])) = findings(ui, session, app, survey.problems.clone()) {
            self.view.close_in_on(vector(x as f32, y as f32));
        }
    }

    /// Applies the pointer's input to the view and the track, and returns the camera to paint with.
    /// If `is_blocked`, no gesture begins.
    fn handle_pointer(
        &mut self,
        ui: &Ui,
        history: &mut History<Level>,
        is_blocked: bool,
    ) -> Camera {
        let Self { selection, pointer, view, gestures, surveys, .. } = self;
        let camera = view.navigate(ui, history.level());
        gestures.apply(ui, is_blocked, GestureTarget { history, selection, camera, surveys });
        let position = ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(ui.max_rect()));
        *pointer = position.map(|position| camera.to_world(position));
        *camera
    }

    /// Paints the canvas. `plot_cursor` is the point that the pointer is over in the plot of speed,
    /// and `failures` are those of the simulated drivers.
    fn paint(
        &mut self,
        ui: &Ui,
        camera: Camera,
        level: &Level,
        plot_cursor: Option<Vector>,
        failures: &[Failure],
    ) {
        let painter = &ui.painter_at(ui.max_rect());
        let survey = self.surveys.get(level);
        scene::paint_grounds(painter, camera, self.simulator.scenery());
        if let Some(track) = &survey.track {
            for layer in Layer::in_view(painter, camera, track) {
                // No sector has a yellow flag.
                scene::paint_road(painter, camera, track, &layer, |_| false);
            }
        }

        let overlay = Overlay { ui, painter, camera };
        if let Some(lap) = self.simulator.lap() {
            overlay.paint_ideal_lap(lap);
            overlay.paint_offs(level, &lap.track, failures);
        }
        overlay.paint_marks(level);
        overlay.paint_handles(level, self.selection.indices());
        overlay.paint_problems(&survey.problems);
        if let Some(rect) = self.gestures.selection_box() {
            overlay.paint_selection_box(rect);
        }
        if let Some(at) = plot_cursor {
            overlay.paint_plot_cursor(at);
        }
    }
}

/// Returns whether a command is one of the editor's that acts on the selected knots.
fn needs_selection(command: Command) -> bool {
    matches!(
        command,
        Command::Cursor(_)
            | Command::CursorJump(_)
            | Command::Apply
            | Command::Delete
            | Command::ResizeBrush(_)
            | Command::Cut
            | Command::Copy
            | Command::DuplicateSelection
    )
}

/// Moves the selected knots by some metres in a direction. A run of these moves is one undo step.
fn nudge(history: &mut History<Level>, selection: &Selection, direction: Direction, metres: f32) {
    let offset = direction.offset();
    let by = vector(offset.x as f32, offset.y as f32) * metres;
    history.edit_merging(MergeKey::new("move-point"), edits::MOVE_KNOT, |level| {
        edits::move_knots(level, selection.indices(), by);
    });
}
