//! One round of a line on the canvas: its players, its ghosts with their paths, and its route.
//!
//! The line is the one that the user has chosen for the editor's strip of rounds to *follow*. The
//! *special* ghost is the newest, whose death ends the round, and the others are *ordinary*.

use egui::Color32;

use super::{marks::WalkMarks, report::Report};
use crate::{
    games::exorcism::{
        analysis::RoundNote,
        rules::{Input, State},
        ui::drawing::{self, Figure, GhostStyle, MAX_MARKS},
    },
    grid::Cell,
    ui::canvas::Scene,
};

/// The opacity of an ordinary ghost's path, beside the special ghost's.
const ORDINARY_PATH_OPACITY: f32 = 0.4;
/// The most ordinary ghosts whose paths are drawn, the newest first. More would hide the room.
const MAX_ORDINARY_PATHS: usize = 12;

/// A view of one round in a solver's report, which the followed line gets to.
#[derive(Clone, Copy)]
pub(crate) struct ChosenRound<'a> {
    report: &'a Report,
    /// The round's index in the line.
    index: usize,
}

impl<'a> ChosenRound<'a> {
    /// Returns a report's round, if its line gets that far.
    pub(super) fn of(report: &'a Report, index: usize) -> Option<Self> {
        (index < report.outline.rounds.len()).then_some(Self { report, index })
    }

    /// Returns the state at which the round begins.
    pub fn start(self) -> &'a State {
        &self.report.outline.starts[self.index]
    }

    /// Returns the inputs of the rounds before it.
    pub fn inputs_before(self) -> Vec<Input> {
        self.report.outline.line.routes()[..self.index].concat()
    }

    /// Returns the number of steps in which the line wins it, or `None` if the line ends before
    /// that.
    pub(super) fn steps(self) -> Option<usize> {
        Some(self.report.outline.line.routes().get(self.index)?.len())
    }

    /// Returns the notes on the round, such as that its first shot wins it, with the warnings
    /// first.
    pub(super) fn notes(self) -> &'a [RoundNote] {
        &self.report.outline.rounds[self.index].notes
    }

    /// Returns all that is known of the round, in sentences.
    pub fn describe(self) -> String {
        let round = self.index + 1;
        let quickest = self.report.outline.rounds[self.index].quickest.count();
        let summary = match (self.steps(), quickest) {
            (Some(count), Some(quickest)) if quickest < count => {
                tr!("exorcism-strip-slower", round, count, quickest)
            }
            (Some(count), _) => tr!("exorcism-strip-steps", round, count),
            (None, Some(count)) => tr!("exorcism-strip-past-the-end", round, count),
            (None, None) => tr!("exorcism-strip-no-win", round),
        };
        let notes = self.notes().iter().map(|note| note.sentence().to_string());
        [summary].into_iter().chain(notes).collect::<Vec<_>>().join(". ")
    }

    /// Draws the line's route through the round, without its waits.
    pub fn draw_route(self, scene: &Scene) {
        if let Some((marks, colour)) = self.route(scene) {
            marks.draw_as_route(scene, colour);
        }
    }

    /// Draws the route's waits, which go in front of the actors.
    pub fn draw_waits(self, scene: &Scene) {
        if let Some((marks, colour)) = self.route(scene) {
            marks.draw_waits(scene, colour);
        }
    }

    /// Returns the marks of the route, which are those of the next round's ghost, and its colour.
    fn route(self, scene: &Scene) -> Option<(&'a WalkMarks, Color32)> {
        let next = self.report.outline.starts.get(self.index + 1)?;
        let player = next.replayed_player(next.special_ghost())?;
        Some((&self.report.marks[next.special_ghost()], scene.colours.players[player]))
    }

    /// Draws the paths of the round's ghosts.
    pub fn draw_paths(self, scene: &Scene) {
        let special = self.start().special_ghost();
        for marks in &self.report.marks[special.saturating_sub(MAX_ORDINARY_PATHS)..special] {
            marks.draw_as_path(scene, ORDINARY_PATH_OPACITY);
        }
        self.report.marks[special].draw_as_path(scene, 1.0);
    }

    /// Draws the players where they begin and the ghosts as they are at a step, and returns them as
    /// dots for the minimap.
    pub fn draw_actors(self, scene: &Scene, step: usize) -> Vec<(Cell, Color32)> {
        let start = self.start();
        let special = start.special_ghost();
        let mut dots = Vec::new();
        for ghost in special.saturating_sub(MAX_MARKS)..=special {
            let frame = start.tape(ghost).at(step);
            if frame.fires {
                drawing::draw_beam(scene, start.beam(frame.pose), scene.colours.error, 1.0);
            }
            let figure = Figure::at(scene, frame.pose);
            drawing::draw_numbered_ghost(scene, figure, GhostStyle::of(start, ghost));
            dots.push((frame.pose.at, scene.colours.ghost));
        }
        for (index, player) in start.players().enumerate() {
            drawing::draw_hunter(scene, Figure::at(scene, player.pose), index, index + 1);
            dots.push((player.pose.at, scene.colours.players[index]));
        }
        dots
    }
}
