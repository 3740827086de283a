//! What a floor adds to the editor: its things, and their properties.

use egui::Ui;

use crate::{
    formats::{BuiltInLevels, built_in_names},
    games::quarantine::{
        art,
        rules::{Breed, Level, Prop, Quarantine, Role, Thing},
    },
    grid::{Cell, Layout, MOST_THINGS, Mask, Regions, Room},
    picture::Shape,
    ui::{
        context::AppContext,
        document::session::Session,
        side_panel::{name_property, story_properties, text_property},
        style::{icons::Icon, theme::colours},
        tools::Furnished,
        widgets::{self, property},
    },
};

impl Furnished for Level {
    type Game = Quarantine;
    type Thing = Thing;

    const FIRST_IN_HAND: Thing = Thing::Door;

    fn layout(&self) -> &Layout<Thing> {
        &self.layout
    }

    fn layout_mut(&mut self) -> &mut Layout<Thing> {
        &mut self.layout
    }

    fn name(thing: &Thing) -> String {
        thing.name()
    }

    fn palette() -> Vec<(Thing, f32)> {
        let people = [Role::Student, Role::Computing, Role::Dog]
            .map(|role| Thing::Survivor(role, String::new()));
        let others =
            [Thing::Source, Thing::GreatSource, Thing::Extinguisher, Thing::Kit, Thing::Ammunition];
        let spanned = |thing| {
            let is_huge = matches!(thing, Thing::GreatSource | Thing::Infected(Breed::Boss));
            (thing, if is_huge { 2.6 } else { 1.0 })
        };
        [Thing::Start, Thing::Exit, Thing::Door]
            .into_iter()
            .chain(people)
            .chain(Breed::ALL.map(Thing::Infected))
            .chain(others)
            .chain(Prop::ALL.map(Thing::Prop))
            .map(spanned)
            .collect()
    }

    fn figure(thing: &Thing, cell: Cell, room: &Room) -> Vec<Shape> {
        art::draw_thing(thing, cell, room)
    }

    fn cut_off(&self) -> Mask {
        let (floor, start) = (
            self.layout.room.floor(),
            self.layout.cells_with(|thing| *thing == Thing::Start).next(),
        );
        let regions = Regions::of(floor);
        start
            .filter(|&start| floor.contains(start))
            .map_or_else(|| regions.cut_off(), |start| floor.without(&regions.containing(start)))
    }

    fn properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext) {
        let history = &mut session.history;
        name_property(ui, history, &mut app.workspace, |level| &mut level.name);
        let Level { mut quota, mut menace, .. } = *history.level();
        property(ui, "Rescue", |ui| {
            widgets::stepper(ui, "quota", &mut quota, 0..=MOST_THINGS as u32)
        });
        property(ui, "Menace", |ui| {
            widgets::stepper(ui, "menace", &mut menace, Level::MENACE_RANGE)
        });
        if (quota, menace) != (history.level().quota, history.level().menace) {
            history.edit("Change the rules", |level| (level.quota, level.menace) = (quota, menace));
        }
        text_property(ui, "Next floor", false, history, |level| &mut level.next)
            .on_hover_text("A built-in floor's name, or a file beside this one");
        let next = &*history.level().next;
        let is_beside = || {
            session
                .provenance
                .file()
                .and_then(|file| app.level_finder.file_beside(file, next))
                .is_some()
        };
        if !next.is_empty()
            && !built_in_names(Quarantine::SHIPPED).any(|(name, _)| name == next)
            && !is_beside()
        {
            widgets::finding(
                ui,
                Icon::Alert,
                colours(ui).warning,
                "No built-in floor, and no file beside this one, has that name",
            );
        }
        story_properties(
            ui,
            history,
            [|level| &mut level.briefing, |level| &mut level.debriefing, |level| &mut level.notes],
        );
    }

    fn thing_properties(ui: &mut Ui, thing: &mut Thing) {
        match thing {
            Thing::Survivor(role, clue) => {
                property(ui, "Who", |ui| {
                    widgets::menu(ui, "Who", role, Role::ALL, |role| role.name().into())
                });
                property(ui, "Clue", |ui| {
                    ui.add(
                        egui::TextEdit::multiline(clue)
                            .desired_rows(2)
                            .desired_width(f32::INFINITY),
                    )
                });
            }
            Thing::Infected(breed) => property(ui, "Kind", |ui| {
                widgets::menu(ui, "Kind", breed, Breed::ALL, |breed| format!("{breed:?}"))
            }),
            Thing::Prop(prop) => property(ui, "Kind", |ui| {
                widgets::menu(ui, "Kind", prop, Prop::ALL, |prop| format!("{prop:?}"))
            }),
            _ => {}
        }
    }
}
