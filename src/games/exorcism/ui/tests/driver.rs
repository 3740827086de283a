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
    grid::Cell,
    ui::{canvas::View, document::Document, playtest::Playtest},
};

/// A cell, as x and y.
pub type At = (i32, i32);

/// An open room of 10 × 8 inside a wall, with a spawn at (1, 6) and the ghost at (2, 1).
pub fn small_level(script: &str) -> Level {
    use crate::{
        Direction, Pose,
        grid::{Room, Size},
    };
    Level {
        spawns: vec![Pose::new(1, 6, Direction::Right)],
        ghost: Some(Pose::new(2, 1, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Small", Room::walled(Size::new(10, 8)))
    }
}

impl Driver {
    pub fn with_script(script: &str) -> Self {
        Self::with_level(&small_level(script), 1.0)
    }

    pub fn with_level(level: &Level, pixels_per_point: f32) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let path = folder.path().join("level.ron");
        fs::write(&path, level.to_ron()).unwrap();
        Self::launch(folder, &[path], pixels_per_point)
    }

    pub fn drag_with(&mut self, cells: &[At], button: PointerButton, modifiers: Modifiers) {
        self.gesture(
            &cells.iter().map(|&cell| self.at(cell)).collect::<Vec<_>>(),
            button,
            modifiers,
        );
    }

    pub fn drag(&mut self, cells: &[At]) {
        self.drag_with(cells, LEFT, Modifiers::NONE);
    }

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

    pub fn hover(&mut self, cell: At) {
        self.frame([Event::PointerMoved(self.at(cell))]);
        self.frames(1);
    }

    fn document(&self) -> &Document<ExorcismUi> {
        (self.harness.state().tab() as &dyn Any).downcast_ref().unwrap()
    }

    pub fn view(&self) -> View {
        self.document().editor.room.canvas.view()
    }

    pub fn at(&self, (x, y): At) -> Pos2 {
        self.view().centre(Cell::new(x, y))
    }

    pub fn history(&self) -> &History<Level> {
        &self.document().session.history
    }

    pub fn level(&self) -> &Level {
        self.history().level()
    }

    pub fn script(&self) -> &str {
        &self.level().script
    }

    pub fn playtest(&self) -> Option<&Playtest<Exorcism>> {
        self.document().session.playtest.as_ref()
    }

    pub fn game(&self) -> &State {
        self.playtest().unwrap().state()
    }

    pub fn player(&self, index: usize) -> At {
        let at = self.game().players().nth(index).unwrap().pose.at;
        (at.x, at.y)
    }

    /// The walls inside the outer one, in reading order.
    pub fn walls(&self) -> Vec<At> {
        let room = &self.level().room;
        let inside = room.size().area().grown(-1).unwrap();
        inside.cells().filter(|&cell| !room.is_free(cell)).map(|cell| (cell.x, cell.y)).collect()
    }

    /// The room's rows, separated by spaces.
    pub fn rows(&self) -> String {
        self.level().room.rows().collect::<Vec<_>>().join(" ")
    }
}
