//! The popup that says why the engine has not moved, and offers ways to go on with the game.

use egui::{Context, Key};

use crate::{
    games::chess::ui::{info::GAME_INFO, rival::Rival},
    language::Message,
    ui::retro::{self, Item, Menu},
};

/// The width of the popup, in points.
const WIDTH: f32 = 480.0;

/// What the player chooses to do about a failed engine.
pub(super) enum Remedy {
    TryAgain,
    /// This takes the engine's seat.
    Replace(Rival),
    ChooseEngine,
    /// The game waits as it is.
    NotNow,
}

/// An engine's failure to move.
pub(super) struct Trouble {
    /// What happened, in whole sentences.
    pub message: Message,
    /// The popup's menu, while that is open.
    pub menu: Option<Menu>,
}

impl Trouble {
    /// Returns the trouble with its popup open.
    pub fn new(message: Message) -> Self {
        Self { message, menu: Some(Menu::default()) }
    }

    /// Shows the popup if it is open, and closes it once a remedy is chosen. `failed` is the engine.
    pub fn show(&mut self, ctx: &Context, failed: &Rival) -> Option<Remedy> {
        let menu = self.menu.as_mut()?;
        let bot = Rival::Bot(failed.nearest_strength());
        let items = vec![
            Item::new(tr!("chess-trouble-retry"), Remedy::TryAgain),
            Item::new(tr!("chess-trouble-replace", name = bot.name()), Remedy::Replace(bot)),
            Item::new(tr!("chess-trouble-choose"), Remedy::ChooseEngine),
            Item::new(tr!("chess-trouble-later"), Remedy::NotNow),
        ];
        let colour = GAME_INFO.colour;
        let remedy = retro::popup(ctx, tr!("chess-trouble-title"), WIDTH, GAME_INFO.skin, |ui| {
            retro::text(ui, self.message.text(), retro::ALARM);
            retro::text(ui, tr!("chess-trouble-kept"), retro::DIM);
            let chosen = menu.show(ui, colour, items);
            let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
            chosen.or(is_escaped.then_some(Remedy::NotNow))
        })?;
        self.menu = None;
        ctx.request_repaint();
        Some(remedy)
    }
}
