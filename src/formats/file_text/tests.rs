//! Tests of the limits, warnings and strings of our own files.

use serde::{Deserialize, de::IgnoredAny};

use super::{FileText, MAX_NESTING, check_structure, quoted, replace_no_break_spaces};

#[derive(Debug, Deserialize)]
struct Named {
    title: String,
}

fn file_with(fields: &str) -> String {
    format!("(version: 1, game: \"any\",\n{fields})")
}

/// Returns the title and the warnings of a file with these fields, or else its error.
fn read(fields: &str) -> Result<(String, Vec<String>), String> {
    let text = file_with(fields);
    let read = FileText::new(&text).and_then(|file| file.read::<Named>(&["title"]));
    let (named, warnings) = read.map_err(|error| error.to_string())?;
    Ok((named.title, warnings.into_iter().map(|warning| warning.message.text()).collect()))
}

fn nested(open: &str, close: &str, depth: usize) -> String {
    format!("{}1{}", open.repeat(depth), close.repeat(depth))
}

fn structure_error(text: &str) -> Option<String> {
    check_structure(text).err().map(|error| error.to_string())
}

#[test]
fn nesting_is_refused_at_the_first_bracket_past_the_limit() {
    assert_eq!(structure_error(&nested("[", "]", MAX_NESTING)), None);
    assert_eq!(
        structure_error(&nested("[", "]", MAX_NESTING + 1)).unwrap(),
        "1:65: past the limit of 64 levels of nesting"
    );
}

#[test]
fn objects_are_refused_at_the_first_past_the_limit() {
    assert_eq!(
        structure_error(&"{}".repeat(2_000_001)).unwrap(),
        "1:4000001: past the limit of 2,000,000 objects"
    );
}

#[test]
fn brackets_in_strings_and_comments_do_not_nest() {
    let brackets = "[".repeat(MAX_NESTING + 1);
    for text in [r#""\"@""#, r##"r#""@"#"##, "// @", "/* \n@ */"] {
        assert_eq!(structure_error(&text.replace('@', &brackets)), None, "{text}");
    }
}

/// If this fails, ron's own limit may be able to stand in for ours.
#[test]
fn ron_s_recursion_limit_does_not_count_brackets() {
    let least_limit = |text: String| {
        (1..1000).find(|&limit| {
            let options = ron::Options::default().with_recursion_limit(limit);
            options.from_str::<IgnoredAny>(&text).is_ok()
        })
    };
    assert_ne!(
        least_limit(nested("[", "]", MAX_NESTING)),
        least_limit(nested("Some(", ")", MAX_NESTING))
    );
}

#[test]
fn the_first_comment_is_warned_of() {
    let (_, warnings) = read("title: \"//\",\n/* one */\n// two\n").unwrap();
    assert_eq!(
        warnings,
        ["The editor does not keep the file's comments (from line 3) when it saves"]
    );
}

#[test]
fn an_unknown_field_is_warned_of_with_the_one_that_it_is_like() {
    let (_, warnings) = read("title: \"\", titel: [1]").unwrap();
    assert_eq!(warnings, ["The field `titel` is not known; did you mean `title`?"]);
}

#[test]
fn a_missing_field_is_blamed_on_its_misspelling() {
    assert_eq!(
        read("  titel: \"\"").unwrap_err(),
        "2:3: the field `title` is missing; is `titel` a slip for it?"
    );
}

#[test]
fn any_quoted_text_is_read_back() {
    let title = "\"a\\\n\t\r\0\u{7f}é";
    let (read_back, _) = read(&format!("title: {}", quoted(title))).unwrap();
    assert_eq!(read_back, title);
}

#[test]
fn no_break_spaces_are_replaced_only_between_tokens() {
    let with_no_break_spaces = |text: &str| text.replace('~', "\u{a0}");
    assert_eq!(
        replace_no_break_spaces(&with_no_break_spaces(r##"(a:~"~",~/*"*/~b:~r#""~"#)"##)),
        with_no_break_spaces(r##"(a: "~", /*"*/ b: r#""~"#)"##)
    );
}
