//! The editor's speed and memory, each against its baseline in the same run.

#![allow(clippy::unwrap_used, reason = "a broken benchmark should panic")]

mod common;

use std::process::ExitCode;

use common::{Targets, measure};
use criterion::Criterion;
use egui::{Color32, Event, Modifiers, PointerButton, Pos2, Rect, Vec2, pos2};
use ghostwright::{
    Level,
    bench::exorcism::bench::{self, Editor, Game},
};
use petgraph::graph::{NodeIndex, UnGraph};

/// The allocator, which also counts the bytes in use.
#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The side of the largest room.
const SIDE: i32 = 1024;
/// The worst case for connectivity is near this share of random walls.
const WALL_PERCENT: usize = 25;
/// A script of the usual length.
const SHORT_SCRIPT: &str = "right 3, fire, down 3, fire";
/// A game that ends among 100 ghosts.
const CROWD_MOVES: &str = include_str!("workloads/crowd-64.moves");
/// The time that one frame has, at sixty a second.
const FRAME_MS: f64 = 1000.0 / 60.0;
/// How many times quicker than its baseline a frame must be.
const FRAME_RATIO: f64 = 75.0;

/// Draws the baseline for a frame.
fn one_rectangle_per_cell(ctx: &egui::Context, level: &Level) -> usize {
    bench::frame(ctx, Vec::new(), |ui| {
        let side = 860.0 / SIDE as f32;
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            let colour = if bench::is_free(level, x, y) { Color32::BLACK } else { Color32::GRAY };
            let rect = Rect::from_min_size(pos2(x as f32, y as f32) * side, Vec2::splat(side));
            ui.painter().rect_filled(rect, 0, colour);
        }
    })
}

/// Counts the regions with a node for each cell, as the baseline for connectivity.
fn regions_by_ungraph(level: &Level) -> usize {
    let mut graph = UnGraph::<(), ()>::default();
    let mut nodes: Vec<Option<NodeIndex>> = Vec::with_capacity((SIDE * SIDE) as usize);
    for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
        let node = bench::is_free(level, x, y).then(|| graph.add_node(()));
        let left = (x > 0).then(|| nodes[nodes.len() - 1]).flatten();
        let above = (y > 0).then(|| nodes[nodes.len() - SIDE as usize]).flatten();
        for (node, neighbour) in [node.zip(left), node.zip(above)].into_iter().flatten() {
            graph.add_edge(node, neighbour, ());
        }
        nodes.push(node);
    }
    petgraph::algo::connected_components(&graph)
}

/// Returns the events of one drag.
fn stroke(from: Pos2, to: Pos2, button: PointerButton) -> Vec<Event> {
    let event =
        |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    vec![Event::PointerMoved(from), event(from, true), Event::PointerMoved(to), event(to, false)]
}

/// Returns an editor that has zoomed in on the middle of a level, from the fitted view.
fn zoomed_editor(level: Level, zoom: f32) -> Editor {
    let mut editor = Editor::new(level);
    editor.show_chokepoints();
    editor.frame(Vec::new());
    editor.frame(vec![Event::PointerMoved(editor.place_of(SIDE / 2, SIDE / 2)), Event::Zoom(zoom)]);
    editor
}

/// Frames that each zoom a notch: in from tiny cells through every detail, and out again.
fn zooming(level: Level) -> impl FnMut() -> usize + use<> {
    let mut editor = zoomed_editor(level, 10.0);
    let mut factors = [[1.25; 10], [0.8; 10]].concat().into_iter().cycle();
    move || editor.frame(factors.next().map(Event::Zoom).into_iter().collect())
}

/// Compares frames in each look with the baseline: fitted, where each detail is at its dearest, and
/// zooming.
fn compare_looks(
    criterion: &mut Criterion,
    targets: &mut Targets,
    level: &Level,
    baseline: Option<f64>,
) {
    for (look, level) in bench::in_each_look(level) {
        for (view, zoom) in
            [("fitted", 1.0), ("at 15-point cells", 26.0), ("at 26-point cells", 46.0)]
        {
            let name = format!("frame in the {look}, {view}");
            let ours = measure(criterion, &name, painting(level.clone(), zoom));
            targets.compare(&format!("{name}, ms"), ours, baseline, FRAME_RATIO);
        }
        let name = format!("frame in the {look}, zooming");
        let ours = measure(criterion, &name, zooming(level));
        targets.compare(&format!("{name}, ms"), ours, baseline, FRAME_RATIO);
    }
}

/// Frames that each paint or clear a stroke across the ghost's path, so that all is worked out anew.
fn painting(level: Level, zoom: f32) -> impl FnMut() -> usize + use<> {
    let mut editor = zoomed_editor(level, zoom);
    let mut button = PointerButton::Secondary;
    move || {
        button = if button == PointerButton::Primary {
            PointerButton::Secondary
        } else {
            PointerButton::Primary
        };
        let steps = editor.undo_steps();
        let middle = SIDE / 2;
        let ends =
            [editor.place_of(middle + 2, middle - 10), editor.place_of(middle + 2, middle + 10)];
        let meshes = editor.frame(stroke(ends[0], ends[1], button));
        assert_eq!(editor.undo_steps(), steps + 1, "every frame changes the room");
        meshes
    }
}

/// 100,000 words on 25,000 lines, which wander in the middle of the room and fire.
fn long_script() -> String {
    let ways = ["right", "down", "left", "up"];
    let line =
        |n: usize| format!("{}, {}, {}, fire\n", ways[n % 4], ways[n * n / 7 % 4], ways[n / 5 % 4]);
    (0..25_000).map(line).collect()
}

/// The growth of the heap, in MB, over the first frame and 1,000 strokes from one side of the room to the other.
fn undo_megabytes() -> f64 {
    let mut editor = Editor::new(bench::noisy_level(SIDE, WALL_PERCENT, SHORT_SCRIPT));
    let before = settled_heap();
    editor.frame(Vec::new());
    for n in 0..1000 {
        let button = if n % 2 == 0 { PointerButton::Primary } else { PointerButton::Secondary };
        let ends = [editor.place_of(n * 37 % SIDE, 2), editor.place_of(n * 101 % SIDE, SIDE - 3)];
        editor.frame(stroke(ends[0], ends[1], button));
    }
    assert_eq!(editor.undo_steps(), 1000);
    (settled_heap() - before) as f64 / 1e6
}

/// Returns the heap in use once the editor's background work has ended and given back its memory.
fn settled_heap() -> usize {
    std::thread::sleep(std::time::Duration::from_secs(2));
    HEAP.current_usage()
}

fn main() -> ExitCode {
    let mut criterion = common::criterion();
    let mut targets = Targets::default();
    let level = bench::noisy_level(SIDE, WALL_PERCENT, SHORT_SCRIPT);
    let ctx = egui::Context::default();
    let frame_baseline =
        measure(&mut criterion, "frame baseline", || one_rectangle_per_cell(&ctx, &level));
    for (name, script, zoom) in [
        ("frame fitted", SHORT_SCRIPT, 1.0),
        ("frame at 9-point cells", SHORT_SCRIPT, 16.0),
        ("frame at 15-point cells", SHORT_SCRIPT, 26.0),
        ("frame with a long script", &long_script(), 1.0),
    ] {
        targets.compare(
            &format!("{name}, ms"),
            measure(
                &mut criterion,
                name,
                painting(bench::noisy_level(SIDE, WALL_PERCENT, script), zoom),
            ),
            frame_baseline,
            FRAME_RATIO,
        );
    }
    compare_looks(&mut criterion, &mut targets, &level, frame_baseline);

    assert_eq!(bench::count_regions(&level), regions_by_ungraph(&level));
    let baseline = measure(&mut criterion, "connectivity baseline", || regions_by_ungraph(&level));
    targets.compare(
        "connectivity, ms",
        measure(&mut criterion, "connectivity", || bench::count_regions(&level)),
        baseline,
        8.0,
    );

    let crowd = Level::from_ron(include_str!("workloads/crowd-64.ron")).unwrap();
    let mut game = Game::played(&crowd, CROWD_MOVES);
    let mut editor = Editor::playing(Game::played(&crowd, CROWD_MOVES));
    let name = "frame of a game with 100 ghosts";
    let frame = measure(&mut criterion, name, || editor.frame(Vec::new()));
    targets.compare(&format!("{name}, ms"), frame, frame_baseline, FRAME_RATIO);
    // One step before a checkpoint is the longest way to seek.
    let checkpoints = game.steps() / 256;
    let mut turn = 0;
    let seek = measure(&mut criterion, "seek", || {
        turn += 131;
        game.seek(turn % checkpoints * 256 + 255)
    });
    targets.compare("seek against a frame, ms", seek, Some(FRAME_MS), 1.0);
    targets.compare(
        "undo history against its limit, MB",
        seek.map(|_| undo_megabytes()),
        Some(50.0),
        1.0,
    );

    targets.report()
}
