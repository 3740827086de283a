//! Our side of the conversation with an engine, which never waits for it.
//!
//! Each search begins with `isready`, so that nothing left over from an earlier one is taken for
//! its answer.

use std::time::Duration;

use super::{
    failure::{Failure, Fault, MAX_LINES_PER_ANSWER, Remark},
    notation::read_move,
    options::Options,
    reports::{is_about_best_line, read_appraisal},
    search::Search,
};
use crate::{
    games::chess::{analysis::Appraisal, rules::Move},
    profile::programs::Link,
};

/// The most lines that one poll reads, so that a flood cannot hold up a frame.
const LINES_PER_POLL: usize = 1000;
/// The most bytes that one poll reads, for the same reason.
const BYTES_PER_POLL: usize = 64 * 1024;

/// What the engine is expected to do next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// List its options, and say `uciok`.
    Greeting,
    Idle,
    /// Say `readyok`.
    Readying,
    /// Say `bestmove`, after thinking for this long.
    Searching(Duration),
    /// Say `bestmove` at once, since it has been told to stop.
    Stopping,
}

/// What an engine has found out about the position that it was last asked about.
#[derive(Default)]
pub(crate) struct Findings {
    /// Its latest opinion, which changes as it looks deeper.
    pub appraisal: Option<Appraisal>,
    /// Its move, which is legal, once the search has ended.
    pub best: Option<Move>,
}

/// The conversation with one running engine. Dropping it ends the engine.
pub(crate) struct Client {
    link: Box<dyn Link>,
    /// How long the engine may take over an answer that is due at once.
    patience: Duration,
    options: Options,
    phase: Phase,
    /// The time that the phase has taken so far.
    waited: Duration,
    /// The number of lines that the engine has printed in the phase.
    lines_read: usize,
    remark: Option<Remark>,
    /// The search that is wanted, but which the engine has not been set up for.
    queued: Option<Search>,
    /// The search that the phase is part of, or `None` if that is no longer wanted.
    current: Option<Search>,
    /// The latest report on the best line, until it is read at the end of a poll.
    report: Option<String>,
    findings: Findings,
}

impl Client {
    /// Greets an engine that has just been started.
    pub fn new(mut link: Box<dyn Link>, patience: Duration) -> Self {
        link.send("uci");
        Self {
            link,
            patience,
            options: Options::default(),
            phase: Phase::Greeting,
            waited: Duration::ZERO,
            lines_read: 0,
            remark: None,
            queued: None,
            current: None,
            report: None,
            findings: Findings::default(),
        }
    }

    /// Asks for a search, in place of any other.
    pub fn request(&mut self, search: Search) {
        self.cancel();
        self.queued = Some(search);
    }

    /// Gives up any search, and forgets what it found.
    pub fn cancel(&mut self) {
        self.queued = None;
        self.current = None;
        self.findings = Findings::default();
        if matches!(self.phase, Phase::Searching(_)) {
            self.command("stop", Phase::Stopping);
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Returns whether an answer is awaited, so that [`Self::poll`] has work to do.
    pub fn is_busy(&self) -> bool {
        self.phase != Phase::Idle || self.queued.is_some()
    }

    /// Reads what the engine has printed, and sends what is due. `elapsed` is the time since the
    /// last call. After a failure the client is of no more use.
    pub fn poll(&mut self, elapsed: Duration) -> Result<(), Failure> {
        self.advance(elapsed).map_err(|fault| Failure { fault, remark: self.remark.take() })
    }

    fn advance(&mut self, elapsed: Duration) -> Result<(), Fault> {
        self.waited = self.waited.saturating_add(elapsed);
        let mut bytes_read = 0;
        for _ in 0..LINES_PER_POLL {
            self.set_up_queued_search()?;
            if self.phase == Phase::Idle || bytes_read > BYTES_PER_POLL {
                break;
            }
            let Some(line) = self.link.receive().map_err(Fault::Link)? else { break };
            bytes_read += line.len();
            self.read_line(&line)?;
        }
        self.read_report();
        self.check_time()
    }

    /// Sends a command, and begins the phase in which its answer is awaited.
    fn command(&mut self, command: &str, phase: Phase) {
        self.link.send(command);
        self.enter(phase);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.waited = Duration::ZERO;
        self.lines_read = 0;
        self.remark = None;
    }

    /// Sends the options for the search that is wanted, if there is one and the engine is free.
    fn set_up_queued_search(&mut self) -> Result<(), Fault> {
        let is_free = self.phase == Phase::Idle;
        let Some(search) = self.queued.take_if(|_| is_free) else { return Ok(()) };
        if search.is_chess960 && !self.options.plays_chess960 {
            return Err(Fault::NoChess960);
        }
        for command in self.options.commands(search.effort, search.is_chess960) {
            self.link.send(&command);
        }
        self.current = Some(search);
        self.command("isready", Phase::Readying);
        Ok(())
    }

    /// Acts on one line. As the protocol asks, one that is not understood is passed over.
    fn read_line(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.lines_read += 1;
        if self.lines_read > MAX_LINES_PER_ANSWER {
            return Err(Fault::Flood);
        }
        let text = String::from_utf8_lossy(bytes);
        let line = text.trim_start_matches('\u{FEFF}').trim();
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_searching = matches!(self.phase, Phase::Searching(_) | Phase::Stopping);
        match words[..] {
            ["uciok", ..] if self.phase == Phase::Greeting => {
                self.command("ucinewgame", Phase::Idle);
            }
            ["readyok", ..] if self.phase == Phase::Readying => self.begin_search(),
            ["bestmove", ..] if is_searching => self.end_search(words.get(1).copied())?,
            ["option", ..] => self.options.note(&words[1..]),
            ["info", ..] if is_searching && is_about_best_line(&words[1..]) => {
                self.report = Some(line.into());
            }
            ["info", "string", ..] => self.remark = Some(Remark::Text(words[2..].join(" "))),
            [] | ["id" | "info", ..] => {}
            _ if str::from_utf8(bytes).is_err() => self.remark = Some(Remark::NotText),
            _ => self.remark = Some(Remark::Text(line.into())),
        }
        Ok(())
    }

    /// Starts the search that the engine is now ready for, if that is still wanted.
    fn begin_search(&mut self) {
        let Some(search) = &self.current else {
            self.enter(Phase::Idle);
            return;
        };
        let effort = search.effort;
        self.link.send(&search.position_command);
        self.report = None;
        self.command(&effort.go_command(), Phase::Searching(effort.time));
    }

    /// Takes the word that follows `bestmove`, if the search is still wanted.
    fn end_search(&mut self, word: Option<&str>) -> Result<(), Fault> {
        self.read_report();
        if let Some(search) = self.current.take() {
            let word =
                word.filter(|word| !["(none)", "0000"].contains(word)).ok_or(Fault::NoMove)?;
            let best = read_move(&search.state, word).ok_or(Fault::IllegalMove(word.into()))?;
            self.findings.best = Some(best);
            // The engine may have changed its mind since its last full report.
            if let Some(Appraisal { line, .. }) = &mut self.findings.appraisal
                && line.first() != Some(&best)
            {
                *line = vec![best];
            }
        }
        self.enter(Phase::Idle);
        Ok(())
    }

    /// Makes the latest report the engine's opinion, unless it makes no sense.
    fn read_report(&mut self) {
        if let Some(report) = self.report.take()
            && let Some(search) = &self.current
            && let Some(appraisal) = read_appraisal(&report, &search.state)
        {
            self.findings.appraisal = Some(appraisal);
        }
    }

    /// Fails if an answer is overdue. A search that overruns is first told to stop.
    fn check_time(&mut self) -> Result<(), Fault> {
        let is_overdue = self.waited > self.patience;
        match self.phase {
            Phase::Greeting if is_overdue => Err(Fault::NoGreeting(self.patience)),
            Phase::Readying if is_overdue => Err(Fault::NotReady(self.patience)),
            Phase::Stopping if is_overdue => Err(Fault::IgnoresStop),
            Phase::Searching(time) if self.waited > time + self.patience / 10 => {
                let remark = self.remark.take();
                self.command("stop", Phase::Stopping);
                self.remark = remark;
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
