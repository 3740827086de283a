//! Small boards of cells, and what the games that are played on them in turns share.

mod bars;
mod grid;
mod stroke;

pub(crate) use bars::{MoveStrip, headline_bar};
use egui::Ui;
pub(crate) use grid::{BoardInput, Grid, Touch};
pub(crate) use stroke::Stroke;

use super::{
    audio::Sound,
    context::AppContext,
    document::session::Session,
    input::commands::{Command, Control},
    playtest::Playtest,
    side_panel::problems_section,
    style::theme::colours,
};
use crate::{
    engine::{Game, Place, Problem, wording::capitalised},
    grid::Cell,
    profile::Settings,
};

/// Returns whether a command is one that works a board. See [`GameUi::offers`](super::document::GameUi::offers).
pub(crate) fn offers(command: Command) -> bool {
    matches!(
        command,
        Command::Cursor(_)
            | Command::Apply
            | Command::ApplyOther
            | Command::Player(0, Control::Move(_) | Control::Fire)
    )
}

/// The keys that work the board, and the commands that every game has.
pub(crate) fn can<G: Game>(command: Command, session: &Session<G>) -> bool {
    match command {
        Command::Cursor(_) | Command::Apply | Command::ApplyOther | Command::Cancel => true,
        // Everyone takes turns with player 1's keys, or with any gamepad.
        Command::Player(0, Control::Move(_) | Control::Fire) => session.playtest.is_some(),
        _ => session.can(command),
    }
}

/// Runs the clock of a game that is being watched, and sounds each move.
pub(crate) fn drive<G: Game>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    app: &mut AppContext,
    sound: impl FnOnce(&Playtest<G>) -> Sound,
) {
    playtest.tick(ui, &app.settings, app.input.blocked, std::iter::empty());
    if playtest.take_fresh() {
        app.sound(sound(playtest));
        if G::is_over(playtest.state()) {
            app.sound(Sound::Fanfare);
        }
    }
}

/// Makes a move, or says why it is refused.
pub(crate) fn play<G: Game>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    input: G::Input,
    app: &mut AppContext,
) {
    if let Err(refusal) = playtest.press(0, input, ui.time(), &app.settings) {
        refuse(ui, refusal, app);
    }
    ui.request_repaint();
}

pub(crate) fn refuse(ui: &Ui, cause: impl ToString, app: &mut AppContext) {
    app.messages.warn(capitalised(&cause.to_string()));
    app.sound(Sound::Bump);
    ui.request_repaint();
}

/// Seconds since the last move, while it may still be animated.
pub(crate) fn age_of_move<G: Game>(
    ui: &Ui,
    playtest: &Playtest<G>,
    lasts: f32,
    settings: &Settings,
) -> Option<f32> {
    let age = (ui.time() - playtest.transition()?.time) as f32;
    Some(age)
        .filter(|&age| age < lasts && !settings.reduced_motion)
        .inspect(|_| ui.request_repaint())
}

pub(crate) fn mark_problems(ui: &Ui, grid: Grid, problems: &[Problem]) {
    for problem in problems {
        if let Place::Cell(cell) = problem.place {
            grid.outline(ui.painter(), cell.into(), colours(ui).error);
        }
    }
}

/// Gives the cell of a problem that was clicked.
pub(crate) fn list_problems<G: Game>(ui: &mut Ui, session: &Session<G>) -> Option<Cell> {
    let place = problems_section(ui, &session.provenance, G::check(session.history.level()))?;
    if let Place::Cell(cell) = place { Some(cell.into()) } else { None }
}
