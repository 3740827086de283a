//! The files under `src/`, read once for all the tests.

use std::{fs, path::Path, sync::LazyLock};

use walkdir::WalkDir;

use crate::imports;

/// A module or an item, as its names from the crate's root down.
pub type ItemPath = Vec<String>;

/// The names of the modules that only tests and benchmarks use.
const TEST_MODULES: [&str; 5] = ["tests", "test_support", "import_tests", "conformance", "bench"];

/// The one module of `games/` that is no game: the table of them all.
pub const CATALOGUE: &str = "catalogue";

/// One Rust file.
pub struct SourceFile {
    /// Its path below `src/`, with forward slashes.
    pub name: String,
    pub module: ItemPath,
    /// All of its text.
    pub text: String,
    /// Its text without comments and tests. It is empty for a file of tests or benchmarks.
    pub code: String,
    /// Everything of the crate's own that its code names.
    pub imports: Vec<ItemPath>,
}

impl SourceFile {
    /// Makes a file from its path below `src/` and its text.
    pub fn new(name: &str, text: &str) -> Self {
        let parts = name.trim_end_matches(".rs").split('/');
        let module: ItemPath =
            parts.filter(|part| !["mod", "lib", "main"].contains(part)).map(Into::into).collect();
        let is_test = module.iter().any(|part| TEST_MODULES.contains(&part.as_str()));
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: String = before_tests
            .split_inclusive('\n')
            .filter(|line| !is_test && !line.trim_start().starts_with("//"))
            .collect();
        let imports = imports::find(&code, &module);
        Self { name: name.into(), module, text: text.into(), code, imports }
    }

    /// Returns the folder of `src/` that it is in, or an empty name at the top.
    pub fn layer(&self) -> &str {
        self.module.first().map_or("", String::as_str)
    }

    /// Returns the folder of the game that it belongs to, if it belongs to one.
    pub fn game(&self) -> Option<&str> {
        let name = self.module.get(1).filter(|_| self.layer() == "games")?;
        (name != CATALOGUE).then_some(name)
    }

    /// Returns the part of its game that it is in, such as `rules` or `ui`.
    pub fn part_of_game(&self) -> Option<&str> {
        self.game().and(self.module.get(2)).map(String::as_str)
    }
}

/// Returns every Rust file under `src/`.
pub fn files() -> &'static [SourceFile] {
    static FILES: LazyLock<Vec<SourceFile>> = LazyLock::new(|| {
        // Cargo runs tests in the root of the package.
        let root = Path::new("src");
        let mut files = Vec::new();
        for entry in WalkDir::new(root).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
                files.push(SourceFile::new(&name, &text));
            }
        }
        assert!(files.len() > 100, "only {} files were found", files.len());
        files
    });
    &FILES
}
