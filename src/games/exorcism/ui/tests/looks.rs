//! Picking a look, switching it off, and what the canvas draws of it.

use std::sync::Arc;

use egui::{Color32, Event, Mesh, Shape, Theme};
use strum::VariantArray;

use super::driver::small_level;
use crate::{
    app::tests::driver::Driver,
    games::exorcism::{
        art::inks::Inks,
        rules::{Level, Look},
        ui::{night, preview},
    },
    grid::{Room, Size},
    ui::{shapes::to_color32, style::theme},
};

/// Starts the program on a small level in the crypt, whose ghost fires at every step.
fn in_crypt() -> Driver {
    Driver::with_level(&Level { look: Some(Look::Crypt), ..small_level("fire 9") }, 1.0)
}

/// Starts the program on an empty square room in the garden.
fn in_garden(side: i32) -> Driver {
    let room = Room::walled(Size::new(side, side));
    Driver::with_level(&Level { look: Some(Look::Garden), room, ..small_level("") }, 1.0)
}

/// Returns the meshes of the last frame.
fn meshes(app: &Driver) -> Vec<Arc<Mesh>> {
    let mesh = |shape: &Shape| match shape {
        Shape::Mesh(mesh) => Some(Arc::clone(mesh)),
        _ => None,
    };
    app.shapes().filter_map(mesh).collect()
}

/// Returns the number of vertices in the meshes of the last frame.
fn vertex_count(app: &Driver) -> usize {
    meshes(app).iter().map(|mesh| mesh.vertices.len()).sum()
}

/// Returns whether the canvas shows the plain floor.
fn is_plain(app: &Driver) -> bool {
    app.is_tinted(app.at((5, 4)), theme::colours(&app.harness.ctx).floor)
}

/// Returns the colours of the pools of light that are centred on a cell and made anew in each frame.
fn glows_on(app: &Driver, cell: (i32, i32)) -> Vec<Color32> {
    let is_glow = |mesh: &&Arc<Mesh>| {
        let [first, second] = [0, 4].map(|index| mesh.vertices.get(index).map(|vertex| vertex.pos));
        first == second
            && first.is_some_and(|at| at.distance(app.at(cell)) < 0.55 * app.view().cell_size)
    };
    meshes(app).iter().filter(is_glow).map(|mesh| mesh.vertices[0].color).collect()
}

#[test]
fn picking_a_look_is_one_undo_step() {
    let mut app = Driver::with_script("");
    app.click("More properties");
    app.wait(0.5);
    for &look in Look::VARIANTS {
        app.click(&format!("{} look", look.name()));
        assert_eq!((app.level().look, app.history().step_count()), (Some(look), 1));
        assert!(!is_plain(&app));
        app.keys("Ctrl+Z");
        assert_eq!(app.level().look, None);
        assert!(is_plain(&app));
    }
}

#[test]
fn picking_plain_takes_the_look_away() {
    let mut app = in_crypt();
    app.click("More properties");
    app.wait(0.5);
    app.click("Plain look");
    assert_eq!(app.level(), &small_level("fire 9"));
}

#[test]
fn one_key_shows_the_room_plain_without_editing_it() {
    let mut app = in_crypt();
    app.keys("0");
    assert!(is_plain(&app));
    assert_eq!((app.level().look, app.history().step_count()), (Some(Look::Crypt), 0));
    app.keys("0");
    assert!(!is_plain(&app));
}

#[test]
fn the_key_works_in_a_playtest() {
    let mut app = in_crypt();
    app.keys("F5");
    assert!(!is_plain(&app));
    app.keys("0");
    assert!(is_plain(&app));
}

#[test]
fn the_key_works_for_a_player_who_has_no_editor() {
    let level = Level { look: Some(Look::Crypt), ..small_level("") };
    let mut app = Driver::playing(&[("room.ron", level.to_ron())]);
    app.keys("Enter");
    let dressed = vertex_count(&app);
    app.keys("0");
    let plain = vertex_count(&app);
    assert!(plain * 4 < dressed, "{dressed} vertices became {plain}");
}

#[test]
fn picking_a_look_shows_looks_again() {
    let mut app = in_crypt();
    app.keys("0");
    app.click("More properties");
    app.wait(0.5);
    app.click("Garden look");
    assert!(!is_plain(&app));
}

#[test]
fn only_a_level_with_a_look_has_the_switch_above_the_canvas() {
    assert!(!Driver::with_script("").shows("Look"));
    let mut app = in_crypt();
    app.click("Look");
    assert!(is_plain(&app));
}

#[test]
fn what_is_drawn_after_strokes_and_undo_is_what_a_new_tab_draws() {
    let mut app = in_garden(20);
    app.drag(&[(7, 3), (7, 12), (12, 12)]);
    app.drag(&[(15, 7), (16, 8)]);
    app.keys("Ctrl+Z");
    let fresh = Driver::with_level(app.level(), 1.0);
    let art = |app: &Driver| {
        let mut sizes: Vec<usize> = meshes(app).iter().map(|mesh| mesh.vertices.len()).collect();
        sizes.retain(|&vertices| vertices > 200);
        sizes
    };
    assert_eq!(app.view().cell_size, fresh.view().cell_size);
    assert_eq!(art(&app), art(&fresh));
}

#[test]
fn a_stroke_makes_only_the_meshes_near_it_again() {
    let mut app = in_garden(32);
    let before = meshes(&app);
    app.drag(&[(3, 3)]);
    let is_kept = |old: &&Arc<Mesh>| meshes(&app).iter().any(|new| Arc::ptr_eq(old, new));
    let kept = before.iter().filter(is_kept).count();
    assert!(kept > before.len() * 3 / 4, "{kept} of {} were kept", before.len());
}

#[test]
fn the_largest_room_has_few_vertices_at_every_zoom() {
    let mut app = in_garden(1024);
    let mut most = 0;
    app.hover((512, 512));
    while app.view().cell_size < 60.0 {
        app.frame([Event::Zoom(1.5)]);
        most = most.max(vertex_count(&app));
    }
    assert!((10_000..150_000).contains(&most), "{most} vertices");
}

#[test]
fn tiny_cells_have_the_look_s_flat_colours() {
    let app = in_garden(1024);
    let wall = night::room_art(Look::Garden).colours.wall;
    assert!(app.shapes().any(|shape| matches!(shape, Shape::Rect(rect) if rect.fill == wall)));
}

#[test]
fn a_lantern_s_light_goes_with_its_player() {
    let mut app = in_crypt();
    app.keys("F5 Right Right");
    app.wait(1.0);
    assert_eq!([(1, 6), (3, 6)].map(|cell| glows_on(&app, cell).len()), [0, 1]);
}

#[test]
fn a_fired_beam_glows_only_in_a_look() {
    let mut app = in_crypt();
    app.keys("F5 Right");
    app.wait(1.0);
    assert_eq!(glows_on(&app, (8, 1)).len(), 1);
    app.keys("0");
    assert_eq!(glows_on(&app, (8, 1)), []);
}

#[test]
fn an_overlay_veils_the_look_under_it() {
    let mut app = in_crypt();
    let has_veil = |app: &Driver| {
        let room = app.view().screen_rect(app.level().room.size().area());
        let is_veil = |shape: &Shape| matches!(shape, Shape::Rect(veil) if veil.rect == room && !veil.fill.is_opaque());
        app.shapes().any(is_veil)
    };
    assert!(!has_veil(&app));
    app.keys("1");
    assert!(has_veil(&app));
}

#[test]
fn in_the_light_theme_a_ghost_on_a_look_keeps_its_bright_colour() {
    let mut app = in_crypt();
    app.command("light theme");
    let has_ghost = |theme| {
        let is_ghost = |mesh: &Arc<Mesh>| {
            mesh.vertices.first().is_some_and(|vertex| vertex.color == theme::palette(theme).ghost)
        };
        meshes(&app).iter().any(is_ghost)
    };
    assert_eq!([Theme::Dark, Theme::Light].map(has_ghost), [true, false]);
}

#[test]
fn the_canvas_has_the_colours_whose_contrast_is_tested_in_pictures() {
    let colours = &night::room_art(Look::Chapel).colours;
    let Inks { players, special, danger, .. } = Inks::NIGHT;
    assert_eq!(colours.players, players.map(to_color32));
    assert_eq!([colours.ghost, colours.error], [special, danger].map(to_color32));
}

#[test]
fn a_thumbnail_in_a_look_has_many_pixels_to_a_cell() {
    let ctx = egui::Context::default();
    let _kept = preview::thumbnail(&ctx, &Level { look: Some(Look::Chapel), ..small_level("") });
    let textures = ctx.tex_manager();
    let mut textures = textures.write();
    let mut delta = textures.take_delta();
    let sizes: Vec<[usize; 2]> = textures
        .allocated()
        .filter(|(_, meta)| meta.name == "look")
        .map(|(_, meta)| meta.resolution)
        .collect();
    delta.clear();
    assert_eq!(sizes, [[260, 208]]);
}
