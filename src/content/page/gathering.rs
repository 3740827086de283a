//! Reading the levels that go into an exported web page, and writing each again without what is
//! only for its author.
//!
//! A pack's *story* is the text of its chapters' titles and its story cards. A file's *leftovers*
//! are warnings about what it holds besides the level.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::Refusal;
use crate::{
    content::{AnyLevel, Chain, Link, level_in, on_every_core},
    engine::{Job, Problem},
    formats::{
        FormatError, Loaded, Opened, Syntax,
        pack::{self, Entry, LevelPath, Pack},
        web_page::Bundle,
    },
    language::Message,
};

/// The most bytes in the levels and the story of one page, together.
const MAX_TEXT_BYTES: usize = 16 << 20;

/// A function that reads a level's file, or an unsaved copy of it.
pub(super) type ReadFile<'a> = &'a (dyn Fn(&Path) -> Result<Opened, Problem> + Sync);

/// One level of a page, which has no errors.
pub(super) struct Member {
    /// What messages call it, or `None` if it is the level that was asked for.
    label: Option<String>,
    pub level: Box<dyn AnyLevel>,
    /// The text that goes into the page.
    text: String,
    /// Warnings about its file.
    leftovers: Vec<Problem>,
}

impl Member {
    /// Returns a message with the level's label before it, if it has one.
    pub fn message(&self, words: &Message) -> Message {
        labelled(self.label.as_deref(), words)
    }

    /// Returns the warnings about its file that a player could notice.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        self.leftovers
            .iter()
            .filter(|part| matters_to_players(part))
            .map(|part| self.message(&part.message))
    }
}

/// Returns whether a warning about a file is about more than its comments or how it spells a path.
pub(super) fn matters_to_players(leftover: &Problem) -> bool {
    leftover.code != "file-comment" && !LevelPath::is_mendable(leftover)
}

/// Returns a message with its level's label before it, if that has one.
fn labelled(label: Option<&str>, words: &Message) -> Message {
    Message::joined(label.map(Message::verbatim).into_iter().chain([words.clone()]), ": ")
}

/// All that goes into a page.
pub(super) struct Gathered {
    /// The pack and the texts of its levels, as the page holds them.
    pub bundle: Bundle,
    /// Each level once, however often it is listed.
    pub members: Vec<Member>,
    /// The files of the levels.
    pub files: Vec<PathBuf>,
}

/// Reads the levels of a pack whose paths start from a folder.
pub(super) fn of_pack(
    pack: &Pack,
    folder: &Path,
    read: ReadFile<'_>,
    job: &Job,
) -> Result<Gathered, Refusal> {
    let paths: Vec<&LevelPath> = pack.levels().collect();
    if paths.is_empty() {
        return Err(Refusal::Errors(vec![pack::no_levels_error().message]));
    }
    let files: Vec<PathBuf> = paths.iter().map(|path| path.in_folder(folder)).collect();
    let firsts = pack::first_listings(files.iter());
    let distinct: Vec<usize> = (0..paths.len()).filter(|&index| firsts[index].is_none()).collect();

    let size = Size::of_story(pack);
    let candidates = on_every_core(&distinct, job, |&index| {
        size.check()?;
        Ok(size.admit(Some(paths[index].to_string()), listed_level(read(&files[index]))))
    });
    let candidates: Result<_, FormatError> =
        candidates.ok_or(Refusal::Cancelled)?.into_iter().collect();
    let members = members_among(candidates?)?;

    let mut levels = Vec::new();
    for (index, first) in firsts.into_iter().enumerate() {
        let place = distinct.partition_point(|&other| other < first.unwrap_or(index));
        let text = &members[place].text;
        size.add(if first.is_some() { text.len() } else { 0 });
        size.check()?;
        levels.push(text.clone());
    }
    let bundle = Bundle { pack: without_paths(pack), levels, is_chain: false };
    Ok(Gathered { bundle, members, files })
}

/// Reads a level, and the chain that it begins. `link` is where the level is kept.
pub(super) fn of_chain(
    first: &Opened,
    link: Option<Link>,
    read: ReadFile<'_>,
    job: &Job,
) -> Result<Gathered, Refusal> {
    if first.contents()?.is_replay() {
        let cause = message!("storage-page-of-replay");
        return Err(FormatError::new(cause).into());
    }
    let first = level_in(first)?;
    let name = first.level.name().to_owned();
    let game = first.level.game();
    let mut next = first.level.next_level().map(str::to_owned);
    let size = Size::default();
    let mut candidates = vec![size.admit(None, Ok(first))];
    let mut chain = Chain::starting_at(link);
    while let Some(name) = next.take()
        && !job.is_cancelled()
        && size.check().is_ok()
        && let Some(link) = chain.follow(game, &name)
    {
        let loaded = listed_level(link.and_then(|link| match link {
            Link::File(file) => read(&file),
            Link::BuiltIn(text) => Ok(Opened::text(text.into(), Syntax::Ron)),
        }));
        next = loaded.as_ref().ok().and_then(|loaded| loaded.level.next_level()).map(str::to_owned);
        candidates.push(size.admit(Some(Chain::label(&name)), loaded));
    }
    if job.is_cancelled() {
        return Err(Refusal::Cancelled);
    }
    size.check()?;
    let members = members_among(candidates)?;
    let entries = vec![nameless_level(); members.len()];
    let levels = members.iter().map(|member| member.text.clone()).collect();
    let bundle = Bundle { pack: Pack { name, entries, ..Pack::default() }, levels, is_chain: true };
    Ok(Gathered { bundle, members, files: chain.into_files() })
}

/// A level that has been read, or else why its file holds none.
type Reading = Result<Loaded<Box<dyn AnyLevel>>, Problem>;

/// A level that may go into a page, or else the messages of its errors.
type Candidate = Result<Member, Vec<Message>>;

/// Returns the level in a file that a pack or a chain names.
fn listed_level(opened: Result<Opened, Problem>) -> Reading {
    level_in(&opened?).map_err(|error| pack::unreadable_level_error(&error))
}

/// Returns the members if no candidate has errors, and otherwise all of the errors.
fn members_among(candidates: Vec<Candidate>) -> Result<Vec<Member>, Refusal> {
    let mut members = Vec::new();
    let mut errors = Vec::new();
    for candidate in candidates {
        match candidate {
            Ok(member) => members.push(member),
            Err(messages) => errors.extend(messages),
        }
    }
    if errors.is_empty() { Ok(members) } else { Err(Refusal::Errors(errors)) }
}

/// Returns a copy of a pack whose levels have empty paths, so that a page shows none of the
/// author's file names.
fn without_paths(pack: &Pack) -> Pack {
    let mut pack = pack.clone();
    for entry in pack.entries.iter_mut().filter(|entry| matches!(entry, Entry::Level(_))) {
        *entry = nameless_level();
    }
    pack
}

/// Returns a level's entry with an empty path, which only holds its place in the playing order.
fn nameless_level() -> Entry {
    Entry::Level(LevelPath::new(""))
}

/// The bytes of text that a page holds so far, which several threads add to.
#[derive(Default)]
struct Size(AtomicUsize);

impl Size {
    /// Returns a count that starts at the bytes of a pack's name, author and story.
    fn of_story(pack: &Pack) -> Self {
        let length = |entry: &Entry| match entry {
            Entry::Level(_) => 0,
            Entry::Chapter { title: text } | Entry::Card { text } => text.len(),
        };
        let story: usize = pack.entries.iter().map(length).sum();
        Self(AtomicUsize::new(pack.name.len() + pack.author.len() + story))
    }

    fn add(&self, bytes: usize) {
        self.0.fetch_add(bytes, Relaxed);
    }

    /// Fails if it is past [`MAX_TEXT_BYTES`].
    fn check(&self) -> Result<(), FormatError> {
        if self.0.load(Relaxed) <= MAX_TEXT_BYTES {
            return Ok(());
        }
        let limit = MAX_TEXT_BYTES >> 20;
        Err(FormatError::new(message!("storage-page-too-large", limit)))
    }

    /// Makes a level that has been read into a member, and adds its text to the count. If it was
    /// not read or has errors, returns their messages, each after `label`.
    fn admit(&self, label: Option<String>, reading: Reading) -> Candidate {
        let message = |problem: &Problem| labelled(label.as_deref(), &problem.message);
        let Loaded { level, leftovers } = reading.map_err(|problem| vec![message(&problem)])?;
        let errors = level.errors();
        if !errors.is_empty() {
            return Err(errors.iter().map(message).collect());
        }
        let text = level.to_ron_for_players();
        self.add(text.len());
        Ok(Member { label, level, text, leftovers })
    }
}
