//! What a city adds to the layout editor: its tiles and things, and their properties.
//!
//! An *entry* is a cell where a *force*, which is one group of enemies, comes in. A *form* is one
//! of the five sizes that the dog grows through. A *city* is a level.

use egui::{DragValue, Ui};
use strum::VariantArray;

use super::view::MIN_DETAILED_CELL;
use crate::{
    engine::history::{History, MergeKey},
    games::contagion::{
        art::{self, streets},
        rules::{Contagion, Food, Force, Form, Level, Thing},
    },
    grid::{Area, Cell, Layout, Mask, Regions, Room, Tile},
    language::Message,
    language::Phrase,
    picture::Shape,
    ui::{
        context::AppContext,
        document::session::Session,
        side_panel::{name_property, story_properties},
        tools::layout_editor::LayoutLevel,
        widgets::{self, property},
    },
};

/// The cells that the dog's figure spans in the palette.
const DOG_SPAN: f32 = 0.9;
/// The cells that a food's figure spans in the palette.
const FOOD_SPAN: f32 = 1.1;
/// The cells that an entry's figure spans in the palette.
const ENTRY_SPAN: f32 = 1.5;

impl LayoutLevel for Level {
    type Game = Contagion;
    type Thing = Thing;

    const TILES: &[(Tile, Phrase)] = &[
        (Tile::Wall, phrase!("contagion-buildings")),
        (Tile::Floor, phrase!("contagion-street")),
        (Tile::Pavement, phrase!("contagion-pavement")),
        (Tile::Park, phrase!("contagion-park")),
    ];
    const DEFAULT_THING: Thing = Thing::Food(Food::Civilian);

    fn layout(&self) -> &Layout<Thing> {
        &self.layout
    }

    fn layout_mut(&mut self) -> &mut Layout<Thing> {
        &mut self.layout
    }

    fn thing_name(thing: &Thing) -> Message {
        thing.name().into()
    }

    fn palette() -> Vec<(Thing, f32)> {
        let mut palette = vec![(Thing::Start, DOG_SPAN)];
        palette.extend(Food::VARIANTS.iter().map(|&food| (Thing::Food(food), FOOD_SPAN)));
        palette.extend(Force::VARIANTS.iter().map(|&force| (Thing::Entry(force), ENTRY_SPAN)));
        palette
    }

    fn thing_shapes(thing: &Thing, cell: Cell, _: &Room) -> Vec<Shape> {
        art::draw_thing(*thing, cell)
    }

    fn ground_shapes(room: &Room, within: Area, cell_side: f32) -> Vec<Shape> {
        streets::draw_ground(room, within, cell_side >= MIN_DETAILED_CELL)
    }

    fn unreachable_cells(&self) -> Mask {
        // These are the streets that are cut off from the largest network.
        Regions::new(&self.streets()).pocket_cells()
    }

    fn show_properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext) {
        let history = &mut session.history;
        name_property(ui, history, &mut app.workspace, |level| &mut level.name);
        ui.weak("The growth that fills each form");
        for (&form, growth) in Form::VARIANTS.iter().zip(history.level().growth) {
            show_growth(ui, history, form, growth);
        }
        show_rules(ui, history);
        story_properties(
            ui,
            history,
            [|level| &mut level.briefing, |level| &mut level.debriefing, |level| &mut level.notes],
        );
    }

    fn show_thing_properties(ui: &mut Ui, thing: &mut Thing) {
        match thing {
            Thing::Start => {}
            Thing::Food(food) => {
                widgets::variant_property(ui, "Kind", food, Food::name);
                let worth = food.worth();
                let points = food.points();
                ui.weak(format!("It gives {worth} growth, {worth} energy and {points} points"));
            }
            Thing::Entry(force) => widgets::variant_property(ui, "For", force, Force::into),
        }
    }
}

/// Shows the field for the growth that the dog needs to complete a form.
fn show_growth(ui: &mut Ui, history: &mut History<Level>, form: Form, mut growth: u32) {
    let name = form.name();
    let field =
        property(ui, name, |ui| ui.add(DragValue::new(&mut growth).range(Level::GROWTH_RANGE)));
    let lower_name = name.to_lowercase();
    let civilians = growth.div_ceil(Food::Civilian.worth());
    let field = field
        .accessible_name(format!("Growth of the {lower_name}"))
        .on_hover_text(format!("As much as {civilians} civilians"));
    if field.changed() {
        history.edit_merging(
            MergeKey::new("growth").of_item(name),
            &format!("Change the growth of the {lower_name}"),
            |level| level.growth[form.index()] = growth,
        );
    }
}

/// Shows the fields for the rules that a city can switch on.
fn show_rules(ui: &mut Ui, history: &mut History<Level>) {
    ui.weak("Rules");
    let mut seconds = history.level().head_start;
    let field = DragValue::new(&mut seconds).range(0..=Level::MAX_HEAD_START).suffix(" s");
    let field = property(ui, "Head start", |ui| ui.add(field))
        .accessible_name("Head start")
        .on_hover_text("No enemy comes for this long, unless she grows first");
    if field.changed() {
        history.edit_merging(MergeKey::new("head start"), "Change the head start", |level| {
            level.head_start = seconds;
        });
    }
    let mut is_easy = history.level().has_easy_prey;
    let help =
        "Civilians come to greet her until she eats one, and then run slowly until she grows";
    if ui.checkbox(&mut is_easy, "Easy prey").on_hover_text(help).changed() {
        history.edit("Switch easy prey", |level| level.has_easy_prey = is_easy);
    }
    let mut is_solid = history.level().has_solid_vehicles;
    let help = "Vehicles push one another aside, and never overlap";
    if ui.checkbox(&mut is_solid, "Solid vehicles").on_hover_text(help).changed() {
        history.edit("Switch solid vehicles", |level| level.has_solid_vehicles = is_solid);
    }
}
