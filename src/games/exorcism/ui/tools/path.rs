//! Adding to the script by drawing the ghost's path on the room.
//!
//! The playhead is the step of the first ghost's cycle that the editor shows.

use egui::{Modifiers, Shape};

use crate::{
    engine::History,
    games::exorcism::{
        rules::{Action, Level, script::Script},
        ui::{
            drawing::clamp_to_view,
            level_cache::LevelCache,
            script::{Playhead, ScriptEditor, parse_or_warn},
            trail::Trail,
        },
    },
    grid::{Cell, Direction, Distances, Room},
    ui::canvas::{Gesture, Scene},
};

/// The part of the path that one gesture adds.
struct Stroke {
    /// The script from before the gesture.
    base: Script,
    /// The cell where that script ends, followed by each cell that the gesture has added.
    cells: Vec<Cell>,
    /// A last move into a wall, which turns the ghost.
    turn: Option<Direction>,
    /// Shift ends the stroke with a shot, and Ctrl with a wait.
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
            draft_script(&script, editor.playhead, editor.history);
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
    /// The distances from which the route to the pointer is previewed.
    preview: Option<CachedDistances>,
}

impl PathTool {
    /// Handles a gesture. A press or a drag adds to the path, and a right-click moves the playhead.
    pub fn handle(&mut self, gesture: Gesture, editor: &mut ScriptEditor) {
        let cache = editor.cache;
        match gesture {
            Gesture::Press { spot, secondary, modifiers } => match &cache.trail {
                None => editor.messages.warn("Place the ghost in the room first"),
                Some(_) if cache.script_error.is_some() => {
                    editor.messages.warn("Mend the script's error first");
                }
                Some(trail) if secondary => go_to_next_visit(spot.cell, trail, editor),
                Some(trail) => self.begin(trail.tape.end().at, spot.cell, modifiers, editor),
            },
            Gesture::Drag(spot) => {
                if let Some(stroke) = &mut self.stroke {
                    stroke.extend(&cache.level.room, spot.cell);
                    stroke.draft(editor);
                }
            }
            Gesture::Release(_) | Gesture::Cancel => {
                self.finish(gesture, editor.playhead, editor.history);
            }
        }
    }

    /// Begins a stroke from the end of the path to the cell that is pressed.
    fn begin(&mut self, end: Cell, pressed: Cell, modifiers: Modifiers, editor: &mut ScriptEditor) {
        let base = editor.cache.script.clone();
        let mut stroke = Stroke { base, cells: vec![end], turn: None, modifiers };
        if stroke.extend(&editor.cache.level.room, pressed) {
            stroke.draft(editor);
            self.stroke = Some(stroke);
        } else {
            editor.messages.warn(format!("The ghost has no way to {pressed}"));
            self.stroke = None;
        }
    }

    /// Ends the stroke, if there is one. A release makes it an undo step, and a cancel drops it.
    pub fn finish(
        &mut self,
        ending: Gesture,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        let Some(mut stroke) = self.stroke.take() else { return };
        let Gesture::Release(modifiers) = ending else {
            history.discard_draft();
            return;
        };
        stroke.modifiers |= modifiers;
        if let Ok(script) = Script::parse(&stroke.script_text().into()) {
            draft_script(&script, playhead, history);
        }
        history.commit("Draw path");
    }

    /// Draws the route that a click would add.
    pub fn draw_preview(&mut self, scene: &Scene, cache: &LevelCache, pointed: Cell) {
        let Some(trail) = cache.editable_trail() else { return };
        if self.stroke.is_some() {
            return;
        }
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

/// Makes a script the level's draft, with the playhead at its end.
fn draft_script(script: &Script, playhead: &mut Playhead, history: &mut History<Level>) {
    playhead.go_to(script.len());
    history.draft_mut().script = script.text().clone();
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
