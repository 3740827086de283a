//! Keeping in step with the records, which answer on another thread.

use std::{
    thread,
    time::{Duration, Instant},
};

use rusqlite::Connection;

use super::Driver;

impl Driver {
    /// Waits until the records have done all that they can, so that no test depends on how quick the
    /// machine is. If the console has an answer to act on, it gets another frame.
    pub(super) fn await_records(&mut self) {
        let app = self.harness.state();
        let deadline = Instant::now() + Duration::from_secs(120);
        while app.context.records.is_running() {
            assert!(Instant::now() < deadline, "the records never answered");
            thread::sleep(Duration::from_millis(1));
        }
        if app.is_console_waiting() && !app.context.records.has_requests() {
            self.frame([]);
        }
    }

    /// Locks the records as another program would, until the connection is dropped.
    pub fn lock_records(&self) -> Connection {
        // This makes the file, if nothing has yet.
        self.records().players().unwrap();
        let connection = Connection::open(self.path("home/records.sqlite")).unwrap();
        connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
        connection
    }
}
