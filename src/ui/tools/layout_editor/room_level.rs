//! Lets the room's tools move, copy and paste a layout's things with their cells.
//!
//! A *piece* is some cells and the things on them. It hides the things that it is put on, as it
//! hides their ground, and the user is told of each thing that is lost.

use super::level::LayoutLevel;
use crate::{
    engine::{Game, wording::name_a_few},
    formats::{
        FileText, FormatError,
        file_text::Fields,
        layout_map::{MapThing, read_copied, write_copied},
    },
    grid::{Area, Cell, Layout, MAX_THINGS, Mask, Orientation, Resize, Room},
    language::Message,
    ui::{
        context::Notice,
        tools::level::{CopiedThings, RoomLevel},
    },
};

/// Some things, each with its cell.
type Placed<T> = Vec<(Cell, T)>;

/// The things of a piece of a layout.
#[derive(Clone)]
pub(crate) struct Things<T>(Placed<T>);

impl<T> Default for Things<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<L: LayoutLevel> RoomLevel for L {
    type Copied = Things<L::Thing>;

    fn room(&self) -> &Room {
        &self.layout().room
    }

    fn room_mut(&mut self) -> &mut Room {
        &mut self.layout_mut().room
    }

    /// A layout's things face no way, so they are not turned.
    fn move_things(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        _orientation: Orientation,
        covered: &Mask,
    ) -> Vec<Notice> {
        let mut staying = Vec::new();
        let mut moving = Vec::new();
        for (cell, thing) in self.layout().things().iter().cloned() {
            match destination(cell) {
                Some(new_cell) => moving.push((new_cell, thing)),
                None => staying.push((cell, thing)),
            }
        }
        Placing::<L>::new(self.room(), staying, moving, covered).finish(self)
    }

    fn transform(&mut self, orientation: Orientation) {
        self.layout_mut().transform(orientation);
    }

    fn resize(&mut self, resize: Resize) {
        self.layout_mut().resize(resize);
    }

    fn things_lost_by(&self, resize: Resize) -> Vec<Message> {
        self.layout().lost_by(resize).map(name_with_cell::<L>).collect()
    }
}

impl<L: LayoutLevel> CopiedThings<L> for Things<L::Thing> {
    const GAME: &'static str = L::Game::ID;

    fn on(level: &L, cells: &Mask) -> Self {
        let things = level.layout().things().iter();
        Self(things.filter(|(cell, _)| cells.contains(*cell)).cloned().collect())
    }

    fn remove_from(level: &mut L, cells: &Mask) {
        let layout = level.layout_mut();
        let others = layout.things().iter().filter(|(cell, _)| !cells.contains(*cell));
        *layout = Layout::new(layout.room.clone(), others.cloned().collect());
    }

    fn cells(&self) -> Vec<Cell> {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    fn moved(&self, destination: impl Fn(Cell) -> Cell, _orientation: Orientation) -> Self {
        Self(self.0.iter().map(|(cell, thing)| (destination(*cell), thing.clone())).collect())
    }

    fn add_to(&self, level: &mut L, covered: &Mask) -> Vec<Notice> {
        let others = level.layout().things().to_vec();
        let mut placing = Placing::<L>::new(level.room(), others, self.0.clone(), covered);
        placing.leave_out_second_start();
        placing.leave_out_past_limit();
        placing.finish(level)
    }

    fn write(&self, fields: &mut Fields) {
        write_copied(&self.0, fields);
    }

    fn read(text: &FileText<'_>) -> Result<Self, FormatError> {
        read_copied(text).map(Self)
    }
}

/// Returns words such as `door at (2, 5)`.
fn name_with_cell<L: LayoutLevel>((cell, thing): &(Cell, L::Thing)) -> Message {
    message!("editing-listed-thing-at", thing = L::thing_name(thing), cell = cell.to_string())
}

/// The putting down of a piece's things among the others of a level.
struct Placing<L: LayoutLevel> {
    /// The level's things that the piece does not hide.
    kept: Placed<L::Thing>,
    /// The piece's things that are added.
    arriving: Placed<L::Thing>,
    notices: Vec<Notice>,
}

impl<L: LayoutLevel> Placing<L> {
    /// Leaves out the arriving things that are outside the room, and those of the `others` that are
    /// on the `covered` cells or under an arriving thing. Of two that arrive on one cell, the first stays.
    fn new(
        room: &Room,
        others: Placed<L::Thing>,
        arriving: Placed<L::Thing>,
        covered: &Mask,
    ) -> Self {
        let (arriving, outside): (Placed<_>, Placed<_>) =
            arriving.into_iter().partition(|(cell, _)| room.size().contains(*cell));
        let mut taken = Mask::empty(room.size());
        let (arriving, crowded_out): (Placed<_>, Placed<_>) =
            arriving.into_iter().partition(|&(cell, _)| {
                let is_first = !taken.contains(cell);
                taken.fill([Area::from_cell(cell)], true);
                is_first
            });
        let covered = covered.union(&taken);
        let (mut hidden, kept): (Placed<_>, Placed<_>) =
            others.into_iter().partition(|(cell, _)| covered.contains(*cell));
        // A thing that is replaced by its like is no loss.
        let new_things = Layout::new(room.clone(), arriving.clone());
        hidden.retain(|(cell, thing)| new_things.get(*cell) != Some(thing));
        hidden.extend(crowded_out);

        let mut notices = Vec::new();
        if !outside.is_empty() {
            let name = |thing| message!("editing-listed-thing", thing = L::thing_name(thing));
            let names = name_a_few(outside.iter().map(|(_, thing)| name(thing)).collect());
            notices.push(Notice::warning(message!("editing-things-outside", names)));
        }
        if !hidden.is_empty() {
            let names = name_a_few(hidden.iter().map(name_with_cell::<L>).collect());
            notices.push(Notice::warning(message!("editing-things-replaced", names)));
        }
        Self { kept, arriving, notices }
    }

    /// Leaves out any arriving start, if the level keeps one of its own.
    fn leave_out_second_start(&mut self) {
        let is_start = |(_, thing): &(Cell, L::Thing)| *thing == L::Thing::START;
        if let Some((own, _)) = self.kept.iter().find(|placed| is_start(placed))
            && self.arriving.iter().any(is_start)
        {
            self.arriving.retain(|placed| !is_start(placed));
            let text = message!("editing-second-start", cell = own.to_string());
            self.notices.push(Notice::warning(text));
        }
    }

    /// Leaves out the last arriving things, but no start, if the level would have too many.
    fn leave_out_past_limit(&mut self) {
        let vacancies = MAX_THINGS.saturating_sub(self.kept.len());
        if self.arriving.len() > vacancies {
            self.arriving.sort_by_key(|(_, thing)| *thing != L::Thing::START);
            let count = self.arriving.split_off(vacancies).len();
            let text = message!("editing-things-past-limit", count, limit = MAX_THINGS);
            self.notices.push(Notice::warning(text));
        }
    }

    /// Gives the level its things, and returns the notices about those that were lost.
    fn finish(self, level: &mut L) -> Vec<Notice> {
        let layout = level.layout_mut();
        *layout = Layout::new(layout.room.clone(), [self.kept, self.arriving].concat());
        self.notices
    }
}
