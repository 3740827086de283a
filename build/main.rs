//! Lists the files under `levels/`, `locales/` and `docs/`, so that every pack, language and page
//! there is built in, and takes a checksum of the source that the web player must agree with.

mod locales;
mod messages;
mod platform;
#[path = "../src/language/topic.rs"]
mod topic;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// The folders whose code decides what a web page reads, plays and writes, besides each game's
/// `rules` and `files`.
const SHARED_WITH_PAGES: [&str; 5] =
    ["src/engine", "src/formats", "src/grid", "src/player", "src/profile"];
/// Parts of the paths of those files in them that no page runs.
const NOT_IN_PAGES: [&str; 5] = ["test", "import", "export", "conformance", "fuzzing"];

fn main() -> io::Result<()> {
    platform::declare_devices();
    platform::embed_windows_resources();
    write_level_table()?;
    write_manual_table()?;
    for (name, source) in locales::tables(&files_below("locales")?)? {
        write_source(name, &source)?;
    }
    println!("cargo::rustc-env=PLAYER_SOURCE_CHECKSUM={:08x}", player_source_checksum()?);
    Ok(())
}

/// Writes the Rust source of a table with the path and the text of every level and pack.
fn write_level_table() -> io::Result<()> {
    let mut paths = files_below("levels")?;
    paths.retain(|path| path.ends_with(".ron") || path.ends_with(".pack"));

    let mut table = String::from("&[\n");
    for path in paths.iter().map(|path| path.escape_default()) {
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#);
        table += &format!("(\"{path}\", {text}),\n");
    }
    write_source("level_files.rs", &(table + "]"))
}

/// Writes the Rust source of a table with the name and the bytes of each of the manual's files.
fn write_manual_table() -> io::Result<()> {
    let mut table = String::from("&[\n");
    for path in files_below("docs")? {
        let name = path.trim_start_matches("docs/").escape_default();
        let bytes =
            format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/{name}"))"#);
        table += &format!("(\"{name}\", {bytes}),\n");
    }
    write_source("manual_files.rs", &(table + "]"))
}

/// Writes a file of Rust source for the crate to include.
fn write_source(name: &str, source: &str) -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(PathBuf::from(out).join(name), source)
}

/// Returns a checksum of the rules, the formats and the web player, without comments and tests.
fn player_source_checksum() -> io::Result<u32> {
    let mut checksum = crc32fast::Hasher::new();
    for path in files_below("src")?.iter().filter(|path| is_shared_with_pages(path)) {
        let text = fs::read_to_string(path)?;
        let code = text.lines().take_while(|&line| line != "mod tests {").map(str::trim);
        let is_left_out =
            |line: &str| line.starts_with("//") || ["#[cfg(test)]", "mod tests;"].contains(&line);
        for line in code.filter(|line| !is_left_out(line)) {
            checksum.update(line.as_bytes());
        }
    }
    Ok(checksum.finalize())
}

/// Returns whether a change to a file can make the built web player out of date.
fn is_shared_with_pages(path: &str) -> bool {
    let is_of_game =
        path.starts_with("src/games/") && matches!(path.split('/').nth(3), Some("rules" | "files"));
    (is_of_game || SHARED_WITH_PAGES.iter().any(|folder| path.starts_with(folder)))
        && path.ends_with(".rs")
        && !NOT_IN_PAGES.iter().any(|part| path.contains(part))
}

/// Returns the sorted paths of the files below a folder, with `/` between their parts, and has
/// Cargo watch them.
fn files_below(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        if Path::new(&path).is_dir() {
            paths.extend(files_below(&path)?);
        } else {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
