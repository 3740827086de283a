//! The banners, captions and final card that a real-time game shows when it is stopped, paused,
//! played by a bot or over.

use egui::{Align2, Area, Color32, Id, Painter, Rect, RichText, Ui, vec2};

use crate::{
    engine::{Game, Outcome, wording::excerpt},
    formats::GameFiles,
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        form_factor::FormFactor,
        game_info::GameInfo,
        input::{commands::Command, keymap::Keymap},
        playtest::Playtest,
        retro,
        style::theme::{self, colours},
        widgets,
    },
};

/// The width of the strip at the right in which a caption stays clear of the play, in points.
const CAPTION_WIDTH: f32 = 210.0;
/// The width of the card at the end of a game, in points.
const CARD_WIDTH: f32 = 380.0;
/// The least by which that card's contents are narrower than the window, in points.
const CARD_MARGIN: f32 = 50.0;
/// The most characters of the next level's name on that card.
const LONGEST_LEVEL_NAME: usize = 40;

/// Shows why the game is not running, or that a bot is playing it.
///
/// `field` is the part of the screen in which the game is drawn.
pub(crate) fn show_state_notice<G: Game>(
    ui: &Ui,
    field: Rect,
    playtest: &Playtest<G>,
    game: &GameInfo,
    keymap: &Keymap,
) {
    if let Some(problem) = playtest.level_errors().and_then(|errors| errors.problems().first()) {
        banner(ui.painter(), field, "Stopped", game.colour);
        side_caption(ui, &problem.to_string());
        return;
    }
    if G::is_over(playtest.state()) {
        return;
    }
    if playtest.is_paused() {
        let resume = keymap.hint(Command::PlayPause);
        let back = keymap.hint(Command::StepBack);
        let text = format!(
            "Paused. The game's keys play on from here, {resume} resumes, \
             and {back} goes back"
        );
        side_caption(ui, &text);
    } else if playtest.is_warming_up(ui.time()) {
        banner(ui.painter(), field, "Ready", game.colour);
    } else if playtest.recording.is_demonstration {
        side_caption(ui, "The bot is playing. Press a key to take over");
    }
}

/// Paints a word in block letters, on a dark band across the upper part of the field.
fn banner(painter: &Painter, field: Rect, title: &str, colour: Color32) {
    let band =
        Rect::from_center_size(field.lerp_inside(vec2(0.5, 0.28)), vec2(field.width(), 64.0));
    let size_in_pixels = vec2(retro::lettering_width(title), 7.0);
    let pixel = ((field.width() - 24.0) / size_in_pixels.x).floor().clamp(1.0, 5.0);
    painter.rect_filled(band, 0, retro::GLASS.gamma_multiply(0.85));
    retro::paint_lettering(
        painter,
        band.center() - size_in_pixels * pixel / 2.0,
        title,
        pixel,
        colour,
    );
}

/// Paints a caption at the lower right, clear of the play.
fn side_caption(ui: &Ui, text: &str) {
    let strip = ui.max_rect().with_min_x(ui.max_rect().max.x - CAPTION_WIDTH);
    let painter = ui.painter().with_clip_rect(strip);
    let corner = strip.right_bottom() - vec2(10.0, 146.0);
    widgets::caption(ui, &painter, corner, Align2::RIGHT_BOTTOM, text, colours(ui).text);
}

/// The card that ends a game, with its outcome, the high scores and what to do next.
pub(crate) struct GameOverCard<'a> {
    /// The game's description, which says whether it has a page of statistics.
    pub game: &'a GameInfo,
    /// The card's heading.
    pub title: &'a str,
    /// A line to show below the outcome.
    pub remark: Option<String>,
}

impl GameOverCard<'_> {
    /// Shows the card in the middle of `field`, the part of the screen in which the game is drawn.
    pub fn show<G: GameFiles>(
        self,
        ui: &Ui,
        field: Rect,
        playtest: &Playtest<G>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        let outcome = G::outcome(playtest.state());
        let is_won = outcome.result.winner().is_some();
        let area = Area::new(Id::unique("game over"))
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(field.center())
            .fade_in(!settings.reduced_motion);
        area.show(ui, |ui| {
            theme::card(ui).show(ui, |ui| {
                ui.set_width(CARD_WIDTH.min(ui.content_rect().width() - CARD_MARGIN));
                outcome_heading(ui, self.title, &outcome);
                if let Some(remark) = self.remark {
                    ui.label(remark);
                }
                if !workspace.is_in_pack() {
                    playtest.recording.show_high_scores(ui);
                }
                ui.add_space(6.0);
                if is_won
                    && !workspace.is_in_pack()
                    && let Some(next) = G::next_level(playtest.timeline().level())
                    && ui.button(format!("On to {}", excerpt(next, LONGEST_LEVEL_NAME))).clicked()
                {
                    commands.send(Command::NextLevel);
                }
                let actions = workspace.end_actions(&next_actions(self.game));
                let buttons = &mut workspace.end_buttons;
                let pressed = if FormFactor::of(ui).is_handheld() {
                    buttons.show_in_grid(ui, &actions)
                } else {
                    buttons.show(ui, &actions)
                };
                if let Some(command) = pressed {
                    commands.send(command);
                }
            });
        });
    }
}

/// Shows a title with the time or score beside it, and the summary below.
fn outcome_heading(ui: &mut Ui, title: &str, outcome: &Outcome) {
    let large = |text: &str| RichText::new(text).font(theme::strong(22.0));
    ui.horizontal(|ui| {
        ui.label(large(title));
        widgets::at_right(ui, |ui| ui.label(large(&outcome.ranking_text())));
    });
    ui.weak(&outcome.summary);
}

/// Returns the label and the command of each button on the card at the end of a game.
fn next_actions(game: &GameInfo) -> Vec<(&'static str, Command)> {
    let mut actions = vec![("Play again", Command::Restart), ("Records", Command::Records)];
    if game.statistics.is_some() {
        actions.push(("Statistics", Command::Statistics));
    }
    actions.push(("Edit the level", Command::Playtest));
    actions
}
