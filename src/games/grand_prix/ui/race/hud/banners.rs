//! The bar below a driver's view, with the banners that warn of flags, the wrong way and penalties.
//!
//! It has room of its own, so it never hides the road. It has two *slots*: one for a warning or
//! else the driver's name, and one for news or else the medal times.

use egui::{Align2, Color32, Rect, Ui};

use super::plate::expose_text;
use crate::{
    games::grand_prix::{
        analysis::MedalTimes,
        rules::{Car, KMH, State, YELLOW_LIMIT},
        ui::{
            medal_row::show_medal_row,
            palette::{CAR_NAMES, PAINT, RED, YELLOW},
        },
    },
    language::decimal,
    ui::{
        retro::{BRIGHT, GLASS},
        style::theme::{self, INK},
    },
};

/// The metres ahead at which a yellow flag is announced.
const FLAG_WARNING_DISTANCE: f32 = 150.0;
/// The height of a slot, in points.
const SLOT_HEIGHT: f32 = 30.0;
/// The least width of a bar whose slots are side by side, in points.
const WIDTH_FOR_ONE_ROW: f32 = 560.0;
/// The room round a banner in its slot, in points.
const MARGIN: f32 = 2.0;
/// The size of a banner's text where it has the room.
const TEXT_SIZE: f32 = 16.0;

/// One driver's bar in one frame.
pub(crate) struct Banners<'a> {
    pub state: &'a State,
    /// The index of the driver's car.
    pub car: usize,
    /// The driver's name.
    pub name: &'a str,
    /// The message about the driver's latest lap or penalty, while it is on show.
    pub news: Option<&'a str>,
    pub medals: MedalTimes,
}

impl Banners<'_> {
    /// Returns the height that a bar of some width needs, in points.
    pub fn height(width: f32) -> f32 {
        if width < WIDTH_FOR_ONE_ROW { 2.0 * SLOT_HEIGHT } else { SLOT_HEIGHT }
    }

    /// Shows the bar, which fills `rect`.
    pub fn show(&self, ui: &Ui, rect: Rect) {
        ui.painter().rect_filled(rect, 0, GLASS);
        let (first, second) = if rect.width() < WIDTH_FOR_ONE_ROW {
            rect.split_top_bottom_at_fraction(0.5)
        } else {
            rect.split_left_right_at_fraction(0.5)
        };
        match self.warning() {
            Some((warning, fill)) => self.show_banner(ui, first, &warning, fill, INK),
            None => {
                let driver = tr!(
                    "grand-prix-driver-and-car",
                    name = self.name,
                    colour = CAR_NAMES[self.car]
                );
                self.show_banner(ui, first, &driver, GLASS, BRIGHT);
            }
        }
        match self.news {
            Some(news) => self.show_banner(ui, second, news, PAINT, INK),
            None => show_medal_row(ui, second, self.medals, BRIGHT),
        }
    }

    /// Returns the most pressing warning and its colour, if there is one.
    fn warning(&self) -> Option<(String, Color32)> {
        let state = self.state;
        let car = &state.cars[self.car];
        if !state.is_racing(self.car) {
            (!state.is_over()).then(|| (tr!("grand-prix-banner-finished").into(), PAINT))
        } else if car.is_going_backwards(&state.track) {
            Some((tr!("grand-prix-banner-wrong-way").into(), RED))
        } else {
            flag_warning(state, car).map(|warning| (warning, YELLOW))
        }
    }

    /// Shows a line of text on a plate that fills a slot. The text shrinks if it is too long.
    fn show_banner(&self, ui: &Ui, slot: Rect, text: &str, fill: Color32, ink: Color32) {
        let painter = ui.painter();
        let plate = slot.shrink(MARGIN);
        let width = painter.layout_no_wrap(text.into(), theme::strong(TEXT_SIZE), ink).size().x;
        let size = (0.95 * TEXT_SIZE * plate.width() / width).floor().clamp(6.0, TEXT_SIZE);
        painter.rect_filled(plate, 4, fill);
        painter.text(plate.center(), Align2::CENTER_CENTER, text, theme::strong(size), ink);
        expose_text(ui, plate, text, self.car, text);
    }
}

/// Returns the warning of a yellow flag, if one is out where a car is or a little way ahead.
fn flag_warning(state: &State, car: &Car) -> Option<String> {
    let is_yellow = |metres_ahead: f32| {
        let station = car.station + state.track.station_at(metres_ahead);
        state.marshal.is_yellow(state.track.sector(station))
    };
    let limit = decimal(YELLOW_LIMIT * KMH, 0);
    if is_yellow(0.0) {
        Some(tr!("grand-prix-banner-flag", limit))
    } else {
        is_yellow(FLAG_WARNING_DISTANCE).then(|| tr!("grand-prix-banner-flag-ahead", limit))
    }
}
