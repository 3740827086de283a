//! The bar above a board, which says whose turn it is or how the game ended.

use egui::{Align, Label, Layout, Rect, RichText, Ui, Vec2};

use crate::{
    engine::Game,
    formats::LevelInfo,
    language::level_words,
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        form_factor::FormFactor,
        handheld::Bar,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The size of the headline's font beside the editor's panels, in points.
const FONT_SIZE: f32 = 16.0;
/// The size of the headline's font when the game has the whole window, in points.
const FULL_WINDOW_FONT_SIZE: f32 = 20.0;
/// The height of the bar, as a multiple of the font's size.
const BAR_SCALE: f32 = 2.6;
/// The side of the emblem, the player's symbol at the bar's left, as a multiple of the font's size.
const EMBLEM_SCALE: f32 = 1.6;

/// Shows the bar with a headline.
///
/// `draw_emblem` draws the symbol of the player whom the headline is about, in the square that it
/// is given at the bar's left.
pub(crate) fn show_headline_bar<G: LevelInfo>(
    ui: &mut Ui,
    playtest: &Playtest<G>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &Workspace,
    headline: &str,
    draw_emblem: impl FnOnce(&Ui, Rect),
) {
    if FormFactor::of(ui).is_handheld() {
        let name = level_words(G::level_name(playtest.timeline().level()));
        let bar = Bar { name, status: headline, has_restart: false, has_emblem: true };
        let emblem = bar.show(ui, commands);
        draw_emblem(ui, emblem);
        return;
    }
    let is_full_window = workspace.is_full_window;
    let font_size = if is_full_window { FULL_WINDOW_FONT_SIZE } else { FONT_SIZE };
    widgets::canvas_bar(ui, "headline", font_size * BAR_SCALE, |ui| {
        let (_, emblem_rect) = ui.allocate_space(Vec2::splat(font_size) * EMBLEM_SCALE);
        draw_emblem(ui, emblem_rect);
        widgets::at_right(ui, |ui| {
            commands.full_window_button(ui, workspace);
            // `true` enables the button.
            commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
            if G::is_over(playtest.state()) {
                if playtest.is_end_card_aside {
                    commands.bind(
                        widgets::primary_button(ui, tr!("board-show-result")),
                        Command::EndCard,
                    );
                }
            } else if let Some(label) = playback_label(playtest, settings) {
                ui.weak(label);
            }
            show_headline(ui, playtest, headline, font_size);
        });
    });
}

/// Returns the label that says why the game is not waiting for a move: it is paused, replaying or
/// rewound. It is `None` if the game is waiting.
fn playback_label<G: Game>(playtest: &Playtest<G>, settings: &Settings) -> Option<&'static str> {
    if playtest.is_paused() {
        Some(tr!("board-paused"))
    } else if playtest.timeline().next_input().is_none() {
        None
    } else if playtest.would_pause(settings) {
        Some(tr!("board-replay"))
    } else {
        Some(tr!("board-looking-back"))
    }
}

/// Shows the headline in the width that is left, or in its place the problem that stops the game.
fn show_headline<G: Game>(ui: &mut Ui, playtest: &Playtest<G>, headline: &str, font_size: f32) {
    let problem = playtest.level_errors().and_then(|errors| errors.problems().first());
    let text = match problem {
        Some(problem) => RichText::new(tr!("board-cannot-go-on", problem = &problem.message))
            .color(colours(ui).error),
        None => RichText::new(headline).font(theme::strong(font_size)),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).truncate()));
}
