//! What a city adds to the editor: its tiles and things, and their properties.

use egui::{DragValue, Ui};

use crate::{
    engine::history::MergeKey,
    games::contagion::{
        art::{self, streets},
        rules::{Contagion, Food, Force, Form, Level, Thing},
    },
    grid::{Area, Cell, Layout, Mask, Regions, Room, Tile},
    picture::Shape,
    ui::{
        context::AppContext,
        document::session::Session,
        side_panel::{name_property, story_properties},
        tools::Furnished,
        widgets::{self, property},
    },
};

/// From this size of cell, in points, houses have windows and streets have lines.
pub(super) const DETAILED_CELL: f32 = 6.0;

impl Furnished for Level {
    type Game = Contagion;
    type Thing = Thing;

    const TILES: &[(Tile, &str)] = &[
        (Tile::Wall, "Buildings"),
        (Tile::Floor, "Street"),
        (Tile::Pavement, "Pavement"),
        (Tile::Park, "Park"),
    ];
    const FIRST_IN_HAND: Thing = Thing::Food(Food::Civilian);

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
        let (food, entries) = (
            Food::ALL.map(|food| (Thing::Food(food), 1.1)),
            Force::ALL.map(|force| (Thing::Entry(force), 1.5)),
        );
        [(Thing::Start, 0.9)].into_iter().chain(food).chain(entries).collect()
    }

    fn figure(thing: &Thing, cell: Cell, _: &Room) -> Vec<Shape> {
        art::draw_thing(*thing, cell)
    }

    fn ground(room: &Room, within: Area, cell: f32) -> Vec<Shape> {
        streets::draw_ground(room, within, cell >= DETAILED_CELL)
    }

    fn cut_off(&self) -> Mask {
        Regions::of(&self.streets()).cut_off()
    }

    fn properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext) {
        let history = &mut session.history;
        name_property(ui, history, &mut app.workspace, |level| &mut level.name);
        ui.weak("The growth that fills each form");
        for (index, mut full) in history.level().growth.into_iter().enumerate() {
            let name = Form::ALL[index].name();
            let field = property(ui, name, |ui| {
                ui.add(DragValue::new(&mut full).range(Level::GROWTH_RANGE))
            });
            let hint = format!("As much as {} civilians", full.div_ceil(Food::Civilian.worth()));
            if field
                .accessible_name(format!("Growth of the {}", name.to_lowercase()))
                .on_hover_text(hint)
                .changed()
            {
                history.edit_more(
                    MergeKey::new("growth").of_item(&name),
                    &format!("Change the growth of the {}", name.to_lowercase()),
                    |level| level.growth[index] = full,
                );
            }
        }
        story_properties(
            ui,
            history,
            [|level| &mut level.briefing, |level| &mut level.debriefing, |level| &mut level.notes],
        );
    }

    fn thing_properties(ui: &mut Ui, thing: &mut Thing) {
        match thing {
            Thing::Start => {}
            Thing::Food(food) => {
                property(ui, "Kind", |ui| {
                    widgets::menu(ui, "Kind", food, Food::ALL, |food| food.name().into())
                });
                ui.weak(format!(
                    "It gives {0} growth, {0} energy and {1} points",
                    food.worth(),
                    10 * food.worth()
                ));
            }
            Thing::Entry(force) => property(ui, "For", |ui| {
                widgets::menu(ui, "For", force, Force::ALL, |force| format!("{force:?}"))
            }),
        }
    }
}
