//! The analyst, which says who stands better in the position on the board, and how to play on.
//!
//! It is the UCI engine if there is one, and otherwise, or if that fails, our own search.

use egui::{Context, Id, Label, RichText, Ui};

use super::{
    engine::{Consultation, EngineSession, Moment},
    marks::{paint_bar, show_best_move},
    opinion::Opinion,
};
use crate::{
    games::chess::{
        analysis::{Appraisal, appraise, appraise_quickly},
        rules::{Chess, Language, State},
        uci::Effort,
    },
    language::{Message, Phrase},
    profile::Settings,
    ui::{
        background::Background,
        board::BoardGrid,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The name under which our own search gives its opinions.
const OWN_NAME: Phrase = phrase!("chess-analyst-own");
/// The height that is kept for an opinion, in points, so that the panel does not jump.
const OPINION_HEIGHT: f32 = 82.0;
/// The seconds that the bar takes to reach a new score.
const BAR_SECONDS: f32 = 0.25;

/// The analyst while it is on. Dropping it stops all its work.
#[derive(Default)]
pub(super) struct Analyst {
    engine: EngineSession,
    /// Our own first look at a position, which comes at once.
    glance: Background<Moment, Appraisal>,
    /// Our own deeper look, which follows.
    study: Background<Moment, Appraisal>,
    /// The opinion of the position on the board, once there is one.
    opinion: Option<Opinion>,
    /// White's share of the bar in the last opinion, which stays until the next.
    white_share: Option<f32>,
    /// Why the engine is not the analyst, if it has failed.
    failure: Option<Message>,
}

impl Analyst {
    /// Keeps the analyst on the position on the board. Call it in every frame.
    pub fn advance(&mut self, ctx: &Context, playtest: &Playtest<Chess>, settings: &Settings) {
        let state = playtest.state();
        self.opinion = None;
        if let Some(ending) = state.ending() {
            self.engine.rest(ctx);
            self.glance.cancel();
            self.study.cancel();
            // White's seat is 0, and Black's 1.
            self.white_share =
                Some(ending.winner().map_or(0.5, |side| 1.0 - f32::from(side as u8)));
            return;
        }
        let Some((appraisal, author)) = self.consult(ctx, playtest, settings) else { return };
        let opinion = Opinion { state: state.clone(), appraisal, author };
        self.white_share = Some(opinion.white_share());
        self.opinion = Some(opinion);
    }

    /// Returns the latest appraisal of the position on the board, with its author's name.
    fn consult(
        &mut self,
        ctx: &Context,
        playtest: &Playtest<Chess>,
        settings: &Settings,
    ) -> Option<(Appraisal, Message)> {
        self.failure = None;
        match self.engine.consult(ctx, settings, playtest.timeline(), Effort::ANALYSIS) {
            Consultation::Looking => return None,
            Consultation::Absent => {}
            Consultation::Failed(message) => self.failure = Some(message.clone()),
            Consultation::Running(findings) => match (findings.appraisal.clone(), findings.best) {
                (Some(appraisal), _) => {
                    return Some((appraisal, Message::verbatim(self.engine.name()?)));
                }
                (None, None) => return None,
                (None, Some(_)) => {
                    let name = self.engine.name()?;
                    self.failure = Some(message!("chess-analyst-no-score", name));
                }
            },
        }
        Some((self.appraise(ctx, playtest)?, OWN_NAME.into()))
    }

    /// Returns our own deepest appraisal so far of the position on the board.
    fn appraise(&mut self, ctx: &Context, playtest: &Playtest<Chess>) -> Option<Appraisal> {
        let moment = Moment::of(playtest.timeline());
        self.glance.request_with(ctx, &moment, || {
            let state = playtest.state().clone();
            move |_, job| appraise_quickly(&state, job)
        });
        self.study.request_with(ctx, &moment, || {
            let state = playtest.state().clone();
            move |_, job| appraise(&state, job)
        });
        self.study.answer(&moment).or(self.glance.answer(&moment)).cloned()
    }

    /// Shows the score, its author and the best line, and below them any failure of the engine.
    pub fn show(&mut self, ui: &mut Ui, state: &State, language: Language) {
        ui.scope(|ui| {
            ui.set_min_height(OPINION_HEIGHT);
            ui.spacing_mut().item_spacing.y = 3.0;
            match &self.opinion {
                Some(opinion) => show_opinion(ui, opinion, language),
                None if state.ending().is_some() => {
                    ui.weak(tr!("chess-analyst-game-over"));
                }
                None => _ = ui.weak(tr!("chess-analyst-working")),
            }
        });
        if let Some(failure) = &self.failure {
            widgets::icon_message(ui, Icon::Alert, colours(ui).warning, &failure.text());
            if ui.button(tr!("chess-analyst-retry")).clicked() {
                self.engine = EngineSession::default();
            }
        }
    }

    /// Paints the bar beside the board, and the best move on it.
    pub fn paint(&self, ui: &Ui, grid: BoardGrid, state: &State, settings: &Settings) {
        if let Some(share) = self.white_share {
            let seconds = if settings.reduced_motion { 0.0 } else { BAR_SECONDS };
            let id = Id::unique("analyst's bar");
            paint_bar(ui, grid, ui.animate_value_with_time(id, share, seconds));
        }
        // A move may have been made since the opinion was taken in this frame.
        if let Some(opinion) = &self.opinion
            && opinion.state.board() == state.board()
            && let Some(&best) = opinion.appraisal.line.first()
        {
            show_best_move(ui, grid, state, best);
        }
    }
}

/// Shows an opinion's verdict, its best line and its author.
fn show_opinion(ui: &mut Ui, opinion: &Opinion, language: Language) {
    ui.label(RichText::new(opinion.verdict()).font(theme::strong(15.0)));
    ui.add(Label::new(RichText::new(opinion.line(language)).font(theme::code())).wrap());
    let source =
        tr!("chess-analyst-source", author = &opinion.author, depth = opinion.appraisal.depth);
    ui.label(RichText::new(source).font(theme::small()).weak());
}
