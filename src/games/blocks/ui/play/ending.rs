//! The card at the end of a game, with a remark on it.

use egui::{Rect, Ui};

use crate::{
    engine::Game,
    games::blocks::{
        analysis::{Commentator, Pace, Remark},
        rules::{Blocks, Ending},
        ui::info::INFO,
    },
    profile::records::{RecordVersion, Records, Result},
    ui::{
        HAS_EDITOR,
        context::AppContext,
        end_card::EndCard,
        playtest::Playtest,
        recording::Recording,
        records::{Fetched, RecordsQueue},
    },
};

/// What the card keeps from one frame to the next.
#[derive(Default)]
pub(super) struct EndingCard {
    /// The stored game that the remark is about.
    game: Option<RecordVersion>,
    remark: Fetched<Option<Remark>>,
}

impl EndingCard {
    /// Shows the card in the middle of the well, if the game has ended.
    pub fn show(&mut self, ui: &Ui, well: Rect, playtest: &Playtest<Blocks>, app: &mut AppContext) {
        let state = playtest.state();
        let title = match state.ending() {
            Some(Ending::Won) => tr!("blocks-end-won"),
            Some(Ending::ToppedOut) => tr!("blocks-end-topped-out"),
            Some(Ending::OutOfPieces) => tr!("blocks-end-out-of-pieces"),
            None => return,
        };
        // A web page has no records, and so no remarks.
        let remark = if HAS_EDITOR { self.remark(&playtest.recording, &app.records) } else { None };
        let is_first_time = remark.is_some_and(|remark| remark.is_first_time());
        let summary = Blocks::outcome(state).summary;
        let pace = tr!("blocks-end-pace", pace = Pace::of_state(state).value());
        let card = EndCard::new(INFO, title)
            .outcome(format!("{summary}\n{pace}"))
            .celebration(is_first_time.then(|| tr!("blocks-end-first-time").into()))
            .remark(remark.map(|remark| remark.message().text()));
        card.show(ui, well, playtest, &mut app.commands, &app.settings, &mut app.workspace);
    }

    /// Returns the remark on a game that has just been finished, once the records have answered.
    fn remark(&mut self, recording: &Recording, records: &RecordsQueue) -> Option<Remark> {
        let stored = recording.stored_game().filter(|_| !recording.is_past_game());
        let game = stored.map(|stored| stored.version);
        if self.game != game {
            *self = Self { game, ..Self::default() };
            let number = game?.number;
            self.remark.refresh(records.read(move |records, _| read_remark(records, number)));
        }
        // There is no remark if the records cannot be read.
        self.remark.poll();
        *self.remark.value()
    }
}

/// Returns the remark on the stored game that has a number.
fn read_remark(records: &mut dyn Records, number: i64) -> Result<Option<Remark>> {
    let mut commentator = Commentator::default();
    // `None` asks for the games on every level.
    for game in records.finished_games(Blocks::ID, None)? {
        let remark = commentator.remark_on(&game);
        if game.version.number == number {
            return Ok(Some(remark));
        }
    }
    Ok(None)
}
