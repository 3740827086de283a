//! The sections that set a player's games beside the world records, and beside some facts.
//!
//! A game is *ranked* if it was played without help, such as a rewind.

use egui::{Label, RichText, Ui, vec2};

use crate::{
    engine::wording::{group_digits, pluralise},
    games::blocks::{
        analysis::lore::{FACTS, MILESTONES, Milestone},
        rules::figure,
        ui::paint::{ACCENT, GOLD},
    },
    profile::records::GameRecord,
    ui::retro::{self, BRIGHT, DIM},
};

/// The highest record, whose bar has the full width.
const HIGHEST_RECORD: i64 = MILESTONES[MILESTONES.len() - 1].score;

/// What a player's games come to, on all levels together.
#[derive(Default)]
pub(super) struct Totals {
    /// The best ranked score by the classic rules, if there is one.
    best_classic_score: Option<i64>,
    pieces: usize,
    /// The number of rows cleared.
    lines: usize,
    /// The number of times that four rows were cleared at once.
    quads: usize,
}

impl Totals {
    /// Adds up a player's games.
    pub fn of(games: &[GameRecord]) -> Self {
        let total = |figure| {
            let figures = games.iter().filter_map(|game| game.outcome.figure(figure));
            figures.fold(0, i64::saturating_add).max(0) as usize
        };
        let best_classic_score = games
            .iter()
            .filter(|game| !game.is_assisted && game.outcome.figure(figure::CLASSIC) == Some(1))
            .map(|game| game.outcome.score)
            .max();
        Self {
            best_classic_score,
            pieces: total(figure::PIECES),
            lines: total(figure::LINES),
            quads: total(figure::QUADS),
        }
    }
}

/// Lists the world records under the player's best ranked score by the classic rules.
pub(super) fn show_world_records(ui: &mut Ui, totals: &Totals) {
    let own_best = totals.best_classic_score;
    let own_line = match own_best {
        Some(best) => table_row("You", &group_digits(best as usize), "your best classic score"),
        None => "Finish a game of Classic to see your best beside them.".into(),
    };
    retro::text(ui, "Milestones in NES Tetris, whose rules the classic ones follow.", DIM);
    retro::text(ui, own_line, ACCENT);
    ui.spacing_mut().item_spacing.y = 1.0;
    for milestone in &MILESTONES {
        show_milestone(ui, milestone, own_best);
    }
}

/// Shows a record as a line of the table, a bar and its source. `own_best` is the player's best
/// score, to compare it with.
fn show_milestone(ui: &mut Ui, milestone: &Milestone, own_best: Option<i64>) {
    let qualifier = milestone.qualifier.unwrap_or_default();
    let score = format!("{qualifier} {}", group_digits(milestone.score as usize));
    let mut details = milestone.player.to_owned();
    if !milestone.caveat.is_empty() {
        details += &format!(" ({})", milestone.caveat);
    }
    if let Some(best) = own_best.filter(|&best| best > 0) {
        details += &format!(" · {} times yours", ratio(milestone.score, best));
    }
    ui.add_space(6.0);
    retro::text(ui, table_row(milestone.when, &score, &details), BRIGHT);

    let (_, full_width) = ui.allocate_space(vec2(ui.available_width(), 3.0));
    let share = milestone.score as f32 / HIGHEST_RECORD as f32;
    let (bar, _) = full_width.split_left_right_at_fraction(share);
    ui.painter().rect_filled(bar, 1, GOLD);
    show_source(ui, milestone.source);
}

/// Lines up a row of the table, for a monospace font.
fn table_row(when: &str, score: &str, details: &str) -> String {
    format!("{when:<9}{score:>16}  {details}")
}

/// Returns `record / own` as text, with a decimal place if it is under ten.
fn ratio(record: i64, own: i64) -> String {
    let times = record as f64 / own as f64;
    if times < 10.0 { format!("{times:.1}") } else { group_digits(times.round() as usize) }
}

/// Lists the facts under the player's totals from all their games.
pub(super) fn show_facts(ui: &mut Ui, totals: &Totals) {
    let pieces = pluralise(totals.pieces, "piece");
    let lines = pluralise(totals.lines, "line");
    let quads = pluralise(totals.quads, "quad");
    let totals = format!("You have placed {pieces}, and cleared {lines} with {quads} among them.");
    retro::text(ui, totals, ACCENT);
    ui.spacing_mut().item_spacing.y = 1.0;
    for fact in &FACTS {
        ui.add_space(12.0);
        retro::text(ui, fact.text, BRIGHT);
        show_source(ui, fact.source);
    }
}

/// Shows a web address in small type, which can be selected and copied.
fn show_source(ui: &mut Ui, address: &str) {
    let text = RichText::new(address).monospace().size(11.0).color(DIM);
    ui.add(Label::new(text).truncate().selectable(true));
}
