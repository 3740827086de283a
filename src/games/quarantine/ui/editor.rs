//! What a floor adds to the layout editor: its things, and their properties.
//!
//! A *floor* is a level: one storey of the building. Its *quota* is the number of survivors to
//! rescue, and its *menace* its difficulty. A *source* is a burning light that brings out the
//! infected.

use std::path::Path;

use egui::{TextEdit, Ui};
use strum::VariantArray;

use super::signs::MAX_SIGN_LENGTH;
use crate::{
    engine::history::History,
    formats::{BuiltInLevels, built_in_names, present_name},
    games::quarantine::{
        art,
        rules::{Breed, Level, Prop, Quarantine, Role, Thing},
    },
    grid::{Cell, Layout, MAX_THINGS, Mask, Regions, Room},
    language::{Message, level_words},
    picture::Shape,
    profile::LevelFinder,
    ui::{
        context::AppContext,
        document::session::Session,
        side_panel::{name_property, story_properties, text_property_stored_as},
        style::{icons::Icon, theme::colours},
        tools::layout_editor::LayoutLevel,
        widgets::{self, property},
    },
};

/// The survivors whom the palette offers. The others are chosen in a survivor's properties.
const PALETTE_ROLES: [Role; 3] = [Role::Student, Role::Computing, Role::Dog];
/// The width in cells that the pictures of the boss and of a great source need in the palette.
const HUGE_SPAN: f32 = 2.6;

impl LayoutLevel for Level {
    type Game = Quarantine;
    type Thing = Thing;

    const DEFAULT_THING: Thing = Thing::Door;

    fn layout(&self) -> &Layout<Thing> {
        &self.layout
    }

    fn layout_mut(&mut self) -> &mut Layout<Thing> {
        &mut self.layout
    }

    fn thing_name(thing: &Thing) -> Message {
        thing.name()
    }

    /// Returns the things that can be placed, each with the cells that its picture spans.
    fn palette() -> Vec<(Thing, f32)> {
        let mut things = vec![Thing::Start, Thing::Exit, Thing::Door];
        things.extend(PALETTE_ROLES.map(|role| Thing::Survivor(role, String::new())));
        things.extend(Breed::VARIANTS.iter().copied().map(Thing::Infected));
        things.extend([Thing::Source, Thing::GreatSource]);
        things.extend([Thing::Extinguisher, Thing::Kit, Thing::Ammunition]);
        things.extend(Prop::VARIANTS.iter().copied().map(Thing::Prop));
        let with_span = |thing| {
            let is_huge = matches!(thing, Thing::GreatSource | Thing::Infected(Breed::Boss));
            (thing, if is_huge { HUGE_SPAN } else { 1.0 })
        };
        things.into_iter().map(with_span).collect()
    }

    fn thing_shapes(thing: &Thing, cell: Cell, room: &Room) -> Vec<Shape> {
        art::draw_thing(thing, cell, room)
    }

    fn unreachable_cells(&self) -> Mask {
        let floor = self.layout.room.floor();
        let regions = Regions::new(floor);
        // Without a start on a free cell, all but the largest region counts as cut off.
        match self.layout.cells_with(|thing| *thing == Thing::Start).next() {
            Some(start) if floor.contains(start) => floor.without(&regions.containing(start)),
            _ => regions.pocket_cells(),
        }
    }

    fn show_properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext) {
        let history = &mut session.history;
        name_property(ui, history, &mut app.workspace, |level| &mut level.name);
        show_rules(ui, history);
        show_next_floor(ui, history, session.provenance.file(), &*app.level_finder);
        story_properties(
            ui,
            history,
            [|level| &mut level.briefing, |level| &mut level.debriefing, |level| &mut level.notes],
        );
    }

    fn show_thing_properties(ui: &mut Ui, thing: &mut Thing) {
        match thing {
            Thing::Survivor(role, clue) => {
                widgets::variant_property(ui, tr!("quarantine-editor-who"), role, |role| {
                    role.name().text()
                });
                let field = TextEdit::multiline(clue).desired_rows(2).desired_width(f32::INFINITY);
                property(ui, tr!("quarantine-editor-clue"), |ui| ui.add(field));
            }
            Thing::Infected(breed) => {
                widgets::variant_property(ui, tr!("quarantine-editor-kind"), breed, |breed| {
                    breed.name().text()
                });
            }
            Thing::Prop(prop) => {
                widgets::variant_property(ui, tr!("quarantine-editor-kind"), prop, |prop| {
                    prop.name().text()
                });
            }
            Thing::Door | Thing::SignedDoor(_) => show_sign(ui, thing),
            Thing::Start
            | Thing::Exit
            | Thing::Source
            | Thing::GreatSource
            | Thing::Extinguisher
            | Thing::Kit
            | Thing::Ammunition => {}
        }
    }
}

/// Shows the field for the words on a door's sign.
fn show_sign(ui: &mut Ui, door: &mut Thing) {
    let mut sign = match door {
        Thing::SignedDoor(sign) => sign.clone(),
        _ => String::new(),
    };
    let field = TextEdit::singleline(&mut sign)
        .hint_text(tr!("quarantine-editor-sign-hint"))
        .char_limit(MAX_SIGN_LENGTH)
        .desired_width(f32::INFINITY);
    if property(ui, tr!("quarantine-editor-sign"), |ui| {
        ui.add(field).accessible_name(tr!("quarantine-editor-sign"))
    })
    .changed()
    {
        *door = Thing::door(sign);
    }
}

/// Shows the controls for the quota, the menace, the rules and the look.
fn show_rules(ui: &mut Ui, history: &mut History<Level>) {
    let level = history.level();
    let Level { mut quota, mut menace, mut rules, mut look, .. } = *level;
    property(ui, tr!("quarantine-editor-quota"), |ui| {
        widgets::stepper(
            ui,
            tr!("quarantine-editor-quota-noun"),
            &mut quota,
            0..=MAX_THINGS as u32,
        );
    });
    property(ui, tr!("quarantine-editor-menace"), |ui| {
        widgets::stepper(
            ui,
            tr!("quarantine-editor-menace-noun"),
            &mut menace,
            Level::MENACE_RANGE,
        );
    });
    widgets::variant_property(ui, tr!("quarantine-editor-rules"), &mut rules, |rules| {
        rules.name().text()
    });
    widgets::variant_property(ui, tr!("quarantine-editor-look"), &mut look, |look| {
        look.name().text()
    });
    if look != level.look {
        history.edit(message!("quarantine-undo-look"), |level| level.look = look);
    } else if quota != level.quota || menace != level.menace || rules != level.rules {
        history.edit(message!("quarantine-undo-rules"), |level| {
            level.quota = quota;
            level.menace = menace;
            level.rules = rules;
        });
    }
}

/// Shows the field for the next floor's name, with a warning if there is no such floor or it has
/// been renamed. `file` is this floor's own.
fn show_next_floor(
    ui: &mut Ui,
    history: &mut History<Level>,
    file: Option<&Path>,
    finder: &dyn LevelFinder,
) {
    // A built-in floor is shown by its translated name, but a file names it in English.
    let stored_as = |typed: String| {
        let mut names = built_in_names(Quarantine::SHIPPED).map(|(name, _)| name);
        names.find(|name| level_words(name) == typed).unwrap_or(typed)
    };
    let label = phrase!("quarantine-editor-next");
    text_property_stored_as(ui, label, false, history, |level| &mut level.next, stored_as)
        .on_hover_text(tr!("quarantine-editor-next-help"));
    let next = &*history.level().next;
    if next.is_empty() || file.is_some_and(|file| finder.file_beside(file, next).is_some()) {
        return;
    }
    let present = present_name(Quarantine::RENAMED, next);
    let warning = if present != next {
        tr!("quarantine-editor-next-renamed", present = Message::from_stored(present))
    } else if built_in_names(Quarantine::SHIPPED).any(|(name, _)| name == next) {
        return;
    } else {
        tr!("quarantine-editor-next-missing").into()
    };
    widgets::icon_message(ui, Icon::Alert, colours(ui).warning, &warning);
}
