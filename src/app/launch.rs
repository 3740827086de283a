//! Opening the window, or saying why it cannot be opened.

use std::{any::Any, cell::Cell, env, panic, path::PathBuf, sync::Arc};

use egui::Context;
use winit::window::Window;

use super::{
    file_picker::SystemPicker,
    gamepad::Gamepads,
    programs::SystemPrograms,
    system_fonts, viewport,
    web_browser::WebBrowser,
    window::{App, HostLanguages},
};
use crate::{
    formats::import::Choices,
    language::{Locale, Message},
    storage::settings,
    ui::{audio::Audio, first_frames::FirstFrames, pack_game::Playlist, programs::ProgramHost},
};

/// The command that installs the libraries that a window needs.
const INSTALL_LIBRARIES: &str =
    "apt install libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";
/// The environment variables by which X11 and Wayland programs find a display.
const DISPLAY_VARIABLES: [&str; 3] = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];

/// What the window shows first.
pub(crate) enum Start {
    /// The editor, with these files open. Any maps are imported with these choices.
    Editor(Vec<PathBuf>, Choices),
    /// The console, from which games are chosen, at the game with this id or else at the first.
    Console(Option<&'static str>),
    /// The pack or level in this file, played as a game with no editor behind it. The playlist is
    /// made from the file.
    Game(PathBuf, Box<Playlist>),
}

/// Opens the window and runs until it is closed. `language` takes the place of the user's choice
/// and the system's for this run. The error has advice for the user.
pub(crate) fn launch(start: Start, language: Option<Locale>) -> Result<(), Message> {
    #[cfg(windows)]
    if !super::windows_console::close_if_unshared() {
        return run_window(start, language)
            .inspect_err(|error| super::windows_console::show_error(&error.text()));
    }
    run_window(start, language)
}

/// Does the work of [`launch`] that is the same on every system.
fn run_window(start: Start, language: Option<Locale>) -> Result<(), Message> {
    if lacks_display() {
        let lines = [message!("window-launch-no-display"), message!("window-launch-not-needed")];
        return Err(Message::joined(lines, "\n"));
    }
    let languages =
        HostLanguages { system: Locale::best_of(sys_locale::get_locales()), asked_for: language };
    let options = eframe::NativeOptions {
        renderer: eframe::Renderer::Glow,
        // Our colours are flat, so dithering would only cost time.
        dithering: false,
        viewport: viewport::builder(),
        window_builder: Some(Box::new(viewport::fit_to_screen)),
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(leave_out_default_menu)),
        ..Default::default()
    };

    // winit panics when a library that it loads is missing, so panics are quiet until the window
    // exists.
    let suspended_hook = Cell::new(Some(panic::take_hook()));
    panic::set_hook(Box::new(|_| {}));
    let run = || {
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            if let Some(hook) = suspended_hook.take() {
                panic::set_hook(hook);
            }
            languages.install(&creation.egui_ctx);
            let app = create_app(&creation.egui_ctx, start);
            creation.egui_ctx.add_plugin(first_frames_of(creation.winit_window()));
            Ok(Box::new(app))
        });
        eframe::run_native("Ghostwright", options, create)
    };
    // Whatever is printed afterwards is in the command line's language again.
    let result = Locale::current().during(|| panic::catch_unwind(panic::AssertUnwindSafe(run)));

    let has_opened = suspended_hook.take().is_none();
    match result {
        Ok(result) => result.map_err(|error| explain_error(&error)),
        Err(payload) if has_opened => panic::resume_unwind(payload),
        Err(payload) => Err(explain_panic(&*payload)),
    }
}

/// Leaves out the menu that winit makes on macOS, so that its keys reach our own commands.
///
/// That menu's Cmd+Q ends the program with no question about unsaved work, and its Cmd+H hides the
/// window where ours shows the undo history.
#[cfg(target_os = "macos")]
fn leave_out_default_menu(builder: &mut winit::event_loop::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    builder.with_default_menu(false);
}

/// Returns whether this system finds its display through the environment, which names none.
fn lacks_display() -> bool {
    let uses_variables = cfg!(all(unix, not(target_os = "macos")));
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    uses_variables && !DISPLAY_VARIABLES.into_iter().any(is_set)
}

/// Makes the app with the user's settings and the system's file dialogs, sound, gamepads,
/// fonts, programs and browser.
fn create_app(ctx: &Context, start: Start) -> App {
    ProgramHost(Arc::new(SystemPrograms)).install(ctx);
    system_fonts::install(ctx);
    let home = settings::home_folder();
    let picker = Arc::new(SystemPicker::new());
    let mut app = match start {
        Start::Editor(files, choices) => {
            let mut app = App::new(ctx, home.as_deref(), picker, &[]);
            app.open_files(&files, &choices);
            app
        }
        Start::Console(game) => {
            let mut app = App::new(ctx, home.as_deref(), picker, &[]);
            app.open_console(game);
            app
        }
        Start::Game(file, playlist) => App::as_game(ctx, home.as_deref(), picker, &file, *playlist),
    };
    app.attach_devices(system_audio(), Gamepads::system(ctx));
    app.web_browser = WebBrowser::system(home.as_deref());
    app
}

/// Returns the plugin that spares a new window needless frames.
fn first_frames_of(window: Option<&Arc<Window>>) -> FirstFrames {
    let window = window.map(Arc::downgrade).unwrap_or_default();
    FirstFrames::new(move || window.upgrade().and_then(|window| window.is_visible()) == Some(false))
}

/// Returns audio that plays on the system's device, or silence if this build has no sound.
fn system_audio() -> Audio {
    cfg_select! {
        has_sound => super::speaker::audio(),
        _ => Audio::default(),
    }
}

/// Returns the message for a panic that came before the window was open.
fn explain_panic(payload: &(dyn Any + Send)) -> Message {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let literal = payload.downcast_ref::<&str>().copied();
    let cause =
        formatted.or(literal).map_or(message!("window-launch-unknown-cause"), Message::verbatim);
    with_advice(message!("window-launch-failed", cause))
}

/// Returns the message for an error from the window system or from OpenGL.
fn explain_error(error: &eframe::Error) -> Message {
    let text = error.to_string();
    let detail = after_source_location(&text).unwrap_or(&text);
    with_advice(match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            message!("window-launch-display-silent", detail)
        }
        _ => message!("window-launch-no-opengl", detail),
    })
}

/// Returns why the window did not open, and then what to install and what works without it.
fn with_advice(explanation: Message) -> Message {
    let libraries = message!("window-launch-libraries", command = INSTALL_LIBRARIES);
    let libraries = cfg!(target_os = "linux").then_some(libraries);
    let lines = [Some(explanation), libraries, Some(message!("window-launch-not-needed"))];
    Message::joined(lines.into_iter().flatten(), "\n")
}

/// Returns what follows the `file.rs:12: ` that winit puts before a cause, if the text has one.
fn after_source_location(text: &str) -> Option<&str> {
    let (_path, rest) = text.rsplit_once(".rs:")?;
    let (_line, cause) = rest.split_once(": ")?;
    Some(cause)
}
