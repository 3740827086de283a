//! The functions that the page's scripts call.

use std::{any::Any, rc::Rc};

use eframe::{
    Frame, WebOptions, WebRunner,
    web_sys::{HtmlCanvasElement, js_sys::Function},
};
use egui::{Context, RawInput, Ui, Visuals};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::host::{RealBrowser, run_between_frames, send_to_worker};
use crate::{
    formats::web_page::{Bundle, SOURCE_STAMP},
    games::catalogue,
    player::page_player::PagePlayer,
    ui::{background::Spawner, questions::Worker, style::theme},
};

/// The player as eframe drives it.
struct WebApp {
    player: PagePlayer,
    /// The script's function to call after the first frame, until it has been called.
    on_first_frame: Option<Function>,
}

impl eframe::App for WebApp {
    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.player.frame(ui);
        if let Some(function) = self.on_first_frame.take() {
            // It only keeps a promise, which cannot fail.
            _ = function.call0(&JsValue::NULL);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.player.pace_input(ctx, input);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        theme::canvas_of(visuals).to_normalized_gamma_f32()
    }
}

/// The script's handle on a game that has been started.
#[wasm_bindgen]
pub struct RunningGame {
    runner: WebRunner,
}

#[wasm_bindgen]
impl RunningGame {
    /// Returns the JSON of the state on the screen, or nothing in a menu.
    pub fn state(&self) -> Option<String> {
        self.runner.app_mut::<WebApp>()?.player.state_json()
    }

    /// Returns the game on the screen as the text of a replay, or nothing in a menu.
    pub fn replay(&self) -> Option<String> {
        self.runner.app_mut::<WebApp>()?.player.replay_text()
    }

    /// Stores the attempts so far, since the page may be about to close.
    #[wasm_bindgen(js_name = storeAttempts)]
    pub fn store_attempts(&self) {
        if let Some(mut app) = self.runner.app_mut::<WebApp>() {
            app.player.store_attempts();
        }
    }
}

/// Starts a game on a canvas, given the JSON of its bundle.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    bundle: String,
    on_first_frame: Function,
) -> Result<RunningGame, JsValue> {
    let bundle = Bundle::from_json(&bundle).map_err(JsError::from)?;
    let create: eframe::AppCreator<'_> = Box::new(move |creation| {
        let ctx = &creation.egui_ctx;
        Spawner(run_between_frames).install(ctx);
        Worker(send_to_worker).install(ctx);
        let player = PagePlayer::new(ctx, &bundle, Rc::new(RealBrowser));
        Ok(Box::new(WebApp { player, on_first_frame: Some(on_first_frame) }))
    });
    // Our colours are flat, so dithering would only cost time.
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    let runner = WebRunner::new();
    runner.start(canvas, options, create).await?;
    Ok(RunningGame { runner })
}

/// Answers a question, which is what the page's worker does.
#[wasm_bindgen]
pub fn answer(message: &str) -> Option<String> {
    catalogue::answer(message)
}

/// Returns the words that say which source this player was built from. Being exported keeps them in
/// the built player, where a test looks for them.
#[wasm_bindgen(js_name = sourceStamp)]
pub fn source_stamp() -> String {
    SOURCE_STAMP.into()
}
