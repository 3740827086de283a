//! The panel below the canvas, with the ideal lap's time, its car and a plot of its speed.
//!
//! The *ideal lap* is the quickest that the car could drive, by simulation. The car's *set-up* is
//! its tyres and downforce.

use egui::{Label, Panel, RichText, Ui, Vec2};
use egui_plot::{Line, VLine};
use strum::VariantArray;

use super::simulator::Simulator;
use crate::{
    engine::{Vector, wording::format_milliseconds},
    games::grand_prix::{
        analysis::IdealLap,
        rules::{Downforce, Entry, KMH, SECTORS, Tyres},
    },
    language::decimal,
    ui::{
        style::theme::{self, colours},
        widgets,
    },
};

/// The share of the editor's height that the panel takes, within its limits.
const HEIGHT_SHARE: f32 = 0.26;
/// The panel's least height, in points.
const LEAST_HEIGHT: f32 = 110.0;
/// The panel's greatest height, in points.
const MOST_HEIGHT: f32 = 190.0;
/// The plot's speed axis reaches at least this, in km/h.
const AXIS_TOP: f32 = 350.0;

/// Shows the panel, whose menus change the set-up in `entry`. Returns the point of the track that
/// the pointer is over in the plot, if any.
pub(super) fn show(ui: &mut Ui, simulator: &Simulator, entry: &mut Entry) -> Option<Vector> {
    let height = (ui.available_height() * HEIGHT_SHARE).clamp(LEAST_HEIGHT, MOST_HEIGHT);
    let panel = Panel::bottom("speed").exact_size(height).resizable(false);
    let shown = panel.frame(theme::panel(ui, 12, 6)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(headline(simulator)).font(theme::strong(15.0)));
            widgets::at_right(ui, |ui| {
                set_up_menus(ui, entry);
                if let Some(lap) = simulator.lap() {
                    ui.add(Label::new(RichText::new(figures(lap)).weak()).truncate());
                }
            });
        });
        if simulator.lap().is_none() {
            widgets::say_chart_is_empty(
                ui,
                ui.available_rect_before_wrap(),
                tr!("grand-prix-speed-empty"),
            );
        }
        plot_speed(ui, simulator.lap()?)
    });
    shown.inner
}

/// Returns the lap's time, or why there is none. It ends in "…" while it is out of date.
fn headline(simulator: &Simulator) -> String {
    let mut text = match simulator.lap() {
        Some(lap) => {
            let milliseconds = (lap.plan.seconds() * 1000.0).round() as u32;
            tr!("grand-prix-speed-ideal-lap", time = format_milliseconds(milliseconds))
        }
        None if simulator.is_current() => tr!("grand-prix-speed-errors").into(),
        None => tr!("grand-prix-speed-simulating").into(),
    };
    if !simulator.is_current() {
        text.push('…');
    }
    text
}

/// Shows the menus that set the car up, from right to left.
fn set_up_menus(ui: &mut Ui, entry: &mut Entry) {
    let downforces = Downforce::VARIANTS.iter().copied();
    widgets::drop_down(
        ui,
        tr!("grand-prix-garage-downforce"),
        &mut entry.downforce,
        downforces,
        |downforce| tr!("grand-prix-speed-downforce", downforce = downforce.label()),
    );
    let compounds = Tyres::VARIANTS.iter().copied();
    widgets::drop_down(ui, tr!("grand-prix-garage-tyres"), &mut entry.tyres, compounds, |tyres| {
        tr!("grand-prix-speed-tyres", tyres = tyres.label())
    });
}

/// Returns a line with a lap's length, the times of its sectors and its top speed.
fn figures(lap: &IdealLap) -> String {
    let metres = lap.track.length as usize;
    let [first, second, third] = lap.plan.sector_seconds.map(|seconds| decimal(seconds, 1));
    let top_speed = decimal(lap.plan.top_speed() * KMH, 0);
    tr!("grand-prix-speed-figures", metres, first, second, third, top_speed)
}

/// Plots speed against distance. Returns the point of the track that the pointer is over, if any.
fn plot_speed(ui: &mut Ui, IdealLap { track, plan, .. }: &IdealLap) -> Option<Vector> {
    let colours = colours(ui);
    let sample = |(index, speed): (usize, &f32)| {
        [f64::from(index as f32 * track.spacing()), f64::from(speed * KMH)]
    };
    let speeds: Vec<[f64; 2]> = plan.speeds.iter().enumerate().map(sample).collect();
    let plot = widgets::plot(ui, "speed")
        .grid_color(colours.hover)
        .include_y(0)
        .include_y(AXIS_TOP)
        .y_axis_label("km/h")
        .set_margin_fraction(Vec2::ZERO);
    let shown = plot.show(ui, |plot| {
        for &end in &track.sector_ends[..SECTORS - 1] {
            plot.vline(VLine::new("", end).color(colours.muted));
        }
        plot.line(
            Line::new(tr!("grand-prix-speed-series"), speeds)
                .color(colours.players[0])
                .width(1.5)
                .fill(0.0),
        );
        plot.pointer_coordinate()
    });
    if !shown.response.hovered() {
        return None;
    }
    let metres = shown.inner?.x as f32;
    Some(track.station(track.station_at(metres)).at)
}
