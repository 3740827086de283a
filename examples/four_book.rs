//! Makes the opening book of Four in a Row, or completes one that was begun.
//!
//! `cargo run --release --features bench --example four_book -- FILE [--discs N] [--megabytes N]`

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, value_parser};
use ghostwright::bench::four;

/// Solves each position of the first discs on 7 × 6, on every core.
#[derive(Parser)]
struct Arguments {
    /// The book, which is written after each position, so that a later run can go on with it
    file: PathBuf,
    /// The most discs that a position has
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(..=6))]
    discs: u8,
    /// The size of the table that all the searches share
    #[arg(long, default_value_t = 4096)]
    megabytes: u16,
}

/// Replaces a file in one step, so that an interruption leaves it whole.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let draft = file.with_added_extension("part");
    fs::write(&draft, text)?;
    fs::rename(draft, file)
}

fn make_book(Arguments { file, discs, megabytes }: &Arguments) -> Result<(), String> {
    let begun = match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.map_err(|error| error.to_string())?,
    };
    four::bench::four_book(&begun, usize::from(*discs), usize::from(*megabytes), &|text| {
        let solved = text.lines().filter(|line| !line.starts_with('#')).count();
        println!("Positions solved: {solved}");
        replace(file, text).map_err(|error| error.to_string())
    })
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match make_book(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{}: {cause}", arguments.file.display());
            ExitCode::FAILURE
        }
    }
}
