//! What a city adds to the layout editor: its tiles and things, and their properties.
//!
//! An *entry* is a cell where a *force*, which is one group of enemies, comes in. A *form* is one
//! of the five sizes that the dog grows through. A *city* is a level.

use egui::Ui;
use strum::VariantArray;

use super::view::MIN_DETAILED_CELL;
use crate::{
    engine::history::{History, MergeKey},
    games::contagion::{
        art::{self, streets},
        rules::{Contagion, Food, Force, Form, Level, Thing},
    },
    grid::{Area, Cell, Layout, Mask, Regions, Room, Tile},
    language::{Message, Phrase},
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
        (Tile::Wall, phrase!("contagion-tile-buildings")),
        (Tile::Floor, phrase!("contagion-tile-street")),
        (Tile::Pavement, phrase!("contagion-tile-pavement")),
        (Tile::Park, phrase!("contagion-tile-park")),
    ];
    const DEFAULT_THING: Thing = Thing::Food(Food::Civilian);

    fn layout(&self) -> &Layout<Thing> {
        &self.layout
    }

    fn layout_mut(&mut self) -> &mut Layout<Thing> {
        &mut self.layout
    }

    fn thing_name(thing: &Thing) -> Message {
        thing.name()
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
        ui.weak(tr!("contagion-editor-growth"));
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
                widgets::variant_property(ui, tr!("contagion-editor-kind"), food, |food| {
                    food.name().text()
                });
                let worth = food.worth();
                let points = food.points();
                ui.weak(tr!("contagion-editor-worth", worth, points));
            }
            Thing::Entry(force) => {
                widgets::variant_property(ui, tr!("contagion-editor-force"), force, |force| {
                    force.name().text()
                });
            }
        }
    }
}

/// Shows the field for the growth that the dog needs to complete a form.
fn show_growth(ui: &mut Ui, history: &mut History<Level>, form: Form, mut growth: u32) {
    let name = form.name();
    let field = property(ui, name.text(), |ui| {
        ui.add(widgets::number_field(&mut growth).range(Level::GROWTH_RANGE))
    });

    let civilians = growth.div_ceil(Food::Civilian.worth());
    let field = field
        .accessible_name(tr!("contagion-editor-growth-of", form = name))
        .on_hover_text(tr!("contagion-editor-growth-help", civilians));
    if field.changed() {
        history.edit_merging(
            MergeKey::new("growth").of_item(name),
            message!("contagion-undo-growth", form = name),
            |level| level.growth[form.index()] = growth,
        );
    }
}

/// Shows the fields for the rules that a city can switch on.
fn show_rules(ui: &mut Ui, history: &mut History<Level>) {
    ui.weak(tr!("contagion-editor-rules"));
    let mut seconds = history.level().head_start;
    let field = widgets::number_field(&mut seconds).range(0..=Level::MAX_HEAD_START).suffix(" s");
    let field = property(ui, tr!("contagion-editor-head-start"), |ui| ui.add(field))
        .accessible_name(tr!("contagion-editor-head-start"))
        .on_hover_text(tr!("contagion-editor-head-start-help"));
    if field.changed() {
        history.edit_merging(
            MergeKey::new("head start"),
            message!("contagion-undo-head-start"),
            |level| {
                level.head_start = seconds;
            },
        );
    }
    let mut is_easy = history.level().has_easy_prey;
    let help = tr!("contagion-editor-easy-prey-help");
    if ui.checkbox(&mut is_easy, tr!("contagion-editor-easy-prey")).on_hover_text(help).changed() {
        history.edit(message!("contagion-undo-easy-prey"), |level| level.has_easy_prey = is_easy);
    }
    let mut is_solid = history.level().has_solid_vehicles;
    let help = tr!("contagion-editor-solid-help");
    if ui.checkbox(&mut is_solid, tr!("contagion-editor-solid")).on_hover_text(help).changed() {
        history.edit(message!("contagion-undo-solid"), |level| level.has_solid_vehicles = is_solid);
    }
}
