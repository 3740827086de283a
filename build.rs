//! Lists the files under `levels/`, so that every pack there is built in with its levels.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = Vec::new();
    list_files("levels", &mut paths)?;
    paths.sort();

    let mut table = String::from("&[\n");
    for path in paths.iter().map(|path| path.escape_default()) {
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#);
        table += &format!("(\"{path}\", {text}),\n");
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(PathBuf::from(out).join("level_files.rs"), table + "]")
}

/// Adds the path of each level and pack below a folder, with `/` between its parts.
fn list_files(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        if Path::new(&path).is_dir() {
            list_files(&path, paths)?;
        } else if path.ends_with(".ron") || path.ends_with(".pack") {
            paths.push(path);
        }
    }
    Ok(())
}
