//! The rules of docs/architecture.md that the compiler does not hold, checked on the source tree.

mod imports;
pub mod source;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use imports::{Import, imports};
use source::{files_under, modules};

/// From the top. A module may import from its own layer and from those below it.
const LAYERS: &[&[&str]] = &[
    &["cli", "menu", "flows", "web"],
    &["mail", "terminal", "text"],
    &["remote"],
    &["routes"],
    &["service"],
    &["store"],
    &["club", "games", "journal"],
    &["catalogue", "error", "files", "monitor", "named", "words", "zones"],
];

fn layer(module: &str) -> usize {
    let top = module.split("::").next().unwrap();
    let found = LAYERS.iter().position(|layer| layer.contains(&top));
    found.unwrap_or_else(|| panic!("{top} is in no layer"))
}

fn is_within(module: &str, parent: &str) -> bool {
    module.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(BTreeSet::from_iter(faults));
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The shortest way from `start` back to itself, beginning at its first name in order.
fn circle<'a>(graph: &Graph<'a>, start: &'a str) -> Option<String> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut way) = ways.pop_front() {
        for &next in graph.get(way[way.len() - 1]).into_iter().flatten() {
            if next == start {
                let first = (0..way.len()).min_by_key(|place| way[*place])?;
                way.rotate_left(first);
                return Some(format!("{} -> {}", way.join(" -> "), way[0]));
            }
            if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let imports = imports(&modules());
    let mut graph = Graph::new();
    // A child's use of its parent's own items is part of how the parent is put together.
    for Import { from, to, .. } in imports.iter().filter(|it| !is_within(&it.from, &it.to)) {
        graph.entry(from).or_default().insert(to);
    }
    assert_none(graph.keys().filter_map(|start| circle(&graph, start)));
}

#[test]
fn no_layer_imports_from_one_above_it() {
    let upwards = imports(&modules()).into_iter().filter(|it| layer(&it.to) < layer(&it.from));
    assert_none(upwards.map(|import| import.to_string()));
}

#[test]
fn the_commands_use_the_menu_only_to_open_it() {
    let mut from_menu = imports(&modules());
    from_menu.retain(|it| is_within(&it.from, "cli") && is_within(&it.to, "menu"));
    let opens_it = |import: &Import| import.path.ends_with("menu::run");
    assert!(from_menu.iter().any(opens_it), "the imports were not read");
    assert_none(from_menu.iter().filter(|import| !opens_it(import)).map(Import::to_string));
}

#[test]
fn nothing_is_worded_below_the_front_ends() {
    let mut faults = Vec::new();
    for (module, tokens) in modules() {
        // These two hold the wording itself.
        let may_word = is_within(&module, "catalogue") || module == "error";
        if may_word || layer(&module) < layer("service") {
            continue;
        }
        for pair in tokens.windows(2) {
            if let ("say", "!") | ("worded", "(") | ("for_terminal", _) = (&*pair[0], &*pair[1]) {
                faults.push(format!("{module} uses {}", pair[0]));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn only_the_terminals_words_name_a_flag_or_a_command() {
    let program = circolo::internals::command_line();
    let is_flag = |word: &str| {
        word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let is_command =
        |pair: &[&str]| pair[0] == "circolo" && program.find_subcommand(pair[1]).is_some();
    let mut faults = Vec::new();
    for (file, text) in files_under("locales/en", "ftl") {
        let mut is_for_the_terminal = false;
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            is_for_the_terminal = file.starts_with("terminal/")
                || line.trim_start().starts_with(".terminal")
                || (is_for_the_terminal && !line.starts_with(char::is_alphabetic));
            let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
            let words = Vec::from_iter(words);
            let names_one = words.iter().copied().any(is_flag) || words.windows(2).any(is_command);
            if names_one && !is_for_the_terminal {
                faults.push(format!("{file}: {line}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn no_sql_builds_a_sentence() {
    let mut faults = Vec::new();
    for (file, text) in files_under("sql", "sql") {
        // A released migration never changes.
        if file == "migrations/001_club.sql" {
            continue;
        }
        let code =
            Vec::from_iter(text.lines().filter_map(|line| line.split("--").next())).join("\n");
        let literals = code.split('\'').skip(1).step_by(2);
        // A pattern only reads what format 1 wrote.
        let words = literals.filter(|text| {
            text.contains(' ') && text.contains(char::is_alphabetic) && !text.starts_with('%')
        });
        faults.extend(words.map(|words| format!("{file}: '{words}'")));
    }
    assert_none(faults);
}
