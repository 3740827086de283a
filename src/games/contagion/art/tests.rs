//! Tests of what the drawings must tell a player, made on their pixels.

use strum::VariantArray;

use super::{draw_dog, draw_warnings, enemies::draw_enemy, scene, streets::draw_ground};
use crate::{
    engine::{Vector, vector},
    formats::BuiltInLevels,
    games::contagion::rules::{Activity, Contagion, Dog, Enemy, EnemyKind, Form, State},
    grid::{Room, Size, Tile},
    picture::{Colour, Picture, Shape},
};

/// The size of each picture, in cells.
const SIZE: Size = Size::new(10, 10);
/// The middle of a picture.
const MIDDLE: Vector = vector(5.0, 5.0);
/// The pixels along a cell.
const SCALE: u32 = 40;
/// An enemy with each kind of attack: a ram, a volley and a shell.
const ATTACKERS: [EnemyKind; 3] = [EnemyKind::PatrolCar, EnemyKind::Lorry, EnemyKind::Tank];

/// Returns each pixel's colour in reading order, or `None` where no shape covers all of it.
fn pixels(shapes: Vec<Shape>) -> Vec<Option<Colour>> {
    let title = String::new();
    let picture =
        Picture { size: SIZE, description: title.clone(), title, shapes, night_room: None };
    let pixmap = picture.rasterise(SCALE).unwrap();
    let pixels = pixmap.pixels().iter();
    pixels
        .map(|pixel| pixel.is_opaque().then(|| [pixel.red(), pixel.green(), pixel.blue()]))
        .collect()
}

/// Returns the mark of an enemy at the left of the picture, with some steps of its aim left.
fn mark(kind: EnemyKind, steps_left: u32) -> Vec<Shape> {
    let mut state = State::new(&Contagion::starter(), 1).unwrap();
    state.open = Room::walled(SIZE).floor().clone();
    let enemy = Enemy::new(kind, vector(1.5, 5.0), Activity::Aiming(steps_left));
    state.enemies.push(Enemy { facing: vector(1.0, 0.0), target: MIDDLE, ..enemy });
    draw_warnings(&state)
}

fn is_red([red, green, blue]: Colour) -> bool {
    red > 140 && green < 50 && blue < 50
}

fn count_white(shapes: Vec<Shape>) -> usize {
    pixels(shapes)
        .into_iter()
        .flatten()
        .filter(|colour| colour.iter().all(|&part| part > 200))
        .count()
}

/// Returns how alike two forms' outlines are at one size: what both cover, as a share of what
/// either does.
fn likeness(forms: [Form; 2]) -> f32 {
    let [first, second] = forms.map(|form| {
        let shapes = draw_dog(&Dog { form, ..Dog::new(MIDDLE) }, 0.0);
        let pixels = pixels(shapes);
        // The samples span four of her radii each way.
        let is_covered = |x: i32, y: i32| {
            let at = (MIDDLE + vector(x as f32, y as f32) * (form.radius() / 10.0)) * SCALE as f32;
            pixels[at.y as usize * SIZE.width as usize * SCALE as usize + at.x as usize].is_some()
        };
        let samples = (-20..20).flat_map(|y| (-20..20).map(move |x| (x, y)));
        samples.map(|(x, y)| is_covered(x, y)).collect::<Vec<_>>()
    });
    let pairs = || first.iter().zip(&second);
    pairs().filter(|&(&a, &b)| a && b).count() as f32
        / pairs().filter(|&(&a, &b)| a || b).count() as f32
}

#[test]
fn a_warning_is_mostly_red_on_every_ground() {
    for (&tile, kind) in Tile::OUTDOORS.iter().flat_map(|tile| ATTACKERS.map(|kind| (tile, kind))) {
        let mut room = Room::walled(SIZE).into_outdoors();
        room.paint([SIZE.area()], tile);
        let mark = mark(kind, kind.aiming_steps());
        let on_ground = pixels([draw_ground(&room, SIZE.area(), true), mark.clone()].concat());
        let covered: Vec<Colour> = pixels(mark)
            .into_iter()
            .zip(on_ground)
            .filter_map(|(alone, seen)| alone.and(seen))
            .collect();
        let red = covered.iter().filter(|&&colour| is_red(colour)).count();
        assert!(2 * red > covered.len(), "{kind:?} on {tile:?}: {red} of {}", covered.len());
    }
}

#[test]
fn a_warning_has_white_in_it_from_the_start() {
    for kind in ATTACKERS {
        let white = count_white(mark(kind, kind.aiming_steps()));
        assert!(white > 100, "{kind:?} has {white} white pixels");
    }
}

#[test]
fn the_arrows_of_a_lane_turn_white_as_the_time_runs_out() {
    for kind in [EnemyKind::PatrolCar, EnemyKind::Lorry] {
        let counts = [kind.aiming_steps(), 20, 0].map(|left| count_white(mark(kind, left)));
        assert!(counts.is_sorted_by(|a, b| a < b), "{kind:?}: {counts:?}");
    }
}

#[test]
fn the_forms_before_the_last_are_one_dog_growing() {
    for &pair in Form::VARIANTS[1..4].array_windows() {
        assert!(likeness(pair) > 0.7, "{pair:?}: {}", likeness(pair));
    }
}

#[test]
fn the_last_form_has_an_outline_of_its_own() {
    let likeness = likeness([Form::Behemoth, Form::Colossus]);
    assert!(likeness < 0.55, "{likeness}");
}

#[test]
fn each_vehicle_is_drawn_within_the_ground_that_it_takes_up() {
    let kinds = [EnemyKind::Cyclist, EnemyKind::Motorbike].into_iter().chain(ATTACKERS);
    for kind in kinds {
        let drawn = pixels(draw_enemy(&Enemy::new(kind, MIDDLE, Activity::Chasing), 0));
        let ground = pixels(vec![Shape::circle(MIDDLE.into(), kind.clearance() + 0.03, [0; 3])]);
        let outside = drawn.iter().zip(ground).filter(|(a, b)| a.is_some() && b.is_none());
        assert_eq!(outside.count(), 0, "{kind:?}");
    }
}

#[test]
fn civilians_who_greet_her_are_drawn_with_hearts() {
    let shapes_with = |has_easy_prey| {
        let mut level = Contagion::starter();
        level.has_easy_prey = has_easy_prey;
        let state = State::new(&level, 1).unwrap();
        scene(&state, state.open.size().area()).len()
    };
    assert!(shapes_with(true) > shapes_with(false), "no shape was added");
}
