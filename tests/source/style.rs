//! The rules of plain style that clippy has no lint for.

use regex::Regex;

use crate::{assert_none, tree::files};

/// A file that is longer than this has more than one job.
const MOST_LINES: usize = 450;

/// A way of writing that is slow to read.
struct Idiom {
    pattern: &'static str,
    /// What to write in its place.
    advice: &'static str,
    /// A line that the pattern must match.
    example: &'static str,
}

/// The idioms that the source avoids, in tests too.
const AVOIDED: [Idiom; 4] = [
    Idiom {
        pattern: r"(?m)^\s*\([^=\n]*,[^=\n]*\) =( |$)",
        advice: "assign one thing in each statement",
        example: "(self.a, self.b) = (1, 2);",
    },
    Idiom {
        pattern: r"\]\s*\[\*?self as usize\]",
        advice: "use a `match`, which the compiler checks",
        example: r#"["a", "b"][self as usize]"#,
    },
    Idiom {
        pattern: r"assert!\([^;|]*&&[^;]*\);",
        advice: "assert one thing at a time, so that a failure shows which",
        example: "assert!(a && b);",
    },
    Idiom {
        pattern: r"\b(self|[A-Z]\w+) as [A-Z][,;}]",
        advice: "write the name out",
        example: "use Command as C;",
    },
];

#[test]
fn compressed_idioms_are_avoided() {
    let mut faults = Vec::new();
    for idiom in AVOIDED {
        let pattern = Regex::new(idiom.pattern).unwrap();
        assert!(pattern.is_match(idiom.example), "{} is not caught", idiom.example);
        for file in files() {
            for found in pattern.find_iter(&file.text) {
                let line = file.text[..found.end()].lines().count();
                faults.push(format!("{}:{line}: {}", file.name, idiom.advice));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn debug_output_is_never_a_label_or_a_file_format() {
    let debug = Regex::new(r"\{\w*:#?\?\}").unwrap();
    let faulty = files().iter().filter(|file| debug.is_match(&file.code));
    assert_none(&faulty.map(|file| file.name.clone()).collect::<Vec<_>>());
}

#[test]
fn every_file_opens_by_saying_what_it_is() {
    let faulty = files().iter().filter(|file| !file.text.starts_with("//! "));
    assert_none(&faulty.map(|file| file.name.clone()).collect::<Vec<_>>());
}

#[test]
fn no_file_is_too_long_to_have_one_job() {
    let faulty = files().iter().filter(|file| file.text.lines().count() > MOST_LINES);
    assert_none(&faulty.map(|file| file.name.clone()).collect::<Vec<_>>());
}
