//! Finding the paths that a file names.

use std::{iter::Peekable, sync::LazyLock};

use regex::Regex;

use crate::tree::ItemPath;

/// Returns every path that starts with `crate::` or `super::` in a module's code, from the root.
pub fn find(code: &str, module: &[String]) -> Vec<ItemPath> {
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[^:\w]((?:crate|super)::)").unwrap());
    let starts = START.captures_iter(code).map(|found| found.get(1).unwrap().start());
    starts.flat_map(|start| expand(&code[start..], module)).collect()
}

/// Returns the paths that a text starts with, one for each name in any braces.
pub fn expand(text: &str, module: &[String]) -> Vec<ItemPath> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|::|\S").unwrap());
    let mut tokens = TOKEN.find_iter(text).map(|token| token.as_str()).peekable();
    let mut found = Vec::new();
    read_tree(&mut tokens, module.to_vec(), &mut found);
    found
}

/// Reads one path, which may branch in braces, and adds each of its ends to `found`.
fn read_tree<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    mut path: ItemPath,
    found: &mut Vec<ItemPath>,
) {
    match tokens.next().unwrap() {
        "{" => {
            while tokens.next_if_eq(&"}").is_none() {
                read_tree(tokens, path.clone(), found);
                // This passes over an alias.
                while tokens.next_if(|&token| token != "," && token != "}").is_some() {}
                tokens.next_if_eq(&",");
            }
            return;
        }
        "crate" => path.clear(),
        "super" => path.truncate(path.len() - 1),
        "self" => {}
        name => path.push(name.into()),
    }
    if tokens.next_if_eq(&"::").is_some() {
        read_tree(tokens, path, found);
    } else {
        found.push(path);
    }
}

#[test]
fn nested_relative_and_inline_paths_are_all_found() {
    let code = "\nuse crate::{a::{self, B as C}, d};\nuse super::super::e::F;\nlet x = super::g();";
    let found = find(code, &["m", "n", "o"].map(String::from));
    let found: Vec<String> = found.iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["a", "a::B", "d", "m::e::F", "m::n::g"]);
}
