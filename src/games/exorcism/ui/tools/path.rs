//! The path tool, which adds to the selected ghost's script by drawing, and moves its corners.
//!
//! A *stroke* is the moves that one press and drag adds to the end of the path. A *handle* is drawn
//! on each corner and straight stretch of the path, and a [`Grip`] says which one is taken. The
//! *trail* is the path as marks on the room. The *playhead* is the step of the selected ghost's
//! walk that the editor shows.

use std::sync::Arc;

use egui::{CursorIcon, Modifiers, Shape};

use super::{
    path_drag::PathDrag,
    path_handles::{PathHandles, draw_frame},
};
use crate::{
    engine::History,
    games::exorcism::{
        rules::{
            Action, GhostId, Level,
            reroute::{Grip, Reroute},
            script::Script,
        },
        ui::{
            drawing::clamp_to_view,
            level_cache::LevelCache,
            script::{Playhead, ScriptEditor, parse_or_warn},
            trail::Trail,
        },
    },
    grid::{Cell, Direction, Distances, Room},
    ui::canvas::{Gesture, Scene, Spot},
};

/// The part of the path that one gesture adds.
struct Stroke {
    ghost: GhostId,
    /// The script from before the gesture.
    base: Arc<Script>,
    /// The cell where that script ends, followed by each cell that the gesture has added.
    cells: Vec<Cell>,
    /// The direction of a final move into a wall, which only turns the ghost, if there is one.
    turn: Option<Direction>,
    /// The keys held. Shift ends the stroke with a shot, and Ctrl with a wait.
    modifiers: Modifiers,
}

impl Stroke {
    /// Extends the stroke to `target`, or turns the ghost to it if it is a wall beside the end.
    ///
    /// Returns false if it can do neither.
    fn extend(&mut self, room: &Room, target: Cell) -> bool {
        let end = self.cells[self.cells.len() - 1];
        let bumps_target = |&direction: &_| end.step(direction) == target && !room.is_free(target);
        self.turn = Direction::ALL.into_iter().find(bumps_target);
        if let [.., previous, _] = self.cells[..]
            && previous == target
        {
            // Dragging back along the path takes it back.
            self.cells.pop();
            return true;
        }
        if target == end {
            return true;
        }
        let Some(route) = Distances::route(room, end, target) else { return self.turn.is_some() };
        let mut cell = end;
        for direction in route {
            cell = cell.step(direction);
            self.cells.push(cell);
        }
        true
    }

    /// Returns the text of the script with the stroke added.
    fn script_text(&self) -> String {
        let steps =
            self.cells.windows(2).filter_map(|pair| Direction::from_offset(pair[1] - pair[0]));
        let mut actions: Vec<Action> = steps.chain(self.turn).map(Action::Move).collect();
        if self.modifiers.shift {
            actions.push(Action::Fire);
        }
        if self.modifiers.command {
            actions.push(Action::Wait);
        }
        self.base.with_appended(&actions)
    }

    /// Puts the stroke into the level's draft, or warns that the script would be past a limit.
    fn draft(&self, editor: &mut ScriptEditor) {
        if let Some(script) = parse_or_warn(self.script_text(), editor.messages) {
            draft_script(self.ghost, &script, editor.playhead, editor.history);
        }
    }
}

/// The distances from the end of the path, with what they were measured for.
struct CachedDistances {
    room: Room,
    from: Cell,
    distances: Distances,
}

/// The state of the path tool.
#[derive(Default)]
pub(crate) struct PathTool {
    /// The stroke that is being drawn.
    stroke: Option<Stroke>,
    /// The drag of a handle that is under way.
    drag: Option<PathDrag>,
    /// The handles of the selected ghost's path, kept until it changes.
    handles: Option<PathHandles>,
    /// The distances from which the route to the pointer is previewed.
    preview: Option<CachedDistances>,
}

impl PathTool {
    /// Handles a gesture. A drag from a handle reroutes the path, any other press or drag adds to
    /// it, and a right-click moves the playhead.
    pub fn handle(&mut self, gesture: Gesture, editor: &mut ScriptEditor) {
        let cache = editor.cache;
        match gesture {
            Gesture::Press { spot, secondary, modifiers } => match &cache.trail {
                None => {
                    let ghost = cache.selected().name();
                    editor.messages.warn(message!("exorcism-tool-place-first", ghost));
                }
                Some(_) if cache.script_error.is_some() => {
                    editor.messages.warn(message!("exorcism-tool-mend-first"));
                }
                Some(trail) => self.press(trail, spot, secondary, modifiers, editor),
            },
            Gesture::Drag(spot) => {
                if let Some(stroke) = &mut self.stroke {
                    stroke.extend(&cache.level.room, spot.cell);
                    stroke.draft(editor);
                } else if let Some(drag) = &mut self.drag {
                    drag.drag_to(spot.cell, editor);
                }
            }
            Gesture::Release(modifiers) => {
                if let Some(cell) = self.drag.as_ref().and_then(PathDrag::clicked_cell) {
                    self.drag = None;
                    self.begin(cell, modifiers, editor);
                }
                self.finish(gesture, editor.playhead, editor.history);
            }
            Gesture::Cancel => self.finish(gesture, editor.playhead, editor.history),
        }
    }

    /// Returns the ghost that a plain click on a cell selects, if any: another ghost that begins
    /// there or is shown there. A cell on the selected ghost's path selects none.
    pub fn ghost_to_select(cache: &LevelCache, playhead: &Playhead, cell: Cell) -> Option<GhostId> {
        if cache.trail.as_ref().is_some_and(|trail| trail.walked.contains(cell)) {
            return None;
        }
        let found = cache.other_ghosts().find(|(_, ghost)| {
            let shown = ghost.trail.as_ref().map(|trail| trail.tape.at(playhead.step()).pose);
            [ghost.start, shown].into_iter().flatten().any(|pose| pose.at == cell)
        });
        found.map(|(id, _)| id)
    }

    /// Takes hold of the handle that is pressed, or else begins a stroke. `secondary` is whether
    /// the button is the right one, which never draws, and also moves the playhead to the cell.
    fn press(
        &mut self,
        trail: &Arc<Trail>,
        spot: Spot,
        secondary: bool,
        modifiers: Modifiers,
        editor: &mut ScriptEditor,
    ) {
        let cache = editor.cache;
        let handles = PathHandles::cached(&mut self.handles, trail);
        // The right button takes the end, even where the path has passed that cell before.
        let takes_end = secondary && spot.cell == trail.tape.end().at;
        let near = if takes_end { cache.script.len() } else { editor.playhead.actions_done(cache) };
        let grip = handles.grip_at(spot, near);
        let draws = |&grip: &Grip| modifiers.shift || modifiers.command || is_end(grip, handles);
        if let Some(grip) = grip.filter(|grip| secondary || !draws(grip)) {
            let reroute =
                Reroute::new(&cache.level.room, &cache.script, &trail.tape, &handles.corners, grip);
            self.drag = Some(PathDrag::new(cache.selected(), reroute, spot.cell, !secondary));
        }
        if secondary {
            go_to_next_visit(spot.cell, trail, editor);
        } else if self.drag.is_none() {
            self.begin(spot.cell, modifiers, editor);
        }
    }

    /// Begins a stroke from the end of the path to the cell that is pressed.
    fn begin(&mut self, pressed: Cell, modifiers: Modifiers, editor: &mut ScriptEditor) {
        let Some(trail) = editor.cache.editable_trail() else { return };
        let ghost = editor.cache.selected();
        let base = Arc::clone(&editor.cache.script);
        let cells = vec![trail.tape.end().at];
        let mut stroke = Stroke { ghost, base, cells, turn: None, modifiers };
        if stroke.extend(&editor.cache.level.room, pressed) {
            stroke.draft(editor);
            self.stroke = Some(stroke);
        } else {
            let cell = pressed.to_string();
            editor.messages.warn(match ghost {
                GhostId::First => message!("exorcism-tool-ghost-has-no-way", cell),
                GhostId::Guard(index) => {
                    message!("exorcism-tool-guard-has-no-way", number = index + 1, cell)
                }
            });
            self.stroke = None;
        }
    }

    /// Ends any stroke or drag. A release makes it an undo step, and a cancel drops it.
    pub fn finish(
        &mut self,
        ending: Gesture,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        if let Some(drag) = self.drag.take() {
            drag.finish(ending, history);
        }
        let Some(mut stroke) = self.stroke.take() else { return };
        let Gesture::Release(modifiers) = ending else {
            history.discard_draft();
            return;
        };
        stroke.modifiers |= modifiers;
        if let Ok(script) = Script::parse(&stroke.script_text().into()) {
            draft_script(stroke.ghost, &script, playhead, history);
        }
        history.commit(message!("exorcism-tool-path"));
    }

    /// Draws the path's handles, and what a press would do at the place that is pointed at.
    pub fn draw_preview(
        &mut self,
        scene: &Scene,
        cache: &LevelCache,
        playhead: &Playhead,
        pointed: Option<Spot>,
    ) {
        if let Some(drag) = &self.drag {
            drag.draw(scene);
            return;
        }
        let Some(trail) = cache.editable_trail().filter(|_| self.stroke.is_none()) else { return };
        let handles = PathHandles::cached(&mut self.handles, trail);
        handles.draw(scene);
        let Some(spot) = pointed else { return };
        let grip = handles.grip_at(spot, playhead.actions_done(cache));
        if grip.is_some_and(|grip| !is_end(grip, handles)) {
            draw_frame(scene, spot.cell, scene.colours.accent_line);
            scene.painter.ctx().set_cursor_icon(CursorIcon::Grab);
        } else if Self::ghost_to_select(cache, playhead, spot.cell).is_some() {
            scene.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
        } else {
            self.draw_route(scene, cache, trail, spot.cell);
        }
    }

    /// Draws the route that a click would add.
    fn draw_route(&mut self, scene: &Scene, cache: &LevelCache, trail: &Trail, pointed: Cell) {
        let mut corner = trail.tape.end().at;
        let route = self.distances(&cache.level.room, corner).route_to(pointed);
        for stretch in route.unwrap_or_default().chunk_by(|a, b| a == b) {
            let next = corner.towards(stretch[0], stretch.len() as i32);
            let ends = clamp_to_view(scene, [scene.view.centre(corner), scene.view.centre(next)]);
            scene.painter.extend(Shape::dashed_line(&ends, (2.0, scene.colours.ghost), 4.0, 4.0));
            corner = next;
        }
    }

    /// Returns the distances from a cell, measured again only if the room or the cell has changed.
    fn distances(&mut self, room: &Room, from: Cell) -> &Distances {
        self.preview.take_if(|cached| cached.room != *room || cached.from != from);
        let cached = self.preview.get_or_insert_with(|| CachedDistances {
            room: room.clone(),
            from,
            distances: Distances::from_cell(room, from),
        });
        &cached.distances
    }
}

/// Returns whether a grip is the end of the path. The left button extends the path from there, and
/// does not drag it.
fn is_end(grip: Grip, handles: &PathHandles) -> bool {
    grip == Grip::Corner(handles.corners.len() - 1)
}

/// Gives a ghost a script in the level's draft, with the playhead at its end.
fn draft_script(
    ghost: GhostId,
    script: &Script,
    playhead: &mut Playhead,
    history: &mut History<Level>,
) {
    playhead.go_to(script.len());
    history.draft_mut().set_script(ghost, script.text().clone());
}

/// Moves the playhead to the ghost's next visit to a cell, so that clicks go through every visit.
fn go_to_next_visit(cell: Cell, trail: &Trail, editor: &mut ScriptEditor) {
    let track = trail.tape.track();
    let current = editor.playhead.actions_done(editor.cache);
    let mut later = (1..=track.len()).map(|ahead| (current + ahead) % track.len());
    if let Some(step) = later.find(|&step| track[step].pose.at == cell) {
        editor.playhead.go_to(step);
    }
}
