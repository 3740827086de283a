//! The search for a mate, as `solve` asks for it, and its answer in words.

use serde_json::json;

use super::mate::{MAX_MATE_LENGTH, Mate, MateFinding, USUAL_MATE_LENGTH, find_mate};
use crate::{
    analysis::{
        CommandLineOption, FromOptions, OptionValues, Solvable, ValueRule, Verdict, number_in,
    },
    engine::{Job, wording::list_with_and},
    formats::import::Topic,
    games::chess::rules::{Chess, Color, Language, Move, State, side_name},
    language::Message,
    language::Phrase,
};

/// The name of the option that sets the longest mate to look for.
const WITHIN_OPTION: &str = "mate-within";

/// What `solve` is asked about a position.
pub(crate) struct MateQuery {
    /// The longest mate to look for, in moves.
    longest: usize,
    /// The letters in which to write moves.
    language: Language,
}

/// What `solve` found.
pub(crate) struct MateAnswer {
    pub finding: MateFinding,
    /// The letters in which to write moves.
    pub language: Language,
}

impl FromOptions for MateQuery {
    fn options() -> Vec<CommandLineOption> {
        let help = tr!("chess-help-mate-within", most = MAX_MATE_LENGTH, usual = USUAL_MATE_LENGTH);
        let rule = ValueRule::Checked(|text| number_in(text, 1..=MAX_MATE_LENGTH).map(drop));
        vec![
            CommandLineOption::new(WITHIN_OPTION, "N", &help, rule)
                .under_heading(tr!("chess-title")),
        ]
    }

    fn from_options(values: &OptionValues) -> Self {
        let language = values.choice(Topic::Letters.name(), &Language::ALL, Language::code);
        Self {
            longest: values.number(WITHIN_OPTION).unwrap_or(USUAL_MATE_LENGTH),
            language: language.unwrap_or_default(),
        }
    }
}

impl Solvable for Chess {
    type Query = MateQuery;
    type Solution = MateAnswer;

    const FINDS: Phrase = phrase!("chess-finds");

    fn solve(state: &State, query: &MateQuery, job: &Job) -> MateAnswer {
        // A search that was cancelled has proved nothing.
        let finding = find_mate(state, query.longest, job).unwrap_or(MateFinding::NoneWithin(0));
        MateAnswer { finding, language: query.language }
    }

    fn verdict(state: &State, answer: &MateAnswer) -> Verdict {
        let MateAnswer { ref finding, language } = *answer;
        let mate = match finding {
            MateFinding::Forced(mate) => Some(mate),
            MateFinding::NoneWithin(_) | MateFinding::GameOver => None,
        };
        let own = mate.filter(|mate| mate.attacker == state.turn());
        let suffered = mate.filter(|mate| mate.attacker != state.turn());
        let result = match finding {
            _ if own.is_some() => "solved",
            MateFinding::NoneWithin(_) => "unknown",
            MateFinding::Forced(_) | MateFinding::GameOver => "impossible",
        };
        let first_moves = own.map_or(Vec::new(), |mate| mate.first_move_names(state, language));
        let line = mate.map(|mate| mate.line_text(state, language));
        let mut sentences = vec![finding.headline(state)];
        sentences.extend(own.map(|mate| mate.describe_first_moves(state, language)));
        let message = Message::joined(sentences, ". ").text();
        let json = json!({
            "result": result,
            "mate_in": own.map(|mate| mate.length),
            "mated_in": suffered.map(|mate| mate.length),
            "first_moves": first_moves,
            "unique": own.map(|mate| mate.first_moves.len() == 1),
            "moves": line,
            "message": message,
        });
        let text = line.map_or_else(|| message.clone(), |line| format!("{message}\n{line}"));
        Verdict { is_solved: own.is_some(), text, json }
    }
}

impl MateFinding {
    /// Returns what was found in a state, as a sentence without its full stop.
    pub fn headline(&self, state: &State) -> Message {
        let mover = side_name(state.turn());
        match *self {
            Self::Forced(Mate { attacker, length, .. }) if attacker == state.turn() => {
                message!("chess-mate-in", side = mover, length)
            }
            Self::Forced(Mate { attacker, length, .. }) => {
                message!("chess-mate-suffered", side = side_name(attacker), length, mover)
            }
            Self::NoneWithin(length) => {
                message!("chess-mate-none", count = length)
            }
            Self::GameOver => message!("chess-mate-game-over"),
        }
    }
}

impl Mate {
    /// Returns whether the first move is the only one, as a sentence without its full stop. The
    /// attacker must be the side to move in the state.
    pub fn describe_first_moves(&self, state: &State, language: Language) -> Message {
        let names = self.first_move_names(state, language);
        match &names[..] {
            [only] => message!("chess-mate-only-move", only),
            several => {
                message!(
                    "chess-mate-first-moves",
                    count = several.len(),
                    moves = list_with_and(several.iter().map(Message::verbatim))
                )
            }
        }
    }

    /// Returns the line to the mate as numbered moves, such as `1. Ra6 bxa6 2. b7#`.
    pub fn line_text(&self, start: &State, language: Language) -> String {
        let mut state = start.clone();
        let mut words = Vec::new();
        for &legal in &self.line {
            if state.turn() == Color::White {
                words.push(format!("{}.", state.move_number()));
            } else if words.is_empty() {
                words.push(format!("{}...", state.move_number()));
            }
            words.push(play_and_name(&mut state, legal, language));
        }
        words.join(" ")
    }

    /// Returns each first move in standard notation, in alphabetical order.
    fn first_move_names(&self, state: &State, language: Language) -> Vec<String> {
        let name = |&legal: &Move| play_and_name(&mut state.clone(), legal, language);
        let mut names: Vec<String> = self.first_moves.iter().map(name).collect();
        names.sort();
        names
    }
}

/// Plays a legal move, and returns it in standard notation with its mark for check or mate.
fn play_and_name(state: &mut State, legal: Move, language: Language) -> String {
    let name = state.input_for(legal).to_text(language);
    state.play(legal);
    name + state.check_mark()
}
