//! Small pictures of a document's level, and of the games that were played on it.

use egui::Context;

use super::{Document, GameUi, tab::PictureWork};
use crate::{
    engine::{Game, Timeline},
    formats::{FileText, FormatError},
    language::Message,
    picture::Art,
    ui::{
        context::AppContext,
        playtest::Pace,
        retro::DIM,
        shapes::{self, Thumbnail},
        widgets::NoPicture,
    },
};

impl<U: GameUi> Document<U> {
    /// Returns a thumbnail and a caption of the level, or of the end of a game in turns on it.
    pub(super) fn make_preview(&self, ctx: &Context) -> (Thumbnail, String) {
        let level = self.session.history.level();
        // The games in one file all start alike, so each is known by its end.
        if let (Some(playtest), Pace::Turns) = (&self.session.playtest, U::PACE) {
            return preview_of_end(playtest.timeline());
        }
        match U::Game::why_undrawable(level) {
            Some(problem) => (
                Box::new(|painter, rect| NoPicture::Ever.paint(painter, rect, DIM)),
                problem.to_string(),
            ),
            None => U::preview(ctx, level),
        }
    }

    /// Returns the work that draws the end of the stored game with this number. Only the reading
    /// holds up the records, and not the playing through.
    pub(super) fn draw_stored_game(number: i64, app: &AppContext) -> PictureWork {
        let own_painter = U::end_painter(&app.settings);
        let read =
            app.records.reader(move |records, _| records.game_with_replay(U::Game::ID, number));
        Box::new(move |job| {
            let (record, replay) =
                read(job).map_err(|error| FormatError::new(Message::of(error)))?;
            let timeline = Self::timeline_of(&FileText::new(&replay)?, job)?;
            Ok(match own_painter {
                Some(paint) => paint(timeline.state_at(timeline.len()), &record.seats),
                None => preview_of_end(&timeline).0,
            })
        })
    }
}

/// Returns a picture of the last position on a timeline, and a line with its length and outcome.
fn preview_of_end<G: Art>(timeline: &Timeline<G>) -> (Thumbnail, String) {
    let last = timeline.state_at(timeline.len());
    let turns = tr!("document-stored-turns", count = timeline.len());
    let summary = G::outcome(&last).summary;
    let caption = if summary.is_empty() { turns } else { format!("{turns} · {summary}") };
    // The empty slice is the step's events, of which none are drawn.
    let thumbnail =
        shapes::thumbnail_of_picture(G::scenery(timeline.level()), G::draw_state(&last, &[]));
    (thumbnail, caption)
}
