//! The shape of the source: imports run downwards, and never in a circle.

use std::{collections::BTreeSet, fs, path::Path};

use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};

const LAYERS: [&str; 7] = ["cli", "ui", "storage", "formats", "games", "grid", "engine"];

/// Takes one path, with any braces in it, off the front of a text.
fn expand(text: &mut &str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) {
    *text = text.trim_start();
    if let Some(rest) = text.strip_prefix('{') {
        *text = rest;
        while !text.trim_start().starts_with('}') {
            expand(text, path.clone(), found);
            *text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        *text = &text.trim_start()[1..];
        return;
    }
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    match word {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        _ => path.push(word.into()),
    }
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { expand(text, path, found) } else { found.push(path) }
}

/// Among the modules directly in a folder of `src`, which uses which.
fn imports(folder: &str) -> BTreeSet<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let parent: Vec<String> = folder.split_terminator('/').map(Into::into).collect();
    let is_module = |name: &str| {
        root.join(folder).join(name).is_dir()
            || root.join(folder).join(format!("{name}.rs")).exists()
    };
    let mut edges = BTreeSet::new();
    for file in walkdir::WalkDir::new(root.join(folder))
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
    {
        let stem = file.path().strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<String> = stem
            .iter()
            .map(|part| part.to_string_lossy().into())
            .filter(|part| part != "mod")
            .collect();
        let Some(own) = module.get(parent.len()).filter(|_| !module.contains(&"tests".into()))
        else {
            continue;
        };
        let (source, mut found) = (fs::read_to_string(file.path()).unwrap(), Vec::new());
        let source = source.split("mod tests {").next().unwrap();
        for (at, _) in source
            .match_indices("crate::")
            .chain(source.match_indices("super::"))
            .filter(|(at, _)| !source[..*at].ends_with(':'))
        {
            expand(&mut &source[at..], module.clone(), &mut found);
        }
        let used = found
            .iter()
            .filter(|path| path.starts_with(&parent))
            .filter_map(|path| path.get(parent.len()));
        edges.extend(
            used.filter(|&used| used != own && is_module(used))
                .map(|used| (own.clone(), used.clone())),
        );
    }
    edges
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let (edges, depth) = (imports(""), |name: &str| LAYERS.iter().position(|&layer| layer == name));
    assert!(edges.contains(&("ui".into(), "engine".into())));
    let upward: Vec<_> = edges.iter().filter(|(from, to)| depth(from) > depth(to)).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_game_imports_another() {
    assert_eq!([imports("games"), imports("ui/games")], [BTreeSet::new(), BTreeSet::new()]);
}

#[test]
fn the_parts_of_the_upper_layers_form_no_cycle() {
    for folder in &LAYERS[..4] {
        let edges = imports(folder);
        let graph: DiGraphMap<&str, ()> = edges.iter().map(|(from, to)| (&**from, &**to)).collect();
        let cycles: Vec<_> =
            tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1).collect();
        assert!(!edges.is_empty() && cycles.is_empty(), "in {folder}: {cycles:?}");
    }
}
