//! The ideal lap of the track that is being edited, and its plot of speed.

use egui::{Panel, RichText, Ui};
use egui_plot::VLine;

use super::settings::GrandPrixSettings;
use crate::{
    engine::{
        Vector,
        wording::{grouped, stopwatch},
    },
    games::grand_prix::{
        analysis::{Line, Plan},
        rules::{Downforce, Entry, KMH, Level, Track, Tyres},
    },
    profile::Settings,
    ui::{
        background::Background,
        style::theme::{self, colours},
        widgets,
    },
};

pub(super) struct Lap {
    pub track: Track,
    pub line: Line,
    pub plan: Plan,
    pub corners: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Simulator {
    work: Background<(Level, Entry), Option<Lap>>,
    /// It is let finish before the next is begun, or a drag would never get an answer.
    asked: Option<(Level, Entry)>,
    is_current: bool,
}

impl Simulator {
    pub fn refresh(&mut self, ui: &Ui, level: &Level, entry: Entry) {
        let now =
            (Level { name: Default::default(), notes: Default::default(), ..level.clone() }, entry);
        self.asked.take_if(|asked| self.work.answer(asked).is_some());
        self.work.want(ui, self.asked.get_or_insert_with(|| now.clone()), |(level, entry), _| {
            let (track, problems) = level.survey();
            Some(track.filter(|_| !problems.iter().any(|problem| problem.is_error())).map(
                |track| {
                    let line = Line::new(&track);
                    let plan = Plan::ideal(&track, &line, *entry);
                    Lap { corners: plan.corners(), track, line, plan }
                },
            ))
        });
        self.is_current = self.work.answer(&now).is_some();
        if !self.is_current {
            ui.request_repaint_after_secs(0.03);
        }
    }

    /// It may be a moment out of date.
    pub fn lap(&self) -> Option<&Lap> {
        self.work.latest()?.1.as_ref()
    }

    /// Gives the point of the track that the pointer is over in the plot.
    pub fn show(&self, ui: &mut Ui, settings: &mut Settings) -> Option<Vector> {
        let panel = Panel::bottom("speed")
            .exact_size((ui.available_height() * 0.26).clamp(110.0, 190.0))
            .resizable(false);
        let shown = panel.frame(theme::panel(ui, 12, 6)).show(ui, |ui| {
            ui.horizontal(|ui| {
                let verdict = match self.lap() {
                    Some(lap) => format!(
                        "Ideal lap {}",
                        stopwatch((lap.plan.seconds() * 1000.0).round() as u32)
                    ),
                    None if self.is_current => "No lap until the errors are mended".into(),
                    None => "Simulating".into(),
                };
                ui.label(
                    RichText::new(verdict + if self.is_current { "" } else { "…" })
                        .font(theme::strong(15.0)),
                );
                widgets::at_right(ui, |ui| {
                    let entry = &mut settings.game_mut::<GrandPrixSettings>().garage.entries[0];
                    widgets::menu(
                        ui,
                        "Downforce",
                        &mut entry.downforce,
                        Downforce::ALL,
                        |choice| format!("{choice:?} downforce"),
                    );
                    widgets::menu(ui, "Tyres", &mut entry.tyres, Tyres::ALL, |choice| {
                        format!("{choice:?} tyres")
                    });
                    if let Some(Lap { track, plan, .. }) = self.lap() {
                        let [first, second, third] = plan.sector_seconds;
                        let figures = format!(
                            "{} m · sectors {first:.1}, {second:.1}, {third:.1} s · {:.0} km/h",
                            grouped(track.length as usize),
                            plan.top_speed() * KMH
                        );
                        ui.add(egui::Label::new(RichText::new(figures).weak()).truncate());
                    }
                });
            });
            let (Lap { track, plan, .. }, colours) = (self.lap()?, colours(ui));
            let speeds = plan.speeds.iter().enumerate().map(|(index, speed)| {
                [f64::from(index as f32 * track.spacing()), f64::from(speed * KMH)]
            });
            let plot = widgets::plot(ui, "speed")
                .grid_color(colours.hover)
                .include_y(0)
                .include_y(350)
                .y_axis_label("km/h")
                .set_margin_fraction(egui::Vec2::ZERO);
            let shown = plot.show(ui, |plot| {
                track.sector_ends[..2]
                    .iter()
                    .for_each(|&end| plot.vline(VLine::new("", end).color(colours.muted)));
                plot.line(
                    egui_plot::Line::new("Speed", speeds.collect::<Vec<_>>())
                        .color(colours.players[0])
                        .width(1.5)
                        .fill(0.0),
                );
                plot.pointer_coordinate()
            });
            shown
                .inner
                .filter(|_| shown.response.hovered())
                .map(|pointer| track.station(track.station_at(pointer.x as f32)).at)
        });
        shown.inner
    }
}
