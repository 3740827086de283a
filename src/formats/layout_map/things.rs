//! Makes a layout's things of the objects of an imported map.
//!
//! A *draft* is a map that we exported. It comes back as it is, with any errors. In any other map,
//! what could not be played is mended. `notices` collects what the user is told was guessed,
//! changed or left out.

use std::collections::{BTreeMap, BTreeSet};

use super::thing::{MapThing, thing_of_type};
use crate::{
    engine::wording::{name_a_few, quoted_list},
    formats::sketch::{Object, is_same_name},
    grid::{Area, Cell, Layout, MAX_THINGS, Mask, Room, Tile},
    language::Message,
};

/// The most cells across or down by which a thing is moved to find one of its own.
const MAX_SHIFT: i32 = 3;

/// What happened to a thing that could not stand as the map has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    OpenedWall,
    Moved,
    Outside,
    NoCell,
    SecondStart,
    PastLimit,
}

impl Fate {
    /// Returns the notice that some things met it.
    fn notice(self, things: Message) -> Message {
        match self {
            Self::OpenedWall => message!("import-wall-opened", things),
            Self::Moved => message!("import-things-moved", things),
            Self::Outside => message!("import-things-outside", things),
            Self::NoCell => message!("import-things-without-cell", things),
            Self::SecondStart => message!("import-second-start", things),
            Self::PastLimit => message!("import-too-many-things", limit = MAX_THINGS, things),
        }
    }
}

/// A room that things are being put in.
struct Placer<T> {
    room: Room,
    is_draft: bool,
    things: Vec<(Cell, T)>,
    /// The cells that have a thing.
    taken: Mask,
    /// The things that met each fate, as words such as `door at (2, 5)`.
    fates: BTreeMap<Fate, Vec<Message>>,
}

/// Returns the layout of a room with a thing for each object that can have one.
pub(super) fn read_things<T: MapThing>(
    room: Room,
    objects: Vec<Object>,
    is_draft: bool,
    notices: &mut Vec<Message>,
) -> Layout<T> {
    notices.extend(guess_notices(&objects));
    let mut things = things_of::<T>(objects, notices);
    let taken = Mask::empty(room.size());
    let mut placer = Placer { room, is_draft, things: Vec::new(), taken, fates: BTreeMap::new() };
    things.retain(|(cell, thing)| {
        placer.note_unless(placer.room.size().contains(*cell), Fate::Outside, *cell, thing)
    });
    if !is_draft {
        placer.leave_out_surplus(&mut things);
    }
    // Those that must move wait, so that they take no other's cell.
    let displaced: Vec<(Cell, T)> =
        things.into_iter().filter_map(|(cell, thing)| placer.place(cell, thing)).collect();
    for (cell, thing) in displaced {
        placer.place_near(cell, thing);
    }
    for (fate, names) in placer.fates {
        notices.push(fate.notice(name_a_few(names)));
    }
    Layout::new(placer.room, placer.things)
}

/// Returns a notice for each type that some objects were taken to be of, though the map calls them
/// something else.
fn guess_notices(objects: &[Object]) -> Vec<Message> {
    let mut guesses: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for Object { type_name, label, .. } in objects {
        if !label.is_empty() && !is_same_name(label, type_name) {
            guesses.entry(type_name).or_default().push(label);
        }
    }
    let notice = |(type_name, mut labels): (&str, Vec<&str>)| {
        let objects = labels.len();
        labels.sort_unstable();
        labels.dedup();
        message!("import-thing-guessed", name = type_name, objects, labels = quoted_list(&labels))
    };
    guesses.into_iter().map(notice).collect()
}

/// Returns each object as a thing with its cell, and adds notices about what things cannot hold.
fn things_of<T: MapThing>(objects: Vec<Object>, notices: &mut Vec<Message>) -> Vec<(Cell, T)> {
    let kinds = T::kinds();
    let with_paths = objects.iter().filter(|object| !object.path.is_empty()).count();
    if with_paths > 0 {
        notices.push(message!("import-paths-left-out", objects = with_paths));
    }
    let mut unread = BTreeSet::new();
    let mut things = Vec::new();
    for Object { type_name, at, mut properties, .. } in objects {
        let thing = thing_of_type(&kinds, type_name);
        things.extend(thing.map(|thing| (at, thing.with_properties(&mut properties))));
        unread.extend(
            properties.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, _)| name),
        );
    }
    if !unread.is_empty() {
        let names: Vec<&str> = unread.iter().map(String::as_str).collect();
        notices.push(message!("import-not-thing-properties", names = quoted_list(&names)));
    }
    things
}

impl<T: MapThing> Placer<T> {
    /// Notes what has happened to the thing that the map has on a cell.
    fn note(&mut self, fate: Fate, cell: Cell, thing: &T) {
        self.fates.entry(fate).or_default().push(message!(
            "import-thing-at",
            name = thing.type_name(),
            cell = cell.to_string()
        ));
    }

    /// Notes a thing's fate unless `is_kept` is set, and returns that flag.
    fn note_unless(&mut self, is_kept: bool, fate: Fate, cell: Cell, thing: &T) -> bool {
        if !is_kept {
            self.note(fate, cell, thing);
        }
        is_kept
    }

    /// Removes every start but the first, and the last things if there are too many.
    fn leave_out_surplus(&mut self, things: &mut Vec<(Cell, T)>) {
        things.sort_by_key(|(_, thing)| *thing != T::START);
        let mut kept = 0;
        things.retain(|(cell, thing)| {
            let is_kept =
                self.note_unless(kept == 0 || *thing != T::START, Fate::SecondStart, *cell, thing)
                    && self.note_unless(kept < MAX_THINGS, Fate::PastLimit, *cell, thing);
            kept += usize::from(is_kept);
            is_kept
        });
    }

    /// Puts a thing on a cell of the room, or gives it back if it cannot stand there.
    fn place(&mut self, cell: Cell, thing: T) -> Option<(Cell, T)> {
        let is_in_wall = !self.is_draft && !self.room.is_free(cell);
        if self.taken.contains(cell) || is_in_wall && !thing.opens_wall() {
            return Some((cell, thing));
        }
        if is_in_wall {
            self.room.paint([Area::from_cell(cell)], Tile::Floor);
            self.note(Fate::OpenedWall, cell, &thing);
        }
        self.taken.fill([Area::from_cell(cell)], true);
        self.things.push((cell, thing));
        None
    }

    /// Puts a thing on the free and empty cell that is nearest to its own, if one is near.
    fn place_near(&mut self, cell: Cell, thing: T) {
        let near = Area::from_cell(cell).grown(MAX_SHIFT).into_iter().flat_map(Area::cells);
        let vacant = near.filter(|&near| self.room.is_free(near) && !self.taken.contains(near));
        match vacant.min_by_key(|near| near.manhattan_distance(cell)) {
            Some(nearest) => {
                self.note(Fate::Moved, cell, &thing);
                self.place(nearest, thing);
            }
            None => self.note(Fate::NoCell, cell, &thing),
        }
    }
}
