//! The system's fonts, for names in scripts that the built-in fonts lack.
//!
//! eframe's own use of them lists the installed fonts at every start, and searches them in the
//! middle of a frame. Here nothing is done until a character is missing, and then another thread
//! searches. The character is a box for the few frames that this takes.

use std::{
    collections::HashSet,
    mem,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use egui::{
    Context, FallbackRequest, FontFamily, FontInsert, FontPriority, FontProvider, InsertFontFamily,
};
use egui_system_font_provider::SystemFontProvider;

/// The fonts that have been found, and that egui has yet to be given.
type Found = Arc<Mutex<Vec<FontInsert>>>;

/// Makes egui fall back on the system's fonts.
pub(super) fn install(ctx: &Context) {
    install_source(ctx, SystemFontProvider::new);
}

/// Makes egui fall back on a source of fonts, which is opened when it is first needed.
fn install_source<P: FontProvider + 'static>(ctx: &Context, open: fn() -> P) {
    let found = Found::default();
    let (to_add, window) = (Arc::clone(&found), ctx.clone());
    let searcher = OnceLock::new();
    ctx.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| {
        let searcher = searcher.get_or_init(|| start_searcher(open, &found, &window));
        // If the thread has failed, the character stays a box.
        _ = searcher.send(request.cluster.chars().next()?);
        None
    }));
    ctx.on_begin_pass(
        "system fonts",
        Arc::new(move |ui| {
            let fonts = mem::take(&mut *to_add.lock().unwrap_or_else(PoisonError::into_inner));
            add_behind_all(ui, fonts);
        }),
    );
}

/// Starts the thread that searches, and returns the means of sending it missing characters.
fn start_searcher<P: FontProvider + 'static>(
    open: fn() -> P,
    found: &Found,
    ctx: &Context,
) -> Sender<char> {
    let (sender, missing) = mpsc::channel();
    let (found, ctx) = (Arc::clone(found), ctx.clone());
    _ = thread::Builder::new().spawn(move || {
        search(&open(), missing, |font| {
            found.lock().unwrap_or_else(PoisonError::into_inner).push(font);
            ctx.request_repaint();
        });
    });
    sender
}

/// Looks for each missing character once, and delivers each font that has any of them once.
fn search(source: &impl FontProvider, missing: Receiver<char>, deliver: impl Fn(FontInsert)) {
    let mut sought = HashSet::new();
    let mut delivered = HashSet::new();
    for letter in missing.into_iter().filter(|&letter| sought.insert(letter)) {
        let cluster = &letter.to_string();
        let font = source.font_for(&FallbackRequest { cluster, family: &FontFamily::Proportional });
        if let Some(font) = font.filter(|font| delivered.insert(font.name.clone())) {
            deliver(font);
        }
    }
}

/// Puts fonts last in every family, so that they change no text that could be shown already.
fn add_behind_all(ctx: &Context, fonts: Vec<FontInsert>) {
    for font in fonts {
        let last_in = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last_in).collect();
        ctx.add_font(FontInsert { families, ..font });
        ctx.request_repaint();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicUsize, Ordering},
        time::{Duration, Instant},
    };

    use egui::{FontData, FontDefinitions, FontId};

    use super::*;

    /// A letter that Inter has, and that egui's font Hack lacks.
    const RARE: char = 'Ə';

    /// The number of times that [`open_inter`] has been called.
    static OPENINGS: AtomicUsize = AtomicUsize::new(0);

    /// Returns a source that gives Inter for every character.
    fn open_inter() -> impl FontProvider {
        OPENINGS.fetch_add(1, Ordering::Relaxed);
        |_: &FallbackRequest<'_>| {
            let bytes = include_bytes!("../../assets/fonts/Inter-Regular.otf");
            Some(FontInsert::new("Found", FontData::from_static(bytes), Vec::new()))
        }
    }

    /// Runs a frame that shows a letter, and returns its width if both families have it.
    fn show(ctx: &Context, letter: char) -> Option<f32> {
        let mut width = None;
        let mut output = ctx.run_ui(Default::default(), |ui| {
            let label = ui.label(letter.to_string());
            let has_it = |font| ui.fonts_mut(|fonts| fonts.has_glyph(&font, letter));
            let is_shown = has_it(FontId::proportional(13.0)) && has_it(FontId::monospace(13.0));
            width = is_shown.then(|| label.rect.width());
        });
        output.textures_delta.clear();
        width
    }

    #[test]
    fn a_font_is_sought_only_for_a_missing_letter_and_changes_no_other() {
        let ctx = Context::default();
        let mut fonts = FontDefinitions::default();
        for names in fonts.families.values_mut() {
            *names = vec!["Hack".into()];
        }
        ctx.set_fonts(fonts);
        install_source(&ctx, open_inter);
        let width_of_latin = show(&ctx, 'i').unwrap();
        assert_eq!(OPENINGS.load(Ordering::Relaxed), 0);

        assert_eq!(show(&ctx, RARE), None, "the frame has waited for the search");
        let deadline = Instant::now() + Duration::from_secs(120);
        while show(&ctx, RARE).is_none() {
            assert!(Instant::now() < deadline, "the font never came");
            thread::sleep(Duration::from_millis(5));
        }
        assert_eq!(show(&ctx, 'i'), Some(width_of_latin));
        assert_eq!(OPENINGS.load(Ordering::Relaxed), 1);
    }
}
