//! Conversion between a floor and a sketch, which is the form that every map format shares.
//!
//! A *floor* is a level: one storey of the building. Its *quota* is the number of survivors who
//! must be rescued.

#[cfg(test)]
mod tests;
mod things;

use crate::{
    formats::{
        import::{Imports, MapImporter},
        layout_map::{self, Completion, MappedGame},
    },
    games::quarantine::rules::{Level, Quarantine, Thing},
    grid::Layout,
    language::Message,
};

impl Imports for Quarantine {
    const MAP_IMPORTER: Option<MapImporter> = Some(layout_map::importer::<Self>());
}

impl MappedGame for Quarantine {
    type Thing = Thing;

    fn layout(level: &Level) -> &Layout<Thing> {
        &level.layout
    }

    fn layout_mut(level: &mut Level) -> &mut Layout<Thing> {
        &mut level.layout
    }

    /// Gives the floor a start, an exit, an extinguisher and a quota.
    fn complete(level: &mut Level, stated: &[&str], notices: &mut Vec<Message>) {
        let free_cells = level.layout.room.floor().clone();
        let mut completion = Completion::new(&mut level.layout, free_cells, notices);
        if completion.lacks(|thing| *thing == Thing::Exit) {
            completion.place_far(Thing::Exit);
        }
        if completion.lacks(|thing| *thing == Thing::Extinguisher) {
            completion.place_near_start(Thing::Extinguisher);
        }
        if !stated.contains(&"quota") {
            let survivors =
                level.layout.cells_with(|thing| matches!(thing, Thing::Survivor(..))).count();
            level.quota = survivors as u32;
            if survivors > 0 {
                notices.push(message!("quarantine-import-no-quota", survivors));
            }
        }
    }
}
