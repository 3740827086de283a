//! What is known of each of a pack's levels, which fills in from background work.
//!
//! A level's *report* has three parts, each worked out by itself so that the slow never holds up
//! the quick: its [`Summary`], its picture, and its [`Review`], which has its problems and says
//! whether it can be won. The levels in view go first, and only they get pictures.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
    task::Poll,
};

use egui::{Context, Event};
use rayon::ThreadPoolBuilder;

use super::levels::{Facts, Store};
use crate::{
    analysis::Assessment,
    content::Review,
    engine::{Fingerprint, Job, Problem},
    storage::watch::{self, Watcher},
    ui::{pending::Pending, shapes::Thumbnail},
};

/// The most summaries, and the most pictures, that are worked on at once.
const MAX_READS: usize = 4;
/// The number of pictures beyond which those out of view are dropped.
const MAX_PICTURES: usize = 200;

/// What reading a level's file found.
pub(super) struct Summary {
    /// The file's path with all links resolved, by which a file that is listed twice is recognised.
    pub identity: PathBuf,
    /// The fingerprint of what the file held, or `None` if it is not a plain file on the disk.
    fingerprint: Option<Fingerprint>,
    /// The facts about its level, or why it holds none.
    pub facts: Result<Facts, Problem>,
}

/// One part of a report.
#[derive(Default)]
enum Part<T> {
    /// No work on it has been started, or its result has been dropped.
    #[default]
    Unwanted,
    Working(Pending<Option<T>>),
    /// The work has ended. It has given nothing if the file has gone since, or if it panicked.
    Done(Option<T>),
}

impl<T: Send + 'static> Part<T> {
    fn value(&self) -> Option<&T> {
        match self {
            Self::Done(value) => value.as_ref(),
            Self::Unwanted | Self::Working(_) => None,
        }
    }

    /// Takes the work's result if it has come, and returns whether the work is still under way.
    fn poll(&mut self) -> bool {
        if let Self::Working(pending) = self
            && let Poll::Ready(value) = pending.poll()
        {
            *self = Self::Done(value.flatten());
        }
        matches!(self, Self::Working(_))
    }

    /// Starts its work, unless that has been started or `room`, the number of such tasks that may
    /// still start, is 0.
    fn request(
        &mut self,
        ctx: &Context,
        room: &mut usize,
        store: &Store,
        file: &Arc<Path>,
        work: Work<T>,
    ) {
        if matches!(self, Self::Unwanted) && *room > 0 {
            *room -= 1;
            let (shared, store, file) = (ctx.clone(), store.clone(), Arc::clone(file));
            *self =
                Self::Working(Pending::start(ctx, move |job| work(&store, &file, &shared, job)));
        }
    }
}

/// A function that works out one part of the report on a file.
type Work<T> = fn(&Store, &Path, &Context, &Job) -> Option<T>;

/// What is known of one level so far.
#[derive(Default)]
pub(super) struct Report {
    summary: Part<Summary>,
    picture: Part<Thumbnail>,
    review: Part<Review>,
}

impl Report {
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.value()
    }

    /// Returns the facts about the level, once it has been read.
    pub fn facts(&self) -> Option<&Facts> {
        self.summary()?.facts.as_ref().ok()
    }

    pub fn picture(&self) -> Option<&Thumbnail> {
        self.picture.value()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.value()
    }

    /// Returns whether work on the level has ended without an answer.
    pub fn has_failed(&self) -> bool {
        matches!(self.summary, Part::Done(None)) || matches!(self.review, Part::Done(None))
    }
}

/// The number of tasks of each kind that may still start.
struct Room {
    summaries: usize,
    pictures: usize,
    reviews: usize,
}

/// The reports on a pack's levels. Dropping it cancels their work.
pub(super) struct Reports {
    store: Store,
    by_file: HashMap<Arc<Path>, Report>,
    /// The watch on the levels' files, once the pack has been on show.
    watcher: Option<Watcher>,
    /// Whether a file has been read or dropped since the watch was last given its list.
    is_watch_stale: bool,
}

impl Reports {
    pub fn new(store: Store) -> Self {
        Self { store, by_file: HashMap::new(), watcher: None, is_watch_stale: false }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Returns the report on a file, if work on it has begun.
    pub fn of(&self, file: &Path) -> Option<&Report> {
        self.by_file.get(file)
    }

    /// Drops what is known of a file, so that it is read again.
    pub fn forget(&mut self, file: &Path) {
        self.by_file.remove(file);
    }

    /// Takes in finished work and changes on the disk, and starts more work. `listed` are all of
    /// the pack's files, and `in_view` those on the screen.
    pub fn update(&mut self, ctx: &Context, listed: &[&Arc<Path>], in_view: &[&Arc<Path>]) {
        self.drop_unwanted(listed, in_view);
        self.forget_changed_files(ctx);
        let mut room = self.poll();
        for &file in in_view {
            let report = self.by_file.entry(Arc::clone(file)).or_default();
            report.picture.request(ctx, &mut room.pictures, &self.store, file, draw);
        }
        for &file in in_view.iter().chain(listed) {
            let report = self.by_file.entry(Arc::clone(file)).or_default();
            report.summary.request(ctx, &mut room.summaries, &self.store, file, summarise);
            if report.facts().is_some() {
                report.review.request(ctx, &mut room.reviews, &self.store, file, review);
            }
        }
        if room.summaries < MAX_READS {
            self.is_watch_stale = true;
        } else if self.is_watch_stale {
            self.watch(ctx, listed);
        }
    }

    /// Drops the reports on files that are no longer listed, and any surplus of pictures.
    fn drop_unwanted(&mut self, listed: &[&Arc<Path>], in_view: &[&Arc<Path>]) {
        let listed: HashSet<&Arc<Path>> = listed.iter().copied().collect();
        let count = self.by_file.len();
        self.by_file.retain(|file, _| listed.contains(file));
        self.is_watch_stale |= self.by_file.len() != count;
        let pictures = self.by_file.values().filter_map(Report::picture).count();
        if pictures > MAX_PICTURES + in_view.len() {
            for (_, report) in self.by_file.iter_mut().filter(|(file, _)| !in_view.contains(file)) {
                report.picture = Part::Unwanted;
            }
        }
    }

    /// Drops the reports on the files that have been saved, or changed by another program.
    fn forget_changed_files(&mut self, ctx: &Context) {
        let Some(watcher) = &self.watcher else { return };
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            watcher.poll_now();
        }
        while let Some(file) = watcher.take_change() {
            self.by_file.remove(file.as_path());
        }
    }

    /// Takes the results that have come, and returns how much more work may start.
    fn poll(&mut self) -> Room {
        // One core is left to the window.
        let reviews = rayon::current_num_threads().saturating_sub(1).max(1);
        let mut room = Room { summaries: MAX_READS, pictures: MAX_READS, reviews };
        for report in self.by_file.values_mut() {
            room.summaries = room.summaries.saturating_sub(report.summary.poll().into());
            room.pictures = room.pictures.saturating_sub(report.picture.poll().into());
            room.reviews = room.reviews.saturating_sub(report.review.poll().into());
        }
        room
    }

    /// Has the files watched for any change from what they held when they were read.
    fn watch(&mut self, ctx: &Context, listed: &[&Arc<Path>]) {
        self.is_watch_stale = false;
        if matches!(self.store, Store::BuiltIn(_)) {
            return;
        }
        let as_read =
            |file: &&Arc<Path>| Some((file.to_path_buf(), self.of(file)?.summary()?.fingerprint));
        let files = listed.iter().filter_map(as_read).collect();
        let ctx = ctx.clone();
        self.watcher
            .get_or_insert_with(|| Watcher::new(move || ctx.request_repaint()))
            .watch(files);
    }
}

/// Reads a level's summary.
fn summarise(store: &Store, file: &Path, _: &Context, _: &Job) -> Option<Summary> {
    // The fingerprint is taken first, so that the watch sees any change from here on.
    let (identity, fingerprint) = match store {
        Store::Disk => (dunce::canonicalize(file).ok(), watch::fingerprint_of(file)),
        Store::BuiltIn(_) => (None, None),
    };
    let identity = identity.unwrap_or_else(|| file.to_owned());
    Some(Summary { identity, fingerprint, facts: store.read(file).map(|level| level.facts()) })
}

/// Makes a level's picture.
fn draw(store: &Store, file: &Path, ctx: &Context, _: &Job) -> Option<Thumbnail> {
    Some(store.read(file).ok()?.thumbnail(ctx))
}

/// Reviews a level on one core, even where its game would share the work out.
fn review(store: &Store, file: &Path, _: &Context, job: &Job) -> Option<Review> {
    let level = store.read(file).ok()?;
    let pool =
        ThreadPoolBuilder::new().num_threads(1).stack_size(Assessment::STACK_BYTES).build().ok()?;
    Some(pool.install(|| level.review(job)))
}
