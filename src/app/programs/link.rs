//! The link to a child process. One thread starts it and reads it, and another writes to it, so
//! that nothing which the process does can hold up a frame.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, Sender, SyncSender, TryRecvError},
    },
    thread,
    time::Duration,
};

use super::guard::GuardedChild;
use crate::{
    language::Message,
    profile::programs::{Link, LinkError, MAX_LINE_BYTES},
};

/// The most lines that wait to be received. A program that prints more is held up.
const MAX_WAITING_LINES: usize = 1024;
/// How often, and at what interval, a program that has closed its output is asked for its status.
const STATUS_CHECKS: usize = 100;
const STATUS_INTERVAL: Duration = Duration::from_millis(10);

/// The place for the process, which is empty until it has started.
type Slot = Mutex<Option<GuardedChild>>;
/// A line from the process, or the reason why there are no more.
type Output = Result<Vec<u8>, LinkError>;

/// A running program. Dropping it kills the process.
pub(super) struct ProcessLink {
    input: Sender<String>,
    output: Receiver<Output>,
    /// The process. The reading thread has only a weak hold on it.
    process: Arc<Slot>,
}

impl ProcessLink {
    /// Starts a program in the background.
    pub fn start(program: &Path) -> Self {
        let (input, to_write) = mpsc::channel();
        let (lines, output) = mpsc::sync_channel(MAX_WAITING_LINES);
        let process = Arc::default();
        let slot = Arc::downgrade(&process);
        let program = program.to_owned();
        // If no thread can be had, the channel closes, which `receive` reports.
        _ = thread::Builder::new().spawn(move || {
            let error = match launch(&program, &slot, to_write) {
                Ok(stdout) => read_lines(stdout, &lines, &slot),
                Err(error) => LinkError::CannotStart(format!("{}: {error}", program.display())),
            };
            // Nobody is listening if the link has been dropped.
            _ = lines.send(Err(error));
        });
        Self { input, output, process }
    }
}

impl Link for ProcessLink {
    fn send(&mut self, line: &str) {
        // If the process has ended, `receive` says so.
        _ = self.input.send(format!("{line}\n"));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError> {
        match self.output.try_recv() {
            Ok(output) => output.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => {
                Err(LinkError::Ended(message!("window-program-link-closed")))
            }
        }
    }
}

impl Drop for ProcessLink {
    fn drop(&mut self) {
        // This does not wait for the reading thread to let go, since we may be about to exit.
        lock(&self.process).take();
    }
}

fn lock(slot: &Slot) -> MutexGuard<'_, Option<GuardedChild>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the process and the thread that writes to it, and returns its output.
fn launch(program: &Path, slot: &Weak<Slot>, lines: Receiver<String>) -> io::Result<ChildStdout> {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // An engine looks for its books and networks in the working folder.
    if let Some(folder) = program.parent().filter(|_| program.is_absolute()) {
        command.current_dir(folder);
    }
    let mut process = GuardedChild::spawn(&mut command)?;
    let pipes = process.child().and_then(|child| child.stdin.take().zip(child.stdout.take()));
    let (stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    // If the link has been dropped meanwhile, returning kills the process.
    let slot = slot.upgrade().ok_or(io::ErrorKind::Interrupted)?;
    *lock(&slot) = Some(process);
    thread::Builder::new().spawn(move || write_lines(stdin, lines))?;
    Ok(stdout)
}

/// Writes lines to the process, until it or the link has gone.
fn write_lines(mut stdin: ChildStdin, lines: Receiver<String>) {
    for line in lines {
        if stdin.write_all(line.as_bytes()).is_err() {
            return;
        }
    }
}

/// Passes on the lines that the process prints, and returns why there are no more.
fn read_lines(stdout: ChildStdout, lines: &SyncSender<Output>, slot: &Weak<Slot>) -> LinkError {
    let mut reader = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let read = reader.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if read.is_err() || line.is_empty() {
            return LinkError::Ended(
                exit_status(slot).unwrap_or(message!("window-program-closed-output")),
            );
        }
        line.pop_if(|&mut last| last == b'\n');
        if line.len() > MAX_LINE_BYTES {
            return LinkError::LineTooLong;
        }
        line.pop_if(|&mut last| last == b'\r');
        if lines.send(Ok(line)).is_err() {
            return LinkError::Ended(message!("window-program-link-closed"));
        }
    }
}

/// Returns how the process has ended, if it does so within a moment.
fn exit_status(slot: &Weak<Slot>) -> Option<Message> {
    for _ in 0..STATUS_CHECKS {
        let held = slot.upgrade()?;
        let status = lock(&held).as_mut()?.child()?.try_wait().ok()?;
        if let Some(status) = status {
            return Some(Message::of(status));
        }
        thread::sleep(STATUS_INTERVAL);
    }
    None
}
