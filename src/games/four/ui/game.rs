//! A game on the rack, between people and bots.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use web_time::Instant;

use egui::{Color32, Event, Ui, vec2};

use super::{
    analysis::ColumnValues,
    art::{self, paint_disc},
    command_list::FourCommand,
    seats::Seats,
    settings::{FourSettings, Sitter},
};
use crate::{
    engine::Rng,
    games::four::{
        analysis::{Strength, choose},
        rules::{Column, Four, State},
    },
    grid::Cell,
    profile::{Settings, records::Seat},
    ui::{
        audio::Sound,
        background::Background,
        board::{self, BoardInput, Grid, MoveStrip, Touch},
        context::{AppContext, CommandSender},
        document::session::Session,
        input::commands::{Command, GameCommand},
        playtest::Playtest,
        side_panel::{branches, side_panel},
        style::theme::INK,
        widgets,
    },
};

/// In cells a second, each second.
const GRAVITY: f32 = 90.0;
const BOUNCE_SECONDS: f32 = 0.14;
/// A bot lets the last disc land before it drops its own.
const BOT_DELAY: f64 = 0.6;
const SOLVER_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Table {
    pub shows_values: bool,
    values: ColumnValues,
    /// By position, strength and the line's version, so that a game begun again is played afresh.
    bot: Background<(State, Strength, u64), Column>,
    seats: Seats,
    strip: MoveStrip,
}

fn bot_to_move(state: &State, settings: &Settings) -> Option<Strength> {
    if let Sitter::Bot(strength) = settings.game::<FourSettings>().four.sitters[state.turn()] {
        Some(strength)
    } else {
        None
    }
}

/// The cells that a disc is above its place, some seconds after it was let go over the rack.
fn height(row: i32, age: f32) -> f32 {
    let drop = row as f32 + 1.15;
    let landed = age - (2.0 * drop / GRAVITY).sqrt();
    if landed < 0.0 {
        return drop - GRAVITY * age * age / 2.0;
    }
    let bounce = (landed / BOUNCE_SECONDS).min(1.0);
    0.7 * bounce * (1.0 - bounce)
}

impl Table {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &mut BoardInput,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        self.seats.refresh(ui, &mut *app.records);
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            session.playtest.iter_mut().for_each(|playtest| {
                self.panel(ui, playtest, &mut app.commands, &mut app.settings)
            });
        });
        let Some(playtest) = &mut session.playtest else { return };
        self.let_bot_move(ui, playtest, app);
        board::drive(ui, playtest, app, |_| Sound::Step);
        let (level, table) =
            (playtest.timeline().level(), app.settings.game::<FourSettings>().four);
        let (first, players) = (level.first_player, level.players);
        self.strip.show(ui, playtest, app, |ui, rect, index| {
            paint_disc(
                ui.painter(),
                &table,
                (first + index) % players,
                rect.center(),
                rect.width() - 2.0,
            );
        });
        let (state, table) = (playtest.state(), app.settings.game::<FourSettings>().four);
        let seat = state.winner().unwrap_or(state.turn());
        let stored = playtest.recording.name(seat).filter(|&name| name != Seat::guest().name);
        let name = match playtest.recording.is_of_the_past() {
            true => stored.map_or_else(|| format!("{:?}", table.hues[seat]), str::to_owned),
            false => self.seats.name(seat, &app.settings),
        };
        let headline = match state.winner() {
            Some(_) => format!("{name} wins"),
            None if state.is_over() => "Drawn, with the board full".into(),
            None if playtest.awaits_move() && bot_to_move(state, &app.settings).is_some() => {
                format!("{name} is thinking…")
            }
            None => format!("{name} to move"),
        };
        board::headline_bar(ui, playtest, app, &headline, |ui, rect| {
            paint_disc(ui.painter(), &table, seat, rect.center(), rect.width())
        });
        widgets::canvas(ui, |ui| self.rack(ui, input, playtest, app));
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<Four>,
        commands: &mut CommandSender,
        settings: &mut Settings,
    ) {
        let (state, sitters) = (playtest.state(), settings.game::<FourSettings>().four.sitters);
        let notes = &playtest.timeline().level().notes;
        if !notes.is_empty() {
            ui.weak(crate::engine::wording::excerpt(notes, 240));
        }
        playtest.recording.show(ui);
        if playtest.recording.is_of_the_past() {
            let names = (0..state.players()).filter_map(|seat| {
                Some(format!("Player {}: {}", seat + 1, playtest.recording.name(seat)?))
            });
            names.for_each(|name| _ = ui.label(name));
        } else {
            self.seats.show(ui, state.players(), settings);
        }
        if state.players() == 2 {
            ui.separator();
            commands.bind(
                widgets::chip(ui, "Value of each column", self.shows_values),
                FourCommand::Hint,
            );
        }
        // A seat may be taken until everyone has moved. Later, somebody else's moves would count as theirs.
        playtest.recording.is_assisted |= sitters != settings.game::<FourSettings>().four.sitters
            && playtest.timeline().len() >= playtest.state().players();
        if !playtest.timeline().branches().is_empty() {
            ui.separator();
            branches(ui, playtest, settings);
        }
    }

    fn let_bot_move(&mut self, ui: &Ui, playtest: &mut Playtest<Four>, app: &mut AppContext) {
        let strength =
            bot_to_move(playtest.state(), &app.settings).filter(|_| playtest.awaits_move());
        let Some(strength) = strength else { return self.bot.pause() };
        let question = (playtest.state().clone(), strength, playtest.timeline().version());
        self.bot.want(ui, &question, |(state, strength, _), job| {
            let (mut rng, start) = (Rng::new(RandomState::new().hash_one(())), Instant::now());
            Some(choose(state, *strength, &mut rng, &|_| {
                job.is_cancelled() || start.elapsed() > SOLVER_TIME
            }))
        });
        let wait =
            playtest.transition().map_or(0.0, |transition| transition.time + BOT_DELAY - ui.time());
        match self.bot.answer(&question).filter(|_| !app.input.blocked) {
            Some(&column) if wait <= 0.0 => board::play(ui, playtest, column, app),
            Some(_) => ui.request_repaint_after_secs(wait as f32),
            None => {}
        }
    }

    fn rack(
        &mut self,
        ui: &Ui,
        input: &mut BoardInput,
        playtest: &mut Playtest<Four>,
        app: &mut AppContext,
    ) {
        let grid = art::lay_out(ui, playtest.state().board());
        let reach = grid.rect.with_min_y(grid.rect.min.y - 1.2 * grid.cell);
        let touches = input.listen(ui, grid, reach, &app.input, |cell| {
            art::cell_name(playtest.state().board(), cell)
        });
        let clicked = touches.into_iter().filter_map(|touch| match touch {
            Touch::Press { at: cell, secondary: false } => Some(Column(cell.x as u8)),
            _ => None,
        });
        for column in clicked.chain(typed_columns(ui, app)).collect::<Vec<_>>() {
            match bot_to_move(playtest.state(), &app.settings) {
                Some(_) if !playtest.awaits_move() && !playtest.state().is_over() => {
                    let (back, on) = (
                        app.commands.keymap.hint(Command::StepBack),
                        app.commands.keymap.hint(Command::PlayPause),
                    );
                    board::refuse(
                        ui,
                        format!(
                            "It is the bot's turn: {back} goes back to yours, and {on} plays on"
                        ),
                        app,
                    );
                }
                Some(_) => {}
                None => board::play(ui, playtest, column, app),
            }
        }

        let (state, table) = (playtest.state(), app.settings.game::<FourSettings>().four);
        let age = board::age_of_move(ui, playtest, 1.0, &app.settings);
        let falling = state.last_landing().zip(age).map(|(cell, age)| (cell, height(cell.y, age)));
        art::paint_rack(ui, grid, state.board(), &table, falling);
        if let Some(last) =
            state.last_landing().filter(|_| falling.is_none_or(|(_, height)| height == 0.0))
        {
            ui.painter().circle(
                grid.square(last).center(),
                grid.cell * 0.06,
                Color32::WHITE,
                (1.5, INK),
            );
            paint_line(ui, grid, state.winning_cells());
        }
        if state.is_over() {
            self.values = ColumnValues::default();
            return;
        }
        if let Some(Cell { x, .. }) =
            input.pointed(ui, grid, reach).filter(|_| bot_to_move(state, &app.settings).is_none())
        {
            let above = grid.square(Cell::new(x, -1)).center() - vec2(0.0, 0.15 * grid.cell);
            paint_disc(ui.painter(), &table, state.turn(), above, grid.cell);
            if let Some(landing) = state.board().fall_path(x).last() {
                let colour = art::colour(table.hues[state.turn()]);
                ui.painter().circle_stroke(
                    grid.square(landing).center(),
                    grid.cell * 0.26,
                    (2.0, colour.gamma_multiply(0.7)),
                );
            }
        }
        if self.shows_values && state.players() == 2 {
            self.values.show(ui, grid, state);
            playtest.recording.is_assisted = true;
        } else {
            self.values = ColumnValues::default();
        }
    }
}

fn typed_columns(ui: &Ui, app: &AppContext) -> Vec<Column> {
    let digit = |event: &Event| match event {
        Event::Text(text) => text.parse::<u8>().ok()?.checked_sub(1).map(Column),
        _ => None,
    };
    if app.input.blocked || ui.text_edit_focused() {
        Vec::new()
    } else {
        ui.input(|input| input.events.iter().filter_map(digit).collect())
    }
}

/// Rings the winning discs, and strikes through each straight run of them.
fn paint_line(ui: &Ui, grid: Grid, cells: &[Cell]) {
    let mut links = Vec::new();
    for step in [Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(-1, 1)] {
        let middles = cells
            .iter()
            .filter(|&&cell| cells.contains(&(cell - step)) && cells.contains(&(cell + step)));
        links.extend(
            middles.map(|&cell| [cell - step, cell + step].map(|end| grid.square(end).center())),
        );
    }
    for (width, colour) in
        [(0.13, INK), (0.07, Color32::WHITE)].map(|(width, colour)| (width * grid.cell, colour))
    {
        for &link in &links {
            ui.painter().line_segment(link, (width, colour));
        }
        for centre in cells.iter().map(|&cell| grid.square(cell).center()) {
            ui.painter().circle_filled(centre, width * 0.7 + 2.0, colour);
            ui.painter().circle_stroke(
                centre,
                grid.cell * 0.45 - width * 0.3,
                (width * 0.6, colour),
            );
        }
    }
    if !cells.is_empty() {
        let label = ui.interact(grid.rect, ui.make_persistent_id("line"), egui::Sense::hover());
        label.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Label,
                true,
                format!("Winning line of {}", cells.len()),
            )
        });
    }
}
