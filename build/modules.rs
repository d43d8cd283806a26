//! Turns an ES module into the body of a function that `loader.js` can run, without its comments.
//!
//! It reads lines, not the whole language, and refuses the forms that it could get wrong.

use std::fmt::Write;

use super::Result;

const DECLARATIONS: [&str; 5] = ["async function ", "function* ", "function ", "class ", "const "];

#[derive(Default)]
pub struct Module {
    /// Paths from the pages' folder, as are all here.
    pub imports: Vec<String>,
    /// Each `import("…")` as it is written, and what it names.
    pub lazy_imports: Vec<(String, String)>,
    pub body: String,
}

impl Module {
    pub fn parse(path: &str, source: &str) -> Result<Self> {
        let (mut module, mut exports) = (Self::default(), Vec::new());
        let code = without_comments(source)?;
        let mut lines = code.lines();
        while let Some(line) = lines.next() {
            if line.starts_with("import ") {
                let mut statement = line.to_owned();
                while !statement.ends_with(';') {
                    statement += lines.next().ok_or("an import has no end")?;
                }
                module.add_import(path, &statement)?;
                continue;
            }
            let declaration = line.strip_prefix("export ");
            exports.extend(declaration.map(declared_name).transpose()?);
            module.add_lazy_imports(path, line)?;
            writeln!(module.body, "{}", declaration.unwrap_or(line))?;
        }
        write!(module.body, "return {{ {} }};", exports.join(", "))?;
        Ok(module)
    }

    fn add_import(&mut self, importer: &str, statement: &str) -> Result<()> {
        let parts = statement.strip_prefix("import {").and_then(|it| it.strip_suffix("\";"));
        let (names, address) = (parts.and_then(|it| it.split_once("} from \"")))
            .ok_or(format!("write `import {{ names }} from \"…\";`, not `{statement}`"))?;
        let path = resolved(importer, address)?;
        writeln!(self.body, "const {{{}}} = circolo.need({path:?});", names.replace(" as ", ": "))?;
        self.imports.push(path);
        Ok(())
    }

    fn add_lazy_imports(&mut self, importer: &str, line: &str) -> Result<()> {
        for rest in line.split("import(").skip(1) {
            let (address, _) = (rest.strip_prefix('"').and_then(|it| it.split_once("\")")))
                .ok_or(format!("spell out the path, on one line, in `{line}`"))?;
            let written = format!("import(\"{address}\")");
            self.lazy_imports.push((written, resolved(importer, address)?));
        }
        Ok(())
    }
}

/// Importers get a copy of each export, so one that could be assigned again is refused.
fn declared_name(declaration: &str) -> Result<&str> {
    let rest = DECLARATIONS.iter().find_map(|keyword| declaration.strip_prefix(keyword));
    let name = rest.and_then(|it| it.split([' ', '(']).next());
    let name = name.filter(|it| it.starts_with(char::is_alphabetic));
    Ok(name.ok_or(format!("export one function, class or constant, not `{declaration}`"))?)
}

fn resolved(importer: &str, address: &str) -> Result<String> {
    let mut parts = Vec::from_iter(importer.split('/'));
    parts.pop();
    for part in address.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop().ok_or(format!("{address} is outside the pages"))?),
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

/// Of a script or a style sheet. Indentation goes too, and comments that begin a line or give a type.
pub fn without_comments(source: &str) -> Result<String> {
    let (mut code, mut is_in_a_comment) = (String::new(), false);
    for line in source.lines() {
        let (mut rest, mut kept) = (line.trim(), String::new());
        is_in_a_comment |= rest.starts_with("/*");
        while !rest.is_empty() {
            if is_in_a_comment {
                let Some((_, after)) = rest.split_once("*/") else { break };
                (rest, is_in_a_comment) = (after.trim_start(), false);
            } else if kept.is_empty() && rest.starts_with("//") {
                break;
            } else {
                let (before, after) = rest.split_at(rest.find("/** @").unwrap_or(rest.len()));
                kept += before;
                (rest, is_in_a_comment) = (after, !after.is_empty());
            }
        }
        if kept.matches('`').count() % 2 == 1 || kept.ends_with('\\') {
            return Err(format!("end each string on its own line, unlike in {kept}").into());
        }
        if !kept.is_empty() {
            writeln!(code, "{kept}")?;
        }
    }
    Ok(code)
}
