//! What the driver of the UI tests knows of an Exorcism tab.

use std::{any::Any, fs, sync::Arc};

use egui::{Event, Modifiers, PointerButton, Pos2};

use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    engine::History,
    games::exorcism::{
        Exorcism,
        rules::{Level, State},
        ui::ExorcismUi,
    },
    grid::{Cell, Direction, Pose, Room, Size},
    ui::{canvas::View, document::Document, playtest::Playtest},
};

/// A cell, as x and y.
pub type At = (i32, i32);

/// Returns an open room of 10 × 8 inside a wall, with a spawn at (1, 6) and the ghost at (2, 1).
pub fn small_level(script: &str) -> Level {
    Level {
        spawns: vec![Pose::new(1, 6, Direction::Right)],
        ghost: Some(Pose::new(2, 1, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Small", Room::walled(Size::new(10, 8)))
    }
}

impl Driver {
    /// Starts the program on [`small_level`] with a script.
    pub fn with_script(script: &str) -> Self {
        Self::with_level(&small_level(script), 1.0)
    }

    /// Starts the program on a level, which is saved as `level.ron`.
    pub fn with_level(level: &Level, pixels_per_point: f32) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let path = folder.path().join("level.ron");
        fs::write(&path, level.to_ron()).unwrap();
        Self::launch(folder, &[path], pixels_per_point)
    }

    /// Drags through some cells, with a button and modifiers.
    pub fn drag_with(&mut self, cells: &[At], button: PointerButton, modifiers: Modifiers) {
        self.gesture(
            &cells.iter().map(|&cell| self.at(cell)).collect::<Vec<_>>(),
            button,
            modifiers,
        );
    }

    /// Drags through some cells with the left button. One cell is a click.
    pub fn drag(&mut self, cells: &[At]) {
        self.drag_with(cells, LEFT, Modifiers::NONE);
    }

    /// Drags through some cells with the right button.
    pub fn right_drag(&mut self, cells: &[At]) {
        self.drag_with(cells, RIGHT, Modifiers::NONE);
    }

    /// Starts a drag and leaves the button down.
    pub fn hold(&mut self, from: At, to: At) {
        self.frame([
            Event::PointerMoved(self.at(from)),
            Self::button(self.at(from), LEFT, true, Modifiers::NONE),
        ]);
        self.frame([Event::PointerMoved(self.at(to))]);
    }

    /// Moves the pointer to a cell.
    pub fn hover(&mut self, cell: At) {
        self.frame([Event::PointerMoved(self.at(cell))]);
        self.frames(1);
    }

    /// Returns the active tab, which must be of this game.
    fn document(&self) -> &Document<ExorcismUi> {
        (self.harness.state().tab() as &dyn Any).downcast_ref().unwrap()
    }

    /// Returns the canvas's view of the room.
    pub fn view(&self) -> View {
        self.document().editor.room.canvas.view()
    }

    /// Returns the middle of a cell on the screen.
    pub fn at(&self, (x, y): At) -> Pos2 {
        self.view().centre(Cell::new(x, y))
    }

    pub fn history(&self) -> &History<Level> {
        &self.document().session.history
    }

    /// Returns the level, with any gesture under way.
    pub fn level(&self) -> &Level {
        self.history().level()
    }

    pub fn script(&self) -> &str {
        &self.level().script
    }

    pub fn playtest(&self) -> Option<&Playtest<Exorcism>> {
        self.document().session.playtest.as_ref()
    }

    /// Returns the state of the playtest, which must have begun.
    pub fn game(&self) -> &State {
        self.playtest().unwrap().state()
    }

    /// Returns the cell that a player is on.
    pub fn player(&self, index: usize) -> At {
        let at = self.game().players().nth(index).unwrap().pose.at;
        (at.x, at.y)
    }

    /// Returns the walls inside the outer one, in reading order.
    pub fn walls(&self) -> Vec<At> {
        let room = &self.level().room;
        let inside = room.size().area().grown(-1).unwrap();
        inside.cells().filter(|&cell| !room.is_free(cell)).map(|cell| (cell.x, cell.y)).collect()
    }

    /// Returns the room's rows, separated by spaces.
    pub fn rows(&self) -> String {
        self.level().room.rows().collect::<Vec<_>>().join(" ")
    }
}
