//! The real browser, through the functions of `web/host.js`.

use std::time::Duration;

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::{
    player::browser::{Browser, StorageRefused},
    ui::{background::Task, questions::OnAnswer},
};

#[wasm_bindgen(js_namespace = ghostwrightHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch)]
    fn store(key: &str, text: &str) -> Result<(), JsValue>;

    fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = showLicences)]
    fn show_licences();

    #[wasm_bindgen(js_name = playSamples)]
    fn play_samples(samples: &[f32], sample_rate: usize);

    #[wasm_bindgen(js_name = runLater)]
    fn run_later(task: JsValue, milliseconds: f64);

    fn ask(question: &str, on_answer: JsValue);

    #[wasm_bindgen(js_name = isTouchDevice)]
    fn is_touch_device() -> bool;

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;

    /// Returns the tags with spaces between them.
    fn languages() -> String;
}

/// The browser that runs this program.
pub(super) struct RealBrowser;

impl Browser for RealBrowser {
    fn load(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        load(key).map_err(|_| StorageRefused)
    }

    fn store(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        store(key, text).map_err(|_| StorageRefused)
    }

    fn download(&self, name: &str, text: &str) {
        download(name, text);
    }

    fn show_licences(&self) {
        show_licences();
    }

    fn play_samples(&self, samples: &[f32], sample_rate: usize) {
        play_samples(samples, sample_rate);
    }

    fn is_touch_device(&self) -> bool {
        is_touch_device()
    }

    fn prefers_reduced_motion(&self) -> bool {
        prefers_reduced_motion()
    }

    fn languages(&self) -> Vec<String> {
        languages().split(' ').map(String::from).collect()
    }
}

/// Runs background work between two frames, after a delay. It is for work that takes about a frame
/// at most, such as opening a level.
pub(super) fn run_between_frames(delay: Duration, task: Task) {
    run_later(Closure::once_into_js(task), delay.as_secs_f64() * 1000.0);
}

/// Sends a question to the page's worker.
pub(super) fn send_to_worker(message: String, on_answer: OnAnswer) {
    let receive = move |answer: Option<String>| {
        if let Some(answer) = answer {
            on_answer(&answer);
        }
    };
    ask(&message, Closure::once_into_js(receive));
}
