//! A fake engine that answers each command from a script, and what the tests do with one.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use crate::{
    engine::{Setup, Timeline},
    games::chess::{
        rules::{Chess, Input, Language, Level, Position},
        uci::{Client, Effort, Search},
    },
    profile::programs::{Link, LinkError, Programs},
};

/// The starting position of standard chess.
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// The line of a reply at which the engine dies.
pub const DIES: &str = "<dies>";
/// The line of a reply that stands for bytes which are not UTF-8.
pub const BINARY: &str = "<binary>";
/// The line of a reply that is printed for ever.
pub const FLOOD: &str = "info nodes 1";
/// What is added to the commands that were heard when the engine is ended.
pub const ENDED: &str = "<ended>";
/// How long a scripted engine may take over an answer.
const PATIENCE: Duration = Duration::from_millis(500);
/// The replies of a good engine, by the first word of the command.
const USUAL_REPLIES: [(&str, &str); 2] = [
    (
        "uci",
        "id name Fake 1.0\noption name Skill Level type spin default 20 min 0 max 20\n\
         option name UCI_Chess960 type check default false\nuciok",
    ),
    ("isready", "readyok"),
];

/// What a fake engine replies, and what it has been told. Its clones share both.
#[derive(Clone, Default)]
pub struct Script {
    /// The reply to each first word of a command. The last that matches is used.
    replies: Arc<Mutex<Vec<(&'static str, String)>>>,
    heard: Arc<Mutex<Vec<String>>>,
}

impl Script {
    /// Returns the script of a good engine, with these replies in place of its own.
    pub fn new(replies: &[(&'static str, &str)]) -> Self {
        let script = Self::default();
        for (command, reply) in USUAL_REPLIES.iter().chain(replies) {
            script.reply(command, reply);
        }
        script
    }

    /// Gives a command another reply from now on.
    pub fn reply(&self, command: &'static str, reply: &str) {
        self.replies.lock().unwrap().push((command, reply.into()));
    }

    /// Returns every command so far that begins with some text.
    pub fn heard(&self, start: &str) -> Vec<String> {
        self.heard.lock().unwrap().iter().filter(|line| line.starts_with(start)).cloned().collect()
    }

    /// Starts the engine, and asks it for a search.
    pub(super) fn asked(&self, search: Search) -> Client {
        let mut client = Client::new(self.start(Path::new("fake")), PATIENCE);
        client.request(search);
        client
    }
}

impl Programs for Script {
    fn find(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        Some("/engines/fake".into())
    }

    fn start(&self, _: &Path) -> Box<dyn Link> {
        Box::new(ScriptedLink { script: self.clone(), output: VecDeque::new() })
    }

    fn patience(&self) -> Duration {
        PATIENCE
    }
}

/// One run of a fake engine.
struct ScriptedLink {
    script: Script,
    output: VecDeque<String>,
}

impl Link for ScriptedLink {
    fn send(&mut self, line: &str) {
        self.script.heard.lock().unwrap().push(line.into());
        let replies = self.script.replies.lock().unwrap();
        let found = replies.iter().rfind(|(command, _)| line.split(' ').next() == Some(command));
        self.output.extend(found.iter().flat_map(|(_, reply)| reply.lines()).map(String::from));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError> {
        match self.output.pop_front().as_deref() {
            None => Ok(None),
            Some(DIES) => Err(LinkError::Ended("exit status: 3".into())),
            Some(BINARY) => Ok(Some(vec![0xFF, 0xFE, 0x80])),
            Some(FLOOD) => {
                self.output.push_front(FLOOD.into());
                Ok(Some(FLOOD.into()))
            }
            Some(line) => Ok(Some(line.into())),
        }
    }
}

impl Drop for ScriptedLink {
    fn drop(&mut self) {
        self.script.heard.lock().unwrap().push(ENDED.into());
    }
}

/// Returns the search for the position that some moves lead to from a FEN.
pub fn search_after(fen: &str, moves: &str, effort: Effort) -> Search {
    let level = Level::new("Test", Position::from_fen(fen).unwrap());
    let mut timeline = Timeline::<Chess>::new(&level, Setup::default()).unwrap();
    for word in moves.split_whitespace() {
        timeline.play(Input::parse(word, Language::English).unwrap()).unwrap();
    }
    Search::at_cursor(&timeline, effort)
}

/// Polls a client every `step` of its clock until it has finished. Returns its move, with castling
/// as the king taking its rook, or the message about its failure.
pub(super) fn outcome(client: &mut Client, step: Duration) -> Result<String, String> {
    for _ in 0..1000 {
        client.poll(step).map_err(|failure| failure.describe("Fake").text())?;
        if !client.is_busy() {
            return Ok(client.findings().best.unwrap().to_string());
        }
    }
    panic!("the client waits for ever");
}
