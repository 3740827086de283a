//! What the editor works out for one scripted ghost.
//!
//! The trail is the marks of where the ghost walks, hits walls and fires.

use std::sync::Arc;

use super::trail::Trail;
use crate::{
    games::exorcism::rules::script::{Script, ScriptError},
    grid::{Mask, Pose, Room},
};

/// The number of a room's cells that add as much to the cost of a trace as one action does.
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
    /// Returns whether it has a script's text. A text that is shared is not read.
    pub fn has_text(&self, text: &Arc<str>) -> bool {
        Arc::ptr_eq(&self.text, text) || self.text == *text
    }

    /// Takes the ghost's present start and text, and forgets the trail if they change it.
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

    /// Notes that some cells have been painted. The trail is kept until it is traced again.
    pub fn note_painted(&mut self, painted: &Mask) {
        self.is_outdated = self.is_outdated
            || self.trail.as_ref().is_some_and(|trail| trail.depends_on_any(painted));
    }

    /// Returns the work of bringing the trail up to date, in actions, or `None` if it needs none.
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
