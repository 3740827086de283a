//! The camera, and the city as it sees it.
//!
//! A *form* is one of the five sizes that the dog grows through. A *mark* is the red warning of an
//! attack, and the *plague* the deadly circle round her last form. A `Framing` maps the level's
//! cells to the screen.

use std::ops::RangeInclusive;

use egui::{Color32, Painter, Shape, Ui, Vec2, lerp, vec2};

use crate::{
    games::contagion::{
        art::{self, streets},
        rules::{Form, State},
    },
    picture::people::GLOW,
    ui::{
        arcade::camera::{EFFECT_UNITS_PER_CELL, FollowCamera, Framing, to_effect_units},
        shapes::{self, to_color32},
    },
};

/// The least side of a cell, in points, at which houses have windows and streets have lines.
pub(super) const MIN_DETAILED_CELL: f32 = 6.0;
/// How far the camera has zoomed out by the time a form is complete, as a share of that form's
/// range in [`visible_rows`].
const PULL_BACK_SHARE: f32 = 0.4;

/// Returns the range of the number of rows in view for a form: from those as the form begins to
/// those as the next one does. The last form is always seen with the most.
pub(super) fn visible_rows(form: Form) -> RangeInclusive<f32> {
    match form {
        Form::Stray => 12.0..=15.0,
        Form::Hound => 15.0..=19.0,
        Form::Beast => 19.0..=24.0,
        Form::Behemoth => 24.0..=29.0,
        Form::Colossus => 29.0..=38.0,
    }
}

/// Moves the camera after the dog, and pulls it back as she grows. Returns where it puts the city
/// on the screen. `jolt` is how far a shake throws the view, in the effects' units.
pub(super) fn frame_dog(ui: &Ui, camera: &mut FollowCamera, state: &State, jolt: Vec2) -> Framing {
    let dog = &state.dog;
    let pull_back =
        if dog.form == Form::Colossus { 1.0 } else { PULL_BACK_SHARE * state.growth_share() };
    let side = ui.max_rect().size().min_elem() / lerp(visible_rows(dog.form), pull_back);
    camera.update(
        ui,
        state.open.size(),
        to_effect_units(dog.at) / EFFECT_UNITS_PER_CELL,
        side,
        jolt,
    )
}

/// Paints the ground, the marks on it, and everything that stands there.
pub(super) fn paint_city(ui: &Ui, state: &State, framing: Framing) {
    let Framing { origin, cell_side: side } = framing;
    let painter = ui.painter();
    let visible = framing.visible_cells(ui);
    let ground = streets::draw_ground(&state.level.layout.room, visible, side >= MIN_DETAILED_CELL);
    shapes::paint(painter, &ground, origin, side);
    shapes::paint(painter, &streets::draw_rubble(state, visible), origin, side);
    paint_under_dog(painter, state, framing);
    shapes::paint(painter, &art::draw_warnings(state), origin, side);
    shapes::paint(painter, &art::scene(state, visible), origin, side);
}

/// Paints the dog's shadow, the reach of her bite, and her plague.
fn paint_under_dog(painter: &Painter, state: &State, framing: Framing) {
    let dog = &state.dog;
    let side = framing.cell_side;
    let at = framing.to_screen(dog.at);
    let feet = at + vec2(0.0, 0.8 * dog.form.radius() * side);
    let shadow_radii = vec2(1.25, 0.4) * dog.form.radius() * side;
    painter.add(Shape::ellipse_filled(feet, shadow_radii, Color32::from_black_alpha(80)));
    if dog.is_biting() {
        let outline = (1.5, Color32::from_white_alpha(70));
        painter.circle(at, dog.form.reach() * side, Color32::from_white_alpha(18), outline);
    }
    if let Some(radius) = state.plague_radius() {
        let glow = to_color32(GLOW);
        painter.circle(at, radius * side, glow.gamma_multiply(0.2), (4.0, glow));
    }
}
