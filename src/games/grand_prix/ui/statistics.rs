//! The console's page of lap times and wear for each *compound*, or kind of tyre, a track at a
//! time.

use std::collections::BTreeMap;

use egui::{Button, Color32, Key, RichText, Sense, Ui};
use egui_plot::{MarkerShape, Points};
use strum::VariantArray;

use super::palette::{ACCENT, PAINT, RED, YELLOW};
use crate::{
    engine::{
        Game,
        wording::{excerpt, format_milliseconds},
    },
    games::grand_prix::rules::{Attempt, GrandPrix, Lap, Tyres},
    language::{Message, decimal},
    profile::records::{GameRecord, LevelKey, Seat},
    ui::{
        context::AppContext,
        game_info::StatisticsPage,
        records::{Fetched, Loading},
        retro::{self, BRIGHT, DIM},
        widgets,
    },
};

/// The number of the latest races that are listed.
const LATEST_LISTED: usize = 3;
/// The height in points that must be left for those races to be listed above the plot.
const HEIGHT_FOR_LIST: f32 = 260.0;
/// The most characters of a track's name that are shown.
const TRACK_NAME_LENGTH: usize = 30;
/// The most characters of a driver's name that are shown.
const DRIVER_NAME_LENGTH: usize = 16;
/// The least characters in each column of the table. One widens for a longer cell.
const COLUMN_WIDTHS: [usize; 6] = [8, 9, 6, 11, 11, 12];
/// The text of a figure that there are no laps for.
const NO_FIGURE: &str = "–";

/// The page of statistics.
pub(super) struct TyreStatistics {
    /// The track on show. If it is `None` or has no races, the latest track is shown.
    track: Option<LevelKey>,
    /// Every track that has races, the latest first.
    tracks: Fetched<Vec<TrackSummary>>,
}

impl TyreStatistics {
    pub fn new(track: Option<LevelKey>) -> Self {
        Self { track, tracks: Fetched::default() }
    }
}

impl StatisticsPage for TyreStatistics {
    fn load(&mut self, app: &AppContext) {
        let reply =
            app.records.read(|records, _| Ok(summarise(&records.all_games(GrandPrix::ID)?)));
        self.tracks.refresh(reply);
    }

    fn poll(&mut self) -> Loading {
        self.tracks.poll()
    }

    /// Shows one track's statistics. Returns whether the user has stepped to another track.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let tracks = self.tracks.value();
        let index = tracks.iter().position(|track| Some(track.key) == self.track).unwrap_or(0);
        let Some(shown) = tracks.get(index) else {
            retro::text(ui, tr!("grand-prix-stats-empty"), DIM);
            return false;
        };
        let steps = track_chooser(ui, &shown.name, index, tracks.len());

        ui.spacing_mut().item_spacing.y = 2.0;
        show_table(ui, &shown.compounds);
        ui.add_space(8.0);
        if ui.available_height() > HEIGHT_FOR_LIST {
            for line in &shown.latest_races {
                retro::text(ui, line.text(), BRIGHT);
            }
        }
        plot_laps(ui, &shown.compounds);

        self.track = Some(tracks[(index + steps) % tracks.len()].key);
        steps > 0
    }
}

/// All that the page shows of one track. It is worked out once, off the UI thread.
struct TrackSummary {
    key: LevelKey,
    /// The name that the track had in its latest race.
    name: String,
    compounds: Vec<CompoundSummary>,
    /// A line for each of the latest few races.
    latest_races: Vec<Message>,
}

/// All that the page shows of one kind of tyre on one track.
struct CompoundSummary {
    tyres: Tyres,
    /// Its cells of the table.
    row: [Message; 6],
    /// Timed laps, each as its wear in per cent and its time in seconds.
    laps: Vec<[f64; 2]>,
}

/// The attempts that people have made, without help, on one kind of tyre. An attempt is one car's
/// set-up and laps in one race.
struct Compound {
    tyres: Tyres,
    attempts: Vec<Attempt>,
}

impl Compound {
    fn new(tyres: Tyres, races: &[&GameRecord]) -> Self {
        let unassisted = races.iter().filter(|race| !race.is_assisted);
        let attempts = unassisted.flat_map(|race| attempts_by_people(race));
        Self { tyres, attempts: attempts.filter(|attempt| attempt.entry.tyres == tyres).collect() }
    }

    /// Returns the laps that were driven all the way, and so set a time.
    fn timed_laps(&self) -> impl Iterator<Item = &Lap> {
        self.attempts.iter().flat_map(|attempt| &attempt.laps).filter(|lap| lap.is_driven)
    }

    /// Returns the number of laps, timed or not.
    fn lap_count(&self) -> usize {
        self.attempts.iter().map(|attempt| attempt.laps.len()).sum()
    }

    /// Returns the least time of a lap, in milliseconds.
    fn best_time(&self) -> Option<u32> {
        self.timed_laps().map(|lap| lap.milliseconds).min()
    }

    /// Returns the mean time of a lap, in milliseconds.
    fn mean_time(&self) -> Option<u32> {
        let total: u64 = self.timed_laps().map(|lap| u64::from(lap.milliseconds)).sum();
        let mean = total.checked_div(self.timed_laps().count() as u64)?;
        Some(mean as u32)
    }

    /// Returns the mean wear in a lap, in per cent.
    fn wear_per_lap(&self) -> Option<f32> {
        let last_laps = self.attempts.iter().filter_map(|attempt| attempt.laps.last());
        let thousandths: u64 = last_laps.map(|lap| u64::from(lap.wear)).sum();
        let laps = self.lap_count();
        (laps > 0).then(|| thousandths as f32 / 10.0 / laps as f32)
    }

    /// Returns the compound's line of the table and its points on the plot.
    fn summary(&self) -> CompoundSummary {
        let no_figure = || Message::verbatim(NO_FIGURE);
        let time = |milliseconds| Message::worded_by(move || format_milliseconds(milliseconds));
        let percentage = |wear| message!("grand-prix-stats-percentage", wear = decimal(wear, 1));
        let row = [
            self.tyres.label().into(),
            Message::verbatim(self.attempts.len().to_string()),
            Message::verbatim(self.lap_count().to_string()),
            self.best_time().map_or_else(no_figure, time),
            self.mean_time().map_or_else(no_figure, time),
            self.wear_per_lap().map_or_else(no_figure, percentage),
        ];
        let mut laps: Vec<[f64; 2]> = self
            .timed_laps()
            .map(|lap| [f64::from(lap.wear) / 10.0, f64::from(lap.milliseconds) / 1000.0])
            .collect();
        laps.sort_by(|[a, _], [b, _]| a.total_cmp(b));
        CompoundSummary { tyres: self.tyres, row, laps: retro::thin_out(laps) }
    }
}

impl CompoundSummary {
    fn colour(&self) -> Color32 {
        match self.tyres {
            Tyres::Soft => RED,
            Tyres::Medium => YELLOW,
            Tyres::Hard => PAINT,
        }
    }

    fn marker(&self) -> MarkerShape {
        match self.tyres {
            Tyres::Soft => MarkerShape::Circle,
            Tyres::Medium => MarkerShape::Diamond,
            Tyres::Hard => MarkerShape::Square,
        }
    }
}

/// Returns the attempts in a race, without the bot's.
fn attempts_by_people(race: &GameRecord) -> impl Iterator<Item = Attempt> {
    let people = race.seats.iter().enumerate().filter(|(_, seat)| !seat.is_bot);
    people.filter_map(|(car, _)| Attempt::from_outcome(&race.outcome, car))
}

/// Returns a summary of each track, the latest first, given races with the latest first.
fn summarise(races: &[GameRecord]) -> Vec<TrackSummary> {
    let mut latest_on_each = Vec::new();
    let mut races_by_track: BTreeMap<LevelKey, Vec<&GameRecord>> = BTreeMap::new();
    for race in races {
        let on_track = races_by_track.entry(race.key).or_default();
        if on_track.is_empty() {
            latest_on_each.push(race);
        }
        on_track.push(race);
    }
    let summary = |latest: &GameRecord| {
        let races = &races_by_track[&latest.key];
        let compound = |&tyres: &Tyres| Compound::new(tyres, races).summary();
        TrackSummary {
            key: latest.key,
            name: latest.level.clone(),
            compounds: Tyres::VARIANTS.iter().map(compound).collect(),
            latest_races: races.iter().take(LATEST_LISTED).map(|race| describe(race)).collect(),
        }
    };
    latest_on_each.into_iter().map(summary).collect()
}

/// Shows the name of the track at `index` among `count`. Returns how many tracks to step forwards.
fn track_chooser(ui: &mut Ui, name: &str, index: usize, count: usize) -> usize {
    let name = excerpt(&Message::from_stored(name).text(), TRACK_NAME_LENGTH);
    let title = format!("← {name} →  {}", tr!("grand-prix-stats-track", number = index + 1, count));
    let button = Button::new(RichText::new(title).font(retro::font()).color(ACCENT));
    let is_clicked = ui.add(button.sense(Sense::CLICK)).clicked();
    let mut forwards = retro::take_presses(ui, Key::ArrowRight);
    if is_clicked {
        forwards += 1;
    }
    // The list wraps round, so a step back is all but a whole round forwards.
    let backwards = retro::take_presses(ui, Key::ArrowLeft);
    forwards + backwards * (count - 1)
}

/// Shows the table, which has a row for each compound.
fn show_table(ui: &mut Ui, compounds: &[CompoundSummary]) {
    let headings = [
        tr!("grand-prix-stats-tyres"),
        tr!("grand-prix-stats-attempts"),
        tr!("grand-prix-stats-laps"),
        tr!("grand-prix-stats-best"),
        tr!("grand-prix-stats-average"),
        tr!("grand-prix-stats-wear"),
    ];
    let mut rows = vec![(headings.map(String::from), DIM)];
    rows.extend(compounds.iter().map(|it| (it.row.each_ref().map(Message::text), it.colour())));
    let mut widths = COLUMN_WIDTHS;
    for (cells, _) in &rows {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = (*width).max(cell.chars().count() + 1);
        }
    }
    for (cells, colour) in rows {
        retro::text(ui, table_row(&cells, widths), colour);
    }
}

/// Returns a line of the table, with its cells padded into columns. The figures are to the right.
fn table_row([tyres, figures @ ..]: &[String; 6], [first, widths @ ..]: [usize; 6]) -> String {
    let figures = figures.iter().zip(widths).map(|(figure, width)| format!("{figure:>width$}"));
    format!("{tyres:<first$}") + &figures.collect::<String>()
}

/// Returns a line with a race's date, driver and result.
fn describe(race: &GameRecord) -> Message {
    let name = race.seats.first().map(Seat::shown_name).unwrap_or_default();
    let driver = Message::worded_by(move || excerpt(&name.text(), DRIVER_NAME_LENGTH));
    let (date, summary) = (race.date(), &race.outcome.summary);
    message!("grand-prix-stats-race", date, driver, summary, assisted = race.is_assisted)
}

/// Plots each lap's time against the wear of its tyres.
fn plot_laps(ui: &mut Ui, compounds: &[CompoundSummary]) {
    let plot =
        retro::plot(ui, tr!("grand-prix-stats-wear-axis"), tr!("grand-prix-stats-time-axis"));
    let shown = plot.include_x(0).include_x(20).show(ui, |plot| {
        for compound in compounds {
            let points = Points::new(compound.tyres.label().text(), compound.laps.clone());
            plot.points(points.color(compound.colour()).shape(compound.marker()).radius(5.0));
        }
    });
    if compounds.iter().all(|compound| compound.laps.is_empty()) {
        let words = tr!("grand-prix-stats-no-laps");
        widgets::say_chart_is_empty(ui, shown.response.rect, words);
    }
}
