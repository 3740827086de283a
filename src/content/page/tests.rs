//! What the pages of every game's levels hold.

use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{Page, Refusal};
use crate::{
    content::{level_in, read_listed_file},
    engine::Job,
    formats::{
        Opened, Syntax,
        pack::{Entry, LevelPath, Pack},
        web_page::Bundle,
    },
    games::{self, CompleteGame, Visitor},
};

/// The text of a game's starting level.
struct Starter;

impl Visitor for Starter {
    type Output = String;

    fn visit<G: CompleteGame>() -> String {
        G::write_level(&G::starter())
    }
}

fn opened(text: &str) -> Opened {
    Opened::text(text.into(), Syntax::Ron)
}

/// Returns the first game's starting level, with notes of some length.
fn level_with_notes(bytes: usize) -> String {
    let notes = format!("notes: \"{}\", name:", "a".repeat(bytes));
    games::each::<Starter>()[0].replacen("name:", &notes, 1)
}

/// Returns a pack that lists some paths.
fn pack_of(paths: impl IntoIterator<Item = String>) -> Pack {
    let entries = paths.into_iter().map(|path| Entry::Level(LevelPath::new(path))).collect();
    Pack { name: "Night".into(), entries, ..Pack::default() }
}

/// Returns the cause of a refusal that is not about a level's errors.
fn cause_of(made: Result<Page, Refusal>) -> String {
    match made.err() {
        Some(Refusal::Unusable(error)) => error.cause.text(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_level_is_written_again_without_its_comments_and_unknown_fields() {
    let starter = &games::each::<Starter>()[0];
    let text = starter.replacen("name:", "// a comment\n todo: \"a secret\", name:", 1);
    let page = Page::of_level(&opened(&text), None, &read_listed_file, &Job::default()).unwrap();
    let bundle = Bundle::from_html(&page.html).unwrap();
    assert_eq!(bundle.levels, [starter.as_str()]);
    assert!(bundle.is_chain);
    assert_eq!(page.warnings.len(), 1, "{:?}", page.warnings);
    assert!(page.warnings[0].contains("todo"), "{:?}", page.warnings);
}

#[test]
fn a_pack_keeps_its_story_and_the_order_of_its_levels_with_their_repeats() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen");
    let text = fs::read_to_string(frozen.join("pack-v1.pack")).unwrap();
    let pack = Pack::from_ron(&text).unwrap().level;
    let page = Page::of_pack(&pack, &frozen, &read_listed_file, &Job::default()).unwrap();
    let bundle = Bundle::from_html(&page.html).unwrap();

    let saved = |path: &LevelPath| {
        let file = read_listed_file(&path.in_folder(&frozen)).unwrap();
        level_in(&file).unwrap().level.to_ron_for_players()
    };
    assert_eq!(bundle.levels, pack.levels().map(saved).collect::<Vec<_>>());
    let story = |pack: &Pack| -> Vec<Option<Entry>> {
        let told = |entry: &Entry| (!matches!(entry, Entry::Level(_))).then(|| entry.clone());
        pack.entries.iter().map(told).collect()
    };
    assert_eq!(story(&bundle.pack), story(&pack));
    assert_eq!((&bundle.pack.name, &bundle.pack.author), (&pack.name, &pack.author));
    assert!(!bundle.is_chain);
}

#[test]
fn a_pack_past_the_limit_is_refused_before_most_of_it_is_read() {
    let text = level_with_notes(1 << 20);
    let reads = AtomicUsize::new(0);
    let read = |_: &Path| {
        reads.fetch_add(1, Relaxed);
        Ok(opened(&text))
    };
    let pack = pack_of((0..Pack::MAX_LEVELS).map(|number| format!("{number}.ron")));
    let cause = cause_of(Page::of_pack(&pack, Path::new(""), &read, &Job::default()));
    assert!(cause.contains("past the limit of 16 MiB"), "{cause}");
    let reads = reads.into_inner();
    assert!(reads <= 16 + rayon::current_num_threads(), "{reads}");
}

#[test]
fn a_repeated_level_is_read_once_and_counts_each_time_towards_the_limit() {
    let text = level_with_notes(1 << 20);
    let reads = AtomicUsize::new(0);
    let read = |_: &Path| {
        reads.fetch_add(1, Relaxed);
        Ok(opened(&text))
    };
    let pack = pack_of(vec!["a.ron".to_owned(); 16]);
    let cause = cause_of(Page::of_pack(&pack, Path::new(""), &read, &Job::default()));
    assert!(cause.contains("past the limit of 16 MiB"), "{cause}");
    assert_eq!(reads.into_inner(), 1);
}

#[test]
fn one_level_past_the_limit_is_refused() {
    let level = opened(&level_with_notes(16 << 20));
    let cause = cause_of(Page::of_level(&level, None, &read_listed_file, &Job::default()));
    assert!(cause.contains("past the limit of 16 MiB"), "{cause}");
}

#[test]
fn a_job_that_is_cancelled_while_levels_are_read_makes_no_page() {
    let job = Job::default();
    let read = |_: &Path| {
        job.cancel();
        Ok(opened(&level_with_notes(1)))
    };
    let made = Page::of_pack(&pack_of(["a.ron".to_owned()]), Path::new(""), &read, &job);
    assert_eq!(made.err(), Some(Refusal::Cancelled));
}

#[test]
fn only_a_page_of_the_first_game_alone_has_the_smaller_player() {
    let starters = games::each::<Starter>();
    let size_with = |second: usize| {
        let read =
            |path: &Path| Ok(opened(&starters[if path.ends_with("a.ron") { 0 } else { second }]));
        let pack = pack_of(["a.ron".into(), "b.ron".into()]);
        Page::of_pack(&pack, Path::new(""), &read, &Job::default()).unwrap().html.len()
    };
    let [alone, mixed] = [0, 1].map(size_with);
    assert!(alone < mixed * 9 / 10, "{alone} bytes against {mixed}");
}
