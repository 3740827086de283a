//! Over a race: times, speed, tyres, flags and the map.

use egui::{Align2, Color32, FontId, Pos2, Rect, Ui, Vec2, vec2};

use super::{
    camera::Camera,
    scene::{GO, PAINT, RED, YELLOW},
};
use crate::{
    engine::wording::stopwatch,
    games::grand_prix::{
        analysis::Ghost,
        files::LIVERIES,
        rules::{KMH, State, YELLOW_LIMIT},
    },
    ui::{
        retro::{BRIGHT, DIM, GLASS},
        shapes::colour,
        style::theme::{self, INK},
    },
};

const PURPLE: Color32 = Color32::from_rgb(0xD0, 0x8C, 0xFF);
pub(super) const CAR_NAMES: [&str; 2] = ["Red", "Blue"];
const WIDTH: f32 = 176.0;
const LINE: f32 = 18.0;

pub(super) struct Hud<'a> {
    pub state: &'a State,
    pub car: usize,
    pub ghost: Option<&'a Ghost>,
    pub rect: Rect,
    /// Each of two players has half of the window.
    pub is_paired: bool,
}

fn name(ui: &Ui, rect: Rect, key: (&str, usize), text: String) {
    crate::ui::widgets::name_painted(ui, rect, ui.make_persistent_id(key), &text);
}

fn plate(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, 6, GLASS.gamma_multiply(0.86));
    rect.shrink(10.0)
}

pub(super) fn lights(ui: &Ui, all: Rect, state: &State) {
    let Some(lit) = state.lights() else { return };
    let gantry =
        plate(ui, Rect::from_center_size(all.lerp_inside(vec2(0.5, 0.25)), vec2(250.0, 60.0)));
    for light in 0..5 {
        ui.painter().circle_filled(
            gantry.left_center() + vec2(21.0 + 47.0 * light as f32, 0.0),
            18.0,
            if light < lit { RED } else { Color32::from_gray(52) },
        );
    }
}

impl Hud<'_> {
    pub fn show(&self, ui: &Ui, news: Option<&str>) {
        // The second player's things keep to the outer edge, below the window's own buttons.
        let (align, inner) = (
            if self.car == 0 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP },
            self.rect.shrink(10.0),
        );
        let corner = align.pos_in_rect(&inner) + vec2(0.0, if self.car == 0 { 0.0 } else { 36.0 });
        self.times(ui, align, corner);
        let low = if self.is_paired && self.car == 0 {
            Align2::LEFT_BOTTOM
        } else {
            Align2::RIGHT_BOTTOM
        };
        self.gauges(ui, low.anchor_size(low.pos_in_rect(&inner), vec2(WIDTH, 126.0)));
        if self.car == 0 {
            let (pivot, at) = if self.is_paired {
                (Align2::LEFT_BOTTOM, inner.left_bottom() - vec2(0.0, 134.0))
            } else {
                (Align2::LEFT_BOTTOM, inner.left_bottom())
            };
            self.map(
                ui,
                pivot.anchor_size(at, vec2(WIDTH, 126.0) * if self.is_paired { 0.75 } else { 1.0 }),
            );
        }
        let (state, own) = (self.state, &self.state.cars[self.car]);
        let is_yellow = |metres: f32| {
            state
                .marshal
                .is_yellow(state.track.sector(own.station + state.track.station_at(metres)))
        };
        let flag = format!(
            "Yellow flag{}: {:.0} km/h, no overtaking",
            if is_yellow(0.0) { "" } else { " ahead" },
            YELLOW_LIMIT * KMH
        );
        let messages = [
            (is_yellow(0.0) || is_yellow(150.0)).then_some((flag.as_str(), YELLOW)),
            own.is_going_backwards(&state.track).then_some(("Wrong way", RED)),
            news.map(|news| (news, PAINT)),
            (!state.is_racing(self.car) && !state.is_over())
                .then_some(("Finished: waiting for the other car", PAINT)),
        ];
        for (row, (text, fill)) in messages.into_iter().flatten().enumerate() {
            let galley = ui.painter().layout_no_wrap(text.into(), theme::strong(16.0), INK);
            let rect = Rect::from_center_size(
                self.rect.lerp_inside(vec2(0.5, if self.is_paired { 0.42 } else { 0.08 }))
                    + vec2(0.0, 36.0 * row as f32),
                galley.size() + vec2(20.0, 10.0),
            );
            ui.painter().rect_filled(rect, 4, fill.gamma_multiply(0.92));
            ui.painter().galley(rect.min + vec2(10.0, 5.0), galley, INK);
            name(ui, rect, (text, self.car), text.into());
        }
    }

    /// The latest time of a sector: the best of all, the driver's own best, or neither.
    fn sector(&self, sector: usize) -> (String, Color32) {
        let timing = &self.state.cars[self.car].timing;
        let latest = (sector..timing.splits.len())
            .step_by(3)
            .next_back()
            .and_then(|index| timing.sector(index));
        let Some(time) = latest else { return ("–".into(), DIM) };
        let everyone = self
            .state
            .cars
            .iter()
            .map(|car| car.timing.best_sector(sector))
            .chain(self.ghost.map(|ghost| ghost.sectors[sector]));
        let (mark, tint) = match () {
            () if everyone.flatten().all(|best| time <= best) => ("best ", PURPLE),
            () if Some(time) == timing.best_sector(sector) => ("own best ", GO),
            () => ("", YELLOW),
        };
        (format!("{mark}{:.3}", time as f32 / 1000.0), tint)
    }

    fn times(&self, ui: &Ui, align: Align2, corner: Pos2) {
        let (state, own) = (self.state, &self.state.cars[self.car]);
        let (timing, time) = (&own.timing, |time: Option<u32>| time.map_or("–".into(), stopwatch));
        let into_lap = state.is_racing(self.car).then(|| state.clock() - timing.lap_start());
        let signed = |seconds: f32| {
            (
                format!("{:+.2}", if seconds.abs() < 0.005 { 0.0 } else { seconds }),
                if seconds > 0.0 { RED.lerp_to_gamma(PAINT, 0.3) } else { GO },
            )
        };
        let to_ghost = self.ghost.zip(into_lap).filter(|_| state.lights().is_none()).map(
            |(ghost, elapsed)| {
                elapsed as f32 / 1000.0
                    - ghost.seconds_to(
                        own.distance(&state.track) - timing.laps.len() as f32 * state.track.length,
                    )
            },
        );
        let to_rival = state.cars.get(1 - self.car).map(|rival| {
            timing
                .gap_to(&rival.timing)
                .map_or(("–".into(), DIM), |gap| signed(gap as f32 / 1000.0))
        });
        let lap = format!("Lap {}/{}", (timing.laps.len() + 1).min(state.laps), state.laps);
        let mut rows = vec![(lap.as_str(), (time(into_lap), BRIGHT))];
        if self.is_paired {
            rows.insert(
                0,
                (
                    ["Player 1", "Player 2"][self.car],
                    (CAR_NAMES[self.car].into(), colour(LIVERIES[self.car])),
                ),
            );
        }
        rows.extend(
            ["S1", "S2", "S3"]
                .into_iter()
                .enumerate()
                .map(|(sector, label)| (label, self.sector(sector))),
        );
        rows.push(("Last", (time(timing.laps.last().map(|lap| lap.milliseconds)), BRIGHT)));
        rows.push(("Record", (time(self.ghost.map(|ghost| ghost.milliseconds)), BRIGHT)));
        rows.push((
            "Total",
            (
                stopwatch(state.total_time(self.car).unwrap_or(state.clock() + timing.penalty)),
                BRIGHT,
            ),
        ));
        rows.extend(
            (timing.penalty > 0).then(|| ("Penalties", signed(timing.penalty as f32 / 1000.0))),
        );
        rows.extend(to_ghost.map(|gap| ("To ghost", signed(gap))));
        rows.extend(to_rival.map(|gap| ("To rival", gap)));

        let rect = align.anchor_size(corner, vec2(WIDTH, 22.0 + LINE * rows.len() as f32));
        let (inner, painter, font) = (plate(ui, rect), ui.painter(), FontId::monospace(13.0));
        painter.rect_filled(rect.with_max_y(rect.min.y + 4.0), 2, colour(LIVERIES[self.car]));
        for (row, (label, (value, tint))) in rows.into_iter().enumerate() {
            let line = Rect::from_min_size(
                inner.min + vec2(0.0, 2.0 + LINE * row as f32),
                vec2(inner.width(), LINE),
            );
            painter.text(line.left_center(), Align2::LEFT_CENTER, label, font.clone(), DIM);
            painter.text(line.right_center(), Align2::RIGHT_CENTER, &value, font.clone(), tint);
            name(ui, line, (label, self.car), format!("{label} {value}"));
        }
    }

    fn gauges(&self, ui: &Ui, rect: Rect) {
        let (inner, painter, own) = (plate(ui, rect), ui.painter(), &self.state.cars[self.car]);
        let speed = format!("{:.0}", own.speed * KMH);
        let number = painter.text(
            inner.min + vec2(104.0, -6.0),
            Align2::RIGHT_TOP,
            &speed,
            FontId::monospace(38.0),
            BRIGHT,
        );
        painter.text(
            number.right_bottom() + vec2(6.0, -8.0),
            Align2::LEFT_BOTTOM,
            "km/h",
            FontId::monospace(13.0),
            DIM,
        );
        name(ui, number, ("speed", self.car), format!("{speed} km/h"));
        let tyres = format!("{:?} {:.0}%", own.entry.tyres, 100.0 * (1.0 - own.wear));
        let is_sliding = own.demand > 1.07;
        let bars = [
            ("Throttle", own.throttle, GO),
            ("Brake", own.brake, RED),
            (
                if is_sliding { "Sliding" } else { "Grip used" },
                own.demand,
                if is_sliding { RED } else { YELLOW },
            ),
            (&tyres, 1.0 - own.wear, PAINT),
        ];
        for (row, (label, share, tint)) in bars.into_iter().enumerate() {
            let left = inner.min + vec2(0.0, 52.0 + 16.0 * row as f32);
            painter.text(left, Align2::LEFT_CENTER, label, FontId::monospace(11.0), DIM);
            let bar = Rect::from_min_max(left + vec2(80.0, -4.0), left + vec2(inner.width(), 4.0));
            painter.rect_filled(bar, 2, Color32::from_white_alpha(24));
            painter.rect_filled(bar.split_left_right_at_fraction(share.clamp(0.0, 1.0)).0, 2, tint);
        }
    }

    fn map(&self, ui: &Ui, rect: Rect) {
        let (track, painter) = (&self.state.track, ui.painter());
        let (camera, count) =
            (Camera::fitting(track.bounds(), plate(ui, rect)), track.stations.len() as i32);
        let stations: Vec<i32> =
            (0..count).step_by(count as usize / 250 + 1).chain([count]).collect();
        for pair in stations.windows(2) {
            let stroke = if self.state.marshal.is_yellow(track.sector(pair[0])) {
                (4.0, YELLOW)
            } else {
                (2.0, DIM)
            };
            painter.line_segment(
                [pair[0], pair[1]].map(|station| camera.place(track.station(station).at)),
                stroke,
            );
        }
        painter.rect_filled(
            Rect::from_center_size(camera.place(track.station(0).at), Vec2::splat(6.0)),
            0,
            PAINT,
        );
        for (car, livery) in self.state.cars.iter().zip(LIVERIES).rev() {
            painter.circle(camera.place(car.at), 4.5, colour(livery), (1.0, PAINT));
        }
    }
}
