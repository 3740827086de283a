//! Pictures of levels, which are made in the background when they are first wanted.

use std::task::Poll;

use egui::{Color32, Context, Painter, Rect, Ui, vec2};

use crate::{
    engine::Job,
    language::Locale,
    ui::{
        document::Tab, game_info::GameInfo, pending::Pending, retro, shapes::Thumbnail,
        widgets::NoPicture,
    },
};

/// A level's picture and caption.
pub(super) struct Preview {
    /// The picture, or `None` if there is no level to show. The caption then says why.
    pub thumbnail: Option<Thumbnail>,
    pub caption: String,
    /// The description of the game as the level plays it, if there is a level.
    pub info: Option<&'static GameInfo>,
}

impl Preview {
    /// Returns the preview of a tab's level.
    pub fn of(tab: &dyn Tab, ctx: &Context) -> Self {
        let (thumbnail, caption) = tab.preview(ctx);
        Self { thumbnail: Some(thumbnail), caption, info: Some(tab.info()) }
    }

    /// Returns a preview that only says why it has no picture.
    pub fn without_picture(caption: impl Into<String>) -> Self {
        Self { thumbnail: None, caption: caption.into(), info: None }
    }
}

/// A preview that may not be made yet. Dropping it cancels the work.
pub(super) struct LazyPreview {
    /// The preview, or until it is ready a caption with the progress.
    shown: Preview,
    stage: Stage,
    /// The language of the caption.
    locale: Locale,
}

/// How far a preview has got.
enum Stage {
    /// Nobody has asked for it yet.
    Unwanted,
    Reading(Pending<Preview>),
    Ready,
}

impl Default for LazyPreview {
    fn default() -> Self {
        Self {
            shown: Preview::without_picture(tr!("window-card-reading")),
            stage: Stage::Unwanted,
            locale: Locale::current(),
        }
    }
}

impl LazyPreview {
    /// Starts the work that makes the preview, unless it has been started in this language.
    pub fn request(
        &mut self,
        ctx: &Context,
        work: impl FnOnce(&Context, &Job) -> Preview + Send + 'static,
    ) {
        if self.locale != Locale::current() {
            *self = Self::default();
        }
        if matches!(self.stage, Stage::Unwanted) {
            let shared = ctx.clone();
            self.stage = Stage::Reading(Pending::start(ctx, move |job| work(&shared, job)));
        }
    }

    /// Returns whether its work was under way at the last [`Self::refresh`], or has started since.
    pub fn is_reading(&self) -> bool {
        matches!(self.stage, Stage::Reading(_))
    }

    /// Cancels any work under way, which the next request starts again.
    pub fn cancel(&mut self) {
        if self.is_reading() {
            *self = Self::default();
        }
    }

    /// Paints the picture as it was at the last [`Self::refresh`], or in a colour why there is none.
    pub fn paint(&self, painter: &Painter, rect: Rect, colour: Color32) {
        match (&self.shown.thumbnail, &self.stage) {
            (Some(paint), _) => paint(painter, rect),
            (None, Stage::Ready) => NoPicture::Ever.paint(painter, rect, colour),
            (None, _) => NoPicture::Yet.paint(painter, rect, colour),
        }
    }

    /// Shows the picture on a plate that is `height` points high, and the caption below it, in the
    /// console's look. `colour` is the game's.
    pub fn show(&mut self, ui: &mut Ui, height: f32, colour: Color32) {
        self.refresh(ui);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(rect, 6, retro::PLATE);
        self.paint(ui.painter(), rect.shrink(10.0), colour);
        retro::text(ui, &self.shown.caption, retro::DIM);
    }

    /// Takes in what the work has done, and returns what there is to show.
    pub fn refresh(&mut self, ctx: &Context) -> &Preview {
        if matches!(self.stage, Stage::Unwanted) && self.locale != Locale::current() {
            *self = Self::default();
        }
        if let Stage::Reading(pending) = &self.stage {
            if let Poll::Ready(preview) = pending.poll() {
                self.shown =
                    preview.unwrap_or_else(|| Preview::without_picture(tr!("window-card-unshown")));
                self.stage = Stage::Ready;
            } else if let Some(share) = pending.progress(ctx) {
                let percent = (share * 100.0).round() as u32;
                self.shown.caption = tr!("window-card-progress", percent);
            }
        }
        &self.shown
    }
}
