//! A game's records for a spreadsheet. They hold names, and never a document number.

use super::GameRow;

const HEADING: &str =
    "game,number,level,played,player 1,player 2,player 3,winner,score,result,steps,ranked";

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth value.
fn text(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && !text.ends_with(|last: char| last.is_ascii_digit());
    let is_truth = ["true", "false"].iter().any(|truth| text.eq_ignore_ascii_case(truth));
    let guard = if text.is_empty() || is_word && !is_truth { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace(char::is_control, " ").replace('"', "\"\""))
}

fn line(game: &str, row: &GameRow) -> String {
    let name = |seat: Option<usize>| {
        text(seat.and_then(|seat| row.seats.get(seat)).map_or("", |seat| &seat.name))
    };
    let cells = [
        game.into(),
        row.ticket.number.to_string(),
        text(&row.level),
        row.played.clone(),
        name(Some(0)),
        name(Some(1)),
        name(Some(2)),
        name(row.outcome.result.winner()),
        row.outcome.score.to_string(),
        format!("\"{}\"", row.outcome.summary.replace('"', "\"\"")),
        row.steps.to_string(),
        if row.is_assisted { "no" } else { "yes" }.into(),
    ];
    cells.join(",") + "\r\n"
}

/// Returns a game's rows as a table. It has a byte-order mark, without which some spreadsheets misread accents.
pub(crate) fn as_csv(game: &str, rows: &[GameRow]) -> String {
    let lines: String = rows.iter().map(|row| line(game, row)).collect();
    format!("\u{feff}{HEADING}\r\n{lines}")
}
