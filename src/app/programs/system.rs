//! The desktop's own programs, as the games see them.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{finding, link::ProcessLink};
use crate::profile::programs::{Link, Programs};

/// How long a program may take over an answer. An engine may load large tables as it starts.
const PATIENCE: Duration = Duration::from_secs(10);

/// The programs of this computer, which run as child processes.
pub(crate) struct SystemPrograms;

impl Programs for SystemPrograms {
    fn find(&self, variable: &str, names: &[&str]) -> Option<PathBuf> {
        let folders = finding::folders(&env::var_os("PATH").unwrap_or_default());
        finding::find(&env::var_os(variable).unwrap_or_default(), names, &folders)
    }

    fn start(&self, program: &Path) -> Box<dyn Link> {
        Box::new(ProcessLink::start(program))
    }

    fn patience(&self) -> Duration {
        PATIENCE
    }
}
