//! What the editor works out for one scripted ghost, and keeps until an edit changes it.
//!
//! The *trail* is the marks of where the ghost walks, hits walls and fires. To *trace* it is to
//! work it out, by playing the script in the room.

use std::sync::Arc;

use super::trail::Trail;
use crate::{
    games::exorcism::rules::script::{Script, ScriptError},
    grid::{Mask, Pose, Room},
};

/// The number of a room's cells that cost as much to trace as one action of a script does.
const CELLS_PER_ACTION: usize = 16;

/// A ghost's parsed script and its trail.
#[derive(Default)]
pub(crate) struct GhostCache {
    /// The text of its script, which need not parse.
    pub text: Arc<str>,
    /// The pose in which it begins, or `None` for a first ghost that has been deleted.
    pub start: Option<Pose>,
    /// The last script that parsed, so that the path does not flicker while a word is typed.
    pub script: Arc<Script>,
    /// The error in the text, if it has one.
    pub error: Option<ScriptError>,
    /// The trail, or `None` if the ghost is not in the room or has yet to be traced.
    pub trail: Option<Arc<Trail>>,
    /// Whether cells that the trail depends on have been painted since it was traced.
    is_outdated: bool,
}

impl GhostCache {
    /// Returns whether `text` is the script that is cached. It is quick if the two share their
    /// memory.
    pub fn has_text(&self, text: &Arc<str>) -> bool {
        Arc::ptr_eq(&self.text, text) || self.text == *text
    }

    /// Records the ghost's present start and script, and drops the trail if it no longer matches
    /// them. A script that does not parse keeps the trail of the last one that did.
    pub fn update(&mut self, start: Option<Pose>, text: &Arc<str>) {
        if !self.has_text(text) {
            match Script::parse(text) {
                Ok(script) => {
                    self.script = Arc::new(script);
                    self.error = None;
                    self.trail = None;
                }
                Err(error) => self.error = Some(error),
            }
        }
        self.text = Arc::clone(text);
        if self.start != start {
            self.start = start;
            self.trail = None;
        }
    }

    /// Marks the trail as outdated if it depends on any of the `painted` cells. It is still shown
    /// until it is traced again.
    pub fn note_painted(&mut self, painted: &Mask) {
        self.is_outdated = self.is_outdated
            || self.trail.as_ref().is_some_and(|trail| trail.depends_on_any(painted));
    }

    /// Returns the estimated cost of tracing, as a number of actions, or `None` if there is nothing
    /// to trace.
    pub fn cost_of_tracing(&self, room: &Room) -> Option<usize> {
        let cost = self.script.len() + room.size().cell_count() / CELLS_PER_ACTION;
        self.start_to_trace(room).map(|_| cost)
    }

    /// Brings the trail up to date.
    pub fn trace(&mut self, room: &Room) {
        if let Some(start) = self.start_to_trace(room) {
            self.trail = Some(Arc::new(Trail::new(room, start, &self.script)));
            self.is_outdated = false;
        }
    }

    /// Returns the ghost's start, if that is in the room and the trail is missing or outdated.
    fn start_to_trace(&self, room: &Room) -> Option<Pose> {
        let is_due = self.trail.is_none() || self.is_outdated;
        self.start.filter(|start| is_due && room.size().contains(start.at))
    }
}
