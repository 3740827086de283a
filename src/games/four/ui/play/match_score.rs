//! The score of a *match*, which is a run of games between the same players.
//!
//! It is kept by *place*, a player's index in the settings' table, which a rematch does not change.

use egui::{
    Align2, Rect, StrokeKind, Ui, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::lineup::Lineup;
use crate::{
    games::four::{
        rules::{Four, Level},
        ui::tokens::paint_disc,
    },
    ui::{
        playtest::Playtest,
        style::theme::{self, colours},
        widgets,
    },
};

/// The height of each player's plate, in points.
const PLATE_HEIGHT: f32 = 68.0;
/// The gap between two plates, and between a plate's edge and its name, in points.
const GAP: f32 = 6.0;

/// The results of some games.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The games that each place has won.
    wins: [usize; Level::MAX_PLAYERS],
    draws: usize,
}

/// The score of the match so far.
#[derive(Default)]
pub(super) struct MatchScore {
    /// The results before the game on show.
    earlier: Tally,
    /// The results with that game, once it has ended, and the version of the timeline then. To take
    /// back a move and play on makes the game unfinished again.
    with_this_game: Option<(u64, Tally)>,
}

impl MatchScore {
    /// Counts the game if it has just been played to its end. Call it in each frame, after any move.
    pub fn follow(&mut self, playtest: &Playtest<Four>, lineup: &Lineup) {
        let version = playtest.timeline().version();
        self.with_this_game.take_if(|(counted, _)| *counted != version);
        if playtest.state().is_over() && playtest.recording.needs_storing() {
            let mut tally = self.earlier;
            match playtest.state().winner() {
                Some(seat) => tally.wins[lineup.place_of(seat)] += 1,
                None => tally.draws += 1,
            }
            self.with_this_game = Some((version, tally));
        }
    }

    /// Makes the game's result final, if it has one.
    pub fn close_game(&mut self) {
        self.earlier = self.tally();
        self.with_this_game = None;
    }

    fn tally(&self) -> Tally {
        self.with_this_game.map_or(self.earlier, |(_, tally)| tally)
    }

    /// Returns whether any game has been finished.
    pub fn has_begun(&self) -> bool {
        let Tally { wins, draws } = self.tally();
        wins.iter().sum::<usize>() + draws > 0
    }

    /// Shows a plate for each player, with their disc, their wins and their name, and any draws
    /// below. The plate of the `marked` seat has a frame.
    pub fn show(&self, ui: &mut Ui, lineup: &Lineup, marked: Option<usize>) {
        let Tally { wins, draws } = self.tally();
        let (id, row) = ui.allocate_space(vec2(ui.available_width(), PLATE_HEIGHT));
        let pitch = (row.width() + GAP) / lineup.players() as f32;
        let mut parts = Vec::new();
        for (place, &won) in wins.iter().enumerate().take(lineup.players()) {
            let seat = lineup.seat_of(place);
            let corner = row.min + vec2(pitch * place as f32, 0.0);
            let plate = Rect::from_min_size(corner, vec2(pitch - GAP, PLATE_HEIGHT));
            paint_plate(ui, plate, lineup, seat, won);
            if marked == Some(seat) {
                let frame = (2.0, lineup.table.hues[seat].colour());
                ui.painter().rect_stroke(plate, theme::RADIUS, frame, StrokeKind::Inside);
            }
            parts.push(format!("{} {won}", lineup.names[seat]));
        }
        widgets::expose_painted_text(
            ui,
            row,
            id,
            &tr!("four-match-score", scores = parts.join(", ")),
        );
        if draws > 0 {
            ui.vertical_centered(|ui| ui.weak(tr!("four-match-draws", count = draws)));
        }
    }
}

/// Paints a seat's disc and the games that its player has `won`, above their name.
fn paint_plate(ui: &Ui, plate: Rect, lineup: &Lineup, seat: usize, won: usize) {
    let painter = ui.painter();
    let colours = colours(ui);
    painter.rect_filled(plate, theme::RADIUS, colours.raised);
    let middle = pos2(plate.center().x, plate.min.y + 25.0);
    paint_disc(painter, &lineup.table, seat, middle - vec2(15.0, 0.0), 32.0);
    painter.text(
        middle + vec2(5.0, 0.0),
        Align2::LEFT_CENTER,
        won,
        theme::strong(26.0),
        colours.text,
    );

    let name = lineup.names[seat].clone();
    let mut job = LayoutJob::simple_singleline(name, theme::strong(12.0), colours.text);
    job.wrap = TextWrapping::truncate_at_width(plate.width() - 2.0 * GAP);
    let name = painter.layout_job(job);
    let corner = plate.center_bottom() - vec2(name.size().x / 2.0, name.size().y + GAP);
    painter.galley(corner, name, colours.text);
}
