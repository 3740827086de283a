//! Opening the window, or saying why it cannot be opened.

use std::{panic, path::PathBuf, sync::Arc};

use super::{App, file_picker::SystemPicker, gamepad::Gamepads};
use crate::{storage::settings, ui::audio::Audio};

const LIBRARIES: &str = "On Debian or Ubuntu: apt install libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";
const NO_WINDOW_NEEDED: &str = "The commands in `ghostwright --help` need no window.";

/// What the window shows first.
pub(crate) enum Start {
    Editor(Vec<PathBuf>),
    /// At the game with this id, or else at the first.
    Console(Option<&'static str>),
}

pub(crate) fn launch(first: Start) -> Result<(), String> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let uses_variables = cfg!(all(unix, not(target_os = "macos")));
    if uses_variables && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(format!(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\nStart the editor from a desktop, or install xvfb and start it with `xvfb-run`.\n{NO_WINDOW_NEEDED}"
        ));
    }
    let options = eframe::NativeOptions {
        renderer: eframe::Renderer::Glow,
        // Our colours are flat, so it would only cost time.
        dithering: false,
        viewport: super::window::viewport(),
        ..Default::default()
    };
    // winit panics when a library that it loads is missing, so panics are quiet until the app exists.
    let usual_hook = std::cell::Cell::new(Some(panic::take_hook()));
    panic::set_hook(Box::new(|_| {}));
    let start = || {
        eframe::run_native(
            "Ghostwright",
            options,
            Box::new(|creation| {
                usual_hook.take().into_iter().for_each(panic::set_hook);
                let (ctx, home) = (&creation.egui_ctx, settings::home());
                let files = if let Start::Editor(files) = &first { files.as_slice() } else { &[] };
                let mut app = App::new(ctx, home.as_deref(), Arc::new(SystemPicker::new()), files);
                if let Start::Console(game) = first {
                    app.open_console(game);
                }
                app.attach(Audio::system(), Gamepads::system(ctx));
                Ok(Box::new(app))
            }),
        )
    };
    match panic::catch_unwind(panic::AssertUnwindSafe(start)) {
        Ok(outcome) => outcome.map_err(|error| explain(&error)),
        Err(cause) if usual_hook.take().is_none() => panic::resume_unwind(cause),
        Err(cause) => {
            let text = cause.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(cause.downcast_ref::<&str>().copied()).unwrap_or("unknown cause");
            Err(format!("the window cannot be opened: {cause}\n{LIBRARIES}\n{NO_WINDOW_NEEDED}"))
        }
    }
}

fn explain(error: &eframe::Error) -> String {
    let (what, advice) = match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => (
            "there is no display that answers",
            "Check DISPLAY, and that the window libraries are installed.",
        ),
        _ => {
            ("OpenGL is not available", "Install a graphics driver; Mesa's software one is enough.")
        }
    };
    // winit puts the path of its own source file before the cause.
    let detail = error.to_string();
    let detail = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*detail, |(_, cause)| cause);
    format!("{what} ({detail}).\n{advice}\n{LIBRARIES}\n{NO_WINDOW_NEEDED}")
}
