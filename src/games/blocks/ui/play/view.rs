//! A frame of the playtest: stepping the game, and then showing it.
//!
//! The *well* is the pit that pieces fall into. The *display* beside it shows the score and the
//! pieces to come.

use egui::{Color32, Context, Ui, vec2};

use super::{
    controls::Controls,
    effects::{self, UNITS_PER_CELL},
    ending::EndingCard,
    hud,
    scene::{self, Trail},
    start::Start,
};
use crate::{
    analysis::{Analysis, Bot, BotSetup},
    games::blocks::{
        rules::{Blocks, Event, Input, State},
        ui::{
            info::{INFO, info_for},
            paint,
            settings::BlocksSettings,
        },
    },
    ui::{
        HAS_EDITOR,
        arcade::{self, Arcade},
        board::BoardGrid,
        context::AppContext,
        document::session::Session,
        form_factor::FormFactor,
        input::{HeldInput, commands::Command},
        playtest::Playtest,
        side_panel::game_panel,
    },
};

/// The colour behind the well and its display.
const BACKDROP: Color32 = Color32::from_rgb(0x18, 0x2A, 0x32);
/// The room for the display at both sides of the well together, in cells.
const SIDE_MARGIN: f32 = 14.0;
/// That room on a narrow screen, where the display is above the well and at its right, in cells.
const NARROW_SIDE_MARGIN: f32 = 5.8;
/// The height that is kept there for the corner's buttons and the figures, in points.
const NARROW_TOP_MARGIN: f32 = 84.0;

/// The playtest of one tab, apart from the game's own state.
#[derive(Default)]
pub(crate) struct PlayView {
    /// What every real-time game keeps: the keys for its steps, and its sparks.
    arcade: Arcade,
    /// The conversion of the player's keys into each step's input.
    controls: Controls,
    /// The bot of a demonstration, once it has made a move.
    bot: Option<Bot<Blocks>>,
    /// The streak behind the last piece to be dropped all the way at once.
    trail: Option<Trail>,
    start: Start,
    ending: EndingCard,
}

impl PlayView {
    /// Returns whether the card before a game has the input.
    pub fn has_dialog(&self) -> bool {
        self.start.shows_card()
    }

    /// Runs a player's key, or a command that starts, rewinds or leaves a game.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Blocks>,
        app: &mut AppContext,
    ) {
        // The bot's plan is for the game as it stands, which any command may change.
        self.bot = None;
        self.arcade.run(command, ctx, session, app);
    }

    /// Takes the steps that are due, and shows the game with its side panel.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        game_panel(ui, session, app, info_for(session.history.level().rules));
        let Some(playtest) = &mut session.playtest else { return };
        if HAS_EDITOR {
            self.start.follow(playtest, app);
        }
        let settings = app.settings.game::<BlocksSettings>();
        for event in self.advance(ui, playtest, &app.input, settings) {
            if let Event::Dropped { piece, rows } = event {
                self.trail = Some(Trail { piece, rows, dropped_at: ui.time() });
            }
            effects::add_sparks(&mut self.arcade.effects, event, &playtest.state().stack);
            app.audio.play(effects::sound_of(event));
        }
        arcade::play_screen(ui, playtest, app, BACKDROP, |ui, playtest, app| {
            let well = place_well(ui);
            self.paint(ui, well, playtest.state(), app.settings.reduced_motion);
            arcade::show_state_notice(ui, well.rect, playtest, INFO, &app.commands.keymap);
            self.ending.show(ui, well.rect, playtest, app);
        });
        if HAS_EDITOR {
            self.start.show(ui, playtest, app);
        }
    }

    /// Takes the steps that are due, by the keys or the bot, and returns their events.
    fn advance(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Blocks>,
        input: &HeldInput,
        settings: &BlocksSettings,
    ) -> Vec<Event> {
        if self.start.is_asking() {
            return Vec::new();
        }
        self.arcade.advance(ui, playtest, input, |state, keys| match keys {
            Some(keys) => Input {
                start_speed: self.start.speed_on(state.level()).filter(|_| state.ticks == 0),
                ..self.controls.input(state, keys, settings)
            },
            None => {
                let bot = self.bot.get_or_insert_with(|| Blocks::bot(state, &BotSetup::default()));
                bot(state)
            }
        })
    }

    /// Paints the well and its sparks, which shake, and the display, which does not.
    fn paint(&mut self, ui: &Ui, well: BoardGrid, state: &State, reduced_motion: bool) {
        let effects = &mut self.arcade.effects;
        let shake =
            (effects.shake_offset(reduced_motion) * well.cell_size / UNITS_PER_CELL).round();
        let mut shaken = well;
        shaken.rect = well.rect.translate(shake);
        let trail = if reduced_motion { None } else { self.trail };

        scene::show(ui.painter(), shaken, state, trail, ui.time());
        // A chosen speed reaches the game only with its first step.
        let chosen = self.start.speed_on(state.level()).filter(|_| state.ticks == 0);
        hud::show(ui, well, state, chosen.map_or_else(|| state.speed(), u32::from));
        effects.paint(
            ui.painter(),
            shaken.rect.min,
            well.cell_size / UNITS_PER_CELL,
            reduced_motion,
        );
    }
}

/// Returns the largest well that leaves room for the display.
fn place_well(ui: &Ui) -> BoardGrid {
    let area = ui.max_rect();
    if !FormFactor::of(ui).is_narrow {
        return paint::fit_well(area, SIDE_MARGIN);
    }
    let mut well =
        paint::fit_well(area.with_min_y(area.min.y + NARROW_TOP_MARGIN), NARROW_SIDE_MARGIN);
    well.rect = well.rect.translate(vec2((-2.2 * well.cell_size).round(), 0.0));
    well
}
