//! Starting a child process so that it cannot outlive its owner.

use std::{
    io,
    process::{Child, Command},
    thread,
};

/// A child process that is killed when this is dropped.
///
/// On Unix it shares a process group with a *guard*: a shell that kills the whole group when its
/// input closes. That ends whatever the child has started too, and works even if we are killed.
pub(super) struct GuardedChild {
    /// The process, until it is dropped.
    child: Option<Child>,
    guard: Option<Child>,
}

impl GuardedChild {
    /// Starts a command, with no console window.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // It is made first, so that the guard is ended if the command fails.
        let mut guarded = Self { child: None, guard: prepare(command) };
        guarded.child = Some(command.spawn()?);
        Ok(guarded)
    }

    pub fn child(&mut self) -> Option<&mut Child> {
        self.child.as_mut()
    }
}

impl Drop for GuardedChild {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            // It fails only if the process has ended already.
            _ = child.kill();
        }
        let processes = [self.guard.take(), self.child.take()];
        // Waiting closes the guard's input, and so does dropping it if there is no thread.
        _ = thread::Builder::new().spawn(move || {
            for mut process in processes.into_iter().flatten() {
                _ = process.wait();
            }
        });
    }
}

/// Starts a guard in a new process group, and makes a command join that. Where there is no shell,
/// the command runs without one.
#[cfg(unix)]
fn prepare(command: &mut Command) -> Option<Child> {
    use std::{os::unix::process::CommandExt, process::Stdio};

    let mut shell = Command::new("/bin/sh");
    // To `kill`, 0 is the caller's own group. To `process_group`, it is a new one.
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let guard =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    command.process_group(guard.id().cast_signed());
    Some(guard)
}

/// Keeps a command from opening a console window. Windows has no guard.
#[cfg(windows)]
fn prepare(command: &mut Command) -> Option<Child> {
    use std::os::windows::process::CommandExt;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
    None
}
