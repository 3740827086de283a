//! Conversion between a city and a sketch, which is the form that every map format shares.
//!
//! A *city* is a level. An *entry* is a cell of street where a *force*, which is one group of
//! enemies, comes in.

#[cfg(test)]
mod tests;
mod things;

use strum::VariantArray;

use crate::{
    formats::{
        import::{Imports, MapImporter},
        layout_map::{self, Completion, MappedGame},
    },
    games::contagion::rules::{Contagion, Force, Level, Thing},
    grid::{Layout, Regions, Tile},
    language::Message,
};

impl Imports for Contagion {
    const MAP_IMPORTER: Option<MapImporter> = Some(layout_map::importer::<Self>());
}

impl MappedGame for Contagion {
    type Thing = Thing;

    fn layout(level: &Level) -> &Layout<Thing> {
        &level.layout
    }

    fn layout_mut(level: &mut Level) -> &mut Layout<Thing> {
        &mut level.layout
    }

    /// Gives the city a start, and an entry for each force if it has none for any.
    fn complete(level: &mut Level, _stated: &[&str], notices: &mut Vec<Message>) {
        notices.extend(pave_cut_off_streets(level));
        let streets = level.streets();
        let mut completion = Completion::new(&mut level.layout, streets, notices);
        if completion.lacks(|thing| matches!(thing, Thing::Entry(_))) {
            for &force in Force::VARIANTS {
                completion.place_far(Thing::Entry(force));
            }
        }
    }
}

/// Makes pavement of the streets that are cut off from the largest network, since a city's must all
/// connect, and returns a notice if there were any. They stay as they are if the start or an entry
/// is on one.
fn pave_cut_off_streets(level: &mut Level) -> Option<Message> {
    let cut_off = Regions::new(&level.streets()).pocket_cells();
    let first = cut_off.cells().next()?;
    let needs_street = |thing: &Thing| !matches!(thing, Thing::Food(_));
    if level.layout.cells_with(needs_street).any(|cell| cut_off.contains(cell)) {
        return None;
    }
    level.layout.room.paint(cut_off.runs(), Tile::Pavement);
    Some(message!("contagion-import-paved", cells = cut_off.count(), first = first.to_string()))
}
