//! Portable Game Notation: the main line of each game, with its tags.

use crate::{
    engine::{
        Replay, Setup,
        wording::{excerpt, group_digits, line_and_column},
    },
    formats::{FormatError, file_text::MAX_NESTING},
    games::chess::rules::{Chess, Color, Input, Language, Level, Position, State},
};

/// The most half moves in a game. No legal one is longer, given the seventy-five-move rule.
const MAX_PLIES: usize = 20_000;
/// The most tags that are kept of one game.
const MAX_TAGS: usize = 200;
/// The length that a written line of moves stays within.
const LINE_WIDTH: usize = 79;
/// The tags that every written game has, each with its value for when it is not known.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
/// The tags that follow from the position and the moves, and are written anew.
const DERIVED: [&str; 5] = ["FEN", "SetUp", "Variant", "Result", "PlyCount"];
/// The values of `Variant` that mean chess or Chess960, in lower case and without spaces.
const STANDARD_VARIANTS: [&str; 8] = [
    "",
    "standard",
    "normal",
    "chess",
    "fromposition",
    "chess960",
    "fischerandom",
    "fischerrandom",
];

/// A game as it is written, not yet played.
#[derive(Default)]
pub(crate) struct Record<'a> {
    /// Where it begins in the text.
    start: usize,
    tags: Vec<(String, String)>,
    /// The moves and the result, each with where it begins.
    words: Vec<(usize, &'a str)>,
    pub has_notes: bool,
}

/// Why a game cannot be read or played. Lines are counted only for a fault that is shown.
pub(crate) struct Fault {
    /// Where it is in the text, in bytes.
    at: usize,
    cause: String,
}

impl Fault {
    pub fn located(self, text: &str) -> FormatError {
        FormatError::at(line_and_column(text, self.at), self.cause)
    }
}

/// An iterator over the games in a text.
pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
}

/// Returns the games in a text, as they are written.
pub(crate) fn records(text: &str) -> Reader<'_> {
    Reader { text, at: 0 }
}

/// Parses the tag that a line begins with, and returns its name and value with its length.
fn parse_tag(line: &str) -> Option<((String, String), usize)> {
    let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
    // Quotes in a value are often not escaped, so it ends at a quote before a bracket.
    let is_end = |&(at, _): &(usize, &str)| rest[at + 1..].trim_start().starts_with(']');
    let (end, _) = rest.match_indices('"').find(is_end)?;
    let length = line.len() - rest.len() + end + rest[end..].find(']')? + 1;
    let parts: Vec<String> =
        rest[..end].split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    Some(((name.trim().into(), parts.join("\\")), length))
}

impl<'a> Reader<'a> {
    /// Reads one tag, comment, bracket or word, and returns whether the game has ended.
    fn read_part(&mut self, record: &mut Record<'a>, depth: &mut usize) -> Result<bool, String> {
        let rest = &self.text[self.at..];
        let line = |most: usize| {
            rest[..rest.floor_char_boundary(most)].split('\n').next().unwrap_or_default()
        };
        let Some(first) = rest.chars().next() else {
            return if *depth > 0 { Err("a variation has no `)`".into()) } else { Ok(true) };
        };
        record.has_notes |= matches!(first, '{' | '(' | ';');
        let mut has_ended = false;
        self.at += match first {
            _ if first.is_whitespace() || first == '\u{feff}' || first == '\u{1a}' => {
                first.len_utf8()
            }
            '[' if !record.words.is_empty() && *depth == 0 => return Ok(true),
            '[' => {
                let (tag, length) =
                    parse_tag(line(4096)).ok_or("this tag is not written as [Name \"value\"]")?;
                if record.tags.len() < MAX_TAGS {
                    record.tags.push(tag);
                }
                length
            }
            ';' | '%' => line(rest.len()).len(),
            '{' => rest.find('}').ok_or("this comment has no `}`")? + 1,
            '(' if *depth == MAX_NESTING => {
                return Err(format!("past the limit of {MAX_NESTING} nested variations"));
            }
            '(' | ')' => {
                *depth = depth
                    .checked_add_signed(if first == '(' { 1 } else { -1 })
                    .ok_or("this `)` ends no variation")?;
                1
            }
            _ => {
                let word = first_word(rest);
                if *depth == 0
                    && let Some(bare) = move_or_result(word)
                {
                    has_ended = matches!(bare, "*" | "1-0" | "0-1" | "1/2-1/2" | "½-½");
                    record.words.push((self.at + word.len() - bare.len(), bare));
                }
                if record.words.len() > MAX_PLIES {
                    return Err(format!(
                        "past the limit of {} half moves in a game",
                        group_digits(MAX_PLIES)
                    ));
                }
                word.len()
            }
        };
        Ok(has_ended)
    }
}

/// Returns the word that a text begins with, which has at least its first character.
fn first_word(text: &str) -> &str {
    let is_break = |letter: char| letter.is_whitespace() || "{();[$,".contains(letter);
    let end = text.char_indices().skip(1).find(|&(_, letter)| is_break(letter));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Returns a word without its move number, or `None` if it is only a number or a remark.
fn move_or_result(word: &str) -> Option<&str> {
    let unnumbered = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_numbered = unnumbered.starts_with(['.', '…']) || unnumbered.is_empty() && word != "0000";
    let bare = if is_numbered { unnumbered } else { word }.trim_start_matches(['.', '…', ',']);
    let is_remark = word.starts_with('$')
        || bare == "e.p."
        || bare != "--" && bare.chars().all(|letter| "!?+-=/±∓∞#".contains(letter));
    (!is_remark).then_some(bare)
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Record<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        let mut record = Record { start: self.at, ..Record::default() };
        let mut depth = 0;
        loop {
            match self.read_part(&mut record, &mut depth) {
                Ok(false) => {}
                Ok(true) if record.tags.is_empty() && record.words.is_empty() => return None,
                Ok(true) => return Some(Ok(record)),
                Err(cause) => {
                    let fault = Fault { at: self.at, cause };
                    // Nothing after a fault in the syntax can be trusted.
                    self.at = self.text.len();
                    return Some(Err(fault));
                }
            }
        }
    }
}

impl Record<'_> {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn title(&self) -> String {
        let known =
            |name| self.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"));
        match (known("White"), known("Black")) {
            (Some(white), Some(black)) => format!("{white} v {black}"),
            _ => known("Event").unwrap_or("Game").into(),
        }
    }

    fn inputs(&self, language: Language) -> impl Iterator<Item = Result<(usize, Input), Fault>> {
        let words = self.words.iter().filter(|(_, word)| *word != "*");
        words.map(move |&(at, word)| {
            Input::parse(word, language)
                .map(|input| (at, input))
                .map_err(|cause| Fault { at, cause })
        })
    }

    /// Plays the game, and returns it with its moves in standard notation, and its last state.
    pub fn replay(&self, language: Language) -> Result<(Replay<Chess>, State), Fault> {
        let refuse = |cause: String| Fault { at: self.start, cause };
        let variant = self.tag("Variant").unwrap_or_default();
        if !STANDARD_VARIANTS.contains(&variant.to_lowercase().replace([' ', '-'], "").as_str()) {
            return Err(refuse(format!(
                "the variant `{}` is not played here; only chess and Chess960 are",
                excerpt(variant, 32)
            )));
        }
        let position =
            self.tag("FEN").map_or(Ok(Position::standard()), Position::from_fen).map_err(refuse)?;
        let mut state = State::new(&position).map_err(|errors| refuse(errors.to_string()))?;
        let mut inputs = Vec::new();
        for read in self.inputs(language) {
            let (at, input) = read?;
            // A result that the moves have already brought about adds nothing.
            if !input.is_move()
                && state
                    .ending()
                    .is_some_and(|ending| !ending.can_be_played_past() || input == Input::AgreeDraw)
            {
                break;
            }
            let number = move_number(&state);
            let played = state
                .standardise(input)
                .and_then(|standard| state.step(standard).map(|()| standard));
            inputs.push(played.map_err(|refusal| Fault {
                at,
                cause: format!("{number} {}: {refusal}", input.to_text(language)),
            })?);
        }
        let tags = self
            .tags
            .iter()
            .filter(|(name, _)| !DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)));
        let level = Level { tags: tags.cloned().collect(), ..Level::new(&self.title(), position) };
        Ok((Replay::new(level, Setup::default(), inputs, &state), state))
    }
}

/// Returns the moves of the first game, whatever its tags say.
pub(super) fn read_moves(text: &str, language: Language) -> Result<Vec<Input>, FormatError> {
    let inputs = |record: Record<'_>| {
        record.inputs(language).map(|read| read.map(|(_, input)| input)).collect()
    };
    records(text)
        .next()
        .map_or(Ok(Vec::new()), |record| record.and_then(inputs))
        .map_err(|fault| fault.located(text))
}

/// Returns the number of the next move, with `.` for White and `...` for Black.
fn move_number(state: &State) -> String {
    format!("{}{}", state.move_number(), if state.turn() == Color::White { "." } else { "..." })
}

/// Joins words into lines.
pub(super) fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        if text.len() - line_start + word.len() >= LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += &word;
    }
    text
}

/// Writes a game as PGN, as far as its moves are legal.
pub(super) fn write(level: &Level, inputs: &[Input]) -> String {
    let mut words = Vec::new();
    let mut result = "*";
    if let Ok(mut state) = State::new(&level.position) {
        for &input in inputs {
            let number = (state.turn() == Color::White || words.is_empty())
                .then(|| move_number(&state) + " ");
            let Ok(standard) = state
                .standardise(input)
                .and_then(|standard| state.step(standard).map(|()| standard))
            else {
                break;
            };
            let word = format!(
                "{}{}{}",
                number.unwrap_or_default(),
                standard.to_text(Language::English),
                state.check_mark()
            );
            if input.is_move() {
                words.push(word);
            }
        }
        result = state.result();
    }
    format!("{}\n{}\n", tag_lines(level, result), wrapped(words.into_iter().chain([result.into()])))
}

/// Writes a game's tags: the roster, the result, the level's own, and those of its position.
fn tag_lines(level: &Level, result: &str) -> String {
    let fen = level.position.to_string();
    let roster = ROSTER.into_iter().map(|(name, unknown)| {
        (name, level.tag(name).unwrap_or(if name == "Event" { &level.name } else { unknown }))
    });
    let others = level.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let others = others.filter(|(name, _)| {
        ROSTER.iter().all(|(known, _)| known != name) && !DERIVED.contains(name)
    });
    let set_up = [("SetUp", "1"), ("FEN", &fen)]
        .into_iter()
        .filter(|_| level.position != Position::standard());
    let line = |(name, value): (&str, &str)| {
        let name: String = name
            .chars()
            .filter(|letter| letter.is_ascii_alphanumeric() || *letter == '_')
            .collect();
        format!("[{name} \"{}\"]\n", excerpt(value, 255).replace('\\', "\\\\").replace('"', "\\\""))
    };
    let variant = level.position.is_chess960().then_some(("Variant", "Chess960"));
    roster
        .chain([("Result", result)])
        .chain(others)
        .chain(variant)
        .chain(set_up)
        .map(line)
        .collect()
}
