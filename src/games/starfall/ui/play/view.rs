//! A frame of the playtest: stepping the game, and then showing it.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. The *display* beside it
//! shows the score and the best scores.

use egui::{Color32, Context, StrokeKind, Ui, Vec2, vec2};

use super::{
    controls::Controls,
    effects,
    hud::{self, HighScore},
    scene,
};
use crate::{
    analysis::{Analysis, Bot, BotSetup},
    engine::Timeline,
    games::starfall::{
        rules::{Event, Starfall},
        ui::{
            info::{ACCENT, INFO},
            sky::Sky,
        },
    },
    ui::{
        arcade::{self, Arcade},
        context::AppContext,
        document::session::Session,
        end_card::EndCard,
        form_factor::FormFactor,
        input::{HeldInput, commands::Command},
        playtest::Playtest,
        records::{Fetched, RecordsQueue},
        side_panel::game_panel,
    },
};

/// The colour behind the sky and its display.
const SURROUND: Color32 = Color32::from_rgb(0x15, 0x12, 0x28);
/// The room round the sky, in its units: `x` for the left and right together, where the display is,
/// and `y` for the top and bottom together.
const MARGIN: Vec2 = vec2(230.0, 8.0);
/// That room on a narrow screen, where the display is above the sky.
const NARROW_MARGIN: Vec2 = vec2(16.0, 190.0);

/// The playtest of one tab, apart from the game's own state.
#[derive(Default)]
pub(crate) struct PlayView {
    /// What every real-time game keeps: the keys for its steps, and its sparks.
    arcade: Arcade,
    /// The conversion of the player's keys and mouse into each step's input.
    controls: Controls,
    /// The bot of a demonstration, once it has made a move.
    bot: Option<Bot<Starfall>>,
    /// The level's best scores, as they were when this game began.
    high_scores: Fetched<Vec<HighScore>>,
    /// The seed of the game that they were read for. Each new game has another.
    high_scores_seed: Option<u64>,
}

impl PlayView {
    /// Runs a player's key, or a command that starts, rewinds or leaves a game.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Starfall>,
        app: &mut AppContext,
    ) {
        // The bot is dropped, since any command may change the game that it was made for.
        self.bot = None;
        self.arcade.run(command, ctx, session, app);
    }

    /// Takes the steps that are due, and shows the game with its side panel.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        game_panel(ui, session, app, INFO);
        let Some(playtest) = &mut session.playtest else { return };
        self.refresh_high_scores(playtest.timeline(), &app.records);
        arcade::play_screen(ui, playtest, app, SURROUND, |ui, playtest, app| {
            let is_narrow = FormFactor::of(ui).is_narrow;
            let sky = Sky::fit(ui.max_rect(), if is_narrow { NARROW_MARGIN } else { MARGIN });
            self.controls.listen(ui, sky, playtest, &app.input);
            for event in self.advance(ui, playtest, &app.input) {
                effects::add_sparks(&mut self.arcade.effects, event, &playtest.state().ship);
                app.audio.play(effects::sound_of(event));
            }
            self.paint_sky(ui, sky, playtest, app.settings.reduced_motion);

            let state = playtest.state();
            hud::show_figures(ui, sky, state);
            // A pack may be played where no scores are kept, and a table of one game says nothing.
            let has_table = !app.workspace.is_in_pack() || !self.high_scores.value().is_empty();
            if has_table && !is_narrow {
                hud::show_high_scores(ui, sky, self.high_scores.value(), state.score);
            }
            arcade::show_state_notice(ui, sky.rect, playtest, INFO, &app.commands.keymap);
            if state.is_over() {
                let title =
                    if state.is_won() { tr!("starfall-end-won") } else { tr!("starfall-end-lost") };
                let card = EndCard::new(INFO, title);
                card.show(
                    ui,
                    sky.rect,
                    playtest,
                    &mut app.commands,
                    &app.settings,
                    &mut app.workspace,
                );
            }
        });
    }

    /// Reads the level's best scores, unless they have been read for this game.
    fn refresh_high_scores(&mut self, timeline: &Timeline<Starfall>, records: &RecordsQueue) {
        let seed = timeline.setup().seed;
        if self.high_scores_seed != Some(seed) {
            let level = timeline.level().clone();
            self.high_scores
                .refresh(records.read(move |records, _| hud::read_high_scores(records, &level)));
            self.high_scores_seed = Some(seed);
        }
        // None are listed if they cannot be read.
        self.high_scores.poll();
    }

    /// Takes the steps that are due, by the player or the bot, and returns their events.
    fn advance(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Starfall>,
        input: &HeldInput,
    ) -> Vec<Event> {
        self.arcade.advance(ui, playtest, input, |state, keys| match keys {
            Some(keys) => self.controls.input(state, keys),
            None => {
                let bot =
                    self.bot.get_or_insert_with(|| Starfall::bot(state, &BotSetup::default()));
                bot(state)
            }
        })
    }

    /// Paints the sky. The game and its sparks shake; the backdrop, the bars and the border do not.
    fn paint_sky(
        &mut self,
        ui: &Ui,
        sky: Sky,
        playtest: &Playtest<Starfall>,
        reduced_motion: bool,
    ) {
        let state = playtest.state();
        // The sky is drawn a fraction of a step behind the state, so that it moves smoothly.
        let lag = playtest.lag(ui.time());
        let steps = (state.ticks as f32 - lag).max(0.0);
        let effects = &mut self.arcade.effects;
        let shake = effects.shake_offset(reduced_motion) * sky.scale;
        let shaken = Sky { rect: sky.rect.translate(shake), ..sky };

        let painter = sky.clipped_painter(ui);
        sky.paint_backdrop(&painter, state.level().backdrop, steps, reduced_motion);
        scene::paint(&painter, shaken, state, lag);
        scene::paint_health_bars(&painter, sky, state);
        effects.paint(&painter, shaken.rect.min, shaken.scale, reduced_motion);
        let border = (2.0, ACCENT.gamma_multiply(0.3));
        ui.painter().rect_stroke(sky.rect, 0, border, StrokeKind::Outside);
    }
}
