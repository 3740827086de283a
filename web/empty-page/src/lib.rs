//! An eframe app that shows an empty panel.

use eframe::{
    egui::{CentralPanel, Ui},
    web_sys::{HtmlCanvasElement, js_sys::Function},
};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// The app, with the script's function to call after its first frame.
struct Empty(Option<Function>);

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        CentralPanel::default().show(ui, |_| {});
        if let Some(on_first_frame) = self.0.take() {
            _ = on_first_frame.call0(&JsValue::NULL);
        }
    }
}

/// Starts the app on a canvas.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, on_first_frame: Function) -> Result<(), JsValue> {
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let app = Box::new(Empty(Some(on_first_frame)));
    eframe::WebRunner::new().start(canvas, options, Box::new(|_| Ok(app))).await
}
