//! Writes a game's records as CSV, for a spreadsheet. The table has players' names, but never the
//! numbers of their identity documents.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::GameRecord;

/// The mark that starts the file. Without it, some spreadsheets misread accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The heading of each column.
const HEADINGS: [&str; 12] = [
    "game", "number", "level", "played", "player 1", "player 2", "player 3", "winner", "score",
    "result", "steps", "ranked",
];

/// Returns stored games as a CSV table. `game` is the id of their kind of game.
pub(crate) fn to_csv(game: &str, rows: &[GameRecord]) -> String {
    let bytes = write_table(game, rows).expect("rows of one length can be written to memory");
    String::from_utf8(bytes).expect("every cell is a string")
}

/// Writes the byte order mark, the headings and a line for each game.
fn write_table(game: &str, rows: &[GameRecord]) -> csv::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        // All text is quoted, since some spreadsheets also split at semicolons and spaces.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(HEADINGS)?;
    for row in rows {
        writer.write_record(cells(game, row))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Returns a game's cells, in the order of the headings.
fn cells(game: &str, row: &GameRecord) -> [String; HEADINGS.len()] {
    let name_at = |seat: usize| row.seats.get(seat).map(|seat| guard_text(&seat.name));
    let ranked = if row.is_assisted { "no" } else { "yes" };
    [
        game.into(),
        row.version.number.to_string(),
        guard_text(&row.level),
        row.played_at.clone(),
        name_at(0).unwrap_or_default(),
        name_at(1).unwrap_or_default(),
        name_at(2).unwrap_or_default(),
        row.outcome.result.winner().and_then(name_at).unwrap_or_default(),
        row.outcome.score.to_string(),
        row.outcome.summary.english(),
        row.steps.to_string(),
        ranked.into(),
    ]
}

/// Returns a user's text on one line, after an apostrophe if a spreadsheet could take it for a
/// formula, a number, a date or a truth value.
fn guard_text(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && !text.ends_with(|last: char| last.is_ascii_digit());
    let is_truth_value = ["true", "false"].iter().any(|value| text.eq_ignore_ascii_case(value));
    let is_safe = text.is_empty() || (is_word && !is_truth_value);
    let guard = if is_safe { "" } else { "'" };
    format!("{guard}{}", text.replace(char::is_control, " "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::records::{Seat, test_support::finished_game};

    /// Returns the table of one game, which a guest won against someone with this name.
    fn table_with(name: &str) -> String {
        let seats = [Seat::unregistered(name), Seat::guest()];
        to_csv("example", &[finished_game(7, &seats, -1, Some(1))])
    }

    #[test]
    fn a_reader_gets_the_headings_and_each_games_cells() {
        let table = table_with("Ana");
        let mut reader = csv::Reader::from_reader(table.as_bytes());
        let join = |record: &csv::StringRecord| Vec::from_iter(record).join("|");
        assert_eq!(
            join(reader.headers().unwrap()),
            "game|number|level|played|player 1|player 2|player 3|winner|score|result|steps|ranked"
        );
        let lines: Vec<String> = reader.records().map(|record| join(&record.unwrap())).collect();
        assert_eq!(
            lines,
            ["example|7|Meadow|2026-05-04 12:30|Ana|Guest||Guest|-1|Over, at last|4|yes"]
        );
    }

    #[test]
    fn the_table_starts_with_a_byte_order_mark() {
        assert_eq!(table_with("Ana").chars().next(), Some('\u{feff}'));
    }

    #[test]
    fn lines_end_in_crlf_and_only_numbers_are_unquoted() {
        let table = table_with("Ana");
        assert_eq!(table.matches("\r\n").count(), 2);
        let end = "\"Guest\",\"\",\"Guest\",-1,\"Over, at last\",4,\"yes\"\r\n";
        assert!(table.ends_with(end), "{table}");
    }

    #[test]
    fn names_stay_text() {
        for (name, cell) in [
            ("=1+1", r#","'=1+1","#),
            ("@x", r#","'@x","#),
            ("007", r#","'007","#),
            ("May 5", r#","'May 5","#),
            ("TRUE", r#","'TRUE","#),
            ("a;=b", r#","a;=b","#),
            ("two\nlines", r#","two lines","#),
            ("Ñu, \"el\"", r#","Ñu, ""el""","#),
        ] {
            let table = table_with(name);
            assert!(table.contains(cell), "{cell} is not in {table}");
        }
    }
}
