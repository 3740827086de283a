//! A track as a table of its centre line, with the width to each side. Its y runs upwards.

use super::{fault, too_many_points};
use crate::{
    engine::{Vector, vector, wording::excerpt},
    formats::FormatError,
    games::grand_prix::rules::{Knot, Level, Track},
};

const COLUMNS: [&str; 4] = ["x_m", "y_m", "w_tr_right_m", "w_tr_left_m"];
const SHORT_COLUMNS: [&str; 4] = ["x", "y", "right", "left"];
/// To each side, where a table gives none.
const USUAL_HALF_WIDTH: f64 = 6.0;

fn cells(line: &str) -> Vec<String> {
    // Where semicolons or tabs part the cells, a comma is a decimal point.
    let separator = [';', '\t', ','].into_iter().find(|&mark| line.contains(mark));
    let parts = line
        .trim()
        .trim_start_matches(['#', '"'])
        .split(|symbol: char| separator.map_or(symbol == ' ', |mark| symbol == mark));
    let tidied = parts.map(|cell| {
        cell.trim_matches(['"', ' ', '\u{a0}']).to_lowercase().replace(',', ".").replace('−', "-")
    });
    tidied.filter(|cell| separator.is_some() || !cell.is_empty()).take(32).collect()
}

/// The lines before the numbers, and where each of [`COLUMNS`] is. None if the text is no centre line.
fn heading(text: &str) -> Option<(usize, [Option<usize>; 4])> {
    let named = text.lines().take(32).enumerate().find_map(|(index, line)| {
        let cells = cells(line.get(..line.floor_char_boundary(1024))?);
        let places = [0, 1, 2, 3].map(|column| {
            cells.iter().position(|cell| cell == COLUMNS[column] || cell == SHORT_COLUMNS[column])
        });
        places[0].and(places[1]).map(|_| (index + 1, places))
    });
    // A map of tiles has whole numbers only.
    let is_point = |line: &str, columns: usize| {
        line.len() < 256
            && cells(line).iter().all(|cell| cell.parse::<f64>().is_ok())
            && cells(line).len() == columns
    };
    let has_fraction = |line: &str| {
        cells(line).iter().any(|cell| cell.parse::<f64>().is_ok_and(|number| number.fract() != 0.0))
    };
    let first: Vec<&str> = text.lines().take(8).collect();
    let bare = [2, 4].into_iter().find(|&columns| {
        first.len() == 8
            && first.iter().all(|line| is_point(line, columns))
            && first.iter().any(|line| has_fraction(line))
    });
    named
        .or(bare
            .map(|columns| (0, [0, 1, 2, 3].map(|column| (column < columns).then_some(column)))))
}

/// A spreadsheet's `#N/A` or `#DIV/0!` in the first column is a broken row.
fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| {
        !rest.starts_with(|first: char| first.is_ascii_uppercase())
            || cells(line)
                .get(1)
                .is_none_or(|cell| cell.parse::<f64>().is_err() && !cell.starts_with('#'))
    })
}

/// With notices about what it decided. None if the text is no centre line.
pub(crate) fn read(text: &str, name: &str) -> Option<Result<(Level, Vec<String>), FormatError>> {
    let text = if text.contains('\n') {
        text.into()
    } else {
        std::borrow::Cow::Owned(text.replace('\r', "\n"))
    };
    let (skipped, places) = heading(&text)?;
    let lines = text
        .lines()
        .zip(1..)
        .skip(skipped)
        .filter(|(line, _)| line.contains(char::is_alphanumeric) && !is_comment(line));
    let row = |(line, number): (&str, usize)| {
        let (cells, mut values) = (cells(line), [USUAL_HALF_WIDTH; 4]);
        for (column, place) in
            places.into_iter().enumerate().filter_map(|(column, place)| Some((column, place?)))
        {
            let cell = cells.get(place).map_or("", String::as_str);
            let cause =
                || format!("{} is `{}`, which is not a number", COLUMNS[column], excerpt(cell, 24));
            values[column] = cell
                .parse()
                .ok()
                .filter(|value: &f64| value.is_finite())
                .ok_or_else(|| FormatError::at((number, 1), cause()))?;
        }
        Ok((number, values))
    };
    let rows: Result<Vec<_>, FormatError> = lines.take(Level::MOST_KNOTS + 1).map(row).collect();
    Some(rows.and_then(|rows| level(rows, name)).map(|(level, mut notices)| {
        notices.extend(places.contains(&None).then(|| {
            format!("A width is missing, so {USUAL_HALF_WIDTH} m to that side was taken")
        }));
        (level, notices)
    }))
}

fn level(
    mut rows: Vec<(usize, [f64; 4])>,
    name: &str,
) -> Result<(Level, Vec<String>), FormatError> {
    if rows.len() > Level::MOST_KNOTS {
        return Err(FormatError::new(too_many_points()));
    }
    let is_same = |a: &[f64; 4], b: &[f64; 4]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 0.05;
    rows.dedup_by(|a, b| is_same(&a.1, &b.1));
    if let [first, .., last] = &rows[..]
        && is_same(&first.1, &last.1)
    {
        rows.pop();
    }
    if rows.len() < 3 {
        return Err(FormatError::new("a centre line needs at least 3 points"));
    }
    // Map coordinates are brought to the origin.
    let is_far = rows.iter().any(|(_, [x, y, ..])| x.abs().max(y.abs()) > Level::FARTHEST.into());
    let [left, top, ..] = if is_far { rows[0].1 } else { [0.0; 4] };
    let point = |index: usize| {
        let [x, y, ..] = rows[index % rows.len()].1;
        vector((x - left) as f32, (top - y) as f32)
    };
    let (mut knots, mut clamped) = (Vec::new(), 0);
    for (index, &(number, [.., right, left])) in rows.iter().enumerate() {
        let across = (point(index + 1) - point(index + rows.len() - 1)).with_length(1.0).right();
        let Vector { x, y } = point(index) + across * ((right - left) / 2.0) as f32;
        let [x, y, width] =
            [x, y, (right + left) as f32].map(|metres| (metres * 1000.0).round() / 1000.0);
        let knot = Knot {
            at: vector(x, y),
            width: if width > 0.0 {
                width.clamp(*Level::WIDTHS.start(), *Level::WIDTHS.end())
            } else {
                width
            },
        };
        if let Some(cause) = fault(&knot) {
            return Err(FormatError::at((number, 1), format!("this point {cause}")));
        }
        clamped += usize::from(knot.width != width);
        knots.push(knot);
    }
    let notice = (clamped > 0).then(|| {
        format!(
            "The width at {clamped} of its points was brought within {} to {} m",
            Level::WIDTHS.start(),
            Level::WIDTHS.end()
        )
    });
    Ok((Level::through(name, knots), notice.into_iter().collect()))
}

/// From the start line, with points about 4 m apart.
pub(crate) fn write(level: &Level) -> String {
    let row = |at: Vector, half: f32| format!("{:.3},{:.3},{half:.3},{half:.3}\n", at.x, -at.y);
    let rows: String = match Track::new(level) {
        Some(track) => {
            track.stations.iter().map(|station| row(station.at, station.half_width)).collect()
        }
        None => level.knots.iter().map(|knot| row(knot.at, knot.width / 2.0)).collect(),
    };
    format!("# {}\n{rows}", COLUMNS.join(","))
}
