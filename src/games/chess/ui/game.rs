//! A game on the board.

use egui::{Color32, Ui, Vec2};

use super::{
    panel::{Panel, ScoreSheet},
    question::Question,
    view::{BoardView, Carried, paint_tile},
};
use crate::{
    engine::Game,
    games::chess::{
        files::cell_of,
        rules::{Chess, Color, Input, Piece, Square, State, WrittenMove, side_name},
    },
    ui::{
        audio::Sound,
        board::{self, Grid, MoveStrip},
        context::AppContext,
        document::session::Session,
        playtest::Playtest,
        side_panel::side_panel,
        style::theme::{self, colours},
        widgets,
    },
};

const SLIDE_SECONDS: f32 = 0.16;
const CHECK: Color32 = Color32::from_rgb(0xE0, 0x28, 0x28);

#[derive(Default)]
pub(super) struct Table {
    pub question: Option<Question>,
    panel: Panel,
    sheet: ScoreSheet,
    strip: MoveStrip,
    /// When a piece was last dropped on its square, from where it need not slide.
    dropped_at: Option<f64>,
}

/// The player's name, if the game knows it.
pub(super) fn name_of(side: Color, playtest: &Playtest<Chess>) -> Option<&str> {
    playtest
        .recording
        .name(side as usize)
        .or(playtest.timeline().level().tag(side_name(side)))
        .filter(|&name| name != "?")
}

/// Records hold each move in standard notation, however it was made.
pub(super) fn make(ui: &Ui, input: Input, playtest: &mut Playtest<Chess>, app: &mut AppContext) {
    match (playtest.state().ending(), playtest.state().standardise(input)) {
        (Some(ending), _) => board::refuse(ui, format!("The game is over. {ending}"), app),
        (None, Ok(standard)) => board::play(ui, playtest, standard, app),
        (None, Err(refusal)) => board::refuse(ui, refusal, app),
    }
}

/// The move without its promotion, if that is all that it lacks.
pub(super) fn lacking_promotion(input: Input, state: &State) -> Option<WrittenMove> {
    let Input::Move(written @ WrittenMove { promotion: None, .. }) = input else { return None };
    let queened = Input::Move(WrittenMove { promotion: Some(Piece::Queen), ..written });
    state.standardise(queened).ok().filter(|_| state.ending().is_none()).map(|_| written)
}

impl Table {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        let mut typed = None;
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            if let Some(playtest) = &mut session.playtest {
                self.sheet.refresh(playtest);
                typed = self.panel.show(ui, &self.sheet, playtest, app);
            }
        });
        let Some(playtest) = &mut session.playtest else { return };
        typed.into_iter().for_each(|input| self.attempt(ui, input, playtest, app));
        board::drive(ui, playtest, app, |playtest| {
            let before =
                playtest.transition().map_or(0, |transition| transition.before.captured().len());
            if playtest.state().captured().len() > before { Sound::Hit } else { Sound::Step }
        });
        self.sheet.refresh(playtest);
        self.strip.show(ui, playtest, app, |ui, rect, index| {
            match self.sheet.moves.get(index).and_then(|played| played.piece) {
                Some(piece) => paint_tile(ui.painter(), piece, rect.shrink(3.0)),
                None => {
                    _ = ui.painter().text(
                        rect.center(),
                        egui::Align2::CENTER_CENTER,
                        "End",
                        theme::small(),
                        colours(ui).muted,
                    )
                }
            }
        });
        headline(ui, playtest, app);
        widgets::canvas(ui, |ui| self.board(ui, view, playtest, app));
        if let Some(answer) =
            self.question.as_mut().and_then(|question| question.show(ui, playtest))
        {
            self.question = None;
            answer.into_iter().for_each(|input| make(ui, input, playtest, app));
            ui.request_repaint();
        }
    }

    fn attempt(
        &mut self,
        ui: &Ui,
        input: Input,
        playtest: &mut Playtest<Chess>,
        app: &mut AppContext,
    ) {
        match lacking_promotion(input, playtest.state()) {
            Some(written) => self.question = Some(Question::promotion(written)),
            None => make(ui, input, playtest, app),
        }
    }

    fn board(
        &mut self,
        ui: &Ui,
        view: &mut BoardView,
        playtest: &mut Playtest<Chess>,
        app: &mut AppContext,
    ) {
        let (grid, touches) = view.lay_out(ui, &playtest.state().position(), &app.input);
        for touch in touches {
            let (state, position) = (playtest.state(), playtest.state().position());
            let between = |from, to| Input::Move(WrittenMove::between(from, to, None));
            let side = |square| position.piece(square).map(|(_, side)| side);
            let lifts_instead = |from, to| {
                (side(to) == side(from) || side(to) == Some(state.turn()))
                    && state.standardise(between(from, to)).is_err()
            };
            if let Some(Carried { from, to: Some(to), was_dragged }) =
                view.carry(touch, &position, lifts_instead)
            {
                self.dropped_at = was_dragged.then(|| ui.time());
                self.attempt(ui, between(from, to), playtest, app);
            }
        }

        let state = playtest.state();
        view.paint_squares(
            ui.painter(),
            grid,
            state.last_move().as_ref().map_or(&[], |squares| squares),
        );
        if let Some(king) = state.checked_king() {
            for radius in [0.5, 0.44, 0.38, 0.3] {
                ui.painter().circle_filled(
                    grid.square(cell_of(king)).center(),
                    grid.cell * radius,
                    CHECK.gamma_multiply(0.35),
                );
            }
        }
        view.lifted
            .filter(|_| state.ending().is_none())
            .into_iter()
            .for_each(|from| paint_targets(ui, grid, state, from));
        let age = board::age_of_move(ui, playtest, SLIDE_SECONDS, &app.settings);
        let slide = playtest
            .transition()
            .filter(|transition| Some(transition.time) != self.dropped_at)
            .zip(age);
        let position = state.position();
        let before = slide.map(|(transition, age)| {
            (transition.before.position(), (1.0 - age / SLIDE_SECONDS).powi(2))
        });
        view.paint_pieces(ui, grid, &position, |square| {
            let Some((before, left)) = &before else { return Vec2::ZERO };
            // By what changed, so that a castling rook slides too.
            let vacated = |&from: &Square| {
                before.piece(from) == position.piece(square)
                    && position.piece(from) != before.piece(from)
            };
            let from = Square::ALL
                .into_iter()
                .find(vacated)
                .filter(|_| before.piece(square) != position.piece(square));
            from.map_or(Vec2::ZERO, |from| {
                (grid.square(cell_of(from)).min - grid.square(cell_of(square)).min) * *left
            })
        });
    }
}

fn paint_targets(ui: &Ui, grid: Grid, state: &State, from: Square) {
    let (position, shade) =
        (state.position(), Color32::from_rgb(0x1E, 0x4A, 0x28).gamma_multiply(0.5));
    let moves = state.legal_moves().into_iter().filter(|chosen| {
        chosen.from == from && chosen.promotion.is_none_or(|piece| piece == Piece::Queen)
    });
    for chosen in moves {
        // In Chess960 the king's own destination may be an ordinary move, so it goes to its rook.
        let to = if position.is_chess960() { chosen.to } else { state.destination(chosen) };
        let centre = grid.square(cell_of(to)).center();
        match position.piece(to) {
            Some(_) => {
                ui.painter().circle_stroke(centre, grid.cell * 0.42, (grid.cell * 0.07, shade))
            }
            None => ui.painter().circle_filled(centre, grid.cell * 0.14, shade),
        };
    }
}

fn headline(ui: &mut Ui, playtest: &Playtest<Chess>, app: &mut AppContext) {
    let state = playtest.state();
    let side = Chess::outcome(state).result.winner().map_or(state.turn(), Color::index);
    let text = state.ending().map(|ending| ending.to_string()).unwrap_or_else(|| {
        let name = name_of(side, playtest).map(|name| format!(": {name}")).unwrap_or_default();
        format!(
            "{}{} to move{name}",
            if state.checked_king().is_some() { "Check. " } else { "" },
            side_name(side)
        )
    });
    let number = playtest
        .recording
        .row()
        .filter(|_| state.ending().is_none())
        .map(|row| format!("Game {} · ", row.ticket.number));
    board::headline_bar(ui, playtest, app, &(number.unwrap_or_default() + &text), |ui, rect| {
        paint_tile(ui.painter(), (Piece::King, side), rect)
    });
}
