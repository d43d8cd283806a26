//! Which module uses which, with every re-export followed to the file that defines the item.

use std::collections::BTreeMap;
use std::fmt;

use super::is_within;
use super::source::Modules;

pub struct Import {
    pub from: String,
    pub to: String,
    /// As it is written.
    pub path: String,
}

impl fmt::Display for Import {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} uses {} of {}", self.from, self.path, self.to)
    }
}

/// A path in a `use`, or in the code itself.
struct Mention<'a> {
    path: Vec<&'a str>,
    /// The name that a `use` gives it.
    name: Option<&'a str>,
    is_public: bool,
}

pub fn imports(modules: &Modules) -> Vec<Import> {
    let tree = Tree(modules.iter().map(|(name, tokens)| (&**name, mentions(tokens))).collect());
    let mut imports = Vec::new();
    for (&from, mentions) in &tree.0 {
        for Mention { path, is_public, .. } in mentions {
            // Naming a module uses nothing yet: the paths that go through it do.
            let Found::ItemOf(to) = tree.find(from, path) else { continue };
            let is_re_export = *is_public && is_within(&to, from);
            if to != from && !to.is_empty() && !is_re_export {
                imports.push(Import { from: from.to_owned(), to, path: path.join("::") });
            }
        }
    }
    imports
}

fn mentions(tokens: &[String]) -> Vec<Mention<'_>> {
    let tokens = Vec::from_iter(tokens.iter().map(String::as_str));
    let is_name = |token: &str| token.starts_with(|it: char| it.is_alphabetic() || it == '_');
    let (mut found, mut rest) = (Vec::new(), &tokens[..]);
    loop {
        rest = match rest {
            [] => return found,
            ["pub", "use", rest @ ..] => use_tree(rest, Vec::new(), true, &mut found),
            ["pub", "(", scope @ ..] => {
                match &scope[scope.iter().position(|token| *token == ")").unwrap()..] {
                    [_, "use", rest @ ..] => use_tree(rest, Vec::new(), true, &mut found),
                    rest => rest,
                }
            }
            ["use", next, ..] if is_name(next) => {
                use_tree(&rest[1..], Vec::new(), false, &mut found)
            }
            [first, "::", ..] if is_name(first) => {
                let more =
                    rest[1..].chunks_exact(2).take_while(|it| it[0] == "::" && is_name(it[1]));
                let path = Vec::from_iter([*first].into_iter().chain(more.map(|it| it[1])));
                let rest = &rest[2 * path.len() - 1..];
                found.push(Mention { path, name: None, is_public: false });
                rest
            }
            [_, rest @ ..] => rest,
        };
    }
}

/// Reads `a::{b, c as d}`, and gives what follows it.
fn use_tree<'t, 'a>(
    tokens: &'t [&'a str],
    mut path: Vec<&'a str>,
    is_public: bool,
    found: &mut Vec<Mention<'a>>,
) -> &'t [&'a str] {
    match tokens {
        ["{", ..] => {
            let mut rest = tokens;
            while rest[0] != "}" {
                rest = &rest[1..];
                if rest[0] != "}" {
                    rest = use_tree(rest, path.clone(), is_public, found);
                }
            }
            &rest[1..]
        }
        ["$", rest @ ..] => use_tree(rest, path, is_public, found),
        [part, "::", rest @ ..] => {
            path.push(part);
            use_tree(rest, path, is_public, found)
        }
        [last, rest @ ..] => {
            path.extend(Some(*last).filter(|last| *last != "self"));
            let (name, rest) = match rest {
                ["as", name, rest @ ..] => (Some(*name), rest),
                _ => (path.last().copied(), rest),
            };
            found.push(Mention { path, name, is_public });
            rest
        }
        [] => tokens,
    }
}

struct Tree<'a>(BTreeMap<&'a str, Vec<Mention<'a>>>);

/// The crate's root has the empty name.
enum Found {
    Module(String),
    ItemOf(String),
}

impl Tree<'_> {
    /// Another crate's item counts as an item of the module that names it.
    fn find(&self, from: &str, path: &[&str]) -> Found {
        let mut module = from.to_owned();
        for &part in path {
            let child =
                if module.is_empty() { part.to_owned() } else { format!("{module}::{part}") };
            module = match part {
                "crate" => String::new(),
                "self" => module,
                "super" => module.rsplit_once("::").unwrap_or_default().0.to_owned(),
                _ if self.0.contains_key(&*child) => child,
                _ => match self.brought_into(&module, part) {
                    Some(source) => match self.find(&module, source) {
                        Found::Module(found) => found,
                        item => return item,
                    },
                    None => return Found::ItemOf(module),
                },
            };
        }
        Found::Module(module)
    }

    /// The path that a `use` in `module` calls `name`.
    fn brought_into(&self, module: &str, name: &str) -> Option<&[&str]> {
        let mentions = self.0.get(module)?;
        // `use tempfile::tempfile` would otherwise be followed for ever.
        let mention = mentions.iter().find(|it| it.name == Some(name) && it.path[0] != name)?;
        Some(&mention.path)
    }
}
