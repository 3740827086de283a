//! The pictures of a pack's levels, which are made in the background as they come into view.

use std::{collections::BTreeMap, mem, sync::Arc, task::Poll};

use egui::{Context, Painter, Rect};

use super::playlist::Playlist;
use crate::ui::{pending::Pending, retro::DIM, shapes::Thumbnail, widgets::NoPicture};

/// The most pictures that one piece of work makes. A web page makes them between its frames, so
/// there it is one.
const BATCH: usize = if cfg!(target_arch = "wasm32") { 1 } else { 6 };
/// The number of pictures beyond which those that are out of view are dropped.
const MAX_KEPT: usize = 120;

/// Pictures by their levels' indices. One that could not be made is `None`.
type Pictures = BTreeMap<usize, Option<Thumbnail>>;

/// The pictures that have been made, and the work on the next few.
#[derive(Default)]
pub(super) struct Thumbnails {
    made: Pictures,
    /// The indices that have been asked for in this frame.
    in_view: Vec<usize>,
    work: Option<Pending<Pictures>>,
}

impl Thumbnails {
    /// Paints a level's picture in a rectangle, or asks for it if it is not made yet.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, index: usize) {
        self.in_view.push(index);
        let painter = &painter.with_clip_rect(rect);
        match self.made.get(&index) {
            Some(Some(paint)) => paint(painter, rect),
            Some(None) if self.work.is_none() => NoPicture::Ever.paint(painter, rect, DIM),
            _ => NoPicture::Yet.paint(painter, rect, DIM),
        }
    }

    /// Takes in finished pictures, and starts on those that are missing. Call it after painting.
    pub fn advance(&mut self, ctx: &Context, playlist: &Playlist) {
        let in_view = mem::take(&mut self.in_view);
        if let Some(work) = &self.work {
            let Poll::Ready(pictures) = work.poll() else { return };
            self.work = None;
            self.made.extend(pictures.into_iter().flatten());
            ctx.request_repaint();
        }
        if self.made.len() > MAX_KEPT {
            self.made.retain(|index, _| in_view.contains(index));
        }
        let missing = in_view.into_iter().filter(|index| !self.made.contains_key(index));
        let maker = |index| Some((index, Arc::clone(&playlist.level(index)?.make_tab)));
        let makers: Vec<_> = missing.filter_map(maker).take(BATCH).collect();
        if makers.is_empty() {
            return;
        }
        // With these entries, work that panics is not started again.
        self.made.extend(makers.iter().map(|&(index, _)| (index, None)));
        let shared = ctx.clone();
        self.work = Some(Pending::start(ctx, move |_| {
            let mut pictures = Pictures::new();
            for (index, make_tab) in makers {
                pictures.insert(index, make_tab().ok().map(|tab| tab.preview(&shared).0));
            }
            pictures
        }));
    }
}
