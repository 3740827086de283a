//! The card that floats over a game that has ended.
//!
//! The player can put it *aside* to see the game behind it. The tab passes the keys and the gamepad
//! to its buttons, so a game has only to show it.

use egui::{Align2, Area, FontId, Id, Rect, RichText, Ui, vec2};

use super::celebration::{best_text, show_celebration};
use crate::{
    engine::{Game, Outcome, wording::excerpt},
    formats::GameFiles,
    language::Message,
    profile::Settings,
    ui::{
        HAS_EDITOR,
        context::{CommandSender, Workspace},
        form_factor::FormFactor,
        game_info::{GameInfo, Ranking},
        input::commands::Command,
        playtest::Playtest,
        recording::Recording,
        retro,
        style::{skin::Skin, theme},
        widgets,
    },
};

/// The width of the card's contents, in points.
const WIDTH: f32 = 400.0;
/// The least by which the contents are narrower and shorter than the window, in points.
const WINDOW_MARGIN: f32 = 44.0;
/// The height that is kept for the buttons when the text above them has to scroll, in points.
const BUTTONS_HEIGHT: f32 = 110.0;
/// The most characters of the next level's name.
const LONGEST_LEVEL_NAME: usize = 36;
/// The seconds for which the last move on a board is seen before the card covers it.
const LAST_MOVE_SECONDS: f64 = 0.6;

/// A button's label, and the command that it runs.
type Action<'a> = (&'a str, Command);
/// A function that shows what a game adds to the card.
type Content<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// The card that ends a game. From the top it has a title, the outcome, any celebration, remark and
/// content of the game's own, the high scores if the game has such a table, and buttons.
///
/// ```text
/// EndCard::new(&GAME_INFO, "Ana wins")
///     .outcome("A line of four, in 12 moves")
///     .content(|ui| show_match_score(ui, &score))
///     .again("Rematch", OwnCommand::Rematch)
///     .show(ui, board.rect, playtest, commands, settings, workspace);
/// ```
///
/// Over a board it appears, and takes presses, only [`LAST_MOVE_SECONDS`] after the last move.
pub(crate) struct EndCard<'a> {
    game: &'a GameInfo,
    title: &'a str,
    outcome: Option<String>,
    remark: Option<String>,
    celebration: Option<String>,
    content: Option<Content<'a>>,
    again: Option<Action<'a>>,
}

/// What the card needs to know of a game that has ended, whichever game it is.
struct Ended<'a> {
    outcome: Outcome,
    recording: &'a Recording,
    /// The label of the button that leads to the next level, if there is one.
    onward: Option<String>,
    is_by_turns: bool,
    /// Whether the last move is still being shown.
    is_held_back: bool,
}

impl<'a> EndCard<'a> {
    /// Returns a card with a title, which may hold a player's name.
    pub fn new(game: &'a GameInfo, title: &'a str) -> Self {
        Self {
            game,
            title,
            outcome: None,
            remark: None,
            celebration: None,
            content: None,
            again: None,
        }
    }

    /// Sets the line below the title, which is otherwise the summary of the game's outcome.
    pub fn outcome(self, line: impl Into<String>) -> Self {
        Self { outcome: Some(line.into()), ..self }
    }

    /// Adds a remark below the outcome.
    pub fn remark(self, remark: Option<String>) -> Self {
        Self { remark, ..self }
    }

    /// Names something to celebrate. Without it, the card celebrates a new best in the records.
    pub fn celebration(self, celebration: Option<String>) -> Self {
        Self { celebration, ..self }
    }

    /// Adds something of the game's own. The standard controls have the card's colours there.
    pub fn content(self, content: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { content: Some(Box::new(content)), ..self }
    }

    /// Replaces the button "Play again". A pack's own buttons still take the place of all others.
    pub fn again(self, label: &'a str, command: impl Into<Command>) -> Self {
        Self { again: Some((label, command.into())), ..self }
    }

    /// Shows the card in the middle of `field`, the part of the screen in which the game is drawn.
    /// It shows nothing unless the game is over.
    pub fn show<G: GameFiles>(
        self,
        ui: &Ui,
        field: Rect,
        playtest: &Playtest<G>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        if !G::is_over(playtest.state()) {
            return;
        }
        let is_by_turns = playtest.is_by_turns();
        if playtest.is_end_card_aside {
            // A board has this button in its headline bar or its tray.
            if !is_by_turns {
                show_way_back(ui, field, self.game.skin, commands);
            }
            return;
        }
        let outcome = G::outcome(playtest.state());
        let next = G::next_level(playtest.timeline().level());
        let onward = next.filter(|_| outcome.result.winner().is_some());
        let ended = Ended {
            outcome,
            recording: &playtest.recording,
            onward: onward.map(|name| {
                let name = Message::from_stored(name).text();
                tr!("play-on-to", level = excerpt(&name, LONGEST_LEVEL_NAME))
            }),
            is_by_turns,
            is_held_back: is_by_turns && has_just_moved(ui, playtest),
        };
        if let Some(command) = self.show_floating(ui, field, &ended, settings, workspace) {
            commands.send(command);
        }
    }

    /// Shows the card over the game, and returns the command of the button that was pressed.
    fn show_floating(
        self,
        ui: &Ui,
        field: Rect,
        ended: &Ended<'_>,
        settings: &Settings,
        workspace: &mut Workspace,
    ) -> Option<Command> {
        let area = Area::new(Id::unique("end card")).pivot(Align2::CENTER_CENTER);
        let area = area.fixed_pos(field.center()).fade_in(!settings.reduced_motion);
        let room = ui.content_rect().size() - vec2(WINDOW_MARGIN, WINDOW_MARGIN);
        let actions = self.actions(ended, workspace);
        let shown = area.show(ui, |ui| {
            if ended.is_held_back {
                ui.set_opacity(0.0);
                ui.request_repaint();
                // A field in which the last move was typed would keep the arrows and Enter. A
                // dialog's field must keep them.
                if ui.memory(|memory| memory.top_modal_layer().is_none()) {
                    widgets::release_focus(ui);
                }
            }
            ui.set_width(WIDTH.min(room.x));
            ui.set_max_height(room.y);
            show_framed(ui, self.game.skin, |ui| {
                self.show_heading(ui, &ended.outcome);
                let height = ui.available_height() - BUTTONS_HEIGHT;
                let text = FormFactor::of(ui).scroll_area().max_height(height);
                text.show(ui, |ui| self.show_text(ui, ended, settings, workspace));
                show_buttons(ui, &actions, workspace)
            })
        });
        shown.inner.filter(|_| !ended.is_held_back)
    }

    /// Shows the title, and beside it the time or the score if games are ranked by that.
    fn show_heading(&self, ui: &mut Ui, outcome: &Outcome) {
        ui.horizontal(|ui| {
            widgets::at_right(ui, |ui| {
                if self.game.ranking == Ranking::Scores {
                    ui.label(RichText::new(outcome.ranking_text()).font(FontId::monospace(22.0)));
                    ui.add_space(8.0);
                }
                ui.vertical(|ui| retro::title(ui, self.title, 4.0, self.game.colour));
            });
        });
    }

    /// Shows all that lies between the title and the buttons.
    fn show_text(self, ui: &mut Ui, ended: &Ended<'_>, settings: &Settings, workspace: &Workspace) {
        let has_scores = self.game.ranking == Ranking::Scores;
        ui.weak(self.outcome.unwrap_or_else(|| ended.outcome.summary.text()));
        let best = best_text(ended.recording).filter(|_| has_scores);
        if let Some(text) = self.celebration.as_deref().or(best) {
            show_celebration(ui, text, !settings.reduced_motion);
        }
        if let Some(remark) = self.remark {
            ui.label(remark);
        }
        if let Some(content) = self.content {
            content(ui);
        }
        if HAS_EDITOR && has_scores && !workspace.is_in_pack() {
            ended.recording.show_high_scores(ui);
        }
    }

    /// Returns the buttons, in their order.
    fn actions<'b>(&self, ended: &'b Ended<'_>, workspace: &Workspace) -> Vec<Action<'b>>
    where
        'a: 'b,
    {
        let aside = (
            if ended.is_by_turns { tr!("play-see-board") } else { tr!("play-hide") },
            Command::EndCard,
        );
        if let Some(pack) = &workspace.pack {
            return pack.actions.iter().copied().chain([aside]).collect();
        }
        let again =
            if ended.recording.is_past_game() { tr!("play-yourself") } else { tr!("play-again") };
        let onward = ended.onward.as_deref().map(|label| (label, Command::NextLevel));
        let mut actions = Vec::from_iter(onward);
        actions.push(self.again.unwrap_or((again, Command::Restart)));
        actions.push((tr!("play-records"), Command::Records));
        if self.game.statistics.is_some() {
            actions.push((tr!("play-statistics"), Command::Statistics));
        }
        actions.extend([aside, workspace.way_out()]);
        actions
    }
}

/// Returns whether the last move was made too recently to be covered.
fn has_just_moved<G: Game>(ui: &Ui, playtest: &Playtest<G>) -> bool {
    playtest.transition().is_some_and(|step| ui.time() - step.time < LAST_MOVE_SECONDS)
}

/// Shows the frame of an end card round some contents, as wide as `ui`.
pub(crate) fn show_framed<R>(
    ui: &mut Ui,
    skin: &'static Skin,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let is_narrow = ui.available_width() < WIDTH;
    let frame = skin.frame(if is_narrow { 10 } else { 16 });
    let dressed = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        // In a narrow card there is no room for the wider letters of the console.
        ui.style_mut().override_font_id = (!is_narrow).then(theme::code);
        if !FormFactor::of(ui).is_short {
            skin.show_trim(ui);
        }
        contents(ui)
    };
    frame.show(ui, |ui| skin.dress(ui, dressed)).inner
}

/// Shows an end card's buttons, and returns the command of the one that was pressed.
pub(crate) fn show_buttons(
    ui: &mut Ui,
    actions: &[Action<'_>],
    workspace: &mut Workspace,
) -> Option<Command> {
    ui.add_space(4.0);
    workspace.end_buttons.show_in_rows(ui, actions)
}

/// Shows the button that brings the card back, at the foot of `field`.
fn show_way_back(ui: &Ui, field: Rect, skin: &'static Skin, commands: &mut CommandSender) {
    let area = Area::new(Id::unique("end card aside")).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    area.fixed_pos(field.center_bottom() - vec2(0.0, 12.0)).show(ui, |ui| {
        skin.dress(ui, |ui| {
            FormFactor::of(ui).size_controls(ui);
            commands.bind(widgets::primary_button(ui, tr!("play-show-result")), Command::EndCard);
        });
    });
}
