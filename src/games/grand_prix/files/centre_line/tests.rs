//! Tests of quotes in centre lines.

use super::read;
use crate::games::grand_prix::rules::Level;

const PLAIN: &str = "x,y\n0.5,0\n100.5,0\n100.5,80.25\n";

fn level(text: &str) -> Result<Level, String> {
    match read(text, "Track").unwrap() {
        Ok((level, _notices)) => Ok(level),
        Err(error) => Err(error.to_string()),
    }
}

#[track_caller]
fn assert_reads_as_plain(rows: [&str; 4]) {
    assert_eq!(level(&rows.join("\n")).unwrap(), level(PLAIN).unwrap());
}

#[test]
fn a_quoted_decimal_comma_is_not_a_separator() {
    assert_reads_as_plain(["x,y", r#""0,5",0"#, r#""100,5",0"#, r#""100,5","80,25""#]);
}

#[test]
fn a_quoted_note_may_hold_any_separator() {
    assert_reads_as_plain([
        "note,x,y",
        r#""Turn 1,2,3",0.5,0"#,
        r#""fast; blind",100.5,0"#,
        "\"a\tb\",100.5,80.25",
    ]);
}

#[test]
fn rows_that_are_quoted_whole_are_split() {
    assert_reads_as_plain([r##""# x,y""##, r#""0.5,0""#, r#""100.5,0""#, r#""100.5,80.25""#]);
}

#[test]
fn a_comma_that_may_group_thousands_is_refused() {
    let error = level("x,y\n0.5,0\n\"1,200\",7.5\n").unwrap_err();
    assert_eq!(error, "3:1: x_m is `1,200`, which is not a number");
}

#[test]
fn a_stray_quote_does_not_hide_the_separator() {
    assert_reads_as_plain(["x;y", "0,5\";0", r#"""100,5";"0"""#, "100,5;80,25"]);
}

#[test]
fn a_stray_comma_after_a_quoted_note_is_not_the_separator() {
    assert_reads_as_plain(["x;y;note", r#"0,5;0;"start","#, "100,5;0;", "100,5;80,25;"]);
}
