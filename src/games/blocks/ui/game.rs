//! A game in the well.

use egui::{Color32, Context, Rect, Ui, Vec2, pos2, vec2};

use super::{BlocksUi, art, settings::BlocksSettings};
use crate::{
    engine::{
        Game,
        wording::{clock, grouped},
    },
    games::blocks::{
        analysis::{Bot, remark},
        rules::{
            AutoRepeat, Blocks, Clear, Ending, Event, Goal, Input, Kind, Phase, Piece, Repeater,
            Rules, Spin, State, Tile, VISIBLE_ROWS, WIDTH,
        },
    },
    grid::Direction,
    ui::{
        arcade::{self, Arcade, Sample, Sparks},
        audio::Sound,
        board::Grid,
        context::AppContext,
        document::{GameUi, session::Session},
        input::commands::{Command, Control, Spare},
        playtest::Playtest,
        retro,
        side_panel::game_panel,
    },
};

/// The sparks' units to a cell.
const UNIT: f32 = 16.0;
const TRAIL_SECONDS: f64 = 0.16;

/// Turns keys into a step's input.
#[derive(Default)]
struct Hands {
    repeater: Repeater,
    /// A turn or a hold that came between two pieces waits for the next.
    early: Input,
    /// By the classic rules, a soft drop ends with its piece.
    is_pushing: bool,
}

impl Hands {
    fn input(&mut self, state: &State, keys: Sample<'_>, repeat: AutoRepeat) -> Input {
        let (mut input, is_classic) =
            (std::mem::take(&mut self.early), state.level().rules == Rules::Classic);
        match keys.pressed {
            Some(
                Command::Player(_, Control::Move(Direction::Up)) | Command::Spare(Spare::TurnRight),
            ) => input.turn = 1,
            Some(Command::Spare(Spare::TurnLeft)) => input.turn = -1,
            Some(Command::Spare(Spare::Hold) | Command::Player(_, Control::Wait)) => {
                input.hold = true
            }
            Some(Command::Player(_, Control::Fire)) => input.hard_drop = true,
            Some(Command::Player(_, Control::Move(Direction::Down))) => self.is_pushing = true,
            Some(Command::Player(_, Control::Move(way))) => input.shift = way.offset().x as i8,
            _ => {}
        }
        let tapped = input.shift;
        input.shift = self.repeater.shift(
            tapped,
            keys.axis(0, Direction::Left, Direction::Right),
            if is_classic { AutoRepeat::CLASSIC } else { repeat },
        );
        if state.piece().is_none() {
            self.is_pushing = false;
            self.early = if is_classic {
                Input::WAIT
            } else {
                Input { turn: input.turn, hold: input.hold, ..Input::WAIT }
            };
            return Input::WAIT;
        }
        Input {
            soft_drop: keys.is_down(Command::Player(0, Control::Move(Direction::Down)))
                && (self.is_pushing || !is_classic),
            ..input
        }
    }
}

#[derive(Default)]
pub(super) struct Table {
    arcade: Arcade,
    hands: Hands,
    bot: Bot,
    /// The last hard drop: where it landed, the rows that it fell, and when.
    trail: Option<(Piece, i32, f64)>,
}

fn middle((x, y): (i32, i32)) -> Vec2 {
    vec2(x as f32 + 0.5, (VISIBLE_ROWS - y) as f32 - 0.5) * UNIT
}

fn name(clear: Clear) -> Vec<String> {
    let lines = ["", "Single", "Double", "Triple", "Quad"][clear.lines as usize];
    let feat = match clear.spin {
        Spin::None if clear.lines < 2 => String::new(),
        Spin::None => lines.into(),
        Spin::Mini => format!("Mini T-spin {}", lines.to_lowercase()),
        Spin::Full => format!("T-spin {}", lines.to_lowercase()),
    };
    let extras = [
        clear.is_back_to_back.then(|| "Back to back".into()),
        (clear.combo > 0).then(|| format!("Combo {}", clear.combo)),
    ];
    [feat].into_iter().chain(extras.into_iter().flatten()).filter(|line| !line.is_empty()).collect()
}

fn celebrate(sparks: &mut Sparks, state: &State, piece: Piece, clear: Clear, points: u64) {
    for spot in state.stack.full_rows().flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        sparks.burst(
            middle(spot),
            state.stack.get(spot).map_or(Color32::WHITE, art::colour),
            3,
            26.0,
        );
    }
    let lines = name(clear)
        .into_iter()
        .chain((points > 0).then(|| format!("+{}", grouped(points as usize))));
    let top =
        vec2(WIDTH as f32 * UNIT / 2.0, (middle(piece.cells()[0]).y - 5.0 * UNIT).max(2.0 * UNIT));
    lines.zip(0u8..).for_each(|(line, row)| {
        sparks.words(top + vec2(0.0, f32::from(row) * 15.0), Color32::WHITE, 13.0, 1.1, line)
    });
    if clear.lines > 1 {
        sparks.shake(clear.lines as f32);
    }
}

impl Table {
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Blocks>,
        app: &mut AppContext,
    ) {
        self.bot = Bot::default();
        self.arcade.run(command, ctx, session, app);
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        game_panel(ui, session, app, BlocksUi::CARTRIDGE);
        let Some(playtest) = &mut session.playtest else { return };
        let events = self.arcade.drive(ui, playtest, &app.input, |state, keys| match keys {
            Some(keys) => {
                self.hands.input(state, keys, app.settings.game::<BlocksSettings>().blocks_repeat)
            }
            None => self.bot.choose(state),
        });
        for event in events {
            app.sound(self.react(event, playtest.state(), ui.time()));
        }
        arcade::frame(ui, playtest, app, art::BACKDROP, |ui, playtest, app| {
            self.canvas(ui, playtest, app)
        });
    }

    fn react(&mut self, event: Event, state: &State, now: f64) -> Sound {
        let sparks = &mut self.arcade.sparks;
        match event {
            Event::Shifted => Sound::Step,
            Event::Turned | Event::Held => Sound::Click,
            Event::Dropped { piece, rows } => {
                self.trail = Some((piece, rows, now));
                sparks.shake(1.2);
                Sound::Bump
            }
            Event::Locked { piece, clear, points } => {
                celebrate(sparks, state, piece, clear, points);
                match clear.lines {
                    0 => Sound::Bump,
                    1..4 if clear.spin == Spin::None => Sound::Hit,
                    _ => Sound::Chime,
                }
            }
            Event::SpedUp(speed) => {
                sparks.words(
                    middle((WIDTH / 2, VISIBLE_ROWS - 4)) - vec2(UNIT / 2.0, 0.0),
                    BlocksUi::CARTRIDGE.colour,
                    18.0,
                    1.4,
                    format!("Speed {speed}"),
                );
                Sound::Chime
            }
            Event::Ended(Ending::Won) => Sound::Fanfare,
            Event::Ended(_) => Sound::Death,
        }
    }

    fn canvas(&mut self, ui: &mut Ui, playtest: &Playtest<Blocks>, app: &mut AppContext) {
        let (state, is_still) = (playtest.state(), app.settings.reduced_motion);
        let steady = art::lay_out(ui.max_rect(), 14.0);
        let (mut grid, painter) = (steady, ui.painter());
        grid.rect =
            grid.rect.translate((self.arcade.sparks.jolt(is_still) * grid.cell / UNIT).round());
        art::paint_well(
            painter,
            grid,
            &state.stack,
            ((state.stack.height() - 13) as f32 / 4.0).clamp(0.0, 1.0),
        );
        if let Some((piece, rows, since)) =
            self.trail.filter(|&(.., since)| ui.time() - since < TRAIL_SECONDS && !is_still)
        {
            let colour = art::colour(Tile::Piece(piece.kind))
                .gamma_multiply(0.16 * (1.0 - (ui.time() - since) / TRAIL_SECONDS) as f32);
            for square in piece.cells().map(|spot| grid.square(art::cell_of(spot))) {
                painter.rect_filled(
                    square
                        .with_min_y((square.min.y - rows as f32 * grid.cell).max(grid.rect.min.y)),
                    0,
                    colour,
                );
            }
        }
        state.shadow().into_iter().for_each(|shadow| art::paint_shadow(painter, grid, shadow));
        match state.phase {
            Phase::Falling(piece) => {
                // It pales as its time on the ground runs out.
                let colour = art::colour(Tile::Piece(piece.kind))
                    .lerp_to_gamma(Color32::WHITE, 0.6 * state.lock_progress());
                piece.cells().into_iter().for_each(|spot| {
                    art::paint_tile(painter, grid.square(art::cell_of(spot)), colour)
                });
            }
            Phase::BetweenPieces(left) => {
                let share = (left as f32 / State::CLEAR_DELAY as f32).min(1.0);
                for row in state
                    .stack
                    .full_rows()
                    .map(|y| grid.square(art::cell_of((0, y))).with_max_x(grid.rect.max.x))
                {
                    painter.rect_filled(
                        row,
                        0,
                        crate::ui::shapes::colour(crate::games::blocks::files::WELL_COLOUR),
                    );
                    painter.rect_filled(
                        Rect::from_center_size(row.center(), row.size() * vec2(1.0, share)),
                        4,
                        Color32::WHITE.gamma_multiply(share),
                    );
                }
            }
            Phase::Over(_) => {}
        }
        display(ui, steady, state);
        self.arcade.sparks.paint(painter, grid.rect.min, grid.cell / UNIT, is_still);
        arcade::announce(ui, steady.rect, playtest, BlocksUi::CARTRIDGE, &app.commands.keymap);
        if let Some(ending) = state.ending() {
            let title = match ending {
                Ending::Won => "Goal met",
                Ending::ToppedOut => "Topped out",
                Ending::OutOfPieces => "Out of pieces",
            };
            let (recording, row) = (&playtest.recording, playtest.recording.row());
            let is_earlier = |game: &&crate::profile::records::GameRow| {
                row.is_some_and(|row| game.seats == row.seats && game.ticket != row.ticket)
                    && !game.is_assisted
            };
            let earlier: Vec<i64> = recording
                .level_games()
                .iter()
                .filter(is_earlier)
                .map(|game| game.outcome.score)
                .collect();
            let remark = row
                .filter(|_| !recording.is_of_the_past())
                .map(|_| remark(&Blocks::outcome(state), &earlier));
            arcade::game_over(ui, steady.rect, playtest, BlocksUi::CARTRIDGE, app, title, remark);
        }
    }
}

/// A tray of pieces under its name. Gives the place below it.
fn tray(
    ui: &Ui,
    at: egui::Pos2,
    cell: f32,
    name: &str,
    rules: Rules,
    kinds: &[Option<Kind>],
    is_spent: bool,
) -> egui::Pos2 {
    let pixel = (cell / 14.0).round().max(1.0);
    retro::lettering(ui.painter(), at, name, pixel, BlocksUi::CARTRIDGE.colour);
    let rect = Rect::from_min_size(
        at + vec2(0.0, 10.0 * pixel),
        vec2(4.6, 0.6 + 2.3 * kinds.len() as f32) * cell,
    );
    ui.painter().rect_filled(rect, 8, Color32::from_black_alpha(70));
    for (kind, row) in kinds.iter().zip(0u8..).filter_map(|(&kind, row)| Some((kind?, row))) {
        let colour = art::colour(if is_spent { Tile::Stone } else { Tile::Piece(kind) });
        art::paint_piece(
            ui.painter(),
            kind,
            rules,
            rect.center_top() + vec2(0.0, 1.45 + 2.3 * f32::from(row)) * cell,
            (cell * 0.8).round(),
            colour,
        );
    }
    rect.left_bottom() + vec2(0.0, cell * 0.8)
}

fn display(ui: &Ui, grid: Grid, state: &State) {
    let (level, cell, tally) = (state.level(), grid.cell, &state.tally);
    let figure = |at, name: &str, value: String| {
        arcade::figure(ui, at, cell, name, &value, BlocksUi::CARTRIDGE.colour)
    };
    let mut left = pos2(grid.rect.min.x - 6.0 * cell, grid.rect.min.y);
    if level.rules == Rules::Modern {
        left = tray(
            ui,
            left,
            cell,
            "Hold",
            level.rules,
            &[state.held],
            state.piece_after_hold().is_none() && state.piece().is_some(),
        );
    }
    let of = |number: u64, goal: Option<u32>| {
        grouped(number as usize)
            + &goal.map(|goal| format!("/{}", grouped(goal as usize))).unwrap_or_default()
    };
    left = figure(left, "Score", of(tally.score, None));
    left = figure(
        left,
        "Lines",
        of(
            tally.lines.into(),
            if let Goal::Lines(lines) = level.goal { Some(lines) } else { None },
        ),
    );
    left = figure(left, "Speed", state.speed().to_string());
    figure(left, "Time", clock(state.ticks));

    let next: Vec<_> = (0..if level.rules == Rules::Modern { 5 } else { 1 })
        .map(|nth| state.next_pieces().nth(nth))
        .collect();
    let mut right = tray(
        ui,
        pos2(grid.rect.max.x + 1.4 * cell, grid.rect.min.y),
        cell,
        "Next",
        level.rules,
        &next,
        false,
    );
    right = match level.goal {
        Goal::Score(score) => figure(right, "Goal", of(score.into(), None)),
        Goal::Clear => figure(right, "Goal", "Clear all".into()),
        Goal::Lines(_) | Goal::Endless => right,
    };
    state
        .pieces_left()
        .into_iter()
        .for_each(|pieces| _ = figure(right, "Pieces", pieces.to_string()));
}
